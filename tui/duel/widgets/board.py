"""The duel's board: both sides above, and below them the step that the player is at."""

from kostlivec.rules.duel.cards import Card
from kostlivec.rules.duel.moves import PASS, Strike
from kostlivec.rules.game import Event, Move
from kostlivec.tui.duel.widgets.antics import Antics
from kostlivec.tui.duel.widgets.attack import AttackStep
from kostlivec.tui.duel.widgets.hand import HandStep
from kostlivec.tui.duel.widgets.inspect import InspectStep
from kostlivec.tui.duel.widgets.places import PlaceStep
from kostlivec.tui.duel.widgets.portraits import framed_portrait
from kostlivec.tui.duel.widgets.sides import Sides
from kostlivec.tui.duel.widgets.step import Step
from kostlivec.tui.duel.wording.events import event_text
from kostlivec.tui.locale import later
from kostlivec.tui.play.table import Sight
from kostlivec.tui.widgets.board import Board, Host
from kostlivec.tui.widgets.keys import Key
from kostlivec.tui.widgets.lines import Line, beside, centred

_QUESTIONS = {
    "build": later("build, then attack"),
    "link": later("link the bone to another skeleton?"),
    "react": later("cast a spell at the new part?"),
    "answer": later("answer the spell?"),
    "exchange": later("exchange cards?"),
}
_STALEMATE_WARNING = 3
_WIDEST_FINALE = 100


class DuelBoard(Board):
    def __init__(self, host: Host, sight: Sight) -> None:
        super().__init__(host, sight)
        self._sides = Sides(lambda part: self.step.point_at(part))
        self._antics = Antics(host)
        self._hint_is_coming = False
        self._hand = HandStep(self)
        self.step: Step = self._hand
        self.start_over()

    def show(self, sight: Sight) -> None:
        before, self.sight = self.sight, sight
        self._antics.add(sight.view, sight.log[len(before.log) :])
        if sight.prompt is not before.prompt or sight.view != before.view:
            browsing = self._hand.cursor if not sight.prompt and not before.prompt else None
            self.start_over()
            if browsing is not None and browsing < len(self._hand.cards):
                self._hand.cursor = browsing

    def start_over(self) -> None:
        """To the prompt's first step, with its default highlighted."""
        prompt = self.sight.prompt
        default = prompt.default if prompt else None
        self.step = self._hand = HandStep(self, default)
        if prompt and prompt.question in ("link", "pay"):
            self.step = PlaceStep(self, wanted=default)
        elif prompt and prompt.question == "build" and not self._hand.has_play:
            self.step = AttackStep(self, default)

    def show_hand(self) -> None:
        self.step = self._hand

    def place(self, card: Card) -> None:
        self.step = PlaceStep(self, card)

    def choose_attack(self) -> None:
        assert self.sight.prompt
        if any(isinstance(option.move, Strike) and not option.refusal for option in self.sight.prompt.options):
            self.step = AttackStep(self)
        else:
            self.host.play(PASS)

    def inspect(self, part: int | None = None) -> None:
        self.step = InspectStep(self, self.step, part)

    def pass_all_answers(self) -> None:
        if self.host.table and self.sight.seat is not None:
            self.host.table.change_seat(self.sight.seat, passes_answers=True)
            self.host.say(self.tr("You pass on all answers to spells. The menu (m) takes that back."))

    def before_key(self) -> None:
        self._antics.skip()

    @property
    def topic(self) -> str:
        if super().topic != "build":
            return super().topic
        return (
            "place" if isinstance(self.step, PlaceStep) else "attack" if isinstance(self.step, AttackStep) else "hand"
        )

    def question(self) -> str:
        tr, view = self.tr, self.sight.view
        if view.phase == "pay":
            usual = tr("pay for {n} damage, in lives or in parts", n=view.turn.debt.owed)
        else:
            usual = tr(_QUESTIONS[view.phase])
        if view.phase == "build" and view.rounds_to_stalemate <= _STALEMATE_WARNING:
            rounds = view.rounds_to_stalemate
            usual += " " + tr.plural("(stalemate in {n} round)", "(stalemate in {n} rounds)", rounds)
        return self.step.question() or usual

    def keys(self) -> list[Key]:
        keys, table = self.step.keys(), self.host.table
        if isinstance(self.step, InspectStep):
            return keys
        if any(side.skeletons for side in self.sight.view.sides):
            keys.append(Key("tab", self.tr("look"), self.inspect))
        if self.sight.prompt and table and table.terms.hints:
            keys.append(Key("h", self.tr("hint"), self._ask_for_hint))
        return keys

    def _ask_for_hint(self) -> None:
        async def wait_for_it() -> None:
            assert self.host.table and prompt
            move = await self.host.table.hint(prompt.seat)
            self._hint_is_coming = False
            if move and self.sight.prompt is prompt:
                self._highlight(move)
                self.host.say(self.tr("The hard bot would do what is highlighted."))

        prompt = self.sight.prompt
        self.host.say(self.tr("The hard bot is thinking…"))
        if not self._hint_is_coming:
            self._hint_is_coming = True
            self.host.spawn(wait_for_it())

    def _highlight(self, move: Move) -> None:
        view = self.sight.view
        self.step = self._hand = HandStep(self, move)
        if card := getattr(move, "card", None):
            self.step = PlaceStep(self, view.setup.decks[view.seat].cards[card], move)
        elif view.phase == "build":
            self.step = AttackStep(self, move)
        elif view.phase in ("link", "pay"):
            self.step = PlaceStep(self, wanted=move)

    def draw(self, width: int, height: int) -> list[Line]:
        below = self.step.draw(width)
        sides, marks = self.step.table()
        above = self._sides.draw(self.tr, self.sight, sides, marks, width, max(3, height - len(below)))
        return [*self._antics.over(above, width), *below]

    def event_text(self, event: Event) -> str | None:
        return event_text(self.tr, event, self.sight.names)

    def finale(self, width: int, height: int) -> list[Line]:
        assert self.sight.outcome
        winner, sides = self.sight.outcome.winner, self.sight.view.sides
        room = min(width, _WIDEST_FINALE) - 4
        if winner is not None:
            return centred(framed_portrait(self.tr, sides[winner].skeletons, room, height), width)
        both = [
            (framed_portrait(self.tr, side.skeletons, room // 2, height, faces_left=bool(seat)), room // 2)
            for seat, side in enumerate(sides)
        ]
        return centred(beside(*both), width)
