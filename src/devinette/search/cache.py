"""What is known of each position, in a *transposition table* of fixed size.

A position's key has 128 bits. It is a *Zobrist hash*: the xor of a random number for each
candidate. An entry is four words:

    0   key.low  ^ total ^ details
    1   key.high ^ details
    2   total                        63        41 40          21 20         1    0
    3   details                      |   size    |  most_parts  |   guess    | exact |

Threads share the table without a lock, by Hyatt and Mann's *lockless hashing*: an entry that two
threads wrote at once matches no key. A bucket has two entries, a *two-tier* scheme: the first is
kept for the largest position, the second for the latest.

Positions of pegs that differ only by a symmetry share an entry, whose guess is that of their image.
"""

from typing import NamedTuple

import numpy as np

from devinette.engine.codes import aligned
from devinette.engine.jit import inline
from devinette.engine.machine import prefetch, read_shared
from devinette.search.symmetry import guess_under, number_under, standard_image
from devinette.search.table import HARD, STRICT, Integers, Node, Scratch, Table

MANY_PARTS = (1 << 16) - 1

_ENTRY, _BUCKET = 4, 8
_UNUSED_BITS = 24
"""So many low bits of a key do not choose its bucket."""
_FIELD = (1 << 20) - 1
_WORTH_AN_IMAGE = 12


class Known(NamedTuple):
    """A lower bound on a position's total, which `guess` is known to reach if it is `exact`."""

    total: int
    guess: int
    """The one to try first."""
    most_parts: int
    """No guess leaves more parts to find; 0 if the position has yet to be surveyed."""
    exact: int


class Key(NamedTuple):
    """The hash of a position; if `image` is not 0, that of its image under a symmetry."""

    low: int
    high: int
    image: int


@inline
def key_of(table: Table, scratch: Scratch, node: Node) -> Key:
    """Hash all that a total depends on: the candidates, the tries, and the guesses allowed."""
    members, tries, _ = node
    # Each guess worth playing removes a candidate, so more tries than that are never needed.
    useful = min(tries, len(members))
    low, high = scratch.salts[0, useful], scratch.salts[1, useful]
    if len(table.symmetries.orders) and len(members) >= _WORTH_AN_IMAGE:
        image = standard_image(table, scratch, members)
        for secret in members:
            number = number_under(table, image, table.secrets.column[secret])
            low, high = low ^ table.keys[0, number], high ^ table.keys[1, number]
        return Key(low, high, image)
    for secret in members:
        low, high = low ^ table.keys[0, secret], high ^ table.keys[1, secret]
    if table.guesses.rule == HARD or table.guesses.rule == STRICT:
        allowed, secrets = scratch.stack.allowed[tries], len(table.secrets.column)
        lows, highs = table.keys[0, secrets:], table.keys[1, secrets:]
        for word in range(len(allowed)):
            low += allowed[word] * lows[word]
            high += allowed[word] * highs[word]
    return Key(low, high, 0)


@inline
def _bucket(cache: Integers, key: Key) -> int:
    return key.low >> _UNUSED_BITS & (len(cache) - _BUCKET)


def doubled(cache: Integers) -> Integers:
    """Give a cache of twice the size, with each entry where its key now leads."""
    larger, entries = aligned(2 * cache.nbytes).view(np.int64), cache.reshape(-1, _ENTRY)
    upper = (entries[:, :1] ^ entries[:, 2:3] ^ entries[:, 3:]) >> _UNUSED_BITS & len(cache) != 0
    for half, chosen in zip(larger.reshape(2, -1, _ENTRY), (~upper, upper), strict=True):
        np.copyto(half, entries, where=chosen)
    return larger


@inline
def expect(table: Table, key: Key) -> None:
    """Say that a key will soon be looked up."""
    prefetch(table.cache, _bucket(table.cache, key))


@inline
def recall(table: Table, key: Key) -> Known:
    """Give what is stored under a key; all 0 if nothing is."""
    cache = table.cache
    for slot in (_bucket(cache, key), _bucket(cache, key) + _ENTRY):
        total, details = read_shared(cache, slot + 2), read_shared(cache, slot + 3)
        if cache[slot] ^ total ^ details == key.low and cache[slot + 1] ^ details == key.high:
            guess, most_parts = details >> 1 & _FIELD, details >> 21 & _FIELD
            if key.image and most_parts:
                guess = guess_under(table, key.image, guess)
            return Known(total, guess, most_parts, details & 1)
    return Known(0, 0, 0, 0)


@inline
def remember(table: Table, key: Key, size: int, known: Known) -> None:
    """Store what is known of a position of `size` candidates."""
    cache, slot, guess = table.cache, _bucket(table.cache, key), known.guess
    if size < cache[slot + 3] >> 41:
        slot += _ENTRY
    if key.image and known.most_parts:
        guess = number_under(table, key.image, guess)
    details = size << 41 | known.most_parts << 21 | guess << 1 | known.exact
    cache[slot], cache[slot + 1] = key.low ^ known.total ^ details, key.high ^ details
    cache[slot + 2], cache[slot + 3] = known.total, details
