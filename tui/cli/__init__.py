"""The `kostlivec` command. Each subcommand's module is imported only when it is called."""

import os
import sys
from collections.abc import Sequence
from contextlib import suppress
from types import ModuleType
from typing import Any

import click

from kostlivec.tui.cli.common import display_options, echo
from kostlivec.tui.cli.help import Help

__all__ = ["main"]

_COMMANDS = (
    *("dice", "duel", "draft", "night", "rival", "puzzle", "rules", "cards", "deck", "referee", "sim", "odds"),
    *("games", "resume", "export", "replay", "review", "invite", "serve", "guests"),
)


def _module_of(command: str) -> ModuleType:
    module: ModuleType
    match command:
        case "rules":
            from kostlivec.tui.cli import manual as module
        case "cards":
            from kostlivec.tui.cli import cards as module
        case "deck":
            from kostlivec.tui.cli import deck as module
        case "draft":
            from kostlivec.tui.cli import draft as module
        case "night" | "rival":
            from kostlivec.tui.cli import night as module
        case "review":
            from kostlivec.tui.cli import review as module
        case "puzzle":
            from kostlivec.tui.cli import puzzle as module
        case "referee":
            from kostlivec.tui.cli import referee as module
        case "sim":
            from kostlivec.tui.cli import sim as module
        case "odds":
            from kostlivec.tui.cli import odds as module
        case "invite" | "serve":
            from kostlivec.tui.cli import serve as module
        case "guests":
            from kostlivec.tui.cli import guests as module
        case "games" | "resume" | "export" | "replay":
            from kostlivec.tui.cli import saves as module
        case _:
            from kostlivec.tui.cli import play as module
    return module


class _Commands(click.Group):
    _help: Help | None = None

    def main(self, args: Sequence[str] | None = None, *others: Any, **options: Any) -> Any:
        help_ = Help(sys.argv[1:] if args is None else args)
        group = help_.translated(self)
        group._help = help_
        try:
            with help_.translating_click():
                return click.Group.main(group, args, *others, **options)
        except OSError as error:
            place = help_.tr("The output could not be written") if error.filename is None else error.filename
            with suppress(OSError):
                echo(help_.fitted(f"{place}: {error.strerror or error}"), err=True)
            _drop_unwritten_output()
            sys.exit(1)

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _COMMANDS:
            return None
        command: click.Command = getattr(_module_of(cmd_name), cmd_name)
        return self._help.translated(command) if self._help else command


def _drop_unwritten_output() -> None:
    """Or Python would try it again on its way out, and complain."""
    with suppress(OSError), open(os.devnull, "w") as nowhere:
        os.dup2(nowhere.fileno(), sys.stdout.fileno())


@click.group(cls=_Commands, invoke_without_command=True, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="kostlivec")
@display_options
@click.pass_context
def main(ctx: click.Context) -> None:
    """Two Czech table games in the terminal. With no command, opens the menu."""
    if ctx.invoked_subcommand is None:
        from kostlivec.tui.cli.launch import open_app

        open_app()
