"""What is written on a card or a piece, in the largest type that leaves room for its picture."""

from collections.abc import Iterable
from math import ceil
from typing import NamedTuple

from rich.cells import cell_len

from kostlivec.rules.duel.cards import Card, Deck
from kostlivec.tui.duel.wording.cards import card_name, figure_texts, kind_text, rule_texts
from kostlivec.tui.locale import Translator
from kostlivec.tui.terminal.text import harmless
from kostlivec.tui.workshop.sheets.layout import CARD, Pair, piece_size

_POINT = 25.4 / 72
_MARGINS = 9.0
# As in sheets.html, in ems. The letters are those of a wide font, so that any other fits too.
_LINE, _GAP, _NAME, _LETTER, _BOLD_LETTER = 1.25, 0.5, 1.3, 0.57, 0.67
_LARGEST, _READABLE, _SMALLEST = 8.5, 6.0, 2.0
_PICTURE_SHARE, _LEAST_PICTURE_SHARE = 0.36, 0.15


class Face(NamedTuple):
    name: str
    kind: str
    figures: list[str]
    rules: str
    flavour: str = ""
    points: float = _LARGEST
    """The size of its type."""


def card_face(tr: Translator, card: Card, deck: Deck) -> Face:
    """The flavour is left out if it would make the rules too small to read."""
    plain = _face(tr, card, deck)
    full = plain._replace(flavour=_plain_text(card.text.in_language(tr.language)))
    return _readable(CARD, full, plain) or _squeezed(CARD, plain)


def piece_face(tr: Translator, card: Card, deck: Deck) -> Face:
    """Rules that would be too small to read are left to its card."""
    full, size = _face(tr, card, deck)._replace(points=_LARGEST - 1), piece_size(card)
    short = full._replace(rules=tr("See its card."))
    return _readable(size, full, short) or _squeezed(size, short)


def _face(tr: Translator, card: Card, deck: Deck) -> Face:
    name, kind, rules = card_name(tr, card), kind_text(tr, card), " ".join(rule_texts(tr, card, deck.cards))
    return Face(_plain_text(name), _plain_text(kind), figure_texts(tr, card), _plain_text(rules))


def _plain_text(text: str) -> str:
    return harmless(" ".join(text.split()))


def _readable(size: Pair, *faces: Face) -> Face | None:
    """The first that fits in readable type. Its picture gives way before its words do."""
    shares = (_PICTURE_SHARE, _LEAST_PICTURE_SHARE)
    return next((fit for face in faces for share in shares if (fit := _fitted(size, face, share, _READABLE))), None)


def _squeezed(size: Pair, face: Face) -> Face:
    return _fitted(size, face, _LEAST_PICTURE_SHARE, _SMALLEST) or face._replace(points=_SMALLEST)


def _fitted(size: Pair, face: Face, picture_share: float, least: float) -> Face | None:
    width, height = size[0] - _MARGINS, (size[1] - _MARGINS) * (1 - picture_share)
    points = face.points
    while points >= least:
        if _height(face, width / (points * _POINT)) * points * _POINT <= height:
            return face._replace(points=points)
        points -= 0.25
    return None


def _height(face: Face, width: float) -> float:
    """In ems, as `width` is."""
    lines = [
        _NAME * _lines(face.name.split(), width / _NAME / _BOLD_LETTER),
        _lines(face.kind.split(), width / _LETTER - 3),
        _lines((f"{figure} " for figure in face.figures), width / _BOLD_LETTER),
        _lines(face.rules.split(), width / _LETTER),
        _lines(face.flavour.split(), width / _LETTER),
    ]
    return sum(count * _LINE + _GAP for count in lines if count)


def _lines(words: Iterable[str], letters: float) -> int:
    lines, room = 0, 0.0
    for word in words:
        length = cell_len(word) + 0.3 * sum(letter.isupper() for letter in word) + 0.4 * sum(map(word.count, "mwMW"))
        if length > room:
            lines += (taken := ceil(length / letters))
            room = taken * letters
        room -= length + 1
    return lines
