"""Every field of a file. The checker and the JSON Schema are both made from these tables."""

from typing import Literal, get_args

from msgspec import Struct

from kostlivec.rules.duel import language
from kostlivec.rules.duel.cards import MAX_DECK, MAX_NUMBER, Facing, Kind, Moment, Table
from kostlivec.rules.game import MAX_LIVES

FORMAT = 1
MAX_WORD = 100
MAX_WORDS = 100
MAX_EFFECTS = 20
MAX_SELECTORS = 4
PICTURE_COLUMNS, PICTURE_LINES = 16, 8
SMALL_COLUMNS, SMALL_LINES = 9, 3

Shape = Literal[
    "number",
    "flag",
    "selection",
    "choice",
    "choices",
    "word",
    "words",
    "text",
    "picture",
    "effects",
    "cards",
    "files",
    "parts",
]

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
    Field("played_on", "choice", ("accessory",), get_args(Table)),
    Field("hands", "number", ("item",), least=1),
    Field("cast", "choices", ("spell",), get_args(Moment)),
    Field("effects", "effects", spellings=("effect",)),
    Field("text", "text", most=1000),
    Field("picture", "picture", most=PICTURE_COLUMNS, lines=PICTURE_LINES),
    Field("small_picture", "picture", most=SMALL_COLUMNS, lines=SMALL_LINES),
    Field("nickname", "text", most=40),
)

EFFECT_FIELDS = Fields(
    Field("when", "choice", choices=get_args(language.Trigger)),
    Field("do", "choice", choices=get_args(language.Action)),
    Field("target", "choice", choices=get_args(language.Target)),
    Field("amount", "number"),
    Field("stat", "choice", choices=get_args(language.Stat)),
    Field("match", "selection"),
    Field("needs", "selection"),
    Field("unless", "selection"),
    Field("per", "selection"),
    Field("if", "choice", choices=get_args(language.Fact)),
    Field("pick", "choice", choices=get_args(language.Pick)),
    Field("attack", "choice", choices=get_args(language.AttackKind)),
    Field("about", "words"),
    Field("cost", "choice", choices=get_args(language.Cost)),
    Field("up_to", "number", least=1),
    Field("against", "choice", choices=get_args(language.Threat)),
)

SELECTOR_FIELDS = Fields(
    Field("is", "words"),
    Field("not", "words"),
    Field("where", "choice", choices=get_args(language.Place)),
    Field("shape", "choice", choices=get_args(language.Shape)),
    Field("side", "choice", choices=get_args(Facing)),
    Field("other", "flag", spellings=("another",)),
    Field("within", "number", least=1),
    Field("count", "choice", choices=get_args(language.Measure)),
    Field("at_least", "number", least=0),
    Field("at_most", "number", least=0),
    Field("every", "number", least=1),
)

LANGUAGE_FIELDS = Fields(Field("en", "text"), Field("cs", "text", spellings=("cz",)))

SIDES = ("attacker", "defender")

START_FIELDS = (
    *(Field(side, "parts") for side in SIDES),
    Field("turn", "choice", choices=SIDES),
    Field("attack", "choice", choices=get_args(language.AttackKind)),
)

POSITION_FIELDS = Fields(_FORMAT, _NAME, _INCLUDE, _CARDS, *START_FIELDS)

SIDE_FIELDS = Fields(
    Field("lives", "number", least=1, most=MAX_LIVES),
    Field("skeletons", "parts"),
    Field("hand", "words"),
    Field("pile", "words"),
    Field("discard", "words"),
)

PART_FIELDS = Fields(
    Field("card", "words"),
    Field("side", "choice", choices=get_args(Facing)),
    Field("counters", "number", least=0),
    Field("parts", "parts"),
)

CHOICE_SPELLINGS = {
    "heavybone": "heavy",
    "fragilebone": "fragile",
    "defense": "defence",
    "neighborlost": "neighbour-lost",
    "neighborswapped": "neighbour-swapped",
}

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
