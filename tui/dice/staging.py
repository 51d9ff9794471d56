"""Acts out what happened as a run of scenes: dice tumble, hits are set aside, lives drain and a gravestone rises."""

from collections.abc import Iterator, Sequence
from random import Random
from typing import Any

from msgspec.structs import replace

from kostlivec.rules.dice import events
from kostlivec.rules.dice.moves import DICE, FACES, Faces
from kostlivec.rules.game import Event, TurnBegan, bot_level
from kostlivec.tui.dice import wording as words
from kostlivec.tui.dice.scene import DiceSight, Die, Grave, Look, Scene, all_six, dice_of, scene_of, with_lives
from kostlivec.tui.locale import Translator
from kostlivec.tui.widgets.content import BLANK, text

Frames = Iterator[tuple[Scene, float]]
"""Each scene, with the seconds for which it is held."""

_FLICKER, _GLANCE, _READ = 0.07, 0.3, 1.0
_TUMBLES = 3
_DRAIN_STEPS = 3
_GRAVE_STEPS = 4
_CROWD = 6
"""With more players left, a bot's turn is staged only from its total on."""


class Staging:
    def __init__(self, tr: Translator, before: DiceSight) -> None:
        self._tr, self._before, self._names = tr, before, before.names
        self._scene = scene_of(before)
        self._wobble = Random(len(before.log))

    def frames(self, happened: Sequence[Event]) -> Frames:
        for index, event in enumerate(happened):
            is_last = index == len(happened) - 1
            match event:
                case TurnBegan(seat, round_):
                    lives, changes = self._scene.lives, self._scene.changes
                    self._scene = Scene(round=round_, roller=seat, lives=lives, changes=changes, dice=all_six(()))
                case events.Rolled(_, faces):
                    yield from self._roll(faces, is_last)
                case events.Called(_, call):
                    self._change(call=call)
                case events.Kept(_, faces):
                    yield from self._keep(faces, was_chosen_here=index == 0 and self._before.prompt is not None)
                case events.Scored():
                    yield from self._score(event, is_last)
                case events.Aimed(_, target, number):
                    self._change(target=target, number=number, dice=all_six(()), caption=BLANK)
                    yield self._scene, _GLANCE
                case events.Spared(seat):
                    yield self._change(caption=text(words.spared_text(self._tr, self._names[seat]))), _READ
                case events.AttackRolled():
                    yield from self._attack(event)
                case events.Struck():
                    yield from self._strike(event)
                case events.WentOut():
                    yield from self._bury(event)

    def _change(self, **fields: Any) -> Scene:
        self._scene = replace(self._scene, **fields)
        return self._scene

    def _with_look(self, look: Look) -> tuple[Die, ...]:
        return tuple(Die(die.face, look) for die in self._scene.dice if die.look == look)

    @property
    def _is_bot(self) -> bool:
        return bool(bot_level(self._before.setup.players[self._scene.roller]))

    @property
    def _is_brisk(self) -> bool:
        return self._is_bot and sum(map(bool, self._scene.lives)) > _CROWD

    def _tumble(self, aside: tuple[Die, ...], faces: Faces) -> Frames:
        if self._before.setup.real_dice and not self._is_bot:
            return
        for step in range(_TUMBLES):
            dice = (
                Die(self._wobble.choice(FACES), "loose", (place + step) % 2 == 0, face)
                if step < _TUMBLES - 1 or place % 2
                else Die(face, is_lifted=True)
                for place, face in enumerate(faces)
            )
            yield self._change(dice=(*aside, *dice)), _FLICKER

    def _roll(self, faces: Faces, is_last: bool) -> Frames:
        kept = self._with_look("kept")
        if not self._is_brisk:
            yield from self._tumble(kept, faces)
        self._change(dice=kept + dice_of(faces))
        if not is_last and not self._is_brisk:
            yield self._scene, _GLANCE

    def _keep(self, faces: Faces, was_chosen_here: bool) -> Frames:
        kept, dice = self._with_look("kept"), list(self._scene.dice)
        if len(kept) + len(faces) < DICE and not was_chosen_here and not self._is_brisk:
            for face in faces:
                dice[dice.index(Die(face))] = Die(face, "kept", is_lifted=True)
            yield self._change(dice=tuple(dice)), _GLANCE
        self._change(dice=all_six(kept + dice_of(faces, "kept")))

    def _drain(self, seat: int, left: int) -> Frames:
        start, so_far = self._scene.lives[seat], self._scene.changes.get(seat, 0)
        steps = min(_DRAIN_STEPS, abs(left - start))
        for step in range(1, steps + 1):
            change = (left - start) * step // steps
            changes = {**self._scene.changes, seat: so_far + change}
            yield self._change(lives=with_lives(self._scene.lives, seat, start + change), changes=changes), _FLICKER

    def _score(self, event: events.Scored, is_last: bool) -> Frames:
        style = "bold $good" if event.change > 0 else "bold $bad" if event.change else "bold"
        caption = text(words.score_text(self._tr, event, self._names[event.seat]), style)
        self._change(caption=caption, call=event.call, typed_total=event.total, changes={})
        yield from self._drain(event.seat, event.lives)
        if not is_last:
            yield self._change(changes={event.seat: event.change}), _READ

    def _attack(self, event: events.AttackRolled) -> Frames:
        aside, target = self._with_look("hit")[: DICE - len(event.faces)], self._scene.target
        assert target is not None
        self._change(caption=BLANK)
        yield from self._tumble(aside, event.faces)
        fallen = (Die(face, "hit", True) if face == event.number else Die(face, "missed") for face in event.faces)
        cry = text(words.cry_text(self._tr, event.hits), "bold $bad" if event.hits else "$muted")
        self._change(dice=(*aside, *fallen), hits=self._scene.hits + event.hits, caption=cry)
        yield from self._drain(target, max(0, self._scene.lives[target] - event.hits * event.number))
        yield self._scene, _GLANCE

    def _strike(self, event: events.Struck) -> Frames:
        if event.hits != self._scene.hits:  # They were typed.
            self._change(dice=all_six(dice_of([event.number] * min(DICE, event.hits), "hit")), hits=event.hits)
        caption = words.strike_text(self._tr, event, self._names[event.target])
        self._change(caption=text(caption, "bold $bad" if event.hits else "bold"))
        yield from self._drain(event.target, event.lives)
        yield self._change(changes={**self._scene.changes, event.target: -event.damage}), _READ

    def _bury(self, event: events.WentOut) -> Frames:
        scene = self._scene
        epitaph = words.epitaph(self._tr, event, scene.roller, scene.round)
        caption = text(words.out_text(self._tr, event, self._names[event.seat]), "bold $bad")
        self._change(lives=with_lives(scene.lives, event.seat, 0), caption=caption, target=None)
        for step in range(1, _GRAVE_STEPS + 1):
            yield replace(self._scene, grave=Grave(event.seat, epitaph, step / _GRAVE_STEPS)), _FLICKER
        yield replace(self._scene, grave=Grave(event.seat, epitaph, 1)), 1.5 * _READ
