"""The strategy that expects the fewest tries, given which words are really chosen as secrets."""

import functools
from collections.abc import Collection
from dataclasses import replace
from typing import Unpack

import numpy as np
from numpy.typing import NDArray

from devinette.engine.codes import SQUARES, Indices
from devinette.games.base import CodeGame
from devinette.positions.codeset import CodeSet, places_among
from devinette.positions.rule import FREE
from devinette.strategies.base import Adviser, Forecast, Ranked, Work
from devinette.strategies.greedy import best_first
from devinette.strategies.optimal import weighted_cost, weighted_optimum
from devinette.strategies.playout import Floats, Playout, expected_after
from devinette.strategies.safety import Safety

SHORTLIST = 32
"""How many guesses are played out, of those with the best estimates."""
BREADTH = 16
"""How many candidates are weighed at each later turn of a playout."""
CAREFUL_FROM = 4
"""With this many tries left or fewer, a guess that cannot lose beats any that can."""
LOSS = 10.0
"""What a lost game costs, in tries."""
DOUBT = 0.2
"""How many tries a word must save to be played, if the real game may refuse it."""

_EXTRAS = 8
_CAREFUL_COUNT, _CAREFUL_COUNT_UNDER_A_RULE = 300, 2500


class Likely(Adviser[CodeSet]):
    """Shortlists guesses by a quick estimate, then plays each one out against every candidate.

    If `exact`, the proven optimum comes first wherever a bound, the book or a short search
    gives it.
    """

    def __init__(self, *, exact: bool = False) -> None:
        self._exact = exact

    def rank(self, position: CodeSet, top: int, **work: Unpack[Work]) -> list[Ranked]:
        openers = _optimum(position, top) if self._exact and top and not position.clues else []
        if openers and len(openers) == top:
            return openers
        ranked: list[Ranked] = [*_ranked(position, position.allowed_indices, top, work)]
        if not self._exact:
            return ranked
        if Playout(position).meets_bound(ranked[0].guess, BREADTH):
            return [replace(ranked[0], proven=True), *ranked[1:]]
        proven = openers or _optimum(position, 1)
        known = {one.guess for one in proven}
        return [*proven, *(one for one in ranked if one.guess not in known)][: top or None]

    def rank_among(
        self, position: CodeSet, guesses: Collection[str], top: int, **work: Unpack[Work]
    ) -> list[Ranked]:
        return [*_ranked(position, position.indices_of(guesses), top, work)]

    def expected_tries(self, position: CodeSet, guess: str) -> float:
        # A guess that is not in the list, or that may lose, has no optimum.
        exact = weighted_cost(position, guess) if self._exact else None
        return expected_after(position, guess) if exact is None else exact

    def pick(self, position: CodeSet) -> str:
        if (place := _obvious(position)) is not None:
            return position.candidate(place)
        return (not self._exact and _unbeaten_candidate(position)) or super().pick(position)

    def tries(self, position: CodeSet) -> list[int] | None:
        place = _obvious(position)
        return None if place is None else [1 + (at != place) for at in range(position.count)]


def _obvious(position: CodeSet) -> int | None:
    """Give the heaviest candidate's place if it tells all the others apart: nothing beats it."""
    indices, count = position.indices, position.count
    place = int(position.weights.argmax()) if count > 1 else 0
    if count <= 2:
        return place
    replies = position.codes.table(indices[place : place + 1], indices)[0]
    return place if len(set(replies.tolist())) == count else None


def _unbeaten_candidate(position: CodeSet) -> str | None:
    """Give the best of a few candidates, if it ranks first: any other guess takes two tries."""
    if position.count > _EXTRAS:  # More might not all be shortlisted.
        return None
    (best,) = _ranked(position, position.indices, 1, {"jobs": 1})
    sure = not best.risk and not _doubts(position, position.indices_of([best.guess])).any()
    return best.guess if sure and best.score <= 2 else None


def _optimum(position: CodeSet, top: int) -> list[Ranked]:
    """Give the best guesses that are quickly proven; their trees lose no secret."""
    found = weighted_optimum(position, top) or []
    if _doubts(position, position.indices_of(one.guess for one in found)).any():
        return []
    return [Forecast(one.guess, one.score, one.proven) for one in found]


def _ranked(position: CodeSet, allowed: Indices, top: int, work: Work) -> list[Forecast]:
    playout = Playout(position)
    guesses = _shortlist(playout, allowed, top, work.get("jobs"))
    tries, risks = playout.played_out(guesses, BREADTH, **work)
    costs = tries + DOUBT * _doubts(position, guesses)
    risks = _real_risks(playout, guesses, costs, risks, top)
    best = best_first(position, guesses, costs + _penalties(playout, costs, risks), top)
    wary = position.rule is not FREE or _careful(playout)
    return [
        Forecast(position.game.guesses[guess], score, False, risk, wary and risk > 0)
        for guess, score, risk in zip(
            guesses[best].tolist(), tries[best].tolist(), risks[best].tolist(), strict=True
        )
    ]


def _doubts(position: CodeSet, guesses: Indices) -> NDArray[np.bool_]:
    """Mark the guesses that the real game may refuse, but never the likeliest secret."""
    likeliest = position.indices[position.weights.argmax()]
    return np.asarray(doubtful(position.game)[guesses] & (guesses != likeliest))


@functools.lru_cache(maxsize=16)
def doubtful(game: CodeGame) -> NDArray[np.bool_]:
    """Mark, among all the guesses, those that the real game may refuse."""
    marked = np.zeros(len(game.rows), np.bool_)
    marked[np.array([game.index_of(guess) for guess in game.lexicon.doubtful], np.int32)] = True
    return marked


def _shortlist(playout: Playout, allowed: Indices, top: int, jobs: int | None) -> Indices:
    """Choose the guesses worth playing out, as rising indices."""
    position = playout.position
    if top == 0 or len(allowed) <= SHORTLIST:
        return allowed
    costs = playout.estimates(allowed, jobs)
    can_win = places_among(allowed, position.indices)
    own = allowed[can_win]
    chosen = [
        allowed[best_first(position, allowed, costs, max(top, SHORTLIST))],
        own[best_first(position, own, costs[can_win], _EXTRAS)],
        own[np.argsort(-position.game.weights[own], kind="stable")[:1]],
    ]
    if _careful(playout):
        # Rare words barely move the estimates, yet they can lose the game.
        even = position.codes.totals(allowed, position.indices, SQUARES, jobs=jobs)
        chosen.append(allowed[best_first(position, allowed, even, _EXTRAS)])
    return np.array(sorted(set(np.concatenate(chosen).tolist())), np.int32)


def _real_risks(
    playout: Playout, guesses: Indices, tries: Floats, risks: Floats, top: int
) -> Floats:
    """Clear the risks that a probe would avoid, which playouts never play, for the best guesses."""
    position = playout.position
    if playout.tries <= 2 or not _careful(playout):  # With two tries, no probe can follow.
        return risks
    safety, safe = Safety(), risks == 0
    wanted = top or len(guesses)
    for index in best_first(position, guesses, tries, max(top, 2 * SHORTLIST)):
        guess = position.game.guesses[guesses[index]]
        safe[index] = safe[index] or safety.after(position, guess, playout.tries)
        wanted -= safe[index]
        if not wanted:
            break
    return np.where(safe, 0.0, risks)


def _penalties(playout: Playout, tries: Floats, risks: Floats) -> Floats:
    """Give what moves a guess down the list for its risk. It is no part of its score."""
    extra: Floats = LOSS * (risks - risks.min())
    if playout.tries <= 2 or (_careful(playout) and risks.min() == 0):
        return np.where(extra > 0, extra + np.ptp(tries) + 0.01, 0.0)  # Behind all the safest.
    return extra


def _careful(playout: Playout) -> bool:
    """Under a rule, a trap such as -IGHT must be seen coming: once in it, no probe is allowed."""
    position = playout.position
    if position.rule is not FREE:
        return position.count <= _CAREFUL_COUNT_UNDER_A_RULE
    return playout.tries <= CAREFUL_FROM and position.count <= _CAREFUL_COUNT
