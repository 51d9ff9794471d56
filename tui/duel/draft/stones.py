"""A packet as a gravestone, and what its cards come to."""

from collections.abc import Callable, Iterable

from textual.content import Content

from kostlivec.rules.duel.cards import Card, Entry
from kostlivec.rules.duel.graveyard import Packet
from kostlivec.tui.duel.portrait.card import small_picture
from kostlivec.tui.duel.widgets.card import kind_colour
from kostlivec.tui.locale import Translator, later
from kostlivec.tui.widgets.content import BLANK, CURSOR, fit, flow, padded, text, wrap_within

_ROLES: dict[str, Callable[[Card], bool]] = {
    later("trunks"): lambda card: card.is_bone and "trunk" in card.tags,
    later("heads"): lambda card: card.is_head,
    later("legs"): lambda card: card.is_leg,
    later("hands"): lambda card: card.is_hand,
    later("gear"): lambda card: card.kind in ("accessory", "item"),
    later("spells"): lambda card: card.kind == "spell",
}
_WIDEST = 24
_ROWS_FOR_PICTURE, _ROWS_FOR_ARCH, _ROWS_FOR_EPITAPH = 7, 10, 13
_SHOVEL = ("===", "|", "|", "[#]", "V")


def roles(tr: Translator, entries: Iterable[Entry]) -> dict[str, int]:
    """How many heads, legs and so on, by their words."""
    entries = list(entries)
    return {tr(word): sum(entry.count for entry in entries if fits(entry.card)) for word, fits in _ROLES.items()}


def stone_width(share: int) -> int:
    return min(_WIDEST, share - 2 * (share > 13))


def stone(tr: Translator, packet: Packet, key: str, width: int, height: int, *, is_chosen: bool) -> list[Content]:
    """Exactly that size. A lower stone loses its epitaph, its arch, and then its picture."""
    inner, edge = width - 2, "bold $accent" if is_chosen else "$muted"
    paper = "on $panel" if is_chosen else "on $surface"
    rise = 2 if height >= _ROWS_FOR_ARCH else 0
    crown = text(f" {key} ", "bold $accent")
    before = (inner - 2 * rise - 5) // 2
    lines = [Content.assemble((f".{'-' * before}", edge), crown, (f"{'-' * (inner - 2 * rise - 5 - before)}.", edge))]
    if rise:
        lines.append(Content.assemble((".'", edge), (" " * (inner - 4), paper), ("'.", edge)))
    for number, row in enumerate(_inscription(tr, packet, inner, height - len(lines), height, is_chosen)):
        left, right = "/\\" if number == 0 else "||"
        lines.append(Content.assemble((left, edge), text(fit(row, inner, "center"), paper), (right, edge)))
    return [fit(line, width, "center") for line in lines]


def _inscription(tr: Translator, packet: Packet, width: int, room: int, height: int, is_chosen: bool) -> list[Content]:
    card, rows = packet.entries[0].card, []
    if height >= _ROWS_FOR_PICTURE:
        rows += [text(line, kind_colour(card)) for line in small_picture(card)]
    title = wrap_within(packet.name.in_language(tr.language), width, 2)
    rows += [text(fit(line.rstrip(), width, "center"), f"bold {CURSOR}" if is_chosen else "bold") for line in title]
    counts = sorted(roles(tr, packet.entries).items(), key=lambda pair: -pair[1])
    gist = [text(f"{word} {count}", "$good") for word, count in counts if count]
    if height >= _ROWS_FOR_EPITAPH:
        gist = flow(gist, width)
        epitaph = text(packet.epitaph.in_language(tr.language), "italic")
        rows += [line.rstrip() for line in wrap_within(epitaph, width - 2, room - len(rows) - len(gist))]
    gist = gist[: room - len(rows)]
    return [*padded(rows, room - len(gist)), *gist]


def robbed(robber: Content, width: int, height: int) -> list[Content]:
    """A shovel where the stone stood."""
    rows = [robber, *(text(line, "$muted") for line in _SHOVEL)][:height]
    return [*[BLANK] * (height - len(rows)), *(fit(row, width, "center") for row in rows)]
