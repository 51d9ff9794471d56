"""The creatures that have won a duel of a night."""

from collections.abc import Sequence
from functools import partial

from textual.app import ComposeResult
from textual.content import Content

from kostlivec.rules.duel.night.rivals import PLAYER
from kostlivec.tui.duel.portrait.names import creature_name
from kostlivec.tui.duel.portrait.stage import Figure
from kostlivec.tui.duel.widgets.stage import creature_lines
from kostlivec.tui.locale import Translator
from kostlivec.tui.play.replay import Replay
from kostlivec.tui.screens.night.base import GraveyardScreen, date_text
from kostlivec.tui.screens.night.scenery import skulls_lines
from kostlivec.tui.screens.replay import ReplayScreen
from kostlivec.tui.store.nights import Victor
from kostlivec.tui.widgets.canvas import Canvas
from kostlivec.tui.widgets.content import BLANK, Piece, centred, fit, player_style, text, wrap, wrap_within
from kostlivec.tui.widgets.footer import Footer, TitleBar
from kostlivec.tui.widgets.menu import Item, Menu
from kostlivec.tui.widgets.theme import styles_beside

_WIDEST, _TALLEST = 90, 26
_EMPTY_NICHES = (
    r"  .---.   .---.   .---.  ",
    r" /\/   \ /  |  \ /     \ ",
    r" |/    | | /o\ | |     | ",
    r" |     | |     | |   ,,| ",
    r"=========================",
)


def victor_lines(tr: Translator, victor: Victor, width: int, height: int) -> list[Content]:
    figure = Figure(victor.remains.skeletons(), colour=f"bold {player_style(PLAYER)}")
    return centred(creature_lines(tr, [figure], min(width - 2, _WIDEST), height), width)


class OssuaryScreen(GraveyardScreen):
    DEFAULT_CSS = styles_beside(__file__)

    def __init__(self) -> None:
        super().__init__()
        self._victors: list[Victor] = []
        self._menu = Menu(lambda: self._items, numbered=False)
        self._items: list[Item] = []
        self._niche = Canvas(self._draw, id="scene")

    def compose(self) -> ComposeResult:
        with self.at_the_store():
            self._victors = self.nights.victors()
        self._items = list(map(self._item, self._victors)) or [Item(self.tr("Back"), self.close)]
        yield from (TitleBar(), self._niche, self._menu, Footer())

    def heading(self) -> tuple[Piece, Piece]:
        return self.tr("The ossuary"), self.tr.plural("{n} victor", "{n} victors", len(self._victors))

    def _item(self, victor: Victor) -> Item:
        largest = max(
            victor.remains.skeletons(), key=lambda skeleton: (skeleton.figures.heads > 0, len(skeleton.parts))
        )
        name = text("★ " if victor.saw_dawn else "† ", "$accent" if victor.saw_dawn else "$muted")
        label = name + text(creature_name(self.tr, largest, 26))
        replay = partial(self.soon, partial(self._replay, victor))
        return Item(label, replay, text(self.said(victor.rival), "$muted"), verb=self.tr("replay its duel"))

    def _draw(self, width: int, height: int) -> Sequence[Content]:
        tr = self.tr
        if not self._victors:
            words = wrap(
                tr("Nobody yet. Each creature that wins a duel of a night gets a niche here."), min(44, width - 2)
            )
            niches = centred([text(row, "$muted") for row in _EMPTY_NICHES], width)
            return centred([*niches, BLANK, *(fit(line.rstrip(), width, "center") for line in words)], width, height)
        victor = self._victors[self._menu.highlighted or 0]
        plaque = tr(
            "{date}: won in round {round}. Rival {number} of {rivals}: {name}.",
            date=date_text(tr, victor.day),
            round=victor.round,
            number=victor.wins,
            rivals=victor.rivals,
            name=self.said(victor.rival),
        )
        plaque += f" {tr('It saw the dawn.')}" * victor.saw_dawn
        words = wrap_within(text(plaque, "$accent" if victor.saw_dawn else "$muted"), width - 2, 2)
        frieze = [BLANK, *skulls_lines(width)] if self.has_class("-tall") else []
        room = height - len(words) - 2 * len(frieze)
        lines = victor_lines(tr, victor, width, min(_TALLEST, room))
        return [
            *frieze,
            *[BLANK] * (room - len(lines)),
            *lines,
            *(fit(each.rstrip(), width, "center") for each in words),
            *frieze,
        ]

    def on_option_list_option_highlighted(self) -> None:
        self._niche.redraw()

    async def _replay(self, victor: Victor) -> None:
        home = self.app.home
        if victor.game_id is None or not home.summary(victor.game_id):
            self.say(self.tr("Its duel is no longer among the saved games."))
        else:
            self.open(ReplayScreen(Replay((await home.finished(victor.game_id)).match)))
