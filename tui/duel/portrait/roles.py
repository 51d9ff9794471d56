"""What a card is to a portrait, and what it looks like."""

from collections import Counter
from collections.abc import Iterable
from enum import IntEnum
from functools import lru_cache
from typing import Literal

from kostlivec.rules.duel.cards import MAX_DECK, Card
from kostlivec.rules.duel.skeleton import Part
from kostlivec.tui.duel.portrait.sprite import Ink, Sprite, drawn

Role = Literal[
    "trunk", "head", "leg", "hand", "neck", "tail", "wing", "bone",
    "hat", "teeth", "shoe", "float", "armour", "trinket", "guard", "item", "spell",
]  # fmt: skip

_BONE_TAGS: tuple[Role, ...] = ("head", "trunk", "leg", "hand", "neck", "tail", "wing")
_ACCESSORY_TAGS: tuple[Role, ...] = ("hat", "teeth", "shoe", "float")


class Detail(IntEnum):
    """Which parts keep their own pictures. The others get small ones."""

    ALL = 0
    MOST = 1
    SOME = 2
    FACE = 3
    NONE = 4


_KEPT: dict[Detail, tuple[dict[Role, int], int]] = {
    Detail.ALL: ({}, MAX_DECK),
    Detail.MOST: ({"head": 2, "trunk": 2, "hand": 1, "armour": 1, "tail": 0}, MAX_DECK),
    Detail.SOME: ({"head": 1, "trunk": 1, "leg": 2, "hat": 1, "hand": 1, "item": 1}, 0),
    Detail.FACE: ({"head": 1, "hat": 1}, 0),
    Detail.NONE: ({}, 0),
}
"""How many of a role keep their pictures, the oldest first; then how many of any other role."""

# For a card without a picture, and for any card where room is short.
_DEFAULTS: dict[Role, tuple[str, str]] = {
    "trunk": (".-=+=-.\n(-=+=-)\n '=+='", "(=H=)\n )H("),
    "head": (" .--.\n( o o)\n |mm|", "(oo)"),
    "leg": ("()\n||\n||\n|'--,", "|\n|\nL"),
    "hand": ("o==o==E", "o=E"),
    "neck": ("[_]\n[_]\n[_]", "H"),
    "tail": ("<.\n '-+++", "<~"),
    "wing": (" .-^.\n/^\\/^o", "/^\\"),
    "bone": ("8===8", "8=8"),
    "hat": (" .-.\n_|_|_", "_n_"),
    "teeth": ("vvv\n^^^", "w"),
    "shoe": ("|_\\__\n|____)", "=="),
    "float": (" _\n(_)\n )", "O\n("),
    "armour": (".-.\n|#|\n|#|\n'-'", "#"),
    "trinket": (" _\n(*)", "*"),
    "guard": (".-.\n|+|\n\\_/", "[)"),
    "item": (" ^\n |\n-+-\n |", "!"),
    "spell": (" \\ | /\n-- * --\n / | \\", "*"),
}


def role_of(card: Card) -> Role:
    if card.is_bone:
        return next((role for role in _BONE_TAGS if role in card.tags), "trunk" if card.joints > 2 else "bone")
    if card.kind == "spell":
        return "spell"
    if card.kind == "item":
        return "guard" if card.side_defence else "item"
    if tagged := next((role for role in _ACCESSORY_TAGS if role in card.tags), None):
        return tagged
    if card.attaches_to == ("head",):
        return "hat"
    if card.side_defence or "armour" in card.tags:
        return "armour"
    if card.attaches_to == ("leg",):
        return "shoe"
    return "float" if card.weight < 0 else "trinket"


def shrunken(bones: Iterable[Part], detail: Detail) -> set[int]:
    """The ids of the parts that get small pictures. A small bone has small gear."""
    (kept, otherwise), small = _KEPT[detail], set()
    seen: Counter[Role] = Counter()
    for bone in sorted(bones, key=lambda bone: bone.id):
        for part in (bone, *bone.gear):
            role = role_of(part.card)
            if bone.id in small or seen[role] >= kept.get(role, otherwise):
                small.add(part.id)
            else:
                seen[role] += 1
    return small


def sprite_of(card: Card, *, small: bool = False) -> Sprite:
    """Never empty."""
    ink: Ink = "head" if card.is_head else "bone" if card.is_bone else "gear"
    if not small and (own := _sprite(card.picture, ink)).cells:
        return own
    return _sprite(_DEFAULTS[role_of(card)][small], ink)


_sprite = lru_cache(maxsize=512)(drawn)
