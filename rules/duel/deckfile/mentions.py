"""The cards and counts in a typed list, as players of card games write them and paste them from elsewhere."""

import re
from collections.abc import Iterator

from msgspec import Struct

from kostlivec.rules.duel.cards import MAX_DECK
from kostlivec.rules.duel.deckfile.cards import Listed, one_card, suggest_card
from kostlivec.rules.duel.deckfile.catalogue import Catalogue, folded
from kostlivec.rules.duel.deckfile.decoding import blanked, first_control, typed_column
from kostlivec.rules.duel.deckfile.fields import CARD_FIELDS
from kostlivec.rules.duel.deckfile.lists import LONGEST_LINE, TypedList
from kostlivec.rules.duel.deckfile.nodes import Scalar
from kostlivec.rules.duel.deckfile.problems import Source
from kostlivec.rules.duel.deckfile.values import read_number

MAX_LINES = 2000
_LONGEST_CELL = 250

_NUMBER = r"(?P<count>[0-9]{1,6})(?:[.,]00?)?"
_UNIT = r"(?:[x×*]|ks\b|pcs\b|kr[aá]t\b|cop(?:y|ies)\b(?: of\b)?)"
_ALONE = re.compile(rf"[\s\"'*+]*(?:[x×] ?)?{_NUMBER}\s?{_UNIT}?[\s\"'*]*", re.IGNORECASE)
_BEFORE = re.compile(rf"[^\w−-]*(?:[x×] ?)?{_NUMBER}(?![0-9]|[.,:/-][0-9])(?P<unit>\s?{_UNIT})?(?=.*\w)", re.IGNORECASE)
_AFTER = re.compile(
    rf"(?<=[^\w−-])(?<![0-9][.,:/])(?P<unit>x)?{_NUMBER}\s?{_UNIT}?\W*$|(?<=[^\W\d]-)(?P<joined>[0-9]{{1,3}})$",
    re.IGNORECASE,
)
_NOTE = re.compile(r"\s(?:[(\[|]|[-–—] ).*")
_BRACKETS = re.compile(r"\s*\[[^\]]*\]")
_COMMENT = re.compile(r"(?:^|\s)(?:#|//).*")
_BULLET = re.compile(r"\s*(?:[-*+•·–—>]\s+|-(?=[^\W\d]))*")
_ORDINAL = re.compile(r"\s*[0-9]+[.)]\s")
_NEXT_COUNT = re.compile(r"(?:(?:^|(?<=\s))(?:and|a|&|\+)\s+|(?<=\s))(?=[0-9])", re.IGNORECASE)
_SPEAKER = re.compile(r".{1,60}?[^\W\d]:\s+(?=(?:and |a )?[0-9]+\s*[x×]?\s+[^\W\d])")


def _words(text: str) -> frozenset[str]:
    return frozenset(map(folded, text.split()))


_COUNT_HEADINGS = _words("count qty quantity copies amount number počet ks kusů kusy množství")
_LEFT_OUT = _words("sideboard side sb maybeboard maybe considering rezerva")
_HEADINGS = _words(
    "deck decklist main maindeck mainboard metadata about total cards card name id sum sep bones heavy heavy-bones"
    " fragile fragile-bones accessories items spells heads legs hands trunks gear parts other creatures cards-total"
    " balíček celkem součet karty karet karta název kosti těžké-kosti křehké-kosti doplňky předměty kouzla hlavy"
    " nohy ruce trupy ostatní total-cards celkem-karet"
)

Span = tuple[int, int]


class Mention(Struct, frozen=True):
    """Copies of a card on one line. The spans are columns of the line as typed; one copy needs no number."""

    line: int
    card: str
    count: int
    name_at: Span
    count_at: Span | None


class _Piece(Struct, frozen=True):
    """A way to read some text: a name, and perhaps a count."""

    name: str
    name_at: Span
    count: int = 1
    count_at: Span | None = None


def read_list(typed: TypedList, known: Catalogue, source: Source) -> list[Mention]:
    if len(typed.lines) > MAX_LINES:
        raise source.give_up(typed.lines[MAX_LINES], "list-too-long", field="cards", limit=MAX_LINES)
    reader = _Reader(known, source)
    for line in typed.lines:
        text = blanked(source.line_text(line).rstrip())
        reader.read(line, _hide(text, 0, typed.start if line == typed.cards_line else 0))
    # A line without a number is a remark only where the cards have theirs.
    has_counts = any(mention.count_at for mention in reader.mentions) and not typed.cards_line
    for line, text in reader.remarks:
        if (meant := suggest_card(text, known, source)) or not has_counts:
            source.error(line, "unknown-card", card=text, meant=meant)
        else:
            source.warn(line, "skipped-line")
    return reader.mentions


def repeated(listed: dict[str, Listed], source: Source) -> Iterator[Mention]:
    """`Páteř: 2` under `Spine: 4` is a line of a list, though it is YAML too."""
    for card_id, entry in listed.items():
        for key, number, count in entry.repeats:
            name_at, count_at = (_span(node, source) for node in (key, number))
            yield Mention(number.line, card_id, count, name_at, count_at)


def _span(node: Scalar, source: Source) -> Span:
    end = typed_column(source.line_text(node.line), node.end[1]) - bool(node.style)
    return max(0, end - len(node.value)), end


def has_cards(typed: TypedList, known: Catalogue, source: Source) -> bool:
    """Whether any line names a card or counts something."""
    texts = (blanked(source.line_text(line))[:_LONGEST_CELL] for line in typed.lines[:MAX_LINES])
    bare = (_without(_BULLET, _COMMENT.sub("", text)) for text in texts)
    cells = (cell for text in bare for _, cell in (*_cells(text), *_cells(_without(_SPEAKER, text))))
    return any(_BEFORE.match(cell) or any(known.named(p.name.lower()) for p in _pieces(cell, 0)) for cell in cells)


def _hide(text: str, start: int, end: int) -> str:
    """Every other character keeps its column."""
    return text[:start] + " " * (end - start) + text[end:]


def _without(opening: re.Pattern[str], text: str) -> str:
    match = opening.match(text)
    return _hide(text, 0, match.end()) if match and match[0].strip() else text


def _cells(text: str) -> list[tuple[int, str]]:
    """Each with the column at which it starts."""
    bare = re.sub(r'"[^"]*"', lambda quoted: "_" * len(quoted[0]), text)
    sign = next((sign for sign in "\t;|," if sign in bare.strip(" ")), "\n")
    cells, start = [], 0
    for cell in bare.split(sign):
        cells.append((start, text[start : start + len(cell)]))
        start += len(cell) + 1
    return cells


def _name(text: str, start: int, end: int, offset: int) -> tuple[str, Span]:
    first = re.search(r"\w", text[start:end])
    start = start + first.start() if first else end - len(text[start:end].lstrip())
    name = text[start:end].rstrip(" \t:=-–—(*×\"'`“”,.;[]") or text[start:end].rstrip()
    return name, (offset + start, offset + start + len(name))


def _pieces(text: str, offset: int) -> Iterator[_Piece]:
    """The likeliest first."""
    if before := _BEFORE.match(text):
        count_at = (offset + before.start("count"), offset + before.end("count"))
        for start in (before.end(), before.end("count")):
            start = brackets.end() if (brackets := _BRACKETS.match(text, start)) else start
            note = _NOTE.search(text, start + 1)
            for end in (len(text), note.start()) if note else (len(text),):
                yield _Piece(*_name(text, start, end, offset), int(before["count"]), count_at)
    if after := _AFTER.search(text):
        group = "count" if after["count"] else "joined"
        count_at = (offset + after.start(group), offset + after.end(group))
        end = len(re.sub(r"\s[x×]\s*$", "", text[: after.start()], flags=re.IGNORECASE))
        yield _Piece(*_name(text, 0, end, offset), int(after[group]), count_at)
    yield _Piece(*_name(text, 0, len(text), offset))


class _Reader:
    def __init__(self, known: Catalogue, source: Source) -> None:
        self.mentions: list[Mention] = []
        self.remarks: list[tuple[int, str]] = []
        self._known, self._source = known, source
        self._section = ""
        self._count_column: int | None = None
        self._line = 0

    def read(self, line: int, text: str) -> None:
        self._line = line
        if character := first_control(text.replace("\t", " ")):
            self._source.error(line, "control-character", character=character)
            return
        if len(text) > LONGEST_LINE:
            self._source.error(line, "line-too-long", limit=LONGEST_LINE)
            return
        heading = folded(re.sub(r"[0-9]", "", text))
        if heading in _LEFT_OUT or text.lstrip().upper().startswith("SB:"):
            self._source.warn(line, "sideboard")
            self._section = "side" if heading in _LEFT_OUT else self._section
            return
        if heading in _HEADINGS and not self._readings(text, 0):
            is_main = heading.startswith(("main", "deck"))
            self._section = heading if is_main or self._section != "side" else "side"
            if not any(folded(cell) in _COUNT_HEADINGS for _, cell in _cells(text)):
                return
        text = _COMMENT.sub("", text)
        is_setting = self._section == "metadata" and "=" in text
        if self._section != "side" and not is_setting and (re.search(r"\w", text) or self._readings(text, 0)):
            self._read_cards(text)

    def _read_cards(self, text: str) -> None:
        text = _without(_BULLET, text)
        if (speaker := _SPEAKER.match(text)) and not self._readings(speaker[0], 0):
            text = _hide(text, 0, speaker.end())
        if ordinal := _ORDINAL.match(text):
            text = _hide(text, 0, ordinal.end())
            if (readings := self._readings(text, 0)) and not readings[0].count_at:
                self._source.error(self._line, "numbered-line", fixed=f"{ordinal[0].strip()[:-1]}x {text.strip()}")
                return
        cells = _cells(text)
        if len(cells) == 1 or (self._count_column is None and self._readings(text, 0)):
            self._take(text, 0)
        else:
            self._read_row(cells, is_coded="|" in text)

    def _read_row(self, cells: list[tuple[int, str]], is_coded: bool) -> None:
        """A spreadsheet's row, several cards with commas between them, or a card and the codes of its set."""
        found = [piece for at, cell in cells for piece in self._readings(cell, at)[:1] or self._run_on(cell, at)]
        numbers = [(start, cell) for start, cell in cells if re.fullmatch(r"[\W\d]*\d[\W\d]*|" + _ALONE.pattern, cell)]
        words = [(start, cell) for start, cell in cells if re.search(r"\w", cell) and (start, cell) not in numbers]
        headings = [folded(cell) for _, cell in cells]
        if not found and not numbers and not _COUNT_HEADINGS.isdisjoint(headings):
            self._count_column = next(n for n, heading in enumerate(headings) if heading in _COUNT_HEADINGS)
        elif found and self._count_column is not None:
            self._add_counted(found[0], *(cells[self._count_column : self._count_column + 1] or [(0, "")])[0])
        elif found and found[0].count_at and is_coded and len(found) == 1:
            self._add(found[0])
        elif found and numbers:
            cards = {tuple(self._ids(piece.name)) for piece in found}
            if len(numbers) > 1 or len(cards) > 1 or any(piece.count_at for piece in found):
                self._source.error(self._line, "unclear-count", fixed=f"4x {found[0].name}")
            else:
                self._add_counted(found[0], *numbers[0])
        elif found:
            for start, cell in words:
                self._take(cell, start)
        elif words and not _HEADINGS.issuperset(folded(cell) for _, cell in words):
            self._unknown(words[0][1].strip(' \t"'), is_counted=bool(numbers or _BEFORE.match(words[0][1])))

    def _ids(self, name: str) -> list[str]:
        word = name.lower()
        return self._known.named(word) or self._known.named(word.removesuffix("s"))

    def _readings(self, text: str, offset: int) -> list[_Piece]:
        if len(text.strip()) > _LONGEST_CELL:
            return []
        return [piece for piece in _pieces(text.rstrip(), offset) if piece.name and self._ids(piece.name)]

    def _run_on(self, text: str, offset: int) -> list[_Piece]:
        """Cards in a sentence, or on lines that a chat has joined: `4 Spine 2 Femur and 1 Club`."""
        cuts = [0, *(end for match in _NEXT_COUNT.finditer(text) for end in match.span()), len(text)]
        parts = [(start, text[start:end]) for start, end in zip(cuts[::2], cuts[1::2], strict=True)]
        found = [self._readings(part, offset + start) for start, part in parts if part.strip()]
        is_clear = all(each and each[0].count_at and each[0].count_at < each[0].name_at for each in found)
        return [each[0] for each in found] if is_clear else []

    def _take(self, text: str, offset: int) -> None:
        readings = self._readings(text, offset)
        if len({piece.count_at for piece in readings}) > 1:
            self._source.error(self._line, "unclear-count", fixed=f"4x {readings[-1].name}")
        elif readings:
            self._add(readings[0])
        elif pieces := self._run_on(text, offset):
            for piece in pieces:
                self._add(piece)
        elif (piece := next(_pieces(text.strip()[:_LONGEST_CELL], 0))).count_at and self._readings(piece.name, 0):
            self._source.error(self._line, "unclear-count", fixed=f"4x {self._readings(piece.name, 0)[0].name}")
        elif (word := re.sub(r"[-−]?[0-9][0-9.,:/-]*", "", text)) != text and self._readings(word, 0):
            value = re.findall(r"[-−]?[0-9][0-9.,:/-]*", text)[0]
            self._source.error(self._line, "wants-number", field="count", value=value)
        elif not text.strip().endswith((":", "]")) or suggest_card(piece.name, self._known, self._source):
            self._unknown(piece.name, is_counted=bool(piece.count_at) and piece.count <= MAX_DECK)

    def _unknown(self, name: str, is_counted: bool) -> None:
        if is_counted:
            meant = suggest_card(name, self._known, self._source)
            self._source.error(self._line, "unknown-card", card=name, meant=meant)
        else:
            self.remarks.append((self._line, name))

    def _add_counted(self, piece: _Piece, start: int, cell: str) -> None:
        if number := _ALONE.fullmatch(cell):
            count_at = (start + number.start("count"), start + number.end("count"))
            self._add(_Piece(piece.name, piece.name_at, int(number["count"]), count_at))
        else:
            self._source.error(self._line, "wants-number", field="count", value=cell.strip())

    def _add(self, piece: _Piece) -> None:
        word = piece.name.lower()
        card = one_card(word if self._known.named(word) else word[:-1], self._line, self._known, self._source)
        count = read_number(CARD_FIELDS["count"], Scalar(self._line, str(piece.count)), self._source)
        if card and count is not None:
            self.mentions.append(Mention(self._line, card, count, piece.name_at, piece.count_at))
