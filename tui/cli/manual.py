"""`kostlivec rules`."""

import shutil
import textwrap

import click

from kostlivec.rules.games import GAME_NAMES
from kostlivec.tui.cli.common import display_options, echo, translator
from kostlivec.tui.games import FACES
from kostlivec.tui.locale import Translator
from kostlivec.tui.wording.manual import Manual


@click.command()
@click.argument("game", type=click.Choice(GAME_NAMES), required=False)
@display_options
def rules(game: str | None) -> None:
    """Print a game's rules, with our rulings and the house rules."""
    tr, width = translator(), max(40, min(100, shutil.get_terminal_size().columns - 1))
    echo("\n\n\n".join(_text(tr, FACES[name].manual(tr), width) for name in ([game] if game else GAME_NAMES)))


def _text(tr: Translator, manual: Manual, width: int) -> str:
    def bullets(sentences: list[str], margin: str = "") -> list[str]:
        wrapper = textwrap.TextWrapper(width, f"{margin}- ", f"{margin}  ", break_on_hyphens=False)
        return list(map(wrapper.fill, sentences))

    lines = [manual.title, textwrap.fill(manual.about, width, break_on_hyphens=False)]
    for section in manual.sections:
        lines += ["", section.title, *bullets(section.rules)]
        if section.rulings:
            lines += [f"  {tr('Our rulings')}", *bullets(section.rulings, "  ")]
    return "\n".join([*lines, "", tr("House rules, off unless chosen"), *bullets(manual.house_rules)])
