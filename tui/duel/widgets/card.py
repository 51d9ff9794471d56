"""A card as it is seen: small in the hand, large with its whole text, or as one paragraph."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from rich.cells import cell_len, set_cell_size
from textual.content import Content

from kostlivec.rules.duel.cards import Card
from kostlivec.rules.duel.skeleton import Part
from kostlivec.tui.duel.portrait.card import small_picture
from kostlivec.tui.duel.portrait.pictures import pictures_of
from kostlivec.tui.duel.wording.cards import Known, card_name, figure_texts, kind_text, label_text, rule_texts
from kostlivec.tui.duel.wording.gist import KIND_WORDS, card_gist
from kostlivec.tui.locale import Translator
from kostlivec.tui.widgets.content import (
    CURSOR,
    Piece,
    centred,
    fit,
    flow,
    padded,
    spread,
    text,
    wrap,
    wrap_within,
)

SMALL_WIDTH, SMALL_HEIGHT = 9, 7
_UPRIGHT_FROM, _WIDEST_CLOSE_UP = 11, 90
_ROOMY = 18
"""The width from which a card has margins, and its joints in words."""
_VOWELS = "aeiouyáéěíóúůý"


class Look(NamedTuple):
    """How a card stands among others."""

    key: str = ""
    chosen: bool = False
    """Enter would take it."""
    lifted: bool = False
    dimmed: bool = False
    band: str = ""
    """Words for the band, in place of its kind."""

    @property
    def paper(self) -> str:
        return "on $panel" if self.chosen or self.lifted else "on $surface"

    def ink(self, usual: str) -> str:
        return "$muted" if self.dimmed else usual


PLAIN = Look()


def kind_colour(card: Card) -> str:
    return f"$kind-{card.kind}"


def joints_mark(count: int) -> str:
    return "○" * count if count <= 3 else f"○{count}"


def band(words: str, colour: str, width: int, look: Look, end: str = "") -> Content:
    """A card's top row. A cross stands for the key of one that cannot be played."""
    start = " ".join(filter(None, ("×" if look.dimmed and look.key else look.key, look.band or words)))
    if cell_len(start) + 2 < width:
        start, end = f" {start}", f"{end} " if end else ""
    line = spread(start, end if cell_len(start + end) < width else "", width)
    return text(line, "$muted on $panel" if look.dimmed else f"bold $background on {colour}")


def tile(top: Content, picture: Sequence[Piece], name: str, figure: Piece, look: Look) -> list[Content]:
    """Anything in the shape of a small card, as wide as its band."""
    width = top.cell_length
    return [
        top,
        *(text(fit(line, width, "center"), look.paper) for line in picture),
        *_name_rows(name, width, look, 2),
        text(fit(figure, width, "center"), look.paper),
    ]


@lru_cache(maxsize=512)
def small_card(tr: Translator, card: Card, width: int = SMALL_WIDTH, look: Look = PLAIN) -> Sequence[Content]:
    """`SMALL_HEIGHT` rows: its kind, a picture, its name and the figure that matters."""
    colour = kind_colour(card)
    top = band(tr(KIND_WORDS[card.kind]), colour, width, look, joints_mark(card.joints) if width > 11 else "")
    picture = [text(line, look.ink(colour)) for line in small_picture(card)]
    return tile(top, picture, card_name(tr, card), text(card_gist(tr, card, width), look.ink("$good")), look)


def card_back(width: int = SMALL_WIDTH, height: int = SMALL_HEIGHT, colour: str = "$muted") -> list[Content]:
    rows = [("\\/" if y % 2 else "/\\") * width for y in range(height)]
    if width > 7:
        rows[height // 2] = " (oo) ".center(width, "x")
    return [text(row[:width], f"{colour} on $surface") for row in rows]


def large_card(
    tr: Translator, card: Card, width: int, height: int, known: Known = None, look: Look = PLAIN, *, jokes: bool = True
) -> Sequence[Content]:
    """Exactly that size. The picture gives way to the rules, and the joke comes only if there is room left."""
    return _large_card(tr, card, width, height, tuple(rule_texts(tr, card, known)), look, jokes)


@lru_cache(maxsize=256)
def _large_card(
    tr: Translator, card: Card, width: int, height: int, rules: tuple[str, ...], look: Look, jokes: bool
) -> list[Content]:
    colour, margin = kind_colour(card), int(width >= _ROOMY)
    inner, title = width - 2 * margin, card_name(tr, card)
    name = _name_rows(title, width, look, 1 if cell_len(title) <= width else 2)
    facts = [text(fact, look.ink("$good")) for fact in _facts(tr, card, brief=width < _ROOMY)]
    rule, room = text(" ".join(rules), look.ink("")), height - 1 - len(name)
    words = flow(facts, inner, " ") + wrap(rule, inner)
    if len(words) > room and facts:  # As one paragraph, they may still fit.
        words = wrap(Content(" ").join([*facts[:-1], facts[-1] + ".", rule]), inner)
    # Neighbours in a hand begin their texts on one line, where they are short enough.
    rows = max(0, min(room - len(words), max(3, height // 3 + 2 - len(name))))
    picture = [text(line, look.ink(colour)) for line in _picture_within(card, width, rows)]
    picture = padded(centred(picture, width, rows), rows) if picture else []
    room -= len(picture)
    if len(words) > room:
        words = [*words[: max(0, room - 1)], text("…", "$muted")][:room]
    joke = wrap(flavour(tr, card), inner)
    if jokes and len(words) + len(joke) < room:
        words = [*padded(words, room - len(joke)), *joke]
    return [
        band(tr(KIND_WORDS[card.kind]), colour, width, look, joints_mark(card.joints)),
        *name,
        *(text(fit(line, width), look.paper) for line in picture),
        *(text(fit(line.pad_left(margin), width), look.paper) for line in padded(words, room)),
    ][:height]


def _facts(tr: Translator, card: Card, *, brief: bool) -> list[str]:
    """Its tags and figures, each with its comma. In brief, the joints are left to the band."""
    facts = [*(label_text(tr, tag) for tag in card.tags), *figure_texts(tr, card)[brief and card.is_bone :]]
    return [f"{fact}," for fact in facts[:-1]] + facts[-1:]


def _picture_within(card: Card, width: int, height: int) -> Sequence[str]:
    fitting = (sprite for sprite in pictures_of(card) if sprite.height <= height and sprite.width <= width)
    return next((sprite.lines for sprite in fitting), ())


def _name_rows(name: str, width: int, look: Look, rows: int) -> list[Content]:
    style = f"bold {CURSOR}" if look.chosen else f"bold {look.ink('$foreground')} {look.paper}"
    lines = _in_two(name, width) if rows > 1 else (name,)
    return [text(fit(line, width, "center"), style) for line in lines]


def _in_two(name: str, width: int) -> tuple[str, str]:
    """Between words if both halves then fit, or else before a syllable, or else abbreviated."""
    if cell_len(name) <= width:
        return name, ""
    breaks = [(name[:n], name[n + 1 :]) for n, character in enumerate(name) if character == " "]
    breaks += [(name[: n + 1], name[n + 1 :]) for n, character in enumerate(name[:-1]) if character == "-"]
    syllables = [
        (f"{name[:n]}-", name[n:])
        for n in range(2, min(len(name) - 2, width))
        if name[n - 2 : n + 2].isalpha() and name[n] not in _VOWELS and name[n + 1] in _VOWELS
    ]
    for choices in (breaks, syllables):
        if fitting := [pair for pair in choices if max(map(cell_len, pair)) <= width]:
            return min(fitting, key=lambda pair: max(map(cell_len, pair)))
    halves = min(breaks or [(name[:width], name[width:])], key=lambda pair: max(map(cell_len, pair)))
    first, second = (
        half if cell_len(half) <= width else f"{set_cell_size(half, width - 1).rstrip()}." for half in halves
    )
    return first, second


def card_text(tr: Translator, card: Card, known: Known = None) -> Content:
    """All that counts of a card, as one paragraph."""
    facts = ", ".join([kind_text(tr, card), *figure_texts(tr, card)])
    rules = text(" ".join(rule_texts(tr, card, known)), "$magic" if card.effects else "")
    name = text(f"{card_name(tr, card)}:", f"bold {kind_colour(card)}")
    return Content.assemble(name, text(f" {facts}. "), rules).rstrip()


def part_text(tr: Translator, part: Part, known: Known = None) -> Content:
    """A card on the table, with its counters."""
    words = card_text(tr, part.card, known)
    return Content.assemble(words, " ", counters_text(tr, part)) if part.counters else words


def counters_text(tr: Translator, part: Part) -> Content:
    return text(tr.plural("It has {n} counter.", "It has {n} counters.", part.counters), "bold $magic")


def flavour(tr: Translator, card: Card) -> Content:
    return text(" ".join(card.text.in_language(tr.language).split()), "italic $muted")


def close_up(tr: Translator, card: Card, width: int, height: int, known: Known = None) -> list[Content]:
    """For a box that is wider than a card: the small card, with the text beside it."""
    room = width - SMALL_WIDTH - 2
    words = wrap_within(card_text(tr, card, known), room, height)
    words += wrap_within(flavour(tr, card), room, height - len(words))
    face = small_card(tr, card)[:height]
    rows = max(len(face), len(words))
    return [
        Content.assemble(fit(left, SMALL_WIDTH + 2), right)
        for left, right in zip(padded(face, rows), padded(words, rows), strict=True)
    ]


def shown_off(tr: Translator, card: Card, width: int, height: int, known: Known = None) -> Sequence[Content]:
    """In the middle of a box: upright if that is tall, and otherwise in close-up."""
    if height < _UPRIGHT_FROM:
        return centred(close_up(tr, card, min(width, _WIDEST_CLOSE_UP), height, known), width)
    return centred(large_card(tr, card, min(width, 3 * height), height, known), width)
