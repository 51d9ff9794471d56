"""What a card is to a drawing: where it goes on a creature, and which pictures may stand in for its own."""

from typing import Literal

from kostlivec.rules.duel.cards import Card

Role = Literal[
    "trunk", "head", "leg", "hand", "neck", "tail", "wing", "bone",
    "hat", "teeth", "shoe", "float", "armour", "trinket", "guard", "item", "spell",
]  # fmt: skip

_BONE_TAGS: tuple[Role, ...] = ("head", "trunk", "leg", "hand", "neck", "tail", "wing")
_ACCESSORY_TAGS: tuple[Role, ...] = ("hat", "teeth", "shoe", "float")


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
