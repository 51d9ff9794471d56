"""The names of cards, kinds, tags and figures."""

from collections.abc import Mapping, Sequence

from kostlivec.rules.duel.cards import Card
from kostlivec.tui.locale import Translator, later

KINDS = {
    "heavy": later("heavy bone"),
    "fragile": later("fragile bone"),
    "accessory": later("accessory"),
    "item": later("item"),
    "spell": later("spell"),
}
FACINGS = {"front": later("in front"), "back": later("at the back")}
STATS = {
    "weight": later("weight"),
    "attack": later("attack"),
    "defence": later("defence"),
    "front": later("front defence"),
    "back": later("back defence"),
    "legs": later("legs"),
    "carries": later("carries"),
    "jumps": later("jumps"),
    "pierce": later("piercing"),
    "heads": later("heads"),
    "damage": later("damage"),
    "jump-damage": later("damage on a jump"),
    "face-damage": later("damage face to face"),
    "rear-damage": later("damage from behind"),
}
_TAGS = {
    "head": later("head"),
    "leg": later("leg"),
    "hand": later("hand"),
    "bone": later("bone"),
    "trunk": later("trunk"),
    "neck": later("neck"),
    "tail": later("tail"),
    "wing": later("wing"),
    "hat": later("hat"),
    "teeth": later("teeth"),
    "shoe": later("shoe"),
    "armour": later("armour"),
    "weapon": later("weapon"),
    "trinket": later("trinket"),
    "clothes": later("clothes"),
    "ballast": later("ballast"),
    "spike": later("spike"),
    "instrument": later("instrument"),
    "tooth": later("tooth"),
    "pest": later("pest"),
    "float": later("float"),
    "tentacle": later("tentacle"),
}

Known = Mapping[str, Card] | None
"""The cards whose ids a card may mention, so that those are shown by name."""


def card_name(tr: Translator, card: Card) -> str:
    return card.name.in_language(tr.language) or card.id


def label_text(tr: Translator, label: str, known: Known = None) -> str:
    """A tag, kind or id. A tag of a player's own stays as it was written."""
    if word := _TAGS.get(label) or KINDS.get(label):
        return tr(word)
    return card_name(tr, known[label]) if known and label in known else label


def labels_text(tr: Translator, labels: Sequence[str], known: Known = None) -> str:
    return "/".join(label_text(tr, label, known) for label in labels)
