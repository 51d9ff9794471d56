"""Every field of a file. The checker and the JSON Schema are both made from these tables."""

from typing import Literal, get_args

from msgspec import Struct

from kostlivec.rules.duel.cards import (
    MAX_DECK,
    MAX_NUMBER,
    Action,
    Facing,
    Kind,
    Moment,
    Stat,
    Target,
    Trigger,
)

FORMAT = 1
MAX_WORD = 100
MAX_WORDS = 100
MAX_EFFECTS = 20
PICTURE_COLUMNS, PICTURE_LINES = 16, 8
SMALL_COLUMNS, SMALL_LINES = 9, 3

Shape = Literal["number", "choice", "choices", "word", "words", "text", "picture", "effects", "cards", "files", "parts"]

KINDS: tuple[Kind, ...] = get_args(Kind)
BONES: tuple[Kind, ...] = ("heavy", "fragile")
PARTS: tuple[Kind, ...] = (*BONES, "accessory", "item")


class Field(Struct, frozen=True):
    """`least` and `most` bound a number. `most` is also the length of a text, or the columns of a picture."""

    name: str
    shape: Shape
    kinds: tuple[Kind, ...] = KINDS
    choices: tuple[str, ...] = ()
    least: int = -MAX_NUMBER
    most: int = MAX_NUMBER
    spellings: tuple[str, ...] = ()
    lines: int = 1


def squeezed(word: str) -> str:
    """`Side defence`, `side-defence` and `sideDefence` are one word."""
    return word.lower().replace("_", "").replace("-", "").replace(" ", "")


class Fields(dict[str, Field]):
    def __init__(self, *fields: Field) -> None:
        super().__init__((field.name, field) for field in fields)
        self._spelt = {squeezed(name): f for f in fields for name in (f.name, *f.spellings)}

    def find(self, spelling: str) -> Field | None:
        return self.get(spelling) or self._spelt.get(squeezed(spelling))


_FORMAT = Field("format", "number", least=1, most=FORMAT)
_NAME = Field("name", "text", most=200)
_INCLUDE = Field("include", "files", spellings=("includes",))
_CARDS = Field("cards", "cards")

DECK_FIELDS = Fields(_FORMAT, _NAME, Field("description", "text", most=300), _INCLUDE, _CARDS)

CARD_FIELDS = Fields(
    Field("count", "number", least=0, most=MAX_DECK, spellings=("copies",)),
    Field("like", "word"),
    _NAME,
    Field("kind", "choice", choices=KINDS),
    Field("tags", "words", spellings=("tag",)),
    Field("joints", "number", BONES, least=0, spellings=("joint",)),
    Field("weight", "number", PARTS),
    Field("attack", "number", PARTS),
    Field("defence", "number", PARTS, spellings=("defense",)),
    Field("side_defence", "number", ("accessory", "item"), spellings=("side_defense",)),
    Field("carries", "number", PARTS, spellings=("carry",)),
    Field("jumps", "number", PARTS, spellings=("jump",)),
    Field("attaches_to", "words", ("accessory",), spellings=("attach_to",)),
    Field("cast", "choices", ("spell",), get_args(Moment)),
    Field("effects", "effects", spellings=("effect",)),
    Field("text", "text", most=1000),
    Field("picture", "picture", most=PICTURE_COLUMNS, lines=PICTURE_LINES),
    Field("small_picture", "picture", most=SMALL_COLUMNS, lines=SMALL_LINES),
    Field("nickname", "text", most=40),
)

EFFECT_FIELDS = Fields(
    Field("when", "choice", choices=get_args(Trigger)),
    Field("do", "choice", choices=get_args(Action)),
    Field("target", "choice", choices=get_args(Target)),
    Field("amount", "number"),
    Field("stat", "choice", choices=get_args(Stat)),
    Field("match", "words"),
    Field("needs", "words"),
    Field("unless", "words"),
    Field("per", "words"),
    Field("if", "choice", choices=("behind", "ahead")),
)

LANGUAGE_FIELDS = Fields(Field("en", "text"), Field("cs", "text", spellings=("cz",)))

POSITION_FIELDS = Fields(_FORMAT, _NAME, _INCLUDE, _CARDS, Field("attacker", "parts"), Field("defender", "parts"))

PART_FIELDS = Fields(Field("card", "words"), Field("side", "choice", choices=get_args(Facing)), Field("parts", "parts"))

CHOICE_SPELLINGS = {"heavybone": "heavy", "fragilebone": "fragile", "defense": "defence"}

MEANT = {
    word: meant
    for meant, words in {
        "cards": "karty deck",
        "name": "jméno název title",
        "description": "about",
        "like": "jako from extends",
        "count": "počet amount quantity number",
        "kind": "druh typ type",
        "tags": "štítky",
        "joints": "klouby",
        "weight": "váha",
        "attack": "útok damage",
        "defence": "obrana armour armor",
        "carries": "unese nosnost",
        "jumps": "skok",
        "text": "popis description flavour flavor",
        "picture": "obrázek image art",
        "heavy": "těžká bone",
        "fragile": "křehká light",
        "accessory": "doplněk",
        "item": "předmět weapon",
        "spell": "kouzlo",
        "hurt": "damage",
        "back": "rear behind zezadu vzadu",
        "front": "vpředu",
        "head": "hlava heads",
        "leg": "noha legs foot",
        "hand": "ruka hands",
    }.items()
    for word in words.split()
}
"""Words that people try, which no spelling check would match. They are suggested, never assumed."""
