"""Look at a whole vector of guesses at once, in the rows of the table at `sheet.starts`.

A candidate *repeats* under a guess if an earlier one gets the same reply. A guess is *alive* unless
it is seen to cost its `room` or more, beyond twice the weight of the position: see `bounds`. One
that is a candidate has more room, by its byte in `sheet.marks`. Each function gives a bit for
each guess that is alive. With a room of 2:

                    guess 0   guess 1   guess 2
    candidate 0        a         a         a         the replies
    candidate 1        b         a         b
    candidate 2        c         a         a
    repeats            0         2         1         alive: 0b101
"""

from devinette.engine.codes import Bytes
from devinette.engine.jit import inline
from devinette.engine.lanes import (
    Lanes,
    add,
    below,
    both,
    count_bits,
    differ,
    either,
    equal,
    equal_pairs,
    filler,
    less,
    loader,
    store,
    subtract,
)
from devinette.engine.machine import prefetch
from devinette.search.table import VECTOR, Grid, Sheet

MOST_ROWS = 248
"""A byte can count this many candidates."""
MOST_LABELS = 32

Four = tuple[Lanes, Lanes, Lanes, Lanes]

_load = loader(VECTOR)
_fill = filler(VECTOR)
_AHEAD = 2 * VECTOR


@inline
def _same(wide: int, left: Lanes, right: Lanes) -> Lanes:
    return equal_pairs(left, right) if wide else equal(left, right)


@inline
def four_rows(grid: Grid, sheet: Sheet, row: int, start: int) -> Four:
    """Read a vector in each of four rows, and ask for those that will follow."""
    replies, starts = grid.cells, sheet.starts
    a = _load(replies, starts[row] + start)
    b = _load(replies, starts[row + 1] + start)
    c = _load(replies, starts[row + 2] + start)
    d = _load(replies, starts[row + 3] + start)
    for ahead in range(4):
        prefetch(replies, starts[row + ahead] + start + _AHEAD)
    return a, b, c, d


@inline
def repeats(wide: int, kept: Bytes, row: int, four: Four) -> Four:
    """Mark where each of four rows repeats an earlier one, and keep them after the `row` others."""
    a, b, c, d = four
    old_a = _fill(0)
    old_b = _same(wide, b, a)
    old_c = either(_same(wide, c, a), _same(wide, c, b))
    old_d = either(either(_same(wide, d, a), _same(wide, d, b)), _same(wide, d, c))
    for earlier in range(row):
        other = _load(kept, earlier * VECTOR)
        old_a = either(old_a, _same(wide, a, other))
        old_b = either(old_b, _same(wide, b, other))
        old_c = either(old_c, _same(wide, c, other))
        old_d = either(old_d, _same(wide, d, other))
    store(kept, row * VECTOR, a)
    store(kept, (row + 1) * VECTOR, b)
    store(kept, (row + 2) * VECTOR, c)
    store(kept, (row + 3) * VECTOR, d)
    return old_a, old_b, old_c, old_d


@inline
def _alive(wide: int, grid: Grid, sheet: Sheet, rows: int, start: int, room: int) -> int:
    """Compare each candidate's replies with all the earlier ones, four candidates at a time."""
    shares = sheet.shares
    left, alive, row = add(_load(sheet.marks, start), room), -1, 0
    while alive and row < rows:
        four = four_rows(grid, sheet, row, start)
        old_a, old_b, old_c, old_d = repeats(wide, sheet.vectors, row, four)
        left = less(less(left, both(old_a, shares[row])), both(old_b, shares[row + 1]))
        left = less(less(left, both(old_c, shares[row + 2])), both(old_d, shares[row + 3]))
        alive = below(_fill(0), left)
        row += 4
    return alive


@inline
def _even_bits(bits: int) -> int:
    """Keep one bit of each pair, out of 64: 11 00 11 11 becomes 1011."""
    bits &= 0x5555555555555555
    bits = (bits | bits >> 1) & 0x3333333333333333
    bits = (bits | bits >> 2) & 0x0F0F0F0F0F0F0F0F
    bits = (bits | bits >> 4) & 0x00FF00FF00FF00FF
    bits = (bits | bits >> 8) & 0x0000FFFF0000FFFF
    return (bits | bits >> 16) & 0xFFFFFFFF


@inline
def few_repeats(grid: Grid, sheet: Sheet, rows: int, first: int, room: int) -> int:
    """Add up the `shares` of the repeats among some rows, padded to fours; `room` fits a byte."""
    if not grid.wide:
        return _alive(0, grid, sheet, rows, first, room)
    alive = 0
    for half in range(2):
        start = 2 * first + half * VECTOR
        pairs = _alive(1, grid, sheet, rows, start, room)
        alive |= _even_bits(pairs) << half * VECTOR // 2
    return alive


@inline
def many_parts(
    grid: Grid, sheet: Sheet, size: int, first: int, room: int, most_parts: int
) -> tuple[int, int]:
    """Count the parts of guesses that get few replies, from their labels, two planes at a time.

    Give also a bit for each guess that leaves more than `most_parts` to find.
    """
    bits, parts = grid.label_bits, _fill(0)
    top = 0xFF >> bits << bits
    for plane in range(0, min(1 << 8 - bits, 6), 2):
        # The labels of the top plane are the only ones left by subtracting its number.
        one = other = _fill(0)
        to_top, other_to_top = _fill(top ^ plane << bits), _fill(top ^ plane + 1 << bits)
        for row in range(0, size, 2):
            start, later = sheet.starts[row], sheet.starts[row + 1]
            a, b = _load(grid.cells, start + first), _load(grid.cells, later + first)
            prefetch(grid.cells, start + first + _AHEAD)
            prefetch(grid.cells, later + first + _AHEAD)
            one = either(one, less(differ(a, to_top), _fill(top)))
            one = either(one, less(differ(b, to_top), _fill(top)))
            other = either(other, less(differ(a, other_to_top), _fill(top)))
            other = either(other, less(differ(b, other_to_top), _fill(top)))
        parts = add(parts, add(count_bits(one), count_bits(other)))
    wins = _load(sheet.marks, first)
    alive = below(_fill(min(max(size - room, 0), 0xFF)), add(parts, wins))
    return alive, below(_fill(most_parts), subtract(parts, wins))


@inline
def tally(grid: Grid, sheet: Sheet, size: int, first: int, room: int, most_parts: int) -> int:
    """Write in `sheet.tallies` the size of each part, where replies are few: a vector a label.

    Beside the repeats, count a guess for each candidate that is too many to be found second.
    """
    labels, kept, sizes = grid.labels, sheet.vectors, sheet.tallies
    counted = kept[MOST_ROWS * VECTOR :]
    alive = -1
    for done in range(0, size, MOST_ROWS):
        rows = min(size - done, MOST_ROWS)
        for row in range(rows):
            start = sheet.starts[done + row] + first
            store(kept, row * VECTOR, _load(grid.cells, start))
        for at in range(0, len(labels), 4):
            a = b = c = d = _fill(0)
            for row in range(rows):
                some = _load(kept, row * VECTOR)
                a = subtract(a, equal(some, labels[at]))
                b = subtract(b, equal(some, labels[at + 1]))
                c = subtract(c, equal(some, labels[at + 2]))
                d = subtract(d, equal(some, labels[at + 3]))
            store(counted, at * VECTOR, a)
            store(counted, (at + 1) * VECTOR, b)
            store(counted, (at + 2) * VECTOR, c)
            store(counted, (at + 3) * VECTOR, d)
        # There are size − len(labels) repeats, and one more for each label that is not met.
        spare = room - size + len(labels)
        if rows == size and 0 <= spare < 0xFF:
            left = add(_load(sheet.marks, first), spare)
            for at in range(len(labels)):
                part = _load(counted, at * VECTOR)
                too_many = less(part, _fill(min(1 + most_parts, 0xFF)))
                left = less(left, either(both(equal(part, 0), 1), too_many))
            alive = below(_fill(0), left)
            if not alive:
                break
        for cell in range(len(labels) * VECTOR):
            sizes[cell] = counted[cell] + (sizes[cell] if done else 0)
    return alive
