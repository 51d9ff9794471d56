"""The draft as it is seen: the row of graves, the cards in one of them, and what each player has so far."""

from collections.abc import Sequence
from functools import reduce
from typing import NamedTuple

from textual.content import Content

from kostlivec.rules.duel.cards import Card
from kostlivec.rules.duel.graveyard import PICK_ORDER, ROW, Dig, Packet, picker, with_packet
from kostlivec.tui.duel.draft.stones import robbed, roles, stone, stone_width
from kostlivec.tui.duel.scene import DuelSight
from kostlivec.tui.duel.widgets.card import SMALL_HEIGHT, SMALL_WIDTH, Look, card_text, large_card, small_card
from kostlivec.tui.duel.wording.gist import KIND_WORDS
from kostlivec.tui.locale import Translator
from kostlivec.tui.widgets.content import (
    beside,
    centred,
    clickable,
    fit,
    padded,
    player_style,
    shorten,
    spread,
    text,
    wrap,
    wrap_within,
)

_HAUL_ROWS = 3
_TALLEST_STONE, _TALLEST_CARD = 14, 17
_LARGE_FROM = (96, 33)
_NARROWEST_LARGE, _ROOM_FOR_CAPTION = 22, 76
_PICKS_WITH_ADVICE = 3
_WIDEST = 140


class Digging(NamedTuple):
    sight: DuelSight
    dig: Dig
    grave: int
    card: int | None = None
    """The one of the grave's cards that is being read."""
    is_taken: bool = False
    """The grave has just been picked."""

    @property
    def picker(self) -> int:
        return picker(len(self.dig.picks), self.sight.view.first)

    @property
    def packet(self) -> Packet:
        packet = self.dig.row[self.grave]
        assert packet
        return packet

    def name_of(self, seat: int, width: int) -> Content:
        return shorten(text(self.sight.names[seat], f"bold {player_style(seat)}"), width)


def digging_lines(tr: Translator, scene: Digging, width: int, height: int) -> list[Content]:
    inner = min(width, _WIDEST)
    room = height - 3 - _HAUL_ROWS
    below: list[Content] = []
    if inner >= _LARGE_FROM[0] and height >= _LARGE_FROM[1]:
        pit = _cards(tr, scene, inner - 4, min(_TALLEST_CARD, room - _TALLEST_STONE))
    elif inner >= _ROOM_FOR_CAPTION:
        cards = ROW * (SMALL_WIDTH + 2)
        words = _caption(tr, scene, inner - cards - 5, SMALL_HEIGHT)
        pit = beside((_cards(tr, scene, cards, SMALL_HEIGHT), cards), (words, inner - cards - 5))
    else:
        pit, rows = _cards(tr, scene, inner - 4, SMALL_HEIGHT), 2 + (room > 2 * SMALL_HEIGHT + 2)
        below = padded(_caption(tr, scene, inner - 2, rows), rows)
    share, stones = inner // ROW, min(_TALLEST_STONE, room - len(pit) - len(below))
    lines = [
        *beside(*((_grave(tr, scene, number, share, stones), share) for number in range(ROW)), gap=""),
        *_pit(scene, pit, inner),
        *(line.pad_left(1) for line in (*below, *_hauls(tr, scene, inner - 2))),
    ]
    return [_headline(tr, scene, width), *centred(lines, width, height - 1)]


def _headline(tr: Translator, scene: Digging, width: int) -> Content:
    view, made = scene.sight.view, len(scene.dig.picks)
    name = scene.name_of(scene.picker, width // 4)
    if scene.is_taken:
        words = text(scene.packet.name.in_language(tr.language), "bold")
    else:
        words = text(tr("rob a grave"), "bold $accent") if scene.sight.prompt else text(tr("choosing a grave"))
    count = text(tr("pick {n} of {all}", n=made + 1, all=len(PICK_ORDER)), "$muted")
    if made + 1 < len(PICK_ORDER) and width >= _ROOM_FOR_CAPTION:
        count += text(f", {tr('then')} ", "$muted") + scene.name_of(picker(made + 1, view.first), width // 5)
    return text(spread(Content.assemble(name, ": ", words), count, width - 2).pad(1, 1), "on $surface")


def _grave(tr: Translator, scene: Digging, number: int, share: int, height: int) -> list[Content]:
    packet, is_chosen = scene.dig.row[number], number == scene.grave
    assert packet
    if is_chosen and scene.is_taken:
        return robbed(scene.name_of(scene.picker, share), share, height)
    lines = stone(tr, packet, str(number + 1), stone_width(share), height, is_chosen=is_chosen)
    return [clickable(fit(line, share, "center"), f"click({number})") for line in lines]


def _pit(scene: Digging, contents: Sequence[Content], width: int) -> list[Content]:
    """The ground is its roof, and is open under the grave whose cards lie in it."""
    share = width // ROW
    left = scene.grave * share + (share - stone_width(share)) // 2
    right = left + stone_width(share) - 1
    roof = ["╭", *"─" * (width - 2), "╮"]
    roof[left : right + 1] = ["╯" if left else "│", *" " * (right - left - 1), "╰" if right < width - 1 else "│"]
    wall = text("│", "$accent")
    return [
        text("".join(roof), "$accent"),
        *(Content.assemble(wall, " ", fit(line, width - 3), wall) for line in contents),
        text(f"╰{'─' * (width - 2)}╯", "$accent"),
    ]


def _known(scene: Digging) -> dict[str, Card]:
    return {entry.card.id: entry.card for packet in scene.dig.open_packets for entry in packet.entries}


def _cards(tr: Translator, scene: Digging, width: int, height: int) -> list[Content]:
    """As many as fit, of which one is the card that is being read. An arrow at the end says that there are more."""
    entries = scene.packet.entries
    shown = min(len(entries), width // (_NARROWEST_LARGE if height > SMALL_HEIGHT else SMALL_WIDTH + 1))
    start = max(0, (scene.card or 0) + 1 - shown)
    across = min(width // shown - 1, 2 * height - 3)
    faces = []
    for number, entry in list(enumerate(entries))[start : start + shown]:
        is_read = number == scene.card
        words = f"{entry.count}× {tr(KIND_WORDS[entry.card.kind])}"
        look = Look(lifted=is_read, band=f"› {entry.count}×" if is_read else words)
        if height > SMALL_HEIGHT:
            face = large_card(tr, entry.card, across, height, _known(scene), look)
        else:
            face = small_card(tr, entry.card, across, look)
        faces.append(([clickable(line, f"point({number})") for line in face], across))
    lines = beside(*faces)
    if start + shown < len(entries):
        lines[height // 2] += text("›", "bold $accent")
    return centred(lines, width)


def _caption(tr: Translator, scene: Digging, width: int, height: int) -> Sequence[Content]:
    packet = scene.packet
    if scene.card is not None:
        return wrap_within(card_text(tr, packet.entries[scene.card].card, _known(scene)), width, height)
    lines = wrap_within(text(packet.epitaph.in_language(tr.language), "italic"), width, height)
    advice = wrap(text(tr("Four graves make your deck. Any creature needs a trunk, a head and legs."), "$muted"), width)
    is_wanted = len(scene.dig.picks) < _PICKS_WITH_ADVICE and len(lines) + len(advice) <= height
    return [*padded(lines, height - len(advice)), *advice] if is_wanted else lines


def _hauls(tr: Translator, scene: Digging, width: int) -> list[Content]:
    """Each deck so far, with what the grave would add to the deck of whoever looks at it."""
    view, more = scene.sight.view, roles(tr, scene.packet.entries)
    looker = scene.picker if scene.is_taken or scene.sight.seat is None else scene.sight.seat
    names = min(12, max(len(name) for name in scene.sight.names) + 1, width // 5)
    words = list(more)[: (width - names) // 7]
    rest = width - names - 7 * len(words)
    lines = [Content.assemble(" " * names, *(fit(text(word, "$muted"), 7, "center") for word in words))]
    for seat, basics in enumerate(scene.sight.setup.decks):
        packets = scene.dig.picks_of(seat, view.first)
        has, line = roles(tr, reduce(with_packet, packets, basics).entries), fit(scene.name_of(seat, names - 1), names)
        for word in words:
            gain = text(f"→{has[word] + more[word]}", "bold $good") if seat == looker and more[word] else ""
            line += fit(Content.assemble(str(has[word]), gain), 7, "center")
        picks = ", ".join(packet.name.in_language(tr.language) for packet in packets)
        lines.append(line + shorten(text(f" {picks}", player_style(seat)), rest if rest > 16 else 0))
    return lines
