"""`kostlivec puzzle`."""

import os
import sys
from pathlib import Path
from typing import NoReturn

import click
import msgspec

from kostlivec.rules.duel.deckfile.problems import Problem, Unreadable
from kostlivec.rules.duel.puzzles.files import load_puzzle, stock_puzzles
from kostlivec.rules.duel.puzzles.puzzle import Puzzle
from kostlivec.rules.duel.puzzles.solver import LONGEST_LINE, MOST_TRIES, SearchLimit, Solver
from kostlivec.tui.cli.common import display_options, echo, echo_json, echo_table, json_option, translator
from kostlivec.tui.cli.launch import open_app
from kostlivec.tui.cli.saves import opened_store
from kostlivec.tui.duel.deck_files import includes_beside, read_file
from kostlivec.tui.duel.puzzle_table import said_of
from kostlivec.tui.duel.wording import puzzles as words
from kostlivec.tui.duel.wording.problems import problem_json, problems_text
from kostlivec.tui.play.seats import rules_bot_move
from kostlivec.tui.play.workers import Workers
from kostlivec.tui.store.home import Home
from kostlivec.tui.store.progress import solved_puzzles


class _PlaysByDefault(click.Group):
    """A first word that is no subcommand names a puzzle to play."""

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        return super().resolve_command(ctx, args if args[0] in self.commands else ["play", *args])


def _load(name: str) -> tuple[Puzzle | None, tuple[Problem, ...]]:
    """A number is a stock puzzle; `./12` is the file of that name."""
    if stock := stock_puzzles().get(name.lstrip("0")):
        return stock, ()
    try:
        if name.isdigit() and not os.path.exists(name):
            raise Unreadable("no-puzzle", name=name, last=len(stock_puzzles()))
        return load_puzzle(read_file(Path(name)), name, includes_beside(Path(name)))
    except Unreadable as fault:
        return None, (Problem("error", name, 0, "", fault.code, fault.params),)


def _refuse(problems: tuple[Problem, ...], *, as_json: bool = False) -> NoReturn:
    tr = translator()
    if as_json:
        echo_json({"ok": False, "problems": [problem_json(tr, problem) for problem in problems]})
    else:
        echo(problems_text(tr, problems), err=True)
    sys.exit(1)


def _open(chosen: Puzzle | None) -> None:
    from kostlivec.tui.screens.puzzles.play import PuzzleScreen
    from kostlivec.tui.screens.puzzles.shelf import PuzzlesScreen

    open_app(lambda app: [PuzzlesScreen(), *([PuzzleScreen(app, chosen)] if chosen else [])])


@click.group(cls=_PlaysByDefault, invoke_without_command=True, subcommand_metavar="[ID-OR-FILE | COMMAND]")
@display_options
@click.pass_context
def puzzle(ctx: click.Context) -> None:
    """Play, list or solve the duel's puzzles."""
    if ctx.invoked_subcommand is None:
        _open(None)


@puzzle.command()
@click.argument("name", metavar="ID-OR-FILE")
@display_options
def play(name: str) -> None:
    """Play a puzzle. The word play may be left out."""
    chosen, problems = _load(name)
    _open(chosen or _refuse(problems))


@puzzle.command("list")
@json_option
@display_options
def list_puzzles(as_json: bool) -> None:
    """List the puzzles, and which you have solved."""
    tr, puzzles = translator(), stock_puzzles().values()
    with opened_store() as store:
        solved = solved_puzzles(Home(store, Workers(0), rules_bot_move))
    if as_json:
        echo_json(
            [
                {
                    "id": each.id,
                    "level": each.level,
                    "solved": each.id in solved,
                    "name": words.puzzle_name(tr, each),
                    "goal": each.goal,
                    "teaches": each.teaches,
                }
                for each in puzzles
            ]
        )
    else:
        echo_table(
            ("Id", tr("Level"), tr("Solved"), tr("Name"), tr("Teaches")),
            (
                (
                    int(each.id),
                    each.level,
                    "✓" * (each.id in solved),
                    words.puzzle_name(tr, each),
                    words.lessons_text(tr, each),
                )
                for each in puzzles
            ),
        )


@puzzle.command()
@click.argument("name", metavar="ID-OR-FILE")
@json_option
@display_options
def solve(name: str, as_json: bool) -> None:
    """Search every line of a puzzle, and show one that works."""
    tr, (chosen, problems) = translator(), _load(name)
    solver = Solver(chosen or _refuse(problems, as_json=as_json))
    try:
        line = solver.line(solver.puzzle.match().state)
    except SearchLimit:
        limits = {"tries": MOST_TRIES, "length": LONGEST_LINE}
        _refuse((*problems, Problem("error", name, 0, "", "search-limit", limits)), as_json=as_json)
    if as_json:
        moves = msgspec.to_builtins([move for _, move in line or ()])
        warnings = [problem_json(tr, problem) for problem in problems]
        echo_json(
            {"ok": True, "solvable": line is not None, "moves": moves, "tries": solver.tries, "problems": warnings}
        )
        return
    if problems:
        echo(problems_text(tr, problems), err=True)
    echo(f"{words.puzzle_name(tr, solver.puzzle)}: {words.goal_text(tr, solver.puzzle)}")
    if line is None:
        echo(tr("This puzzle has no solution."))
    else:
        echo(
            "\n".join([tr("It can be done, whatever the opponent answers:"), *words.solution_lines(tr, said_of(line))])
        )
