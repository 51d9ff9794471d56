"""Reading a card's `effects`, with their defaults."""

from typing import Any

from kostlivec.rules.duel.deckfile.effect_faults import WITH_AMOUNT, possible_targets
from kostlivec.rules.duel.deckfile.fields import EFFECT_FIELDS, MAX_EFFECTS, MAX_SELECTORS, SELECTOR_FIELDS, Fields
from kostlivec.rules.duel.deckfile.nodes import Items, Node, Pairs, is_empty
from kostlivec.rules.duel.deckfile.problems import Source
from kostlivec.rules.duel.deckfile.values import read_fields, read_value, read_words
from kostlivec.rules.duel.language import Action, Effect, Selection, Selector, Trigger, targets_of

_ATTRIBUTES = {"if": "standing", "is": "labels", "not": "without"}
"""For the fields whose names Python keeps for itself."""


def read_effects(node: Node, is_spell: bool, source: Source) -> list[tuple[Effect, int]]:
    """Each effect with its line."""
    items = node.items if isinstance(node, Items) else [] if is_empty(node) else [node]
    if len(items) > MAX_EFFECTS:
        source.error(node.line, "list-too-long", field="effects", limit=MAX_EFFECTS)
        return []
    return [(effect, item.line) for item in items if (effect := _read_effect(item, is_spell, source))]


def usual_moment(is_spell: bool) -> str:
    return "cast" if is_spell else "always"


def usual_target(action: Action, when: Trigger) -> str:
    return next(iter(possible_targets(action, when)), targets_of(action)[0])


def _read_effect(node: Node, is_spell: bool, source: Source) -> Effect | None:
    if not isinstance(node, Pairs):
        source.error(node.line, "wants-effect")
        return None
    if (values := _read_values(node, EFFECT_FIELDS, source)) is None:
        return None
    if "do" not in values:
        source.error(node.line, "missing-choice", field="do", known=EFFECT_FIELDS["do"].choices)
        return None
    action, when = values["do"], values.setdefault("when", usual_moment(is_spell))
    values.setdefault("target", usual_target(action, when))
    if action == "protect" and not values.get("match"):
        values["match"] = (Selector(where="bone"),) if values["target"] != "self" else ()
    if action in WITH_AMOUNT:
        values.setdefault("amount", 1)
    elif values.get("amount") == 1:
        del values["amount"]
    return Effect(**values)


def _read_values(node: Pairs, fields: Fields, source: Source) -> dict[str, Any] | None:
    errors, values = source.report.errors, {}
    for name, value in read_fields(node, fields, source).items():
        is_selection = fields[name].shape == "selection"
        read = _read_selection(name, value, source) if is_selection else read_value(fields[name], value, source)
        values[_ATTRIBUTES.get(name, name)] = read
    return values if source.report.errors == errors else None


def _read_selection(name: str, node: Node, source: Source) -> Selection | None:
    items = node.items if isinstance(node, Items) else [node]
    mappings = [item for item in items if isinstance(item, Pairs)]
    if not mappings:
        return read_words(name, node, source)
    words = read_words(name, Items(node.line, [item for item in items if not isinstance(item, Pairs)]), source) or ()
    if name in ("match", "per") and len(mappings) + bool(words) > 1:
        source.error(node.line, "one-selector", field=name)
    elif len(mappings) > MAX_SELECTORS:
        source.error(node.line, "list-too-long", field=name, limit=MAX_SELECTORS)
        return None
    read = [_read_values(mapping, SELECTOR_FIELDS, source) for mapping in mappings]
    return (*words, *(Selector(**values) for values in read if values is not None))
