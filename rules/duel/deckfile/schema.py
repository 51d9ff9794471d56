"""A JSON Schema of deck files for editors' completion, made from the checker's own field tables."""

from collections.abc import Mapping
from typing import Any

from kostlivec.rules.duel.deckfile.fields import (
    CARD_FIELDS,
    DECK_FIELDS,
    EFFECT_FIELDS,
    KINDS,
    LANGUAGE_FIELDS,
    MAX_EFFECTS,
    MAX_WORDS,
    SELECTOR_FIELDS,
    Field,
    Fields,
)

_Schema = dict[str, Any]
# An editor takes `1984` and `no` for a number and a truth value; the checker keeps them as typed.
_TEXT = {"type": ["string", "number", "boolean"]}


def deck_schema(meanings: Mapping[str, str], stock_names: Mapping[str, str]) -> _Schema:
    """`meanings` describes the fields by name, and `stock_names` the stock cards by id."""
    card = _mapping(CARD_FIELDS, meanings)
    card["allOf"] = [
        {
            "if": {"properties": {"kind": {"const": kind}}, "required": ["kind"]},
            "then": {"properties": {name: {"enum": [0, [], None]} for name in foreign}},
        }
        for kind in KINDS
        if (foreign := [name for name, field in CARD_FIELDS.items() if kind not in field.kinds])
    ]
    entry = {"$ref": "#/definitions/entry"}
    return {
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": "Kostlivec deck",
        **_mapping(DECK_FIELDS, meanings),
        "definitions": {
            "cards": {
                "type": "object",
                "properties": {
                    card_id: {"description": name, "allOf": [entry]} for card_id, name in stock_names.items()
                },
                "additionalProperties": entry,
            },
            "entry": {"anyOf": [_value(CARD_FIELDS["count"]), {"type": "null"}, card]},
            "effect": {
                **_mapping(EFFECT_FIELDS, {**meanings, "attack": meanings["effect attack"]}),
                "required": ["do"],
            },
            "selector": _mapping(SELECTOR_FIELDS, {**meanings, "count": meanings["selector count"]}),
        },
    }


def _mapping(fields: Fields, meanings: Mapping[str, str]) -> _Schema:
    properties = {}
    for name, field in fields.items():
        properties[name] = {"description": meanings[name], **_value(field)}
        properties |= {spelling: {**_value(field), "doNotSuggest": True} for spelling in field.spellings}
    return {"type": "object", "properties": properties, "additionalProperties": False}


def _value(field: Field) -> _Schema:
    match field.shape:
        case "number":
            return {"type": "integer", "minimum": field.least, "maximum": field.most}
        case "choice":
            return {"enum": list(field.choices)}
        case "flag":
            return {"type": "boolean"}
        case "selection":
            return _one_or_many({"anyOf": [_TEXT, {"$ref": "#/definitions/selector"}]}, MAX_WORDS)
        case "choices":
            return _one_or_many({"enum": list(field.choices)}, MAX_WORDS)
        case "text":
            languages = dict.fromkeys(LANGUAGE_FIELDS, _TEXT)
            return {"anyOf": [_TEXT, {"type": "object", "properties": languages, "additionalProperties": False}]}
        case "word":
            return _TEXT
        case "picture":
            return {"type": "string"}
        case "effects":
            return _one_or_many({"$ref": "#/definitions/effect"}, MAX_EFFECTS)
        case "cards":
            return {"allOf": [{"$ref": "#/definitions/cards"}]}
    return _one_or_many(_TEXT, MAX_WORDS)


def _one_or_many(item: _Schema, most: int) -> _Schema:
    return {"anyOf": [{"type": "array", "items": item, "maxItems": most}, item, {"type": "null"}]}
