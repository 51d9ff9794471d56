"""The dice game's board: lives, the tray, the question, and how the last turns ended."""

import asyncio
from collections.abc import Callable

from kostlivec.rules.dice import events
from kostlivec.rules.dice.coach.findings import Advice
from kostlivec.rules.dice.moves import DICE
from kostlivec.rules.dice.prompts import outlook
from kostlivec.rules.game import Event, Prompt
from kostlivec.tui.dice import wording as words
from kostlivec.tui.dice.coach import advise
from kostlivec.tui.dice.widgets import tray
from kostlivec.tui.dice.widgets.lives import lives_lines
from kostlivec.tui.dice.widgets.questions import (
    AimQuestion,
    CallQuestion,
    KeepQuestion,
    Question,
    outlook_text,
)
from kostlivec.tui.dice.widgets.real_dice import RealRollQuestion
from kostlivec.tui.dice.widgets.turns import last_turns, turn_lines
from kostlivec.tui.play.table import Sight
from kostlivec.tui.play.workers import WorkerFailed
from kostlivec.tui.widgets.board import Board, Host
from kostlivec.tui.widgets.keys import Key
from kostlivec.tui.widgets.lines import Line, Span, beside, centred, fit, padded, row, wrap
from kostlivec.tui.wording.common import percent

_QUESTIONS: dict[str, Callable[[Host, Sight, Prompt], Question]] = {
    "call": CallQuestion,
    "keep": KeepQuestion,
    "aim": AimQuestion,
    "roll": RealRollQuestion,
    "attack": RealRollQuestion,
}
_ROLL_SECONDS = 0.45
_MIDDLE_ROWS = tray.ROWS + 4
_TURN_ROWS = 6
_TURN_WIDTH = 38


class DiceBoard(Board):
    log_rows = 2

    def __init__(self, host: Host, sight: Sight) -> None:
        super().__init__(host, sight)
        self._question: Question | None = None
        self._held_back = 0
        self._shows_all_lives = False
        self._wants_hints = False
        self._advice: Advice | None = None

    def show(self, sight: Sight) -> None:
        before, self.sight = self.sight, sight
        if not sight.prompt:
            self._question = None
        elif not self._question or self._question.prompt is not sight.prompt:
            self._question = _QUESTIONS[sight.prompt.question](self.host, sight, sight.prompt)
            self._advice = None
            if self._wants_hints:
                self._ask_coach()
        happened = sight.log[len(before.log) :]
        if any(isinstance(event, events.Scored) for event in happened):
            self._held_back = 0
        rolls = sum(isinstance(event, events.AttackRolled) for event in happened)
        if rolls > 1 and not sight.outcome and self.host.table and self.host.settings.animation:
            self._held_back = rolls - 1
            self.host.spawn(self._reveal_rolls())

    async def _reveal_rolls(self) -> None:
        while self._held_back:
            await asyncio.sleep(_ROLL_SECONDS)
            self._held_back = max(0, self._held_back - 1)
            self.host.redraw()

    def before_key(self) -> None:
        self._held_back = 0

    def question(self) -> str:
        return words.question_text(self.tr, self.sight.view.turn.phase) or ""

    def keys(self) -> list[Key]:
        tr, table = self.tr, self.host.table
        keys = self._question.keys() if self._question else []
        if self._question and table and table.terms.hints and not isinstance(self._question, RealRollQuestion):
            keys.append(Key("h", tr("hint"), self._switch_hints))
        if len(self.sight.names) > 12:
            keys.append(Key("tab", tr("dice") if self._shows_all_lives else tr("all lives"), self._switch_lives))
        return keys

    def _switch_lives(self) -> None:
        self._shows_all_lives = not self._shows_all_lives

    def _switch_hints(self) -> None:
        self._wants_hints = not self._wants_hints
        if self._wants_hints and not self._advice:
            self._ask_coach()

    def _ask_coach(self) -> None:
        async def wait_for_advice(question: Question) -> None:
            assert self.host.table
            try:
                advice = await self.host.table.workers.run(advise, question.view)
            except WorkerFailed:
                self._wants_hints = False
                self.host.say(self.tr("The coach could not work this out."))
            else:
                if question is self._question:
                    self._advice = advice

        if self._question and not isinstance(self._question, RealRollQuestion):
            self.host.spawn(wait_for_advice(self._question))

    def _hint(self) -> Line:
        tr, advice, question = self.tr, self._advice, self._question
        if not question or not self._wants_hints or isinstance(question, RealRollQuestion):
            return []
        if not advice:
            return [Span(tr("The coach is thinking…"), "magic")]
        own = advice.wins.get(question.move) if question.move else None
        text = tr(
            "Winning: {own} this way; best {best} ({move})",
            own="–" if own is None else percent(tr, own, 2),
            best=percent(tr, advice.wins[advice.best], 2),
            move=words.move_text(tr, advice.best, self.sight.names),
        )
        return [Span(text if advice.exact else tr("{hint}, estimated", hint=text), "magic")]

    def _standing(self) -> Line:
        tr, turn = self.tr, self.sight.view.turn
        if not turn.call:
            return []
        call = Span(f"{words.call_word(tr, turn.call).capitalize()}: {words.aim_text(tr, turn.call)}.", "accent")
        if not turn.kept or turn.phase not in ("keep", "roll"):
            return [call]
        so_far = outlook_text(tr, turn.call, outlook(turn.call, turn.kept))
        return row(call, " ", Span(tr("Kept: {outlook}", outlook=so_far), "dim"))

    def draw(self, width: int, height: int) -> list[Line]:
        tr, sight, question = self.tr, self.sight, self._question
        turn = sight.view.turn
        target, pick = (question.target, question.pick) if question else (turn.target, lambda seat: None)
        asked = [*(question.lines() if question else [[], []]), self._hint()]
        asked = [fit(line, width, "centre") for line in (self._standing(), *asked)]
        if self._shows_all_lives:
            return [*padded(lives_lines(tr, sight, target, pick, width, height - 4), height - 4), *asked]
        lives = lives_lines(tr, sight, target, pick, width, max(3, height - _MIDDLE_ROWS - _TURN_ROWS + 1))
        loose = turn.rolled or (0,) * (DICE - len(turn.kept))
        dice = (question and question.tray()) or tray.tray(tr, loose, turn.kept)
        spare = max(0, height - len(lives) - _MIDDLE_ROWS - _TURN_ROWS)
        above = [
            *lives,
            *padded([], (spare + 1) // 2),
            *centred(dice, width),
            *asked,
            *padded([], spare // 2),
        ]
        return [*above, *self._last_turns(width, height - len(above))]

    def _last_turns(self, width: int, height: int) -> list[Line]:
        tr, count = self.tr, width // (_TURN_WIDTH + 2)
        turns = last_turns(self.sight.log, count)
        if not turns:
            rules = tr(
                "Miss your aim, and you lose the difference in lives. Beat it, and you gain the difference "
                "and attack with that number. The last player with lives wins."
            )
            return [[], *(fit(line, width, "centre") for line in wrap(Span(rules, "dim"), 60))]
        columns = [
            (
                turn_lines(tr, turn, self.sight.names, _TURN_WIDTH, height, self._held_back * (turn is turns[-1])),
                _TURN_WIDTH,
            )
            for turn in turns
        ]
        return [row(" ", line) for line in beside(*columns, gap="  ")]

    def event_text(self, event: Event) -> str | None:
        return words.event_text(self.tr, event, self.sight.names)

    def finale(self, width: int, height: int) -> list[Line]:
        lives = lives_lines(self.tr, self.sight, None, lambda seat: None, width, 4)
        log = self.sight.log
        rolls = (e.faces for e in reversed(log) if isinstance(e, events.Rolled | events.AttackRolled))
        dice = centred(tray.tray(self.tr, next(rolls, (0,) * DICE), ())[1:-1], width)
        turns = self._last_turns(width, height - len(lives) - len(dice)) if last_turns(log, 1) else []
        return [*lives, *dice, *turns]
