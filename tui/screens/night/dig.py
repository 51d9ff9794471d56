"""Digging in a beaten rival's grave."""

from collections.abc import Sequence
from typing import ClassVar

from msgspec.structs import astuple
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.content import Content

from kostlivec.rules.duel.night.course import Dig
from kostlivec.rules.duel.night.rivals import Find
from kostlivec.tui.duel.deck_lists import DeckListsScreen
from kostlivec.tui.duel.widgets.card import (
    SMALL_HEIGHT,
    Look,
    band,
    card_text,
    flavour,
    large_card,
    small_card,
    tile,
)
from kostlivec.tui.duel.wording.banter import quoted
from kostlivec.tui.duel.wording.gist import KIND_WORDS
from kostlivec.tui.locale import later
from kostlivec.tui.screens.night.base import NightScreen, ScreenOf
from kostlivec.tui.screens.night.burial import BurialScreen
from kostlivec.tui.screens.night.rival_view import colour_of, room_beside, speaker_lines, text_width, with_portrait
from kostlivec.tui.store.nights import KeptNight
from kostlivec.tui.widgets.canvas import Canvas
from kostlivec.tui.widgets.content import (
    BLANK,
    beside,
    centred,
    clickable,
    fit,
    padded,
    text,
    wrap,
    wrap_within,
)
from kostlivec.tui.widgets.footer import Footer, TitleBar

_SHOVEL = ("   T   ", " _ | _ ", r"(_\_/_)")
_OPEN_GRAVE = ("        T ", " .---.  | ", " |RIP|  | ", r"_|___|_\_/", r"\#######/ ")
_LARGE_FROM, _LARGEST = (18, 12), (26, 17)
_PORTRAIT_FROM = 34
_WORDS_ROWS = 5
_BURIAL = later("Every copy of it goes for good, and the rest come to your hand sooner.")


class DigScreen(NightScreen):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter,space", "take", later("take")),
        Binding("right,down", "move(1)", later("move"), key_display="←→"),
        Binding("left,up", "move(-1)"),
        Binding("d", "decks", later("decks")),
    ]

    def __init__(self, kept: KeptNight, screen_of: ScreenOf) -> None:
        super().__init__(kept, screen_of)
        self._finds = self.night.meeting.finds
        self._next = self.night.meetings[self.night.wins].rival
        self._cursor = 0

    def compose(self) -> ComposeResult:
        yield from (TitleBar(), Canvas(self._draw, id="scene"), Footer())

    @property
    def _find(self) -> Find | None:
        """None while the cursor is on the burial."""
        return self._finds[self._cursor] if self._cursor < len(self._finds) else None

    def _draw(self, width: int, height: int) -> Sequence[Content]:
        tr, inner, across = self.tr, text_width(width), len(self._finds) + 1
        top = self._parting(inner, height)
        ask = text(tr("Dig: take one find, or bury a card of yours."), "bold $accent")
        top += [*[BLANK] * (height > 18), fit(ask, inner, "center")]
        room = height - len(top) - _WORDS_ROWS
        size = min(_LARGEST[0], (width + 1) // across - 1), min(_LARGEST[1], room)
        is_large = size[0] >= _LARGE_FROM[0] and size[1] >= _LARGE_FROM[1]
        size = size if is_large else (size[0], SMALL_HEIGHT)
        faces = [[clickable(line, f"click({n})") for line in self._face(n, *size)] for n in range(across)]
        rows = min(height - len(top) - size[1], 8 if not is_large else _WORDS_ROWS)
        words = self._words(inner, rows, with_rules=not is_large)
        lines = [
            *centred([fit(line, inner) for line in top], width),
            *centred(beside(*((face, size[0]) for face in faces)), width),
            *(fit(line.rstrip(), width, "center") for line in words),
        ]
        return [*[BLANK] * ((height - len(lines)) // 2), *lines]

    def _parting(self, width: int, height: int) -> list[Content]:
        tr, persona = self.tr, self.night.meeting.rival.persona
        line = next(reversed(persona.banter.loses), None)
        if height >= _PORTRAIT_FROM:
            return with_portrait(persona, speaker_lines(tr, persona, line, room_beside(width)), width)
        name = text(f"{self.said(persona.name)}: ", f"bold {colour_of(persona)}")
        said = wrap_within(name + text(quoted(tr, line), "italic"), width, 2) if line else []
        return [fit(each.rstrip(), width, "center") for each in said]

    def _face(self, number: int, width: int, height: int) -> Sequence[Content]:
        tr, look, is_large = self.tr, Look(chosen=number == self._cursor), height > SMALL_HEIGHT
        if number == len(self._finds):
            return self._burial_face(width, height, look._replace(dimmed=not self.night.burials()))
        card, count, is_heirloom = astuple(self._finds[number])
        look = look._replace(band=tr("heirloom") if is_heirloom else f"{count}× {tr(KIND_WORDS[card.kind])}")
        return large_card(tr, card, width, height, None, look) if is_large else small_card(tr, card, width, look)

    def _burial_face(self, width: int, height: int, look: Look) -> list[Content]:
        tr, is_large = self.tr, height > SMALL_HEIGHT
        picture = padded(list(map(text, _OPEN_GRAVE)), max(5, height // 3 + (height > 15))) if is_large else _SHOVEL
        lines = tile(band(tr("or"), "$muted", width, look), picture, tr("Bury a card"), "", look)
        if is_large:
            joke = wrap(text(tr("No flowers, please."), "italic $muted"), width - 2)
            below = [*[BLANK] * (height - len(lines) - len(joke)), *joke]
            lines += [text(fit(line.pad_left(1), width), look.paper) for line in below]
        return lines[:height]

    def _words(self, width: int, height: int, *, with_rules: bool) -> list[Content]:
        """What Enter would do, and below it who comes next, if there is room."""
        tr, find = self.tr, self._find
        rules = wrap(card_text(tr, find.card), width) if find and with_rules else []
        lines = [*rules, *wrap(self._gain(find) if find else text(tr(_BURIAL)), width)]
        coming = text(tr("Next: {name}.", name=self.said(self._next.persona.name)), colour_of(self._next.persona))
        ahead = wrap(coming + text(f" {self.said(self._next.deck.description)}", "$muted"), width)
        if len(lines) + len(ahead) > height:
            ahead = [coming][: max(0, height - len(lines))]
        if find and with_rules and len(lines) + len(ahead) + len(joke := wrap(flavour(tr, find.card), width)) < height:
            lines[len(rules) : len(rules)] = joke
        lines[:0] = [BLANK] * (len(lines) + len(ahead) < height)
        return [*padded(lines, height - len(ahead)), *ahead]

    def _gain(self, find: Find) -> Content:
        tr, card, deck = self.tr, find.card, self.night.deck
        if find.is_heirloom:
            return text(tr("An heirloom: it stands on your table as each duel begins."))
        size = len(deck.card_ids)
        words = tr("Your deck grows from {size} cards to {more}.", size=size, more=size + find.count)
        if card.kind not in ("accessory", "item") or card.played_on == "enemy":
            return text(words)
        bones = (*(deck.cards[each] for each in deck.card_ids), *self.night.heirlooms)
        fitting = sum(bone.is_bone and card.fits_on(bone) for bone in bones)
        return text(f"{words} ") + text(tr("It fits {n} of your bones.", n=fitting), "" if fitting else "$bad")

    def describe_action(self, action: str) -> str | None:
        return self.tr("select") if action == "take" and not self._find else None

    def action_move(self, by: int) -> None:
        self._cursor = (self._cursor + by) % (len(self._finds) + 1)
        self.redraw()
        self.refresh_bindings()

    def action_click(self, number: int) -> None:
        """A dig cannot be taken back, so the first click only shows it."""
        if number == self._cursor or number == len(self._finds):
            self._cursor = number
            self.action_take()
        self.action_move(number - self._cursor)

    def action_take(self) -> None:
        if find := self._find:
            self._dig(find)
        elif self.night.burials():
            self.open(BurialScreen(self.night, self._dig))
        else:
            self.say(self.tr("Your deck is too small to bury any more."))

    def _dig(self, dig: Dig) -> None:
        with self.at_the_store():
            self.nights.step(self.kept, self.night.dug(dig))
            self.go_on()

    def action_decks(self) -> None:
        names = (self.player, self.said(self._next.persona.name))
        self.open(DeckListsScreen(names, (self.night.deck, self._next.deck), are_brought=False))
