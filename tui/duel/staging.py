"""The big moments, frame by frame: a card turned over, a spell and its answer, an attack, a branch falling off."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from msgspec.structs import replace as changed
from textual.content import Content

from kostlivec.rules.duel import events
from kostlivec.rules.duel.cards import Card
from kostlivec.rules.duel.combat import Attack
from kostlivec.rules.duel.view import DIE_FACES, View
from kostlivec.rules.game import Event
from kostlivec.tui.duel.changes import coming_loose, gone, known_cards, parts_on
from kostlivec.tui.duel.portrait.stage import BEFORE_HIT, Act
from kostlivec.tui.duel.scene import DuelSight, Marks, Scene, Sides, Turned
from kostlivec.tui.duel.widgets.card import card_text
from kostlivec.tui.locale import Translator, later
from kostlivec.tui.wording.common import signed

Frames = Iterator[tuple[Scene, float]]
"""Each scene with the seconds for which it stands."""

_FRAME, _BEAT, _READING = 0.06, 0.35, 0.8
_NOISES = {"jump": later("THUD!"), "face": later("CRACK!"), "rear": later("BOO!")}
_RUN_UP = (0.1, 0.17, 0.25, 0.33, 0.42, BEFORE_HIT)
_POISED = {"jump": 0.17, "face": BEFORE_HIT, "rear": BEFORE_HIT}
"""How far an attack goes before it is answered. A jumper waits just off the ground, where it can be seen."""
_MOST_CARDS = 3
_SHOWN = (events.Played, events.Swapped, events.SpellCast, events.Used)
_HANDLED: dict[type[Event], str] = {
    events.Used: later("used"),
    events.Recovered: later("dug up"),
    events.Discarded: later("discarded"),
}
_TUMBLE = (2, 5, 3, 1, 4)
"""How far each face that a die shows on its way is from the last one."""


def waiting_cards(view: View) -> list[Turned]:
    """The spells that wait for an answer, and the card that waits for a choice or a die."""
    spells = [Turned(spell.card, spell.seat) for spell in view.turn.spells]
    return spells + [Turned(due.card, due.seat) for due in view.turn.chain[:1]]


def poised(view: View) -> tuple[Act | None, Act | None]:
    """The attacker holds still for as long as the blow may yet be stopped."""
    debt = view.turn.debt
    if not debt or debt.parts_paid or view.outcome:
        return None, None
    return _alone(
        view.turn.player, _attack_act(view.sides, view.turn.player, debt.attack, view, _POISED[debt.attack.kind])
    )


def _alone(seat: int, act: Act) -> tuple[Act | None, Act | None]:
    return (None, act) if seat else (act, None)


def _attack_act(sides: Sides, seat: int, attack: Attack, view: View, progress: float, shout: str = "") -> Act:
    skeletons = sides[seat].skeletons
    fighting = [] if "pooled" in view.setup.house else [blow.skeleton for blow in attack.blows]
    parts = frozenset(skeletons[index].bones[0].id for index in fighting if index < len(skeletons))
    return Act(attack.kind, progress, parts, shout)


def _wince(change: int, progress: float) -> Act:
    """One who gains lives stands still."""
    shout = f"♥ {signed(change)}"
    return Act("shake", progress, shout=shout) if change < 0 else Act("shake", 1, shout=shout, ink="bold $good")


class Staging:
    """What leads from the scene of one sight to the next sight."""

    def __init__(self, tr: Translator, scene: Scene, after: DuelSight, happened: Sequence[Event]) -> None:
        self._tr, self._scene, self._after, self._happened = tr, scene, after, happened
        self._before = scene.sight.view

    def frames(self) -> Frames:
        yield from self._cards()
        yield from self._dice()
        yield from self._attack()
        yield from self._hands()
        yield from self._losses()
        yield from self._arrivals()
        yield from self._counters()
        yield from self._wounds()

    def _frame(self, seconds: float, **changes: Any) -> tuple[Scene, float]:
        return replace(self._scene, **changes), seconds

    def _cards(self) -> Frames:
        """The player's own parts need no showing."""
        stack, viewer = waiting_cards(self._before), self._after.seat
        shown = [e for e in self._happened if isinstance(e, _SHOWN)]
        for event in shown[:_MOST_CARDS]:
            is_spell, is_own = isinstance(event, events.SpellCast), event.seat == viewer
            is_used = isinstance(event, events.Used)
            if not is_own and not is_used:
                yield self._frame(2 * _FRAME, turned=[*stack, Turned(event.card, event.seat, "back")])
                yield self._frame(_FRAME, turned=[*stack, Turned(event.card, event.seat, "edge")])
            if is_spell or not is_own:
                held = [*stack, Turned(event.card, event.seat, band=self._tr(_HANDLED[events.Used]) if is_used else "")]
                seconds = _BEAT if is_own else _READING * (1 + is_spell / 2)
                yield self._frame(seconds, turned=held, caption=self._with_text(event.card))
                stack = held if is_spell else stack
        if countered := [(e.seat, e.card) for e in self._happened if isinstance(e, events.Countered)]:
            crossed = [each._replace(face="crossed") if (each.seat, each.card) in countered else each for each in stack]
            yield self._frame(_READING, turned=crossed)

    def _with_text(self, card: Card) -> list[Content]:
        return [card_text(self._tr, card, known_cards(self._before))]

    def _dice(self) -> Frames:
        """Each tumbles beside the card that rolls it."""
        for roll in [event for event in self._happened if isinstance(event, events.DieRolled)][:_MOST_CARDS]:
            turned, caption = [Turned(roll.source, roll.seat)], self._with_text(roll.source)
            for ahead in _TUMBLE:
                face = (roll.face + ahead - 1) % DIE_FACES + 1
                yield self._frame(1.5 * _FRAME, turned=turned, die=face, caption=caption)
            yield self._frame(_READING, turned=turned, die=roll.face)

    def _hands(self) -> Frames:
        """The cards that the other player is seen to take or to throw away."""
        turned = [
            Turned(event.card, event.seat, band=self._tr(_HANDLED[type(event)]))
            for event in self._happened
            if isinstance(event, events.Recovered | events.Discarded) and event.seat != self._after.seat
        ]
        if turned:
            yield self._frame(_READING, turned=turned)

    def _counters(self) -> Frames:
        """The parts whose counters have changed light up, under the new number."""
        had = {number: part.counters for number, (_, part) in parts_on(self._before.sides).items()}
        parts = parts_on(self._after.view.sides).values()
        if counted := [(seat, part) for seat, part in parts if part.counters != had.get(part.id, 0)]:
            shouts = (" ".join(f"●{part.counters}" for side, part in counted[:4] if side == seat) for seat in (0, 1))
            one, other = (Act("shake", 1, shout=shout, ink="bold $magic") if shout else None for shout in shouts)
            yield self._frame(_BEAT, marks=Marks(frozenset(part.id for _, part in counted)), acts=(one, other))

    def _attack(self) -> Frames:
        """The run-up comes with the attack, and the blow only with the payment."""
        tr, before, debt = self._tr, self._before, self._after.view.turn.debt
        declared = next((event for event in self._happened if isinstance(event, events.Attacked)), None)
        was_poised = before.turn.debt if before.turn.debt and not before.turn.debt.parts_paid else None
        if declared:
            seat, attack = declared.seat, declared.attack
        elif was_poised:
            seat, attack = before.turn.player, was_poised.attack
        else:
            return

        def frame(seconds: float, progress: float, shout: str = "") -> tuple[Scene, float]:
            act = _attack_act(self._scene.sides, seat, attack, before, progress, shout)
            return self._frame(seconds, acts=_alone(seat, act), turned=())

        run_up = [progress for progress in _RUN_UP if progress <= _POISED[attack.kind]]
        if declared:
            yield from (frame(_FRAME, progress) for progress in run_up)
        paid = next((event for event in self._happened if isinstance(event, events.Paid)), None)
        if debt and not debt.parts_paid and not self._after.outcome:
            return
        if paid or debt or not attack.damage:
            noise = tr(_NOISES[attack.kind]) if attack.damage else tr("CLINK!")
            shout = f"{noise} −{paid.lives}" if paid and paid.lives else noise
            yield from (frame(_FRAME, progress) for progress in _RUN_UP[len(run_up) :])
            yield frame(_FRAME, 0.6, shout)
            self._scene = replace(self._scene, sides=self._with_new_lives())
            yield frame(_BEAT, 0.7, shout)
            yield from (frame(_FRAME, progress) for progress in (0.85, 0.92))
        else:
            yield from (frame(_FRAME, progress) for progress in reversed(run_up))
            yield self._frame(
                _BEAT, acts=_alone(seat, Act("shake", 1, shout=tr("FOILED!"), ink="bold $magic")), turned=()
            )
        self._scene = replace(self._scene, acts=(None, None))

    def _with_new_lives(self) -> Sides:
        (one, other), now = self._scene.sides, self._after.view.sides
        return changed(one, lives=now[0].lives), changed(other, lives=now[1].lives)

    def _solo(self, kind: Any, progress: float, parts: frozenset[int]) -> tuple[Act | None, Act | None]:
        return Act(kind, progress, parts), Act(kind, progress, parts)

    def _losses(self) -> Frames:
        before, after = self._before.sides, self._after.view.sides
        lost, loose = (frozenset(part.id for part in parts(before, after)) for parts in (gone, coming_loose))
        if lost or loose:
            marks = Marks(doomed=lost, falling=loose)
            yield self._frame(2 * _FRAME, marks=marks, acts=(None, None))
            for step in range(1, 6):
                yield self._frame(_FRAME, marks=marks, acts=self._solo("fall", step / 6, lost | loose))

    def _arrivals(self) -> Frames:
        before, after = parts_on(self._before.sides), self._after.view.sides
        new = frozenset(
            part.id
            for seat, part in parts_on(after).values()
            if part.id not in before or before[part.id][0] != seat or before[part.id][1].card is not part.card
        )
        self._scene = replace(self._scene, sides=after, turned=waiting_cards(self._after.view))
        for step in range(1, 4) if new else ():
            yield self._frame(_FRAME, marks=Marks(new), acts=self._solo("arrive", step / 4, new))

    def _wounds(self) -> Frames:
        """Lives that an effect took or gave."""
        totals = [0, 0]
        for event in self._happened:
            if isinstance(event, events.LivesChanged) and event.source:
                totals[event.seat] += event.change
        for step in range(5) if any(totals) else ():
            one, other = (_wince(total, step / 7) if total else None for total in totals)
            yield self._frame(2 * _FRAME, acts=(one, other))
