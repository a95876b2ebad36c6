"""Python's side of the kernels for pairs. As in `solver`, a guess is an index into the rows."""

from dataclasses import replace
from typing import NamedTuple

import numpy as np

from devinette.engine.codes import Indices
from devinette.search.pair_kernel import Groups, estimate_second, solve_second, weigh_repeats
from devinette.search.solver import Solver, Steps, StoppedError
from devinette.search.table import NEVER, VECTOR, Integers, Node, Problem

_SHARES_IN_A_MEAN = 16
"""Unequal weights are screened in units this many times lighter than their mean."""


class Opening(NamedTuple):
    """A first guess, ready for any second one."""

    guess: int
    groups: Groups


class PairSolver(Solver):
    """Scores pairs of first guesses. Of the two, the heavier as a secret is played first.

    Both orders leave the same parts, but the first guess wins a turn sooner.
    """

    def __init__(self, problem: Problem, jobs: int | None) -> None:
        super().__init__(problem, jobs)
        weights = problem.weights
        self._whole = int(weights.sum())
        self._own = np.zeros(len(problem.rows), np.int64)
        self._own[problem.secrets] = weights
        self._unit = max(self._whole // (_SHARES_IN_A_MEAN * len(weights)), 1)
        self._shares = np.minimum(weights // self._unit, 0xFF).astype(np.uint8)
        listed, self._root = self.guesses(self.root(problem.tries), alike=True)
        self._places = {guess: place for place, guess in enumerate(listed)}

    def by_promise(self, guesses: Indices) -> list[int]:
        """Sort some guesses, from the most promising as a first one."""
        return sorted(guesses.tolist(), key=lambda guess: self._places.get(guess, NEVER))

    def resume(self) -> None:
        """Undo `stop`, once every search has ended."""
        self._table.stop[0] = 0

    def after(self, guess: int) -> Indices:
        """Give the guesses whose columns follow that of one: so each pair is met once."""
        return self._guesses[self._column(guess) + 1 :]

    def in_order(self, first: int, second: int) -> tuple[int, int]:
        """Give a pair as it is played."""
        return (second, first) if self._own[second] > self._own[first] else (first, second)

    def opening(self, guess: int) -> Opening:
        """Group the secrets by their reply to a first guess."""
        if self._table.stop[0]:
            raise StoppedError
        members = self._root.members[self.problem.secrets != guess]
        replies = self._replies(members, self._column(guess))
        sizes = np.bincount(replies)
        by_size = (-sizes).argsort(kind="stable")
        group = by_size.argsort().astype(np.uint16)[replies]
        starts = np.append(0, sizes[by_size][: np.count_nonzero(sizes)]).cumsum(dtype=np.int64)
        return Opening(guess, Groups(members[group.argsort(kind="stable")], starts))

    def screen(self, opening: Opening, seconds: Indices) -> tuple[Integers, Integers]:
        """Bound the total of each pair, all at once; give also a bound on its repeats' weight."""
        columns = self._columns[seconds] << int(self.problem.wide)
        sums = np.zeros((int(columns.max()) // VECTOR + 1) * VECTOR, np.uint32)
        start = int(columns.min()) // VECTOR * VECTOR
        weigh_repeats(self._table, self._scratch(0), opening.groups, self._shares, start, sums)
        repeats = self._unit * sums[columns].astype(np.int64)
        one, other = self._own[opening.guess], self._own[seconds]
        return 3 * self._whole - one - other - np.maximum(one, other) + repeats, repeats

    def estimate(self, opening: Opening, second: int) -> int:
        """Give a number that is lower for a more promising second guess."""
        arguments = opening.groups, self._shared(self.problem.tries), self._column(second)
        return estimate_second(self._table, self._scratch(0), *arguments)

    def pair_total(self, opening: Opening, second: int, tries: int, limit: int, width: int) -> int:
        """Give the least total of a pair that a `width` finds; from `limit` up, a bound."""
        before = self._whole - max(int(self._own[second] - self._own[opening.guess]), 0)
        own = NEVER if limit == NEVER else limit - before
        arguments = opening.groups, self._shared(tries), self._column(second), own
        return min(before + self._run(solve_second, self._scratch(width), *arguments), NEVER)

    def pair_tree(
        self, pair: tuple[int, int], tries: int, width: int
    ) -> tuple[Problem, int, Steps]:
        """Write a pair's tree, which is mostly in the cache: its problem, total and steps."""
        steps: Steps = []
        total = self._rebuild(
            self._root._replace(tries=tries, later=pair[1:]), pair[0], width, steps
        )
        return replace(self.problem, tries=tries, later=pair[1:]), total, steps

    def _shared(self, tries: int) -> Node:
        """Give what the groups have in common, in a game of that many tries."""
        return Node(self._root.members, tries - 1, self._root.most_parts)
