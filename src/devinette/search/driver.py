"""Run a search as passes over the first guesses, so that it has a tree and a bound at any time.

This is *iterative broadening*: each pass has a `width`, the number of guesses that it tries in
each position, the most promising first.

    pass      width        what it is for
    greedy    1            a first tree
    second    3            a tree for each first guess, to choose the rivals and to share out slack
    wider     9, 27...     better trees, for as long as they improve
    proof     every guess  the best tree, and the proof that it is

Only the surveys, and a search of every guess, ever raise a lower bound.

For the smallest worst case, the passes are made with fewer and fewer tries, each time only until
there is a tree: the proof is then an *any-tree* pass. Once there is proven to be none, they are
made in full with one try more.
"""

import itertools
import math
import time
from collections import deque
from collections.abc import Iterator
from concurrent import futures
from dataclasses import replace
from typing import Any

from devinette.positions.codeset import CodeSet
from devinette.search.goal import (
    WORST,
    Budget,
    Effort,
    Goal,
    NotFoundYetError,
    Opener,
    SearchResult,
    Standing,
    Watcher,
)
from devinette.search.problem import figures_of, make_problem, replay, score_of
from devinette.search.solver import Solver, Steps, StoppedError, warm_up
from devinette.search.subproblem import LARGE, Ranking, Subproblem, aims
from devinette.search.table import ANY_TREE, NEVER
from devinette.search.workers import Report, Unit, Workers, threads

_GREEDY, _SECOND, _PROOF = 1, 3, 0
"""The widths of those passes. A checkpoint keeps the width of the one that is under way."""
_WIDER = 3
_WIDE_ENOUGH = 27
"""Wider passes give way to the proof at this width..."""
_BEYOND_PROOF = 40_000
"""...unless there are so many candidates that a better tree is all that can be hoped for."""
_LONG, _STEPS_IN_A_GAP = 10_000, 4
"""With more candidates, a search is likely to be stopped, so its bound is raised as it goes."""
_NEAR = 64
"""Its proof starts once the bound is within one part in this many of the total."""
_FEW_GUESSES = 16
"""A root with no more guesses is shared out by the guesses of each part, not by its own."""
_RIVALS = 3
"""How many of those few guesses a wider pass tries."""
_LARGEST_UNIT = 32
_TICK = 0.1
_SAVE_EVERY = 1.0


def drive(position: CodeSet, goal: Goal, budget: Budget, watcher: Watcher | None) -> SearchResult:
    """Make the passes; out of time or on Ctrl-C, give the best tree so far."""
    driver = _Driver(position, goal, budget, watcher)
    interrupted = False
    with (budget.cluster or threads(budget.jobs))(driver.solver) as workers:
        try:
            driver.run(workers)
        except StoppedError:
            pass
        except KeyboardInterrupt:
            interrupted = True
        finally:
            driver.save()
    return driver.result(interrupted)


class _Driver:
    """The state of one search: its root, its pass, and what it has cost so far."""

    _workers: Workers

    def __init__(
        self, position: CodeSet, goal: Goal, budget: Budget, watcher: Watcher | None
    ) -> None:
        self._position, self._goal, self._problem = position, goal, make_problem(position, goal)
        self._checkpoint, self._watcher = budget.checkpoint, watcher
        warm_up()
        self._started = self._told = self._saved = time.monotonic()
        self._deadline = self._started + budget.seconds
        self._widest = _WIDE_ENOUGH if position.count < _BEYOND_PROOF else NEVER
        self._pace = _TICK  # the seconds that a guess has taken of late
        self._nodes, self._earlier_seconds = 0, 0.0
        self._least_worst = min(position.count, 2)
        self._shallowest: tuple[int, int, Steps] | None = None  # a worst case, its total, its tree
        self.solver = Solver(self._problem, budget.jobs)
        if self._checkpoint and (state := self._checkpoint.get(position, goal)):
            try:
                self._resume(state)
            except (ValueError, LookupError) as error:
                raise self._checkpoint.other_problem() from error
        else:
            self._begin(self._problem.tries)

    @property
    def _lowering(self) -> bool:
        """Whether any tree will do for now, since the smallest worst case is still unknown."""
        known = self._shallowest and self._shallowest[0] == self._least_worst
        return self._goal.objective == WORST and not known

    @property
    def _owes_a_tree(self) -> bool:
        """However short the time, the first two passes try for a tree, from a few first guesses."""
        trying = self._width in (_GREEDY, _SECOND) and len(self._root.tried) < self._width
        return trying and not self._root.found and not self._shallowest

    def _new_ranking(self) -> Ranking:
        return Ranking(self._position, replace(self._goal, top=1) if self._lowering else self._goal)

    def _begin(self, tries: int) -> None:
        """Start the passes for that many tries, from the shallowest tree if it fits."""
        ranking = self._new_ranking()
        root = ranking.new_root(self.solver, tries)
        if self._shallowest and self._shallowest[0] <= tries:
            _, total, steps = self._shallowest
            if steps[0] in root.bounds:
                root.found[steps[0]] = total, steps
        self._ranking, self._root, self._width = ranking, root, _GREEDY
        self._before = 0  # the leaders' totals after the pass before

    def run(self, workers: Workers) -> None:
        """Do what is left of the search."""
        self._workers = workers
        self._lower_the_tries()
        self._make_passes()

    def _lower_the_tries(self) -> None:
        """Ask for a tree shallower than the last, until there is proven to be none."""
        while self._lowering:
            self._make_passes()
            if self._root.found:
                total, steps = self._root.best
                worst = max(replay(self._position, self._problem, steps, total)[1])
                self._shallowest = worst, total, steps
            elif self._shallowest:
                assert self._root.lower_bound >= NEVER
                self._least_worst = worst = self._shallowest[0]
            else:
                return
            self._begin(worst - self._lowering)

    def _make_passes(self) -> None:
        """Make the passes that are left, unless any tree will do and there is one."""
        root = self._root
        few = len(root.bounds) <= _FEW_GUESSES and len(root.part.members) >= LARGE
        few |= bool(root.part.later)  # The kernel would choose those guesses itself.
        by_parts = {
            _GREEDY: self._greedy_pass,
            _SECOND: self._second_pass,
            _PROOF: self._proof_pass,
            ANY_TREE: self._any_tree_pass,
        }
        while True:
            if few:
                by_parts.get(self._width, self._wider_pass)()
            else:
                self._share_guesses(root, NEVER, self._width)
            root.gather()
            if self._width in (_PROOF, ANY_TREE) or (self._lowering and root.found):
                return
            self._choose_next_pass()
            if few and root.found and self._width >= _WIDE_ENOUGH and self._position.count > _LONG:
                self._raise_bound(root.gap // _STEPS_IN_A_GAP)

    def _choose_next_pass(self) -> None:
        """Go wider if the last pass did better than the one before; else go to the proof."""
        root = self._root
        after = sum(total for total, _, _ in self._ranking.leaders(root))
        improving = after != self._before if after else self._width < _WIDE_ENOUGH
        root.forget_pass()
        self._ranking.drop_hopeless(root)
        self._before = after
        if improving and self._width < self._widest:
            self._width *= _WIDER
        else:
            self._width = ANY_TREE if self._lowering else _PROOF

    # With many first guesses, a pass shares them out among the workers. With few, it goes through
    # the parts of each one, and shares out the second guesses. These are the passes of that kind.

    def _greedy_pass(self) -> None:
        for limit, rest, parts in self._contenders(1):
            self._find_trees(rest, parts, limit)

    def _second_pass(self) -> None:
        self._survey_parts()
        for _, rest, parts in self._contenders():
            self._find_trees(rest, parts, NEVER)

    def _wider_pass(self) -> None:
        self._survey_parts()
        for limit, rest, parts in self._contenders(_RIVALS):
            self._find_trees(rest, parts, limit)

    def _any_tree_pass(self) -> None:
        self._survey_parts()
        for limit, rest, parts in self._contenders():
            self._find_trees(rest, parts, limit)

    def _proof_pass(self) -> None:
        self._survey_parts()
        root, long = self._root, self._position.count > _LONG
        while long and root.found and root.gap * _NEAR > root.best[0]:
            self._raise_bound((root.gap + 1) // 2)
        for limit, rest, parts in self._contenders():
            (self._prove if limit < NEVER else self._find_trees)(rest, parts, limit)

    def _raise_bound(self, rise: int) -> None:
        """Close part of the gap, for all first guesses; the last part costs by far the most."""
        root = self._root
        limit = root.lower_bound + rise
        for guess in self._limits(root, list(root.bounds), NEVER):
            if root.bounds[guess] < limit:
                self._prove(*root.split(guess, self.solver), limit)
        root.gather()

    def _survey_parts(self) -> None:
        """Look at each first guess's parts, since the lower bound is that of the weakest guess."""
        root = self._root
        for guess in self._limits(root, list(root.bounds), NEVER):
            self._tick()
            root.split(guess, self.solver)
        root.gather()

    def _contenders(self, most: int | None = None) -> Iterator[tuple[int, int, list[Subproblem]]]:
        """Give the best first guesses that can still gain a place, one by one.

        Each is given as the total to beat, its total outside its parts, and those parts.
        """
        root = self._root
        for guess in sorted(root.bounds, key=root.total)[:most]:
            for limit in self._limits(root, [guess], NEVER).values():
                yield limit, *root.split(guess, self.solver)
                root.gather()

    def _prove(self, rest: int, parts: list[Subproblem], limit: int) -> None:
        """Search the parts of a guess in full, until its total is exact or reaches the limit."""
        for part, aim in aims(rest, parts, limit):
            self._share_guesses(part, aim, _PROOF)

    def _find_trees(self, rest: int, parts: list[Subproblem], limit: int) -> None:
        """Search each part of a guess once, while their trees may still total below the limit."""
        total = rest + sum(part.lower_bound for part in parts)
        by_size = sorted(parts, key=lambda one: len(one.part.members))
        for part in reversed(by_size) if limit == NEVER else by_size:  # as in the kernel
            if total >= limit:
                break
            others = total - part.lower_bound
            self._share_guesses(part, limit - others, self._width)
            total = others + min(part.best[0], limit - others)

    def _share_guesses(self, where: Subproblem, limit: int, width: int) -> None:
        """Try in a position each guess that could total less than the limit and than the best."""
        workers, places = self._workers, self._ranking.places if where is self._root else 1
        hopeful = (guess for guess, bound in where.bounds.items() if bound < limit)
        waiting = deque(itertools.islice(hopeful, max(width, places) if width > 0 else None))
        running: set[futures.Future[Report]] = set()
        at_once, sent = workers.size() if len(waiting) > 1 else 1, 0
        while waiting or running:
            self._tick()
            while waiting and len(running) < at_once:
                # Units are small at first, while the limit falls, and last, to end together.
                size = 1 + min(sent // 4, len(waiting) // (4 * at_once), _LARGEST_UNIT - 1)
                size = min(max(size, int(workers.shortest / (self._pace + 1e-6))), len(waiting))
                if limits := self._limits(where, [waiting.popleft() for _ in range(size)], limit):
                    running.add(workers.submit(Unit(where.part, limits, width, places == 1)))
                sent += size
            done, running = futures.wait(running, _TICK, futures.FIRST_COMPLETED)
            for report in (future.result() for future in done):
                self._nodes += report.nodes
                self._pace = (self._pace + report.seconds / max(len(report.results), 1)) / 2
                for guess, (total, steps) in report.results.items():
                    where.record(guess, total, steps, width)
                if report.stopped:
                    raise StoppedError

    def _limits(self, where: Subproblem, guesses: list[int], limit: int) -> dict[int, int]:
        """Give the total to beat for each of these guesses that still might."""
        if self._lowering and where.found:
            return {}
        if where is self._root:
            limits = self._ranking.limits(where, guesses)
        else:
            limits = dict.fromkeys(guesses, min(limit, where.best[0]))
        return {guess: limit for guess, limit in limits.items() if where.reached(guess) < limit}

    def _tick(self) -> None:
        """Stop if it is time to; else tell the watcher and save, now and then."""
        now, root = time.monotonic(), self._root
        self.solver.deadline = math.inf if self._owes_a_tree else self._deadline
        if now >= self.solver.deadline:
            raise StoppedError
        if self._watcher and now - self._told >= _TICK:
            root.gather()
            total, guesses = self._score(root.best[0]) if root.found else None, len(root.bounds)
            settled = guesses - len(self._limits(root, list(root.bounds), NEVER))
            width = max(self._width, 0)
            progress = width, settled, guesses, self._nodes, self._seconds(), root.part.tries
            self._watcher(Standing(total, self._score(root.lower_bound), *progress))
            self._told = time.monotonic()
        if now - self._saved >= _SAVE_EVERY:
            self.save()
            self._saved = time.monotonic()

    def _score(self, total: int) -> float:
        return score_of(self._problem, self._goal, total)

    def _seconds(self) -> float:
        return self._earlier_seconds + time.monotonic() - self._started

    def save(self) -> None:
        """Write the checkpoint, if there is one."""
        if self._checkpoint:
            state = {"root": self._root.dump(), "width": self._width, "before": self._before}
            state |= {"nodes": self._nodes, "seconds": self._seconds()}
            if self._shallowest:
                state["worst"] = self._root.part.tries, self._least_worst, self._shallowest
            self._checkpoint.put(self._position, self._goal, state)

    def _resume(self, state: dict[str, Any]) -> None:
        tries = self._problem.tries
        if "worst" in state:
            tries, self._least_worst, self._shallowest = state["worst"]
        self._ranking = self._new_ranking()
        self._root = Subproblem.load(state["root"], self.solver.root(tries), self.solver)
        self._width, self._before = state["width"], state["before"]
        self._nodes, self._earlier_seconds = state["nodes"], state["seconds"]
        if self._root.found:
            total, steps = self._root.best
            replay(self._position, self._problem, steps, total)

    def _openers(self) -> tuple[Opener, ...]:
        """Give the best first guesses so far."""
        guesses = self._position.game.guesses
        return tuple(
            Opener(guesses[guess], self._score(total), proven and not self._lowering)
            for guess, total, proven in self._ranking.scored(self._root)
        )

    def result(self, interrupted: bool) -> SearchResult:
        """Give the best tree, replayed, or say why there is none."""
        self._root.gather()
        if not self._root.found and self._shallowest:
            self._begin(self._shallowest[0])
        root, seconds = self._root, self._seconds()
        if not root.found:
            if interrupted:
                raise KeyboardInterrupt
            raise self._goal.impossible() if root.lower_bound >= NEVER else NotFoundYetError()
        total, steps = root.found[self._ranking.leaders(root)[0][2]]
        tree, depths = replay(self._position, self._problem, steps, total)
        return SearchResult(
            self._openers(),
            self._score(root.lower_bound),
            least_worst=self._least_worst,
            figures=figures_of(self._position, self._problem, depths),
            tree=tree,
            effort=Effort(nodes=self._nodes, seconds=seconds, interrupted=interrupted),
        )
