import re
import runpy
from pathlib import Path

import pytest

from kostlivec.rules.duel.deckfile import fields, graveyards
from kostlivec.rules.duel.deckfile.load import load_deck
from kostlivec.rules.duel.night import fields as night
from kostlivec.rules.duel.night.plan_file import load_plan
from kostlivec.rules.duel.night.rival_file import load_rival
from kostlivec.rules.duel.position import load_position
from kostlivec.rules.duel.puzzles.files import PUZZLE_FIELDS, load_puzzle
from kostlivec.rules.duel.puzzles.solver import Solver
from kostlivec.tui.duel.wording.cards import rule_texts
from kostlivec.tui.locale import Translator

ROOT = Path(__file__).parent.parent
PAGES = {path: path.read_text("utf-8") for path in (ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md")))}
EXAMPLES = [example for text in PAGES.values() for example in re.findall(r"```yaml\n(.*?)```", text, re.DOTALL)]


@pytest.mark.parametrize("example", EXAMPLES, ids=range(len(EXAMPLES)))
def test_each_example_loads_and_reads_as_it_says(example):
    if "goal:" in example:
        puzzle, problems = load_puzzle(example, "example")
        assert not problems and Solver(puzzle).succeeds(puzzle.match().state)
        return
    if "attacker:" in example:
        position, problems = load_position(example.encode(), "example")
        assert position and not problems
        return
    if "banter:" in example or "rivals:" in example:
        loaded, problems = (load_rival if "banter:" in example else load_plan)(example, "example")
        assert loaded and not problems
        return
    if example.startswith("packets:"):
        stock = (ROOT / "decks" / "graveyard.yaml").read_text("utf-8")
        draft, problems = graveyards.load_graveyard((stock + example.removeprefix("packets:")).encode(), "example")
        assert draft and not problems
        return
    loaded = load_deck(example.encode(), "example")
    assert loaded.deck and not loaded.problems
    for card, body in re.findall(r"^  ([\w-]+):\n((?:    .*\n)+)", example, re.MULTILINE):
        assert " ".join(rule_texts(Translator("en"), loaded.deck.cards[card])) == " ".join(
            re.findall("reads: (.*)", body)
        )


@pytest.mark.parametrize(
    ("page", "tables"),
    [
        ("deck-format.md", [fields.DECK_FIELDS, fields.CARD_FIELDS, fields.POSITION_FIELDS, fields.SIDE_FIELDS]),
        ("draft.md", [graveyards.GRAVEYARD_FIELDS]),
        ("effects.md", [fields.EFFECT_FIELDS, fields.SELECTOR_FIELDS]),
        ("night.md", [night.RIVAL_FIELDS, night.BANTER_FIELDS, night.PLAN_FIELDS, night.POOR_DECK_FIELDS]),
        ("puzzles.md", [PUZZLE_FIELDS]),
    ],
)
def test_the_reference_names_every_field_and_choice(page, tables):
    text = PAGES[ROOT / "docs" / page]
    for table in tables:
        assert [
            word for field in table.values() for word in (field.name, *field.choices) if f"`{word}`" not in text
        ] == []


def test_the_rules_page_is_the_games_own_text():
    assert PAGES[ROOT / "docs" / "rules.md"] == runpy.run_path(str(ROOT / "docs" / "make.py"))["rules_page"]()


def test_links_lead_somewhere():
    for page, text in PAGES.items():
        for file, anchor in re.findall(r"\]\((?!https?:)([^)#]+)#?([^)]*)\)", text):
            target = (page.parent / file).resolve()
            assert target.exists(), (page.name, file)
            headings = re.findall(r"^#+ (.*)", PAGES.get(target, ""), re.MULTILINE)
            assert not anchor or anchor in [heading.lower().replace(" ", "-") for heading in headings], (
                page.name,
                anchor,
            )


def test_ci_runs_the_readmes_test_command():
    (command,) = re.findall(r"^.*bin/pytest$", PAGES[ROOT / "README.md"], re.MULTILINE)
    assert command in (ROOT / ".ci" / "run").read_text()
