"""A card as the fields of a file, which load as the same card again."""

import json
import re
from collections.abc import Iterable
from typing import Any

import msgspec

from kostlivec.rules.duel.cards import Card, Text
from kostlivec.rules.duel.deckfile.effects import usual_moment, usual_target
from kostlivec.rules.duel.deckfile.fields import CARD_FIELDS, FORMAT
from kostlivec.rules.duel.deckfile.stock import origin, stock_cards

_PLAIN = re.compile(r"[^\W\d_][\w.!?'-]*(?: [\w.!?'-]+)*")
# This program would read them as typed, but an editor would underline them.
_NOT_TEXT_TO_OTHERS = ("true", "false", "null", "yes", "no", "on", "off")
_USUAL = {"played_on": "own", "hands": 1}
_LONGEST_ITEM = 36


def card_fields(card: Card) -> dict[str, Any]:
    """Every field that a card of this kind has, as plain values."""
    names = [name for name, field in CARD_FIELDS.items() if card.kind in field.kinds and name not in ("count", "like")]
    return {name: _plain(getattr(card, name)) for name in names}


def _plain(value: object) -> Any:
    if isinstance(value, Text) and not value.cs:
        return value.en
    return msgspec.json.decode(msgspec.json.encode(value))


def entry_lines(card: Card, count: int) -> list[str]:
    """The shortest entry for `cards`: a count, the changes to a stock card, or a whole card."""
    key, stock = inline(card.id), stock_cards().get(card.id)
    if origin(card) == "stock":
        return [f"{key}: {count}"]
    fields = card_fields(card)
    if stock and stock.kind == card.kind and origin(card) != "new":
        before = card_fields(stock)
        fields = {name: value for name, value in fields.items() if value != before[name]}
    else:
        essential = ("attaches_to", "effects") if card.kind in ("accessory", "spell") else ()
        fields = {
            name: value for name, value in fields.items() if (value and value != _USUAL.get(name)) or name in essential
        }
    lines = [f"{key}:", f"  count: {count}"]
    for name, value in fields.items():
        if name == "effects" and value:
            lines += ["  effects:", *(f"    {row}" for each in value for row in _item(_without_defaults(each, card)))]
        elif CARD_FIELDS[name].shape == "picture" and value.strip():
            lines += [f"  {name}: |2", *(f"    {row}".rstrip() for row in value.split("\n"))]
        else:
            lines.append(f"  {name}: {inline(value)}")
    return lines


def _item(fields: dict[str, Any]) -> list[str]:
    """An item of a list: on one line if that fits the editor, and otherwise with a line for each field."""
    if len(line := inline(fields)) <= _LONGEST_ITEM:
        return [f"- {line}"]
    rows = []
    for name, value in fields.items():
        is_long = isinstance(value, list) and len(name + inline(value)) > _LONGEST_ITEM
        if is_long and all(isinstance(each, dict) for each in value):
            rows += [f"{name}:", *(f"  {row}" for each in value for row in _item(each))]
        else:
            rows.append(f"{name}: {inline(value)}")
    return [f"- {rows[0]}", *(f"  {row}" for row in rows[1:])]


def _without_defaults(effect: dict[str, Any], card: Card) -> dict[str, Any]:
    usual = {"when": usual_moment(card.kind == "spell"), "target": usual_target(effect["do"], effect["when"])}
    return {name: value for name, value in effect.items() if value != usual.get(name)}


def packed(name: Text, entries: Iterable[tuple[Card, int]], description: Text) -> str:
    """A deck as one file that needs no other."""
    lines = [f"format: {FORMAT}", f"name: {inline(_plain(name))}"]
    if description != Text():
        lines.append(f"description: {inline(_plain(description))}")
    lines += ["cards:", *(f"  {line}".rstrip() for card, count in entries for line in entry_lines(card, count))]
    return "\n".join(lines) + "\n"


def inline(value: object) -> str:
    if isinstance(value, dict):
        return "{" + ", ".join(f"{name}: {inline(inner)}" for name, inner in value.items()) + "}"
    if isinstance(value, list):
        return "[" + ", ".join(map(inline, value)) + "]"
    if isinstance(value, str) and _PLAIN.fullmatch(value) and value.lower() not in _NOT_TEXT_TO_OTHERS:
        return value
    return json.dumps(value, ensure_ascii=False)
