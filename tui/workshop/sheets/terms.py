"""The words on the cards, explained for a table with no computer to apply them."""

from kostlivec.tui.locale import Translator, later

_TERMS = (
    later("Joint: a green mark. A link takes one from each of the two bones."),
    later("Weight, attack, defence: add them up over the skeleton. Plain defence counts on both sides."),
    later("Side defence: counts only in front or only at the back. Lay the piece on the side that you choose."),
    later("Carries, jumps (jumping power): the weight up to which a leg can walk, and jump. A skeleton's legs add up."),
    later("Piercing: its skeleton's attack ignores that much defence. It does not help a jump."),
    later("Head, leg, hand, trunk, hat and the like: a card's tags, written after its kind."),
    later("Light part: a fragile bone, an accessory or an item."),
    later("Played: put on the table from your hand, by a swap too."),
    later("Lost: sent from the table to the discard pile. A part that goes under a deck is not lost."),
    later("Swapped in, swapped out: the new card of a swap, and the old one."),
    later("Pays for 3 damage: when you pay in parts, it counts as that many of them."),
    later("+1 damage: added to its skeleton's attack of that kind, after the defender's figure is taken off."),
    later("Its bone: the bone that wears or holds this card."),
    later("Stands alone: has no link."),
    later("Within 2 links, in a row: count along the links, and never turn back."),
    later("End bone: a bone with exactly one link."),
    later("Neighbour: a bone that is linked directly to this one."),
    later("Branch: a bone and all that hangs from it, away from the skeleton's oldest bone."),
    later("Chain: bones of one sort that are linked with no other between them."),
    later("Cut off: undo the link that a bone hangs by. Both halves stay on the table, as skeletons."),
    later("Move: cut a bone of yours off, and then you may link it to any of your other skeletons."),
    later("Counter: a token that lies on a part, and goes when the part does."),
)


def terms(tr: Translator) -> list[tuple[str, str]]:
    """Each term, and what it means."""
    return [tr(text).partition(": ")[::2] for text in _TERMS]
