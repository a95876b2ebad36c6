"""Bound the total of every guess of a position, from its parts alone.

In a part, one candidate at best is found by the next guess, and the others take two. So in a
position of weight W, a guess costs at least 2W, plus the weight of the *repeats* (all but the
heaviest of each part), less its own weight if it is a candidate. Six candidates of weight 1, and a
guess among them that makes parts of 1 (itself), 2 and 3, cost at least 12 + (1 + 2) − 1 = 14.

Large parts cost more, by a *counting bound*: if no guess leaves more than k parts to find, only k
candidates can be found second, k × k third, and so on. Each such further guess weighs at least as
the lightest candidate.

Estimates only say where to spend the search's work. No bound depends on them.
"""

from typing import NamedTuple

from devinette.engine.jit import inline, kernel
from devinette.engine.machine import trailing_zeros
from devinette.search.families import (
    EVEN_LEVEL,
    at_level,
    bound_families,
    replies_of_pegs,
    tally_family,
)
from devinette.search.scan import MOST_ROWS, few_repeats, many_parts, tally
from devinette.search.table import (
    CANDIDATES,
    ESTIMATE_SCALE,
    LOST,
    NEVER,
    VECTOR,
    WORK,
    Integers,
    Members,
    Node,
    Scratch,
    Sheet,
    Table,
    read_replies,
)

GUESS_BITS = 18
GUESS_MASK = (1 << GUESS_BITS) - 1
"""A listed guess is stored under its estimate, so the least is the most promising:

    63                              18 17          0
    |            estimate             |   guess    |
"""

_FEW_CANDIDATES, _FIRST_CANDIDATES = 10, 3
"""So few candidates are all weighed before any scan; of more, only the first ones are."""
_WORTH_TALLYING = 24
_NO_GUESS = (1 << 63) - 1
_TOO_DEEP = 1 << 21  # more guesses than any part that can be won needs
_ESTIMATE_BITS = 26
_ESTIMATE = (1 << _ESTIMATE_BITS) - 1
"""A part's *cost* packs two numbers, so that one sum adds up both for up to 2^15 parts:

    63                     26 25                   0
    |    further guesses     |      estimate       |
"""
_WORK_OF_A_VECTOR = 2


_Parts = tuple[int, int, int]
"""Of a guess's parts: the sum of their costs, their number, and the weight of their heaviest."""


class _Found(NamedTuple):
    """A survey under way."""

    limit: int
    first: int  # the most promising guess, under its estimate
    most_parts: int
    listed: int  # how many guesses are; -1 if none is to be


class _Weights(NamedTuple):
    """Those of a position's candidates."""

    whole: int
    lightest: int
    typical: int
    unweighed: int  # the heaviest candidate that is left to the scan; 0 if none is


@inline
def further_guesses(size: int, most_parts: int, tries: int) -> int:
    """Bound the guesses that `size` candidates need in all, beyond 2 × size − 1.

    With two parts at most, 5 candidates take 1 + 2 + 2 + 3 + 3 = 11 guesses: 2 more than 9.
    """
    total, found = 1 - 2 * size, 1
    for _ in range(tries):
        total += size
        size -= found
        if size <= 0:
            return total
        found *= most_parts
    return _TOO_DEEP


@inline
def least_total(weights: Integers, node: Node) -> int:
    """Bound a position's total without looking at any guess."""
    further = further_guesses(len(node.members), node.most_parts, node.tries)
    if further >= _TOO_DEEP:
        return NEVER
    total: int = further * weights[node.members[-1]] - weights[node.members[0]]
    for secret in node.members:
        total += 2 * weights[secret]
    return total


@inline
def _four(replies: Members, row: int) -> tuple[int, int, int, int]:
    return replies[row], replies[row + 1], replies[row + 2], replies[row + 3]


@inline
def _weigh(table: Table, scratch: Scratch, members: Members, guess: int) -> _Parts:
    """Count the parts of one guess."""
    counts, replies, size = scratch.counts, scratch.replies, len(members)
    read_replies(table, members, guess, replies)
    for row in range(size, size + 3):
        replies[row] = table.grid.reply_count
    # Four replies are read before any is used: a read may wait for each write before it.
    for row in range(0, size, 4):
        for reply in _four(replies, row):
            counts[reply] += 1
    counts[table.grid.reply_count] = 0  # the reply that fills the last four
    cost = parts = heads = 0
    for row in range(0, size, 4):
        at = row
        for reply in _four(replies, row):
            part = counts[reply]
            counts[reply] = 0
            cost += scratch.sheet.costs[part]
            parts += part > 0
            if not table.secrets.uniform:
                heads += scratch.sheet.weights[at] * (part > 0)
                at += 1
    scratch.counters[WORK] += size
    return cost, parts, parts if table.secrets.uniform else heads


@inline
def _read_tally(labels: int, sheet: Sheet, lane: int) -> _Parts:
    """Do as `_weigh` for a guess that was tallied."""
    cost = parts = 0
    for reply in range(labels):
        size = sheet.tallies[reply * VECTOR + lane]
        cost += sheet.costs[size]
        parts += size > 0
    return cost, parts, parts


@inline
def _note(
    scratch: Scratch, tries: int, weights: _Weights, found: _Found, guess: int, own: int, by: _Parts
) -> _Found:
    """List a guess of weight `own` if it is below the limit; with no list, lower the limit."""
    cost, parts, heads = by
    cost -= scratch.sheet.costs[1] * (own > 0)  # the part that wins
    limit, first, most_parts, count = found
    if cost >> _ESTIMATE_BITS < _TOO_DEEP:
        plain = weights.whole - heads - own
        bound = 2 * weights.whole + plain + weights.lightest * (cost >> _ESTIMATE_BITS)
        estimate = ESTIMATE_SCALE * (plain + scratch.sheet.weights[0])
        ranked = estimate + weights.typical * (cost & _ESTIMATE) << GUESS_BITS | guess
        first = min(first, ranked)
        if count < 0:
            limit = min(limit, bound)
        elif bound < limit:
            scratch.stack.listed[tries, count], scratch.stack.bounds[tries, guess] = ranked, bound
            count += 1
    return _Found(limit, first, max(most_parts, parts - (own > 0)), count)


@inline
def _mark(
    table: Table, sheet: Sheet, members: Members, weighed: int, unit: int, helps: bool
) -> int:
    """Ready the rows and the candidates for a scan, and give the sum of the rows' shares.

    Weights are counted in `unit`s: rounded down as a cost, and up as a candidate's saving.
    """
    size, shared = len(members), 0
    for row in range(size + 3):
        sheet.starts[row] = members[min(row, size - 1)] * table.grid.stride
    for row in range(min(size + 3, MOST_ROWS)):
        share = sheet.weights[row] if unit == 1 else sheet.weights[row] // unit
        sheet.shares[row] = min(share, 0xFF)
        shared += sheet.shares[row]
    for row in range(size):
        guess, own = table.secrets.column[members[row]], sheet.weights[row]
        sheet.own[guess] = own if row >= weighed else -1
        if helps and row >= weighed:
            _set_mark(table, sheet, guess, own if unit == 1 else (own + unit - 1) // unit)
    return shared


@inline
def _set_mark(table: Table, sheet: Sheet, guess: int, mark: int) -> None:
    at = guess << table.grid.wide
    sheet.marks[at] = sheet.marks[at + table.grid.wide] = mark


@inline
def _scan(
    table: Table, scratch: Scratch, node: Node, weights: _Weights, weighed: int, found: _Found
) -> _Found:
    """Weigh each allowed guess that is left, unless a vector shows that it reaches the limit."""
    grid, sheet, (members, tries, most_parts) = table.grid, scratch.sheet, node
    size, twice, few = len(members), 2 * weights.whole, len(grid.labels) > 0
    useless = weights.whole - sheet.weights[0]  # the repeats of a guess that tells nothing
    last_chance = tries == 2  # then a single repeat loses, even for a candidate
    unit = 1 if last_chance else (min(found.limit - twice, useless) + weights.unweighed) // 253 + 1
    shared = _mark(table, sheet, members, weighed, 1 if few else unit, not last_chance)
    allowed, vectors, limit, room = scratch.stack.allowed[tries], 0, -1, 0
    for first in range(0, len(table.guesses.codes), VECTOR):
        if found.limit != limit:
            limit = found.limit
            if limit <= twice - weights.unweighed:
                break
            room = 1 if last_chance else max(limit - twice, 0)
            room = room if few else (min(room, useless) + unit - 1) // unit
        alive = allowed[first >> 5] | allowed[(first >> 5) + 1] << 32
        vectors, tallied = vectors + (alive != 0), 0
        if few:
            hopeful, more = many_parts(grid, sheet, size, first, room, found.most_parts)
            if alive & hopeful and size >= _WORTH_TALLYING:
                hopeful = tallied = hopeful & tally(grid, sheet, size, first, room, most_parts)
            alive &= hopeful | more
        elif alive and room <= shared:
            alive &= few_repeats(grid, sheet, min(size, MOST_ROWS), first, room)
        while alive:
            lane = trailing_zeros(alive)
            guess, alive = first + lane, alive ^ 1 << lane
            own = sheet.own[guess]
            if own >= 0:
                if tallied >> lane & 1:
                    parts = _read_tally(len(grid.labels), sheet, lane)
                else:
                    parts = _weigh(table, scratch, members, guess)
                found = _note(scratch, tries, weights, found, guess, own, parts)
    for secret in members:
        sheet.own[table.secrets.column[secret]] = 0
        _set_mark(table, sheet, table.secrets.column[secret], 0)
    scratch.counters[WORK] += _WORK_OF_A_VECTOR * vectors * min(size, MOST_ROWS)
    return found


@inline
def _scan_families(
    table: Table, scratch: Scratch, node: Node, weights: _Weights, found: _Found
) -> _Found:
    """Do as `_scan`, in the families that may be below the limit, the lowest level first."""
    sheet, starts, base = scratch.sheet, table.families.starts, 3 * weights.whole - EVEN_LEVEL
    replies = replies_of_pegs(table.guesses.codes.shape[1] + 1)
    level, most_parts = bound_families(table, scratch, node)
    found = _Found(found.limit, found.first, most_parts, found.listed)
    while level <= 0xFF and base + level < found.limit:
        for block in range(0, len(sheet.levels), VECTOR):
            chosen = at_level(sheet, block, level)
            while chosen and base + level < found.limit:
                family, chosen = block + trailing_zeros(chosen), chosen & chosen - 1
                for first in range(starts[family], starts[family + 1], VECTOR):
                    alive = tally_family(table, sheet, node, family, first, found.limit - base)
                    scratch.counters[WORK] += _WORK_OF_A_VECTOR * len(node.members)
                    while alive:
                        lane, alive = trailing_zeros(alive), alive & alive - 1
                        if base + sheet.own_levels[lane] < found.limit:
                            parts = _read_tally(replies, sheet, lane)
                            guess, own = first + lane, sheet.tallies[(replies - 1) * VECTOR + lane]
                            found = _note(scratch, node.tries, weights, found, guess, own, parts)
        level += 1
    return found


@kernel
def survey(
    table: Table, scratch: Scratch, node: Node, limit: int, listing: bool
) -> tuple[int, int, int, int]:
    """Bound each allowed guess of a position: a search one guess deep.

    Give the least bound, or `limit` if none is below it; a promising guess, if one is; a tighter
    `most_parts`; and a count. If `listing`, the first of these is not sought, and the count is
    that of the guesses below the limit, written in the stack's `listed` and `bounds`.
    """
    sheet, (members, tries, most_parts) = scratch.sheet, node
    size, whole = len(members), 0
    for row in range(size):
        sheet.weights[row] = table.secrets.weights[members[row]]
        whole += sheet.weights[row]
    for row in range(size, size + 3):
        sheet.weights[row] = 0
    weights = _Weights(whole, sheet.weights[size - 1], sheet.weights[size // 2], 0)
    for part in range(1, size + 1):
        further = further_guesses(part, most_parts, tries - 1)
        sheet.costs[part] = further << _ESTIMATE_BITS | table.estimates[part]
    sheet.costs[size] = _TOO_DEEP << _ESTIMATE_BITS  # a guess that splits nothing is no use

    # With two tries, a guess with any repeat loses; one with none costs 2W at most.
    last_chance = tries == 2 and limit > 2 * whole
    found = _Found(2 * whole + 1 if last_chance else limit, _NO_GUESS, 0, listing - 1)
    # No guess costs less than 2W less its own weight, and the candidates only get lighter.
    weighed, scanning = 0, table.guesses.rule != CANDIDATES
    enough = _FIRST_CANDIDATES if scanning and size > _FEW_CANDIDATES else size
    by_families = scanning and len(table.families.line) > 0
    if by_families and (listing or size > _FEW_CANDIDATES):
        enough = 0  # That scan meets the candidates too.
    while weighed < size and found.limit > 2 * whole - sheet.weights[weighed]:
        if weighed >= enough and found.limit > 2 * whole:
            break
        guess, own = table.secrets.column[members[weighed]], sheet.weights[weighed]
        parts = _weigh(table, scratch, members, guess)
        found = _note(scratch, tries, weights, found, guess, own, parts)
        weighed += 1
    if by_families and found.limit > 2 * whole:
        found = _scan_families(table, scratch, node, weights, found)
    elif scanning and found.limit > 2 * whole:
        weights = _Weights(whole, weights.lightest, weights.typical, sheet.weights[weighed])
        found = _scan(table, scratch, node, weights, weighed, found)

    # Of words, a guess that was not weighed has repeats that reach the limit: so few parts.
    # With few replies, or with no scan, `found` has a bound on the parts of every guess.
    if found.limit > 2 * whole:
        repeats = -((2 * whole - found.limit) // sheet.weights[0])
        unweighed = size - repeats if scanning and not len(table.grid.labels) else 0
        most_parts = min(most_parts, max(found.most_parts, unweighed, 1))
    most_parts = min(most_parts, size)
    bound = NEVER if found.limit > (2 * whole if last_chance else LOST) else found.limit
    return bound, found.first & GUESS_MASK, most_parts, found.listed
