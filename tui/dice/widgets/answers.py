"""Putting an answer together: a call, a keep or a target."""

from collections.abc import Sequence

from msgspec.structs import replace
from textual.content import Content

from kostlivec.rules.dice.moves import CALLS, DICE, Aim, Keep, Spare, keep_of
from kostlivec.rules.dice.prompts import AimPreview, KeepPreview
from kostlivec.rules.game import Move
from kostlivec.tui.dice import wording as words
from kostlivec.tui.dice.scene import DiceSight, Die, Scene, set_aside
from kostlivec.tui.locale import Translator
from kostlivec.tui.widgets.content import shorten, text
from kostlivec.tui.widgets.game_board import BoardHost


class Answer:
    """The board passes its keys on to this. `start` is where the cursor first rests."""

    def __init__(self, host: BoardHost, sight: DiceSight, start: Move | None) -> None:
        assert sight.prompt
        self.host, self.sight, self.prompt, self.turn = host, sight, sight.prompt, sight.view.turn
        self.previews = {option.move: option.preview for option in self.prompt.options if not option.refusal}
        self.button = 0
        """The one under the cursor."""
        self.begin(start)

    def begin(self, start: Move | None) -> None:
        raise NotImplementedError

    @property
    def move(self) -> Move | None:
        """What Enter would play."""
        raise NotImplementedError

    def keys(self, tr: Translator) -> dict[str, str]:
        """The board's actions that work now, each with its words for the footer, if any."""
        raise NotImplementedError

    def caption(self, tr: Translator) -> Content:
        """What the move would bring."""
        raise NotImplementedError

    def buttons(self, tr: Translator) -> Sequence[str]:
        raise NotImplementedError

    def step(self, by: int) -> None:
        """Right or left."""
        raise NotImplementedError

    @property
    def die_cursor(self) -> int | None:
        return None

    @property
    def aimed_at(self) -> int | None:
        return None

    def shown_in(self, scene: Scene) -> Scene:
        return scene

    def confirm(self, tr: Translator) -> None:
        if self.move:
            self.host.play(self.move)

    def press_button(self, tr: Translator, index: int) -> None:
        self.button = index
        self.confirm(tr)

    def space(self, tr: Translator) -> None:
        self.confirm(tr)

    def raise_by(self, by: int) -> None:
        """Up or down."""
        self.step(-by)


def fatal(tr: Translator, sight: DiceSight, words_before: str) -> Content:
    is_last = sum(map(bool, sight.view.lives)) == 2
    warning = tr("This loses the game!") if is_last else tr("This puts you out!")
    return text(f"{words_before} {warning}", "bold $bad")


class CallAnswer(Answer):
    def begin(self, start: Move | None) -> None:
        self.button = CALLS.index(start)

    @property
    def move(self) -> Move:
        return CALLS[self.button]

    def keys(self, tr: Translator) -> dict[str, str]:
        return {"confirm": tr("call"), "step": tr("change"), "space": "", "raise_by": ""}

    def caption(self, tr: Translator) -> Content:
        return text(tr("What will your six dice add up to?"))

    def buttons(self, tr: Translator) -> Sequence[str]:
        return [words.call_text(tr, call.call, short=True) for call in CALLS]

    def step(self, by: int) -> None:
        self.button = (self.button + by) % len(CALLS)

    def shown_in(self, scene: Scene) -> Scene:
        return replace(scene, call=CALLS[self.button].call)


class AimAnswer(Answer):
    def begin(self, start: Move | None) -> None:
        self._targets = [move.target for move in self.previews if isinstance(move, Aim)]
        self._target = start.target if isinstance(start, Aim) else self._targets[0]
        self.button = int(isinstance(start, Spare))

    @property
    def move(self) -> Move:
        return Spare() if self.button else Aim(self._target)

    @property
    def aimed_at(self) -> int | None:
        return None if self.button or len(self._targets) == 1 else self._target

    def keys(self, tr: Translator) -> dict[str, str]:
        step = tr("target") if len(self._targets) > 1 else tr("change")
        return {"confirm": tr("select"), "step": step, "spare": tr("no attack"), "space": "", "raise_by": ""}

    def caption(self, tr: Translator) -> Content:
        number, preview = self.turn.number, self.previews[self.move]
        gain = text(tr("You beat the aim by {n}!", n=number), "bold $good")
        about = tr("Attack {with_number}: each hit takes {n}.", with_number=words.with_number(tr, number), n=number)
        if isinstance(preview, AimPreview) and preview.hits_to_finish <= DICE:
            about += " " + tr.plural("{n} hit is a knock-out.", "{n} hits are a knock-out.", preview.hits_to_finish)
        return Content.assemble(gain, " ", about)

    def buttons(self, tr: Translator) -> Sequence[str]:
        return [tr("Attack {name}", name=shorten(self.sight.names[self._target], 18).plain), tr("No attack")]

    def step(self, by: int) -> None:
        count = len(self._targets)
        place = ((count if self.button else self._targets.index(self._target)) + by) % (count + 1)
        self.button = int(place == count)
        self._target = self._target if self.button else self._targets[place]

    def pick(self, seat: int) -> None:
        """A first click aims, and a second one attacks."""
        if self.move == Aim(seat):
            self.host.play(self.move)
        elif seat in self._targets:
            self._target, self.button = seat, 0


class KeepAnswer(Answer):
    """The first face that is typed replaces the dice that were offered."""

    def begin(self, start: Move | None) -> None:
        assert isinstance(start, Keep)
        self._chosen: set[int] = set()
        for face in start.faces:
            self._add(face)
        self._is_untouched, self._cursor = True, min(self._chosen)

    @property
    def move(self) -> Keep | None:
        return keep_of(self.turn.rolled[place] for place in self._chosen) if self._chosen else None

    @property
    def die_cursor(self) -> int:
        return len(self.turn.kept) + self._cursor

    def keys(self, tr: Translator) -> dict[str, str]:
        space = tr("put back") if self._cursor in self._chosen else tr("take")
        return {"confirm": tr("keep"), "type_face": tr("by face"), "step": tr("move"), "space": space, "raise_by": ""}

    def shown_in(self, scene: Scene) -> Scene:
        rolled = enumerate(self.turn.rolled)
        loose = (Die(face, "chosen", True) if place in self._chosen else Die(face) for place, face in rolled)
        return replace(scene, dice=(*set_aside(self.turn), *loose))

    def caption(self, tr: Translator) -> Content:
        if not self.move:
            return text(tr("Keep at least one die."))
        preview = self.previews[self.move]
        assert isinstance(preview, KeepPreview) and self.turn.call
        outlook = words.outlook_text(tr, self.turn.call, preview.outlook)
        return fatal(tr, self.sight, outlook) if preview.is_fatal else text(outlook)

    def buttons(self, tr: Translator) -> Sequence[str]:
        if not self.move:
            return [tr("Take the {face}", face=self.turn.rolled[self._cursor])]
        label = tr("Keep {faces}", faces=words.faces_text(self.move.faces))
        return [tr("{keep} and roll the rest", keep=label) if len(self._chosen) < len(self.turn.rolled) else label]

    def step(self, by: int) -> None:
        self._cursor = (self._cursor + by) % len(self.turn.rolled)

    def confirm(self, tr: Translator) -> None:
        if self.move:
            self.host.play(self.move)
        else:
            self.space(tr)

    def space(self, tr: Translator) -> None:
        self.pick(self.die_cursor)

    def raise_by(self, by: int) -> None:
        self.pick(self.die_cursor)

    def pick(self, place_of_six: int) -> None:
        if (place := place_of_six - len(self.turn.kept)) >= 0:
            self._chosen ^= {place}
            self._cursor, self._is_untouched = place, False

    def type_face(self, tr: Translator, face: int) -> None:
        if face not in self.turn.rolled:
            self.host.say(tr("Type the face of a die to keep. This roll has no {face}.", face=face))
            return
        if self._is_untouched:
            self._chosen, self._is_untouched = set(), False
        self._add(face)

    def _add(self, face: int) -> None:
        """One more die with this face; none of them once all are taken."""
        places = {place for place, rolled in enumerate(self.turn.rolled) if rolled == face}
        if free := places - self._chosen:
            self._cursor = min(free)
            self._chosen.add(self._cursor)
        else:
            self._chosen -= places
