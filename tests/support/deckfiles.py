"""Small deck files for tests."""

from pathlib import Path
from textwrap import dedent, indent

from kostlivec.rules.duel.deckfile.load import load_deck

SAVED_FILES = Path(__file__).parents[1] / "rules" / "duel" / "deckfile" / "files"
CLEAN = (SAVED_FILES / "clean.yaml").read_text("utf-8")


def load(text, **included):
    """`included` are card sets, by the stem of their file."""

    def include(name):
        if name.removesuffix(".yaml") not in included:
            raise FileNotFoundError(2, "No such file or directory")
        return included[name.removesuffix(".yaml")].encode()

    return load_deck(text if isinstance(text, bytes) else text.encode(), "deck.yaml", include)


def deck_with(entries):
    """A playable deck whose further entries start on line 5."""
    return "cards:\n  spine: 4\n  skull: 4\n  arm: 1\n" + indent(dedent(entries).strip("\n"), "  ") + "\n"


def faults(problems):
    return [(problem.line, problem.code) for problem in problems]
