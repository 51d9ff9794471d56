"""One bone with the gear that lies against it: hats on top, shoes below, an item in hand, armour on its side."""

from dataclasses import dataclass

from kostlivec.rules.duel.skeleton import Part
from kostlivec.tui.duel.portrait.roles import role_of, sprite_of
from kostlivec.tui.duel.portrait.sprite import BACK, DOWN, FRONT, UP, Point, Sprite, layered


@dataclass(frozen=True)
class Outfit:
    bare: Sprite
    whole: Sprite

    def moved(self, dx: int, dy: int) -> "Outfit":
        return Outfit(self.bare.moved(dx, dy), self.whole.moved(dx, dy))


def dangles(gear: Part) -> bool:
    """Such gear is tied on wherever there is room, like a bone."""
    return role_of(gear.card) in ("float", "trinket") and gear.facing is None


def dress(bone: Part, gear: list[Part], small: set[int], *, turned: bool) -> Outfit:
    """A `turned` bone points the other way. What guards a side is on that side either way."""
    bare = sprite_of(bone.card, small=bone.id in small)
    bare = whole = bare.mirrored if turned else bare
    ahead = BACK if turned else FRONT
    for part in sorted(gear, key=lambda part: part.card.kind != "item"):
        side = {"front": FRONT, "back": BACK, None: ahead}[part.facing]
        sprite = sprite_of(part.card, small=part.id in small)
        sprite = sprite.mirrored if side == BACK else sprite
        match role_of(part.card):
            case "hat":
                sprite = _on_top(sprite, bare, whole, lean=side[0] if part.facing else 0)
            case "shoe":
                sprite = _against(sprite.pinned(sprite.tip(UP), bare.tip(DOWN)), whole, DOWN)
            case "teeth":
                sprite = _beside(sprite, sprite.bottom, whole, bare.bottom, side)
            case "item" | "guard":
                grip = max(sprite.top, sprite.bottom - 1)
                sprite = _beside(sprite, grip, whole, bare.tip(side)[1], side)
            case _:
                sprite = _beside(sprite, sprite.bottom, whole, bare.bottom, side)
        whole = layered((whole, sprite))
    return Outfit(bare, whole)


def _on_top(hat: Sprite, head: Sprite, whole: Sprite, lean: int) -> Sprite:
    x, y = head.tip(UP)
    # The middle of its bulk, so that a handle or a feather does not push it off.
    middle = sorted(x for x, _ in hat.cells)[len(hat.cells) // 2]
    hat = hat.pinned((middle, hat.bottom), (x + lean, y))
    (brim_left, brim_right), (crown_left, crown_right) = hat.spans[y], head.spans[y]
    pulled_down = head.height > 3 and whole.top == y and brim_left <= crown_left and crown_right <= brim_right
    return hat if pulled_down else _against(hat, whole, UP)


def _beside(sprite: Sprite, line: int, whole: Sprite, at_line: int, side: Point) -> Sprite:
    near, edge = (0, 1) if side == FRONT else (1, 0)
    touching = sprite.pinned((sprite.spans[line][near], line), (whole.spans[at_line][edge], at_line))
    return _against(touching, whole, side)


def _against(sprite: Sprite, whole: Sprite, direction: Point) -> Sprite:
    """Pushed that way until it covers nothing."""
    dx = dy = 0
    while any((x + dx, y + dy) in whole.cells for x, y in sprite.cells):
        dx, dy = dx + direction[0], dy + direction[1]
    return sprite.moved(dx, dy)
