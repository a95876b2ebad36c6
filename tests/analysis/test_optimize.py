import contextlib
import functools
import itertools
import json
import math
import shutil
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from devinette.analysis.openers import openers
from devinette.analysis.optimize import optimize, optimize_all
from devinette.analysis.verify import verify
from devinette.display.files import write_file
from devinette.errors import DevinetteError, InputError, LimitError, NoStrategyError
from devinette.games.build import make_game
from devinette.search import driver, problem, workers

SAMPLES = Path(__file__).parents[1] / "samples"


def board(pegs, colors, **options):
    return make_game("mastermind", pegs=pegs, colors=colors, **options)


def stop_at(when):
    """Give a progress callback that presses Ctrl-C."""

    def progress(standing):
        if when(standing):
            raise KeyboardInterrupt

    return progress


@pytest.fixture
def eager(monkeypatch):
    """Report progress at every step, however quick the search."""
    monkeypatch.setattr(driver, "_TICK", 0.0005)


@pytest.fixture
def in_use(monkeypatch):
    """Refuse the next few times that a file is replaced, as Windows does while it is open."""
    replace = Path.replace

    def refuse(times):
        calls = itertools.count()

        def refusing(draft, target):
            if next(calls) < times:
                raise PermissionError(13, "Access is denied")
            return replace(draft, target)

        monkeypatch.setattr(Path, "replace", refusing)

    monkeypatch.setattr("devinette.drafts._WAITS", [0] * 4)
    return refuse


@pytest.mark.parametrize(
    ("pegs", "colors", "total"), [(3, 4, 206), (3, 6, 854), (4, 4, 905), (5, 3, 816), (4, 7, 11228)]
)
def test_known_boards(pegs, colors, total):
    found = optimize(board(pegs, colors))
    assert (found.total, found.lower_bound, found.proven) == (total, total, True)


def test_only_candidates():
    found = optimize(board(4, 6), consistent=True)
    assert found.total == verify(found.tree()).total == 5660


@pytest.mark.parametrize(("opener", "total"), [("salet", 7920), ("reast", 7923), ("crate", 7926)])
def test_wordle_openers(shared_data, opener, total):
    lists = {name: shared_data / f"wordle-{name}.txt" for name in ("guesses", "secrets")}
    game = make_game("wordle", words=lists["guesses"], secrets=lists["secrets"])
    found = optimize(game, first_guess=opener)
    assert (found.first_guess, found.total, found.proven) == (opener.upper(), total, True)


@pytest.mark.parametrize(
    ("opener", "rule", "tries", "total"),
    [
        ("SALET", "hard", 6, 8122),
        ("SALET", "strict", 6, 8125),
        ("LEAST", "hard", 6, 8127),
        ("PALET", "hard", 5, 8206),
    ],
)
def test_wordle_under_a_rule(shared_data, opener, rule, tries, total):
    lists = {name: shared_data / f"wordle-{name}.txt" for name in ("guesses", "secrets")}
    game = make_game("wordle", words=lists["guesses"], secrets=lists["secrets"], tries=tries)
    found = optimize(game, first_guess=opener, rule=rule)
    assert (found.total, found.proven, verify(found.tree()).total) == (total, True, total)


@pytest.mark.parametrize(
    ("first", "totals"),
    [("U", [225, 225]), ("J", [711, 712]), ("V", [1602, 1602]), ("G", [2530, 2533])],
)
def test_sutom_under_a_rule(first, totals):
    game = make_game("sutom", length=6, first=first)
    assert [optimize(game, rule=rule).total for rule in ("hard", "strict")] == totals


@pytest.mark.parametrize(("colors", "worst", "total"), [(6, 5, 5626), (7, 6, 11228)])
def test_smallest_worst_case(colors, worst, total):
    found = optimize(board(4, colors), objective="worst")
    assert (found.least_worst, found.worst, found.total, found.proven) == (
        worst,
        worst,
        total,
        True,
    )


@pytest.mark.parametrize("objective", ["total", "weighted", "worst"])
@pytest.mark.parametrize("rule", ["free", "hard", "strict", "candidates"])
@pytest.mark.parametrize("first_guess", [None, "JOUEUR"])
def test_each_goal_resumes(monkeypatch, tmp_path, objective, rule, first_guess):
    game = make_game("sutom", length=6, first="J", tries=7)
    asked = {"objective": objective, "rule": rule, "first_guess": first_guess, "jobs": 1}
    whole, stops = optimize(game, **asked), 0
    monkeypatch.setattr(driver, "_TICK", 0)
    monkeypatch.setattr(driver, "threads", lambda _jobs: workers.this_thread)
    for steps in (2**power for power in itertools.count(1)):
        calls = itertools.count()
        stop = stop_at(lambda _, calls=calls, steps=steps: next(calls) == steps)
        with contextlib.suppress(KeyboardInterrupt):
            found = optimize(game, checkpoint=tmp_path / "checkpoint", progress=stop, **asked)
            if not found.interrupted:
                break
        stops += 1
    assert stops
    assert (found.openers, found.least_worst) == (whole.openers, whole.least_worst)


@pytest.mark.parametrize("objective", ["total", "weighted", "worst"])
@pytest.mark.parametrize("first_guess", [None, "LIASSES"])
def test_no_time_at_all_gives_one_tree_and_no_more(objective, first_guess):
    asked = {"objective": objective, "first_guess": first_guess, "top": 0, "jobs": 1}
    found = optimize(make_game("sutom", length=7, first="L"), time_limit=0, **asked)
    assert (len(found.openers), found.proven) == (1, False)
    assert verify(found.tree()).total == found.total


@pytest.mark.parametrize(("refusals", "saved"), [(6, True), (math.inf, False)])
def test_a_checkpoint_that_is_open_elsewhere_stops_nothing(tmp_path, in_use, refusals, saved):
    path = tmp_path / "checkpoint"
    in_use(refusals)
    found = optimize(board(3, 4), checkpoint=path)
    assert (found.total, found.proven) == (206, True)
    assert ["not up to date" in str(note) for note in found.notes] == [True] * (not saved)
    assert list(tmp_path.iterdir()) == [path] * saved


def test_an_output_that_is_open_elsewhere_is_waited_for_or_kept(tmp_path, in_use):
    path = tmp_path / "table.csv"
    in_use(2)
    write_file(path, "first")
    in_use(math.inf)
    with pytest.raises(InputError, match="has it open"):
        write_file(path, "second")
    assert [one.read_text() for one in tmp_path.iterdir()] == ["first"]


def test_a_checkpoint_knows_codes_whatever_their_digits(tmp_path):
    path = tmp_path / "checkpoint"
    optimize(board(3, 5), ["000=0,0"], checkpoint=path)
    with pytest.raises(InputError, match="another problem"):
        optimize(board(3, 5, digits_from=1), ["555=0,0"], checkpoint=path)
    assert optimize(board(3, 5, digits_from=1), ["111=0,0"], checkpoint=path).proven


def test_two_runs_can_share_a_checkpoint(tmp_path):
    path = tmp_path / "checkpoint"
    with ThreadPoolExecutor(4) as pool:
        found = pool.map(lambda _: optimize(board(3, 4), checkpoint=path, jobs=1).total, range(16))
        assert set(found) == {206}
    assert list(tmp_path.iterdir()) == [path]


def test_a_forced_guess_may_tell_nothing():
    game = board(4, 4)
    free = optimize(game, ["0011=1,1"])
    assert optimize(game, ["0011=1,1"], first_guess="0011").total == free.total + free.count


def test_longest_words():
    words = ["ABCDEFGHIJK" + last for last in "LMN"]
    assert optimize(make_game("wordle", length=12, words=words)).total == 1 + 2 + 3


@pytest.mark.parametrize(
    ("game", "clues"),
    [
        (board(4, 6, tries=4), []),
        (board(4, 6, tries=1), []),
        (board(4, 6, tries=1), ["0011=1,1", "0123=1,1"]),
        (make_game("plusmoins", tries=6), []),
    ],
)
def test_no_strategy_fits(game, clues):
    with pytest.raises(NoStrategyError, match="No strategy is sure to win"):
        optimize(game, clues)


def test_last_try_for_the_last_candidate():
    found = optimize(board(2, 2, tries=2), ["00=0,0"])
    assert (found.first_guess, found.total, found.proven) == ("11", 1, True)


def test_memory_cap():
    with pytest.raises(LimitError, match="limit is 2400 MB"):
        openers(board(6, 8), pairs=True)


def test_pegs_need_no_table(monkeypatch):
    monkeypatch.setattr(problem, "TABLE_CAP", 0)
    assert optimize(board(4, 4)).total == 905
    with pytest.raises(LimitError, match="table of replies"):
        optimize(make_game("sutom", length=6, first="U"))


@pytest.mark.parametrize("seconds", [-1, math.nan])
def test_bad_time_limit(seconds):
    with pytest.raises(InputError, match="time limit"):
        optimize(board(2, 2), time_limit=seconds)


def test_numbers_equal_the_recurrence():
    @functools.cache
    def after(count, below, tries):
        return count + least(below, tries - 1) + least(count - 1 - below, tries - 1)

    @functools.cache
    def least(count, tries):
        totals = (after(count, below, tries) for below in range(count * bool(tries)))
        return min(totals, default=math.inf if count else 0)

    for count in range(1, 34):
        game = make_game("plusmoins", high=count, tries=6)
        found = optimize(game, top=0)
        totals = {str(below + 1): after(count, below, 6) for below in range(count)}
        assert {one.guess: one.score for one in found.openers} == {
            guess: total for guess, total in totals.items() if total < math.inf
        }
        assert found.total == least(count, 6) == verify(found.tree()).total
    assert optimize(make_game("plusmoins", high=10**10)).total == 322_820_130_851


def test_out_of_time_gives_a_tree_and_an_honest_bound():
    found = optimize(board(4, 6), time_limit=0)
    assert found.lower_bound < 5625 < found.total == verify(found.tree()).total
    assert not found.proven
    assert not found.openers[0].proven


def test_out_of_time_with_no_tree_does_not_claim_that_none_exists():
    with pytest.raises(DevinetteError, match="one may exist"):
        optimize(board(4, 6, tries=5), first_guess="0123", consistent=True, time_limit=0)


@pytest.mark.parametrize(
    ("game", "total"), [(board(4, 6), 5625), (make_game("sutom", length=6, first="G"), 2500)]
)
def test_bounds_close_in_through_interruptions(eager, tmp_path, game, total):
    path, seen = tmp_path / "checkpoint", []
    for width in (3, 9, 0):
        stop = stop_at(lambda at, width=width: seen.append(at) or at.width == width)
        found = optimize(game, checkpoint=path, progress=stop, jobs=2)
        assert found.interrupted
        assert found.lower_bound < total <= found.total == verify(found.tree()).total
    found = optimize(game, checkpoint=path, progress=seen.append)
    assert (found.total, found.proven, found.interrupted) == (total, True, False)
    lows, highs = [at.lower_bound for at in seen], [at.total for at in seen if at.total]
    assert lows == sorted(lows)
    assert highs == sorted(highs, reverse=True)
    assert lows[0] < lows[-1] <= total
    assert optimize(game, checkpoint=path).nodes == found.nodes


@pytest.mark.parametrize(
    ("game", "options"),
    [
        (board(3, 5), {}),
        (board(3, 4, tries=5), {}),
        (board(3, 4), {"consistent": True}),
        (board(3, 4), {"objective": "worst"}),
        (board(3, 4), {"first_guess": "012"}),
        (board(3, 4), {"clues": ["012=1,1"]}),
    ],
)
def test_checkpoint_of_another_problem(tmp_path, game, options):
    path = tmp_path / "checkpoint"
    optimize(board(3, 4), checkpoint=path)
    saved = path.read_bytes()
    with pytest.raises(InputError, match="another problem"):
        optimize(game, checkpoint=path, **options)
    assert path.read_bytes() == saved


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda data: data[:-40], "damaged"),
        (lambda data: data.replace(b"206", b"205"), "damaged"),
        (lambda data: data.replace(b'"version": 2', b'"version": 3'), "another version"),
        (lambda data: b"My notes\n", "left as it is"),
        (lambda data: json.dumps([1]).encode(), "left as it is"),
        (lambda data: b"\xff\xfe\x00", "left as it is"),
    ],
)
def test_spoilt_checkpoint_is_refused_and_kept(tmp_path, spoil, cause):
    path = tmp_path / "checkpoint"
    optimize(board(3, 4), checkpoint=path)
    path.write_bytes(spoilt := spoil(path.read_bytes()))
    with pytest.raises(InputError, match=cause):
        optimize(board(3, 4), checkpoint=path)
    assert path.read_bytes() == spoilt


@pytest.mark.parametrize("version", [1, 2])
def test_sample_checkpoint_resumes(tmp_path, version):
    path = shutil.copy(SAMPLES / f"checkpoint-v{version}.jsonl", tmp_path)
    seen = json.loads(Path(path).read_text().splitlines()[1]).popitem()[1]
    assert optimize(board(4, 4), checkpoint=path, time_limit=0).nodes == seen["nodes"]
    assert optimize(board(4, 4), checkpoint=path).total == 905


def test_all_challenges_share_a_checkpoint(tmp_path):
    options = {"length": range(6, 8), "first": "U", "checkpoint": tmp_path / "checkpoint"}
    stopped = optimize_all(progress=lambda done, _: stop_at(bool)(done), **options)
    assert [(one.total, one.interrupted) for one in stopped] == [(225, True)]
    found = optimize_all(**options)
    assert [one.proven for one in found] == [True, True]
    with pytest.raises(InputError, match="another problem"):
        optimize_all(**options | {"first": "J"})
