"""Build the arrays that all the threads of a search share."""

import itertools
import math
import random

import numpy as np
from numpy.typing import NDArray

from devinette.engine.codes import PEGS, SQUARES, Board, Bytes, Indices, aligned
from devinette.engine.jit import inline, kernel
from devinette.engine.threads import slices, spread
from devinette.search.table import (
    CANDIDATES,
    COPIES,
    ESTIMATE_SCALE,
    FREE,
    HARD,
    PLACES,
    STRICT,
    VECTOR,
    Bits,
    Families,
    Grid,
    Guesses,
    Integers,
    Members,
    Problem,
    Secrets,
    Symmetries,
    Table,
)

_FIRST_CACHE = 1 << 20
_LINE = 64
_CELLS_AT_ONCE = 200_000
_WORTH_SORTING, _SAMPLE = 16, 256
_MOST_PEGS, _FEW_REPLIES = 6, 27
"""So few replies are each given a label. Six pegs have that many."""
_NO_FAMILIES = Families(
    starts=np.zeros(0, np.int64),
    line=np.zeros(0, np.uint32),
    common=np.zeros((0, 0), np.uint8),
    colours=np.zeros((0, 0), np.uint8),
    vectors=np.zeros((0, 0), np.uint16),
    bits=np.zeros((0, 0), np.int64),
)


def build_table(problem: Problem, jobs: int | None) -> tuple[Table, Indices]:
    """Give a problem's table, and the guess in each column."""
    codes, secrets, guesses = problem.codes, problem.secrets, problem.guesses
    uniform = bool(problem.weights[0] == 1)
    # Of the codes of pegs, only those with room on the board are replies, and not all of those.
    possible = math.comb(codes.width + 2, 2) - 1 if codes.rule == PEGS else codes.reply_count
    few = uniform and possible <= _FEW_REPLIES
    if not few and len(secrets) > _WORTH_SORTING:
        # Poor guesses side by side are refused a whole vector at a time.
        sample = secrets[:: 1 + len(secrets) // _SAMPLE]
        guesses = guesses[codes.totals(guesses, sample, SQUARES, jobs=jobs).argsort(kind="stable")]
    families = _NO_FAMILIES
    if few and codes.rule == PEGS:
        guesses, families = _families(problem)
    grid = _write_grid(problem, guesses, possible if few else 0, jobs)
    column = np.zeros(len(problem.rows), np.uint32)
    column[guesses] = np.arange(len(guesses))
    board = codes.board if uniform else None
    every, symbols = board or (codes.rows, codes.symbols)
    rows = every[guesses]
    having = _having(rows, symbols if problem.rule in (HARD, STRICT) else 0)
    symmetries = _symmetries(problem, rows, board)
    keys = max(len(secrets) + len(guesses) // 32 + 2, len(symmetries.numbered))
    table = Table(
        grid,
        Secrets(column[secrets], problem.weights, uniform),
        Guesses(rows, symbols, problem.rule, having),
        families,
        symmetries,
        keys=random_integers(0, keys),
        estimates=_estimates(len(secrets), possible if few else grid.reply_count),
        cache=aligned(_FIRST_CACHE).view(np.int64),
        stop=np.zeros(1, np.int64),
    )
    return table, guesses


def _families(problem: Problem) -> tuple[Indices, Families]:
    """Sort the guesses of pegs by family."""
    rows, secrets, pegs = problem.rows, problem.secrets, problem.codes.width
    places = rows.astype(np.int64) * pegs + np.arange(pegs)
    copies = np.zeros((len(rows), problem.codes.symbols), np.uint8)
    for colours in rows.T:
        copies[np.arange(len(rows)), colours] += 1
    bits = np.empty((len(rows), 2), np.int64)
    bits[:, PLACES] = (1 << places).sum(axis=1)
    shifts = pegs * np.arange(copies.shape[1], dtype=np.int64)
    bits[:, COPIES] = names = ((1 << copies) - 1) @ (1 << shifts)
    guesses = problem.guesses[names[problem.guesses].argsort(kind="stable")]
    starts = np.unique(names[guesses], return_index=True)[1]
    _, heads, line = np.unique(names[secrets], return_index=True, return_inverse=True)
    spare = -len(starts) % VECTOR
    common = aligned(len(heads) * (len(starts) + spare)).reshape(len(heads), -1)
    for one, other in zip(copies[secrets[heads]].T, copies[guesses[starts]].T, strict=True):
        common[:, : len(starts)] += np.minimum.outer(one, other)
    vectors = np.zeros((len(secrets), _MOST_PEGS), np.uint16)  # The vector at 0 is of zeros.
    vectors[:, :pegs] = (1 + places[secrets]) * VECTOR
    return guesses, Families(
        starts=np.append(starts, [len(guesses)] * (spare + 1)).astype(np.int64),
        line=line.astype(np.uint32),
        common=common,
        colours=np.pad(rows[guesses], ((0, VECTOR), (0, 0))).T.copy(),
        vectors=vectors,
        bits=bits[guesses],
    )


def _write_grid(problem: Problem, guesses: Indices, labelled: int, jobs: int | None) -> Grid:
    """Work out every reply. If there are few, `labelled` says how many; else it is 0."""
    codes, secrets, wide = problem.codes, problem.secrets, int(problem.wide)
    labels, label_bits = _labels(labelled)
    # An odd number of cache lines keeps the rows from fighting over the same ones.
    stride = ((-(-len(guesses) // _LINE) << wide) + 1 | 1) * _LINE
    if not problem.gridded:
        return Grid(aligned(0), stride, wide, 256, labels, label_bits)
    replies = aligned(len(secrets) * stride)
    at_once = max(_CELLS_AT_ONCE // len(secrets) // _LINE, 1) * _LINE
    firsts = range(0, len(guesses), at_once)
    # Unless the engine's codes fit a byte as they are, a guess's replies are numbered as they come.
    renamed = labels.astype(np.uint32)
    if codes.reply_count > 256:
        renamed = np.arange(len(secrets), dtype=np.uint32)

    def fill(some: slice) -> int:
        room, most = np.zeros((2, codes.reply_count), np.uint32), 0
        lines = np.zeros((min(at_once, len(guesses) + 7 & -8), len(secrets)), np.uint32)
        for first in firsts[some]:
            chosen, out = guesses[first : first + at_once], replies[first << wide :].view(np.uint64)
            lines[: len(chosen)] = codes.table(chosen, secrets)
            lines[len(chosen) :] = 0
            used = lines[: len(chosen) + 7 & -8]
            most = max(most, _write_columns(used, renamed, room, wide, out, stride // 8))
        return most

    most = max(spread(fill, slices(len(firsts), at_once * len(secrets)), jobs))
    return Grid(replies, stride, wide, most if codes.reply_count > 256 else 256, labels, label_bits)


def _labels(count: int) -> tuple[Bytes, int]:
    """Name each of a few replies by one of a byte's low bits, under the number of its *plane*.

    An or of the labels of one plane then shows which replies were met. Give the low bits' count.
    The 14 replies of four pegs take two planes of seven bits:

        reply 0   0|0000001        reply 6   0|1000000        reply 7   1|0000001
    """
    bits = next(bits for bits in (7, 6, 5) if bits << 8 - bits >= count)
    labels = [reply // bits << bits | 1 << reply % bits for reply in range(count)]
    return np.array(labels + [0] * (-count % 4), np.uint8), bits


def random_integers(seed: int, pairs: int) -> Integers:
    """Draw the same two lines of integers on any machine."""
    drawn = bytearray(random.Random(seed).randbytes(16 * pairs))
    return np.frombuffer(drawn, np.int64).reshape(2, pairs)


def as_bits(flags: NDArray[np.bool_]) -> Bits:
    """Pack the last axis, which has a flag for each guess."""
    padded = np.zeros((*flags.shape[:-1], -(-flags.shape[-1] // VECTOR) * VECTOR), np.bool_)
    padded[..., : flags.shape[-1]] = flags
    return np.packbits(padded, axis=-1, bitorder="little").view(np.uint32)


def _having(rows: Bytes, symbols: int) -> Bits:
    """Give the guesses that have a symbol at each place, then over 0, 1, 2... copies of it.

    For words of five letters, `[1, E]` has those like .E..., and `[5 + 1, E]` those with two Es.
    """
    placed = rows.T[:, None, :] == np.arange(symbols, dtype=np.uint8)[:, None]
    copies = placed.sum(axis=0, dtype=np.uint8)
    return as_bits(np.stack([*placed, *(copies > least for least in range(rows.shape[1]))]))


def _symmetries(problem: Problem, rows: Bytes, board: Board | None) -> Symmetries:
    """Give none, unless any permutation keeps what may be guessed."""
    places = rows.shape[1]
    if board is None or problem.rule not in (FREE, CANDIDATES):
        return Symmetries(np.zeros((0, places), np.uint8), np.zeros(0, np.int32))
    # Only under PEGS do all absent colours get the same replies. A spare number, which makes the
    # board look incomplete, keeps `drop_alike` from counting on that.
    colours, spare = board.colours, problem.codes.rule != PEGS
    numbered = np.full(colours**places + spare, len(rows), np.int32)
    numbered[np.ravel_multi_index(tuple(rows.T), (colours,) * places)] = np.arange(len(rows))
    return Symmetries(np.array(list(itertools.permutations(range(places))), np.uint8), numbered)


def _estimates(most: int, reply_count: int) -> Integers:
    """Guess what a part of each size costs over its bound. This only steers the search."""
    size = np.arange(most + 1)
    more = np.log(np.maximum(size + 5, 7) / 7) / math.log(max(reply_count, 8))
    return (ESTIMATE_SCALE * size * more).astype(np.int64)


@kernel
def _write_columns(
    lines: Members, renamed: Members, room: Members, wide: int, out: NDArray[np.uint64], stride: int
) -> int:
    """Write each line of replies as a column, eight bytes at a time; give the most renamed."""
    number_of, met, most = room[0], room[1], 0
    for line in lines[: len(lines) if len(renamed) else 0]:
        made = 0
        for secret in range(len(line)):
            reply = line[secret]
            if not number_of[reply]:
                met[made] = reply
                made += 1
                number_of[reply] = made
            line[secret] = renamed[number_of[reply] - 1]
        for reply in met[:made]:
            number_of[reply] = 0
        most = max(most, made)
    for word in range(len(lines) << wide >> 3):
        some = lines[word << 3 >> wide :]
        for secret in range(lines.shape[1]):
            packed = _pack(some, secret, 4) if wide else _pack(some, secret, 8)
            out[secret * stride + word] = packed
    return most


@inline
def _pack(lines: Members, secret: int, count: int) -> int:
    packed = 0
    for lane in range(count):
        packed |= lines[lane, secret] << 64 // count * lane
    return packed
