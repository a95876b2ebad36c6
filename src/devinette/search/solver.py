"""Python's side of the kernels. Here a guess is an index into the problem's rows, not a column."""

import functools
import math
import threading
import time
from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from devinette.engine.codes import MARKS, Codes, aligned
from devinette.engine.threads import THREADS
from devinette.search.bounds import GUESS_MASK, survey
from devinette.search.build import as_bits, build_table, random_integers
from devinette.search.cache import MANY_PARTS, doubled
from devinette.search.kernel import PART, STOPPED, narrow, solve
from devinette.search.scan import MOST_LABELS, MOST_ROWS
from devinette.search.screen import RUN
from devinette.search.symmetry import MAPPINGS, drop_alike
from devinette.search.table import (
    ANY_GUESS,
    BEST,
    BUDGET,
    FREE,
    HARD,
    NEVER,
    NODES,
    STRICT,
    VECTOR,
    WORK,
    Bits,
    Members,
    Node,
    Problem,
    Scratch,
    Sheet,
    Stack,
    read_replies,
)

Steps = list[int]
"""A tree, written as the guess of each position of three candidates or more, before its parts.

Parts come in the order of their first members. The root's guess is always given. So the tree
that plays 7, then 2 in one part of three candidates, and has no other such part, is [7, 2].
A problem's `later` guesses are left out.
"""

CACHE_CAP = 1 << (29 if THREADS else 25)
"""The bytes that the cache may grow to; a browser has few to spare."""

_WORK_A_BYTE = 64
_ENDLESS = 1 << 62
_LEAST_SLICE = 10_000_000
"""The work between two looks at the clock: some milliseconds."""


class StoppedError(Exception):
    """The solver is past its deadline or its budget, or was told to stop."""


class Part(NamedTuple):
    """A position as the kernels know it; no guess leaves it more than `most_parts` to find."""

    members: Members
    tries: int
    allowed: Bits
    most_parts: int = MANY_PARTS
    later: tuple[int, ...] = ()
    """The guesses that must follow the next one. Only `Solver.split` heeds them."""


class Solver:
    """Searches the positions of one problem, from any number of threads."""

    def __init__(self, problem: Problem, jobs: int | None = None) -> None:
        self.problem = problem
        self.deadline = math.inf
        """When to stop, by `time.monotonic`. It holds without any other thread."""
        self.budget = _ENDLESS
        """The work after which a thread stops."""
        self._table, self._guesses = build_table(problem, jobs)
        self._columns = np.full(len(problem.rows), -1, np.int64)
        self._columns[self._guesses] = np.arange(len(self._guesses))
        self._weights: list[int] = problem.weights.tolist()
        self._every = as_bits(np.ones(len(self._guesses), np.bool_))
        self._threads, self._growing = threading.local(), threading.Lock()

    def root(self, tries: int) -> Part:
        """Give the whole problem, within its tries or fewer."""
        members = np.arange(len(self._weights), dtype=np.uint32)
        return Part(members, tries, self._every, later=self.problem.later)

    def stop(self) -> None:
        """Make every search, running or to come, raise `StoppedError`."""
        self._table.stop[0] = 1

    @property
    def nodes(self) -> int:
        """How many guesses this thread has tried."""
        return int(self._scratch(0).counters[NODES])

    @property
    def work(self) -> int:
        """About how many replies this thread has read."""
        return int(self._scratch(0).counters[WORK])

    def bound(self, part: Part) -> tuple[int, Part]:
        """Bound a position's total by a survey, and tighten its `most_parts`."""
        bound, _, most_parts, _ = self._survey(part, NEVER, listing=False)
        return bound, part._replace(most_parts=most_parts)

    def guesses(
        self, part: Part, limit: int = NEVER, *, alike: bool = False
    ) -> tuple[dict[int, int], Part]:
        """Bound each guess that may total less than the limit, most promising first.

        Only one of some symmetric guesses is kept, unless `alike`.
        """
        if len(self._table.grid.labels):  # With so few replies, the most parts raise every bound.
            _, part = self.bound(part)
        _, _, most_parts, count = self._survey(part, limit, listing=True)
        scratch = self._scratch(0)
        listed = scratch.stack.listed[part.tries, :count]
        if not alike and len(self._table.symmetries.orders):
            listed = listed[: drop_alike(self._table, scratch, part.members, listed)]
        columns = np.sort(listed) & GUESS_MASK
        bounds = scratch.stack.bounds[part.tries, columns]
        pairs = zip(self._guesses[columns].tolist(), bounds.tolist(), strict=True)
        return dict(pairs), part._replace(most_parts=most_parts)

    def split(self, part: Part, guess: int) -> tuple[int, list[Part]]:
        """Give the total of a guess outside the parts that need a search, and those parts.

        They are the parts that are left once the `later` guesses have been played too.
        """
        column, groups = self._column(guess), dict[int, list[int]]()
        members, weights = part.members.tolist(), self._weights
        replies = self._replies(part.members, column).tolist()
        for secret, reply in zip(members, replies, strict=True):
            groups.setdefault(reply, []).append(secret)
        total, parts = sum(weights[secret] for secret in members), []
        for group in groups.values():
            if self._table.secrets.column[group[0]] == column:
                continue
            if part.tries == 1:
                return NEVER, []
            if len(group) > 2 or part.later:
                allowed = self._allowed_after(part, column, group[0])
                inside = Part(np.array(group, np.uint32), part.tries - 1, allowed, part.most_parts)
                rest, left = 0, [inside]
                if part.later:
                    rest, left = self.split(inside._replace(later=part.later[1:]), part.later[0])
                total += rest
                parts += left
            else:
                found = sum(turn * weights[secret] for turn, secret in enumerate(group, 1))
                total += found if len(group) < part.tries else NEVER
        return total, parts

    def least(self, part: Part, guess: int, limit: int) -> int:
        """Give the least total that a guess, or `ANY_GUESS`, allows; from `limit` up, a bound."""
        return self._solve(part, guess, limit, 0)[0]

    def attempt(self, part: Part, guess: int, limit: int, width: int) -> tuple[int, Steps]:
        """Give a total below `limit` and its tree, or else a bound and no steps.

        With a `width` of 0, the total is the least that the guess allows, or that `ANY_GUESS` does.
        """
        total, guess = self._solve(part, guess, limit, width)
        if total >= limit:
            return total, []
        steps: Steps = []
        rebuilt = self._rebuild(part, guess, width, steps)
        # Only a narrow search may fail to find again what the cache has lost.
        if rebuilt != total and not width:
            raise AssertionError(f"the search proved {total}, but its tree totals {rebuilt}")
        return (rebuilt, steps) if rebuilt < limit else (limit, [])

    def _rebuild(self, part: Part, guess: int, width: int, steps: Steps) -> int:
        """Write the best tree from a guess, which is mostly in the cache, and count it anew."""
        steps.append(guess)
        total, parts = self.split(part, guess)
        for inside in parts:
            least, best = self._solve(inside, ANY_GUESS, NEVER, width)
            total += self._rebuild(inside, best, width, steps) if least < NEVER else NEVER
        return total

    def _solve(self, part: Part, guess: int, limit: int, width: int) -> tuple[int, int]:
        """Give what `solve` does, and the best guess."""
        scratch = self._scratch(width, part)
        column = guess if guess == ANY_GUESS else self._column(guess)
        total = self._run(solve, scratch, self._node(part), column, limit)
        return total, int(self._guesses[scratch.counters[BEST]]) if total < limit else ANY_GUESS

    def _run(self, search: Callable[..., int], scratch: Scratch, *arguments: object) -> int:
        """Call a kernel until it ends. It has no clock: it gets the work of half the time left."""
        counters = scratch.counters
        work = _LEAST_SLICE if self.deadline < math.inf else _ENDLESS
        while True:
            started, before = time.monotonic(), int(counters[WORK])
            if started >= self.deadline or before > self.budget or self._table.stop[0]:
                raise StoppedError
            counters[BUDGET] = min(before + work, self.budget, self._grow_cache(before))
            total = search(self._table, scratch, *arguments)
            if total != STOPPED:
                return total
            now = time.monotonic()
            pace = (int(counters[WORK]) - before) / max(now - started, 1e-3)
            work = int(min(max(pace * (self.deadline - now) / 2, _LEAST_SLICE), _ENDLESS))

    def _grow_cache(self, work: int) -> int:
        """Keep the cache in step with a thread's work, and give the work of its next growth."""
        with self._growing:
            cache = self._table.cache
            if cache.nbytes < CACHE_CAP and work >= _WORK_A_BYTE * cache.nbytes:
                cache = doubled(cache)
                self._table = replace(self._table, cache=cache)
        return _WORK_A_BYTE * cache.nbytes if cache.nbytes < CACHE_CAP else _ENDLESS

    def _replies(self, members: Members, column: int) -> Members:
        replies = np.empty_like(members)
        read_replies(self._table, members, column, replies)
        return replies

    def _node(self, part: Part) -> Node:
        """Give a position to the kernels, with the candidates of each family side by side."""
        members, line = part.members, self._table.families.line
        if len(line):
            members = members[line[members].argsort(kind="stable")]
        return Node(members, part.tries, part.most_parts)

    def _column(self, guess: int) -> int:
        if self._columns[guess] < 0:
            raise ValueError("this guess is not allowed")
        return int(self._columns[guess])

    def _survey(self, part: Part, limit: int, listing: bool) -> tuple[int, int, int, int]:
        return survey(self._table, self._scratch(0, part), self._node(part), limit, listing)

    def _allowed_after(self, part: Part, column: int, secret: int) -> Bits:
        if self.problem.rule not in (HARD, STRICT):
            return part.allowed
        scratch = self._scratch(0, part)
        narrow(self._table, scratch, part.tries, column, secret)
        allowed: Bits = scratch.stack.allowed[part.tries - 1].copy()
        return allowed

    def _scratch(self, width: int, part: Part | None = None) -> Scratch:
        """Give this thread's arrays for a width, ready for a position."""
        by_width: dict[int, Scratch] = vars(self._threads).setdefault("by_width", {})
        if not by_width:
            by_width[0] = self._new_scratch()
        if width not in by_width:
            salts = random_integers(3 + width, self.problem.tries + 1)
            by_width[width] = replace(by_width[0], width=width, salts=salts)
        if part is not None:
            by_width[0].stack.allowed[part.tries] = part.allowed
        return by_width[width]

    def _new_scratch(self) -> Scratch:
        table, size, lines = self._table, len(self._weights), self.problem.tries + 1
        guesses, replies = len(self._guesses), table.grid.reply_count
        return Scratch(
            width=0,
            salts=random_integers(1, lines),
            counters=np.zeros(16, np.int64),
            counts=np.zeros(replies + 1, np.uint32),
            replies=np.zeros(size + 4, np.uint32),
            seen=np.zeros(size + MAPPINGS[1] ** 2, np.uint32),
            signatures=np.zeros((2, MAPPINGS[1]), np.int64),
            mappings=np.zeros(MAPPINGS, np.uint8),
            sheet=Sheet(
                starts=np.zeros(size + 4, np.int64),
                weights=np.zeros(size + 4, np.int64),
                shares=np.zeros(size + 4, np.uint8),
                vectors=aligned((MOST_ROWS + MOST_LABELS) * VECTOR),
                marks=aligned(table.grid.stride),
                own=np.zeros(guesses, np.int64),
                tallies=np.zeros(MOST_LABELS * VECTOR, np.uint32),
                costs=np.zeros(size + 1, np.int64),
                runs=np.zeros((size + 1, 2), np.uint32),
                levels=aligned(table.families.common.shape[1]),
                own_levels=aligned(VECTOR),
                sizes=np.zeros(self.problem.codes.width + 1, np.int64),
            ),
            stack=Stack(
                allowed=np.tile(self._every, (lines, 1)),
                listed=np.empty((lines, guesses), np.int64),
                bounds=np.empty((lines, guesses), np.int64),
                parts=np.empty((lines, size // 3 + 1, PART), np.int64),
                members=np.empty((lines, size), np.uint32),
                runs=np.empty((lines, VECTOR, RUN), np.int64),
                common=np.empty((lines, VECTOR, VECTOR), np.uint8),
                places=np.empty((lines, MOST_ROWS), np.int64),
            ),
        )


@functools.cache
def warm_up() -> None:
    """Compile `solve` and the kernels that it calls, or load them, so that no clock counts it."""
    every, rows = np.arange(2, dtype=np.int32), np.eye(2, dtype=np.uint8)
    problem = Problem(Codes(MARKS, rows, 2), every, np.ones(2, np.int64), every, FREE, 2, False)
    solver = Solver(problem, 1)
    solver.attempt(solver.root(2), 0, NEVER, 0)
