"""`kostlivec rules`."""

import shutil

import click

from kostlivec.rules.games import GAME_NAMES
from kostlivec.tui.cli.common import display_options, echo, translator
from kostlivec.tui.games import FACES
from kostlivec.tui.widgets.lines import plain
from kostlivec.tui.widgets.manual import manual_lines


@click.command()
@click.argument("game", type=click.Choice(GAME_NAMES), required=False)
@display_options
def rules(game: str | None) -> None:
    """Print a game's rules, with our rulings and the house rules."""
    tr, width = translator(), max(40, min(100, shutil.get_terminal_size().columns - 1))
    texts = (
        "\n".join(map(plain, manual_lines(tr, FACES[name].manual(tr), width)))
        for name in ([game] if game else GAME_NAMES)
    )
    echo("\n\n\n".join(texts))
