"""The shape of a game's manual, with the printed rules, our rulings and the house rules kept apart."""

from collections.abc import Mapping
from typing import NamedTuple

from kostlivec.tui.locale import Translator


class Section(NamedTuple):
    title: str
    rules: list[str]
    rulings: list[str]
    """Ours, for points that the printed rules leave open."""


class Manual(NamedTuple):
    title: str
    about: str
    sections: list[Section]
    house_rules: list[str]


def manual_of(tr: Translator, title: str, about: str, sections: list[Section], house: Mapping[str, str]) -> Manual:
    """Translates them all."""
    return Manual(
        tr(title),
        tr(about),
        [Section(tr(heading), list(map(tr, rules)), list(map(tr, rulings))) for heading, rules, rulings in sections],
        [f"{rule}: {tr(text)}" for rule, text in house.items()],
    )
