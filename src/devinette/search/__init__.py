"""The exact search: one branch and bound for words and pegs. `search` is the way in.

docs/optimal.md works through a small example. Then read the modules in this order.

`goal`        what is asked, within what budget, and what is answered
`problem`     a position as arrays, and the checked tree that comes back
`table`       the arrays that the kernels read, as `build` makes them
`bounds`      what the sizes of a guess's parts prove; `scan` counts them for many guesses at once
`families`    the same for pegs, where most guesses need no look
`kernel`      the branch and bound, helped by `cache`, `symmetry` and `screen`
`solver`      Python's side of the kernels
`driver`      the passes over the first guesses, kept as a `subproblem` and shared among `workers`
`quick`       the first guesses alone, under a budget of work: no passes, and no tree
`pairs`       the best two fixed first guesses, with their `pair_solver` and `pair_kernel`
`halving`     numbers, which have a closed form
`checkpoint`  and `book`: the files
"""

from typing import TypeGuard

from devinette.positions.base import Position
from devinette.positions.codeset import CodeSet
from devinette.positions.interval import Interval
from devinette.search.goal import Budget, Goal, SearchResult, Watcher
from devinette.search.halving import halve


def search(
    position: Position, goal: Goal, budget: Budget, watcher: Watcher | None = None
) -> SearchResult:
    """Give the best first guesses that the budget finds, and say which are proven.

    Raise `NoStrategyError` if no tree fits the tries, or `NotFoundYetError` if the budget ends
    before that is known.
    """
    if not needs_search(position):
        assert isinstance(position, Interval)
        return halve(position, goal)
    # Imported here, since most commands get no further than the book.
    if budget.work is not None:
        from devinette.search.quick import prove

        return prove(position, goal, budget.work)
    from devinette.search.driver import drive

    return drive(position, goal, budget, watcher)


def needs_search(position: Position) -> TypeGuard[CodeSet]:
    """Tell whether a position is searched, and so has a use for a checkpoint or a book."""
    return isinstance(position, CodeSet)
