"""Choosing a place in the trees: for a card, a link or a payment. Each choice is previewed."""

from functools import partial
from typing import TYPE_CHECKING

from kostlivec.rules.duel.cards import Card
from kostlivec.rules.duel.moves import Cast, Link, PayLives, PayPart, Play, PutUnder, Swap
from kostlivec.rules.duel.view import Side
from kostlivec.rules.game import Move, Option
from kostlivec.tui.duel.widgets.inspect import in_tree_order
from kostlivec.tui.duel.widgets.preview import falling_off, preview_lines
from kostlivec.tui.duel.widgets.step import ROWS, Step, best_of
from kostlivec.tui.duel.widgets.tree import Marks
from kostlivec.tui.duel.wording.cards import FACINGS, card_name
from kostlivec.tui.duel.wording.events import ATTACK_NAMES, attack_sums, reason_text
from kostlivec.tui.widgets.choices import Choice, Choices
from kostlivec.tui.widgets.keys import Key
from kostlivec.tui.widgets.lines import Line, Span, beside, padded, row, rule, wrap

if TYPE_CHECKING:
    from kostlivec.tui.duel.widgets.board import DuelBoard

_ORDER = (PayLives, Cast, Play, Link, Swap, PayPart, PutUnder)


def _part_named_by(move: Move) -> int | None:
    match move:
        case Play(on=part) | Swap(old=part) | Link(to=part) | Cast(target=part) | PayPart(part=part):
            return part
    return None


class PlaceStep(Step):
    """With a card, that card's moves. With none, the answers to a question of linking or paying."""

    def __init__(self, board: "DuelBoard", card: Card | None = None, wanted: Move | None = None) -> None:
        super().__init__(board)
        self.card = card
        self._parts = {part.id: part for side in self.view.sides for part in in_tree_order(side.skeletons)}
        if card:
            options = [option for option in self.options if getattr(option.move, "card", None) == card.id]
        else:
            options = [o for o in self.options if not (o.refusal and hasattr(o.move, "card"))]
            if not any(isinstance(o.move, PayPart) and not o.refusal for o in options):
                # One refusal speaks for all the parts.
                options = [o for o in options if not isinstance(o.move, PayPart)] + [
                    o for o in options if isinstance(o.move, PayPart)
                ][:1]
        position: dict[int | None, int] = {part: index for index, part in enumerate(self._parts)}

        def rank(option: Option) -> tuple[int, int]:
            kind = _ORDER.index(type(option.move)) if isinstance(option.move, _ORDER) else len(_ORDER)
            return kind, position.get(_part_named_by(option.move), len(position))

        self._options = sorted(options, key=rank)
        self._rows = [self._choice(option) for option in self._options]
        self._choices = Choices(lambda: self._rows, best_of(self._options, wanted))

    @property
    def _current(self) -> Option:
        return self._options[self._choices.index]

    def _choice(self, option: Option) -> Choice:
        if option.refusal:
            is_part = isinstance(option.move, PayPart)
            whole = is_part and option.refusal.code == "too-few-parts"
            return Choice(self.tr("Pay in parts") if whole else self._label(option.move), value="×")
        facing = getattr(option.move, "facing", None)
        side = self.tr(FACINGS[facing]) if facing else ""
        return Choice(self._label(option.move), partial(self.board.host.play, option.move), side)

    def _label(self, move: Move) -> str:
        tr, view, named = self.tr, self.view, _part_named_by(move)
        part = card_name(tr, self._parts[named].card) if named in self._parts else ""
        match move:
            case Play():
                return tr("On {part}", part=part) if part else tr("Start a new skeleton")
            case Swap():
                return tr("Replace {part}", part=part)
            case Link():
                return tr("Link to {part}", part=part)
            case Cast(card):
                spell = card_name(tr, view.setup.decks[view.actor].cards[card])
                if self.card:
                    return tr("Cast on {part}", part=part) if part else tr("Cast it")
                return f"{spell} → {part}" if part else tr("Cast {spell}", spell=spell)
            case PayPart():
                return tr("Give up {part}", part=part)
            case PayLives() if view.turn.debt:
                return tr.plural("Lose {n} life", "Lose {n} lives", view.turn.debt.owed)
            case PutUnder():
                return tr("Put it under the deck")
        return tr("No more links")

    def question(self) -> str | None:
        if not self.card:
            return None
        name = card_name(self.tr, self.card)
        is_spell = self.card.kind == "spell"
        return self.tr("cast {card}?", card=name) if is_spell else self.tr("where does {card} go?", card=name)

    def keys(self) -> list[Key]:
        back = Key("escape c", self.tr("back"), self.board.show_hand)
        return [*self._choices.keys(self.tr), back if self.card else Key("c", self.tr("cards"), back.action)]

    def table(self) -> tuple[tuple[Side, Side], Marks]:
        move, preview = self._current.move, self._current.preview
        if preview and isinstance(move, Play | Swap | Link | PayLives):
            return preview.sides, Marks(self.view.next_part if isinstance(move, Play) else _part_named_by(move))
        falling = frozenset(part.id for part in falling_off(preview)) if preview else frozenset()
        return self.view.sides, Marks(_part_named_by(move), falling)

    def point_at(self, part: int) -> None:
        here = [n for n, option in enumerate(self._options) if _part_named_by(option.move) == part]
        if part == self.table()[1].focus:
            self._choices.take(self._choices.cursor)
        elif here:
            self._choices.cursor = here[0]

    def _title(self) -> str:
        tr, debt = self.tr, self.view.turn.debt
        if self.card:
            return card_name(tr, self.card)
        if debt and self.view.phase == "pay":
            title = f"{tr(ATTACK_NAMES[debt.attack.kind])}: {attack_sums(tr, debt.attack)}"
            return tr("{attack}; {n} blocked", attack=title, n=debt.blocked) if debt.blocked else title
        return tr("The bone has joints to spare, and may join your skeletons into one")

    def draw(self, width: int) -> list[Line]:
        tr, option, half = self.tr, self._current, (width - 2) // 2
        if option.refusal:
            about = wrap(Span(reason_text(tr, option.refusal), "bad"), half - 1)
        else:
            assert option.preview
            about = preview_lines(tr, self.view, option.move, option.preview, self.board.event_text, half - 1)
        rows = max(ROWS - 1, min(len(about), ROWS + 2))
        places = padded(self._choices.draw(half - 2, rows), rows)
        body = beside((places, half - 2), (about[:rows], half), gap=Span(" │ ", "dim"))
        return [row(" ", line) for line in (rule(width - 2, Span(self._title(), "bold")), *body)]
