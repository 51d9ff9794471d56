"""Picking a rival, a twist and a deck for a single duel."""

from collections.abc import Sequence
from random import Random
from typing import TypeVar

from msgspec.structs import replace
from textual.app import ComposeResult
from textual.containers import Center
from textual.content import Content

from kostlivec.rules.duel.cards import Deck
from kostlivec.rules.duel.deckfile.stock import stock_decks
from kostlivec.rules.duel.night.plan_file import stock_plan
from kostlivec.rules.duel.night.rivals import PLAYER, Rival, Twist
from kostlivec.rules.duel.view import DuelSetup
from kostlivec.rules.game import BadSetup
from kostlivec.tui.games import DUEL
from kostlivec.tui.play.workers import WorkerFailed
from kostlivec.tui.screens.app import GamesApp
from kostlivec.tui.screens.night.base import GraveyardScreen
from kostlivec.tui.screens.night.rival_view import meeting_lines
from kostlivec.tui.screens.play import PlayScreen
from kostlivec.tui.widgets.canvas import Canvas
from kostlivec.tui.widgets.content import Piece, centred, shorten, wrap
from kostlivec.tui.widgets.footer import Footer, TitleBar
from kostlivec.tui.widgets.menu import Item, Menu

_Choice = TypeVar("_Choice")
_LONGEST_VALUE = 26


def _turned(ring: Sequence[_Choice], present: _Choice, step: int) -> _Choice:
    return ring[(ring.index(present) + step) % len(ring)]


class ChallengeScreen(GraveyardScreen):
    def __init__(self, rival: Rival | None = None, deck: Deck | None = None, seed: int | None = None) -> None:
        super().__init__()
        self._rivals = [each for rank in stock_plan().ranks for each in rank]
        self._decks = list(dict.fromkeys(filter(None, (deck, *stock_decks().values()))))
        self._deck, self._seed = self._decks[0], seed
        self._terms = replace(DUEL.usual_terms(), house=DUEL.advised_house_rules)
        self._meet(rival or self._rivals[0])

    def compose(self) -> ComposeResult:
        menu = Menu(self._items, numbered=False)
        yield from (TitleBar(), Canvas(self._draw, id="scene"), Center(menu, id="choices"), Footer())

    def on_mount(self) -> None:
        self.run_worker(self._add_own_decks())

    async def _add_own_decks(self) -> None:
        if isinstance(self.app, GamesApp) and (shelf := self.app.shelf()):
            try:
                own = [loaded.deck for loaded in (await shelf.survey()).values() if loaded.deck]
            except WorkerFailed:
                self.say(self.tr("The deck could not be read."))
            else:
                self._decks = list(dict.fromkeys([*self._decks, *own]))

    def heading(self) -> tuple[Piece, Piece]:
        return self.tr("A single duel with a rival"), f"{self._rivals.index(self._rival) + 1}/{len(self._rivals)}"

    def help_text(self) -> str:
        return self.tr("The arrows choose the rival, the twist and your deck. Enter starts the duel.")

    def _meet(self, rival: Rival) -> None:
        if rival not in self._rivals:
            self._rivals.append(rival)
        self._rival, self._twist = rival, rival.twists[0]

    def _setup(self) -> DuelSetup:
        return self._rival.duel(self._twist, self.player, self._deck, self._terms.lives, self._terms.house)

    def _draw(self, width: int, height: int) -> Sequence[Content]:
        greeting = list(self._twists).index(self._twist)
        try:
            return meeting_lines(self.tr, self._rival, self._twist, self._setup(), greeting, width, height)
        except BadSetup as refused:  # A twist's cards can take a deck past its limit.
            return centred(wrap(DUEL.refusal(self.tr, refused.reason), width - 2), width, height)

    @property
    def _twists(self) -> Sequence[Twist]:
        return list(dict.fromkeys((*self._rival.twists, Twist())))

    def _items(self) -> list[Item]:
        tr = self.tr
        twist = tr("no twist") if self._twist == Twist() else self.said(self._twist.name) or "?"
        rows = (
            (tr("Duel with"), self.said(self._rival.persona.name), self._turn_rival),
            (tr("Twist"), twist, self._turn_twist),
            (tr("Your deck"), self.said(self._deck.name), self._turn_deck),
        )
        return [Item(label, self._fight, shorten(value, _LONGEST_VALUE), turn) for label, value, turn in rows]

    def _turn_rival(self, step: int) -> None:
        self._meet(_turned(self._rivals, self._rival, step))

    def _turn_twist(self, step: int) -> None:
        self._twist = _turned(self._twists, self._twist, step)

    def _turn_deck(self, step: int) -> None:
        self._deck = _turned(self._decks, self._deck, step)

    def _fight(self) -> None:
        setup, rng = self._setup(), None if self._seed is None else Random(self._seed)
        terms = replace(self._terms, house=setup.house, fair_decks=False).among(setup.players)
        try:
            table = self.app.home.new_table(DUEL.rules, setup, terms, rng)
        except BadSetup as refused:
            self.say(DUEL.refusal(self.tr, refused.reason))
        else:
            self.open(PlayScreen(table, [PLAYER]))
