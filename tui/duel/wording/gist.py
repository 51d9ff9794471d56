"""The one figure of a card that matters most, in the nine cells that a small card has for it."""

from collections.abc import Iterator

from kostlivec.rules.duel.cards import Card, Effect
from kostlivec.tui.locale import Translator, later
from kostlivec.tui.wording.common import signed

KIND_WORDS = {
    "heavy": later("heavy"),
    "fragile": later("fragile"),
    "accessory": later("worn"),
    "item": later("item"),
    "spell": later("spell"),
}

# In the order of what decides a game.
SHORT_FIGURES = {
    "attack": later("attack {n}"),
    "damage": later("damage {n}"),
    "defence": later("armour {n}"),
    "side_defence": later("shield {n}"),
    "pierce": later("pierce {n}"),
    "front": later("front {n}"),
    "back": later("back {n}"),
    "legs": later("legs {n}"),
    "jumps": later("jumps {n}"),
    "carries": later("carry {n}"),
    "heads": later("heads {n}"),
    "pays": later("pays {n}"),
    "weight": later("weight {n}"),
}
_DEEDS = {
    "heal": later("heals {n}"),
    "hurt": later("hurts {n}"),
    "block": later("blocks {n}"),
    "draw": later("draws {n}"),
    "destroy": later("destroys"),
    "bury": later("buries"),
    "counter": later("counters"),
    "cancel": later("cancels"),
    "join": later("joins"),
    "more-heavy": later("+{n} heavy"),
    "more-light": later("+{n} light"),
    "forbid": later("hinders"),
    "protect": later("protects"),
    "ignore": later("pierces"),
    "cut": later("cuts"),
    "move": later("moves"),
    "steal": later("steals"),
    "return": later("returns"),
    "fetch": later("fetches"),
    "recover": later("digs up"),
    "discard": later("discards"),
}


def card_gist(tr: Translator, card: Card, width: int) -> str:
    """The first of its figures that fits; empty if none does."""
    for gist in card_gists(tr, card):
        for form in (gist, gist.replace(" +", "+").replace(" −", "−")):
            if len(form) <= width:
                return form
    return ""


def card_gists(tr: Translator, card: Card) -> Iterator[str]:
    """The most telling first. A printed figure is bare, and one that an effect adds has a sign."""
    effects = [effect for effect in card.effects if not _is_a_price(effect)]
    yield from _deeds(tr, [effect for effect in effects if effect.when == "use"])
    if card.kind != "spell":
        for stat, message in SHORT_FIGURES.items():
            if stat == "jumps" and card.is_leg and card.jumps * 2 < card.carries:
                continue
            if stat != "weight" and (printed := getattr(card, stat, 0)):
                yield tr(message, n=printed).replace("-", "−")
            elif added := next((e.amount for e in effects if e.when == "always" and _stat(e) == stat), 0):
                yield tr(message, n=signed(added))
    if card.weight < 0:
        yield tr(SHORT_FIGURES["weight"], n=signed(card.weight))
    if "trunk" in card.tags and card.joints > 2:
        yield tr.plural("{n} joint", "{n} joints", card.joints)
    if card.weight > 2:
        yield tr(SHORT_FIGURES["weight"], n=card.weight)
    yield from _deeds(tr, [effect for effect in effects if effect.when != "always"])
    yield from _deeds(tr, [effect for effect in card.effects if effect.do != "boost"])
    if card.weight:
        yield tr(SHORT_FIGURES["weight"], n=card.weight)
    if card.joints:
        yield tr.plural("{n} joint", "{n} joints", card.joints)


def _is_a_price(effect: Effect) -> bool:
    return (effect.do, effect.target) in (("hurt", "you"), ("heal", "opponent"))


def _deeds(tr: Translator, effects: list[Effect]) -> Iterator[str]:
    """A life or a card is often only thrown in, so it comes last. A plus after an amount says that it may be more."""
    for effect in sorted(effects, key=lambda effect: effect.do in ("heal", "draw")):
        if effect.do == "boost" and effect.stat:
            yield tr(SHORT_FIGURES[_stat(effect)], n=signed(effect.amount))
        elif effect.do in _DEEDS:
            deed = later("costs ♥{n}") if (effect.do, effect.target) == ("hurt", "you") else _DEEDS[effect.do]
            yield tr(deed, n=f"{effect.amount}+" if effect.counted else effect.amount)


def _stat(effect: Effect) -> str:
    """The damage of one kind of attack is just damage here."""
    return (effect.stat or "").rpartition("-")[2]
