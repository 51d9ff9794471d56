"""Every card's picture in four sizes: those that were drawn for it, or the nearest that can be found."""

import re
import unicodedata
from collections import Counter
from enum import IntEnum
from functools import cache, lru_cache
from importlib.resources import files
from typing import NamedTuple

import yaml

from kostlivec.rules.duel.cards import Card
from kostlivec.rules.duel.deckfile.stock import stock_cards
from kostlivec.tui.duel.portrait.roles import role_of
from kostlivec.tui.duel.portrait.sprite import Sprite, drawn


class Size(IntEnum):
    LARGE = 0
    SMALL = 1
    TINY = 2
    SPECK = 3


BOXES = {Size.SMALL: (9, 3), Size.TINY: (8, 2), Size.SPECK: (5, 1)}
"""The most columns and lines of each smaller size."""
Pictures = tuple[Sprite, ...]
"""One for each size."""

_STEM = 5
"""So many letters of a word count, which is enough for most Czech endings to fall away."""
_LEAST_KEPT = 0.4
"""A picture squeezed to less of its area than this is no longer itself."""


class _Model(NamedTuple):
    """Pictures that a card without its own may borrow."""

    role: str
    words: frozenset[str]
    pictures: Pictures


@lru_cache(maxsize=2048)
def pictures_of(card: Card) -> Pictures:
    """None is empty. A card that has a stock card's picture has its smaller ones too."""
    large, small = drawn(card.picture), drawn(card.small_picture)
    stock = _by_large_picture().get(card.picture)
    if stock and not small.cells:
        return stock
    borrowed = stock or _lookalike(card)
    if not large.cells and not small.cells:
        return borrowed
    own = small if small.cells else large
    return (large if large.cells else small, *(_squeezed(own, *BOXES[size]) or borrowed[size] for size in BOXES))


def drawn_pictures(name: str) -> dict[str, list[Sprite]]:
    """Those of the files in decks/ whose names start so, which have them in columns from the small one down."""
    blocks: dict[str, str] = {}
    for file in files("kostlivec.decks").iterdir():
        if file.name.startswith(name) and file.name.endswith(".yaml"):
            blocks |= yaml.load(file.read_text("utf-8"), getattr(yaml, "CBaseLoader", yaml.BaseLoader))
    return {
        key: [drawn("\n".join(column)) for column in zip(*(row.split("│") for row in block.splitlines()), strict=True)]
        for key, block in blocks.items()
    }


def _all_sizes(large: Sprite, smaller: list[Sprite]) -> Pictures:
    return (large, *smaller, *smaller[-1:] * (len(BOXES) - len(smaller)))


@cache
def _by_large_picture() -> dict[str, Pictures]:
    cards = stock_cards()
    return {
        cards[key].picture: _all_sizes(drawn(cards[key].picture), smaller)
        for key, smaller in drawn_pictures("small-pictures").items()
    }


@cache
def _models() -> list[_Model]:
    """Each role's plain picture comes before the others of that role."""
    spare = [(key.partition(" "), smaller) for key, smaller in drawn_pictures("spare-pictures").items()]
    models = [_Model(role, _stems(words), _all_sizes(smaller[0], smaller)) for (role, _, words), smaller in spare]
    drawn_for = _by_large_picture()
    return models + [
        _Model(role_of(card), _name_stems(card), drawn_for[card.picture])
        for card in stock_cards().values()
        if card.picture in drawn_for
    ]


def _lookalike(card: Card) -> Pictures:
    """The pictures of its role that share the rarest words with its name and tags."""
    role = role_of(card)
    models = [model for model in _models() if model.role == role]
    words = (_name_stems(card) | _stems(" ".join(card.tags))) - _stems(role)
    uses = Counter(word for model in models for word in model.words & words)
    return max(models, key=lambda model: sum(1 / uses[word] for word in model.words & words)).pictures


def _name_stems(card: Card) -> frozenset[str]:
    return _stems(f"{card.id} {card.name.en} {card.name.cs}")


def _stems(text: str) -> frozenset[str]:
    plain = unicodedata.normalize("NFKD", text.lower()).encode("ascii", "ignore").decode()
    return frozenset(word[:_STEM] for word in re.findall("[a-z]{3,}", plain)) - {"the", "and"}


def _squeezed(sprite: Sprite, columns: int, lines: int) -> Sprite | None:
    """Less the lines and columns that most repeat their neighbours, if enough of it is left."""
    if sprite.width <= columns and sprite.height <= lines:
        return sprite
    kept = min(1, columns / sprite.width) * min(1, lines / sprite.height)
    if kept < _LEAST_KEPT or (lines == 1 < sprite.height) or "" in sprite.cells.values():
        return None
    return drawn("\n".join(_turned(_thinned(_turned(_thinned(list(sprite.lines), lines)), columns))))


def _thinned(lines: list[str], most: int) -> list[str]:
    """The first and the last stay, since they hold the outline."""

    def news(index: int) -> int:
        return sum(mark not in (" ", above) for above, mark in zip(lines[index - 1], lines[index], strict=True))

    while len(lines) > most:
        del lines[min(range(1, max(2, len(lines) - 1)), key=news)]
    return lines


def _turned(lines: list[str]) -> list[str]:
    return ["".join(column) for column in zip(*lines, strict=True)]
