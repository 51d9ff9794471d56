"""Choosing a place in the trees: for a card, a link or a target. Each choice is previewed."""

from collections.abc import Sequence
from functools import partial

from textual.content import Content

from kostlivec.rules.duel.cards import Card
from kostlivec.rules.duel.moves import PASS, Cast, Link, Play, PutUnder, Swap, Use
from kostlivec.rules.game import Move
from kostlivec.tui.duel.changes import known_cards, parts_on
from kostlivec.tui.duel.scene import Choosing, Scene, Slot
from kostlivec.tui.duel.steps.hand import first_place
from kostlivec.tui.duel.steps.marks import part_named_by, show_preview
from kostlivec.tui.duel.steps.step import Answer, Desk, Step, loses, number_keys
from kostlivec.tui.duel.widgets.card import card_text, part_text
from kostlivec.tui.duel.widgets.tree import in_tree_order
from kostlivec.tui.duel.wording.cards import FACINGS, card_name, choice_text
from kostlivec.tui.duel.wording.outlook import headline, outlook, warning
from kostlivec.tui.widgets.content import text


class PlaceStep(Step):
    """Swaps are a list of their own, behind the last choice. Without a card, it answers the prompt itself."""

    def __init__(self, desk: Desk, answers: Sequence[Answer], card: Card | None, wanted: Move | None) -> None:
        super().__init__(desk)
        self.card = card
        self._before = desk.step
        self._parts = parts_on(self.view.sides)
        order = [part.id for side in self.view.sides for part in in_tree_order(side.skeletons)]
        position: dict[int | None, int] = {part: index for index, part in enumerate(order)}
        ordered = sorted(answers, key=lambda answer: position.get(part_named_by(answer.move), len(position)))
        swaps = [answer for answer in ordered if isinstance(answer.move, Swap)]
        others = [answer for answer in ordered if not isinstance(answer.move, Swap)]
        self._lists = [each for each in (others, swaps) if each]
        self._notes: dict[Move, Content] = {}
        self._show_list(next((each for each in self._lists if any(a.move == wanted for a in each)), self._lists[0]))
        if (index := self.index_of(wanted)) is not None and index < len(self._shown):
            self.cursor = index

    def _show_list(self, answers: list[Answer]) -> None:
        self._shown = answers
        self.keys = number_keys(len(answers)) + ["s"] * (len(self._lists) > 1)
        first = first_place(answers)
        self.cursor = next(index for index, answer in enumerate(answers) if answer is first)
        self._is_swapping = isinstance(answers[0].move, Swap)
        self._is_aiming = isinstance(answers[0].move, Cast | Use)
        self.topic = (
            "swap" if self._is_swapping else "aim" if self._is_aiming else "place" if self.card else self.view.phase
        )

    def index_of(self, move: Move | None) -> int | None:
        moves = [answer.move for answer in self._shown]
        if move in moves:
            return moves.index(move)
        return len(moves) if any(answer.move == move for each in self._lists for answer in each) else None

    def is_risky(self, index: int) -> bool:
        return index < len(self._shown) and loses(self._shown[index])

    def take(self) -> None:
        if self.cursor < len(self._shown):
            self.desk.play(self._shown[self.cursor].move)
        else:
            self._show_list(self._lists[not self._is_swapping])

    def back(self) -> None:
        self.desk.go(self._before)

    def point_at(self, part: int) -> None:
        here = [index for index, answer in enumerate(self._shown) if part_named_by(answer.move) == part]
        if here:
            self.click(self.cursor if self.cursor in here else here[0])

    def actions(self) -> dict[str, str]:
        tr = self.tr
        actions = {"take": tr("select"), "climb": tr("move"), "pick": ""}
        if len(self._lists) > 1:
            actions["swap"] = tr("add") if self._is_swapping else tr("swap")
        if self.view.phase == "link":
            actions["decline"] = tr("no link")
        elif self.index_of(PASS) is not None:
            actions["decline"] = tr("none")
        return actions | ({"back": tr("back"), "cards": ""} if self.card else {"cards": tr("cards")})

    def fill(self, scene: Scene) -> None:
        tr, view = self.tr, self.view
        slots = [self._slot(index, answer) for index, answer in enumerate(self._shown)]
        if len(self._lists) > 1:
            label = tr("add it instead…") if self._is_swapping else tr("swap it for a part…")
            slots.append(Slot(len(slots), "s", label))
        named = [slot.part for slot in (slots[self.cursor], *slots) if slot.part in self._parts]
        seat = self._parts[named[0]][0] if named and named[0] is not None else view.actor
        scene.choosing = Choosing(self._title(), seat, tuple(slots), self.cursor)
        scene.foremost = "tree"
        if self.card:
            scene.question = tr("choose a target") if self._is_aiming else tr("choose a place")
        known = known_cards(view)
        asked = [text(choice_text(tr, view.turn.choice, known), "bold")] if view.turn.choice else []
        words = [card_text(tr, self.card, known)] if self.card else []
        scene.card = self.card
        if self.card and self.card in view.hand_cards:
            scene.repeated = words[0]
        if slots[self.cursor].is_part and (part := slots[self.cursor].part):
            words.append(part_text(tr, self._parts[part][1], known))
            scene.card = self._parts[part][1].card
        if self.cursor < len(self._shown) and (preview := self._shown[self.cursor].preview):
            show_preview(scene, preview)
            scene.caption = [*warning(tr, preview), *asked, *outlook(tr, self.sight, preview), *words]
        elif not self._is_swapping:
            scene.caption = [text(tr("The new card takes the old part's place, and the old one goes under your deck."))]

    def _title(self) -> str:
        tr, linking = self.tr, self.view.turn.linking
        if self.card:
            name = card_name(tr, self.card)
            return tr("{card} in place of…", card=name) if self._is_swapping else name
        if choice := self.view.turn.choice:
            return card_name(tr, choice.card)
        return card_name(tr, self._parts[linking[1]][1].card) if linking else ""

    def _slot(self, index: int, answer: Answer) -> Slot:
        move = answer.move
        is_part = not isinstance(move, Play | Link)
        label = self._label(move, index == self.cursor)
        return Slot(index, self.keys[index], label, part_named_by(move), is_part, partial(self._note, answer))

    def _label(self, move: Move, is_here: bool) -> str:
        tr, facing = self.tr, getattr(move, "facing", None)
        name = card_name(tr, self.card) if self.card and is_here else ""
        match move:
            case Play(on=None):
                return tr("start a new skeleton")
            case Play() | Swap() if facing:
                return f"{tr(FACINGS[facing])}: {name}" if name else tr(FACINGS[facing])
            case Play() | Link():
                return name or tr("here")
            case Cast():
                return tr("cast it")
            case Use():
                return tr("use")
            case PutUnder():
                return tr("put it under the deck")
        return tr("no more links") if self.view.phase == "link" else tr("None of them").lower()

    def _note(self, answer: Answer) -> Content:
        if answer.move not in self._notes:
            self._notes[answer.move] = headline(self.tr, answer.preview) if answer.preview else Content()
        return self._notes[answer.move]
