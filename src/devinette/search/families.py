"""Survey the guesses of pegs a family at a time.

A *family* is the guesses that have the same colours in any order, such as 0012 and 2010. Each has
the same number of pegs *in common* with a candidate, black or white. Candidates with c in common
can get only c + 1 replies, so counting them bounds the parts of every guess of the family:

    in common           0    1    2    3    4
    candidates          2    7    2    1    0
    replies at most     1    2    3    4    4
    parts at most       1    2    2    1    0     6 parts for 12 candidates: 6 repeats at least

5 × 8 has 792 families for 32,768 guesses, and only a few in a hundred may beat a position's best
guess. Only those are tallied, which then takes no more than counting the black pegs.

A bound is kept in a byte, as a *level*: a guess costs at least 3 × size + level − `EVEN_LEVEL`.
Candidates of one family that follow each other form a *run*, and are counted together.
"""

from devinette.engine.codes import Bytes
from devinette.engine.jit import inline, kernel
from devinette.engine.lanes import (
    Lanes,
    add,
    below,
    both,
    differ,
    equal,
    filler,
    less,
    loader,
    lowest,
    minimum,
    store,
    subtract,
)
from devinette.search.scan import MOST_LABELS, MOST_ROWS
from devinette.search.table import VECTOR, WORK, Members, Node, Scratch, Sheet, Table

EVEN_LEVEL = MOST_LABELS
LINE, FIRST_ROW = range(2)
"""The fields of a run. One more follows the last, to say where that one ends."""

_load = loader(VECTOR)
_fill = filler(VECTOR)
_Sums = tuple[Lanes, Lanes]
"""For each lane: its parts at most; and 255 − `EVEN_LEVEL` − its further guesses, or else 0."""


@inline
def replies_of_pegs(pegs: int) -> int:
    """Count the replies with fewer pegs in common: 0,0 is reply 0, 0,1 and 1,0 come next..."""
    return pegs * (pegs + 1) // 2


@kernel
def find_runs(line: Members, members: Members, runs: Members) -> int:
    """Write the runs, and count them. One starts at each multiple of `MOST_ROWS`."""
    count = 0
    for done in range(0, len(members), MOST_ROWS):
        last = -1
        for row in range(done, min(done + MOST_ROWS, len(members))):
            runs[count, LINE] = own = line[members[row]]
            runs[count, FIRST_ROW] = row
            count, last = count + (own != last), own
    runs[count, FIRST_ROW] = len(members)
    return count


@inline
def _no_sums() -> _Sums:
    return _fill(0), _fill(0xFF - EVEN_LEVEL)


@inline
def _add_group(sums: _Sums, size: Lanes, replies: int, most_parts: int) -> _Sums:
    """Count some candidates that get that many replies at most."""
    too_many = less(size, min(replies * (1 + most_parts), 0xFF))  # to be found second
    return add(sums[0], minimum(size, replies)), less(sums[1], too_many)


@inline
def _levels(sums: _Sums, wins: Lanes) -> Lanes:
    return subtract(differ(sums[1], 0xFF), add(sums[0], wins))


@kernel
def write_levels(
    common: Bytes, runs: Members, pegs: int, most_parts: int, levels: Bytes
) -> tuple[int, int]:
    """Write each family's level. Give the lowest, and the most parts that are left to find."""
    least = fewest = _fill(0xFF)
    for first in range(0, common.shape[1], VECTOR):
        sums, own = _no_sums(), _fill(0)
        for shared in range(pegs, -1, -3):
            a = b = c = _fill(0xFF)  # counted down, to stop at 255 candidates
            for run in range(len(runs) - 1):
                some = _load(common, runs[run, LINE] * common.shape[1] + first)
                count = runs[run + 1, FIRST_ROW] - runs[run, FIRST_ROW]
                a = less(a, both(equal(some, shared), count))
                b = less(b, both(equal(some, shared - 1), count))
                c = less(c, both(equal(some, shared - 2), count))
            if shared == pegs:
                own = differ(a, 0xFF)
            # With every peg in common, a single one cannot be white.
            sums = _add_group(sums, differ(a, 0xFF), min(shared + 1, pegs), most_parts)
            sums = _add_group(sums, differ(b, 0xFF), shared, most_parts)
            sums = _add_group(sums, differ(c, 0xFF), shared - 1, most_parts)
        some = _levels(sums, minimum(own, 1))
        store(levels, first, some)
        # A guess that gets every reply of its own family wins in one of those parts.
        to_find = subtract(sums[0], minimum(less(own, pegs - 1), 1))
        least, fewest = minimum(least, some), minimum(fewest, differ(to_find, 0xFF))
    return lowest(least), 0xFF - lowest(fewest)


@inline
def bound_families(table: Table, scratch: Scratch, node: Node) -> tuple[int, int]:
    """Do as `write_levels` for a position, and leave its runs and its levels in the sheet."""
    sheet, common, pegs = scratch.sheet, table.families.common, table.guesses.codes.shape[1]
    count = find_runs(table.families.line, node.members, sheet.runs)
    scratch.counters[WORK] += count * common.shape[1] // VECTOR
    return write_levels(common, sheet.runs[: count + 1], pegs, node.most_parts, sheet.levels)


@inline
def at_level(sheet: Sheet, first: int, level: int) -> int:
    """Give a bit for each of a vector of families that has that level."""
    bits: int = below(differ(_load(sheet.levels, first), level), _fill(1))
    return bits


@inline
def tally_family(table: Table, sheet: Sheet, node: Node, family: int, first: int, top: int) -> int:
    """Write in the sheet the level, and the size of each part, of a vector of a family's guesses.

    Give a bit for each guess whose level may be below `top`. If none is, no size is written.
    """
    families, pegs, size = table.families, table.guesses.codes.shape[1], len(node.members)
    placed, counted = sheet.vectors, sheet.vectors[MOST_ROWS * VECTOR :]
    store(placed, 0, _fill(0))
    for peg in range(pegs):
        colours = _load(families.colours, peg * families.colours.shape[1] + first)
        for colour in range(table.guesses.symbols):
            store(placed, (1 + colour * pegs + peg) * VECTOR, both(equal(colours, colour), 1))
    store(sheet.own_levels, 0, _fill(0))
    replies, run = replies_of_pegs(pegs + 1), 0
    alive = ~(-2 << min(families.starts[family + 1] - first, VECTOR) - 1)
    for done in range(0, size, MOST_ROWS):
        for reply in range(replies):
            store(counted, reply * VECTOR, _fill(0))
        while sheet.runs[run, FIRST_ROW] < min(done + MOST_ROWS, size):
            shared = families.common[sheet.runs[run, LINE], family]
            members = node.members[sheet.runs[run, FIRST_ROW] : sheet.runs[run + 1, FIRST_ROW]]
            _count_blacks(table, placed, members, counted[replies_of_pegs(shared) * VECTOR :])
            run += 1
        if size <= MOST_ROWS:
            sums = _no_sums()
            for reply in range(replies):
                sums = _add_group(sums, _load(counted, reply * VECTOR), 1, node.most_parts)
            levels = _levels(sums, _load(counted, (replies - 1) * VECTOR))
            store(sheet.own_levels, 0, levels)
            alive &= below(levels, _fill(min(top, 0xFF)))  # None is 255, as there is a part.
            if not alive:
                break
        for cell in range(replies * VECTOR):
            sheet.tallies[cell] = counted[cell] + (sheet.tallies[cell] if done else 0)
    return alive


@inline
def _count_blacks(table: Table, placed: Bytes, members: Members, counted: Bytes) -> None:
    """Add a run's candidates to seven vectors: those with no black peg, with one..."""
    a = b = c = d = e = f = _fill(0)
    for secret in members:
        vectors = table.families.vectors[secret]
        blacks = _load(placed, vectors[0])
        for peg in (1, 2, 3, 4, 5):
            blacks = add(blacks, _load(placed, vectors[peg]))
        a, b = subtract(a, equal(blacks, 1)), subtract(b, equal(blacks, 2))
        c, d = subtract(c, equal(blacks, 3)), subtract(d, equal(blacks, 4))
        e, f = subtract(e, equal(blacks, 5)), subtract(f, equal(blacks, 6))
    none, at = subtract(_fill(len(members)), add(add(add(a, b), add(c, d)), add(e, f))), 0
    for some in (none, a, b, c, d, e, f):
        store(counted, at, add(_load(counted, at), some))
        at += VECTOR
