"""Refute most of the listed guesses of a position of pegs, without splitting it.

A guess's parts need only be counted run by run: see `families`. A part is then bounded by one
vector, which has the families of the position's own candidates. A guess of any other family never
has all its pegs in common with a candidate, so with five pegs it makes 15 parts at most.
"""

from devinette.engine.jit import inline
from devinette.engine.machine import count_ones
from devinette.search.bounds import further_guesses
from devinette.search.families import (
    EVEN_LEVEL,
    FIRST_ROW,
    LINE,
    find_runs,
    replies_of_pegs,
    write_levels,
)
from devinette.search.scan import MOST_ROWS
from devinette.search.table import COPIES, NODES, PLACES, VECTOR, WORK, Node, Scratch, Table

# The fields of a run in the stack: the bits of its colours, and the row where it ends. Then, under
# the guess in hand: its pegs in common, and its candidates with 0, 1... black pegs, a byte each.
_COPIES, _END, _SHARED, _BLACKS, RUN = range(5)


@inline
def lay_out(table: Table, scratch: Scratch, node: Node) -> int:
    """Write in the stack what `refutes` needs. Give the count of runs, or 0 if it cannot serve."""
    (members, tries, _), stack, bits = node, scratch.stack, table.families.bits
    if not len(bits) or len(members) > MOST_ROWS:
        return 0
    count, runs = find_runs(table.families.line, members, scratch.sheet.runs), stack.runs[tries]
    if count > VECTOR:
        return 0
    for row in range(len(members)):
        stack.places[tries, row] = bits[table.secrets.column[members[row]], PLACES]
    for run in range(count):
        runs[run, _END] = end = scratch.sheet.runs[run + 1, FIRST_ROW]
        runs[run, _COPIES] = bits[table.secrets.column[members[end - 1]], COPIES]
    for run in range(count):
        for lane in range(VECTOR):
            other = runs[min(lane, count - 1), _COPIES]
            stack.common[tries, run, lane] = count_ones(runs[run, _COPIES] & other)
    return count


@inline
def refutes(table: Table, scratch: Scratch, node: Node, count: int, guess: int, limit: int) -> bool:
    """Tell whether a listed guess is seen to reach the limit, in a position that was laid out."""
    stack, sizes, pegs = scratch.stack, scratch.sheet.sizes, table.guesses.codes.shape[1]
    places, copies = table.families.bits[guess, PLACES], table.families.bits[guess, COPIES]
    for shared in range(len(sizes)):
        sizes[shared] = 0
    start = 0
    for run in stack.runs[node.tries, :count]:
        blacks = 0
        for own in stack.places[node.tries, start : run[_END]]:
            blacks += 1 << 8 * count_ones(own & places)
        start, run[_SHARED], run[_BLACKS] = run[_END], count_ones(run[_COPIES] & copies), blacks
        sizes[run[_SHARED]] += blacks
    total = stack.bounds[node.tries, guess]
    for blacks in range(pegs):
        for shared in range(blacks, pegs + 1):
            if sizes[shared] >> 8 * blacks & 0xFF >= replies_of_pegs(pegs):
                total += _rise(scratch, node, count, pegs, shared, blacks)
                if total >= limit:
                    scratch.counters[NODES] += 1
                    scratch.counters[WORK] += len(node.members)
                    return True
    return False


@inline
def _rise(scratch: Scratch, node: Node, count: int, pegs: int, shared: int, blacks: int) -> int:
    """Give what a part costs at least, beyond the bound by its size."""
    runs, inside = scratch.stack.runs[node.tries], scratch.sheet.runs
    made = size = 0
    for run in range(count):
        some = (runs[run, _BLACKS] >> 8 * blacks & 0xFF) * (runs[run, _SHARED] == shared)
        inside[made, LINE], inside[made, FIRST_ROW] = run, size
        made, size = made + (some > 0), size + some
    inside[made, FIRST_ROW] = size
    common, levels = scratch.stack.common[node.tries], scratch.sheet.levels
    level = write_levels(common, inside[: made + 1], pegs, node.most_parts, levels)[0]
    further = size + 1 + min(level - EVEN_LEVEL, -replies_of_pegs(pegs))
    return max(further - further_guesses(size, node.most_parts, node.tries - 1), 0)
