"""Turn a position into a problem, and the steps that a search gives back into a checked tree."""

import functools

import numpy as np

from devinette.engine.codes import PEGS
from devinette.errors import LimitError
from devinette.games.base import Clue
from devinette.positions.codeset import CodeSet
from devinette.positions.tree import Tree
from devinette.search.goal import WEIGHTED, Figures, Goal
from devinette.search.solver import Steps
from devinette.search.table import CANDIDATES, RULES, STRICT, TABLE_CAP, Problem

_WHOLE_WEIGHT = 1 << 34
"""Weights are rounded to whole numbers that add up to about this, so that sums are exact."""


def make_problem(position: CodeSet, goal: Goal, forced: int = 1) -> Problem:
    """Describe a position by arrays alone, or say why it cannot be searched.

    Up to `forced` guesses may be imposed on it, beside the goal's `later` ones.
    """
    if goal.tries < min(position.count, 2):
        raise goal.impossible()
    codes, guesses, given = position.codes, position.allowed_indices, position.weights
    wide = min(position.count, codes.reply_count) > 256
    weights = np.ones(position.count, np.int64)
    if goal.objective == WEIGHTED and given.min() < given.max():
        weights = np.maximum(np.rint(given / given.sum() * _WHOLE_WEIGHT), 1).astype(np.int64)
    order, rule = np.argsort(-weights, kind="stable"), RULES[position.rule.name]
    if rule == STRICT and len(guesses) == position.count:
        rule = CANDIDATES
    # Each guess but a forced one removes a candidate, so more tries are never needed.
    tries = min(goal.tries, position.count + forced + len(goal.later))
    secrets = position.indices[order], weights[order]
    later = tuple(map(position.game.guesses.index, goal.later))
    # `pair_kernel` reads the rows of the grid.
    gridded = codes.rule != PEGS or int(weights.max()) > 1 or forced > 1
    if gridded and (size := position.count * len(guesses) << wide) > TABLE_CAP:
        raise LimitError(
            "The table of replies would take {size} MB; the limit is {limit} MB.",
            size=size // 10**6,
            limit=TABLE_CAP // 10**6,
        )
    return Problem(codes, *secrets, guesses, rule, tries, wide, later, gridded)


def score_of(problem: Problem, goal: Goal, total: int) -> float:
    """Give a total as the goal's score."""
    return total / int(problem.weights.sum()) if goal.objective == WEIGHTED else total


def figures_of(position: CodeSet, problem: Problem, depths: list[int]) -> Figures:
    """Sum up a tree from each secret's guesses."""
    mean = float(np.average(depths, weights=position.game.weights[problem.secrets]))
    return Figures(total=sum(depths), weighted_mean=mean, worst=max(depths))


def replay(position: CodeSet, problem: Problem, steps: Steps, total: int) -> tuple[Tree, list[int]]:
    """Play some steps without the search's table; give the tree, and each secret's guesses.

    Raise ValueError or IndexError unless they keep the rule and the tries, and come to that total.
    """
    game, codes, guesses = position.game, position.codes, position.game.guesses
    secrets, left = problem.secrets, iter(steps)
    reply_text, depths = functools.cache(game.reply_text), [0] * position.count
    names = [guesses[secret] for secret in secrets.tolist()]

    def grow(rows: list[int], clues: tuple[Clue, ...], depth: int) -> Tree:
        free = depth > 1 + len(problem.later)
        if len(rows) == 1 and free:
            depths[rows[0]] = depth
            return Tree(names[rows[0]], True)
        parts: dict[str, list[int]] = {}
        if len(rows) == 2 and free:
            guess = names[rows[0]]
            parts = {game.winning_reply: rows[:1], game.reply(guess, names[rows[1]]): rows[1:]}
        else:
            index = next(left, len(guesses)) if free or depth == 1 else problem.later[depth - 2]
            guess, replies = guesses[index], codes.replies(codes.rows[index], secrets[rows])
            for row, reply in zip(rows, replies.tolist(), strict=True):
                parts.setdefault(reply_text(reply), []).append(row)
        if won := parts.pop(game.winning_reply, None):
            depths[won[0]] = depth
        elif position.rule.refusal(game, clues, guess):
            raise ValueError(f"the tree plays {guess} against the rule")
        branches = {
            reply: grow(part, (*clues, Clue(guess, reply)) if part[2:] else (), depth + 1)
            for reply, part in parts.items()
        }
        return Tree(guess, bool(won), branches)

    tree = grow(list(range(position.count)), position.clues, 1)
    if int(problem.weights @ np.array(depths, np.int64)) != total or max(depths) > problem.tries:
        raise ValueError("the tree is not what the search said")
    return tree, depths
