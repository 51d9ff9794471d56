"""A card's `effects`: their defaults, and the ones that could never work."""

from collections.abc import Iterator
from typing import Any

from kostlivec.rules.duel.cards import CHOSEN_TARGETS, TARGETS, Action, Effect, Moment, Target, Trigger
from kostlivec.rules.duel.deckfile.codes import Code
from kostlivec.rules.duel.deckfile.fields import EFFECT_FIELDS, MAX_EFFECTS
from kostlivec.rules.duel.deckfile.nodes import Items, Node, Pairs, is_empty
from kostlivec.rules.duel.deckfile.problems import Source
from kostlivec.rules.duel.deckfile.values import read_fields, read_value

_Fault = tuple[Code, dict[str, object]]

_WITHOUT_AMOUNT = ("destroy", "bury", "counter", "join")
_SPELL_MOMENTS: dict[str, Moment] = {
    "counter": "spell-cast",
    "block": "attacked",
    "played-part": "part-played",
    "more-heavy": "own-turn",
    "more-light": "own-turn",
}
_ON_EVENTS: tuple[Trigger, ...] = ("played", "lost", "turn", "hit")
_PART_TRIGGERS: dict[Action, tuple[Trigger, ...]] = {
    "boost": ("always", *_ON_EVENTS),
    "block": ("lost",),
    "more-heavy": ("played", "turn", "lost"),
    "more-light": ("played", "turn", "lost"),
    "counter": (),
    "join": (),
}


def _fault(code: Code, **params: object) -> _Fault:
    return code, params


def read_effects(node: Node, is_spell: bool, source: Source) -> list[tuple[Effect, int]]:
    """Each effect with its line."""
    items = node.items if isinstance(node, Items) else [] if is_empty(node) else [node]
    if len(items) > MAX_EFFECTS:
        source.error(node.line, "list-too-long", field="effects", limit=MAX_EFFECTS)
        return []
    return [(effect, item.line) for item in items if (effect := _read_effect(item, is_spell, source))]


def _read_effect(node: Node, is_spell: bool, source: Source) -> Effect | None:
    if not isinstance(node, Pairs):
        source.error(node.line, "wants-effect")
        return None
    errors = source.report.errors
    found = read_fields(node, EFFECT_FIELDS, source)
    values: dict[str, Any] = {name: read_value(EFFECT_FIELDS[name], found[name], source) for name in found}
    if source.report.errors > errors:
        return None
    if "do" not in values:
        source.error(node.line, "missing-choice", field="do", known=EFFECT_FIELDS["do"].choices)
        return None
    action, when = values["do"], values.setdefault("when", "cast" if is_spell else "always")
    values.setdefault("target", next(iter(_targets(action, when)), TARGETS[action][0]))
    if action not in _WITHOUT_AMOUNT:
        values.setdefault("amount", 1)
    elif values.get("amount") == 1:
        del values["amount"]
    values["standing"] = values.pop("if", None)
    return Effect(**values)


def _targets(action: Action, when: Trigger) -> tuple[Target, ...]:
    if when == "always" and action == "boost":
        return ("this-skeleton",)
    absent = {"cast": ("this-skeleton",), "lost": ("this-skeleton", "played-part")}.get(when, ("played-part",))
    return tuple(target for target in TARGETS[action] if target not in absent)


def check_effects(effects: list[tuple[Effect, int]], is_spell: bool, cast: tuple[Moment, ...], source: Source) -> None:
    aimed: Effect | None = None
    for effect, line in effects:
        faults = [*_timing_faults(effect, is_spell, cast), *_field_faults(effect)]
        if is_spell and effect.target in CHOSEN_TARGETS:
            aimed = aimed or effect
            if effect.target != aimed.target or effect.match not in ((), aimed.match):
                faults.append(_fault("two-targets", first=aimed.target))
        for code, params in faults:
            source.error(line, code, **params)


def _timing_faults(effect: Effect, is_spell: bool, cast: tuple[Moment, ...]) -> Iterator[_Fault]:
    triggers = ("cast",) if is_spell else _PART_TRIGGERS.get(effect.do, _ON_EVENTS)
    if not triggers:
        yield _fault("only-for-spells", action=effect.do)
    elif effect.when not in triggers:
        code: Code = "spell-trigger" if is_spell else "part-trigger"
        yield _fault(code, action=effect.do, when=effect.when, known=triggers)
    elif effect.target not in (targets := _targets(effect.do, effect.when)):
        yield _fault("wrong-target", action=effect.do, target=effect.target, known=targets)
    elif is_spell:
        for word in (effect.do, effect.target):
            if word in _SPELL_MOMENTS and _SPELL_MOMENTS[word] not in cast:
                yield _fault("wrong-moment", word=word, moment=_SPELL_MOMENTS[word])
    elif effect.when == "always" and effect.standing:
        yield _fault("if-with-always")


def _field_faults(effect: Effect) -> Iterator[_Fault]:
    counted = effect.do not in _WITHOUT_AMOUNT
    if effect.do == "boost" and not effect.stat:
        yield _fault("missing-choice", field="stat", known=EFFECT_FIELDS["stat"].choices)
    if counted and (effect.amount == 0 or (effect.amount < 0 and effect.do != "boost")):
        yield _fault("useless-amount", action=effect.do, amount=effect.amount)
    if effect.needs and set(effect.needs) <= set(effect.unless):
        yield _fault("needs-and-unless", label=effect.needs[0])
    pointless = {
        "stat": effect.stat and effect.do != "boost",
        "amount": effect.amount and not counted,
        "per": effect.per and not counted,
        "match": effect.match and effect.target in ("you", "opponent"),
    }
    for field in filter(pointless.__getitem__, pointless):
        yield _fault("not-for-action", field=field, action=effect.do)
