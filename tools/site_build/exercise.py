"""Small problems that call every kernel, with every set of argument types.

The build solves them twice. On this machine, that shows what to compile. In Pyodide, the
answers must be the same: a fault in a compiler would otherwise go out as a wrong proof.
"""

import random
import zlib
from collections.abc import Iterator

import numpy as np

import devinette
from devinette.engine.codes import GAINS, LARGEST, MARKS, PEGS, SQUARES, Codes


def answers() -> dict[str, object]:
    """Give each problem's answer, in a form that JSON keeps."""
    return dict([*_engine(), *_searches(), *_pairs()])


def _engine() -> Iterator[tuple[str, int]]:
    rng = random.Random(1)
    # Words of over ten letters have wider replies, and a large board has a kernel of its own.
    boards = {
        "5 letters": Codes(MARKS, _rows(rng, 400, 5), 9),
        "12 letters": Codes(MARKS, _rows(rng, 400, 12), 9),
        "5 pegs": Codes(PEGS, devinette.Mastermind(5, 7).rows, 7),
    }
    rising = np.arange(1, 301, dtype=np.int64)
    for name, codes in boards.items():
        guesses, secrets, weights = codes.every[::50], codes.every[:300], rising[::-1].copy()
        results = [
            codes.table(guesses, secrets),
            *(codes.totals(codes.every, secrets, way, rising) for way in (SQUARES, LARGEST, GAINS)),
            codes.estimates(guesses, secrets, weights, rising),
            codes.playouts(guesses[:4], secrets, weights, rising, breadth=4, tries=3),
            *(codes.greedy_tries(secrets[:99], way, rising) for way in (SQUARES, LARGEST, GAINS)),
        ]
        yield from ((f"{name}, {at}", zlib.crc32(one.tobytes())) for at, one in enumerate(results))
    classes = boards["5 pegs"].representatives(np.array([8], np.int32))
    assert classes is not None
    yield "classes", zlib.crc32(classes.tobytes())


def _searches() -> Iterator[tuple[str, float]]:
    rng, searches = random.Random(2), {}
    for pegs, colors in ((3, 5), (4, 3), (4, 6)):
        # With a first guess, the book does not have the answer.
        opening = {"first_guess": "0120"[:pegs]}
        searches[f"{pegs} × {colors}"] = devinette.Mastermind(pegs, colors), opening
    # The first list needs a real search; the second has replies of two bytes.
    for length, letters, count in ((4, "AABBCDEFGHIJ", 200), (7, "ABCDEFGH", 400)):
        words = sorted({"".join(rng.choices(letters, k=length)) for _ in range(count)})
        weights = {word: rng.randint(1, 50) for word in words}
        game = devinette.Wordle(length, words=words, weights=weights, tries=12)
        for rule in ("free", "hard", "strict", "candidates"):
            searches[f"{length} letters, {rule}"] = game, {"rule": rule}
        for objective in ("weighted", "worst"):
            searches[f"{length} letters, {objective}"] = game, {"objective": objective}
    for name, (game, options) in searches.items():
        yield name, round(devinette.optimize(game, jobs=1, **options).lower_bound, 9)


def _pairs() -> Iterator[tuple[str, list[int]]]:
    rng = random.Random(3)
    words = sorted({"".join(rng.choices("ABCDEFGH", k=7)) for _ in range(300)})
    for name, game in (
        ("pegs", devinette.Mastermind(3, 4)),
        ("words", devinette.Wordle(7, words=words)),
    ):
        found = devinette.openers(game, pairs=True, top=3, jobs=1)
        yield f"pairs of {name}", [pair.total for pair in found.pairs]


def _rows(rng: random.Random, count: int, width: int) -> np.ndarray:
    return np.array([rng.choices(range(9), k=width) for _ in range(count)], np.uint8)
