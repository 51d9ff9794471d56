"""The hand, with the highlighted card in words and on the creature."""

from collections import defaultdict
from collections.abc import Sequence
from functools import partial

from textual.content import Content

from kostlivec.rules.duel.cards import Card
from kostlivec.rules.duel.moves import PASS, Choose, Play, PutUnder, Strike
from kostlivec.rules.duel.view import MOST_EXCHANGED
from kostlivec.rules.game import Move
from kostlivec.tui.duel.changes import parts_on
from kostlivec.tui.duel.scene import Button, Scene
from kostlivec.tui.duel.steps.marks import show_preview
from kostlivec.tui.duel.steps.pictures import CROSSED_BONES, REST
from kostlivec.tui.duel.steps.step import Answer, Desk, Step, allowed, loses, number_keys
from kostlivec.tui.duel.widgets.card import Look, card_text, flavour
from kostlivec.tui.duel.widgets.hand import IN_SIGHT, Held, Token, hand_lines
from kostlivec.tui.duel.wording.cards import card_name
from kostlivec.tui.duel.wording.events import reason_text
from kostlivec.tui.duel.wording.outlook import outlook, warning
from kostlivec.tui.widgets.content import text


class HandStep(Step):
    """The choices are the cards, and after them the button that moves the turn on."""

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.cards = self.view.hand_cards
        self.topic = "hand" if self.view.phase == "build" else self.view.phase
        self._by_card: dict[str, list[Answer]] = defaultdict(list)
        for answer in self.answers:
            if not isinstance(answer.move, Choose):
                self._by_card[getattr(answer.move, "card", "")].append(answer)
        self.may_strike = any(isinstance(answer.move, Strike) for answer in allowed(self._by_card[""]))
        self._is_aside = self.view.phase not in ("build", "react", "answer", "exchange")
        """The question is asked elsewhere, and the hand is only looked at."""
        self.keys = number_keys(len(self.cards))
        if self.answers:
            self.keys.append("c" if self._is_aside else "a" if self.view.phase == "build" else "n")

    @property
    def has_play(self) -> bool:
        return any(map(self.ways, range(len(self.cards))))

    def ways(self, index: int) -> list[Answer]:
        return allowed(self._by_card[self.cards[index].id]) if index < len(self.cards) else []

    def index_of(self, move: Move | None) -> int | None:
        ids, card = [card.id for card in self.cards], getattr(move, "card", None)
        return ids.index(card) if card in ids else len(ids) if move else None

    def is_risky(self, index: int) -> bool:
        return len(ways := self.ways(index)) == 1 and loses(ways[0])

    def take(self) -> None:
        if not self.answers:
            return
        if self.cursor < len(self.cards):
            if ways := self.ways(self.cursor):
                self.desk.choose_place(ways, self.cards[self.cursor])
        elif self._is_aside:
            self.back()
        elif self.may_strike:
            self.desk.choose_attack()
        else:
            self.desk.play(PASS)

    def actions(self) -> dict[str, str]:
        tr, phase = self.tr, self.view.phase
        actions = {"move": tr("card"), "pick": ""} if self.cards else {}
        if not self.answers:
            return actions
        button = self._button()[0].lower()
        if self.cursor >= len(self.cards):
            actions["take"] = button
        elif self.ways(self.cursor):
            is_spell = self.cards[self.cursor].kind == "spell"
            is_exchange = any(isinstance(way.move, PutUnder) for way in self.ways(self.cursor))
            actions["take"] = tr("exchange") if is_exchange else tr("cast") if is_spell else tr("play")
        label = "" if self.cursor >= len(self.cards) else button
        if self._is_aside:
            return actions | {"back": tr("back"), "cards": ""}
        if phase == "build":
            attack = {"attack": tr("attack") if label and self.may_strike else label, "strike": ""}
            return actions | attack | self.ability_action()
        return actions | {"decline": label} | ({"never_ask": tr("never ask")} if phase != "exchange" else {})

    def _button(self) -> tuple[str, Sequence[str]]:
        tr, phase = self.tr, self.view.phase
        if phase == "build":
            return (tr("To the attack"), CROSSED_BONES) if self.may_strike else (tr("End the turn"), REST[0])
        if self._is_aside:
            return tr("Back to the question"), CROSSED_BONES
        return tr("Keep the hand") if phase == "exchange" else tr("No spell"), REST[0]

    def fill(self, scene: Scene, *, resting: bool = False, lifted: Card | None = None) -> None:
        """A resting hand has no cursor."""
        seat = self.view.seat
        if seat is None:
            return
        known = self.view.setup.decks[seat].cards
        if resting:
            held = [Held(card, Look(lifted=card is lifted and at == self.cursor)) for at, card in enumerate(self.cards)]
            scene.tray = partial(hand_lines, self.tr, held, 0, known)
            return
        held = [Held(card, self._look(index)) for index, card in enumerate(self.cards)]
        if self.answers:
            label, picture = self._button()
            is_here = self.cursor == len(held)
            if len(held) < IN_SIGHT:
                held.append(Held(Token(label, picture), Look(self.keys[-1], chosen=is_here)))
            elif is_here:
                scene.button = Button(len(held), self.keys[-1], label, True)
        scene.tray = partial(hand_lines, self.tr, held, max(0, min(self.cursor, len(held) - 1)), known)
        scene.foremost = "tray" if self.answers or self.cursor else "creatures"
        if self.cursor < len(self.cards):
            self._fill_card(scene)
            if self.answers and self.view.phase == "build":
                scene.allowance = text(_allowance(self), "$muted")
        elif self.answers:
            scene.caption = self._about_button()

    def _look(self, index: int) -> Look:
        is_here = index == self.cursor
        if not self.answers:
            return Look(lifted=is_here and index > 0)
        return Look(self.keys[index] or "·", chosen=is_here, dimmed=not self.ways(index))

    def _fill_card(self, scene: Scene) -> None:
        assert self.view.seat is not None
        tr, card, ways = self.tr, self.cards[self.cursor], self.ways(self.cursor)
        if not self.answers and not self.cursor:
            return
        words = card_text(tr, card, self.view.setup.decks[self.view.seat].cards)
        scene.caption, scene.aside, scene.card, scene.repeated = [words], flavour(tr, card), card, words
        refusal = next((answer.refusal for answer in self._by_card[card.id] if answer.refusal), None)
        if refusal and not ways:
            scene.caption = [text(f"× {reason_text(tr, refusal)}", "$bad"), words]
            return
        way = first_place(ways)
        if way and way.preview and (isinstance(way.move, Play) or (len(ways) == 1 and self.view.phase != "exchange")):
            show_preview(scene, way.preview)
            effects = outlook(tr, self.sight, way.preview, figures=False) if len(ways) == 1 else []
            scene.caption = [*warning(tr, way.preview), words, *effects]

    def _about_button(self) -> list[Content]:
        tr, turn, phase = self.tr, self.view.turn, self.view.phase
        if phase == "build":
            names = ", ".join(card_name(tr, card) for card in self.usable)
            unused = [text(tr("Still to use, with e: {cards}", cards=names), "$magic")] if names else []
            return [text(_allowance(self), "$muted"), *unused]
        if phase == "exchange":
            exchange = tr.plural(
                "You played no card, so you may put {n} card under your deck and draw anew.",
                "You played no card, so you may put {n} cards under your deck and draw anew.",
                MOST_EXCHANGED - turn.exchanged,
            )
            return [text(exchange)]
        if self._is_aside:
            return []
        fresh = parts_on(self.view.sides).get(turn.fresh or 0)
        seat, card = (turn.spells[-1].seat, turn.spells[-1].card) if turn.spells else (turn.player, None)
        card = card or (fresh[1].card if fresh else None)
        lines = [card_text(tr, card, self.view.setup.decks[seat].cards)] if card else []
        if not self.has_play:
            why = tr("No spell fits. You are asked so that nobody can tell; x stops all asking.")
            lines.insert(0, text(why, "$muted"))
        return lines


def first_place(ways: Sequence[Answer]) -> Answer | None:
    """On a skeleton if it can be, and otherwise as it comes."""
    linked = (way for way in ways if isinstance(way.move, Play) and way.move.on is not None)
    return next(linked, ways[0] if ways else None)


def _allowance(step: Step) -> str:
    tr, turn = step.tr, step.view.turn
    if turn.opening and not turn.played:
        return tr("The opening: play one card")
    left = [tr.plural("{n} heavy bone", "{n} heavy bones", turn.heavy_left)] if turn.heavy_left else []
    left += [tr.plural("{n} light part", "{n} light parts", turn.light_left)] if turn.light_left else []
    if turn.opening or not left:
        return tr("No part is left to play")
    return tr("You may play: {parts}", parts=", ".join(left))
