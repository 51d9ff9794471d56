"""What all steps share: a row of choices with a cursor, and a way to the board."""

from collections.abc import Sequence
from typing import Protocol

from kostlivec.rules.duel.cards import Card
from kostlivec.rules.duel.moves import Use
from kostlivec.rules.duel.preview import Preview
from kostlivec.rules.duel.view import View
from kostlivec.rules.game import Move, Option
from kostlivec.tui.duel.changes import parts_on
from kostlivec.tui.duel.scene import DuelSight, Scene
from kostlivec.tui.duel.wording.cards import card_name
from kostlivec.tui.locale import Translator

Answer = Option[Preview]


class Desk(Protocol):
    """The board, as a step needs it."""

    sight: DuelSight
    step: "Step"

    @property
    def tr(self) -> Translator: ...

    def play(self, *moves: Move) -> None: ...
    def start_over(self) -> None: ...
    def show_hand(self) -> None: ...
    def choose_attack(self) -> None: ...
    def choose_place(self, answers: Sequence[Answer], card: Card | None) -> None: ...
    def choose_parts(self) -> None: ...
    def choose_ability(self) -> None: ...
    def look_at(self, part: int | None) -> None: ...
    def go(self, step: "Step") -> None: ...


class Step:
    """Lives for one prompt at most. Its choices are numbered from 0."""

    topic = ""

    def __init__(self, desk: Desk) -> None:
        self.desk = desk
        self.sight = desk.sight
        self.cursor = 0
        self.keys: list[str] = []
        """For each choice, the key that takes it, if any."""

    @property
    def tr(self) -> Translator:
        return self.desk.tr

    @property
    def view(self) -> View:
        return self.sight.view

    @property
    def answers(self) -> Sequence[Answer]:
        return self.sight.prompt.options if self.sight.prompt else ()

    @property
    def usable(self) -> list[Card]:
        """The cards of the parts whose ability can be used now."""
        users = dict.fromkeys(answer.move.part for answer in allowed(self.answers) if isinstance(answer.move, Use))
        parts = parts_on(self.view.sides) if users else {}
        return [parts[number][1].card for number in users]

    def ability_action(self) -> dict[str, str]:
        """The key works for an ability that cannot be used too, to say why."""
        if len(usable := self.usable) == 1:
            return {"ability": card_name(self.tr, usable[0])}
        if any(isinstance(answer.move, Use) for answer in self.answers):
            return {"ability": self.tr("abilities") if usable else ""}
        return {}

    def fill(self, scene: Scene) -> None:
        raise NotImplementedError

    def actions(self) -> dict[str, str]:
        """The board's actions that work now, each with its words for the footer, if any."""
        raise NotImplementedError

    def take(self) -> None:
        """Takes the choice at the cursor."""
        raise NotImplementedError

    def index_of(self, move: Move | None) -> int | None:
        """The choice that makes the move, or leads to it."""
        return None

    def is_risky(self, index: int) -> bool:
        return False

    def back(self) -> None:
        self.desk.start_over()

    def move(self, across: int, down: int) -> None:
        self.cursor = (self.cursor + across + down) % max(1, len(self.keys))

    def pick(self, key: str) -> None:
        """A choice that may lose the game is first highlighted, so that its warning is read."""
        if key in self.keys:
            index, before = self.keys.index(key), self.cursor
            self.cursor = index
            if index == before or not self.is_risky(index):
                self.take()

    def click(self, index: int) -> None:
        if index == self.cursor:
            self.take()
        elif index < len(self.keys):
            self.cursor = index

    def point_at(self, part: int) -> None:
        """A click on a part on the table."""
        self.desk.look_at(part)


def number_keys(count: int) -> list[str]:
    return [str(number) if number < 10 else "" for number in range(1, count + 1)]


def allowed(answers: Sequence[Answer]) -> list[Answer]:
    return [answer for answer in answers if not answer.refusal]


def loses(answer: Answer) -> bool:
    return bool(answer.preview and answer.preview.loses)
