"""Choosing among cards that are not played from the hand: a part's ability, or the card that an effect asks for."""

from collections import defaultdict
from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from kostlivec.rules.duel.cards import Card
from kostlivec.rules.duel.insight import cards_in
from kostlivec.rules.duel.moves import PASS, Choose, Use
from kostlivec.rules.game import Move
from kostlivec.tui.duel.changes import known_cards, parts_on
from kostlivec.tui.duel.scene import Scene
from kostlivec.tui.duel.steps.marks import show_preview
from kostlivec.tui.duel.steps.pictures import REST
from kostlivec.tui.duel.steps.step import Answer, Desk, Step, allowed, loses, number_keys
from kostlivec.tui.duel.widgets.card import Look, card_text, part_text
from kostlivec.tui.duel.widgets.hand import Held, Token, offer_lines
from kostlivec.tui.duel.wording.cards import card_name, choice_text
from kostlivec.tui.duel.wording.events import reason_text
from kostlivec.tui.duel.wording.outlook import outlook, warning
from kostlivec.tui.widgets.content import text


class _Offer(NamedTuple):
    card: Card | None
    """None for declining."""
    answers: Sequence[Answer]
    band: str = ""


class _CardsStep(Step):
    def __init__(self, desk: Desk, wanted: Move | None) -> None:
        super().__init__(desk)
        self._offers = self._gather()
        self.keys = [
            key if offer.card else "n" for key, offer in zip(number_keys(len(self._offers)), self._offers, strict=True)
        ]
        first = next((index for index in range(len(self._offers)) if self.ways(index)), 0)
        self.cursor = first if (index := self.index_of(wanted)) is None else index

    def _gather(self) -> list[_Offer]:
        raise NotImplementedError

    def ways(self, index: int) -> list[Answer]:
        return allowed(self._offers[index].answers)

    def index_of(self, move: Move | None) -> int | None:
        return next((n for n, offer in enumerate(self._offers) if any(a.move == move for a in offer.answers)), None)

    def is_risky(self, index: int) -> bool:
        return len(ways := self.ways(index)) == 1 and loses(ways[0])

    def take(self) -> None:
        if ways := self.ways(self.cursor):
            self.desk.choose_place(ways, self._offers[self.cursor].card)

    def fill(self, scene: Scene) -> None:
        tr, known = self.tr, self.view.setup.decks[self.view.actor].cards
        held = [
            Held(
                offer.card or Token(tr("None of them"), REST[0]),
                Look(self.keys[index] or "·", index == self.cursor, dimmed=not self.ways(index), band=offer.band),
            )
            for index, offer in enumerate(self._offers)
        ]
        scene.tray, scene.foremost = partial(offer_lines, tr, held, self.cursor, known), "tray"
        scene.card = self._offers[self.cursor].card


class AbilityStep(_CardsStep):
    """Only for a player with a part that has one."""

    topic = "ability"

    def _gather(self) -> list[_Offer]:
        by_part: dict[int, list[Answer]] = defaultdict(list)
        for answer in self.answers:
            if isinstance(answer.move, Use):
                by_part[answer.move.part].append(answer)
        parts = parts_on(self.view.sides)
        self._parts = [parts[number][1] for number in sorted(by_part)]
        return [_Offer(part.card, by_part[part.id], self.tr("use")) for part in self._parts]

    def actions(self) -> dict[str, str]:
        tr = self.tr
        take = {"take": tr("use")} if self.ways(self.cursor) else {}
        return take | {"move": tr("move") if len(self._offers) > 1 else "", "pick": "", "cards": "", "back": tr("back")}

    def fill(self, scene: Scene) -> None:
        super().fill(scene)
        tr, part, ways = self.tr, self._parts[self.cursor], self.ways(self.cursor)
        scene.question = tr("use an ability?")
        scene.caption = [part_text(tr, part, known_cards(self.view))]
        if len(ways) == 1 and (preview := ways[0].preview):
            show_preview(scene, preview)
            scene.caption = [*warning(tr, preview), *scene.caption, *outlook(tr, self.sight, preview)]
        elif not ways and (refusal := self._offers[self.cursor].answers[0].refusal):
            scene.caption = [text(f"× {reason_text(tr, refusal)}", "$bad"), *scene.caption]
        scene.marks = scene.marks._replace(lit=scene.marks.lit | {part.id})


class ChoiceStep(_CardsStep):
    """A card from the hand, the deck or the discard pile. Each is shown once, with the number of its copies."""

    topic = "choose"

    def _gather(self) -> list[_Offer]:
        view, choice = self.view, self.view.turn.choice
        assert choice
        cards = view.setup.decks[view.actor].cards
        offers = [
            _Offer(cards[card], [answer])
            for answer in self.answers
            if isinstance(answer.move, Choose) and (card := answer.move.card)
        ]
        return offers + [_Offer(None, [answer]) for answer in self.answers if answer.move == PASS]

    def actions(self) -> dict[str, str]:
        tr = self.tr
        decline = {"decline": tr("none")} if self.index_of(PASS) is not None else {}
        return {"take": tr("select"), "move": tr("card"), "pick": "", "cards": tr("cards")} | decline

    def fill(self, scene: Scene) -> None:
        super().fill(scene)
        tr, known, choice = self.tr, known_cards(self.view), self.view.turn.choice
        assert choice
        card, (way,) = self._offers[self.cursor].card, self.ways(self.cursor)
        asked = text(choice_text(tr, choice, known), "bold")
        if card and (copies := list(cards_in(self.view, choice.zone)).count(card.id)) > 1:
            asked += text(f" ({card_name(tr, card)} ×{copies})", "$muted")
        scene.caption = [
            *(warning(tr, way.preview) if way.preview else ()),
            asked,
            *([card_text(tr, card, known)] if card else ()),
        ]
