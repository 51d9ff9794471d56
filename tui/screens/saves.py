"""The saved games, and the history of wins and losses."""

from collections.abc import Callable
from functools import partial

from kostlivec.tui.screens import saves_wording as words
from kostlivec.tui.screens.local import LocalPage
from kostlivec.tui.store.database import StoreError
from kostlivec.tui.store.store import PAGE
from kostlivec.tui.store.summary import History, Summary, Tally
from kostlivec.tui.widgets.choices import Choice, Choices, Scroll
from kostlivec.tui.widgets.dialogs import Question
from kostlivec.tui.widgets.keys import Key
from kostlivec.tui.widgets.lines import Line, Piece, Span, centred, fit, row, rule, shorten, wrap
from kostlivec.tui.widgets.page import Page
from kostlivec.tui.widgets.screen import BaseScreen


class SavesScreen(LocalPage):
    """Reads a page at a time, as the cursor nears the end."""

    def __init__(self) -> None:
        super().__init__()
        self._games: list[Summary] = []
        self._has_more = True
        self._fault = ""
        self._choices = Choices(self._rows, numbered=False)
        self._made: list[Choice] = []

    def catch_up(self) -> None:
        """A game may have gone on since the list was last on the screen."""
        self._games, self._made, self._has_more = [], [], True

    def _rows(self) -> list[Choice]:
        while self._has_more and len(self._games) <= self._choices.cursor + self.app.size.height:
            try:
                page = self.home.store.games(before=self._games[-1].id if self._games else None)
            except StoreError as error:
                page, self._fault = [], words.store_text(self.tr, error.reason)
            self._games += page
            self._made += map(self._row, page)
            self._has_more = len(page) == PAGE
        return self._made

    def _row(self, game: Summary) -> Choice:
        tr = self.tr
        label = row(
            Span(f"{game.id:>4}  {words.when_text(game):16}  ", "dim"),
            fit(words.game_text(tr, game), 7),
            words.players_text(game),
        )
        state = Span(shorten(words.state_text(tr, game), 26), "dim" if game.finished else "accent")
        opener = self.home.replay if game.finished else self.home.resume
        return Choice(label, partial(self._open, opener, game.id), state)

    def _open(self, opener: Callable[[int], BaseScreen], game_id: int) -> None:
        self.attempt(lambda: self.open(opener(game_id)))

    def _ask_to_delete(self, game: Summary) -> None:
        tr = self.tr
        delete = partial(self.attempt, partial(self.home.store.delete, game.id))
        text = tr("Delete game {id} ({players}) for good?", id=game.id, players=words.players_text(game))
        self.open(Question(tr("Delete"), text, [Choice(tr("Keep it"), lambda: None), Choice(tr("Delete"), delete)]))

    def _show_history(self) -> None:
        self.attempt(lambda: self.open(HistoryScreen(self.home.store.history())))

    def headline(self) -> tuple[Piece, Piece]:
        return self.tr("Saved games"), ""

    def keys(self) -> list[Key]:
        tr = self.tr
        if not self._rows():
            return []
        game = self._games[self._choices.index]
        return [
            *self._choices.keys(tr, tr("replay") if game.finished else tr("continue")),
            Key("r", "" if game.finished else tr("replay"), partial(self._open, self.home.replay, game.id)),
            Key("h", tr("history"), self._show_history),
            Key("x delete", tr("delete"), partial(self._ask_to_delete, game)),
        ]

    def draw(self, width: int, height: int) -> list[Line]:
        if self._rows():
            return self._choices.draw(width, height)
        text = self._fault or self.tr("No game yet. Every game is saved by itself, move by move.")
        return centred(wrap(text, 60), width, height)


class HistoryScreen(Page):
    def __init__(self, history: History) -> None:
        super().__init__()
        self._history = history
        self._scroll = Scroll()

    def headline(self) -> tuple[Piece, Piece]:
        return self.tr("History"), self.tr("practice games do not count")

    def keys(self) -> list[Key]:
        return [*self._scroll.keys(self.tr), Key("h enter", "", self.leave)]

    def _table(self, title: str, tallies: list[tuple[str, Tally]]) -> list[Line]:
        def line(name: Piece, *figures: Piece) -> Line:
            return row("  ", fit(name, 42), *(fit(figure, 10, "right") for figure in figures))

        tr = self.tr
        heading = line(Span(title, "accent"), *(Span(word, "dim") for word in (tr("Wins"), tr("Losses"), tr("Draws"))))
        rows = [line(name, str(tally.wins), str(tally.losses), str(tally.draws)) for name, tally in tallies]
        return [[], heading, row("  ", rule(72)), *rows] if rows else []

    def draw(self, width: int, height: int) -> list[Line]:
        tr, history = self.tr, self._history
        lines: list[Line] = []
        for game, title in (("duel", tr("Duel players")), ("dice", tr("Dice players"))):
            lines += self._table(title, [(name, t) for (name, played), t in history.players.items() if played == game])
        lines += self._table(tr("Decks"), [(name.in_language(tr.language), t) for name, t in history.decks.items()])
        return self._scroll.draw(lines, width, height) or centred([row(tr("No game has ended yet."))], width, height)
