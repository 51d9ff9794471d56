"""One bone with the gear that lies against it: a hat on top, teeth in front, a shoe below, an item in hand."""

from dataclasses import dataclass
from functools import cached_property, lru_cache

from kostlivec.tui.duel.portrait.grid import Shape, offset, shape_of
from kostlivec.tui.duel.portrait.roles import Role
from kostlivec.tui.duel.portrait.sprite import BACK, DOWN, FRONT, UP, Point, Sprite, layered

SNUG: frozenset[Role] = frozenset({"hat", "teeth", "shoe", "item", "guard"})
"""The gear that an outfit takes in. Other gear is put wherever there is room beside its bone."""


@dataclass(frozen=True, eq=False)
class Outfit:
    layers: tuple[Sprite, ...]
    """The bone and then its gear, with the corner of them all at (0, 0)."""

    @property
    def bare(self) -> Sprite:
        return self.layers[0]

    @cached_property
    def whole(self) -> Sprite:
        return layered(self.layers)

    @cached_property
    def shape(self) -> Shape:
        return shape_of(self.whole.cells)

    @cached_property
    def bare_shape(self) -> Shape:
        return shape_of(self.bare.cells)

    @cached_property
    def sockets(self) -> dict[Point, int]:
        """For each way that it may point, the cell just behind it, where its joint arrives."""
        sockets = {}
        for way_x, way_y in (UP, DOWN, FRONT, BACK):
            x, y = self.bare.tip((-way_x, -way_y))
            while (x, y) in self.whole.cells:
                x, y = x - way_x, y - way_y
            sockets[way_x, way_y] = offset(x, y)
        return sockets


@lru_cache(maxsize=2048)
def dress(bone: Sprite, gear: tuple[tuple[Role, Sprite], ...], turned: bool) -> Outfit:
    """A `turned` outfit faces the other way."""
    layers = [bone]
    for role, sprite in gear:
        whole = layered(layers) if len(layers) > 1 else bone
        if role == "hat":
            layers.append(_on_top(sprite, bone, whole))
        elif role == "shoe":
            layers.append(_against(sprite.pinned(sprite.tip(UP), bone.tip(DOWN)), whole, DOWN))
        elif role == "teeth":
            layers.append(_in_front(sprite, sprite.bottom, whole, bone.bottom))
        else:
            layers.append(_in_front(sprite, sprite.bottom - (sprite.height > 2), whole, bone.tip(FRONT)[1]))
    if turned:
        layers = [layer.mirrored for layer in layers]
    whole = layered(layers)
    return Outfit(tuple(layer.moved(-whole.left, -whole.top) for layer in layers))


def _on_top(hat: Sprite, head: Sprite, whole: Sprite) -> Sprite:
    x, y = head.tip(UP)
    # The middle of its bulk, so that a handle or a feather does not push it off.
    middle = sorted(x for x, _ in hat.cells)[(len(hat.cells) - 1) // 2]
    hat = hat.pinned((middle, hat.bottom), (x, y))
    (brim_left, brim_right), (crown_left, crown_right) = hat.spans[y], head.spans[y]
    is_bald = head.height > 2 and set(head.lines[0]) <= set(" .-_")
    covers = whole is head and brim_left <= crown_left and crown_right <= brim_right
    return hat if is_bald and covers else _against(hat, whole, UP)


def _in_front(sprite: Sprite, line: int, whole: Sprite, at_line: int) -> Sprite:
    return _against(sprite.pinned((sprite.spans[line][0], line), (whole.spans[at_line][1], at_line)), whole, FRONT)


def _against(sprite: Sprite, whole: Sprite, direction: Point) -> Sprite:
    """Pushed that way until it covers nothing."""
    dx = dy = 0
    while any((x + dx, y + dy) in whole.cells for x, y in sprite.cells):
        dx, dy = dx + direction[0], dy + direction[1]
    return sprite.moved(dx, dy)
