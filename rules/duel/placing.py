"""Where a part may go. Listing moves and refusing one both ask here; a fault is only a code, which is quick."""

from collections.abc import Sequence

from kostlivec.rules.duel.cards import Card
from kostlivec.rules.duel.language import Facing
from kostlivec.rules.duel.parts import Part, Skeleton, Skeletons, Spot
from kostlivec.rules.duel.reasons import DuelCode, reason
from kostlivec.rules.duel.skeleton import find
from kostlivec.rules.game import Reason

_SIDES: tuple[Facing | None, ...] = ("front", "back")
_NO_SIDE: tuple[Facing | None, ...] = (None,)


def facings(card: Card) -> tuple[Facing | None, ...]:
    return _SIDES if card.has_side else _NO_SIDE


def placing_fault(card: Card, bone: Part, skeleton: Skeleton) -> DuelCode | None:
    """Why a card cannot be linked to, worn by or held by a bone."""
    if card.is_bone:
        return linking_fault(card, bone)
    return holding_fault(card, bone, skeleton) if card.fits_on(bone.card) else "does-not-fit"


def open_bones(bones: Sequence[Part]) -> list[Part]:
    """Those with a free joint. Unless some card `is_demanding`, any bone may link to them."""
    return [bone for bone in bones if bone.card.joints > len(bone.links)]


def replaceable(card: Card, bones: Sequence[Part]) -> list[Part]:
    """Those whose links and gear a bone could take over. Unless some card `is_demanding`, it may be swapped in."""
    joints = card.joints
    return [bone for bone in bones if len(bone.links) <= joints and not (bone.gear and _misfit(bone, card))]


def linking_fault(card: Card, bone: Part) -> DuelCode | None:
    if not open_bones([bone]):
        return "no-free-joint"
    return None if _may_link(card, bone.card) else "not-admitted"


def holding_fault(card: Card, bone: Part, skeleton: Skeleton) -> DuelCode | None:
    """Of an accessory or item that fits on the bone."""
    if card.kind != "item":
        return None
    return "hand-full" if bone.item else "too-few-hands" if spare_hands(skeleton) < card.hands else None


def bone_swap_fault(card: Card, old: Part, skeleton: Skeleton) -> DuelCode | None:
    if not replaceable(card, [old]):
        return "does-not-fit" if _misfit(old, card) else "too-few-joints"
    if old.card.is_hand and not card.is_hand and not spare_hands(skeleton):
        return "too-few-hands"
    return "not-admitted" if _unwelcome(card, old, skeleton) else None


def swap_fault(card: Card, old: Part, bone: Part, skeleton: Skeleton) -> DuelCode | None:
    """Why a card cannot take the place of `old`, which is `bone` or is on it."""
    if card.is_bone != old.card.is_bone:
        return "swap-kind"
    if card.is_bone:
        return bone_swap_fault(card, old, skeleton)
    if card.played_on == "enemy":
        return "needs-enemy-bone"
    if not card.fits_on(bone.card):
        return "does-not-fit"
    if card.kind == "item":
        if bone.item not in (None, old):
            return "hand-full"
        freed = old.card.hands if old.card.kind == "item" else 0
        return "too-few-hands" if spare_hands(skeleton) + freed < card.hands else None
    return None


def spare_hands(skeleton: Skeleton) -> int:
    """Those that no item needs."""
    spare = 0
    for part in skeleton.parts:
        spare += part.card.is_hand - (part.card.hands if part.card.kind == "item" else 0)
    return spare


def _may_link(one: Card, other: Card) -> bool:
    return not (one.admitted or other.admitted) or (one.admits(other) and other.admits(one))


def _misfit(bone: Part, card: Card) -> Card | None:
    """Something on the bone that would not stay on `card`."""
    for part in bone.gear:
        if not part.card.fits_on(card):
            return part.card
    return None


def _unwelcome(card: Card, old: Part, skeleton: Skeleton) -> Card | None:
    """A neighbour of `old` that could not be linked to `card`."""
    for bone in skeleton.bones:
        if bone.id in old.links and not _may_link(card, bone.card):
            return bone.card
    return None


def linkable(skeletons: Skeletons, bone_id: int) -> list[Part]:
    """The bones of other skeletons that this one can link to."""
    spot = find(skeletons, bone_id) if len(skeletons) > 1 else None
    if not spot or not spot.part.free_joints:
        return []
    card, others = spot.part.card, [bone for each in skeletons if each is not spot.skeleton for bone in each.bones]
    return [bone for bone in open_bones(others) if _may_link(card, bone.card)]


def placing_refusal(skeletons: Skeletons, card: Card, on: int | None) -> Reason | None:
    """Why a part cannot be added to the bone `on` of these skeletons, or set down alone."""
    spot = find(skeletons, on)
    if not spot and card.played_on == "enemy":
        return reason("needs-enemy-bone", card=card)
    if on is None:
        return None if card.is_bone else reason("needs-hand" if card.kind == "item" else "needs-bone", card=card)
    if not spot or spot.part is not spot.bone:
        return reason("no-such-part")
    code = placing_fault(card, spot.bone, spot.skeleton)
    return _explained(code, card, spot.bone.card) if code else None


def swap_refusal(spot: Spot, card: Card) -> Reason | None:
    code = swap_fault(card, spot.part, spot.bone, spot.skeleton)
    if code == "too-few-joints":
        return reason(code, joints=card.joints, links=len(spot.part.links))
    if code == "does-not-fit" and (misfit := _misfit(spot.part, card)):
        return reason(code, card=misfit, bone=card)
    if code == "not-admitted" and (neighbour := _unwelcome(card, spot.part, spot.skeleton)):
        return _explained(code, card, neighbour)
    return _explained(code, card, spot.bone.card) if code else None


def _explained(code: DuelCode, card: Card, bone: Card) -> Reason:
    if code == "not-admitted" and bone.admits(card):
        card, bone = bone, card
    return reason(code, card=card, bone=bone, joints=bone.joints)
