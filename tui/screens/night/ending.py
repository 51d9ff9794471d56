"""The end of a night: the dawn, or the player's own headstone."""

from collections.abc import Sequence

from textual.app import ComposeResult
from textual.containers import Center
from textual.content import Content

from kostlivec.tui.duel.wording.banter import quoted
from kostlivec.tui.locale import later
from kostlivec.tui.screens.night.base import NightScreen
from kostlivec.tui.screens.night.ossuary import OssuaryScreen, victor_lines
from kostlivec.tui.screens.night.rival_view import colour_of, portrait_lines, text_width
from kostlivec.tui.screens.night.scenery import sunrise_lines, under_the_sky
from kostlivec.tui.store.nights import Victor
from kostlivec.tui.widgets.canvas import Canvas
from kostlivec.tui.widgets.content import BLANK, Piece, beside, centred, fit, padded, text, wrap, wrap_within
from kostlivec.tui.widgets.footer import Footer, TitleBar
from kostlivec.tui.widgets.menu import Item, Menu

_EPITAPHS = (
    later("Had a plan."),
    later("It looked fine on paper."),
    later("Needed one more leg."),
    later("Back soon."),
    later("Blames the shuffle."),
    later("Died as a hobby."),
    later("Was just about to win."),
)
_STONE_WIDTH = 15
_SUN_FROM, _TALLEST_VICTOR = 9, 20


class EndScreen(NightScreen):
    _victor: Victor | None = None

    def compose(self) -> ComposeResult:
        with self.at_the_store():
            self._victor = self.nights.last_victor(self.kept)
        yield from (TitleBar(), Canvas(self._draw, id="scene"), Center(Menu(self._items), id="choices"), Footer())

    def _items(self) -> list[Item]:
        tr = self.tr
        return [Item(tr("Back to the gate"), self.close), Item(tr("The ossuary"), lambda: self.open(OssuaryScreen()))]

    def _draw(self, width: int, height: int) -> Sequence[Content]:
        tr, night, inner = self.tr, self.night, text_width(width)
        is_dawn, persona = night.phase == "dawn", night.meeting.rival.persona
        words: list[Piece] = [text(self._verdict(), "bold $accent" if is_dawn else "bold")]
        if line := next(reversed(persona.banter.loses if is_dawn else persona.banter.wins), None):
            words.append(
                text(f"{self.said(persona.name)}: ", f"bold {colour_of(persona)}") + text(quoted(tr, line), "italic")
            )
        if self.kept.day:
            words.append(text(tr("Tomorrow brings another night."), "$muted"))
        words.append(text(tr("Its number, for a friend to try: {seed}", seed=night.seed), "$muted"))
        below = [fit(line.rstrip(), width, "center") for each in words for line in wrap_within(each, inner, 3)]
        room = height - (4 if self.has_class("-tall") else 1)
        picture = self._dawn(width, room - len(below)) if is_dawn else self._grave(width)
        lines = [*picture, *[BLANK] * (room > len(picture) + len(below) + 3), *below][:room]
        return under_the_sky(tr, night, lines, width, height)

    def _verdict(self) -> str:
        tr = self.tr
        if self.night.phase == "dawn":
            return tr("★ Dawn! The graveyard is yours. ★")
        return tr("The duel was deleted, which counts as running away.") if self.kept.fled else tr("The night is over.")

    def _dawn(self, width: int, height: int) -> list[Content]:
        sun = sunrise_lines(width)
        if not self._victor:
            return sun
        sun = sun if height - len(sun) >= _SUN_FROM else []
        return [*sun, *victor_lines(self.tr, self._victor, width, min(_TALLEST_VICTOR, height - len(sun)))]

    def _grave(self, width: int) -> list[Content]:
        tr, night = self.tr, self.night
        epitaph = wrap(text(tr(_EPITAPHS[(night.seed + night.wins) % len(_EPITAPHS)]), "italic"), _STONE_WIDTH - 2)
        score = text(f"{night.wins} / {len(night.meetings)}", "bold $accent")
        carved = [text("R.I.P.", "$muted"), text(self.player, "bold"), score, BLANK, *padded(epitaph, 3)[:3]]
        stone = [
            text("   .-----------.", "$muted"),
            text(" .'             '.", "$muted"),
            *(
                Content.assemble((" |", "$muted"), fit(row.rstrip(), _STONE_WIDTH, "center"), ("|", "$muted"))
                for row in carved
            ),
            text(",|_______________|,", "$muted"),
        ]
        portrait = portrait_lines(night.meeting.rival.persona)
        return centred(beside((portrait, 26), (stone, _STONE_WIDTH + 4), gap=" " * (1 if width < 60 else 4)), width)
