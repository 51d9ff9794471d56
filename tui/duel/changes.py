"""How two tables differ."""

from collections.abc import Mapping

from kostlivec.rules.duel.cards import Card
from kostlivec.rules.duel.skeleton import Part
from kostlivec.rules.duel.view import View
from kostlivec.tui.duel.scene import Sides


def known_cards(view: View) -> Mapping[str, Card]:
    """Those of both decks, since a part may lie on the other side."""
    return {**view.setup.decks[1].cards, **view.setup.decks[0].cards}


def parts_on(sides: Sides) -> dict[int, tuple[int, Part]]:
    """Each part with its owner's seat, by id."""
    return {part.id: (seat, part) for seat, side in enumerate(sides) for each in side.skeletons for part in each.parts}


def gone(before: Sides, after: Sides) -> list[Part]:
    """The parts that their owner no longer has."""
    left = parts_on(after)
    return [part for seat, part in parts_on(before).values() if part.id not in left or left[part.id][0] != seat]


def coming_loose(before: Sides, after: Sides) -> list[Part]:
    """The parts that stay on the table, but no longer on the main piece of their skeleton."""
    loose: list[Part] = []
    for was, now in zip(before, after, strict=True):
        home = {part.id: number for number, skeleton in enumerate(now.skeletons) for part in skeleton.parts}
        for old in was.skeletons:
            if len(pieces := {home[bone.id] for bone in old.bones if bone.id in home}) > 1:
                main = max(sorted(pieces), key=lambda number: len(now.skeletons[number].parts))
                loose += [part for part in old.parts if home.get(part.id, main) != main]
    return loose
