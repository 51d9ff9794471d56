"""Options and output that the commands share."""

import json
from collections.abc import Callable, Iterable, Sequence
from typing import IO, Any, TypeVar

import click

from kostlivec.rules.game import MAX_LIVES
from kostlivec.tui.locale import LANGUAGES, Translator, system_language
from kostlivec.tui.store.settings import load_settings
from kostlivec.tui.terminal.text import harmless, locale_is_ascii, to_ascii

_Command = TypeVar("_Command", bound=Callable[..., Any])


def _remember(ctx: click.Context, option: click.Parameter, value: object) -> None:
    if value:
        ctx.meta[f"kostlivec.{option.name}"] = value


def display_options(command: _Command) -> _Command:
    """`--lang` and `--ascii`, which work before and after a command's name."""
    shared: dict[str, Any] = {"callback": _remember, "expose_value": False, "is_eager": True}
    click.option("--ascii", is_flag=True, help="Write only ASCII.", **shared)(command)
    return click.option("--lang", type=click.Choice(LANGUAGES), help="Language.", **shared)(command)


json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON.")
seed_option = click.option("--seed", type=int, help="Makes chance repeat.")
lives_option = click.option("--lives", type=click.IntRange(1, MAX_LIVES), help="Starting lives.")


def house_option(rules: Sequence[str]) -> Callable[[_Command], _Command]:
    return click.option("--house", multiple=True, type=click.Choice(rules), help="A house rule; repeatable.")


def _asked_for(name: str) -> Any:
    ctx = click.get_current_context(silent=True)
    return ctx.meta.get(f"kostlivec.{name}") if ctx else None


def asked_language() -> str | None:
    language: str | None = _asked_for("lang")
    return language


def translator(asked: str | None = None) -> Translator:
    language = asked or asked_language() or load_settings().language
    return Translator(system_language() if language == "auto" else language)


def wants_ascii() -> bool:
    return bool(_asked_for("ascii")) or locale_is_ascii()


def _printable(text: str) -> str:
    lines = map(harmless, text.split("\n"))
    return "\n".join(map(to_ascii, lines) if wants_ascii() else lines)


def echo(text: str = "", *, err: bool = False) -> None:
    """Print for a person: no control code but line breaks, and ASCII where that is needed."""
    click.echo(_printable(text), err=err)


def echo_json(value: object) -> None:
    text = json.dumps(value, ensure_ascii=False, indent=2)
    # JSON leaves some control codes unescaped unless all that is not ASCII is.
    click.echo(text if _printable(text) == text else json.dumps(value, indent=2))


def echo_table(headings: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """Columns aligned by cell width. A column of numbers only is set to the right."""
    from rich.cells import cell_len

    body = list(rows)
    numeric = [all(isinstance(row[n], int) or row[n] == "" for row in body) for n in range(len(headings))]
    table = [[harmless(str(cell)) for cell in row] for row in (headings, *body)]
    widths = [max(map(cell_len, column)) for column in zip(*table, strict=True)]
    for row in table:
        gaps = (" " * (width - cell_len(cell)) for cell, width in zip(row, widths, strict=True))
        cells = (gap + cell if right else cell + gap for cell, gap, right in zip(row, gaps, numeric, strict=True))
        echo("  ".join(cells).rstrip())


class InputError(click.ClickException):
    """The input has an error: exit status 1, with the message as it is."""

    def __init__(self, message: str) -> None:
        super().__init__(_printable(message))

    def show(self, file: IO[Any] | None = None) -> None:
        click.echo(self.message, file=file, err=True)


class CallError(click.UsageError):
    """The call is wrong: exit status 2."""

    def __init__(self, message: str) -> None:
        super().__init__(_printable(message), click.get_current_context(silent=True))
