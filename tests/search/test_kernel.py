"""The search against a naive one that knows only the plain rules."""

import functools
import itertools
import math
import os
import random

import numpy as np
import pytest

from devinette.analysis.optimize import optimize
from devinette.analysis.verify import verify
from devinette.errors import NoStrategyError
from devinette.games.base import Clue
from devinette.games.build import make_game
from devinette.positions.rule import RULES
from devinette.positions.start import position_after
from devinette.search import build, driver, quick, scan, search, solver, subproblem
from devinette.search.goal import OBJECTIVES, Budget, Goal
from devinette.search.problem import make_problem
from devinette.search.workers import this_thread

SEEDS = int(os.environ.get("DEVINETTE_TEST_SEEDS", "3"))


def naive_scores(game, clues=(), rule="free", weights=None, tries=None, openers=None):
    """Give the least score after each first guess that splits, trying every tree."""
    secrets = [s for s in game.secrets if all(game.reply(g, s) == reply for g, reply in clues)]
    reply = functools.cache(game.reply)

    def still_allowed(guesses, clue):
        if rule == "free":
            return guesses
        return tuple(guess for guess in guesses if not RULES[rule].refusal(game, [clue], guess))

    def after(guess, left, guesses, tries):
        parts = {}
        for secret in left:
            parts.setdefault(reply(guess, secret), []).append(secret)
        if not parts.pop(game.winning_reply, None) and len(parts) == 1:
            return math.inf
        return weight(left) + sum(
            least(tuple(part), allowed(guesses, Clue(guess, told)), tries - 1)
            for told, part in parts.items()
        )

    @functools.cache
    def least(left, guesses, tries):
        if tries < min(len(left), 2):
            return math.inf
        best, perfect = math.inf, 2 * weight(left) - max(weight([one]) for one in left)
        for guess in (*left, *guesses):
            best = min(best, after(guess, left, guesses, tries))
            if best == perfect:
                break
        return best

    def weight(left):
        return sum(weights[secret] for secret in left) if weights else len(left)

    allowed = functools.cache(still_allowed)
    first = secrets if rule == "candidates" else game.guesses
    first = functools.reduce(allowed, clues, tuple(first))
    tries = tries or game.tries - len(clues)
    totals = {guess: after(guess, secrets, first, tries) for guess in openers or first}
    whole = weight(secrets) if weights else 1
    ranked = sorted(totals, key=lambda guess: (totals[guess], guess not in secrets, guess))
    return {guess: totals[guess] / whole for guess in ranked if totals[guess] < math.inf}


def naive_shallowest(game, clues, rule, openers=None):
    for tries in range(1, game.tries - len(clues) + 1):
        if scores := naive_scores(game, clues, rule, tries=tries, openers=openers):
            return tries, scores
    return None, {}


def proven(position, goal):
    try:
        return search(position, goal, Budget(work=1 << 60)).openers
    except NoStrategyError:
        return ()


def check_advice(position, objective, top, expected):
    tries = position.game.tries - len(position.clues)
    advised = proven(position, Goal(tries, objective, top))
    assert [one.score for one in advised] == pytest.approx(list(expected.values())[: top or None])
    assert all(one.proven for one in advised)
    if objective == "total":
        assert [one.guess for one in advised] == list(expected)[: top or None]
    for guess in {*list(expected)[-2:], position.candidate(0)}:
        scores = [one.score for one in proven(position, Goal(tries, objective, 1, guess))]
        assert scores == pytest.approx([expected[guess]] if guess in expected else [])


def check(game, clues, rule, objective, rng, weights=None):
    top, worst = rng.choice([1, 1, 4, 0]), None
    if objective == "worst":
        worst, expected = naive_shallowest(game, clues, rule)
    else:
        weights = weights or dict.fromkeys(game.secrets, 1)
        expected = naive_scores(game, clues, rule, weights if objective == "weighted" else None)
    asked = {"rule": rule, "objective": objective, "jobs": rng.choice([1, 2])}
    if objective != "worst":
        check_advice(position_after(game, clues, RULES[rule]), objective, top, expected)
    if not expected:
        with pytest.raises(NoStrategyError):
            optimize(game, clues, top=top, **asked)
        return
    found = optimize(game, clues, top=top, **asked)
    scores = [one.score for one in found.openers]
    assert scores == pytest.approx(list(expected.values())[: top or None])
    assert scores == pytest.approx([expected[one.guess] for one in found.openers])
    if objective != "weighted":  # Rounded weights may break a tie another way.
        assert [one.guess for one in found.openers] == list(expected)[: top or None]
    assert found.proven
    assert all(one.proven for one in found.openers)
    assert found.least_worst == worst
    replayed = verify(found.tree())
    assert (replayed.total, replayed.worst, replayed.lost) == (found.total, worst or found.worst, 0)
    guess = rng.choice(list(expected))
    forced = optimize(game, clues, first_guess=guess, **asked)
    assert forced.openers[0].score == pytest.approx(expected[guess])


@pytest.fixture(params=["usual", "cramped", "misled"])
def rng(request, monkeypatch):
    """Give draws; the other two searches share out tiny parts, and one loses its cache."""
    if request.param == "misled":
        # Estimates that prefer the worst guesses must change nothing but the time.
        monkeypatch.setattr(build, "_estimates", lambda most, _: 500 * (np.arange(most + 1) < 3))
        monkeypatch.setattr(driver, "_WIDE_ENOUGH", 3)
        monkeypatch.setattr(driver, "_LONG", 0)
    if request.param != "usual":
        monkeypatch.setattr(driver, "LARGE", 5)
        monkeypatch.setattr(subproblem, "LARGE", 5)
    if request.param == "cramped":
        monkeypatch.setattr(build, "_FIRST_CACHE", 128)
        monkeypatch.setattr(solver, "CACHE_CAP", 512)
        monkeypatch.setattr(quick, "_PAIRS_AT_ONCE", 40)
        monkeypatch.setattr(driver, "_WIDE_ENOUGH", 1)
    return random.Random(f"{request.node.callspec.id}")


@pytest.mark.parametrize("objective", OBJECTIVES)
@pytest.mark.parametrize("rule", RULES)
@pytest.mark.parametrize("seed", range(SEEDS))
def test_random_words(seed, rule, objective, rng):
    # A few letters at each place make words that are hard to tell apart.
    counts = rng.choice([(7, 1, 2, 3), (3, 3, 2, 2)])
    letters = [rng.sample("ABCDEFGH", count) for count in counts]
    words = rng.sample(["".join(word) for word in itertools.product(*letters)], rng.randint(3, 28))
    secrets = words[: rng.randint(1, 20)]
    weights = {word: rng.choice([1, 2, 3, 50, 1000]) for word in words}
    lists = {"words": words, "secrets": secrets, "weights": weights}
    game = make_game("wordle", length=4, **lists, tries=rng.randint(2, 6))
    check(game, (), rule, objective, rng, weights)


@pytest.mark.parametrize("objective", ["total", "worst"])
@pytest.mark.parametrize("rule", ["free", "strict"])
@pytest.mark.parametrize("seed", range(SEEDS))
def test_random_boards(seed, rule, objective, rng):
    pegs, colors = rng.choice(
        [(2, 3), (2, 5), (2, 6), (3, 3), (3, 4), (3, 5), (4, 3), (4, 4), (5, 2), (6, 2)]
    )
    board = {"pegs": pegs, "colors": colors, "no_repeats": colors > pegs and rng.random() < 0.3}
    game = make_game("mastermind", **board)
    left, secret, clues = list(game.secrets), game.draw(rng), []
    while len(left) > 20:
        guess = rng.choice([code for code in game.guesses if code != secret])
        clues.append(Clue(guess, game.reply(guess, secret)))
        left = [code for code in left if game.reply(guess, code) == clues[-1].reply]
    game = make_game("mastermind", **board, tries=len(clues) + rng.randint(2, 5))
    check(game, clues, rule, objective, rng)


@pytest.mark.parametrize(
    ("name", "options", "total", "most_nodes"),
    [
        ("mastermind", {}, 5625, 6600),
        ("mastermind", {"colors": 7}, 11228, 112_000),
        ("sutom", {"length": 6, "first": "V"}, 1581, 950),
        ("sutom", {"length": 8, "first": "L"}, 3625, 1300),
    ],
)
def test_no_pruning_is_lost(name, options, total, most_nodes):
    found = optimize(make_game(name, **options), jobs=1)
    assert found.total == total
    assert 0 < found.nodes <= most_nodes


def test_a_misleading_estimate_proves_the_same(monkeypatch):
    monkeypatch.setattr(build, "_estimates", lambda most, _: 500 * (np.arange(most + 1) < 3))
    assert optimize(make_game("mastermind", colors=4)).total == 905


def test_a_long_search_raises_its_bound_before_the_last_pass(monkeypatch):
    def bounds_in_narrow_passes():
        seen, position = [], position_after(make_game("mastermind", colors=7))
        assert search(position, Goal(10), Budget(jobs=1), seen.append).lower_bound == 11228
        return [standing.lower_bound for standing in seen if standing.width]

    monkeypatch.setattr(driver, "_TICK", 0)
    monkeypatch.setattr(driver, "threads", lambda _: this_thread)
    short = bounds_in_narrow_passes()
    monkeypatch.setattr(driver, "_LONG", 0)
    long = bounds_in_narrow_passes()
    assert long == sorted(long)
    assert short[-1] + 50 < long[-1] < 11228


def test_a_wrong_tree_is_never_given(monkeypatch):
    split = solver.Solver.split

    def miscounted(*arguments):
        total, parts = split(*arguments)
        return total - 1, parts

    monkeypatch.setattr(solver.Solver, "split", miscounted)
    with pytest.raises((AssertionError, ValueError), match="tree"):
        optimize(make_game("mastermind", pegs=3, colors=4))


@pytest.mark.parametrize(("pegs", "colors"), [(4, 5), (5, 3), (6, 3)])
def test_the_scan_of_pegs_misses_no_guess(pegs, colors):
    """Each number of pegs has its own labels; the quick survey must agree with the full list."""
    game, rng = make_game("mastermind", pegs=pegs, colors=colors), random.Random(pegs)
    searcher = solver.Solver(make_problem(position_after(game), Goal(10)))
    for size in (5, 12, 23, 24, 60, 200):
        members = np.array(sorted(rng.sample(range(game.size), size)), np.uint32)
        bound, part = searcher.bound(searcher.root(10)._replace(members=members))
        secrets = [game.secrets[member] for member in members]
        replies = [{game.reply(guess, secret) for secret in secrets} for guess in game.guesses]
        wins = [game.winning_reply in some for some in replies]
        assert bound == min(
            3 * size - len(some) - won for some, won in zip(replies, wins, strict=True)
        )
        assert part.most_parts >= max(
            len(some) - won for some, won in zip(replies, wins, strict=True)
        )
        assert searcher.bound(part)[0] == min(searcher.guesses(part, alike=True)[0].values())


def test_replies_of_two_bytes():
    # Scattered words get replies of their own; a few close ones still need a search.
    rng = random.Random(0)
    scattered = {"".join(rng.choices("ABCDEF", k=9)) for _ in range(300)}
    close = {f"{first}ABCDEFA{last}" for first in "GHIJ" for last in "KLM"}
    game = make_game("wordle", length=9, words=sorted(scattered | close), tries=5)
    opener = game.guesses[150]
    assert len({game.reply(opener, secret) for secret in game.secrets}) > 256
    assert optimize(game, first_guess=opener).total == naive_scores(game, openers=[opener])[opener]


@pytest.mark.parametrize("name", ["words", "pegs"])
def test_bounds_of_a_large_part(name):
    """A position of more rows than a vector's bytes can count is surveyed as the rules say."""
    game = make_game("mastermind", colors=5)
    if name == "words":
        game = make_game("sutom", length=6, first="J")
    position = position_after(game)
    assert position.count > scan.MOST_ROWS
    searcher = solver.Solver(make_problem(position, Goal(6)))
    bounds, _ = searcher.guesses(searcher.root(6), alike=True)
    for index in random.Random(0).sample(range(game.size), 40):
        parts = len({game.reply(game.guesses[index], secret) for secret in game.secrets})
        plain = 3 * game.size - parts - 1
        assert bounds[index] == plain if name == "words" else bounds[index] > plain
