"""The shipped book: replayed with the plain rules, and in part proven again."""

import csv
from collections import defaultdict
from pathlib import Path

import pytest

from devinette.analysis.optimize import book_text, optimize
from devinette.games.build import each_game, make_game
from devinette.positions.start import position_after
from devinette.search import book

ROOT = Path(__file__).parents[2]
SUTOM = {"6U": 225, "6J": 705, "6V": 1581, "6G": 2500, "6M": 2764, "6C": 5207, "7L": 3172}
SUTOM |= {"7P": 7204, "8L": 3625, "8D": 11835, "9L": 3394, "9M": 7919, "10C": 18100}
BOARDS = [(4, 6), (4, 7), (4, 8), (4, 10, True), (5, 6), (5, 7), (5, 8)]


def sutom(challenge):
    return make_game("sutom", length=int(challenge[:-1]), first=challenge[-1])


def board(pegs, colors, no_repeats=False):
    return make_game("mastermind", pegs=pegs, colors=colors, no_repeats=no_repeats)


def replay(game, plan, secrets):
    """Check what a plan claims, and give its total and worst case."""
    if plan is None:
        assert len(secrets) <= 2
        return 2 * len(secrets) - 1, len(secrets)
    guess, total, worst, branches = plan
    parts = defaultdict(list)
    for secret in secrets:
        parts[game.reply(game.guesses[guess], secret)].append(secret)
    parts.pop(game.winning_reply, None)
    costs = [replay(game, branches.get(reply), part) for reply, part in parts.items()]
    assert total == len(secrets) + sum(below for below, _ in costs)
    assert worst == 1 + max(depth for _, depth in costs)
    return total, worst


def weighted_entry(game):
    return book.look_up(book.fingerprint(position_after(game), "weighted"))


def replayed(game):
    entry = book.look_up(game.fingerprint)
    total, worst = replay(game, entry.plan, game.secrets)
    assert entry.lower_bound <= total
    assert worst <= entry.tries == game.tries
    assert entry.openers[0] == [entry.plan[0], total, entry.proven]
    return entry


def test_every_challenge_replays_and_is_proven():
    assert [replayed(game).proven for game in each_game("sutom")] == [True] * 100


@pytest.mark.parametrize("size", BOARDS)
def test_every_board_replays(size):
    known = {(4, 6): 5625, (4, 7): 11228, (4, 8): 20471, (4, 10): 26274, (5, 6): 36721}
    known |= {(5, 7): 85645, (5, 8): 178292}
    entry = replayed(board(*size))
    assert (entry.score, entry.proven) == (known[size[:2]], True)


def test_known_challenges():
    assert {name: book.look_up(sutom(name).fingerprint).score for name in SUTOM} == SUTOM


@pytest.mark.parametrize("game", [*map(sutom, ["6J", "6G", "7L", "9L"]), board(4, 6)])
def test_proven_again(game):
    (line,) = book.read_lines(book_text([optimize(game, top=10)])).values()
    made, shipped = book.read_entry(line), book.look_up(game.fingerprint)
    assert (made.openers, made.lower_bound) == (shipped.openers, shipped.lower_bound)


@pytest.mark.parametrize(
    ("challenge", "opener", "mean"),
    [
        ("6J", "JOUEUR", 2.121816),
        ("6C", "CLAIRE", 2.721855),
        ("7L", "LUTEINE", 2.203074),
        ("10D", "DECARTONNE", 2.095028),
    ],
)
def test_weighted_optima_are_proven_again(challenge, opener, mean):
    game = sutom(challenge)
    found, shipped = optimize(game, objective="weighted"), weighted_entry(game)
    assert (found.first_guess, found.proven) == (opener, True)
    assert [found.weighted_mean, shipped.score] == pytest.approx([mean, mean], abs=1e-6)


def test_every_weighted_tree_replays():
    def guesses(game, weights, plan, secrets):
        if len(secrets) <= 2:
            heaviest_first = sorted(map(weights.get, secrets), reverse=True)
            return sum(turn * weight for turn, weight in enumerate(heaviest_first, 1))
        parts = defaultdict(list)
        for secret in secrets:
            parts[game.reply(game.guesses[plan[0]], secret)].append(secret)
        parts.pop(game.winning_reply, None)
        whole = sum(map(weights.get, secrets))
        total = whole + sum(guesses(game, weights, plan[3].get(r), p) for r, p in parts.items())
        assert abs(plan[1] - total / whole) < 1e-6
        return total

    total = whole = 0
    for game in each_game("sutom"):
        entry, weights = (
            weighted_entry(game),
            dict(zip(game.guesses, game.weights.tolist(), strict=True)),
        )
        assert entry.proven
        assert entry.plan[2] <= 6
        total += guesses(game, weights, entry.plan, game.secrets)
        whole += game.weights.sum()
    assert round(total / whole, 5) == 2.28659


def test_the_book_is_small_and_holds_nothing_else():
    assert book.SHIPPED.stat().st_size < 3_000_000
    assert len(book.read_lines(book.SHIPPED.read_text())) == 2 * 100 + len(BOARDS)


def test_the_docs_tables_are_the_book():
    page = (ROOT / "docs" / "optimal.md").read_text(encoding="utf-8")
    for size in BOARDS:
        game = board(*size)
        guess, total, worst, _ = book.look_up(game.fingerprint).plan
        cells = [game.size, game.guesses[guess], total, f"{total / game.size:.4f}", worst]
        assert " | ".join(map(str, [f"{size[0]} × {size[1]}", *cells])) in page
    table = (ROOT / "docs" / "optima.csv").read_text(encoding="utf-8").splitlines()
    for game, row in zip(each_game("sutom"), csv.DictReader(table), strict=True):
        guess, total, worst, _ = book.look_up(game.fingerprint).plan
        assert (row["opener"], int(row["total"])) == (game.guesses[guess], total)
        assert float(row["weighted_mean"]) == pytest.approx(weighted_entry(game).score, abs=1e-6)
        assert int(row["worst_total"]) >= total
        assert int(row["worst_case"]) <= worst or row["worst_case_proven"] == "False"


def test_sample_book_is_read():
    game, text = board(3, 4), (ROOT / "tests" / "samples" / "book-v1.jsonl").read_text()
    entry = book.read_entry(book.read_lines(text)[game.fingerprint])
    assert replay(game, entry.plan, game.secrets)[0] == 206
