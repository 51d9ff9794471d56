"""Makes `rules.md`, the pictures and the recording from the game itself.

Needs the `docs` and `test` extras, and the DejaVu Sans Mono font. Run: python docs/make.py
"""

import asyncio
import os
import sys
import tempfile
import textwrap
from pathlib import Path

from kostlivec.tui.games import FACES
from kostlivec.tui.locale import Translator

DOCS = Path(__file__).parent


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


if __name__ == "__main__":
    (DOCS / "rules.md").write_text(rules_page(), "utf-8")
    sys.path.insert(0, str(DOCS.parent / "tests"))
    from scenes import take_pictures

    with tempfile.TemporaryDirectory() as home:
        os.environ["KOSTLIVEC_HOME"] = home
        asyncio.run(take_pictures())
