"""A night's plan from a file: its poor decks, its rivals in order, and what can be dug up."""

import os
from contextlib import suppress
from functools import cache
from importlib.resources import files

from kostlivec.rules.duel.cards import Deck, Text
from kostlivec.rules.duel.deckfile.cards import read_cards
from kostlivec.rules.duel.deckfile.nodes import Items, Node, Scalar
from kostlivec.rules.duel.deckfile.problems import GivenUp, Problem, Source
from kostlivec.rules.duel.deckfile.reading import File, Include, Reading
from kostlivec.rules.duel.deckfile.stock import catalogue, raise_errors
from kostlivec.rules.duel.deckfile.values import read_word, suggest
from kostlivec.rules.duel.game import GAME
from kostlivec.rules.duel.night.course import FINDS_A_DIG, NightPlan
from kostlivec.rules.duel.night.fields import (
    MOST_LISTED,
    PLAN_FIELDS,
    POOR_DECK_FIELDS,
    entries_of,
    fields_of,
    finds_of,
    value_of,
)
from kostlivec.rules.duel.night.rival_file import deck_entries, load_rival, stock_rival, stock_rival_files
from kostlivec.rules.duel.night.rivals import Rival


def load_plan(
    data: bytes | str, file: str, include: Include | None = None
) -> tuple[NightPlan | None, tuple[Problem, ...]]:
    """The plan is None if any problem is an error. Its rivals, decks and finds are the stock ones if left out."""
    reading, plan = Reading(catalogue(), include), None
    with suppress(GivenUp):
        plan = _plan(reading.read(data, file, PLAN_FIELDS), reading, include)
    return None if reading.report.errors else plan, reading.report.problems()


@cache
def stock_plan() -> NightPlan:
    file = files("kostlivec.decks") / "night.yaml"
    plan, problems = load_plan(file.read_text("utf-8"), file.name)
    raise_errors(problems)
    assert plan
    return plan


def _plan(file: File, reading: Reading, include: Include | None) -> NightPlan:
    found, source = file.found, file.source
    name = value_of(found, PLAN_FIELDS, "name", source, Text())
    if name == Text() and not reading.report.errors:
        source.error(found.lines.get("name", 1), "missing-field", field="name")
    lives = value_of(found, PLAN_FIELDS, "lives", source, GAME.default_lives)
    house = value_of(found, PLAN_FIELDS, "house", source, ())
    decks = tuple(_poor_deck(node, name, reading, source) for node in entries_of(found, "decks", source))
    finds = (
        *finds_of(found, "finds", reading.known, source),
        *finds_of(found, "heirlooms", reading.known, source, are_heirlooms=True),
    )
    named = [node.items if isinstance(node, Items) else [node] for node in entries_of(found, "rivals", source)]
    if sum(map(len, named)) > MOST_LISTED:
        raise source.give_up(found.lines["rivals"], "list-too-long", field="rivals", limit=MOST_LISTED)
    ranks = [tuple(filter(None, (_rival(node, reading, source, include) for node in rank))) for rank in named]
    if reading.report.errors:
        raise GivenUp
    if 0 < len(finds) < FINDS_A_DIG:
        source.error(found.lines.get("finds") or found.lines["heirlooms"], "too-few-finds", least=FINDS_A_DIG)
    return NightPlan(
        name,
        lives,
        house,
        decks or stock_plan().decks,
        tuple(filter(None, ranks)) or stock_plan().ranks,
        finds or stock_plan().finds,
    )


def _poor_deck(node: Node, usual_name: Text, reading: Reading, source: Source) -> Deck:
    found = fields_of(node, "decks", POOR_DECK_FIELDS, source)
    found.lines.setdefault("cards", node.line)
    listed = read_cards(found["cards"], reading.known, source) if "cards" in found else {}
    return Deck(
        value_of(found, POOR_DECK_FIELDS, "name", source, usual_name),
        deck_entries(File(source, found, listed, [], {}), reading),
        value_of(found, POOR_DECK_FIELDS, "description", source, Text()),
    )


def _rival(node: Node, reading: Reading, source: Source, include: Include | None) -> Rival | None:
    """A stock rival's name, or that of a file beside this one."""
    if (word := read_word("rivals", node, source)) is None:
        return None
    if word in (stock := tuple(stock_rival_files())):
        return stock_rival(word)
    if not word.endswith((".yaml", ".yml")):
        source.error(node.line, "no-rival", name=word, meant=suggest(word, stock, source), known=stock)
        return None
    assert isinstance(node, Scalar)
    name = reading.name_beside(node, source)
    data = reading.bytes_beside(name, node.line, source)
    rival, problems = load_rival(data, os.path.join(os.path.dirname(source.file), name), include)
    for problem in problems:
        reading.report.add(problem)
    return rival
