"""Lines of inked text, and ways to lay them out by cell width. There is no markup, so text stays text."""

from collections.abc import Callable, Iterable, Sequence
from typing import Literal, NamedTuple

from rich.cells import cell_len, chop_cells, set_cell_size
from rich.segment import Segment

from kostlivec.tui.terminal.text import harmless

Ink = Literal["", "dim", "bold", "accent", "title", "good", "bad", "magic", "cursor", "face"]
"""A role, which `palette.py` turns into a style. `cursor` and `face` (as of a die) fill their background."""

Action = Callable[[], object]


class Span(NamedTuple):
    text: str
    ink: Ink = ""
    click: Action | None = None


Line = list[Span]
Piece = str | Span | Line


def row(*pieces: Piece) -> Line:
    line: Line = []
    for piece in pieces:
        if isinstance(piece, list):
            line += piece
        else:
            line.append(Span(piece) if isinstance(piece, str) else piece)
    return line


def joined(separator: Piece, pieces: Iterable[Piece]) -> Line:
    line: Line = []
    for piece in pieces:
        line += row(separator, piece) if line else row(piece)
    return line


def text_width(text: str) -> int:
    return len(text) if text.isascii() else cell_len(harmless(text))


def width_of(line: Line) -> int:
    return sum([text_width(span.text) for span in line])


def plain(line: Line) -> str:
    return "".join(span.text for span in line)


def inked(line: Line, ink: Ink) -> Line:
    return [Span(span.text, ink, span.click) for span in line]


def clickable(line: Line, action: Action | None) -> Line:
    return [Span(span.text, span.ink, action) for span in line]


def shorten(text: str, width: int) -> str:
    if text_width(text) <= width:
        return text
    return set_cell_size(harmless(text), width - 1).rstrip() + "…" if width > 0 else ""


def fit(piece: Piece, width: int, align: Literal["left", "centre", "right"] = "left") -> Line:
    """Exactly `width` cells: padded, or cut with an ellipsis."""
    line = row(piece)
    spare = width - width_of(line)
    if spare < 0:
        line = _cut(line, width)
        spare = width - width_of(line)
    if spare <= 0:
        return line
    before = 0 if align == "left" else spare if align == "right" else spare // 2
    return [Span(" " * before), *line, Span(" " * (spare - before))] if before else [*line, Span(" " * spare)]


def _cut(line: Line, width: int) -> Line:
    kept: Line = []
    for span in line:
        if text_width(span.text) >= width:
            return [*kept, span._replace(text=shorten(span.text + "..", width))]
        kept.append(span)
        width -= text_width(span.text)
    return kept


def spread(left: Piece, right: Piece, width: int) -> Line:
    """One piece at each end. The left one gives way."""
    end = row(right)
    return fit(fit(left, max(0, width - width_of(end) - 1)) + row(" ", end), width) if end else fit(left, width)


def rule(width: int, title: Piece = "", end: Piece = "") -> Line:
    start = row(Span("─ ", "dim"), title, " ") if title else []
    finish = row(" ", end, Span(" ─", "dim")) if end else []
    return fit(row(start, Span("─" * max(0, width - width_of(start) - width_of(finish)), "dim"), finish), width)


def wrap(piece: Piece, width: int, indent: int = 0) -> list[Line]:
    """Breaks at spaces; lines after the first start `indent` cells in."""
    line = row(piece)
    if width_of(line) <= width:
        return [line]
    words: list[Line] = [[]]
    for span in line:
        for number, text in enumerate(span.text.split(" ")):
            if number:
                words.append([])
            if text_width(text) > width - indent:
                first, *rest = chop_cells(harmless(text), max(2, width - indent))
                words[-1].append(span._replace(text=first))
                words += [[span._replace(text=more)] for more in rest]
            elif text:
                words[-1].append(span._replace(text=text))
    return flow([word for word in words if word], width, indent=indent)


def flow(chunks: Iterable[Line], width: int, gap: str = " ", indent: int = 0) -> list[Line]:
    """Sets chunks one after another, and never breaks one."""
    lines: list[Line] = []
    used = 0
    for chunk in chunks:
        size = width_of(chunk)
        if lines and used + len(gap) + size <= width:
            last = lines[-1][-1]
            same = chunk and (last.ink, last.click) == (chunk[0].ink, chunk[0].click)
            lines[-1] += [last._replace(text=gap) if same else Span(gap), *chunk]
            used += len(gap) + size
        else:
            margin = indent if lines else 0
            lines.append([Span(" " * margin), *chunk])
            used = margin + size
    return lines


def padded(lines: Sequence[Line], height: int) -> list[Line]:
    """Exactly `height` lines."""
    return [*lines[: max(0, height)], *([] for _ in range(height - len(lines)))]


def beside(*columns: tuple[Sequence[Line], int], gap: Piece = " ") -> list[Line]:
    """Columns, each given with its width."""
    height = max(len(lines) for lines, _ in columns)
    return [joined(gap, (fit(lines[y] if y < len(lines) else [], w) for lines, w in columns)) for y in range(height)]


def centred(lines: Sequence[Line], width: int, height: int | None = None) -> list[Line]:
    """A block moved as a whole to the middle."""
    margin = Span(" " * max(0, (width - max(map(width_of, lines), default=0)) // 2))
    above: list[Line] = [[] for _ in range(((height or 0) - len(lines)) // 2)]
    return above + [[margin, *line] for line in lines]


def boxed(lines: Sequence[Line], width: int, title: Piece = "", ink: Ink = "dim") -> list[Line]:
    """`width` includes the frame, and a space inside each side."""
    top = [span._replace(ink=ink) if span.text.strip("─ ") == "" else span for span in rule(width - 2, title)]
    return [
        row(Span("┌", ink), top, Span("┐", ink)),
        *(row(Span("│ ", ink), fit(line, width - 4), Span(" │", ink)) for line in lines),
        [Span("└" + "─" * (width - 2) + "┘", ink)],
    ]


def window(lines: Sequence[Line], focus: int, width: int, height: int) -> list[Line]:
    """At most `height` lines, the one at `focus` among them, with arrows where there are more.

    It moves by half pages, so that most steps of a cursor repaint only two lines.
    """
    if len(lines) <= height:
        return list(lines)
    step = max(1, height // 2)
    top = max(0, min(len(lines) - height, (focus - (height - step) // 2) // step * step))
    return with_arrows(lines[top : top + height], width, above=top > 0, below=top + height < len(lines))


def with_arrows(lines: Sequence[Line], width: int, *, above: bool, below: bool) -> list[Line]:
    shown = list(lines)
    for index, arrow, wanted in ((0, "↑", above), (-1, "↓", below)):
        if wanted and shown:
            shown[index] = [*fit(_trimmed(shown[index]), width - 1), Span(arrow, "accent")]
    return shown


def _trimmed(line: Line) -> Line:
    while line and not line[-1].text.strip():
        line = line[:-1]
    return line


def overlaid(line: Line, x: int, piece: Span, width: int) -> Line:
    """`piece` painted over a line of `width` cells, from cell `x` on. One that would stick out is left out."""
    end = x + text_width(piece.text)
    if x < 0 or end > width:
        return line
    line = fit(line, width)
    return [*_cells(line, 0, x), piece, *_cells(line, end, width)]


def _cells(line: Line, start: int, end: int) -> Line:
    kept, at = [], 0
    for span in line:
        size = text_width(span.text)
        if at < end and at + size > start:
            text = Segment(harmless(span.text)).split_cells(min(size, end - at))[0]
            kept.append(span._replace(text=text.split_cells(max(0, start - at))[1].text))
        at += size
    return kept
