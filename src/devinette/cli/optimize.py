"""The `optimize` verb."""

import contextlib
import math
import threading
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Annotated, Any

from devinette.analysis import optimize as analysis
from devinette.analysis.optimize import Optimum
from devinette.analysis.verbs import asks
from devinette.cli import measuring, output
from devinette.cli.board import draw_clues
from devinette.cli.options import Choice, GameChoice
from devinette.cli.report import Report, table_of
from devinette.display.distribution import heading
from devinette.display.files import write_file
from devinette.display.hint import openers_differ
from devinette.display.language import _, number
from devinette.display.optimum import (
    WEIGHTS_UNUSED,
    challenges_lines,
    challenges_record,
    optima_table,
    optimum_lines,
    score_text,
    standing_text,
)
from devinette.errors import InputError, Message
from devinette.games.build import check_has_challenges, make_games
from devinette.games.options import Option
from devinette.lexicon.textfile import read_text
from devinette.search.goal import WEIGHTED, WORST, Standing, Watcher

_QUIET_SECONDS = 1.0
_COLUMNS = (
    *("first_guess", "count", "total", "lower_bound", "proven", "worst", "nodes", "seconds"),
    *("objective", "rule", "forced_guess", "weighted_mean"),
)
_ALL = Option("flag", Message("Optimize each SUTOM challenge."), name="all")
_BOOK = Option("output", Message("Add the results to a book."))
_TABLE = Option("output", Message("Add the results to a CSV table of optima."))


@asks(analysis.optimize)
def optimize(
    choice: GameChoice,
    report: Report,
    every: Annotated[bool, _ALL] = False,
    tree: measuring.TreeFile = None,
    depth: measuring.Depth = None,
    book: Annotated[Path | None, _BOOK] = None,
    table: Annotated[Path | None, _TABLE] = None,
    **asked: Any,
) -> int:
    """Find the best strategy, and prove it."""
    one_position, objective = "clues" in asked or "first_guess" in asked, asked.get("objective")
    if every:
        check_has_challenges(choice.name)
    if every and (one_position or tree or depth is not None):
        raise InputError("Clues, --first-guess and --tree are for one challenge, not for --all.")
    game = None if every else choice.game_for(asked)
    if (book or table) and (one_position or (game and not game.traits.listed)):
        raise InputError("A book or a table holds only games of words or pegs, from the start.")
    if book and objective == WORST:
        raise InputError("A book holds the smallest totals and weighted means, not worst cases.")
    updated = [(book, analysis.book_text), (table, optima_table)]
    for path, with_results in updated:
        with_results([], _text_of(path))  # Another file is refused before the work.

    try:
        if game:
            measuring.check_tree(tree, depth, game, "clues" in asked)
            with _showing_bounds() as watcher:
                optima = [analysis.optimize(game, progress=watcher, **asked)]
        else:
            optima = _search_all(choice, asked)
    except KeyboardInterrupt:
        output.note(text := _("Stopped before any strategy was found."))
        if report.json:
            output.print_json({"error": text, "rows": []})
        return output.INTERRUPTED
    if choice.options.get("weights") and objective != WEIGHTED:
        optima = [replace(one, notes=(*one.notes, WEIGHTS_UNUSED)) for one in optima]
    output.note(*optima[0].notes)

    def save() -> None:
        for path, with_results in updated:
            if path:
                write_file(path, with_results(optima, _text_of(path)))
        if tree:
            from devinette.display.trees import save_tree

            save_tree(optima[0].tree(), tree, depth)

    result = challenges_record(optima) if every else optima[0]
    show = (lambda: _show_challenges(optima)) if every else (lambda: _show(optima[0]))
    report.give(result, show, table_of(optima, *_COLUMNS), save)
    return output.INTERRUPTED if optima[-1].interrupted else 0


def _search_all(choice: Choice, asked: dict[str, Any]) -> list[Optimum]:
    label, given = _("Challenges"), asked | choice.options
    optima = output.with_progress(label, analysis.optimize_all, choice.name, **given)
    if optima[-1].interrupted:
        count = len(make_games(choice.name, **choice.options))
        text = _("Stopped early, at challenge {done} of {count}.", done=len(optima), count=count)
        output.note(text)
    return optima


def _text_of(path: Path | None) -> str:
    return read_text(path) if path and path.is_file() and path.stat().st_size else ""


@contextlib.contextmanager
def _showing_bounds() -> Iterator[Watcher]:
    """Show both bounds: in place on a terminal, and elsewhere as lines ever further apart."""
    screen = output.console(stderr=True)
    due = _QUIET_SECONDS
    preparing = _("Preparing the search…")
    waiting = threading.Timer(2 * _QUIET_SECONDS, output.note, [preparing])

    def log(standing: Standing) -> None:
        nonlocal due
        waiting.cancel()
        if standing.seconds >= due:
            output.note(standing_text(standing))
            due = standing.seconds + min(standing.seconds / 2 + _QUIET_SECONDS, 60)

    if not screen.is_terminal:
        waiting.start()
        try:
            yield log
        finally:
            waiting.cancel()
        return
    from rich.live import Live

    with Live(preparing, console=screen, transient=True, redirect_stdout=False) as line:
        yield lambda standing: line.update(standing_text(standing))


def _show(optimum: Optimum) -> None:
    screen = output.console()
    screen.print(heading(optimum.game.caption, (), optimum.rule), style="bold")
    if optimum.clues:
        screen.print(draw_clues(optimum.game, optimum.clues))
    screen.print("", *optimum_lines(optimum), sep="\n")
    if optimum.nodes:
        spent = number(optimum.seconds, 1)
        effort = _("Search: {seconds} s; nodes: {nodes}", seconds=spent, nodes=optimum.nodes)
        screen.print(effort, style="dim")
    if len(optimum.openers) > 1:
        screen.print()
        rows = ((one.guess, _score(one.score, one.proven)) for one in optimum.openers)
        output.print_table([_("To play"), _score_name(optimum)], rows, "<>")
    is_weighted = not math.isclose(optimum.mean, optimum.weighted_mean)
    if is_weighted and optimum.game.traits.marks and not optimum.clues:
        screen.print(openers_differ(), style="dim")


def _show_challenges(optima: list[Optimum]) -> None:
    rows = (
        (
            f"{len(one.first_guess)} {one.first_guess[0]}",
            one.first_guess,
            _score(one.openers[0].score, one.proven),
            number(one.mean, 4),
            str(one.worst),
        )
        for one in optima
    )
    headers = [_("Challenge"), _("Opener"), _score_name(optima[0]), _("Mean"), _("Worst")]
    output.print_table(headers, rows, "><>>>")
    print(*challenges_lines(optima), sep="\n")


def _score(score: float, proven: bool) -> str:
    return "{} ({})".format(score_text(score), _("proven") if proven else _("not proven"))


def _score_name(optimum: Optimum) -> str:
    return _("Weighted mean") if optimum.objective == WEIGHTED else _("total")
