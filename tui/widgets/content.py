"""Styled text that is never parsed as markup, and ways to lay it out by cell width."""

from collections.abc import Iterable, Sequence
from typing import Literal

from textual.content import Content, Span

from kostlivec.tui.terminal.internals import Row
from kostlivec.tui.terminal.text import harmless
from kostlivec.tui.widgets.theme import PLAYER_COLOURS

Piece = Content | str
"""A `str` is plain text here, as in `Content.assemble`."""

CURSOR = "$background on $accent"
"""What Enter would take, and nothing else."""

CLICK = "@click="
BLANK = Content()


def text(piece: Piece, style: str = "") -> Content:
    """One harmless line. The style lies under any that the piece has."""
    if isinstance(piece, Content):
        return piece.stylize_before(style)
    plain = harmless(piece)
    return Content(plain, [Span(0, len(plain), style)] if style and plain else None, strip_control_codes=False)


def player_style(seat: int) -> str:
    return f"$player-{seat % PLAYER_COLOURS}"


def restyled(piece: Piece, style: str) -> Content:
    """In this style alone. Clicks still work."""
    line = text(piece)
    clicks = [span for span in line.spans if isinstance(span.style, str) and span.style.startswith(CLICK)]
    return Content(line.plain, clicks).stylize_before(style)


def clickable(piece: Piece, action: str) -> Content:
    """A click runs the action on the `Canvas` that drew it, or on the nearest widget above it that has it."""
    return text(piece).stylize(CLICK + action)


def shorten(piece: Piece, width: int) -> Content:
    return text(piece).truncate(max(0, width), ellipsis=True)


def fit(piece: Piece, width: int, align: Literal["left", "center", "right"] = "left") -> Content:
    """Exactly `width` cells."""
    line = shorten(piece, width)
    spare = width - line.cell_length
    if spare <= 0:
        return line
    before = {"left": 0, "center": spare // 2, "right": spare}[align]
    return line.pad_left(before).pad_right(spare - before)


def spread(left: Piece, right: Piece, width: int) -> Content:
    """One at each end. Where both do not fit, the longer gives way."""
    left, right = text(left), text(right)
    if right:
        right = shorten(right, max(width // 2, width - left.cell_length - 1)).pad_left(1)
    return Content.assemble(fit(left, width - right.cell_length), right)


def wrap(piece: Piece, width: int, indent: int = 0) -> list[Content]:
    """Lines after the first are indented. An empty text gives no line."""
    line = text(piece)
    if line.cell_length <= width:
        return [line] if line else []
    first, *rest = line.wrap(max(2, width))
    if indent and rest:
        remainder = line[len(line.plain) - len(line.plain[len(first.plain) :].lstrip()) :]
        rest = [each.pad_left(indent) for each in remainder.wrap(max(2, width - indent))]
    return [first, *rest]


def wrap_within(piece: Piece, width: int, height: int, indent: int = 0) -> list[Content]:
    """At most `height` lines, of which the last ends in an ellipsis if there is more."""
    lines = wrap(piece, width, indent)
    if len(lines) <= height or height < 1:
        return lines[: max(0, height)]
    return [*lines[: height - 1], shorten(lines[height - 1].rstrip() + " " + lines[height][indent:], width)]


def flow(pieces: Iterable[Piece], width: int, gap: str = "  ") -> list[Content]:
    """As many on each line as fit."""
    lines: list[Content] = []
    for piece in map(text, pieces):
        if lines and lines[-1].cell_length + len(gap) + piece.cell_length <= width:
            lines[-1] = Content.assemble(lines[-1], gap, piece)
        else:
            lines += wrap(piece, width)
    return lines


def padded(lines: Sequence[Content], height: int) -> list[Content]:
    """At least `height` lines."""
    return [*lines, *[BLANK] * (height - len(lines))]


def beside(*columns: tuple[Sequence[Content], int], gap: str = " ") -> list[Content]:
    """Each column is its lines and its width."""
    height = max((len(lines) for lines, _ in columns), default=0)
    fitted = [[fit(line, width) for line in padded(lines, height)] for lines, width in columns]
    gaps = [Content(gap)] * height
    return [Row(*pieces) for pieces in zip(*[each for lines in fitted for each in (gaps, lines)][1:], strict=True)]


def centred(lines: Sequence[Content], width: int, height: int = 0) -> list[Content]:
    """The lines as one block in the middle."""
    margin = max(0, (width - max((line.cell_length for line in lines), default=0)) // 2)
    return [*[BLANK] * ((height - len(lines)) // 2), *(line.pad_left(margin) for line in lines)]
