"""Time the exact search against two C++ solvers, and on several cores.

Usage: python benchmarks/optimal.py [--selby PROGRAM] [--mmstrat PROGRAM] [--wordle WORDS SECRETS]
                                    [WORK ...]

The programs are `wordle` of alex1770/wordle and `mmstrat` of widmaN/mastermind-strategy, built in
their own checkouts. WORDS and SECRETS are
Wordle's lists of 12,972 and 2,315 words. Ours is the CPU time of `optimize` on one job, its
table of replies included. With no WORK, all but the long ones (`all`, `5x6`, `5x7`) are done.
"""

import argparse
import re
import resource
import subprocess
import sys
import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from timing import report

from devinette.analysis.optimize import optimize
from devinette.games.build import each_game, make_game


def ours(game, **settings):
    """Give the proven total and the CPU time of one search."""
    start = time.process_time()
    found = optimize(game, jobs=1, **settings)
    assert found.proven
    return found.total, time.process_time() - start


def launch(command, **settings):
    """Give a program's output and CPU time."""
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    done = subprocess.run(command, capture_output=True, text=True, check=True, **settings)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return done.stdout, after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def selby(program, game, *options):
    """Give the total and the search time that the solver reports; it takes five letters."""
    with TemporaryDirectory() as folder:
        for name, words in (("words", game.guesses), ("secrets", game.secrets)):
            Path(folder, name).write_text("".join(f"{word[-5:].lower()}\n" for word in words))
        out, _ = launch([program, "-a", "words", "-h", "secrets", *options], cwd=folder)
    total = re.search(r"Best first guess score = (\d+)", out)[1]
    return int(total), float(re.search(r"Time taken = ([\d.]+)s", out)[1])


def compare(what, mine, theirs, least, rounds):
    """Run our searches and the peer's in turn; report the medians, once the totals agree."""
    runs = [(mine(), theirs and theirs()) for _ in range(rounds)]
    seconds = median(sum(spent for _, spent in found) for found, _ in runs)
    report(what, seconds, "s")
    if not theirs:
        return True
    for found, peers in runs:
        if [total for total, _ in found] != [total for total, _ in peers]:
            sys.exit(f"{what}: the totals differ: {found} against {peers}")
    peer = median(sum(spent for _, spent in peers) for _, peers in runs)
    report("  The peer", peer, "s")
    return report("  Times as fast", peer / seconds, "×", least=least)


def against_selby(asked, what, games, least, rule="free", opener=None):
    flags = ["-H"] * (rule == "hard") + (["-w", opener.lower()] if opener else [])
    return compare(
        f"{what}, {rule}",
        lambda: [ours(game, rule=rule, first_guess=opener) for game in games],
        asked.selby and (lambda: [selby(asked.selby, game, *flags) for game in games]),
        least,
        asked.rounds,
    )


def six_letters(asked, rule="free", least=10):
    games = list(each_game("sutom", length=6))
    return against_selby(asked, "The 20 six-letter challenges", games, least, rule)


def wordle(asked):
    if not asked.wordle:
        return True
    game = make_game("wordle", words=asked.wordle[0], secrets=asked.wordle[1])
    works = ("SALET", "free", 5), ("SALET", "hard", 3), ("LEAST", "hard", 3)
    met = [
        against_selby(asked, f"Wordle from {opener}", [game], least, rule, opener)
        for opener, rule, least in works
    ]
    return all(met)


def against_mmstrat(asked):
    def peer():
        out, seconds = launch([asked.mmstrat, "-r", "p4c7r", "-s", "optimal", "-q", "-S"])
        return [(int(re.search(r"\d+", out)[0]), seconds)]

    game = make_game("mastermind", colors=7)
    return compare(
        "Mastermind 4 × 7", lambda: [ours(game)], asked.mmstrat and peer, 1, asked.rounds
    )


def alone(asked, pegs, colors):
    game = make_game("mastermind", pegs=pegs, colors=colors)
    return compare(f"Mastermind {pegs} × {colors}", lambda: [ours(game)], None, 0, asked.rounds)


def two_cores(asked):
    game = make_game("sutom", length=8, first="D")
    times = [[optimize(game, jobs=jobs).seconds for jobs in (1, 2)] for _ in range(asked.rounds)]
    one, two = map(median, zip(*times, strict=True))
    report("8 D on one core", one, "s")
    report("8 D on two cores", two, "s")
    return report("  Times as fast", one / two, "×", least=1.7)


def every_challenge(_asked):
    times = [(ours(game)[1], ours(game, objective="weighted")[1]) for game in each_game("sutom")]
    plain, weighted = map(sum, zip(*times, strict=True))
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
    met = [report("The 100 challenges", plain, "s", most=1800)]
    met.append(report("  Peak memory", peak, "MB", most=4000))
    report("  Under their weights", weighted, "s")
    return report("  Times as fast", plain / weighted, "×", least=3) and all(met)


WORKS = {
    "six": six_letters,
    "six-hard": lambda asked: six_letters(asked, "hard", 15),
    "wordle": wordle,
    "4x7": against_mmstrat,
    "4x8": lambda asked: alone(asked, 4, 8),
    "cores": two_cores,
    "all": every_challenge,
    "5x6": lambda asked: alone(asked, 5, 6),
    "5x7": lambda asked: alone(asked, 5, 7),
}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("works", nargs="*", metavar="WORK", help=", ".join(WORKS))
    for peer in ("--selby", "--mmstrat"):
        parser.add_argument(peer, type=lambda path: Path(path).resolve())
    parser.add_argument("--wordle", nargs=2, type=Path)
    parser.add_argument("--rounds", type=int, default=3)
    asked = parser.parse_args()
    if unknown := set(asked.works) - set(WORKS):
        parser.error(f"no such work: {', '.join(unknown)}")
    optimize(make_game("sutom", length=6, first="U"), rule="hard")  # Load the kernels.
    optimize(make_game("mastermind", pegs=3, colors=4))
    met = [WORKS[name](asked) for name in asked.works or list(WORKS)[:-3]]
    return not all(met)


if __name__ == "__main__":
    sys.exit(main())
