"""Trying a deck out: sample hands, and bots' games against the stock decks."""

import secrets
from random import SystemRandom

from kostlivec.rules.duel.cards import Deck
from kostlivec.rules.duel.deckfile.stock import stock_decks
from kostlivec.rules.duel.game import GAME
from kostlivec.rules.duel.view import HAND_SIZE, DuelSetup
from kostlivec.rules.simulate import Tally, confidence_interval, play_games
from kostlivec.tui.duel.widgets.card_face import card_text
from kostlivec.tui.play.workers import WorkerFailed
from kostlivec.tui.widgets.keys import Key
from kostlivec.tui.widgets.lines import Line, Piece, Span, centred, fit, row, wrap
from kostlivec.tui.widgets.page import Page
from kostlivec.tui.wording.common import percent

GAMES_A_DECK = 200
_BATCH = 10
_BAR = 20


class SampleHandScreen(Page):
    game = "duel"

    def __init__(self, deck: Deck) -> None:
        super().__init__()
        self._deck = deck
        self._dealt = self._headed = 0
        self._deal()

    def _deal(self) -> None:
        self._hand = [self._deck.cards[card] for card in sorted(SystemRandom().sample(self._deck.card_ids, HAND_SIZE))]
        self._dealt += 1
        self._headed += any(card.is_head for card in self._hand)

    def headline(self) -> tuple[Piece, Piece]:
        return self.tr("A sample hand"), self.tr("with a head: {some} of {all}", some=self._headed, all=self._dealt)

    def keys(self) -> list[Key]:
        return [Key("enter space s", self.tr("deal again"), self._deal)]

    def draw(self, width: int, height: int) -> list[Line]:
        cards = [wrap(card_text(self.tr, card, self._deck.cards), width - 5) for card in self._hand]
        most = height if sum(map(len, cards)) <= height else height // HAND_SIZE
        gap: list[Line] = [[]] if sum(map(len, cards)) + HAND_SIZE <= height else []
        lines: list[Line] = []
        for number, text in enumerate(cards, 1):
            lines += [
                *gap,
                *(row(Span("   " if y else f" {number} ", "accent"), line) for y, line in enumerate(text[:most])),
            ]
        return lines


class TrialScreen(Page):
    game = "duel"

    def __init__(self, deck: Deck) -> None:
        super().__init__()
        self._deck = deck
        self._tallies = {name: Tally([0, 0]) for name in stock_decks()}

    def on_mount(self) -> None:
        names = list(self._tallies)
        self.spawn(self._play(names[::2]))
        self.spawn(self._play(names[1::2]))

    async def _play(self, names: list[str]) -> None:
        seed = secrets.randbits(32)
        for start in range(0, GAMES_A_DECK, _BATCH):
            for name in names:
                decks = (self._deck, stock_decks()[name])
                setup = DuelSetup(players=("bot:normal",) * 2, lives=GAME.default_lives, decks=decks)
                try:
                    batch = await self.home.workers_pool.run(
                        play_games, "duel", setup, seed, range(start, start + _BATCH)
                    )
                except WorkerFailed:
                    self.say(self.tr("The trial has failed."))
                    return
                self._tallies[name] += batch
                self.redraw()

    def headline(self) -> tuple[Piece, Piece]:
        done, wanted = sum(tally.games for tally in self._tallies.values()), GAMES_A_DECK * len(self._tallies)
        title = self.tr("Trial: {deck}", deck=self._deck.name.in_language(self.tr.language))
        return title, self.tr("Games played: {done}/{all}", done=done, all=wanted)

    def keys(self) -> list[Key]:
        return [Key("enter", "", self.leave)]

    def _line(self, label: Piece, tally: Tally) -> Line:
        tr, share = self.tr, tally.wins[0] / max(1, tally.games)
        low, high = confidence_interval(tally.wins[0], tally.games)
        filled = round(share * _BAR)
        return row(
            fit(label, 22),
            Span("■" * filled, "accent"),
            Span("·" * (_BAR - filled), "dim"),
            fit(Span(percent(tr, share, 0), "bold"), 7, "right"),
            fit(Span(f"{percent(tr, low, 0)}–{percent(tr, high, 0)}", "dim"), 14, "right"),
        )

    def draw(self, width: int, height: int) -> list[Line]:
        tr = self.tr
        about = tr("How often this deck wins, with bot:normal on both sides. The range is a 95% confidence interval.")
        lines = [*wrap(about, 63), []]
        for name, tally in self._tallies.items():
            lines += [self._line(stock_decks()[name].name.in_language(tr.language), tally), []]
        total = self._line(Span(tr("Against them all"), "bold"), sum(self._tallies.values(), Tally([0, 0])))
        return centred([*lines, total], width, height)
