"""The hand, and other choices that are laid out like one: as cards if they fit, and otherwise as a list."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from rich.cells import cell_len
from textual.content import Content

from kostlivec.rules.duel.cards import Card
from kostlivec.tui.duel.widgets.card import (
    SMALL_HEIGHT,
    SMALL_WIDTH,
    Look,
    band,
    kind_colour,
    large_card,
    small_card,
    tile,
)
from kostlivec.tui.duel.wording.cards import Known, card_name
from kostlivec.tui.duel.wording.gist import KIND_WORDS, card_gist
from kostlivec.tui.locale import Translator
from kostlivec.tui.terminal.internals import Row
from kostlivec.tui.widgets.content import (
    CURSOR,
    beside,
    centred,
    clickable,
    fit,
    padded,
    restyled,
    spread,
    text,
    wrap_within,
)

IN_SIGHT = 8
_WIDEST_CARD = 24
_LARGE_FROM = (13, 12)
_LOWEST_OFFER = 10
_NARROWEST_PANEL, _WIDEST_PANEL, _LOWEST_PANEL, _TALLEST_PANEL = 15, 32, 4, 15


class Token(NamedTuple):
    """What lies among the cards and is not one."""

    name: str
    picture: Sequence[str]


class Held(NamedTuple):
    face: Card | Token
    look: Look


def hand_lines(
    tr: Translator, held: Sequence[Held], cursor: int, known: Known, width: int, height: int
) -> list[Content]:
    """Eight at a time. Any more are reached by moving on, and arrows at the edges say so."""
    rows = next((n for n in (1, 2) if width + 1 >= IN_SIGHT // n * (SMALL_WIDTH + 1) and height >= n * SMALL_HEIGHT), 0)
    if not rows:
        return _listed(tr, held, cursor, width, height)
    across = IN_SIGHT // rows
    first = 0 if cursor < IN_SIGHT else min(cursor // IN_SIGHT * IN_SIGHT, len(held) - IN_SIGHT)
    card_width = min(_WIDEST_CARD, width // across - 1)
    card_height = height if rows == 1 and card_width >= _LARGE_FROM[0] and height >= _LARGE_FROM[1] else SMALL_HEIGHT
    faces = [
        [clickable(line, f"click({number})") for line in _face(tr, held[number], known, card_width, card_height)]
        for number in range(first, min(len(held), first + IN_SIGHT))
    ]
    lines = [
        line
        for start in range(0, len(faces), across)
        for line in beside(*((face, card_width) for face in faces[start : start + across]))
    ]
    spare = width - across * (card_width + 1) + 1
    margin = max((spare + (len(held) <= IN_SIGHT)) // 2, int(first > 0))
    before, after = "‹" * (first > 0), "›" * (first + IN_SIGHT < len(held) and spare > margin)
    left, right = fit(text(before, "$accent"), margin, "right"), text(after, "$accent")
    return [Row(left, line, right) for line in lines]


def offer_lines(
    tr: Translator, held: Sequence[Held], cursor: int, known: Known, width: int, height: int
) -> list[Content]:
    """A few cards lie in the middle, as large as there is room for. More lie as a hand does."""
    card_width = min(_WIDEST_CARD, width // max(1, len(held)) - 1)
    if len(held) >= IN_SIGHT or card_width < _LARGE_FROM[0] or height < SMALL_HEIGHT:
        return hand_lines(tr, held, cursor, known, width, height)
    size = (card_width, height) if height >= _LOWEST_OFFER else (_LARGE_FROM[0], SMALL_HEIGHT)
    faces = [[clickable(line, f"click({n})") for line in _face(tr, each, known, *size)] for n, each in enumerate(held)]
    return centred(beside(*((face, size[0]) for face in faces)), width)


def _face(tr: Translator, held: Held, known: Known, width: int, height: int) -> Sequence[Content]:
    face, look = held
    if isinstance(face, Token):
        top = band("", "$muted", width, look)
        spare = [""] * ((height - SMALL_HEIGHT) // 4)
        lines = tile(top, [*spare, *face.picture, *spare], face.name, "", look)
        return [*lines, *[lines[-1]] * (height - len(lines))]
    if height > SMALL_HEIGHT:
        return large_card(tr, face, width, height, known, look, jokes=False)  # The caption tells the joke.
    return small_card(tr, face, width, look)


def _listed(tr: Translator, held: Sequence[Held], cursor: int, width: int, height: int) -> list[Content]:
    """A row for each, and the one at the cursor as a card beside them."""
    if not held:
        return []
    first, card_width = max(0, min(cursor - height // 2, len(held) - height)), SMALL_WIDTH + 4 * (width >= 56)
    room = width - card_width - 3
    rows = [
        clickable(_row(tr, each, room), f"click({n})") for n, each in enumerate(held) if first <= n < first + height
    ]
    face, look = held[cursor]
    card = _face(tr, Held(face, look._replace(chosen=False, lifted=True)), None, card_width, SMALL_HEIGHT)
    return [line.pad_left(1) for line in beside((rows, room), (card[:height], card_width))]


def _row(tr: Translator, held: Held, width: int) -> Content:
    face, look = held
    key = text(f"{'×' if look.dimmed else look.key or '·'} ", look.ink("$accent"))
    if isinstance(face, Token):
        line = fit(key + text(face.name, "bold"), width)
    else:
        kind = text(look.band or tr(KIND_WORDS[face.kind]), look.ink(kind_colour(face)))
        end = fit(kind, 8) + fit(text(card_gist(tr, face, 10), look.ink("$good")), 10, "right")
        line = spread(key + text(card_name(tr, face), look.ink("bold")), end if width > 36 else kind, width)
    return restyled(line, f"bold {CURSOR}") if look.chosen else text(line, "on $panel" if look.lifted else "")


class Panel(NamedTuple):
    """One of a few choices, which each take more words than a card holds."""

    title: str
    colour: str
    look: Look
    picture: Sequence[str]
    words: Sequence[Content]
    large_picture: Sequence[str] = ()


def panel_lines(panels: Sequence[Panel], cursor: int, width: int, height: int) -> list[Content]:
    """In as few rows as give each its width. Any that find no room are a page further on."""
    most_rows = max(1, height // _LOWEST_PANEL)
    fitting = max(1, width // (_NARROWEST_PANEL + 1))
    uncut = max(1, (width - 1) // (max(cell_len(f"1 {panel.title}") for panel in panels) + 1))
    rows = min(most_rows, ceil(len(panels) / min(fitting, uncut)))
    across = min(ceil(len(panels) / rows), fitting)
    size = (min(_WIDEST_PANEL, (width - 1) // across - 1), min(_TALLEST_PANEL, height // rows))
    first = cursor // (across * rows) * (across * rows)
    shown = range(first, min(len(panels), first + across * rows))
    faces = [[clickable(line, f"click({n})") for line in _panel(panels[n], *size)] for n in shown]
    lines = [
        line
        for start in range(0, len(faces), across)
        for line in beside(*((face, size[0]) for face in faces[start : start + across]))
    ]
    more = text("›" if shown.stop < len(panels) else "‹" if first else "", "$accent")
    return [line + more for line in centred(lines, width, height)]


def _panel(panel: Panel, width: int, height: int) -> list[Content]:
    look, lines = panel.look, list[Content]()
    top = band(panel.title, panel.colour, width, look)
    for paragraph in panel.words:
        lines += wrap_within(text(paragraph, look.ink("")), width - 2, height - 1 - len(lines))
    words = [fit(line, width, "center") for line in lines]
    is_large = 0 < len(panel.large_picture) <= height - 6 and max(map(len, panel.large_picture)) <= width
    drawing = panel.large_picture if is_large else panel.picture
    picture = centred([text(line, look.ink(panel.colour)) for line in drawing], width)
    if height > SMALL_HEIGHT + 2:  # All pictures stand on one line, with room for four of words below.
        picture = [*[Content()] * (height - 6 - len(picture)), *picture, Content()]
    body = [*picture, *words] if len(picture) + len(words) < height else words
    return [
        restyled(top, f"bold {CURSOR}") if look.chosen else top,
        *(text(fit(line, width), look.paper) for line in padded(body, height - 1)),
    ]
