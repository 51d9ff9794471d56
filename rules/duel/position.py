"""A position file: two sides of skeletons and perhaps their lives and cards, checked by the game's own rules."""

from contextlib import suppress
from functools import cached_property
from typing import cast

from msgspec import Struct

from kostlivec.rules.duel.cards import MAX_DECK, Card, Deck, Facing, Text
from kostlivec.rules.duel.combat import work_out
from kostlivec.rules.duel.deckfile.cards import one_card, suggest_card
from kostlivec.rules.duel.deckfile.catalogue import Catalogue
from kostlivec.rules.duel.deckfile.codes import Code
from kostlivec.rules.duel.deckfile.fields import PART_FIELDS, POSITION_FIELDS, SIDE_FIELDS, SIDES
from kostlivec.rules.duel.deckfile.nodes import Items, Node, Pairs, Scalar, is_empty
from kostlivec.rules.duel.deckfile.problems import GivenUp, Problem, Source
from kostlivec.rules.duel.deckfile.reading import Include, Reading
from kostlivec.rules.duel.deckfile.stock import catalogue
from kostlivec.rules.duel.deckfile.values import Found, read_fields, read_value, read_word
from kostlivec.rules.duel.parts import Part, Skeletons
from kostlivec.rules.duel.placing import spare_hands
from kostlivec.rules.duel.setting_up import attach, first_state, owned_cards, with_start
from kostlivec.rules.duel.skeleton import assemble
from kostlivec.rules.duel.start import Placed, SideStart, Start, placed
from kostlivec.rules.duel.view import DuelSetup, Side

_NO_DECK = Deck(Text(), ())


class Position(Struct, frozen=True, dict=True):
    """The attacker is seat 0. `first` is the seat whose turn it is, if the file says."""

    start: Start
    cards: dict[str, Card]
    """Those that it names."""
    first: int | None = None
    name: Text = Text()

    def setup(
        self,
        players: tuple[str, ...],
        decks: tuple[Deck, Deck] | None = None,
        lives: int = 15,
        house: tuple[str, ...] = (),
    ) -> DuelSetup:
        """Its cards are added to the decks. With no decks they are all that there is."""
        setup = DuelSetup(players=players, lives=lives, house=house, first=self.first, decks=decks or (_NO_DECK,) * 2)
        return with_start(setup, self.start, self.cards)

    @cached_property
    def _sides(self) -> tuple[Side, Side]:
        return first_state(self.setup(SIDES), 1).sides

    @property
    def attacker(self) -> Skeletons:
        return self._sides[0].skeletons

    @property
    def defender(self) -> Skeletons:
        return self._sides[1].skeletons


def load_position(
    data: bytes, file: str, include: Include | None = None
) -> tuple[Position | None, tuple[Problem, ...]]:
    """The position is None if any problem is an error."""
    reading = Reading(catalogue(), include)
    position = None
    with suppress(GivenUp):
        read = reading.read(data, file, POSITION_FIELDS)
        source, found = read.source, read.found
        missing = [side for side in SIDES if side not in found]
        if len(missing) == len(SIDES):
            raise source.give_up(1, "no-sides")
        if missing and not reading.report.errors:
            source.warn(1, "side-left-out", field=missing[0])
        position = read_position(found, reading.known, source)
    return position, reading.report.problems()


def read_position(
    found: Found, known: Catalogue, source: Source, *, sides: tuple[str, str] = SIDES, first: int | None = None
) -> Position | None:
    """From the `START_FIELDS` of a file, and its `name`. None if the file has had an error.

    `sides` are the file's words for the two seats, and `first` is whose turn it is unless the file says.
    """
    cards: dict[str, Card] = {}
    attacker, defender = (_SideReader(known, cards, source).read(found.get(side)) for side in sides)
    turn, attack, name = (
        read_value(POSITION_FIELDS[field], found[field], source) if field in found else None
        for field in ("turn", "attack", "name")
    )
    start = Start((attacker, defender), attack)
    for seat, side in enumerate(sides):
        if owned_cards(start, seat, cards).total() > MAX_DECK:
            source.error(found.lines.get(side, 1), "too-many-parts", limit=MAX_DECK)
    if source.report.errors:
        return None
    first = SIDES.index(turn) if turn else (first or 0) if attack else first
    position = Position(start, cards, first, name or Text())
    tables = (position.attacker, position.defender) if attack else ()
    if tables and work_out(attack or "face", tables[first or 0], tables[1 - (first or 0)]).refusal:
        source.error(found.lines["attack"], "attack-not-allowed", kind=attack)
        return None
    return position


def _listed(node: Node | None) -> list[Node]:
    if node is None or is_empty(node):
        return []
    return node.items if isinstance(node, Items) else [node]


def _is_one_part(node: Pairs) -> bool:
    """A side may be a single skeleton without the brackets of a list."""
    return any(isinstance(key, Scalar) and PART_FIELDS.find(key.value) for key, _ in node.pairs)


class _SideReader:
    def __init__(self, known: Catalogue, cards: dict[str, Card], source: Source) -> None:
        self._known = known
        self._cards = cards
        self._source = source
        self._parts = 0
        self._bones: dict[int, Part] = {}

    def read(self, node: Node | None) -> SideStart:
        if not isinstance(node, Pairs) or _is_one_part(node):
            return SideStart(skeletons=self._skeletons(node))
        found = read_fields(node, SIDE_FIELDS, self._source)
        return SideStart(
            read_value(SIDE_FIELDS["lives"], found["lives"], self._source) if "lives" in found else None,
            self._skeletons(found.get("skeletons")),
            self._pile(found["hand"]) if "hand" in found else None,
            self._pile(found.get("pile")),
            self._pile(found.get("discard")),
        )

    def _pile(self, node: Node | None) -> tuple[str, ...]:
        listed = _listed(node)
        if isinstance(node, Scalar):
            listed = [Scalar(node.line, word) for word in node.value.split(",") if word.strip()]
        if len(listed) > MAX_DECK:
            raise self._source.give_up(listed[0].line, "too-many-parts", limit=MAX_DECK)
        return tuple(card.id for item in listed if (card := self._card(item)))

    def _skeletons(self, node: Node | None) -> tuple[Placed, ...]:
        built = []
        for root in _listed(node):
            self._bones = {}
            self._place(root, None)
            if self._bones and not self._source.report.errors:
                skeleton = assemble(tuple(self._bones.values()))
                if spare_hands(skeleton) < 0:
                    self._source.error(root.line, "too-few-hands")
                built.append(placed(skeleton))
        return tuple(built)

    def _place(self, node: Node, on: int | None, *, checked: bool = True) -> None:
        """What hangs from a faulty part is not `checked` against it, but may have faults of its own."""
        self._parts += 1
        if self._parts > MAX_DECK:
            raise self._source.give_up(node.line, "too-many-parts", limit=MAX_DECK)
        part, children = self._read_part(node)
        if part and part.card.is_bone:
            self._bones[part.id] = part
        if part and checked and (why := attach(self._bones, part, on)):
            named = {key: value.id if isinstance(value, Card) else value for key, value in why.params.items()}
            code = "needs-bone" if why.code == "needs-enemy-bone" else why.code
            self._source.error(node.line, cast(Code, code), **{"card": part.card.id, **named})
        if part and children and not part.card.is_bone:
            self._source.error(children[0].line, "not-a-bone", card=part.card.id)
        for child in children:
            self._place(child, part.id if part else None, checked=bool(part and part.card.is_bone))

    def _read_part(self, node: Node) -> tuple[Part | None, list[Node]]:
        source, errors = self._source, self._source.report.errors
        found = read_fields(node, PART_FIELDS, source) if isinstance(node, Pairs) else Found()
        named = found.get("card") if isinstance(node, Pairs) else node
        if named is None and source.report.errors == errors:
            source.error(node.line, "part-without-card")
        card = self._card(named) if named is not None else None
        if named is not None and card and card.kind == "spell":
            source.error(named.line, "spell-on-table", card=card.id)
            card = None
        facing: Facing | None = read_value(PART_FIELDS["side"], found["side"], source) if "side" in found else "front"
        counters = read_value(PART_FIELDS["counters"], found["counters"], source) if "counters" in found else 0
        if card and not card.has_side and "side" in found:
            source.warn(found.lines["side"], "side-ignored", card=card.id)
        part = Part(self._parts, card, facing if card.has_side else None, counters=counters or 0) if card else None
        return part, _listed(found.get("parts"))

    def _card(self, node: Node) -> Card | None:
        if (word := read_word("card", node, self._source)) is None:
            return None
        if (card_id := one_card(word, node.line, self._known, self._source)) is None:
            return None
        if card_id not in self._known.cards:
            meant = suggest_card(word, self._known, self._source)
            self._source.error(node.line, "unknown-card", card=word, meant=meant)
        elif card := self._known.cards[card_id]:
            self._cards[card_id] = card
            return card
        return None
