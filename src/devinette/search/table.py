"""A problem, and the arrays that the kernels work on.

Each secret has a whole weight: 1, unless the objective is the weighted mean. The *total* of a tree
is the sum over its secrets of weight × guesses: weights of 5 and 2, tried in turn, total 5 + 2 × 2.

The table has a row for each secret, heaviest first, and a column for each guess; in the kernels, a
secret is a row and a guess is a column. So one vector holds a secret's replies to 64 guesses.

                 guess 0  guess 1  ...  guess 63 | guess 64 ...   padding
    secret 0     [ reply    reply   ...   reply  |  reply   ...    0 0 0 ]    `stride` bytes
    secret 1     [ reply    reply   ...   reply  |  reply   ...    0 0 0 ]

A reply is only ever compared with others of its column, so each column numbers them as it likes.

Pegs of equal weights need no such grid: a reply is worked out sooner than it comes from memory.
"""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from devinette.engine.codes import Bytes, Codes, Indices
from devinette.engine.jit import Record, kernel
from devinette.engine.machine import count_ones

Members = NDArray[np.uint32]
"""Some secrets, in increasing order: so the heaviest comes first."""
Bits = NDArray[np.uint32]
"""A set of guesses, in whole vectors: guess 37 is bit 5 of word 1."""
Integers = NDArray[np.int64]

FREE, HARD, STRICT, CANDIDATES = range(4)
RULES = {"free": FREE, "hard": HARD, "strict": STRICT, "candidates": CANDIDATES}

VECTOR = 64
"""How many bytes are compared at once."""
NEVER = 1 << 47
"""The total of a position that cannot be won within its tries."""
LOST = NEVER // 2
"""No tree totals this much, so any bound above it is as good as `NEVER`."""
ANY_GUESS = -1
ANY_TREE = -1
"""The width of a search that tries every guess, but only until one gives a tree."""
ESTIMATE_SCALE = 64

TABLE_CAP = 2_400_000_000
"""The bytes that a table may take."""


@dataclass(frozen=True, eq=False)
class Problem:
    """All that another process needs to build a table; the indices are into `rows`."""

    codes: Codes
    secrets: Indices
    weights: Integers
    """Of each secret; they never rise."""
    guesses: Indices
    rule: int
    tries: int
    wide: bool
    """Whether a guess may make too many parts to number them in a byte."""
    later: tuple[int, ...] = ()
    """The guesses that follow the first whatever the replies."""
    gridded: bool = True
    """Whether the replies are written out. Only pegs of equal weights can do without."""

    @property
    def rows(self) -> Bytes:
        return self.codes.rows


class Grid(NamedTuple):
    """The replies."""

    cells: Bytes
    stride: int
    wide: int  # 1 if a reply takes two bytes, the low one first; else 0
    reply_count: int  # every reply is below this
    labels: Bytes  # every reply, if there are few, padded to fours: see `_labels`; else none
    label_bits: int  # how many low bits of a label are not its plane


class Secrets(NamedTuple):
    """What each row stands for."""

    column: Members  # where it is as a guess
    weights: Integers
    uniform: bool  # whether every weight is 1


class Guesses(NamedTuple):
    """What each column stands for, and which may be played."""

    codes: Bytes  # [guess, place]
    symbols: int
    rule: int
    having: Bits  # [place or copies, symbol, word], under HARD and STRICT: see `_having`


class Families(NamedTuple):
    """What `families` needs of pegs of equal weights; all are empty in other games."""

    starts: Integers  # the first column of each family, then the end
    line: Members  # that of each secret in `common`
    common: Bytes  # [line, family]: how many pegs they have in common, in whole vectors
    colours: Bytes  # [peg, column]
    vectors: NDArray[np.uint16]  # [secret, peg]: where a tally keeps that colour on that peg
    bits: Integers  # [column, PLACES or COPIES]


PLACES, COPIES = range(2)
"""A code has a bit for each peg with its colour, and one for each copy of each colour. Two codes
share a bit of the first kind for each black peg, and of the second for each black or white one."""


class Symmetries(NamedTuple):
    """What `symmetry` needs of a board of pegs; both are empty for words."""

    orders: Bytes  # every permutation of the pegs, the identity first
    numbered: Indices  # the guess for each code read as a number; past the last guess if none


@dataclass(frozen=True, eq=False)
class Table(Record):
    """One problem; its threads share it, and write only to `cache` and `stop`."""

    grid: Grid
    secrets: Secrets
    guesses: Guesses
    families: Families
    symmetries: Symmetries
    keys: Integers  # two lines of random numbers, from which the cache's keys are made
    estimates: Integers  # for each size, what a part is likely to cost over 2 × size − 1
    cache: Integers
    stop: Integers  # set by another thread


class Node(NamedTuple):
    """A position. Its allowed guesses are in the stack; none leaves over `most_parts` to find."""

    members: Members
    tries: int
    most_parts: int


class Sheet(NamedTuple):
    """What a survey of one position works on."""

    starts: Integers  # where each candidate's row starts in the grid
    weights: Integers  # of each candidate
    shares: Bytes  # of each candidate: its weight, rounded down to fit a byte
    vectors: Bytes  # one for each candidate
    marks: Bytes  # for each guess, as wide as a reply; all 0 between uses
    own: Integers  # for each guess, its weight as a candidate; all 0 between uses
    tallies: Members  # the size of each part of a vector of guesses
    costs: Integers  # for each size, the bound and the estimate of a part
    runs: Members  # those of the candidates: see `families`
    levels: Bytes  # of each family
    own_levels: Bytes  # of a vector of guesses
    sizes: Integers  # of a guess's parts, for `screen`


class Stack(NamedTuple):
    """The positions from the root down. Each uses the line of the tries that it has left."""

    allowed: Bits
    listed: Integers  # the guesses left to try
    bounds: Integers  # of each listed guess
    parts: Integers  # those of the guess being tried
    members: Members  # those of its parts
    runs: Integers  # of the position's candidates, for `screen`
    common: Bytes  # [run, other run]: how many pegs they have in common
    places: Integers  # the bits of each candidate


@dataclass(frozen=True, eq=False)
class Scratch(Record):
    """What one thread searches with."""

    width: int  # guesses tried in each position; 0 for all, or ANY_TREE
    salts: Integers  # two random numbers for each number of tries, different for each width
    counters: Integers  # NODES, WORK, BUDGET and BEST
    counts: Members  # for each reply; all 0 between uses
    replies: Members  # of each candidate to one guess
    seen: Members  # the replies met so far
    signatures: Integers  # of each colour, then of each peg
    mappings: Bytes  # permutations of the colours
    sheet: Sheet
    stack: Stack


NODES, WORK, BUDGET, BEST = range(4)
"""Guesses tried; replies read, roughly; the work at which to stop; the best guess just found."""


@kernel
def read_replies(table: Table, members: Members, guess: int, replies: Members) -> None:
    """Write each member's reply to a guess."""
    grid, bits = table.grid, table.families.bits
    if len(bits):
        places, copies = bits[guess, PLACES], bits[guess, COPIES]
        for row in range(len(members)):
            own = bits[table.secrets.column[members[row]]]
            replies[row] = count_ones(own[PLACES] & places) << 3 | count_ones(own[COPIES] & copies)
    else:
        cells, mask = grid.cells[guess << grid.wide :], 0xFFFF if grid.wide else 0xFF
        for row in range(len(members)):
            at = members[row] * grid.stride
            replies[row] = (cells[at] | cells[at + 1] << 8) & mask
