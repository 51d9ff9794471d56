"""Answering the dice game's questions: a call, a keep and a target."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from kostlivec.rules.dice.moves import Aim, Call, Keep, keep_of
from kostlivec.rules.dice.prompts import Outlook
from kostlivec.rules.dice.view import DiceView
from kostlivec.rules.game import Move, Option, Prompt
from kostlivec.tui.dice.widgets.tray import tray
from kostlivec.tui.dice.wording import aim_text, call_word, change_text, faces_text, with_number
from kostlivec.tui.locale import Translator
from kostlivec.tui.play.table import Sight
from kostlivec.tui.widgets.board import Host
from kostlivec.tui.widgets.keys import Key, number_keys
from kostlivec.tui.widgets.lines import Line, Span, clickable, joined, row, shorten


def buttons(labels: Sequence[str], cursor: int, take: Callable[[int], object]) -> Line:
    spans = (Span(f"› {text} ", "cursor") if n == cursor else Span(f"  {text} ") for n, text in enumerate(labels))
    return joined("   ", (clickable([span], partial(take, n)) for n, span in enumerate(spans)))


class Question(ABC):
    def __init__(self, host: Host, sight: Sight, prompt: Prompt) -> None:
        self.host, self.sight, self.prompt = host, sight, prompt
        self.view: DiceView = sight.view
        self.previews: dict[Move, Any] = {option.move: option.preview for option in prompt.options}

    @property
    def tr(self) -> Translator:
        return self.host.tr

    @property
    def target(self) -> int | None:
        """The seat to highlight among the lives."""
        return self.view.turn.target

    @property
    @abstractmethod
    def move(self) -> Move | None:
        """What Enter would play."""

    @abstractmethod
    def lines(self) -> list[Line]:
        """Two lines: what the move would bring, and the buttons."""

    @abstractmethod
    def keys(self) -> list[Key]: ...

    def tray(self) -> list[Line] | None:
        """None for the dice as they lie."""
        return None

    def pick(self, seat: int) -> None:  # noqa: B027
        """A click on a player."""


class _OneOf(Question):
    def __init__(self, host: Host, sight: Sight, prompt: Prompt) -> None:
        super().__init__(host, sight, prompt)
        self.options: list[Option] = [option for option in prompt.options if not option.refusal]
        self.cursor = next(n for n, option in enumerate(self.options) if option.move == prompt.default)

    @property
    def move(self) -> Move:
        return self.options[self.cursor].move

    def take(self, index: int) -> None:
        self.host.play(self.options[index].move)

    def _turn(self, by: int) -> None:
        self.cursor = (self.cursor + by) % len(self.options)

    def keys(self) -> list[Key]:
        return [
            Key("enter space", self.tr("select"), partial(self.take, self.cursor)),
            Key("right down", self.tr("change"), partial(self._turn, 1), "←→"),
            Key("left up", "", partial(self._turn, -1)),
        ]


class CallQuestion(_OneOf):
    def lines(self) -> list[Line]:
        tr = self.tr
        calls = [option.move.call for option in self.options if isinstance(option.move, Call)]
        labels = [f"{call_word(tr, call).capitalize()}: {aim_text(tr, call)}" for call in calls]
        return [row(tr("What will your six dice add up to?")), buttons(labels, self.cursor, self.take)]


class AimQuestion(_OneOf):
    @property
    def target(self) -> int | None:
        return self.move.target if isinstance(self.move, Aim) else None

    def pick(self, seat: int) -> None:
        moves = [option.move for option in self.options]
        if seat == self.target:
            self.take(self.cursor)
        elif Aim(seat) in moves:
            self.cursor = moves.index(Aim(seat))

    def keys(self) -> list[Key]:
        return [*super().keys(), Key("n", self.tr("no attack"), partial(self.take, -1))]

    def lines(self) -> list[Line]:
        tr, number = self.tr, self.view.turn.number
        about = tr("You may attack {with_number}: each hit takes {n}.", with_number=with_number(tr, number), n=number)
        shown = self.options[0].move if self.target is None else self.move
        assert isinstance(shown, Aim)
        if (hits := self.previews[shown].hits_to_finish) <= 6 and self.target is not None:
            about += " " + tr.plural("{n} hit would finish them.", "{n} hits would finish them.", hits)
        labels = [tr("Attack {name}", name=shorten(self.sight.names[shown.target], 30)), tr("No attack")]
        first = 0 if self.target is None else self.cursor
        return [
            row(about),
            buttons(labels, int(self.target is None), lambda n: self.take(-1 if n else first)),
        ]


class KeepQuestion(Question):
    """The rule of thumb's dice are offered as selected: typing a face starts afresh."""

    def __init__(self, host: Host, sight: Sight, prompt: Prompt) -> None:
        super().__init__(host, sight, prompt)
        self._rolled = self.view.turn.rolled
        self._selected: set[int] = set()
        assert isinstance(prompt.default, Keep)
        for face in prompt.default.faces:
            self._add(face)
        self._untouched = True
        self._cursor = min(self._selected)

    @property
    def move(self) -> Keep | None:
        return keep_of(self._rolled[place] for place in self._selected) if self._selected else None

    def _add(self, face: int) -> None:
        """One more die with this face; none of them once all are taken."""
        places = {place for place, rolled in enumerate(self._rolled) if rolled == face}
        if free := places - self._selected:
            self._cursor = min(free)
            self._selected.add(self._cursor)
        else:
            self._selected -= places

    def _type(self, index: int) -> None:
        if index + 1 not in self._rolled:
            self.host.say(self.tr("Type the face of a die to keep. This roll has no {face}.", face=index + 1))
            return
        if self._untouched:
            self._selected, self._untouched = set(), False
        self._add(index + 1)

    def _toggle(self, place: int) -> None:
        self._selected ^= {place}
        self._cursor, self._untouched = place, False

    def _go(self, by: int) -> None:
        self._cursor = (self._cursor + by) % len(self._rolled)

    def _keep(self, _: int = 0) -> None:
        if self.move:
            self.host.play(self.move)
        else:
            self._toggle(self._cursor)

    def keys(self) -> list[Key]:
        tr = self.tr
        return [
            Key("enter", tr("keep"), self._keep),
            *number_keys(6, tr("by face"), self._type),
            Key("right", tr("move"), partial(self._go, 1), "←→"),
            Key("left", "", partial(self._go, -1)),
            Key("space up down", tr("take"), partial(self._toggle, self._cursor)),
        ]

    def tray(self) -> list[Line]:
        return tray(self.tr, self._rolled, self.view.turn.kept, self._selected, self._cursor, self._toggle)

    def lines(self) -> list[Line]:
        tr, move = self.tr, self.move
        if not move:
            first = tr("Take the {face}", face=self._rolled[self._cursor])
            return [row(tr("Keep at least one die.")), buttons([first], 0, self._keep)]
        outlook: Outlook = self.previews[move].outlook
        label = tr("Keep {faces}", faces=faces_text(move.faces))
        if outlook.left:
            label = tr("{keep} and roll the rest", keep=label)
        assert self.view.turn.call
        about = tr("With these: {outlook}", outlook=outlook_text(tr, self.view.turn.call, outlook))
        return [row(about), buttons([label], 0, self._keep)]


def outlook_text(tr: Translator, call: str, outlook: Outlook) -> str:
    total, left, needed = outlook.total, outlook.left, outlook.needed
    if not left:
        return tr("sum {total}, {change}", total=total, change=change_text(tr, outlook.best))
    if outlook.best < 0:
        return tr("sum {total}, and the aim is out of reach", total=total)
    if outlook.worst >= 0:
        return tr("sum {total}, and the aim is safe", total=total)
    need = tr("{aim} or more", aim=needed) if call == "high" else tr("{aim} or fewer", aim=needed)
    return tr.plural(
        "sum {total}, needing {need} from {n} die",
        "sum {total}, needing {need} from {n} dice",
        left,
        total=total,
        need=need,
    )
