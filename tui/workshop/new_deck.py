"""Writing a commented deck to start from, and the schema that it names."""

import json
import os
import re
from pathlib import Path
from typing import Any

from rich.cells import cell_len

from kostlivec.rules.duel.cards import Deck
from kostlivec.rules.duel.deckfile.schema import deck_schema
from kostlivec.rules.duel.deckfile.stock import stock_cards
from kostlivec.rules.duel.deckfile.writing import entry_lines, inline
from kostlivec.tui.duel.deck_files import SUFFIXES
from kostlivec.tui.duel.wording.cards import card_line
from kostlivec.tui.duel.wording.decks import KIND_HEADINGS
from kostlivec.tui.duel.wording.fields import MEANINGS
from kostlivec.tui.folders import data_folder, write_whole
from kostlivec.tui.locale import Translator, later
from kostlivec.tui.terminal.text import harmless

SCHEMA_FILE = "deck.schema.json"
_COMMENT_COLUMN = 22

_INTRODUCTION = later(
    "A deck for the duel. Each line under `cards:` is a card's id and its number of copies.\n"
    "Change the numbers, or add lines: `kostlivec cards` lists the ids.\n"
    "Keep the two spaces in front. Whatever follows a # is a comment.\n"
    "`kostlivec deck check` explains any mistake.\n"
    "\n"
    "To change a stock card, write the changes in place of its number: {{count: 2, attack: 3}}\n"
    "A deck has 8 to 500 cards. A fair one has 40 unchanged stock cards, at most four of each."
)
_OWN_CARDS = later("Two cards of your own. To put them in the deck, change their `count` from 0.")
_EXAMPLES = {
    "my-leg": (
        "name: {{en: Pogo stick, cs: Skákací tyč}}",
        later("kind: fragile       # heavy, fragile, accessory, item or spell"),
        later("tags: [leg]         # head, leg and hand count in the rules"),
        "joints: 1",
        "weight: 1",
        "carries: 7",
        "jumps: 7",
    ),
    "my-spell": (
        "name: {{en: Nice cup of tea, cs: Čaj s rumem}}",
        "kind: spell",
        later("cast: [own-turn]    # or attacked, part-played, spell-cast"),
        "effects:",
        "  - {{do: heal, amount: 2}}",
    ),
}


def schema_in(tr: Translator) -> dict[str, Any]:
    meanings = {name: tr(meaning) for name, meaning in MEANINGS.items()}
    names = {card.id: f"{card.name.in_language(tr.language)}: {card_line(tr, card)}" for card in stock_cards().values()}
    return deck_schema(meanings, names)


def deck_text(tr: Translator, name: str, model: Deck | None, schema: Path | None) -> str:
    """Without a model, a file for the builder to fill."""
    lines = []
    if schema:
        # The editors' comment ends at the first space.
        address = str(schema) if re.fullmatch(r"[\w./-]+", str(schema)) else schema.as_uri()
        lines.append(f"# yaml-language-server: $schema={address}")
    head = ["format: 1", f"name: {inline(harmless(name))}", "cards:"]
    if model is None:
        return "\n".join([*lines, *head, ""])
    lines += [*(f"# {line}".rstrip() for line in ("", *tr(_INTRODUCTION).split("\n"))), "", *head]
    for kind, heading in KIND_HEADINGS.items():
        if entries := [entry for entry in model.entries if entry.card.kind == kind]:
            lines.append(f"  # {tr(heading)}")
            for entry in entries:
                card = entry.card
                first, *rest = entry_lines(card, entry.count)
                if not rest:
                    gap = " " * max(1, _COMMENT_COLUMN - cell_len(first))
                    first += f"{gap}# {card.name.in_language(tr.language)}: {card_line(tr, card)}"
                lines += [f"  {line}".rstrip() for line in (first, *rest)]
            lines.append("")
    if model.cards.keys().isdisjoint(_EXAMPLES):
        lines.append(f"  # {tr(_OWN_CARDS)}")
        for card_id, fields in _EXAMPLES.items():
            lines += [f"  {card_id}:", "    count: 0", *(f"    {tr(field)}" for field in fields)]
    return "\n".join(lines).rstrip() + "\n"


def is_path(typed: str) -> bool:
    """`mine` and `Red/Blue` are names, unless there is a folder `Red`."""
    folder = os.path.dirname(typed)
    looks_like_one = typed.lower().endswith(SUFFIXES) or typed in (".", "..") or folder.startswith((".", "~"))
    return looks_like_one or os.path.isabs(typed) or os.path.isdir(folder)


def write_schema(tr: Translator) -> Path | None:
    """None if it cannot be written, which a deck can do without."""
    content = json.dumps(schema_in(tr), ensure_ascii=False, indent=1).encode()
    try:
        write_whole(path := data_folder() / SCHEMA_FILE, content)
    except OSError:
        return None
    return path.absolute()
