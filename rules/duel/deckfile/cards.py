"""The `cards` of a file: copies of known cards, changes to them, and new ones."""

import unicodedata
from typing import Any

from msgspec import Struct
from msgspec.structs import asdict, replace

from kostlivec.rules.duel.cards import Card, Text
from kostlivec.rules.duel.deckfile.catalogue import Catalogue, folded, rules_of
from kostlivec.rules.duel.deckfile.dead_effects import warn_of_dead_effects
from kostlivec.rules.duel.deckfile.effect_faults import check_effects
from kostlivec.rules.duel.deckfile.effects import read_effects
from kostlivec.rules.duel.deckfile.fields import BONES, CARD_FIELDS, KINDS, MEANT, squeezed
from kostlivec.rules.duel.deckfile.nodes import Items, Node, Pairs, Scalar, is_empty
from kostlivec.rules.duel.deckfile.problems import Source
from kostlivec.rules.duel.deckfile.values import (
    Found,
    read_fields,
    read_number,
    read_pairs,
    read_value,
    read_word,
)

_ROLES = ("head", "leg", "hand")
_ESSENTIAL = {"heavy": "joints", "fragile": "joints", "accessory": "attaches_to", "spell": "effects"}


class Listed(Struct):
    """One entry of `cards`. A faulty one has no card, and a faulty count is None."""

    line: int
    card: Card | None
    count: int | None
    is_whole: bool = False
    """It is written out in full, and takes nothing from a known card of its id."""
    has_fields: bool = False
    has_count: bool = True
    key: tuple[int, int] = (0, 0)
    """The `end` of its key in the file."""
    repeats: list[tuple[Scalar, Scalar, int]] = []
    """Further lines that count it under another of its names: the name, the number and its value."""


def read_cards(node: Node, known: Catalogue, source: Source) -> dict[str, Listed]:
    """Adds each card to `known` as it goes, so that a later one can be `like` it."""
    listed: dict[str, Listed] = {}
    entries, words = _entries(node, source), set()
    below = {key.value.lower() for key, value, _ in entries if _defines(value)}
    for key, value, merged in entries:
        if (word := read_word("cards", key, source)) is None:
            continue
        card_id = known.id_to_define(word) if _defines(value) else one_card(word, key.line, known, source)
        if card_id is None:
            listed[word] = Listed(key.line, None, None)
        elif card_id not in listed:
            listed[card_id] = _read_entry(card_id, key, value, known, below, source)
            listed[card_id].key = key.end
            known.define(card_id, listed[card_id].card)
        elif not merged and folded(word) not in words and isinstance(value, Scalar) and not is_empty(value):
            if (count := read_number(CARD_FIELDS["count"], value, source)) is not None:
                listed[card_id].repeats.append((key, value, count))
        elif not merged:
            source.error(key.line, "card-twice", card=card_id, first=listed[card_id].line)
            _read_entry(card_id, key, value, known, below, source)
        words.add(folded(word))
        below.discard(key.value.lower())
    return listed


def one_card(word: str, line: int, known: Catalogue, source: Source) -> str | None:
    """The id that a word names, or the word if it names none. None if it names several, which is reported."""
    if len(ids := known.named(word)) > 1:
        source.error(line, "ambiguous-card", card=word, known=tuple(ids))
        return None
    return ids[0] if ids else word


def suggest_card(word: str, known: Catalogue, source: Source) -> str:
    spellings = known.spellings() if source.report.may_suggest else {}
    if nearest := source.report.nearest(word.lower(), spellings):
        return spellings[nearest]
    return next((name for lower, name in spellings.items() if word.lower() in lower.split()), "")


def _defines(node: Node) -> bool:
    """Whether an entry says what its card is, rather than naming one."""
    pairs = node.pairs if isinstance(node, Pairs) else []
    return any(
        isinstance(key, Scalar)
        and (
            squeezed(key.value) in ("kind", "like")
            or (key.value == "<<" and any(map(_defines, value.items if isinstance(value, Items) else [value])))
        )
        for key, value in pairs
    )


def _entries(node: Node, source: Source) -> list[tuple[Scalar, Node, bool]]:
    if isinstance(node, Pairs):
        return list(read_pairs(node, source))
    if isinstance(node, Items):
        source.error(node.line, "cards-as-list")
    elif ":" in node.value:
        source.error(node.line, "no-space", fixed=node.value.split()[0].replace(":", ": "))
    elif not is_empty(node):
        source.error(node.line, "wants-cards")
    return []


def _read_entry(card_id: str, key: Scalar, node: Node, known: Catalogue, below: set[str], source: Source) -> Listed:
    is_known = known.is_older(card_id) if _defines(node) else card_id in known.cards
    if not is_known and not isinstance(node, Pairs):
        _unknown_card(card_id, key, known, source)
        return Listed(key.line, None, None)
    if not isinstance(node, Pairs):
        count = 1 if is_empty(node) else read_number(CARD_FIELDS["count"], node, source)
        return Listed(key.line, known.cards[card_id], count, has_count=not is_empty(node))
    errors = source.report.errors
    found = read_fields(node, CARD_FIELDS, source)
    misspelt = source.report.errors > errors
    values = {name: read_value(CARD_FIELDS[name], found[name], source) for name in found}
    count, like = values.pop("count", 1), values.pop("like", None)
    is_whole = not is_known or "like" in found or _is_whole(values)
    base = None if is_whole else known.cards[card_id]
    if "like" in found:
        base = like and _model(like, found.lines["like"], known, below - {card_id}, source)
    elif "kind" not in values and is_whole and not misspelt:
        _unknown_card(card_id, key, known, source, described=len(values) > 1)
    if not values.get("kind", base):
        return Listed(key.line, None, count)
    fields: dict[str, Any] = (_inherited(base, values.get("kind")) if base else {}) | {"id": card_id}
    if is_whole:
        fields.pop("name", None)
    if values.get("picture") is not None:
        fields.pop("small_picture", None)
    fields |= {name: value for name, value in values.items() if value is not None}
    if fields.get("name", Text()) == Text():
        fields["name"] = base.name if base and not is_whole else Text(unicodedata.normalize("NFC", key.value.strip()))
    _check_kind(fields, found, source)
    if fields["kind"] in BONES and not fields.get("joints") and values.get("joints", 0) == 0 and not misspelt:
        source.error(found.lines.get("joints", key.line), "no-joints")
    effect_lines = _settle_effects(fields, found, key.line, source)
    if source.report.errors > errors:
        return Listed(key.line, None, count)
    card = Card(**fields)
    _check_roles(card, found, source)
    if "effects" in found or "cast" in found:
        warn_of_dead_effects(card, effect_lines, source)
    if (stock := known.stock.get(card_id)) and rules_of(card) == rules_of(stock):
        card = stock if card == stock else replace(card, restyled=True)
    return Listed(key.line, card, count, is_whole, bool(values) or is_whole, "count" in found)


def _model(word: str, line: int, known: Catalogue, below: set[str], source: Source) -> Card | None:
    if word in below:
        source.error(line, "like-below", card=word)
    elif (card_id := one_card(word, line, known, source)) in known.cards:
        return known.cards[card_id]
    elif card_id:
        source.error(line, "unknown-card", card=word, meant=suggest_card(word, known, source))
    return None


def _is_whole(values: dict[str, Any]) -> bool:
    """A card with its `kind` and all that the kind needs is the author's own, even under a known id."""
    if not values.get("kind"):
        return False
    return _ESSENTIAL[values["kind"]] in values if values["kind"] in _ESSENTIAL else len(values) > 1


def _unknown_card(card_id: str, key: Scalar, known: Catalogue, source: Source, described: bool = False) -> None:
    name, colon, rest = card_id.partition(":")
    if colon and known.named(name):
        source.error(key.line, "no-space", fixed=f"{name}: {rest}")
    elif field := CARD_FIELDS.find(card_id):
        source.error(key.line, "field-as-card", field=field.name)
    elif (meant := suggest_card(card_id, known, source)) or not described:
        source.error(key.line, "unknown-card", card=card_id, meant=meant)
    else:
        source.error(key.line, "missing-choice", field="kind", known=KINDS)


def _inherited(base: Card, new_kind: str | None) -> dict[str, Any]:
    kind = new_kind or base.kind
    fields = asdict(base)
    if (kind == "spell") != (base.kind == "spell"):
        del fields["effects"]
    return {name: value for name, value in fields.items() if name in CARD_FIELDS and kind in CARD_FIELDS[name].kinds}


def _check_kind(fields: dict[str, Any], found: Found, source: Source) -> None:
    for name, line in found.lines.items():
        kinds = CARD_FIELDS[name].kinds
        if fields["kind"] not in kinds and fields.pop(name, None):
            source.error(line, "not-for-kind", field=name, kind=fields["kind"], known=kinds)


def _settle_effects(fields: dict[str, Any], found: Found, line: int, source: Source) -> list[int]:
    """Gives the line of each effect."""
    is_spell = fields["kind"] == "spell"
    if is_spell and not fields.get("cast"):
        fields["cast"] = ("own-turn",)
    errors = source.report.errors
    if "effects" in found:
        effects = read_effects(found["effects"], is_spell, source)
    else:
        effects = [(effect, found.lines.get("cast", line)) for effect in fields.get("effects", ())]
    if is_spell and not effects and source.report.errors == errors:
        source.warn(line, "idle-spell")
    check_effects(effects, is_spell, fields.get("cast", ()), source)
    fields["effects"] = tuple(effect for effect, _ in effects)
    return [line for _, line in effects]


def _check_roles(card: Card, found: Found, source: Source) -> None:
    """Tags are free words, so a slip in one of the three that matter would otherwise pass unseen."""
    for name in ("carries", "jumps"):
        if name in found and getattr(card, name) and not card.is_leg:
            source.warn(found.lines[name], "only-for-legs", field=name)
    if "tags" not in found or not card.is_bone:
        return
    if card.is_leg and card.carries <= 0 and "carries" not in found:
        source.warn(found.lines["tags"], "leg-carries-nothing")
    for tag in card.tags:
        for role in _ROLES:
            resembles = MEANT.get(tag) == role or sorted(tag) == sorted(role) or role in tag.split()
            if resembles and role not in card.tags:
                source.warn(found.lines["tags"], "tag-like-role", tag=tag, meant=role)
