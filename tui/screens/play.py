"""A live table, for the seats that this keyboard plays: none, one, or several in turn."""

from collections.abc import Callable, Sequence
from functools import partial

from kostlivec.rules.game import Concede, IllegalMove, Move
from kostlivec.tui.games import FACES
from kostlivec.tui.play.table import Table
from kostlivec.tui.screens.board_screen import BoardScreen
from kostlivec.tui.screens.curtain import Curtain
from kostlivec.tui.screens.game_over import GameOver
from kostlivec.tui.widgets.choices import Choice
from kostlivec.tui.widgets.dialogs import Question
from kostlivec.tui.widgets.keys import Key
from kostlivec.tui.widgets.lines import Line, Piece, Span, padded, row
from kostlivec.tui.widgets.page import Page

BOT_PAUSE = 0.45


class PlayScreen(BoardScreen):
    def __init__(self, table: Table, seats: Sequence[int], *, owns_table: bool = True) -> None:
        """A screen that owns its table starts it, and stops it on leaving. With no seats it watches."""
        self._table = table
        self.seats = tuple(seats)
        self._owns_table = owns_table
        self._shares_secrets = table.game.has_secrets and len(self.seats) > 1
        self._viewer = self.seats[0] if self.seats and not self._shares_secrets else None
        self._curtain: Curtain | None = None
        self._game_over: GameOver | None = None
        self._stop_watching: Callable[[], None] | None = None
        self._stale = True
        super().__init__(table.game.name, table.sight(self._viewer))

    @property
    def table(self) -> Table:
        return self._table

    def on_mount(self) -> None:
        self.catch_up()

    def on_unmount(self) -> None:
        if self._stop_watching:
            self._stop_watching()
        if self._owns_table:
            self._table.stop()

    def _table_changed(self) -> None:
        self._stale = True
        self.nudge()

    def before_key(self) -> None:
        self.catch_up()
        super().before_key()

    def catch_up(self) -> None:
        table = self._table
        if not self._stop_watching:
            self._stop_watching = table.watch(self._table_changed)
            if self._owns_table:
                table.start()
        if self._owns_table:
            table.bot_pause = BOT_PAUSE if self.settings.animation else 0
        if not self._stale:
            return
        self._stale = False
        was_asked = self.sight.prompt is not None
        self._follow_turn()
        self.show(table.sight(self._viewer))
        if not table.outcome:
            self._game_over = None
        elif not self._game_over:
            self._game_over = GameOver(self)
        if self.sight.prompt and not was_asked:
            self.turn_came()
        if self.app.screen is not self and isinstance(self.app.screen, Page):
            self.app.screen.redraw()  # The log and the portraits follow the game.

    def turn_came(self) -> None:
        """This keyboard is asked, after a wait."""

    def _follow_turn(self) -> None:
        asked = self._table.asked
        if self._table.outcome and self._shares_secrets:
            self._viewer, self._curtain = None, None
        elif asked in self.seats and asked != self._viewer:
            if not self._shares_secrets:
                self._viewer = asked
            elif not self._curtain or self._curtain.seat != asked:
                self._viewer, self._curtain = None, Curtain(asked)

    def _lift_curtain(self) -> None:
        if self._curtain:
            self._viewer, self._curtain, self._stale = self._curtain.seat, None, True
            self.catch_up()

    def _knock(self) -> None:
        if self._curtain and self._curtain.is_fresh_press():
            self._lift_curtain()
        else:
            self.say(self.tr("Let go of Enter and press it again, or press Space."))

    def play(self, move: Move) -> None:
        if self._viewer is not None:
            self._attempt(partial(self._table.play, self._viewer, move))

    def _attempt(self, step: Callable[[], None]) -> None:
        try:
            step()
        except IllegalMove as refused:
            self.say(FACES[self.game].refusal(self.tr, refused.reason))
        self.catch_up()

    def headline(self) -> tuple[Piece, Piece]:
        left, right = super().headline()
        tr, table = self.tr, self._table
        if table.overtaken:
            return Span(tr("This game has gone on in another window. Open it again from the menu."), "bad"), ""
        if self._curtain:
            left = tr("{name} is next", name=self.sight.names[self._curtain.seat])
        notes = [Span(tr("not being saved") + " · ", "bad")] if table.unsaved else []
        if table.terms.practice:
            notes.append(Span(tr("practice") + " · ", "dim"))
        if table.terms.hints and len(table.people) > 1 and not table.outcome:
            notes.append(Span(tr("hints on") + " · ", "dim"))
        return left, row(notes, Span(right, "dim") if isinstance(right, str) else right)

    def draw(self, width: int, height: int) -> list[Line]:
        if self._curtain:
            name = self.sight.names[self._curtain.seat]
            curtain = self._curtain.draw(self.tr, name, self._lift_curtain, width, height - 3)
            return [*curtain, *self.log_tail(width, 3)]
        if self._game_over:
            return [*padded(self._game_over.draw(width, height - 2), height - 2), *self.log_tail(width, 2)]
        return super().draw(width, height)

    def keys(self) -> list[Key]:
        tr = self.tr
        menu = Key("escape m", tr("menu"), self._open_menu)
        if self._curtain:
            lift = [Key("space", tr("show my hand"), self._lift_curtain), Key("enter", "", self._knock)]
            return [*lift, *self.reading_keys(), menu]
        if self._game_over:
            return [*self._game_over.keys(), *self._undo_keys(), *self.reading_keys()]
        board_keys = self.board.keys()
        if self._shares_secrets:  # Space lifts the curtain at once, so it must never be what brings it down.
            board_keys = [key._replace(names=key.names.replace(" space", "")) for key in board_keys]
        if any("escape" in key.names.split() for key in board_keys):
            menu = menu._replace(names="m")
        return [*board_keys, *self._undo_keys(), *self.reading_keys(), menu]

    def _undo_keys(self) -> list[Key]:
        seat = self._viewer
        if seat is None:
            return []
        label = self.tr("undo") if self._table.can_undo(seat) else ""
        return [Key("u ctrl+z", label, partial(self._attempt, partial(self._table.undo, seat)))]

    def menu_choices(self) -> list[Choice]:
        tr, table, seat = self.tr, self._table, self._viewer
        kept = tr("The game is saved, and waits for you.") if table.saved else tr("The game is not being saved.")
        choices = [
            Choice(tr("Back to the game"), lambda: None),
            Choice(tr("Leave the table"), self.leave, about=kept if self.seats else ""),
            Choice(tr("Settings"), self._open_settings),
        ]
        if seat is None:
            return choices
        if table.game.has_secrets:
            passes = table.seats[seat].passes_answers
            choices.append(
                Choice(
                    tr("Ask me about spells again") if passes else tr("Pass on all answers to spells"),
                    partial(self._attempt, partial(table.change_seat, seat, passes_answers=not passes)),
                    about=tr("Whether you are asked for a spell after the opponent's parts and spells."),
                )
            )
        return [*choices, Choice(tr("Concede"), self._ask_to_concede, about=tr("Give up this game."))]

    def end_choices(self) -> list[Choice]:
        """What the game-over screen offers. A value of one letter is the choice's key."""
        tr, table = self.tr, self._table
        choices = []
        if self.seats or (self._owns_table and not table.people):
            label = tr("Accept the rematch") if any(seat.wants_rematch for seat in table.seats) else tr("Rematch")
            if self.seats and all(table.seats[seat].wants_rematch for seat in self.seats):
                label = tr("Waiting for the others")
            choices.append(Choice(label, partial(self._attempt, partial(table.ask_rematch, self.seats)), "r"))
        if self.game == "dice":
            choices.append(Choice(tr("Review: luck or skill?"), self._open_review, "v"))
        return [*choices, Choice(tr("Leave the table"), self.leave, "Esc")]

    def _open_review(self) -> None:
        from kostlivec.tui.dice.review import ReviewScreen

        self.open(ReviewScreen(self._table, self.seats[0] if self.seats else 0))

    def _open_menu(self) -> None:
        self.open(Question(self.tr("At the table"), "", self.menu_choices()))

    def _open_settings(self) -> None:
        from kostlivec.tui.screens.preferences import SettingsScreen

        self.open(SettingsScreen())

    def _ask_to_concede(self) -> None:
        tr, seat = self.tr, self._viewer
        if seat is not None:
            concede = partial(self._attempt, partial(self._table.play, seat, Concede(seat)))
            choices = [Choice(tr("Play on"), lambda: None), Choice(tr("Concede"), concede)]
            self.open(Question(tr("Concede"), tr("Does {name} give up?", name=self.sight.names[seat]), choices))
