"""Nouns with their adjectives, in a form that fits the sentences of `effects.py`.

Those sentences are translated so that Czech needs only the accusative. A noun's translation gives its gender (`m`,
`a` for masculine animate, `f` or `n`), the singular, the plural, and the plural after five or more. In an adjective's
translation `~` stands for a hard ending, `^` for a soft one, and `*` for that of "všechny".
"""

from collections.abc import Sequence
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from kostlivec.tui.duel.wording.labels import Known, label_text
from kostlivec.tui.locale import Translator, later

Form = Literal["one", "few", "many"]

PART = later("part|parts")
BONE = later("bone|bones")
CARD = later("card|cards")
SKELETON = later("skeleton|skeletons")
LINK = later("link|links")
FREE_JOINT = later("free joint|free joints")
COUNTER = later("counter|counters")
PIP = later("pip|pips")

_NOUNS = {
    "bone": BONE,
    "heavy": later("heavy bone|heavy bones"),
    "fragile": later("fragile bone|fragile bones"),
    "accessory": later("accessory|accessories"),
    "item": later("item|items"),
    "spell": later("spell|spells"),
    "head": later("head|heads"),
    "leg": later("leg|legs"),
    "hand": later("hand|hands"),
    "trunk": later("trunk|trunks"),
    "neck": later("neck|necks"),
    "tail": later("tail|tails"),
    "wing": later("wing|wings"),
    "hat": later("hat|hats"),
    "teeth": later("set of teeth|sets of teeth"),
    "shoe": later("shoe|shoes"),
    "armour": later("piece of armour|pieces of armour"),
    "weapon": later("weapon|weapons"),
    "trinket": later("trinket|trinkets"),
    "clothes": later("garment|garments"),
    "ballast": later("piece of ballast|pieces of ballast"),
    "spike": later("spike|spikes"),
    "instrument": later("instrument|instruments"),
    "tooth": later("tooth|teeth"),
    "pest": later("pest|pests"),
    "float": later("float|floats"),
    "tentacle": later("tentacle|tentacles"),
}
_ENDINGS = {
    "one": {"m": ("ý", "í", "en"), "a": ("ého", "ího", "en"), "f": ("ou", "í", "u"), "n": ("é", "í", "o")},
    "few": {"m": ("é", "í", "y"), "a": ("é", "í", "y"), "f": ("é", "í", "y"), "n": ("á", "í", "a")},
    "many": dict.fromkeys("mafn", ("ých", "ích", "")),
}


class Noun(Struct, frozen=True):
    tr: Translator
    text: str
    form: Form
    gender: str
    tail: str = ""
    """The end of `text` that describes the noun, and stays behind whatever says whose or where it is."""

    def within(self, phrase: str, **params: object) -> "Noun":
        """Put in the place of `{noun}` in a phrase that is not yet translated."""
        head = self.text.removesuffix(self.tail)
        return replace(self, text=self._template(phrase).format(noun=head, **params) + self.tail)

    def described(self, phrase: str, **params: object) -> "Noun":
        """As `within`, but what follows the noun in the phrase joins its `tail`."""
        before, after = (piece.format(**params) for piece in self._template(phrase).split("{noun}"))
        return replace(self, text=before + self.text + after, tail=self.tail + after)

    def _template(self, phrase: str) -> str:
        template = self.tr.catalog.gettext(phrase)
        for mark, ending in zip("~^*", _ENDINGS[self.form][self.gender], strict=True):
            template = template.replace(mark, ending)
        return template

    def indefinite(self) -> "Noun":
        is_english = self.tr.language == "en" and self.form == "one"
        article = "an" if self.text.startswith("other ") else "an " if self.text[0].lower() in "aeiou" else "a "
        return replace(self, text=article + self.text) if is_english else self


def form_for(number: int) -> Form:
    return "one" if number == 1 else "few" if 2 <= number <= 4 else "many"


def noun(tr: Translator, forms: str, form: Form) -> Noun:
    """`forms` is one of this module's nouns."""
    *gender, one, few, many = tr(forms).split("|") if tr.language == "cs" else _english(forms)
    return Noun(tr, {"one": one, "few": few, "many": many}[form], form, gender[0] if gender else "m")


def _english(forms: str) -> list[str]:
    one, many = forms.split("|")
    return [one, many, many]


def labelled(tr: Translator, labels: Sequence[str], form: Form, known: Known) -> Noun:
    """A part with any one of these labels."""
    nouns = [_labelled(tr, label, form, known) for label in labels]
    return replace(nouns[0], text=tr(" or ").join(each.text for each in nouns))


def _labelled(tr: Translator, label: str, form: Form, known: Known) -> Noun:
    """A card's name or a player's own tag cannot be declined, so in Czech it follows a word that can."""
    if label in _NOUNS:
        return noun(tr, _NOUNS[label], form)
    name = label_text(tr, label, known)
    if tr.language == "cs":
        card = noun(tr, CARD, form)
        return replace(card, text=f"{card.text} „{name}“")
    plural = name + ("es" if name.endswith(("s", "x", "z", "ch", "sh")) else "s")
    return Noun(tr, name if form == "one" else plural, form, "m")
