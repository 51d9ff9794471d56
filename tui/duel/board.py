"""The duel's board: it holds the widgets and the step that the player is at, and passes keys to the step."""

from collections.abc import Iterator, Sequence
from typing import ClassVar

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, Vertical
from textual.content import Content

from kostlivec.rules.duel.bots.gains import gains
from kostlivec.rules.duel.cards import Card
from kostlivec.rules.duel.combat import AttackKind
from kostlivec.rules.duel.game import GAME
from kostlivec.rules.duel.moves import PASS, PayPart, Strike, Use
from kostlivec.rules.duel.prompts import payments_after
from kostlivec.rules.game import Event, Move
from kostlivec.tui.duel.changes import known_cards
from kostlivec.tui.duel.overview import CardScreen, CreaturesScreen, FiguresScreen
from kostlivec.tui.duel.scene import DuelSight, Marks, Scene
from kostlivec.tui.duel.staging import Staging, poised, waiting_cards
from kostlivec.tui.duel.steps.attack import AttackStep
from kostlivec.tui.duel.steps.cards import AbilityStep, ChoiceStep
from kostlivec.tui.duel.steps.hand import HandStep
from kostlivec.tui.duel.steps.look import LookStep
from kostlivec.tui.duel.steps.marks import lately_played
from kostlivec.tui.duel.steps.parts import PartsStep
from kostlivec.tui.duel.steps.pay import PayStep
from kostlivec.tui.duel.steps.place import PlaceStep
from kostlivec.tui.duel.steps.step import Answer, Step, allowed
from kostlivec.tui.duel.tutorial import lesson
from kostlivec.tui.duel.widgets.lives import Lives
from kostlivec.tui.duel.widgets.stage import Stage, finale_lines
from kostlivec.tui.duel.widgets.standing import Standing
from kostlivec.tui.duel.widgets.tray import Caption, Tray
from kostlivec.tui.duel.widgets.tree import Trees
from kostlivec.tui.duel.wording.banter import banter_at
from kostlivec.tui.duel.wording.board import HELP, move_text, question_text
from kostlivec.tui.duel.wording.log import log_line
from kostlivec.tui.duel.wording.outlook import hint_text
from kostlivec.tui.locale import later
from kostlivec.tui.widgets.content import Piece
from kostlivec.tui.widgets.game_board import BoardHost, GameBoard
from kostlivec.tui.widgets.log import GameLog
from kostlivec.tui.widgets.theme import styles_beside

_READING = (
    Binding("i", "figures", later("figures")),
    Binding("p", "creatures", later("portraits")),
    Binding("d", "decks", later("decks")),
)


class DuelBoard(GameBoard[DuelSight]):
    DEFAULT_CSS = styles_beside(__file__)
    READING_BINDINGS = _READING
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter,space", "take", later("select")),
        Binding("a", "attack", later("attack")),
        Binding("e", "ability", later("abilities")),
        Binding("s", "swap", later("swap")),
        Binding("n", "decline", later("no link")),
        Binding("down", "climb(1)", later("move"), key_display="↑↓"),
        Binding("up", "climb(-1)"),
        Binding("right", "move(1)", later("move"), key_display="←→"),
        Binding("left", "move(-1)"),
        *(Binding(str(number), f"pick('{number}')") for number in range(1, 10)),
        Binding("j", "strike('jump')"),
        Binding("f", "strike('face')"),
        Binding("b", "strike('rear')"),
        Binding("c", "cards", later("cards")),
        Binding("x", "never_ask", later("never ask")),
        Binding("escape", "back", later("back")),
        Binding("tab", "look", later("look")),
        Binding("h", "hint", later("hint")),
        Binding("v", "view"),
        *_READING,
    ]

    def __init__(self, host: BoardHost, sight: DuelSight) -> None:
        super().__init__(host, sight)
        self._hand = HandStep(self)
        self.step: Step = self._hand
        self._wanted: Move | None = None
        """Where the cursor comes to rest in each step."""
        self._scene_now: Scene | None = None
        self._staged: Scene | None = None
        self._offered: dict[str, str] | None = None
        self._is_thinking = False
        self._fit(self.app.size.width, self.app.size.height - 1)

    def compose(self) -> ComposeResult:
        yield Lives(self.scene)
        with Horizontal(id="table"):
            yield Trees(self.scene, (0, 1), id="both-trees")
            yield Trees(self.scene, (0,), id="left-tree")
            with Vertical(id="middle"):
                yield Stage(self.scene)
                yield Standing(self.scene)
            yield Trees(self.scene, (1,), id="right-tree")
            yield GameLog(self)
        yield Tray(self.scene)
        yield Caption(self.scene, self)

    def on_resize(self, event: events.Resize) -> None:
        self._fit(*event.size)

    def _fit(self, width: int, height: int) -> None:
        classes = {
            "-roomy": width >= 80 and height >= 28,
            "-large-cards": width >= 112 and height >= 34,
            "-wider": width >= 152,
            "-widest": width >= 200,
        }
        self.update_classes(classes, update=self.is_mounted)

    def scene(self) -> Scene:
        if self._staged:
            return self._staged
        if not self._scene_now:
            self._scene_now = self._plain_scene()
            if isinstance(self.step, PlaceStep):
                self._hand.fill(self._scene_now, resting=True, lifted=self.step.card)
            self.step.fill(self._scene_now)
            if self._scene_now.choosing or self._scene_now.marks.doomed:
                self._scene_now.acts, self._scene_now.turned = (None, None), ()
        return self._scene_now

    def _plain_scene(self) -> Scene:
        sight, view = self.sight, self.sight.view
        scene = Scene(sight, view.sides, marks=Marks(fresh=lately_played(sight)), question=question_text(self.tr, view))
        scene.score = self.host.score
        scene.turned = () if sight.outcome else waiting_cards(view)
        scene.acts = poised(view) if self.settings.animation else (None, None)
        return scene

    def redraw(self) -> None:
        self._scene_now = self._offered = None
        super().redraw()

    def show(self) -> None:
        before, sight = self._hand.sight, self.sight
        if self.step.sight is not sight and sight.prompt is before.prompt and sight.view == before.view:
            return
        browsing = self._hand.cursor if not sight.prompt and not before.prompt else 0
        self._wanted = sight.prompt.default if sight.prompt else None
        if sight.prompt and self.host.suggests:
            self._wanted = GAME.suggestion(sight.view, sight.prompt)
        self.start_over()
        if 0 < browsing < len(self._hand.cards):
            self._hand.cursor = browsing

    def stage(self, after: DuelSight, events: Sequence[Event]) -> Iterator[float]:
        scene = self._plain_scene()
        HandStep(self).fill(scene, resting=True)
        scene.question = "" if self.sight.prompt else scene.question
        scene.caption = [
            line for index in range(len(events)) if (line := log_line(self.tr, events, index, after.names))
        ]
        try:
            for frame, seconds in Staging(self.tr, scene, after, events).frames():
                self._staged = frame
                yield seconds
        finally:
            self._staged = None

    def go(self, step: Step) -> None:
        self.step = step
        self.redraw()

    def start_over(self) -> None:
        """To the prompt's first step."""
        prompt, wanted = self.sight.prompt, self._wanted
        self._hand = step = HandStep(self)
        step.cursor = step.index_of(wanted) or 0
        debt, choice = self.sight.view.turn.debt, self.sight.view.turn.choice
        if prompt and prompt.question == "link":
            self.go(PlaceStep(self, allowed(prompt.options), None, wanted))
        elif prompt and choice:
            is_on_table = choice.zone == "table"
            self.go(PlaceStep(self, allowed(prompt.options), None, wanted) if is_on_table else ChoiceStep(self, wanted))
        elif prompt and prompt.question == "pay":
            is_begun = debt and debt.parts_paid and "split-damage" not in self.sight.setup.house
            self.go(PartsStep(self, wanted) if is_begun else PayStep(self, wanted))
        elif prompt and prompt.question == "build" and step.may_strike and not step.has_play:
            self.choose_attack()
        else:
            self.go(step)

    def show_hand(self) -> None:
        self.go(self._hand)

    def choose_attack(self) -> None:
        self.go(AttackStep(self, self._wanted))

    def choose_place(self, answers: Sequence[Answer], card: Card | None) -> None:
        if len(answers) == 1:
            self.play(answers[0].move)
        else:
            self.go(PlaceStep(self, answers, card, self._wanted))

    def choose_ability(self) -> None:
        step = AbilityStep(self, self._wanted)
        if len(step.keys) == 1 and len(step.ways(0)) > 1:
            step.take()  # The only question is its target.
        else:
            self.go(step)

    def choose_parts(self) -> None:
        is_advised = self.sight.prompt and self._wanted != self.sight.prompt.default
        self.go(PartsStep(self, self._wanted if is_advised or self.host.suggests else None))

    def look_at(self, part: int | None) -> None:
        self.go(LookStep(self, self.step, part))

    def play(self, *moves: Move) -> None:
        """Of several moves, any that the table has meanwhile made itself or made impossible is left out."""
        table, seat = self.host.table, self.sight.seat
        self.host.play(moves[0])
        for move in moves[1:]:
            prompt = table.sight(seat).prompt if table else None
            if prompt and prompt.question == "pay" and move in prompt.moves:
                self.host.play(move)

    def show_move(self, move: Move, *rest: Move) -> None:
        """Puts the cursor on one of the prompt's answers, so that it is previewed and Enter makes it.

        With the rest of a payment in parts, they are all marked.
        """
        self._wanted = move
        self.start_over()
        if isinstance(move, Use):
            self.choose_ability()
        if isinstance(self.step, HandStep | AbilityStep) and len(self.step.ways(self.step.cursor)) > 1:
            self.step.take()
        elif isinstance(move, Strike) or (move == PASS and self._hand.may_strike):
            self.choose_attack()
        elif isinstance(move, PayPart) and (rest or (isinstance(self.step, PayStep) and not self.step.is_one_move)):
            self.go(PartsStep(self, move, [each for each in (move, *rest) if rest and isinstance(each, PayPart)]))

    def _actions(self) -> dict[str, str]:
        if self._offered is None:
            self._offered = actions = self.step.actions()
            if not self.sight.prompt and not self.host.table and not isinstance(self.step, LookStep):
                actions.clear()  # A replay keeps the arrows for itself.
            for one, other in (("move", "climb"), ("climb", "move")):
                if one in actions:
                    actions.setdefault(other, "")
            if isinstance(self.step, LookStep):
                actions["look"] = ""
            elif any(side.skeletons for side in self.sight.view.sides):
                actions["look"] = self.tr("look")
            if self.sight.prompt or isinstance(self.step, LookStep):
                actions["view"] = ""
            if self.sight.prompt and self.host.hints_allowed and self.host.table:
                actions["hint"] = self.tr("hint")
        return self._offered

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action in ("figures", "creatures", "decks", "click", "point") or action in self._actions()

    def describe_action(self, action: str) -> str | None:
        name = action.partition("(")[0]
        is_plain = name in ("move", "climb") and self.has_class("-narrow")  # Anyone tries the arrows.
        return "" if is_plain else self._actions().get(name)

    def action_take(self) -> None:
        self.step.take()
        self.redraw()

    def action_move(self, by: int) -> None:
        self.step.move(by, 0)
        self.redraw()

    def action_climb(self, by: int) -> None:
        self.step.move(0, by)
        self.redraw()

    def action_pick(self, key: str) -> None:
        self.step.pick(key)
        self.redraw()

    def action_click(self, index: int) -> None:
        self.step.click(index)
        self.redraw()

    def action_point(self, part: int) -> None:
        self.step.point_at(part)
        self.redraw()

    def action_attack(self) -> None:
        self.action_pick("a")

    def action_ability(self) -> None:
        self.choose_ability()

    def action_swap(self) -> None:
        self.action_pick("s")

    def action_strike(self, kind: AttackKind) -> None:
        was_shown = isinstance(self.step, AttackStep) and self.step.index_of(Strike(kind)) == self.step.cursor
        self.go(step := AttackStep(self, Strike(kind)))
        if was_shown or not step.is_risky(step.cursor):
            step.take()

    def action_decline(self) -> None:
        self.play(PASS)

    def action_cards(self) -> None:
        if self.step is self._hand:
            self.start_over()
        else:
            self.show_hand()

    def action_back(self) -> None:
        self.step.back()

    def action_look(self) -> None:
        if isinstance(self.step, LookStep):
            self.step.back()
        else:
            self.look_at(None)

    def action_never_ask(self) -> None:
        if self.host.table and self.sight.seat is not None:
            self.host.table.change_seat(self.sight.seat, passes_answers=True)
            self.host.say(self.tr("You pass on all answers to spells. The menu (m) takes that back."))

    def action_hint(self) -> None:
        self.host.say(self.tr("The hard bot is thinking…"))
        if not self._is_thinking:
            self._is_thinking = True
            self.run_worker(self._advise())

    async def _advise(self) -> None:
        """One move, or a whole payment in parts."""
        table, prompt, view = self.host.table, self.sight.prompt, self.sight.view
        moves: list[Move] = []
        ways = list(prompt.moves) if prompt else []
        while ways and table and prompt and self.sight.prompt is prompt:
            if (move := await table.hint(prompt.seat, moves)) is None or move not in ways:
                break
            moves.append(move)
            ways = [way.move for way in allowed(payments_after(view, moves))] if isinstance(move, PayPart) else []
        self._is_thinking = False
        if moves and self.sight.prompt is prompt:
            self.show_move(*moves)
            self.screen.refresh_bindings()
            advice = ", ".join(move_text(self.tr, view, move) for move in moves)
            self.host.say(hint_text(self.tr, advice, gains(view, *moves)))

    def action_view(self) -> None:
        if card := self.scene().card:
            self.host.open(CardScreen(card, known_cards(self.sight.view)))

    def action_figures(self) -> None:
        self.host.open(FiguresScreen(lambda: self.sight))

    def action_creatures(self) -> None:
        self.host.open(CreaturesScreen(lambda: self.sight))

    def action_decks(self) -> None:
        from kostlivec.tui.duel.deck_lists import DeckListsScreen

        setup, discards = self.sight.view.setup, [side.discard for side in self.sight.view.sides]
        are_dealt = setup.start or setup.graveyard or any(setup.aliases)
        self.host.open(DeckListsScreen(self.sight.names, setup.decks, discards, are_brought=not are_dealt))

    @property
    def topic(self) -> str:
        return self.step.topic if self.sight.prompt else ""

    def lesson(self) -> str:
        return lesson(self.tr, self.sight, self.topic)

    def log_line(self, log: Sequence[Event], index: int) -> Piece | None:
        is_column = self.has_class("-wide") and self.screen.is_current
        return log_line(self.tr, log, index, self.sight.names, brief=is_column)

    def asides(self, log: Sequence[Event], index: int) -> Sequence[Content]:
        return banter_at(self.tr, self.sight.setup, self.sight.names, log, index)

    def help_text(self) -> str:
        return self.tr(HELP)

    def finale(self, width: int, height: int) -> Sequence[Content]:
        return finale_lines(self.tr, self.sight, width, height)
