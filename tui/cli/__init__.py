"""The `kostlivec` command. Each subcommand's module is imported only when it is called."""

from importlib import import_module

import click

from kostlivec.tui.cli.common import display_options

__all__ = ["main"]

_MODULES = {
    "dice": "play",
    "duel": "play",
    "rules": "manual",
    "cards": "cards",
    "deck": "deck",
    "referee": "referee",
    "sim": "sim",
    "odds": "odds",
    "games": "saves",
    "resume": "saves",
    "export": "saves",
    "replay": "saves",
    "serve": "serve",
}


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_MODULES)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _MODULES:
            return None
        command: click.Command = getattr(import_module(f"{__name__}.{_MODULES[cmd_name]}"), cmd_name)
        return command


@click.group(cls=_Commands, invoke_without_command=True, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="kostlivec")
@display_options
@click.pass_context
def main(ctx: click.Context) -> None:
    """Two Czech table games in the terminal. With no command, opens the menu."""
    if ctx.invoked_subcommand is None:
        from kostlivec.tui.cli.launch import open_app

        open_app()
