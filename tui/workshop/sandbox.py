"""The sandbox: choose a hand and both tables from the catalogue, and play from there at once."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import ClassVar, NamedTuple

from textual.binding import Binding, BindingType
from textual.content import Content

from kostlivec.rules.duel.cards import Card, Deck
from kostlivec.rules.duel.deckcraft.sandbox import Sandbox
from kostlivec.rules.duel.game import GAME
from kostlivec.rules.duel.parts import Part
from kostlivec.rules.duel.skeleton import all_parts, find
from kostlivec.rules.duel.view import FULL_HAND, MOST_PARTS
from kostlivec.rules.game import MAX_LIVES, BadSetup, Reason
from kostlivec.tui.duel.portrait.stage import Figure
from kostlivec.tui.duel.widgets.card import joints_mark, kind_colour
from kostlivec.tui.duel.widgets.stage import creature_lines
from kostlivec.tui.duel.wording.cards import card_name
from kostlivec.tui.duel.wording.events import reason_text
from kostlivec.tui.locale import later
from kostlivec.tui.widgets.content import Piece, player_style, shorten, text
from kostlivec.tui.widgets.menu import Item
from kostlivec.tui.workshop.bench import BenchScreen, Row
from kostlivec.tui.workshop.catalogue import Offer
from kostlivec.tui.workshop.shelf import Shelf

_OPPONENT = "bot:normal"
_TABLES = (later("Your table"), later("Opponent's table"))
_SIDES = {"front": later("(front)"), "back": later("(back)")}
_DEEPEST_INDENT = 5


class _Place(NamedTuple):
    """The hand if it has no seat. `part` is a number in the hand, or an id on a table."""

    seat: int | None = None
    part: int | None = None


class SandboxScreen(BenchScreen):
    FIRST_KEYS = ("tab", "g", "w")
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("g", "game", later("play")),
        Binding("w", "next_target", later("where")),
        Binding("c", "clear", later("clear")),
    ]

    def __init__(self, shelf: Shelf, sandbox: Sandbox, deck: Deck, offers: Sequence[Offer]) -> None:
        """The sandbox is changed in place, so that it is as it was left when it is opened again."""
        super().__init__(shelf)
        self._sandbox, self._deck, self._offers = sandbox, deck, offers
        self._target = _Place()
        """Where the next card goes."""
        self._places: list[_Place | None] = []
        """What each row of the list stands for."""

    def on_mount(self) -> None:
        self.offer(self._offers)
        if self._sandbox.hand:
            self.browser.show(self._sandbox.hand[-1])

    def heading(self) -> tuple[Piece, Piece]:
        tr, (seat, bone) = self.tr, self._target
        where = tr("Your hand") if seat is None else tr(_TABLES[seat])
        if seat is not None and (spot := find(self._sandbox.tables[seat], bone)):
            where = card_name(tr, spot.part.card)
        return tr("Sandbox"), Content.assemble(tr("Cards go to:"), " ", text(where, "bold $accent"))

    def help_text(self) -> str:
        return self.tr(
            "+ puts the card under the cursor in your hand or on a table, and w says which. "
            "In the list, Enter on a bone sends the next cards to that bone, and the arrows set lives and sides. "
            "g plays from there against a bot. Both of you draw from this deck, and nothing is saved."
        )

    def _cards_at_target(self) -> list[Card]:
        seat = self._target.seat
        return self._sandbox.hand if seat is None else [part.card for part in all_parts(self._sandbox.tables[seat])]

    def count_of(self, card: Card) -> int:
        return sum(each.id == card.id for each in self._cards_at_target())

    def rows(self, width: int) -> Sequence[Row]:
        listed = list(self._placed_rows(width))
        self._places = [place for place, _ in listed]
        return [row for _, row in listed]

    def _placed_rows(self, width: int) -> Iterator[tuple[_Place | None, Row]]:
        tr, sandbox = self.tr, self._sandbox
        about = tr("Let the opponent begin, to try a card that answers a part or an attack.")
        first = tr("opponent") if sandbox.first else tr("you")
        yield None, Row(Item(tr("Begins"), value=first, turn=self._turn_first, about=about))
        about = tr("With no cards here, a hand is dealt from the deck.")
        yield _Place(), Row(Item(self._title(_Place(), tr("Your hand")), partial(self._aim, _Place()), about=about))
        for number, card in enumerate(sandbox.hand):
            label = shorten(text(f" {card_name(tr, card)}", kind_colour(card)), width - 4)
            yield _Place(None, number), Row(Item(label, partial(self._aim, _Place())), card)
        about = tr("Enter sends the next cards here. The arrows set the lives.")
        for seat, table in enumerate(sandbox.tables):
            title, lives = self._title(place := _Place(seat), tr(_TABLES[seat])), f"♥{sandbox.lives[seat]}"
            yield place, Row(Item(title, partial(self._aim, place), lives, partial(self._turn_lives, seat), about))
            for skeleton in table:
                depths: dict[int, int] = {}
                for bone, parent in skeleton.walk():
                    depth = depths[bone.id] = depths[parent.id] + 1 if parent else 1
                    for part in (bone, *bone.gear):
                        yield _Place(seat, part.id), self._part_row(seat, part, bone, depth + (part is not bone), width)

    def _title(self, place: _Place, title: str) -> Content:
        return text(title, "bold underline $accent" if place == self._target else "bold")

    def _part_row(self, seat: int, part: Part, bone: Part, depth: int, width: int) -> Row:
        tr, card = self.tr, part.card
        value = text(tr(_SIDES[part.facing])) if part.facing else text(joints_mark(part.free_joints), "$good")
        ink = "bold underline $accent" if self._target == (seat, part.id) else kind_colour(card)
        label = Content.assemble(" " * min(depth, _DEEPEST_INDENT), text(card_name(tr, card), ink))
        turn = (lambda _: self._sandbox.turn_round(seat, part.id)) if part.facing else None
        room = width - value.cell_length - (9 if turn else 5)
        return Row(Item(shorten(label, room), partial(self._aim, _Place(seat, bone.id)), value, turn), card)

    def draw_summary(self, width: int, height: int) -> Sequence[Content]:
        """The creature that cards go to, or that the hand will meet."""
        seat = 1 if self._target.seat is None else self._target.seat
        figure = Figure(self._sandbox.tables[seat], bool(seat), player_style(seat))
        return creature_lines(self.tr, [figure], width, height)

    def _turn_first(self, step: int) -> None:
        self._sandbox.first = 1 - self._sandbox.first

    def _turn_lives(self, seat: int, step: int) -> None:
        self._sandbox.lives[seat] = max(1, min(MAX_LIVES, self._sandbox.lives[seat] + step))

    def _aim(self, place: _Place) -> None:
        self._target = place
        self.turn_to(in_list=False)
        self._show(place)

    def _show(self, place: _Place) -> None:
        self.redraw()
        self.menu.highlighted = self._places.index(place)

    def action_next_target(self) -> None:
        self._target = _Place({None: 1, 1: 0, 0: None}[self._target.seat])
        self._show(self._target)

    def action_clear(self) -> None:
        if (seat := self._target.seat) is None:
            self._sandbox.hand.clear()
        else:
            self._sandbox.tables[seat] = ()
        self._aim(_Place(seat))

    def action_count(self, copies: int) -> None:
        if card := self.card:
            self._add(card) if copies > 0 else self._remove(card)

    def _add(self, card: Card) -> None:
        tr, sandbox, (seat, bone) = self.tr, self._sandbox, self._target
        if len(self._cards_at_target()) >= (most := FULL_HAND if seat is None else MOST_PARTS):
            self.say(tr("There is room for {most} cards here.", most=most))
        elif seat is None:
            sandbox.hand.append(card)
            self._show(_Place(None, len(sandbox.hand) - 1))
        elif card.kind == "spell":
            self.say(tr("A spell goes in the hand. Press w to send cards there."))
        elif isinstance(part := sandbox.place(seat, card, bone), Reason):
            self.say(reason_text(tr, part))
        else:
            self._show(_Place(seat, part.id))

    def _remove(self, card: Card) -> None:
        """The row under the cursor, or from the catalogue the last copy where cards go."""
        rows = zip(self._places, self._rows, strict=True)
        copies = [at for at, row in rows if at and at.seat == self._target.seat and row.card == card]
        place = self._places[self.menu.highlighted or 0] if self.is_in_list else next(reversed(copies), None)
        if not place or place.part is None:
            return
        if place.seat is None:
            del self._sandbox.hand[place.part]
        else:
            self._sandbox.remove(place.seat, place.part)
        if place == self._target:
            self._target = _Place(place.seat)
        self.redraw()

    def action_game(self) -> None:
        try:
            self.tables.rehearse(GAME.name, self._sandbox.setup((self.tr("Red"), _OPPONENT), self._deck))
        except BadSetup as fault:
            self.say(reason_text(self.tr, fault.reason))
