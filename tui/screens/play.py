"""A live table, for the seats that this keyboard plays: none, one, or several in turn."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import ClassVar

from textual import actions, events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.widget import Widget

from kostlivec.rules.game import Concede, IllegalMove, Move, TurnBegan
from kostlivec.tui.games import FACES
from kostlivec.tui.locale import later
from kostlivec.tui.play.table import Table
from kostlivec.tui.screens.app import GamesApp
from kostlivec.tui.screens.board_screen import BoardScreen
from kostlivec.tui.screens.curtain import Curtain
from kostlivec.tui.screens.game_over import GameOver
from kostlivec.tui.screens.preferences import SettingsScreen
from kostlivec.tui.terminal.internals import bind
from kostlivec.tui.widgets.content import Piece, text
from kostlivec.tui.widgets.dialog import ChoiceDialog
from kostlivec.tui.widgets.menu import Item
from kostlivec.tui.widgets.screen import BaseScreen, ShownKey

BOT_PAUSE = 0.45


class PlayScreen(BoardScreen):
    """Shows one of three things: the board, the curtain, or the end of the game."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("u,ctrl+z", "undo", later("undo")),
        Binding("l", "log", later("log")),
        Binding("m", "menu", later("menu")),
    ]

    def __init__(self, table: Table, seats: Sequence[int], *, owns_table: bool = True) -> None:
        """A screen that owns its table starts it, and stops it on leaving. With no seats it watches."""
        self._table = table
        self.seats = tuple(seats)
        self._owns_table = owns_table
        self._shares_secrets = table.game.has_secrets and len(self.seats) > 1
        self._viewer = self.seats[0] if self.seats and not self._shares_secrets else None
        self._stop_watching: Callable[[], None] | None = None
        self._is_stale = True
        self._is_open = False
        """Whether all were looking on at the last question, as in a draft."""
        super().__init__(table.game.name, table.sight(self._viewer))
        self._curtain = Curtain(self.board, self._lift_curtain)
        self._game_over = self.game_over()
        self._front: Widget = self.board
        for binding in self.board.READING_BINDINGS:
            for cover in (self._curtain, self._game_over):
                bind(cover, replace(binding, action=f"screen.on_board({binding.action!r})"))

    def game_over(self) -> GameOver:
        """Makes what takes the board's place at the end."""
        return GameOver(self.board, self.end_items)

    def compose(self) -> ComposeResult:
        yield from super().compose()
        yield self._curtain
        yield self._game_over

    @property
    def table(self) -> Table:
        return self._table

    def on_mount(self) -> None:
        self._stop_watching = self.watch_table(self._table_changed)
        if self._owns_table:
            self._pace_bots()
            self._table.start()
        self.catch_up()

    def watch_table(self, changed: Callable[[], None]) -> Callable[[], None]:
        """Returns what stops the watching."""
        return self._table.watch(changed)

    @property
    def stages(self) -> bool:
        """Whether the board may act moves out."""
        return True

    def on_unmount(self) -> None:
        if self._stop_watching:
            self._stop_watching()
        if self._owns_table:
            self._table.stop()

    def on_screen_resume(self) -> None:
        self._is_stale = True  # The settings may have changed.
        if self._owns_table:
            self._pace_bots()

    def _pace_bots(self) -> None:
        self._table.bot_pause = BOT_PAUSE if self.settings.animation else 0

    def _table_changed(self) -> None:
        self._is_stale = True
        self.nudge()

    def catch_up(self) -> None:
        if self._is_stale:
            self._is_stale = False
            was_asked = self.sight.prompt is not None
            self._follow_turn()
            self.show(self._table.sight(self._viewer), staged=self.stages and self._front is self.board)
            self._choose_front()
            if self.sight.prompt and not was_asked:
                self.turn_came()
        self._redraw_screen_above()

    def turn_came(self) -> None:
        """This keyboard is asked, after a wait."""

    def on_game_board_rested(self) -> None:
        self._choose_front()
        self.redraw()
        self._redraw_screen_above()

    def _redraw_screen_above(self) -> None:
        """The log and the portraits follow the game."""
        if self.app.screen_stack and (top := self.app.screen) is not self and isinstance(top, BaseScreen):
            top.redraw()

    def _follow_turn(self) -> None:
        asked, was_open, self._is_open = self._table.asked, self._is_open, self._table.hides_nothing
        if self._shares_secrets and not self._is_open:
            if was_open or self._table.outcome or (asked in self.seats and asked != self._viewer):
                self._viewer = None
        elif asked in self.seats:
            self._viewer = asked

    def _choose_front(self) -> None:
        """The curtain and the end wait for the board to finish its staging."""
        front: Widget = self.board
        if not self.board.is_staging and self.sight.outcome:
            front = self._game_over
        elif not self.board.is_staging and self._viewer is None and self.sight.asked in self.seats:
            front = self._curtain
        if front is self._front:
            return
        self._front.display, front.display, self._front = False, True, front
        if front is self._curtain:
            self._curtain.fall()
        elif front is self._game_over:
            self._game_over.menu.reload()
            self._game_over.menu.highlighted = 0
        self._focus_front()
        self.redraw()

    def _focus_front(self) -> None:
        if not self.focused or self._front not in self.focused.ancestors_with_self:
            self.set_focus(self._game_over.menu if self._front is self._game_over else self._front)

    def before_input(self, event: events.Event) -> bool:
        """Any key ends the staging, and then acts. But Enter never takes something that has not been seen."""
        front, was_watching = self._front, self.board.is_staging and not self.board.sight.prompt
        self.catch_up()
        unseen = self.sight.log.since(self.board.sight.log) or ()
        was_watching |= any(isinstance(each, TurnBegan) for each in unseen)
        self.board.skip_staging()
        self._choose_front()
        self._focus_front()
        key = event.key if isinstance(event, events.Key) else "enter"
        if key in ("enter", "space") and (was_watching or front is not self._front):
            return False
        # Space lifts the curtain at once, so it must never be what brings it down.
        return not (key == "space" and self._shares_secrets and front is self.board)

    def _lift_curtain(self) -> None:
        self._viewer, self._is_stale = self.sight.asked, True
        self.catch_up()

    def play(self, move: Move) -> None:
        if self._viewer is not None:
            self.attempt(partial(self._table.play, self._viewer, move))

    def attempt(self, step: Callable[[], object]) -> None:
        """Does something at the table, and says so if that is refused."""
        try:
            step()
        except IllegalMove as refused:
            self.say(FACES[self.game].refusal(self.tr, refused.reason))
        self.catch_up()

    def banner(self) -> Piece:
        overtaken = self.tr("This game has gone on in another window. Open it again from the menu.")
        return text(overtaken, "bold") if self._table.overtaken else ""

    def notes(self) -> Sequence[Piece]:
        tr, table = self.tr, self._table
        notes: list[Piece] = [text(tr("not being saved"), "bold $bad")] if table.unsaved else []
        if table.terms.practice and not self.teaches:
            notes.append(tr("practice"))
        if table.terms.hints and len(table.people) > 1 and not table.outcome:
            notes.append(tr("hints on"))
        return notes

    def shown_keys(self) -> list[ShownKey]:
        """`m` is shown only where Esc does not open the menu too."""
        keys = super().shown_keys()
        is_twice = any(key.name == "escape" and key.label == self.tr("menu") for key in keys)
        return [key for key in keys if key.name != "m" or not is_twice]

    def describe_action(self, action: str) -> str | None:
        if action == "undo" and not (self._viewer is not None and self._table.can_undo(self._viewer)):
            return ""
        return self.tr("menu") if action == "back" and not self.sight.outcome else None

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        if action == "on_board":
            _, name, arguments = actions.parse(str(parameters[0]))
            return self.board.check_action(name, arguments)
        return not (action == "menu" and self.sight.outcome)

    async def action_on_board(self, action: str) -> None:
        await self.app.run_action(action, self.board)

    def action_undo(self) -> None:
        if self._viewer is not None:
            self.attempt(partial(self._table.undo, self._viewer))

    def action_back(self) -> None:
        if self.sight.outcome:
            self.leave()
        else:
            self.action_menu()

    def action_menu(self) -> None:
        self.open(ChoiceDialog(self.tr("At the table"), "", self.menu_items()))

    def leave(self) -> None:
        self.close()

    def menu_items(self) -> list[Item]:
        tr, table, seat = self.tr, self._table, self._viewer
        kept = tr("The game is saved, and waits for you.") if table.saved else tr("The game is not being saved.")
        items = [
            Item(tr("Back to the game"), lambda: None),
            Item(tr("Leave the table"), self.leave, about=kept if self.seats else ""),
            Item(tr("Settings"), lambda: self.open(SettingsScreen())),
            *self.board.table_items(),
        ]
        if seat is None:
            return items
        if table.game.has_secrets:
            passes = table.seats[seat].passes_answers
            items.append(
                Item(
                    tr("Ask me about spells again") if passes else tr("Pass on all answers to spells"),
                    partial(self.attempt, partial(table.change_seat, seat, passes_answers=not passes)),
                    about=tr("Whether you are asked for a spell after the opponent's parts and spells."),
                )
            )
        return [*items, Item(tr("Concede"), partial(self._ask_to_concede, seat), about=tr("Give up this game."))]

    def end_items(self) -> list[Item]:
        """What is offered when the game is over."""
        tr, table = self.tr, self._table
        items = []
        if self.seats or (self._owns_table and not table.people):
            label = tr("Accept the rematch") if any(seat.wants_rematch for seat in table.seats) else tr("Rematch")
            if self.seats and all(table.seats[seat].wants_rematch for seat in self.seats):
                label = tr("Waiting for the others")
            items.append(Item(label, partial(self.attempt, partial(table.ask_rematch, self.seats)), key="r"))
        kept = []
        if isinstance(self.app, GamesApp) and (shelf := self.app.shelf()):
            from kostlivec.tui.workshop.keeping import keeping_items

            kept = keeping_items(self, shelf, self.sight, self.seats)
        return [
            *items,
            *self.items_of_the_game(),
            *kept,
            Item(tr("Leave the table"), self.leave, text("Esc", "$accent")),
        ]

    def items_of_the_game(self) -> list[Item]:
        """Its review, and whatever else it adds at the end."""
        return [Item(self.tr(FACES[self.game].review_title), self._open_review, key="v"), *self.board.end_items()]

    def _open_review(self) -> None:
        if match := self._table.finished_match():
            self.open(FACES[self.game].review_screen(self.tr, match, self.seats[0] if self.seats else 0))

    def _ask_to_concede(self, seat: int) -> None:
        tr, concede = self.tr, partial(self.attempt, partial(self._table.play, seat, Concede(seat)))
        items = [Item(tr("Play on"), lambda: None), Item(tr("Concede"), concede)]
        self.open(ChoiceDialog(tr("Concede"), tr("Does {name} give up?", name=self.sight.names[seat]), items))
