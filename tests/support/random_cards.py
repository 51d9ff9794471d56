"""Cards whose effects are thrown together from every piece of the language, and kept if a deck file may have them."""

import json
from functools import cache
from random import Random
from typing import get_args

from kostlivec.rules.duel import language
from kostlivec.rules.duel.cards import Deck, Entry, Moment, Text
from kostlivec.rules.duel.deckfile.effect_faults import WITH_AMOUNT
from kostlivec.rules.duel.deckfile.fields import EFFECT_FIELDS, SELECTOR_FIELDS
from support.deckfiles import deck_with, load

LABELS = ("head", "leg", "hand", "bone", "fragile", "item", "accessory")


def random_value(field, rng):
    if field.shape == "selection":
        names = rng.sample(list(SELECTOR_FIELDS), rng.randint(1, 2))
        return {name: random_value(SELECTOR_FIELDS[name], rng) for name in names}
    return rng.choice(field.choices or {"number": (1, 2, 3), "flag": (True,), "words": LABELS}[field.shape])


def random_effect(action, is_spell, rng):
    effect = {name: random_value(field, rng) for name, field in EFFECT_FIELDS.items() if rng.random() < 0.1}
    effect |= {"do": action, "target": rng.choice(language.targets_of(action))}
    is_standing = action in get_args(language.Property) or (action == "boost" and rng.random() < 0.5)
    effect["when"] = "cast" if is_spell else "always" if is_standing else random_value(EFFECT_FIELDS["when"], rng)
    if action == "boost":
        effect["stat"] = random_value(EFFECT_FIELDS["stat"], rng)
    if action in WITH_AMOUNT:
        effect["amount"] = rng.randint(1, 3)
    if action in ("admit", "ignore"):
        effect["match"] = rng.choice(LABELS)
    if effect["target"] in language.CHOSEN_TARGETS and rng.random() < 0.5:
        effect["pick"] = random_value(EFFECT_FIELDS["pick"], rng)
    return effect


def random_fields(rng):
    match kind := rng.choice(["heavy", "fragile", "fragile", "accessory", "item", "spell"]):
        case "spell":
            return {"kind": kind, "cast": rng.sample(get_args(Moment), 2)}
        case "item":
            return {"kind": kind, "attack": 2, "hands": rng.choice([1, 1, 2])}
        case "accessory":
            return {"kind": kind, "attaches_to": "bone", "played_on": rng.choice(["own", "enemy"])}
    return {"kind": kind, "joints": rng.randint(1, 4), "attack": 1, "carries": 9, "tags": rng.sample(LABELS[:3], 2)}


@cache
def random_cards(each=12, seed=0):
    """So many for each action."""
    rng, cards = Random(seed), []
    for action in EFFECT_FIELDS["do"].choices * each:
        deck = None
        while not deck:
            fields, name = random_fields(rng), f"x{len(cards)}"
            effects = [random_effect(action, fields["kind"] == "spell", rng)]
            if action == "roll":
                effects.append({"when": effects[0]["when"], "do": "draw", "per": {"count": "die", "every": 2}})
            deck = load(deck_with(f"{name}: {json.dumps(fields | {'effects': effects})}")).deck
        cards.append(deck.cards[name])
    return cards


def random_deck(rng, cards=None):
    return Deck(Text("any"), tuple(Entry(card, 2) for card in rng.sample(cards or random_cards(), 15)))
