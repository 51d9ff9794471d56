"""All the cards that a player can put in a deck, and finding some among them."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Literal, NamedTuple

from kostlivec.rules.duel.cards import Card
from kostlivec.rules.duel.deckfile.catalogue import folded
from kostlivec.rules.duel.deckfile.decks import Loaded
from kostlivec.rules.duel.deckfile.fields import KINDS
from kostlivec.rules.duel.deckfile.stock import origin, stock_cards, stock_sets
from kostlivec.tui.duel.wording import cards as words
from kostlivec.tui.duel.wording.decks import KIND_HEADINGS
from kostlivec.tui.locale import Translator, later

Filter = Literal["kind", "tag", "set", "effect"]

FILTERS: dict[Filter, str] = {
    "kind": later("kind"),
    "tag": later("tag"),
    "set": later("set"),
    "effect": later("effect"),
}

_SHOWN_FIRST = ("trunk", "head", "leg", "hand")
_DEEDS = {
    "heal": later("healing"),
    "hurt": later("taking lives"),
    "block": later("blocking"),
    "cancel": later("blocking"),
    "absorb": later("blocking"),
    "destroy": later("removing parts"),
    "bury": later("removing parts"),
    "counter": later("countering spells"),
    "join": later("relinking"),
    "move": later("relinking"),
    "cut": later("cutting"),
    "steal": later("stealing"),
    "more-heavy": later("extra plays"),
    "more-light": later("extra plays"),
    "free-play": later("extra plays"),
    "draw": later("getting cards"),
    "fetch": later("getting cards"),
    "recover": later("getting cards"),
    "return": later("returning to the hand"),
    "discard": later("discarding"),
    "add-counter": later("gathering counters"),
    "roll": later("rolling a die"),
    "forbid": later("forbidding attacks"),
    "ignore": later("piercing"),
    "admit": later("choosy joints"),
    "protect": later("protection"),
}


class Offer(NamedTuple):
    card: Card
    set_title: str
    own_set: str | None = None
    """The name on the shelf of the player's set that it comes from."""


def offers(tr: Translator, shelved: Mapping[str, Loaded], deck: Loaded | None = None) -> list[Offer]:
    """The deck's own cards first. Of two with one id, it is the one that the deck would get."""
    stock = {
        card_id: Offer(stock_cards()[card_id], one.name.in_language(tr.language))
        for one in stock_sets().values()
        for card_id in one.card_ids
    }
    found = dict(stock)
    for name, loaded in shelved.items():
        if loaded.is_set:
            title = loaded.name.in_language(tr.language)
            found |= {card.id: Offer(card, title, name) for card in loaded.cards}
    for card in (*deck.known, *deck.cards) if deck else ():
        if card.id not in found or found[card.id].card != card:
            is_stock = origin(card) == "stock"
            found[card.id] = stock[card.id] if is_stock else Offer(card, tr("This deck's own"))
    return sorted(found.values(), key=lambda offer: _place(offer.card))


def _place(card: Card) -> tuple[bool, int, int]:
    """Bones go by what they are for, which matters more to a builder than their weight class."""
    role = next((n for n, tag in enumerate(_SHOWN_FIRST) if tag in card.tags), len(_SHOWN_FIRST))
    return origin(card) == "stock", role if card.is_bone else len(_SHOWN_FIRST) + 1, KINDS.index(card.kind)


def traits(tr: Translator, offer: Offer, by: Filter) -> set[str]:
    """The values of a filter that find this card, in the player's words."""
    card = offer.card
    match by:
        case "kind":
            return {tr(KIND_HEADINGS[card.kind])}
        case "tag":
            return {words.label_text(tr, tag) for tag in card.tags}
        case "set":
            return {offer.set_title}
        case "effect":
            deeds = (words.STATS[effect.stat] if effect.stat else _DEEDS[effect.do] for effect in card.effects)
            return set(map(tr, deeds)) or {tr("no effect")}


def matching(tr: Translator, among: Iterable[Offer], search: str, chosen: Mapping[Filter, str]) -> Sequence[Offer]:
    """Each word may be in a card's id, its name in either language, or its rules. Matches in a name come first."""
    wanted = [folded(word) for word in search.split()]
    found = [offer for offer in among if all(value in traits(tr, offer, by) for by, value in chosen.items())]
    named, described = [], []
    for offer in found if wanted else ():
        card = offer.card
        names = folded(f"{card.id} {card.name.en} {card.name.cs}")
        if all(word in names for word in wanted):
            named.append(offer)
        elif all(word in names + folded(words.card_line(tr, card)) for word in wanted):
            described.append(offer)
    return [*named, *described] if wanted else found
