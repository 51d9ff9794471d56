"""Makes `rules.md` and the pictures from the game itself. Run: python docs/make.py"""

import asyncio
import io
import os
import sys
import tempfile
import textwrap
from pathlib import Path

from rich.console import Console
from rich.segment import Segment, Segments
from rich.terminal_theme import TerminalTheme

sys.path.insert(0, str(Path(__file__).parent.parent / "tests"))
from kostlivec.rules.dice.moves import Aim
from kostlivec.rules.duel.game import GAME
from kostlivec.rules.duel.skeleton import all_parts
from kostlivec.rules.match import Match
from kostlivec.tui.duel.portrait.group import portrait
from kostlivec.tui.games import FACES
from kostlivec.tui.locale import Translator
from support.creatures import bot_duel
from support.dice import dice_match, keep, roll, whole_turn
from support.draft import drafted
from support.screens import app_at, running, table_of
from support.workshop import builder

DOCS = Path(__file__).parent
# Rich's own template fetches a font from the web.
SVG = """<svg viewBox="0 0 {terminal_width} {terminal_height}" xmlns="http://www.w3.org/2000/svg"
xml:space="preserve">
<style>
.{unique_id}-matrix {{ font-family: "DejaVu Sans Mono", Menlo, Consolas, monospace; font-size: {char_height}px }}
{styles}
</style>
<defs>{lines}</defs>
<rect width="100%" height="100%" fill="#1c1c1c"/>
{backgrounds}
<g class="{unique_id}-matrix">{matrix}</g>
</svg>
"""


def rules_page():
    def bullets(texts):
        return "\n".join(textwrap.fill(f"- {text}", 120, subsequent_indent="  ") for text in texts)

    blocks = [
        "# The rules",
        "Plain lines are the games' own rules. A *ruling* of ours settles a point that they leave open.\n"
        "A *house rule* changes them, and is off unless chosen. `kostlivec rules` and `?` show the same text.",
    ]
    for game in ("duel", "dice"):
        title, about, sections, house_rules = FACES[game].manual(Translator("en"))
        blocks += [f"## {title}", textwrap.fill(about, 120)]
        for section in sections:
            blocks += [f"### {section.title}", bullets(section.rules), "*Our rulings*", bullets(section.rulings)]
        blocks += ["### House rules", bullets(house_rules)]
    return "\n\n".join(filter(None, blocks)) + "\n"


async def take_picture(name, match, pressed):
    table = table_of(match, hints=False)
    table.start()
    async with running(app_at(table, [table.asked])) as keys:
        await keys.press(*pressed)
        save_picture(name, keys.strips)


def save_picture(name, strips):
    console = Console(width=80, file=io.StringIO(), force_terminal=True, record=True)
    console.print(Segments([segment for strip in strips for segment in (*strip, Segment.line())]))
    theme = TerminalTheme((28, 28, 28), (218, 218, 218), [(0, 0, 0)] * 8)
    (DOCS / "pictures" / f"{name}.svg").write_text(console.export_svg(theme=theme, code_format=SVG, unique_id=name))


def handsome_duel(width, height):
    """The start of a turn, from bots' games, with the most to see in two whole portraits."""

    def looks(state):
        sides = [side.skeletons for side in state.sides]
        if state.phase != "build" or state.turn.played or any(len(side) != 1 for side in sides):
            return 0
        if not all(side[0].figures.heads and side[0].figures.legs for side in sides):
            return 0
        whole = all(len(all_parts(side)) <= 7 and not portrait(side, width, height).left_out for side in sides)
        return whole * sum(len({part.card.id for part in all_parts(side)}) for side in sides)

    positions = ((match, n) for match in map(bot_duel, range(150)) for n in range(len(match.moves)))
    match, length = max(positions, key=lambda position: looks(position[0].states[position[1]]))
    return Match(GAME, match.setup, match.moves[:length])


async def take_deck_pictures():
    draft = drafted(4, first=1)
    await take_picture("draft", Match(GAME, draft.setup, draft.moves[:10]), [])
    async with builder("starter") as keys:
        await keys.until("a fair deck")
        await keys.press("tab", "right", "right")
        save_picture("builder", keys.strips)


async def take_pictures():
    await take_deck_pictures()
    duel = handsome_duel(38, 20)
    await take_picture("duel", duel, [])
    await take_picture("portraits", duel, ["p"])
    attack = [*whole_turn("high", "666654"), Aim(1), roll("656231"), roll("23345"), roll("154")]
    await take_picture("dice", dice_match(*attack, *whole_turn("low", "135412")[:2], keep("11"), roll("2613")), [])


if __name__ == "__main__":
    (DOCS / "rules.md").write_text(rules_page(), "utf-8")
    (DOCS / "pictures").mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as home:
        os.environ["KOSTLIVEC_HOME"] = home
        asyncio.run(take_pictures())
