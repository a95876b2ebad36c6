"""The shortcuts for pegs, against the plain rules and against the search that reads a table."""

import os
import random
from collections import Counter
from dataclasses import replace

import numpy as np
import pytest

from devinette.engine.jit import kernel
from devinette.games.build import make_game
from devinette.positions.start import position_after
from devinette.search import build, cache
from devinette.search.families import EVEN_LEVEL, bound_families
from devinette.search.goal import Goal
from devinette.search.problem import make_problem
from devinette.search.screen import lay_out, refutes
from devinette.search.solver import Solver
from devinette.search.table import ANY_GUESS, NEVER

SEEDS = int(os.environ.get("DEVINETTE_TEST_SEEDS", "3"))
BOARDS = [(2, 10), (3, 7), (4, 5), (5, 4), (6, 3)]


def problem_of(pegs, colors, **options):
    game = make_game("mastermind", pegs=pegs, colors=colors, **options)
    return game, make_problem(position_after(game), Goal(10))


def random_part(solver, game, rng, tries):
    part = solver.root(tries)
    while len(part.members) > 240:
        parts = solver.split(part, rng.randrange(game.size))[1]
        part = rng.choices(parts, [len(one.members) ** 2 for one in parts])[0]
    return part


def plain_total(size, most_parts):
    """Count the guesses of a tree in which each position has as many parts as any can."""
    total, found = 0, 1
    while size > 0:
        total, size, found = total + size, size - found, found * most_parts
    return total


def plain_bound(game, guess, secrets, most_parts):
    parts = Counter(game.reply(guess, secret) for secret in secrets)
    parts.pop(game.winning_reply, None)
    return len(secrets) + sum(plain_total(size, most_parts) for size in parts.values()), len(parts)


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
        part = random_part(quick, game, rng, rng.choice([6, 10]))
        total = plain.least(part, ANY_GUESS, NEVER)
        for limit in (total - 3, total, total + 1):
            assert min(quick.least(part, ANY_GUESS, limit), limit) == min(total, limit)


@kernel
def screened(table, scratch, node, guess) -> int:
    """Give the highest limit that the screen sees a listed guess reach."""
    runs, limit = lay_out(table, scratch, node), scratch.stack.bounds[node.tries, guess]
    while runs and refutes(table, scratch, node, runs, guess, limit + 1):
        limit += 1
    return limit


@kernel
def by_all_families(table, scratch, node) -> int:
    return 3 * len(node.members) + bound_families(table, scratch, node)[0] - EVEN_LEVEL


@pytest.mark.parametrize(("pegs", "colors"), [(3, 9), (4, 7), (5, 6)])
def test_the_screen_proves_no_more_than_all_the_families(pegs, colors, monkeypatch, tmp_path):
    # The cache would not see that these two kernels call ones that have changed.
    monkeypatch.setenv("NUMBA_CACHE_DIR", str(tmp_path))
    game, problem = problem_of(pegs, colors)
    solver, rng, rises = Solver(problem), random.Random(pegs), 0
    arrays = solver._table, solver._scratch(0)
    for _ in range(12):
        bounds, part = solver.guesses(random_part(solver, game, rng, 10), alike=True)
        for guess in rng.sample(list(bounds), 40):
            bound = screened(*arrays, solver._node(part), solver._column(guess))
            total, parts = solver.split(part, guess)
            for one in parts:
                by_size = plain_total(len(one.members), part.most_parts)
                total += max(by_all_families(*arrays, solver._node(one)), by_size)
            assert bound <= total
            rises += bound > bounds[guess]
    assert rises > 20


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
