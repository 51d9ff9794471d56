"""The duel's brief animations, painted over the trees: a head flies at the enemy, and lost parts fall."""

import asyncio
from collections.abc import Sequence
from typing import NamedTuple

from kostlivec.rules.duel import events
from kostlivec.rules.duel.view import View
from kostlivec.rules.game import Event
from kostlivec.tui.duel.portrait.pictures import Size, pictures_of
from kostlivec.tui.duel.portrait.sprite import Sprite, drawn
from kostlivec.tui.locale import Translator, later
from kostlivec.tui.widgets.board import Host
from kostlivec.tui.widgets.lines import Ink, Line, Span, overlaid

_FRAME_SECONDS = 0.1
_MOST_FRAMES = 14
_NOISES = {"jump": later("THUD!"), "face": later("CRACK!"), "rear": later("BOO!")}
# From the attacker's side (0) to the defender's (1), and from the ground (0) to the top (1).
_FLIGHTS = {
    "jump": ((0, 0), (0.25, 0.8), (0.6, 1), (0.9, 0.7), (1, 0)),
    "face": ((0, 0.4), (-0.1, 0.4), (0.4, 0.4), (0.8, 0.4)),
    "rear": ((0, 0), (0.4, 0), (0.9, 0), (1.3, 0)),
}


class _Frame(NamedTuple):
    sprite: Sprite
    across: float
    """From the middle of the left side (0) to the middle of the right (1)."""
    up: float
    ink: Ink


def _frames(tr: Translator, view: View, event: Event) -> list[_Frame]:
    match event:
        case events.Attacked(seat, attack) if attack.damage:
            parts = [part for skeleton in view.sides[seat].skeletons for part in skeleton.parts]
            head = next((pictures_of(part.card)[Size.LARGE] for part in parts if part.card.is_head), None)
            if head is None:
                return []
            head = head.mirrored if seat else head
            flight = [_Frame(head, 1 - x if seat else x, y, "title") for x, y in _FLIGHTS[attack.kind]]
            noise = f"{tr(_NOISES[attack.kind])} {attack.damage}"
            edge = "\\|/".center(len(noise) + 4)
            bang = drawn(f"{edge}\n- {noise} -\n{edge[::-1]}")
            return flight + [_Frame(bang, 1 - seat, 0.4, "bad")] * 3
        case events.PartLost(seat, card, _) | events.PartBuried(seat, card, _):
            sprite = pictures_of(card)[Size.LARGE]
            tumbling = (sprite, sprite.mirrored)
            return [_Frame(tumbling[n % 2], seat, up, "bad") for n, up in enumerate((1, 0.7, 0.3, -0.3))]
    return []


class Antics:
    """They start when first drawn, so that the curtain does not swallow them."""

    def __init__(self, host: Host) -> None:
        self._host = host
        self._waiting: list[_Frame] = []
        self._running = False

    def add(self, view: View, happened: Sequence[Event]) -> None:
        if self._host.settings.animation:
            self._waiting += [frame for event in happened for frame in _frames(self._host.tr, view, event)]
            del self._waiting[:-_MOST_FRAMES]

    def skip(self) -> None:
        if self._running:
            self._waiting.clear()

    def over(self, lines: list[Line], width: int) -> list[Line]:
        if not self._waiting:
            return lines
        if not self._running:
            self._running = True
            self._host.spawn(self._run())
        sprite, across, up, ink = self._waiting[0]
        left = max(1, min(width - sprite.width - 2, round(width / 4 + across * width / 2 - sprite.width / 2)))
        top = 1 + round((1 - up) * max(0, len(lines) - 1 - sprite.height))
        lines = list(lines)
        for y, text in enumerate(str(sprite).splitlines(), top):
            if y < len(lines):
                indent = len(text) - len(text.lstrip())
                lines[y] = overlaid(lines[y], left + indent - 1, Span(f" {text.lstrip()} ", ink), width)
        return lines

    async def _run(self) -> None:
        while self._waiting:
            await asyncio.sleep(_FRAME_SECONDS)
            if self._waiting:
                del self._waiting[0]
                self._host.redraw()
        self._running = False
