"""The hand of eight, with the highlighted card in full and the button that moves the turn on."""

from functools import partial
from typing import TYPE_CHECKING

from kostlivec.rules.duel.cards import Card
from kostlivec.rules.duel.moves import PASS, PutUnder
from kostlivec.rules.duel.view import MOST_EXCHANGED
from kostlivec.rules.game import Move, Option
from kostlivec.tui.duel.widgets.attack import STRIKE_KEYS, attack_text, quick_strikes, strike_options
from kostlivec.tui.duel.widgets.card_face import card_text, flavour, gist
from kostlivec.tui.duel.widgets.step import Step
from kostlivec.tui.duel.widgets.tree import Marks
from kostlivec.tui.duel.wording.cards import card_name
from kostlivec.tui.duel.wording.events import ATTACK_NAMES, reason_text
from kostlivec.tui.widgets.keys import Key, number_keys
from kostlivec.tui.widgets.lines import (
    Line,
    Span,
    beside,
    clickable,
    inked,
    padded,
    row,
    rule,
    shorten,
    spread,
    text_width,
    wrap,
)

if TYPE_CHECKING:
    from kostlivec.rules.duel.view import Side
    from kostlivec.tui.duel.widgets.board import DuelBoard

_COLUMN = 4
_WIDEST_CARD = 54
_LEAST_DETAIL, _MOST_DETAIL = 3, 8


class HandStep(Step):
    """The cursor is on a card, or one past the last: on the button."""

    def __init__(self, board: "DuelBoard", wanted: Move | None = None) -> None:
        super().__init__(board)
        self.cards = self.view.hand_cards
        self._options: dict[str, list[Option]] = {card.id: [] for card in self.cards}
        for option in self.options:
            self._options.get(getattr(option.move, "card", ""), []).append(option)
        ids = [card.id for card in self.cards]
        card = getattr(wanted, "card", None)
        self.cursor = ids.index(card) if card in ids else len(ids) if self.options else 0
        self._details: dict[object, list[Line]] = {}

    @property
    def has_play(self) -> bool:
        return any(map(self._is_playable, self.cards))

    def _is_playable(self, card: Card) -> bool:
        return any(not option.refusal for option in self._options[card.id])

    def _refusal(self, card: Card) -> str:
        options = self._options[card.id]
        return reason_text(self.tr, options[0].refusal) if options and options[0].refusal else ""

    def _take(self, index: int) -> None:
        self.cursor, board = index, self.board
        if index < len(self.cards):
            options = self._options[self.cards[index].id]
            if len(options) == 1 and isinstance(options[0].move, PutUnder):
                board.host.play(options[0].move)
            elif self._is_playable(self.cards[index]):
                board.place(self.cards[index])
        elif self.view.phase == "build":
            board.choose_attack()
        elif self.view.phase in ("pay", "link"):
            board.start_over()
        else:
            board.host.play(PASS)

    def _click(self, index: int) -> None:
        if index == self.cursor:
            self._take(index)
        self.cursor = index

    def _move(self, by: int) -> None:
        self.cursor = (self.cursor + by) % max(1, len(self.cards) + bool(self.options))

    def _cross(self) -> None:
        self.cursor = max(0, min((self.cursor + _COLUMN) % (2 * _COLUMN), len(self.cards) - 1))

    def _button(self) -> tuple[str, str]:
        """Its key and its label."""
        tr, phase = self.tr, self.view.phase
        if phase == "build":
            may_attack = any(not option.refusal for option in strike_options(self.options))
            return "a", tr("Attack") if may_attack else tr("End the turn")
        if phase in ("pay", "link"):
            return "c", tr("Back to the question")
        return "n", tr("Keep the hand") if phase == "exchange" else tr("No spell")

    def keys(self) -> list[Key]:
        tr, count = self.tr, len(self.cards)
        keys = []
        if self.options:
            name = self._button()[0]
            keys += [
                Key("enter space", tr("select"), partial(self._take, self.cursor)),
                Key(name, "", partial(self._take, count)),
            ]
        if self.view.phase == "build" and self.options:
            keys += quick_strikes(self.board)
        if self.view.phase in ("react", "answer") and self.options:
            keys.append(Key("x", tr("never ask"), self.board.pass_all_answers))
        return [
            *keys,
            *number_keys(count, tr("card"), self._take),
            Key("down", "", partial(self._move, 1)),
            Key("up", "", partial(self._move, -1)),
            Key("left right", "", self._cross),
        ]

    def table(self) -> "tuple[tuple[Side, Side], Marks]":
        return self.view.sides, Marks(self.view.turn.fresh if self.view.phase == "react" else None)

    def draw(self, width: int) -> list[Line]:
        if self.view.seat is None:
            return []
        half = (width - 2) // 2
        lines = [self._card_line(index, min(half - 1, _WIDEST_CARD)) for index in range(len(self.cards))]
        hand = beside((padded(lines, _COLUMN), half), (lines[_COLUMN:], half))
        detail = self._detail(self.cursor, width - 2)
        # As many rows for each card, or the trees would jump as the cursor moves.
        rows = max([_LEAST_DETAIL, *(len(self._detail(n, width - 2)) for n in range(len(self.cards)))])
        return [row(" ", line) for line in (self._heading(width - 2), *hand, *padded(detail, rows))]

    def _heading(self, width: int) -> Line:
        tr, view = self.tr, self.view
        assert view.seat is not None
        holder = shorten(self.board.sight.names[view.seat], 20)
        title = Span(tr("The hand of {name}; {n} in the deck", name=holder, n=view.pile_sizes[view.seat]), "dim")
        if not self.options:
            return rule(width, title)
        if view.phase == "build":
            title = Span(self._allowance(), "bold")
        name, label = self._button()
        here = self.cursor == len(self.cards)
        button = [Span(f"› {name} {label} ", "cursor")] if here else row(Span(name, "accent"), f" {label}")
        return rule(width, title, clickable(button, partial(self._take, len(self.cards))))

    def _allowance(self) -> str:
        tr, turn = self.tr, self.view.turn
        if turn.opening:
            return tr("No part is left to play") if turn.played else tr("The opening: play one card")
        left = [tr.plural("{n} heavy bone", "{n} heavy bones", turn.heavy_left)] if turn.heavy_left else []
        left += [tr.plural("{n} light part", "{n} light parts", turn.light_left)] if turn.light_left else []
        return tr("You may play: {parts}", parts=", ".join(left)) if left else tr("No part is left to play")

    def _card_line(self, index: int, width: int) -> Line:
        card, here = self.cards[index], index == self.cursor
        refused = bool(self.options) and not self._is_playable(card)
        name = shorten(card_name(self.tr, card), width - 14)
        start = row(
            "›" if here else " ",
            Span(f"{index + 1}{'×' if refused else ' '}", "accent"),
            Span(name, "magic" if card.kind == "spell" else ""),
        )
        line = spread(start, Span(gist(self.tr, card, width - text_width(name) - 5), "dim"), width)
        if here or refused:
            line = inked(line, "cursor" if here else "dim")
        return clickable(line, partial(self._click, index))

    def _detail(self, index: int, width: int) -> list[Line]:
        key = (index, width, self.tr)
        if key not in self._details:
            on_card = index < len(self.cards)
            self._details[key] = self._about_card(index, width) if on_card else self._about_button(width)
        return self._details[key]

    def _about_card(self, index: int, width: int) -> list[Line]:
        card, view = self.cards[index], self.view
        assert view.seat is not None
        text = card_text(self.tr, card, view.setup.decks[view.seat].cards)
        # The reason takes the place of the joke.
        last = [Span(f"× {refusal}", "bad")] if (refusal := self._refusal(card)) else flavour(self.tr, card)
        lines = [*wrap(text, width), *(wrap(last, width) if last else [])]
        return lines if len(lines) <= _LEAST_DETAIL else wrap(row(text, " ", last), width)[:_MOST_DETAIL]

    def _about_button(self, width: int) -> list[Line]:
        tr, view = self.tr, self.view
        if not self.options:
            return []
        if view.phase == "build":
            return [
                row(Span(f"{STRIKE_KEYS[kind]} ", "accent"), Span(f"{tr(name)}: ", "bold"), attack_text(tr, option))
                for (kind, name), option in zip(ATTACK_NAMES.items(), strike_options(self.options), strict=True)
            ]
        if view.phase == "exchange":
            text = tr.plural(
                "You played no card, so you may put {n} card under your deck and draw anew.",
                "You played no card, so you may put {n} cards under your deck and draw anew.",
                MOST_EXCHANGED - view.turn.exchanged,
            )
            return wrap(text, width)
        if view.phase == "answer":
            return wrap(card_text(tr, view.turn.spells[-1].card), width)
        if view.phase == "react":
            return wrap(tr("You are asked because of your deck list, so this gives nothing away."), width)
        return []
