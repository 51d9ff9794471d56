"""The dice table: everyone's lives, the felt with the dice, the question, and the log."""

from collections.abc import Callable, Iterator, Sequence
from itertools import chain, islice
from typing import ClassVar, TypeVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal
from textual.content import Content

from kostlivec.rules.dice.coach.findings import Hint
from kostlivec.rules.dice.events import Scored, Struck, WentOut
from kostlivec.rules.dice.moves import FACES, Spare
from kostlivec.rules.game import Event
from kostlivec.tui.dice import coach, lessons
from kostlivec.tui.dice import wording as words
from kostlivec.tui.dice.placings import PlacingsScreen
from kostlivec.tui.dice.records import Records
from kostlivec.tui.dice.scene import DiceSight, Scene, scene_of
from kostlivec.tui.dice.staging import Staging
from kostlivec.tui.dice.widgets.answers import AimAnswer, Answer, CallAnswer, KeepAnswer
from kostlivec.tui.dice.widgets.felt import felt_lines
from kostlivec.tui.dice.widgets.finale import feat_lines, finale_lines, placing_lines
from kostlivec.tui.dice.widgets.hint import HINT_ROWS, HintAndLog, hint_lines
from kostlivec.tui.dice.widgets.lives import columns_for, lives_lines
from kostlivec.tui.dice.widgets.real_dice import RealDiceAnswer
from kostlivec.tui.locale import later
from kostlivec.tui.play.workers import WorkerFailed
from kostlivec.tui.widgets.canvas import Canvas
from kostlivec.tui.widgets.content import (
    BLANK,
    CURSOR,
    Piece,
    clickable,
    fit,
    padded,
    player_style,
    spread,
    text,
    wrap,
    wrap_within,
)
from kostlivec.tui.widgets.game_board import BoardHost, GameBoard
from kostlivec.tui.widgets.menu import Item
from kostlivec.tui.widgets.theme import styles_beside

AnswerT = TypeVar("AnswerT", bound=Answer)

_MOST_SCORES = 4
_ANSWERS: dict[str, type[Answer]] = {
    "call": CallAnswer,
    "keep": KeepAnswer,
    "aim": AimAnswer,
    "roll": RealDiceAnswer,
    "attack": RealDiceAnswer,
}
_ANSWER_KEYS = [
    Binding("enter", "confirm", later("select")),
    Binding("1", "type_face(1)", later("by face"), key_display="1-6"),
    *(Binding(str(face), f"type_face({face})") for face in FACES[1:]),
    Binding("0", "type_number(0)", later("type"), key_display="0-9"),
    *(Binding(str(digit), f"type_number({digit})") for digit in range(1, 10)),
    Binding("right", "step(1)", later("change"), key_display="←→"),
    Binding("left", "step(-1)"),
    Binding("up", "raise_by(1)"),
    Binding("down", "raise_by(-1)"),
    Binding("space", "space", later("take")),
    Binding("backspace,ctrl+h", "erase", later("erase")),
    Binding("n", "spare", later("no attack")),
]
_ANSWER_ACTIONS = {binding.action.partition("(")[0] for binding in _ANSWER_KEYS}


class DiceBoard(GameBoard[DiceSight]):
    DEFAULT_CSS = styles_beside(__file__)
    BINDINGS: ClassVar[list[BindingType]] = [
        *_ANSWER_KEYS,
        Binding("h", "hint", later("hint")),
        Binding("tab", "all_lives", later("all lives")),
    ]

    def __init__(self, host: BoardHost, sight: DiceSight) -> None:
        super().__init__(host, sight)
        self._resting = scene_of(sight)
        self._staged: Scene | None = None
        self._pending: Answer | None = None
        self._hint: Hint | None = None
        self._wants_hints = False
        self._records = Records()
        self._lives = Canvas(self._draw_lives, id="lives")
        self._lives.styles.height = len(sight.names)

    def compose(self) -> ComposeResult:
        yield Canvas(self._draw_heading, id="heading")
        yield self._lives
        yield Canvas(self._draw_felt, id="felt")
        yield Canvas(self._draw_question, id="question")
        with Horizontal(id="below"):
            yield HintAndLog(self, self._draw_hint)
            yield Canvas(self._draw_records, id="records")

    @property
    def _answer(self) -> Answer | None:
        return None if self._staged else self._pending

    @property
    def _shown(self) -> Scene:
        return self._answer.shown_in(self._resting) if self._answer else self._staged or self._resting

    def show(self) -> None:
        sight, prompt, table = self.sight, self.sight.prompt, self.host.table
        self._resting = scene_of(sight)
        self._records.follow(sight.log)
        if not prompt:
            self._pending = None
        elif not self._pending or self._pending.prompt is not prompt:
            start = table.game.suggestion(sight.view, prompt) if table and self.host.suggests else None
            self._pending, self._hint = _ANSWERS[prompt.question](self.host, sight, start or prompt.default), None
            self._ask_coach()

    def stage(self, after: DiceSight, events: Sequence[Event]) -> Iterator[float]:
        try:
            for scene, seconds in Staging(self.tr, self.sight).frames(events):
                self._staged = scene
                yield seconds
        finally:
            self._staged = None

    def _draw_heading(self, width: int, height: int) -> Sequence[Content]:
        tr, scene, score = self.tr, self._shown, self.host.score
        is_rolling_on = self._pending and (scene.roller, scene.target) == (self._resting.roller, None)
        answer = self._pending if is_rolling_on and not scene.caption else self._answer
        task = words.question_text(tr, answer.prompt.question) if answer else ""
        doing = text(f": {task}", "bold") if task else text(f" {words.doing_text(tr, scene.target is not None)}")
        left = Content.assemble(self.name_of(scene.roller, max(12, width // 3)), doing)
        right = tr("round {round}", round=scene.round)
        if score and len(score) <= _MOST_SCORES and any(score):
            won = ":".join(map(str, score))
            right = f"{right} · {won}" if left.cell_length + len(right + won) + 3 < width else won
        return [spread(left, text(right, "$muted") if left.cell_length + len(right) < width else "", width)]

    def _draw_lives(self, width: int, height: int) -> Sequence[Content]:
        return lives_lines(self.sight, self._shown, self._answer.aimed_at if self._answer else None, width, height)

    def _draw_felt(self, width: int, height: int) -> Sequence[Content]:
        cursor = self._answer.die_cursor if self._answer else None
        return felt_lines(self.tr, self.sight, self._shown, cursor, self.app.look.only_ascii, width, height)

    def _draw_question(self, width: int, height: int) -> Sequence[Content]:
        answer = self._answer
        lines = wrap_within(answer.caption(self.tr) if answer else self._shown.caption, width - 2, height - 1)
        if answer:
            buttons = [
                clickable(text(f"› {label} ", CURSOR) if n == answer.button else f"  {label} ", f"press_button({n})")
                for n, label in enumerate(answer.buttons(self.tr))
            ]
            lines.append(Content(" ").join(buttons))
        return [fit(line, width, "center") for line in lines]

    def _draw_hint(self, width: int) -> Sequence[Content]:
        answer = self._pending
        if not self._wants_hints or not answer or not answer.prompt.is_decision or self._shown.target is not None:
            return ()
        if not self._hint or self._staged:
            return padded([text(self.tr("The coach is thinking…"), "$magic")], HINT_ROWS)
        return padded(hint_lines(self.tr, self._hint, answer.move, self.sight.names, width), HINT_ROWS)

    def _draw_records(self, width: int, height: int) -> Sequence[Content]:
        feats = feat_lines(self.tr, self.sight.names, self._records, width)
        feats = feats or wrap(text(self.tr(lessons.IN_SHORT), "$muted"), width)
        placings = placing_lines(self.tr, self.sight, self._records.falls, width)
        return list(islice(chain(feats, [BLANK], placings), height))

    def log_line(self, log: Sequence[Event], index: int) -> Piece | None:
        event = log[index]
        line = words.event_text(self.tr, event, self.sight.names)
        if line and isinstance(event, Scored | Struck | WentOut):
            return text(f"† {line}" if isinstance(event, WentOut) else line, f"bold {player_style(event.seat)}")
        return line

    def finale(self, width: int, height: int) -> Sequence[Content]:
        return finale_lines(self.tr, self.sight, self._records, width, height)

    def end_items(self) -> Sequence[Item]:
        return [Item(self.tr("All placings"), self._open_placings, key="p")] if len(self.sight.names) > 3 else []

    def _open_placings(self) -> None:
        self.host.open(PlacingsScreen(self.sight, self._records))

    def help_text(self) -> str:
        return self.tr(lessons.HOW_TO_READ)

    def lesson(self) -> str:
        return lessons.lesson(self.tr, self.sight)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        answer = self._pending
        if action == "hint":
            return bool(answer and answer.prompt.is_decision and self.host.hints_allowed)
        if action == "all_lives":
            players, (width, height) = len(self.sight.names), self._lives.size
            return self.has_class("-all-lives") or 0 < columns_for(players, width, height) * height < players
        return action not in _ANSWER_ACTIONS or bool(answer and action in answer.keys(self.tr))

    def describe_action(self, action: str) -> str | None:
        if action == "all_lives" and self.has_class("-all-lives"):
            return self.tr("dice")
        return self._pending.keys(self.tr).get(action.partition("(")[0]) if self._pending else None

    def _act(self, kind: type[AnswerT], act: Callable[[AnswerT], object]) -> None:
        if isinstance(self._pending, kind):
            act(self._pending)
            self.redraw()

    def action_confirm(self) -> None:
        self._act(Answer, lambda answer: answer.confirm(self.tr))

    def action_press_button(self, index: int) -> None:
        self._act(Answer, lambda answer: answer.press_button(self.tr, index))

    def action_space(self) -> None:
        self._act(Answer, lambda answer: answer.space(self.tr))

    def action_step(self, by: int) -> None:
        self._act(Answer, lambda answer: answer.step(by))

    def action_raise_by(self, by: int) -> None:
        self._act(Answer, lambda answer: answer.raise_by(by))

    def action_type_face(self, face: int) -> None:
        self._act(KeepAnswer, lambda answer: answer.type_face(self.tr, face))

    def action_type_number(self, digit: int) -> None:
        self._act(RealDiceAnswer, lambda answer: answer.type_digit(digit))

    def action_erase(self) -> None:
        self._act(RealDiceAnswer, lambda answer: answer.erase())

    def action_pick_die(self, place: int) -> None:
        self._act(KeepAnswer, lambda answer: answer.pick(place))

    def action_pick_player(self, seat: int) -> None:
        self._act(AimAnswer, lambda answer: answer.pick(seat))

    def action_spare(self) -> None:
        self.host.play(Spare())

    def action_all_lives(self) -> None:
        self.toggle_class("-all-lives")
        self._lives.styles.height = "1fr" if self.has_class("-all-lives") else len(self.sight.names)

    def action_hint(self) -> None:
        self._wants_hints = not self._wants_hints
        self.redraw()
        self._ask_coach()

    def _ask_coach(self) -> None:
        answer, table = self._pending, self.host.table

        async def wait_for_hint() -> None:
            assert answer and table
            try:
                hint = await table.workers.run(coach.hint, answer.sight.view)
            except WorkerFailed:
                self._wants_hints = False
                self.redraw()
                self.host.say(self.tr("The coach could not work this out."))
            else:
                if answer is self._pending:
                    self._hint = hint
                    self.redraw()

        if self._wants_hints and not self._hint and self.check_action("hint", ()):
            self.run_worker(wait_for_hint(), group="hint", exclusive=True)
