"""A live match: takes moves one at a time, stores them, and tells whoever watches."""

import asyncio
import dataclasses
import logging
from collections.abc import Callable, Collection, Sequence
from contextvars import Context
from random import Random, SystemRandom
from typing import Any, Generic, Literal

from msgspec import Struct
from msgspec.structs import replace
from typing_extensions import TypeVar

from kostlivec.rules.game import (
    CHANCE,
    Concede,
    IllegalMove,
    Move,
    Outcome,
    Prompt,
    Reasons,
    Setup,
    bot_level,
)
from kostlivec.rules.games import AnyGame, game_named
from kostlivec.rules.log import Log
from kostlivec.rules.match import Match
from kostlivec.tui.play.archive import Archive, Overtaken, Recorder
from kostlivec.tui.play.seats import BotMove, rules_bot_move, seats_for, shown_names
from kostlivec.tui.play.terms import Terms, terms_of
from kostlivec.tui.play.workers import WorkerFailed, Workers

TableCode = Literal["overtaken", "game-over", "not-your-turn", "no-undo"]
reason = Reasons[TableCode]()

SetupT_co = TypeVar("SetupT_co", bound=Setup, covariant=True, default=Any)
ViewT_co = TypeVar("ViewT_co", covariant=True, default=Any)
PreviewT_co = TypeVar("PreviewT_co", covariant=True, default=Any)


class Sight(Struct, Generic[SetupT_co, ViewT_co, PreviewT_co], frozen=True, kw_only=True):
    """All that one seat, or a watcher, may see of a table. A game's face names the three types."""

    setup: SetupT_co
    names: tuple[str, ...]
    seat: int | None
    view: ViewT_co
    log: Log
    asked: int | None
    """The seat that the game waits for."""
    prompt: Prompt[PreviewT_co] | None
    """Only if this seat is asked."""
    outcome: Outcome | None


def sight_of(match: Match, seat: int | None, length: int | None = None, prompt: Prompt[object] | None = None) -> Sight:
    """The sight after the first `length` moves, or after all."""
    state = match.states[-1 if length is None else length]
    return Sight(
        setup=match.setup,
        names=shown_names(match.setup.players),
        seat=seat,
        view=match.game.view(state, seat),
        log=match.log(length),
        asked=prompt.seat if prompt else state.actor if state.actor >= 0 else None,
        prompt=prompt if prompt and prompt.seat == seat else None,
        outcome=state.outcome,
    )


class Table:
    """Make it at any time; call `start` and all the rest inside the event loop."""

    def __init__(
        self,
        match: Match,
        workers: Workers,
        *,
        terms: Terms | None = None,
        archive: Archive | None = None,
        recorder: Recorder | None = None,
        rng: Random | None = None,
        bot_move: BotMove = rules_bot_move,
    ) -> None:
        self.workers = workers
        self.terms = terms or terms_of(match.setup, {"hints": True})
        self.seats = seats_for(match.setup.players)
        self.bot_pause = 0.0
        """Seconds that a bot's move takes at least, so that people can follow it."""
        self.overtaken = False
        self._archive = archive
        self._bot_move = bot_move
        self._match = match
        self._recorder = recorder
        self._rng = rng or SystemRandom()
        self._watchers: list[Callable[[], object]] = []
        self._bot_turn: asyncio.Task[None] | None = None
        self._prompt: Prompt[object] | None = None
        self._running = False
        self._can_undo: dict[int, bool] = {}
        self._stored_length = len(match.moves)
        self._undone: list[Move] = []
        """The first `_stored_length` moves and these are the game as last shown, to fall back to when overtaken."""
        self._score: tuple[object, tuple[int, ...] | None] = (None, None)

    @classmethod
    def new(cls, game: AnyGame, setup: Setup, workers: Workers, **options: Any) -> "Table":
        """Raises `BadSetup`."""
        return cls(Match(game, setup), workers, **options)

    @property
    def game(self) -> AnyGame:
        return self._match.game

    @property
    def setup(self) -> Setup:
        return self._match.setup

    @property
    def outcome(self) -> Outcome | None:
        return self._match.outcome

    @property
    def asked(self) -> int | None:
        return self._prompt.seat if self._prompt else self._thinking_seat()

    @property
    def hides_nothing(self) -> bool:
        return bool(self._prompt and self._prompt.hides_nothing)

    @property
    def turn(self) -> tuple[int, int] | None:
        """The number of moves with which the present turn began, and whose it is."""
        return self._match.turn_at(len(self._match.moves))

    @property
    def people(self) -> tuple[int, ...]:
        return tuple(number for number, seat in enumerate(self.seats) if not seat.bot)

    @property
    def saved(self) -> bool:
        return self._recorder is not None and self._recorder.saving

    @property
    def unsaved(self) -> bool:
        """Whether the game should be stored and is not."""
        return self._recorder is not None and not self._recorder.saving

    @property
    def game_id(self) -> int | None:
        """The present game's id in the store, once it is there. A rematch gets a new one."""
        return self._recorder.game_id if self._recorder else None

    def start(self) -> None:
        if not self._running:
            self._running = True
            self._move_on()

    def stop(self) -> None:
        self._running = False
        self._call_off_bot()

    def watch(self, watcher: Callable[[], object]) -> Callable[[], None]:
        """Calls `watcher` after every change, until the function returned is called."""
        self._watchers.append(watcher)
        return lambda: self._watchers.remove(watcher)

    def sight(self, seat: int | None) -> Sight:
        return sight_of(self._match, seat, prompt=self._prompt)

    def finished_match(self) -> Match | None:
        """It holds both shuffles, so it is given only once the game is over."""
        return self._match if self.outcome else None

    def score(self) -> tuple[int, ...] | None:
        """Each seat's wins against just these players. The store is asked once for a game and once for its end."""
        moment = (self._match, self.outcome, self.saved)
        if self._archive and moment != self._score[0] and not any(self.setup.aliases):
            self._score = (moment, self._archive.score(self.game.name, self.setup.players))
        return self._score[1]

    def play(self, seat: int, move: Move) -> None:
        """A person's move. Raises `IllegalMove`."""
        if self.overtaken:
            raise IllegalMove(reason("overtaken"))
        mover = move.seat if isinstance(move, Concede) else self._prompt and self._prompt.seat
        if seat != mover:
            raise IllegalMove(reason("game-over" if self.outcome else "not-your-turn"))
        self._match.push(move)
        self._move_on()

    def can_undo(self, seat: int) -> bool:
        if seat not in self._can_undo:
            self._can_undo[seat] = self._undo_length(seat) is not None
        return self._can_undo[seat]

    def undo(self, seat: int) -> None:
        length = self._undo_length(seat)
        if length is None:
            raise IllegalMove(reason("no-undo"))
        # A pass that the table gave for this seat would be given again at once.
        if self.seats[seat].passes_answers and self._was_passable(length):
            self.seats[seat].passes_answers = False
        self._stored_length, self._undone = length, self._match.moves[length:]
        self._match.rewind(length)
        self._move_on()

    def change_seat(self, seat: int, **changes: Any) -> None:
        """Set fields of a `Seat`: a bot takes over, a line drops, answers are passed."""
        self.seats[seat] = dataclasses.replace(self.seats[seat], **changes)
        self._move_on()

    def ask_rematch(self, seats: Collection[int]) -> None:
        """Starts the next game at this table, with the next player first, once all its people have asked."""
        if not self.outcome:
            return
        for seat in seats:
            self.seats[seat].wants_rematch = True
        # A bot that only stands in for a person does not agree for them.
        if all(
            seat.wants_rematch or bot_level(name) for seat, name in zip(self.seats, self.setup.players, strict=True)
        ):
            first = self._match.turns[0][1] if self._match.turns else -1
            self._match = Match(game_named(self.game.name), replace(self.setup, first=(first + 1) % len(self.seats)))
            self._recorder = None
            for place in self.seats:
                place.wants_rematch = False
        self._move_on()

    async def hint(self, seat: int, after: Sequence[Move] = ()) -> Move | None:
        """The hard bot's move, now or after some more of the seat's. None if the position changed while it thought."""
        state = ahead = self._match.state
        for move in after:
            ahead, _ = self.game.advance(ahead, move)
        if not self.terms.hints or ahead.actor != seat:
            return None
        move = await self._think(ahead, seat, "hard", seed=len(self._match.moves))
        return move if self._match.state is state else None

    def _undo_length(self, seat: int) -> int | None:
        if self.overtaken:
            return None
        seats, freely = (self.people, True) if self.terms.real_dice else ((seat,), self.terms.practice)
        length = self._match.undo_length(seats, freely=freely)
        while length is not None and self._was_unasked(length):  # The table would give that answer again at once.
            length = self._match.undo_length(seats, freely=freely, length=length)
        return length

    def _was_unasked(self, length: int) -> bool:
        prompt = self.game.prompt(self._match.states[length])
        return bool(prompt and self._only_answer(prompt, length))

    def _was_passable(self, length: int) -> bool:
        prompt = self.game.prompt(self._match.states[length])
        return bool(prompt and prompt.passable)

    def _thinking_seat(self) -> int | None:
        actor: int = self._match.state.actor
        return actor if actor >= 0 and self.seats[actor].bot else None

    def _move_on(self) -> None:
        """Plays what needs no thought, stores it all, and only then lets anyone look."""
        if self.overtaken:
            return
        self._call_off_bot()
        self._prompt = self._play_until_asked()
        self._store()
        self._can_undo.clear()
        seat = self._thinking_seat()
        if seat is not None and self._running and not self.overtaken:
            # In a context of its own, the task holds on to no guest's app.
            self._bot_turn = asyncio.create_task(self._play_bot(seat), context=Context())
        for watcher in list(self._watchers):
            watcher()

    def _play_until_asked(self) -> Prompt[object] | None:
        match = self._match
        while not match.outcome and self._thinking_seat() is None:
            prompt = self.game.prompt(match.state)
            if prompt is None or (match.state.actor == CHANCE and self.seats[prompt.seat].bot):
                match.push(self.game.draw_chance(match.state, self._rng))
            elif prompt.passable and self.seats[prompt.seat].passes_answers:
                match.push(prompt.passable)
            elif only := self._only_answer(prompt, len(match.moves)):
                match.push(only)
            else:
                return prompt
        return None

    def _only_answer(self, prompt: Prompt[object], length: int) -> Move | None:
        """Among people, a skipped question must not show what a hand lacks. Bots read nothing into it."""
        turn = self._match.turn_at(length)
        is_answer = prompt.passable or (turn and turn[1] != prompt.seat)
        is_alone = all(bot_level(name) for seat, name in enumerate(self.setup.players) if seat != prompt.seat)
        if is_alone and is_answer and prompt.is_decision and len(prompt.moves) == 1:
            return prompt.moves[0]
        return prompt.forced

    def _store(self) -> None:
        if self._recorder is None and self._archive:
            self._recorder = self._archive.recorder(self._match, self.terms)
        if self._recorder:
            try:
                self._recorder.keep(self._match)
            except Overtaken:
                self.overtaken = True
                self._prompt = None
                self._match.rewind(self._stored_length)
                for move in self._undone:
                    self._match.push(move)
                return
        self._stored_length, self._undone = len(self._match.moves), []

    def _call_off_bot(self) -> None:
        if self._bot_turn:
            self._bot_turn.cancel()
            self._bot_turn = None

    async def _play_bot(self, seat: int) -> None:
        level = self.seats[seat].bot
        assert level
        thought = self._think(self._match.state, seat, level, self._rng.getrandbits(64))
        move, _ = await asyncio.gather(thought, asyncio.sleep(self.bot_pause))
        self._bot_turn = None
        self._match.push(move)
        self._move_on()

    async def _think(self, state: Any, seat: int, level: str, seed: int) -> Move:
        moves = self.game.legal_moves(state)
        if len(moves) == 1:
            return moves[0]
        view = self.game.view(state, seat)
        try:
            return await self.workers.run(self._bot_move, self.game.name, level, view, moves, seed)
        except WorkerFailed as failure:
            logging.getLogger(__name__).warning("A bot failed, and plays the default move: %s", failure)
            prompt = self.game.prompt(state)
            return prompt.default if prompt and prompt.default else moves[0]
