"""Prove a board's total in the book again, with no symmetry after the first guess.

Usage: python benchmarks/confirm.py PEGS COLORS

One first guess of each pattern is searched, such as 00112 for 34431. After it, every guess is tried
and each position has its own entry in the cache.
"""

import argparse
import sys
import time
from unittest import mock

from devinette.games.build import make_game
from devinette.positions.start import position_after
from devinette.search import book
from devinette.search.goal import Goal
from devinette.search.problem import make_problem
from devinette.search.solver import Solver


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("board", nargs=2, type=int)
    pegs, colors = parser.parse_args().board
    game = make_game("mastermind", pegs=pegs, colors=colors)
    start, claimed = position_after(game), book.look_up(game.fingerprint).score
    patterns = start.patterns()
    with mock.patch.object(start.codes, "board", None):
        solver = Solver(make_problem(start, Goal(game.tries)), jobs=1)
    root = solver.root(game.tries)
    if len(solver.guesses(root)[0]) != game.size:
        sys.exit("Symmetries are still in use.")
    totals = []
    for guess in patterns:
        before = time.process_time()
        totals.append(solver.least(root, game.index_of(guess), claimed + 1))
        found = totals[-1] if totals[-1] <= claimed else f"over {claimed}"
        print(f"{guess}: {found}, in {time.process_time() - before:.0f} s", flush=True)
    return min(totals) != claimed


if __name__ == "__main__":
    sys.exit(main())
