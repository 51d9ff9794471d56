"""A position put together card by card, to try a card in."""

from collections.abc import Mapping
from importlib.resources import files

from msgspec import Struct
from msgspec.structs import replace

from kostlivec.rules.duel.cards import Card, Deck
from kostlivec.rules.duel.game import GAME
from kostlivec.rules.duel.parts import Part, Skeletons
from kostlivec.rules.duel.placing import facings, placing_refusal, spare_hands
from kostlivec.rules.duel.position import load_position
from kostlivec.rules.duel.setting_up import with_start
from kostlivec.rules.duel.skeleton import all_parts, find, locate, with_part, with_swap, without_part
from kostlivec.rules.duel.start import SideStart, Start, placed
from kostlivec.rules.duel.view import DuelSetup
from kostlivec.rules.game import Reason


class Sandbox(Struct):
    """Seat 0 holds the hand."""

    hand: list[Card]
    tables: list[Skeletons]
    lives: list[int]
    first: int = 0

    @classmethod
    def usual(cls, known: Mapping[str, Card]) -> "Sandbox":
        position, _ = load_position((files("kostlivec.decks") / "sandbox.yaml").read_bytes(), "sandbox.yaml")
        assert position
        sandbox = cls([], [position.attacker, position.defender], [GAME.default_lives] * 2)
        sandbox.follow(known)
        return sandbox

    def follow(self, known: Mapping[str, Card]) -> None:
        """Takes each card as it now is. A part that no longer fits its place is left out."""
        self.hand = [known[card.id] for card in self.hand if card.id in known]
        for seat, skeletons in enumerate(self.tables):
            self.tables[seat] = ()
            for skeleton in skeletons:
                for bone, parent in skeleton.walk():
                    self._put_back(seat, bone, parent, known)
                for bone in skeleton.bones:
                    for part in bone.gear:
                        self._put_back(seat, part, bone, known)

    def _put_back(self, seat: int, part: Part, bone: Part | None, known: Mapping[str, Card]) -> None:
        table, card, on = self.tables[seat], known.get(part.card.id), bone.id if bone else None
        if card and card.kind != "spell" and not placing_refusal(table, card, on):
            facing = part.facing if part.facing in facings(card) else facings(card)[0]
            self.tables[seat] = with_part(table, Part(part.id, card, facing), find(table, on))

    def place(self, seat: int, card: Card, on: int | None) -> Part | Reason:
        """On that bone, or with none on the oldest that it fits. A bone that fits nowhere starts a skeleton."""
        table = self.tables[seat]
        if on is None:
            bones = (bone.id for skeleton in table for bone in skeleton.bones)
            on = next((bone for bone in bones if not placing_refusal(table, card, bone)), None)
        if why := placing_refusal(table, card, on):
            return why
        newest = max((part.id for each in self.tables for part in all_parts(each)), default=0)
        part = Part(newest + 1, card, facings(card)[0])
        self.tables[seat] = with_part(table, part, find(table, on))
        return part

    def remove(self, seat: int, part_id: int) -> None:
        """With what it wears and holds, and any item that is left with too few hands."""
        table = without_part(self.tables[seat], locate(self.tables[seat], part_id))
        while short := [part for each in table if spare_hands(each) < 0 for part in each.parts if part.card.hands > 1]:
            table = without_part(table, locate(table, short[0].id))
        self.tables[seat] = table

    def turn_round(self, seat: int, part_id: int) -> None:
        spot = locate(self.tables[seat], part_id)
        facing = next(each for each in facings(spot.part.card) if each != spot.part.facing)
        self.tables[seat] = with_swap(self.tables[seat], spot, spot.part.card, facing)

    def setup(self, players: tuple[str, str], deck: Deck) -> DuelSetup:
        """Both draw from the deck, which may be as small as it likes. An empty hand is dealt."""
        own, other = (
            SideStart(lives, tuple(map(placed, table))) for lives, table in zip(self.lives, self.tables, strict=True)
        )
        start = Start((replace(own, hand=tuple(card.id for card in self.hand) or None), other))
        cards = [*self.hand, *(part.card for table in self.tables for part in all_parts(table))]
        setup = DuelSetup(players=players, lives=GAME.default_lives, first=self.first, decks=(deck, deck))
        return with_start(setup, start, {card.id: card for card in cards})
