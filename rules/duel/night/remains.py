"""A side's creatures as they are kept after a duel, to be drawn again."""

from kostlivec.rules.duel.cards import Card
from kostlivec.rules.duel.language import Stored
from kostlivec.rules.duel.parts import Part, Skeletons
from kostlivec.rules.duel.skeleton import all_parts, assemble
from kostlivec.rules.duel.start import Placed, placed


class Remains(Stored, frozen=True):
    roots: tuple[Placed, ...]
    cards: tuple[Card, ...]

    def __post_init__(self) -> None:
        cards = {card.id: card for card in self.cards}
        for root in self.roots:
            for part, on in root.walk():
                if part.card not in cards or ((on is None or part.parts) and not cards[part.card].is_bone):
                    raise ValueError(f"{part.card} cannot stand there")

    @classmethod
    def of(cls, skeletons: Skeletons) -> "Remains":
        cards = {part.card.id: part.card for part in all_parts(skeletons)}
        return cls(tuple(map(placed, skeletons)), tuple(cards.values()))

    def skeletons(self) -> Skeletons:
        """Not checked as a position is, since a duel can leave a creature that nobody could have set down."""
        cards, built, first = {card.id: card for card in self.cards}, [], 1
        for root in self.roots:
            bones: dict[int, Part] = {}
            for number, (each, on) in enumerate(root.walk(), first):
                part = Part(number, cards[each.card], each.side, counters=each.counters)
                bone = None if on is None else bones[first + on]
                if part.card.is_bone:
                    bones[number] = part.with_links((bone.id,) if bone else ())
                if bone:
                    is_link = part.card.is_bone
                    bones[bone.id] = (
                        bone.with_links((*bone.links, number)) if is_link else bone.with_gear((*bone.gear, part))
                    )
            built.append(assemble(tuple(bones.values())))
            first += len(built[-1].parts)
        return tuple(built)
