"""The board's own words: its questions, a move in brief, and how to read it."""

from collections.abc import Sequence

from kostlivec.rules.duel.combat import ATTACK_KINDS
from kostlivec.rules.duel.moves import Cast, Choose, Link, PayLives, PayPart, Play, PutUnder, Strike, Swap, Use
from kostlivec.rules.duel.view import View
from kostlivec.rules.game import Move
from kostlivec.tui.duel.changes import parts_on
from kostlivec.tui.duel.wording.cards import card_name
from kostlivec.tui.duel.wording.events import placed_name
from kostlivec.tui.duel.wording.figures import ATTACK_WORDS, attacks_of
from kostlivec.tui.locale import Translator, later

HELP = later(
    "Under each creature are its attack, its front and back defence, and the legs that count. Below them are your "
    "three attacks with their damage, and the threat: the best attack that the other player has now. 3→4 is what the "
    "highlighted choice would change. ○ is a free joint, × cannot be played or would be lost, ↓ would fall off, and ! "
    "is a trap: a part that hits back. ●2 counts a part's counters, and * marks an ability, which e uses. A card's "
    "number takes it, v shows it whole, and j, f and b attack at once."
)
_QUESTIONS = {
    "build": later("build, then attack"),
    "link": later("link another skeleton?"),
    "react": later("a spell at the new part?"),
    "answer": later("answer the spell?"),
    "exchange": later("exchange cards?"),
}
_CHOICES = {
    "table": later("choose a target"),
    "hand": later("discard a card"),
    "pile": later("fetch a card"),
    "discard": later("dig up a card"),
}
_PASSES = {
    "choose": later("None of them"),
    "build": later("No attack"),
    "link": later("no more links"),
    "exchange": later("Keep the hand"),
}
_STALEMATE_WARNING = 3


def question_text(tr: Translator, view: View) -> str:
    if view.phase == "pay" and view.turn.debt:
        return tr("pay for {n} damage", n=view.turn.debt.owed)
    if choice := view.turn.choice:
        return tr(_CHOICES[choice.zone])
    if view.phase == "build" and (rounds := view.rounds_to_stalemate) <= _STALEMATE_WARNING:
        return tr.plural("stalemate in {n} round", "stalemate in {n} rounds", rounds)
    return tr(_QUESTIONS[view.phase]) if view.phase in _QUESTIONS else ""


def line_text(tr: Translator, view: View, line: Sequence[Move]) -> str:
    """One move, an attack with its damage, or all the moves of a payment."""
    if isinstance(first := line[0], Strike):
        damage = attacks_of(view.sides, view.actor, view.setup.house)[ATTACK_KINDS.index(first.kind)].damage
        return f"{move_text(tr, view, first)}, {tr('{n} damage', n=damage)}"
    parts = parts_on(view.sides)
    more = (
        card_name(tr, parts[move.part][1].card) if isinstance(move, PayPart) else move_text(tr, view, move)
        for move in line[1:]
    )
    return ", ".join((move_text(tr, view, first), *more))


def brief_text(tr: Translator, view: View, move: Move) -> str:
    """A card without its place."""
    if isinstance(move, Play | Cast):
        return card_name(tr, view.setup.decks[view.actor].cards[move.card])
    return line_text(tr, view, [move])


def move_text(tr: Translator, view: View, move: Move) -> str:
    """A move that the view's actor may make. Names stand by themselves, so they need no declension."""
    cards, parts = view.setup.decks[view.actor].cards, parts_on(view.sides)

    def part(number: int) -> str:
        return card_name(tr, parts[number][1].card)

    match move:
        case Play(card, None, _):
            return f"{card_name(tr, cards[card])} ({tr('on its own')})"
        case Play(card, int(on), facing):
            return f"{placed_name(tr, cards[card], facing)} → {part(on)}"
        case Swap(card, old, facing):
            return tr("swap {old} for {card}", old=part(old), card=placed_name(tr, cards[card], facing))
        case Link(to):
            return tr("link to {part}", part=part(to))
        case Cast(card, target):
            return card_name(tr, cards[card]) + (f" → {part(target)}" if target in parts and target else "")
        case Use(number, target):
            return tr("use {part}", part=part(number)) + (f" → {part(target)}" if target in parts and target else "")
        case Choose(chosen, picked):
            return tr("choose {card}", card=card_name(tr, cards[picked]) if picked else part(chosen or 0))
        case Strike(kind):
            return tr(ATTACK_WORDS[kind])
        case PayLives():
            return tr("pay in lives")
        case PayPart(number):
            return tr("give up {part}", part=part(number))
        case PutUnder(card):
            return tr("exchange {card}", card=card_name(tr, cards[card]))
    return tr(_PASSES.get(view.phase, later("No spell"))).lower()
