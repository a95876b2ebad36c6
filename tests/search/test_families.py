"""The shortcuts for pegs, against the plain rules and against the search that reads a table."""

import os
import random
from collections import Counter
from dataclasses import replace

import numpy as np
import pytest

from devinette.games.build import make_game
from devinette.positions.start import position_after
from devinette.search import build, cache
from devinette.search.goal import Goal
from devinette.search.problem import make_problem
from devinette.search.solver import Solver
from devinette.search.table import ANY_GUESS, NEVER

SEEDS = int(os.environ.get("DEVINETTE_TEST_SEEDS", "3"))
BOARDS = [(2, 10), (3, 7), (4, 5), (5, 4), (6, 3)]


def problem_of(pegs, colors, **options):
    game = make_game("mastermind", pegs=pegs, colors=colors, **options)
    return game, make_problem(position_after(game), Goal(10))


def plain_bound(game, guess, secrets, most_parts):
    """Count the guesses of a tree in which each position has as many parts as any can."""
    parts = Counter(game.reply(guess, secret) for secret in secrets)
    parts.pop(game.winning_reply, None)
    total = len(secrets)
    for size in parts.values():
        left, found = size, 1
        while left > 0:
            total, left, found = total + left, left - found, found * most_parts
    return total, len(parts)


@pytest.mark.parametrize(("pegs", "colors"), BOARDS)
@pytest.mark.parametrize("seed", range(SEEDS))
def test_each_guess_is_bounded_by_the_plain_rules(pegs, colors, seed):
    game, problem = problem_of(pegs, colors)
    solver, rng = Solver(problem), random.Random(seed)
    for size in (3, 4, 7, 11, 30, 249):
        # Codes of few families get the rarest replies.
        by_family = sorted(range(game.size), key=lambda code: sorted(game.secrets[code]))
        start = rng.randrange(max(game.size - 3 * size, 1))
        pool = rng.choice([by_family, by_family[start : start + 3 * size]])
        members = np.array(sorted(rng.sample(pool, min(size, len(pool)))), np.uint32)
        secrets = [game.secrets[member] for member in members]
        bounds, part = solver.guesses(solver.root(10)._replace(members=members), alike=True)
        for guess in rng.sample(range(game.size), min(game.size, 30)) if size > 30 else bounds:
            total, parts = plain_bound(game, game.guesses[guess], secrets, part.most_parts)
            assert parts <= part.most_parts
            assert bounds.get(guess, total) == total
        least = min(bounds.values())
        assert solver.bound(part)[0] == least
        for limit in (least + 1, least + 3):
            below = {guess: bound for guess, bound in bounds.items() if bound < limit}
            assert solver.guesses(part, limit, alike=True)[0] == below


@pytest.mark.parametrize(("pegs", "colors"), [(3, 9), (4, 7), (5, 5), (6, 4)])
@pytest.mark.parametrize("seed", range(SEEDS))
def test_a_search_by_families_totals_as_one_by_the_table(pegs, colors, seed, monkeypatch):
    game, problem = problem_of(pegs, colors)
    quick, rng = Solver(problem), random.Random(seed)
    monkeypatch.setattr(build, "_families", lambda one: (one.guesses, build._NO_FAMILIES))
    plain = Solver(replace(problem, gridded=True))
    for _ in range(4):
        part = quick.root(rng.choice([6, 10]))
        while len(part.members) > 240:
            parts = quick.split(part, rng.randrange(game.size))[1]
            part = rng.choices(parts, [len(one.members) ** 2 for one in parts])[0]
        total = plain.least(part, ANY_GUESS, NEVER)
        for limit in (total - 3, total, total + 1):
            assert min(quick.least(part, ANY_GUESS, limit), limit) == min(total, limit)


def test_huge_parts_are_raised_by_steps_to_the_same_total():
    game, problem = problem_of(4, 8)
    solver, opener = Solver(problem), game.guesses.index("0123")
    assert max(len(part.members) for part in solver.split(solver.root(10), opener)[1]) > 900
    assert solver.least(solver.root(10), opener, 20471) == 20471
    assert solver.least(solver.root(10), opener, 20472) == 20471


def test_a_cache_that_grows_keeps_each_entry_once():
    _, problem = problem_of(4, 6)
    solver = Solver(problem)
    solver.least(solver.root(10), ANY_GUESS, NEVER)
    before, nodes = solver._table.cache, solver.nodes
    solver._table = replace(solver._table, cache=cache.doubled(before))
    assert np.count_nonzero(solver._table.cache) == np.count_nonzero(before) > 0
    assert (solver.least(solver.root(10), ANY_GUESS, NEVER), solver.nodes) == (5625, nodes)
