"""A position file: two sides of skeletons, checked by the rules that the game itself uses."""

from contextlib import suppress
from typing import cast

from msgspec import Struct

from kostlivec.rules.duel.cards import MAX_DECK, Card, Facing
from kostlivec.rules.duel.deckfile.cards import one_card, suggest_card
from kostlivec.rules.duel.deckfile.catalogue import Catalogue
from kostlivec.rules.duel.deckfile.codes import Code
from kostlivec.rules.duel.deckfile.fields import PART_FIELDS, POSITION_FIELDS
from kostlivec.rules.duel.deckfile.nodes import Items, Node, Pairs, is_empty
from kostlivec.rules.duel.deckfile.problems import GivenUp, Problem, Source
from kostlivec.rules.duel.deckfile.reading import Include, Reading
from kostlivec.rules.duel.deckfile.stock import catalogue
from kostlivec.rules.duel.deckfile.values import read_fields, read_value, read_word
from kostlivec.rules.duel.legal import placing_refusal
from kostlivec.rules.duel.skeleton import Figures, Part, Skeleton, Skeletons, assemble

_SIDES = ("attacker", "defender")


class Position(Struct, frozen=True):
    attacker: Skeletons
    defender: Skeletons


def load_position(
    data: bytes, file: str, include: Include | None = None
) -> tuple[Position | None, tuple[Problem, ...]]:
    """The position is None if any problem is an error."""
    reading = Reading(catalogue(), include)
    position = None
    with suppress(GivenUp):
        read = reading.read(data, file, POSITION_FIELDS)
        source, found = read.source, read.found
        missing = [side for side in _SIDES if side not in found]
        if len(missing) == len(_SIDES):
            raise source.give_up(1, "no-sides")
        if missing and not reading.report.errors:
            source.warn(1, "side-left-out", field=missing[0])
        sides = [_Side(reading.known, source).skeletons(found.get(side)) for side in _SIDES]
        if not reading.report.errors:
            position = Position(*sides)
    return position, reading.report.problems()


def _listed(node: Node | None) -> list[Node]:
    if node is None or is_empty(node):
        return []
    return node.items if isinstance(node, Items) else [node]


class _Side:
    def __init__(self, known: Catalogue, source: Source) -> None:
        self._known = known
        self._source = source
        self._parts = 0
        self._bones: dict[int, Part] = {}

    def skeletons(self, node: Node | None) -> Skeletons:
        built = []
        for root in _listed(node):
            self._bones = {}
            self._place(root, None)
            if self._bones and not self._source.report.errors:
                built.append(assemble(tuple(self._bones.values())))
        return tuple(built)

    def _place(self, node: Node, on: int | None, *, checked: bool = True) -> None:
        """What hangs from a faulty part is not `checked` against it, but may have faults of its own."""
        self._parts += 1
        if self._parts > MAX_DECK:
            raise self._source.give_up(node.line, "too-many-parts", limit=MAX_DECK)
        card, facing, children = self._read(node)
        part = Part(self._parts, card, facing) if card else None
        if part and part.card.is_bone:
            self._bones[part.id] = part
        if part and checked:
            self._attach(part, on, node.line)
        if card and children and not card.is_bone:
            self._source.error(children[0].line, "not-a-bone", card=card.id)
        for child in children:
            self._place(child, part.id if part else None, checked=bool(card and card.is_bone))

    def _attach(self, part: Part, on: int | None, line: int) -> None:
        bone = None if on is None else self._bones[on]
        # Only the bone itself decides what fits it, and adding up a skeleton for each part would be slow.
        table = (Skeleton((bone,), (), (bone,), Figures()),) if bone else ()
        if why := placing_refusal(table, part.card, on):
            named = {key: value.id if isinstance(value, Card) else value for key, value in why.params.items()}
            self._source.error(line, cast(Code, why.code), **{"card": part.card.id, **named})
        elif bone and part.card.is_bone:
            self._bones[bone.id] = bone.with_links((*bone.links, part.id))
            self._bones[part.id] = part.with_links((bone.id,))
        elif bone:
            self._bones[bone.id] = bone.with_gear((*bone.gear, part))

    def _read(self, node: Node) -> tuple[Card | None, Facing | None, list[Node]]:
        source = self._source
        if not isinstance(node, Pairs):
            card = self._card(node)
            return card, "front" if card and card.side_defence else None, []
        errors = source.report.errors
        found = read_fields(node, PART_FIELDS, source)
        if "card" not in found and source.report.errors == errors:
            source.error(node.line, "part-without-card")
        card = self._card(found["card"]) if "card" in found else None
        facing: Facing | None = read_value(PART_FIELDS["side"], found["side"], source) if "side" in found else "front"
        if card and not card.side_defence and "side" in found:
            source.warn(found.lines["side"], "side-ignored", card=card.id)
        return card, facing if card and card.side_defence else None, _listed(found.get("parts"))

    def _card(self, node: Node) -> Card | None:
        if (word := read_word("card", node, self._source)) is None:
            return None
        if (card_id := one_card(word, node.line, self._known, self._source)) is None:
            return None
        if card_id not in self._known.cards:
            meant = suggest_card(word, self._known, self._source)
            self._source.error(node.line, "unknown-card", card=word, meant=meant)
        elif (card := self._known.cards[card_id]) and card.kind == "spell":
            self._source.error(node.line, "spell-on-table", card=card_id)
        else:
            return card
        return None
