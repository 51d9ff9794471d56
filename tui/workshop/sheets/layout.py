"""Where cards and pieces lie on the sheets, and where a piece has its joints. Lengths are in millimetres."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from kostlivec.rules.duel.cards import Card
from kostlivec.tui.duel.portrait.roles import Role, role_of

SHEET = (189.0, 264.0)
"""What is printed on, in the middle of an A4 page."""
CARD = (63.0, 88.0)
_BONE, _GEAR = 63.0, 47.25
"""The sides of square pieces. They can be turned any way and still meet their neighbours."""
_MOST_SQUARES, _MOST_JOINTS = 3, 16
_EDGES: dict[Role, tuple[str, ...]] = {
    "head": ("bottom", "left", "right", "top"),
    "trunk": ("bottom", "top", "right", "left"),
    "neck": ("bottom", "top", "right", "left"),
    "leg": ("top", "left", "right", "bottom"),
    "tail": ("right", "left", "top", "bottom"),
    "wing": ("right", "bottom", "left", "top"),
}
"""The edges that get joints, in turn, so that a head sits on its neck and a leg hangs from its hip."""
_LIMB_EDGES = ("left", "right", "top", "bottom")

Pair = tuple[float, float]


class Spot(NamedTuple):
    card: Card
    left: float
    top: float
    size: Pair

    def from_behind(self) -> "Spot":
        """Once the sheet is turned over its long edge."""
        return self._replace(left=SHEET[0] - self.left - self.size[0])


@dataclass
class _Row:
    sheet: list[Spot]
    top: float
    height: float
    filled: float = 0.0


def piece_size(card: Card) -> Pair:
    """A bone is as many squares long as it takes to leave room for a neighbour at each joint."""
    if not card.is_bone:
        return _GEAR, _GEAR
    return _BONE * max(1, min(_MOST_SQUARES, (card.joints - 1) // 2)), _BONE


def joint_places(card: Card) -> list[Pair]:
    """On the edge of its piece, as it faces right."""
    width, height = piece_size(card)
    count = min(card.joints, _MOST_JOINTS)
    along = max(round(width / height), (count - 1) // 2)
    columns = [width * (n + 0.5) / along for n in reversed(range(along))]
    free = {
        "top": [(x, 0.0) for x in columns],
        "bottom": [(x, height) for x in columns],
        "left": [(0.0, height / 2)],
        "right": [(width, height / 2)],
    }
    edges = _EDGES.get(role_of(card), _LIMB_EDGES)
    return [free[edge][n] for n in range(along) for edge in edges if n < len(free[edge])][:count]


def laid_out(cards: Iterable[tuple[Card, Pair]]) -> list[list[Spot]]:
    """Sheets of rows. Each row is of one height, so that scissors can run straight across."""
    sheets: list[list[Spot]] = []
    rows: list[_Row] = []
    for card, (width, height) in sorted(cards, key=lambda entry: entry[1][::-1], reverse=True):
        row = next((row for row in rows if row.height == height and row.filled + width <= SHEET[0]), None)
        if row is None:
            top = rows[-1].top + rows[-1].height if rows else SHEET[1]
            if top + height > SHEET[1]:
                sheets.append([])
                top = 0.0
            rows.append(row := _Row(sheets[-1], top, height))
        row.sheet.append(Spot(card, row.filled, row.top, (width, height)))
        row.filled += width
    return sheets
