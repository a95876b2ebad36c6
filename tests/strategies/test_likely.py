import random

import pytest
from advice import SimpleRule
from hypothesis import given, settings
from hypothesis import strategies as st

from devinette import Sutom, Wordle, evaluate, evaluate_all, hint, optimize
from devinette.games.base import Clue
from devinette.positions.rule import RULES
from devinette.positions.start import position_after
from devinette.strategies.likely import Likely

RHYMES = ["light", "night", "might", "fight", "wight"]
PROBES = ["flown", "blimp", "women"]


def test_it_beats_the_simple_rule():
    game = Sutom(6, "J")
    assert evaluate(game).weighted_mean < evaluate(game, strategy=SimpleRule()).weighted_mean


def test_the_likeliest_word_comes_first_and_rare_ones_stay():
    found = hint(Sutom(6, "C"), "CASSER=R.JRJ.")
    assert [one.guess for one in found.candidates] == ["CUISSE", "CLISSE", "CHUSSE"]
    assert 0.9 < found.candidates[0].probability < 1
    assert found.suggestions[0].guess == "CUISSE"


def test_it_probes_rather_than_risk_the_last_tries():
    def advice(tries):
        game = Wordle(words=PROBES, secrets=RHYMES, weights="english", tries=tries)
        return evaluate(game), hint(game).suggestions[0]

    law, first = advice(2)
    assert (law.lost, first.guess) == (0, "FLOWN")
    assert not advice(1)[1].probe


@pytest.mark.parametrize("first", "PR")
def test_it_loses_no_word_of_the_tightest_challenges(first):
    assert evaluate(Sutom(6, first)).lost == 0


def test_scores_are_best_first_and_are_the_tries_really_expected():
    game = Sutom(8, "U")
    scores = [one.score for one in hint(game, top=0).suggestions]
    assert scores == sorted(scores)
    assert scores[0] == pytest.approx(evaluate(game).weighted_mean, abs=0.01)


def test_on_real_daily_words(shared_data):
    law = evaluate_all(answers=shared_data / "sutom-answers-2022.txt")
    assert (law.games, law.lost) == (93, 0)
    assert law.mean <= 2.5


@given(seed=st.integers(0, 10**6), rule=st.sampled_from(["free", "hard"]))
@settings(max_examples=25)
def test_sutom_advice_is_the_proven_weighted_optimum(seed, rule):
    game, rng = Sutom(6, "G"), random.Random(seed)
    guess, secret = rng.sample(game.secrets, 2)
    clues = {guess: game.reply(guess, secret)}
    best = hint(game, clues, rule=rule).suggestions[0]
    optimum = optimize(game, clues, objective="weighted", rule=rule, jobs=1)
    assert best.proven
    assert best.score == pytest.approx(optimum.weighted_mean, abs=1e-6)


def test_the_default_reaches_the_weighted_optimum_of_a_challenge():
    found = evaluate(Sutom(6, "C"))
    assert (found.first_guess, found.proven) == ("CLAIRE", True)
    assert found.weighted_mean == pytest.approx(2.721855, abs=1e-6)


@pytest.mark.parametrize("rule", ["free", "hard"])
def test_it_picks_the_guess_that_it_ranks_first(rule):
    game, rng, likely, few = Wordle(), random.Random(rule), Likely(), 0
    while few < 60:
        position, secret = position_after(game, (), RULES[rule]), game.draw(rng)
        while position.count > 8 or (position.count > 2 and rng.random() < 0.2):
            guess = rng.choice(position.allowed)
            position = position.narrow(Clue(guess, game.reply(guess, secret)))
        if position.count > 2 and len(position.clues) < game.tries:
            few += 1
            assert likely.pick(position) == likely.rank(position, 1)[0].guess
