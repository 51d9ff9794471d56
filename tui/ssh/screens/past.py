"""What the group remembers: the standings, and past games to replay."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from textual.app import ComposeResult
from textual.content import Content

from kostlivec.tui.games import FACES
from kostlivec.tui.play.replay import Replay
from kostlivec.tui.screens import saves_wording as words
from kostlivec.tui.screens.replay import ReplayScreen
from kostlivec.tui.ssh.screens.visit import Visit, attempt_slowly
from kostlivec.tui.ssh.screens.wording import name_of
from kostlivec.tui.store import hosted
from kostlivec.tui.store.summary import Summary, Tally
from kostlivec.tui.widgets.content import BLANK, Piece, centred, fit, spread, text, wrap
from kostlivec.tui.widgets.footer import Footer, TitleBar
from kostlivec.tui.widgets.form import FormScreen
from kostlivec.tui.widgets.menu import Item
from kostlivec.tui.widgets.reading import Reading
from kostlivec.tui.widgets.screen import BaseScreen

_MOST_GAMES = 50
_MOST_RANKED = 50
_WIDEST = 60
_COLUMN = 8


def show_standings(screen: BaseScreen, visit: Visit) -> None:
    _open_with_answer(screen, visit, partial(StandingsScreen, visit), hosted.standings)


def show_past_games(screen: BaseScreen, visit: Visit, go_on: Callable[[int], object]) -> None:
    """`go_on` takes the guest to an unfinished game of theirs."""
    made = partial(PastGamesScreen, visit, go_on)
    _open_with_answer(screen, visit, made, hosted.past_games, visit.member.id, _MOST_GAMES)


def _open_with_answer(screen: BaseScreen, visit: Visit, made: Callable[[Any], BaseScreen], *question: object) -> None:
    async def ask() -> None:
        answer: object = await visit.hall.share_of(visit.member.id).run(hosted.ask, visit.hall.store.path, *question)
        if screen.is_active:
            screen.open(made(answer))

    attempt_slowly(screen, ask)


class StandingsScreen(BaseScreen):
    def __init__(self, visit: Visit, tallies: dict[tuple[str, str], Tally]) -> None:
        super().__init__()
        self._visit, self._tallies = visit, tallies

    def heading(self) -> tuple[Piece, Piece]:
        return self.tr("Standings"), self.tr("games between people")

    def compose(self) -> ComposeResult:
        yield from (TitleBar(), Reading(self._lines), Footer())

    def _lines(self, width: int) -> Sequence[Content]:
        lines = [line for game in FACES for line in self._table(game, min(width, _WIDEST))]
        return centred(lines or [BLANK, *wrap(self.tr("Nobody has beaten anybody yet."), width)], width)

    def _table(self, game: str, width: int) -> list[Content]:
        tr, members = self.tr, self._visit.hall.book.members
        tallies = self._tallies.items()
        ranked = [(members[owner], tally) for (its, owner), tally in tallies if its == game and owner in members]
        ranked.sort(key=lambda each: (-each[1].wins, each[1].losses, each[0].name))

        def row(left: Piece, *cells: object, style: str = "") -> Content:
            figures = Content.assemble(*(fit(text(str(cell), style), _COLUMN, "right") for cell in cells))
            return Content.assemble(fit(left, width - figures.cell_length), figures)

        rows = [
            row(
                Content.assemble((" ★ " if rank == 1 else f"{rank:2} ", "$accent"), name_of(member, width)),
                tally.wins,
                tally.losses,
                tally.draws,
                style="bold" if member is self._visit.member else "",
            )
            for rank, (member, tally) in enumerate(ranked, 1)
            if rank <= _MOST_RANKED or member is self._visit.member
        ]
        title = tr(FACES[game].title)
        title = title if len(title) <= width - 3 * _COLUMN else tr(FACES[game].word).capitalize()
        heading = row(text(title, "bold $accent"), tr("wins"), tr("losses"), tr("draws"), style="$muted")
        return [BLANK, heading, spread(text("─" * width, "$faint"), "", width), *rows] if rows else []


class PastGamesScreen(FormScreen):
    NUMBERED = False

    def __init__(self, visit: Visit, go_on: Callable[[int], object], games: list[Summary]) -> None:
        super().__init__()
        self._visit, self._go_on, self._games = visit, go_on, games

    def heading(self) -> tuple[Piece, Piece]:
        return self.tr("Past games"), ""

    def items(self) -> list[Item]:
        tr = self.tr
        items = [
            Item(
                text(f"{words.game_text(tr, game):7}", "$muted") + text(words.players_text(game, tr)),
                partial(self._open, game),
                words.state_text(tr, game),
                about=self._about(game),
            )
            for game in self._games
            if not game.damaged
        ]
        return items or [Item(tr("No game has been finished here yet."))]

    def _about(self, game: Summary) -> str:
        about = f"{words.when_text(game)}."
        if not game.finished or self._visit.member.name not in game.players or self._visit.guest.admission.is_host:
            return about
        command = f"{self._visit.listener.command_for()} export {game.id}"
        return f"{about} {self.tr('To take it home: {command}', command=command)}"

    def _open(self, game: Summary) -> None:
        async def replay() -> None:
            match = (await self._visit.hall.store.load_gently(game.id)).match
            if match.outcome:
                self.open(ReplayScreen(Replay(match)))

        if game.finished:
            attempt_slowly(self, replay)
        else:
            self.close()
            self._go_on(game.id)
