"""Effects that the game could not carry out, which are errors."""

from collections.abc import Iterator, Sequence
from typing import assert_never, get_args

from kostlivec.rules.duel.cards import Moment
from kostlivec.rules.duel.deckfile.codes import Code
from kostlivec.rules.duel.deckfile.fields import EFFECT_FIELDS
from kostlivec.rules.duel.deckfile.problems import Source
from kostlivec.rules.duel.language import (
    CHOSEN_TARGETS,
    FAR_PLACES,
    OFF_TABLE,
    Action,
    Effect,
    Property,
    Selector,
    Target,
    Trigger,
    occasion,
    targets_of,
)

_Fault = tuple[Code, dict[str, object]]

WITH_AMOUNT = frozenset[Action](
    {
        "heal",
        "hurt",
        "boost",
        "block",
        "more-heavy",
        "more-light",
        "draw",
        "discard",
        "fetch",
        "recover",
        "add-counter",
        "absorb",
    }
)
_ABOUT_CARDS: tuple[Action, ...] = ("fetch", "recover", "ignore", "admit")
"""Their `match` reads a card's labels, wherever the card is."""
_UNCONDITIONAL: tuple[Action, ...] = ("admit", "absorb", "free-play")
_SPELL_MOMENTS: dict[str, Moment] = {
    "counter": "spell-cast",
    "block": "attacked",
    "cancel": "attacked",
    "played-part": "part-played",
    "more-heavy": "own-turn",
    "more-light": "own-turn",
}
_EVENTS: tuple[Trigger, ...] = tuple(when for when in get_args(Trigger) if when not in ("cast", "always"))


def _fault(code: Code, **params: object) -> _Fault:
    return code, params


def _part_triggers(action: Action) -> tuple[Trigger, ...]:
    match action:
        case "boost":
            return ("always", *_EVENTS)
        case "block" | "cancel":
            return ("lost", "paid", "attacked", "neighbour-lost", "fell-apart")
        case "more-heavy" | "more-light":
            return tuple(when for when in _EVENTS if when != "turn-end" and not occasion(when).has_attack)
        case "counter":
            return ()
        case "forbid" | "ignore" | "admit" | "protect" | "absorb" | "free-play":
            return ("always",)
        case "heal" | "hurt" | "destroy" | "bury" | "join" | "cut" | "move" | "steal" | "return":
            return _EVENTS
        case "draw" | "discard" | "fetch" | "recover" | "add-counter" | "roll":
            return _EVENTS
        case _:
            assert_never(action)


def possible_targets(action: Action, when: Trigger) -> tuple[Target, ...]:
    absent: set[Target] = set() if when == "cast" else {"played-part"}
    if not occasion(when).on_table:
        absent.add("this-skeleton")
    if when == "cast" or (action != "return" and (when == "swapped-out" or not occasion(when).on_table)):
        absent.add("self")
    return tuple(target for target in targets_of(action) if target not in absent)


def check_effects(effects: list[tuple[Effect, int]], is_spell: bool, cast: tuple[Moment, ...], source: Source) -> None:
    aimed: Effect | None = None
    for index, (effect, line) in enumerate(effects):
        earlier = [each for each, _ in effects[:index]]
        faults = [*_timing_faults(effect, is_spell, cast), *_field_faults(effect), *_selector_faults(effect, earlier)]
        if effect.is_aimed:
            aimed = aimed or effect
            if effect.target != aimed.target or effect.match not in ((), aimed.match):
                faults.append(_fault("two-targets", first=aimed.target))
        for code, params in faults:
            source.error(line, code, **params)


def _timing_faults(effect: Effect, is_spell: bool, cast: tuple[Moment, ...]) -> Iterator[_Fault]:
    triggers = ("cast",) if is_spell else _part_triggers(effect.do)
    if is_spell and effect.do in get_args(Property):
        yield _fault("only-for-parts", action=effect.do)
    elif not triggers:
        yield _fault("only-for-spells", action=effect.do)
    elif effect.when not in triggers:
        code: Code = "spell-trigger" if is_spell else "part-trigger"
        yield _fault(code, action=effect.do, when=effect.when, known=triggers)
    elif effect.target not in (targets := possible_targets(effect.do, effect.when)):
        yield _fault("wrong-target", action=effect.do, target=effect.target, known=targets)
    elif is_spell:
        for word in (effect.do, effect.target):
            if word in _SPELL_MOMENTS and _SPELL_MOMENTS[word] not in cast:
                yield _fault("wrong-moment", word=word, moment=_SPELL_MOMENTS[word])
    elif effect.when == "always" and effect.standing == "no-attack":
        yield _fault("if-with-always")


def _field_faults(effect: Effect) -> Iterator[_Fault]:
    action, counted, happening = effect.do, effect.do in WITH_AMOUNT, occasion(effect.when)
    if action == "boost" and not effect.stat:
        yield _fault("missing-choice", field="stat", known=EFFECT_FIELDS["stat"].choices)
    if action in ("admit", "ignore") and not effect.match:
        yield _fault("no-value", field="match")
    if counted and (effect.amount == 0 or (effect.amount < 0 and action not in ("boost", "add-counter"))):
        yield _fault("useless-amount", action=action, amount=effect.amount)
    if effect.needs and set(effect.needs) <= set(effect.unless):
        yield _fault("needs-and-unless", label=next(iter(effect.conditions[0].labels), effect.conditions[0].count))
    chooses_cards = action in ("discard", "fetch", "recover") and effect.pick in ("choose", "may-choose")
    takes_match = action in _ABOUT_CARDS or effect.target not in ("you", "opponent", "self")
    pointless = {
        "stat": effect.stat and action != "boost",
        "amount": effect.amount and not counted,
        "per": effect.per and (not counted or action in _UNCONDITIONAL),
        "match": effect.match and (not takes_match or action == "forbid"),
        "needs": effect.needs and action in _UNCONDITIONAL,
        "unless": effect.unless and action in _UNCONDITIONAL,
        "if": effect.standing and action in (*_UNCONDITIONAL, "forbid", "ignore"),
        "pick": effect.pick and effect.target not in CHOSEN_TARGETS and not chooses_cards,
        "up_to": effect.up_to and action != "add-counter",
        "against": effect.against != "spells" and action != "protect",
    }
    for field in filter(pointless.__getitem__, pointless):
        yield _fault("not-for-action", field=field, action=action)
    untimely = {
        "attack": effect.attack and not happening.has_attack and action not in ("forbid", "ignore"),
        "about": effect.about and not happening.has_other_card,
        "cost": effect.cost and effect.when != "use",
        "pick": effect.when == "always" and effect.pick not in (None, "all"),
    }
    for field in filter(untimely.__getitem__, untimely):
        yield _fault("not-for-trigger", field=field, when=effect.when)


def _selector_faults(effect: Effect, earlier: Sequence[Effect]) -> Iterator[_Fault]:
    for selector in effect.selectors:
        for field, name in _idle_fields(selector, effect):
            yield _fault("not-for-action", field=field, action=name)
        if not occasion(effect.when).on_table and (word := _needs_the_table(selector, effect.when)):
            yield _fault("off-the-table", word=word)
        if selector.looks_far and effect.do in ("forbid", "ignore"):
            yield _fault("looks-too-far", action=effect.do)
        if selector.count == "die" and not any((each.do, each.when) == ("roll", effect.when) for each in earlier):
            yield _fault("no-roll")


def _idle_fields(selector: Selector, effect: Effect) -> Iterator[tuple[str, str]]:
    """Each field that would be ignored, with the word that ignores it."""
    on_table = {
        "where": selector.where,
        "shape": selector.shape,
        "side": selector.side,
        "other": selector.other,
        "within": selector.within,
    }
    idle: list[tuple[dict[str, object], str]] = []
    if selector is effect.matching:
        bounds = {"at_least": selector.at_least is not None, "at_most": selector.at_most is not None}
        idle.append(({"count": selector.count != "parts", "every": selector.every > 1, **bounds}, "match"))
        if effect.do in _ABOUT_CARDS:
            idle.append(({**on_table, "not": selector.without and effect.do == "admit"}, effect.do))
    elif selector is effect.counted:
        idle.append(({"at_least": selector.at_least is not None}, "per"))
    else:
        idle.append(({"every": selector.every > 1}, "needs" if selector in effect.conditions else "unless"))
    if selector.count in OFF_TABLE:
        labels = {} if selector.count == "discard" else {"is": selector.labels, "not": selector.without}
        idle.append(({**on_table, **labels}, f"count: {selector.count}"))
    return ((field, name) for fields, name in idle for field, is_set in fields.items() if is_set)


def _needs_the_table(selector: Selector, when: Trigger) -> str | None:
    if selector.is_itself:
        return None if selector.count == "counters" and when != "cast" else "self"
    if selector.where and selector.where not in FAR_PLACES:
        return selector.where
    return "within" if selector.within else "distance" if selector.count == "distance" else None
