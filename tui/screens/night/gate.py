"""The graveyard's gate: the last week's nights as a row of graves, and the ways in."""

from collections.abc import Iterator, Sequence
from datetime import date, timedelta
from functools import partial
from itertools import count
from random import SystemRandom

from textual.app import ComposeResult
from textual.containers import Center
from textual.content import Content

from kostlivec.rules.duel.night.course import NightPlan, begin
from kostlivec.rules.duel.night.plan_file import stock_plan
from kostlivec.tui.locale import later
from kostlivec.tui.screens.night.base import GraveyardScreen, date_text, night_text
from kostlivec.tui.screens.night.challenge import ChallengeScreen
from kostlivec.tui.screens.night.ossuary import OssuaryScreen
from kostlivec.tui.screens.night.route import screen_of
from kostlivec.tui.screens.night.scenery import FLAME, TUFT, Grave, gate_lines, grave_row, headstone, sunny_stone
from kostlivec.tui.store.nights import KeptNight, Result, seed_of
from kostlivec.tui.widgets.canvas import Canvas
from kostlivec.tui.widgets.content import Piece, fit, text
from kostlivec.tui.widgets.dialog import ChoiceDialog, TextDialog
from kostlivec.tui.widgets.footer import Footer, TitleBar
from kostlivec.tui.widgets.menu import About, Item, Menu
from kostlivec.tui.widgets.typed import typed_number

_WEEKDAYS = (later("Mon"), later("Tue"), later("Wed"), later("Thu"), later("Fri"), later("Sat"), later("Sun"))
_RANDOM_SEEDS = 100_000


class GateScreen(GraveyardScreen):
    def __init__(self, plan: NightPlan | None = None, seed: int | None = None, *, enters: bool = False) -> None:
        """One that `enters` goes straight on, into the unfinished night or into that of the seed."""
        super().__init__()
        self._own_plan, self._seed, self._enters = plan, seed, enters
        self._present: KeptNight | None = None
        self._results: Sequence[Result] = ()
        self._menu = Menu(self._items)

    def compose(self) -> ComposeResult:
        self.catch_up()
        yield from (TitleBar(), Canvas(self._draw, id="scene"), Center(self._menu, About(self._menu), id="choices"))
        yield Footer()

    def on_mount(self) -> None:
        if self._enters:
            self.soon(self._enter_at_once)

    def catch_up(self) -> None:
        with self.at_the_store():
            self._present, self._results = self.nights.present(), self.nights.results()

    def heading(self) -> tuple[Piece, Piece]:
        title = self.said(self._own_plan.name) if self._own_plan else self.tr("A night in the graveyard")
        return title, date_text(self.tr, date.today())

    @property
    def _unfinished(self) -> KeptNight | None:
        return self._present if self._present and not self._present.night.is_over else None

    def _best_of(self, day: date) -> Result | None:
        return max((result for result in self._results if result.day == day), key=lambda r: r.wins, default=None)

    def _draw(self, width: int, height: int) -> Sequence[Content]:
        today = date.today()
        week = grave_row([self._grave(today - timedelta(days)) for days in reversed(range(7))], width)
        below = [*week, fit(text(self._record(today), "$muted"), width, "center"), *[Content()] * (height > 12)]
        return [*gate_lines(width, height - len(below), seed_of(today)), *below]

    def _grave(self, day: date) -> Grave:
        best, is_today = self._best_of(day), day == date.today()
        label = self.tr("today") if is_today else self.tr(_WEEKDAYS[day.weekday()])
        if not best:
            return Grave(FLAME, label, "bold $accent") if is_today else Grave(TUFT, label, "$faint")
        if best.wins == best.rivals:
            return Grave(sunny_stone(f"{best.wins}/{best.rivals}"), label, "bold $accent")
        return Grave(headstone(f"{best.wins}/{best.rivals}"), label, "$foreground")

    def _record(self, today: date) -> str:
        tr, days = self.tr, {result.day for result in self._results}
        if not self._results:
            return tr("Seven rivals stand between you and the dawn.") if not self._own_plan else ""
        last = today if today in days else today - timedelta(1)
        return tr(
            "Nights: {nights} · dawns: {dawns} · days in a row: {streak}",
            nights=len(self._results),
            dawns=sum(result.wins == result.rivals for result in self._results),
            streak=next(back for back in count() if last - timedelta(back) not in days),
        )

    def _items(self) -> list[Item]:
        tr = self.tr
        single, ossuary = (
            tr("Pick a rival and a twist, and bring any deck."),
            tr("The creatures that have won for you."),
        )
        return [
            *self._ways_in(),
            Item(tr("The ossuary"), lambda: self.open(OssuaryScreen()), about=ossuary),
            Item(tr("A single duel with a rival"), lambda: self.open(ChallengeScreen()), about=single),
        ]

    def _ways_in(self) -> Iterator[Item]:
        tr = self.tr
        if kept := self._unfinished:
            beaten = tr("{wins} of {rivals} beaten", wins=kept.night.wins, rivals=len(kept.night.meetings))
            go_on, value = partial(self.soon, self._go_on), text(beaten, "$muted")
            yield Item(text(tr("Go on with the night"), "bold"), go_on, value, about=f"{night_text(tr, kept)}.")
            yield Item(
                tr("Give up the night"),
                partial(self.ask_to_give_up, self._give_up),
                about=tr("Then you can start another."),
            )
            return
        label = tr("Tonight, once more") if self._best_of(date.today()) else tr("Tonight")
        about = tr("The same deck, rivals and finds for everyone today. About half an hour, and it waits if you leave.")
        yield Item(text(label, "bold"), partial(self._begin, None), about=about)
        about = tr("A night drawn by lot, or one whose number a friend has given you.")
        yield Item(tr("Another night"), self._ask_for_seed, about=about)

    def _ask_for_seed(self) -> None:
        tr = self.tr

        def accept(typed: str) -> str | None:
            if (seed := typed_number(typed.removeprefix("-"))) is None:
                return tr("A night's number is made of digits.")
            self.call_later(self._begin, -seed if typed.startswith("-") else seed)
            return None

        drawn, prompt = SystemRandom().randrange(_RANDOM_SEEDS), tr("Take this number, or type another.")
        self.open(TextDialog(tr("Another night"), str(drawn), accept, 30, prompt))

    def _begin(self, seed: int | None) -> None:
        today = date.today()
        seed = seed_of(today) if seed is None else seed
        is_tonight = seed == seed_of(today) and not self._own_plan
        with self.at_the_store():
            self.nights.begin(begin(self._own_plan or stock_plan(), seed), today if is_tonight else None)
            self.soon(self._go_on)

    async def _go_on(self) -> None:
        await self.nights.settle()
        if kept := self.nights.present():
            self._menu.highlighted = 0
            self.open(screen_of(kept))

    async def _give_up(self) -> None:
        await self.nights.give_up()
        self._menu.highlighted = 0
        self.nudge()

    async def _enter_at_once(self) -> None:
        tr, own = self.tr, self._own_plan
        if not (kept := self._unfinished):
            return self._begin(self._seed)
        if self._seed in (None, kept.night.seed) and (not own or own.name == kept.night.name):
            return await self._go_on()

        async def start_anew() -> None:
            await self.nights.give_up()
            self._begin(self._seed)

        items = [
            Item(tr("Go on with the night"), partial(self.soon, self._go_on)),
            Item(tr("Give it up, and start the new one"), partial(self.soon, start_anew)),
        ]
        return self.open(ChoiceDialog(night_text(tr, kept), tr("This night is still unfinished."), items))
