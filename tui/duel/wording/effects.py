"""An effect as a sentence: when it goes off, what it does, and on what conditions."""

from collections.abc import Sequence
from itertools import groupby
from typing import assert_never

from kostlivec.rules.duel.cards import Card
from kostlivec.rules.duel.language import AttackKind, Cost, Effect, Fact, Selector, occasion
from kostlivec.rules.duel.view import Choice
from kostlivec.tui.duel.wording import nouns
from kostlivec.tui.duel.wording.actions import action_text
from kostlivec.tui.duel.wording.labels import Known, card_name
from kostlivec.tui.duel.wording.selectors import Speaker
from kostlivec.tui.locale import Translator, later

_BY_KIND: dict[AttackKind, str] = {
    "jump": later("{when} by a jump"),
    "face": later("{when} face to face"),
    "rear": later("{when} from behind"),
}


def effect_texts(tr: Translator, card: Card, known: Known = None) -> list[str]:
    """A sentence for each of a card's effects, or one for those in a row that go off together."""
    texts: list[str] = []
    for when, effects in groupby(enumerate(card.effects), lambda each: _when(tr, each[1], card, known)):
        clauses = [_clause(tr, effect, card, known, card.effects[:index]) for index, effect in effects]
        texts += [f"{when}: {'; '.join(clauses)}."] if when else map(_sentence, clauses)
    return texts


def effect_text(tr: Translator, effect: Effect, known: Known = None, card: Card | None = None) -> str:
    """With its `card`, an accessory or item speaks of "its bone" where a bone says "it"."""
    when, clause = _when(tr, effect, card, known), _clause(tr, effect, card, known)
    return f"{when}: {clause}." if when else _sentence(clause)


def _sentence(clause: str) -> str:
    return f"{clause[0].upper()}{clause[1:]}."


def _speaker(tr: Translator, effect: Effect, card: Card | None, known: Known) -> Speaker:
    return Speaker(tr, known, occasion(effect.when).on_table, bool(card and card.kind in ("accessory", "item")))


def _clause(tr: Translator, effect: Effect, card: Card | None, known: Known, earlier: Sequence[Effect] = ()) -> str:
    say = _speaker(tr, effect, card, known)
    text = action_text(say, effect, named=effect.is_aimed and any(each.is_aimed for each in earlier))
    if counted := effect.counted:
        text = f"{text} {say.each(counted)}"
        if counted.at_most is not None:
            most = abs(effect.amount) * (counted.at_most // counted.every)
            text = tr("{effect} (at most {n})", effect=text, n=most)
    if effect.up_to:
        text = tr("{effect}, up to {n}", effect=text, n=effect.up_to)
    if effect.pick == "may-choose":
        text = tr("if you like, {effect}", effect=text)
    clauses = [say.condition(each) for each in effect.conditions]
    clauses += [say.condition(each, is_exception=True) for each in effect.exceptions]
    if effect.standing:
        clauses.append((False, _fact(tr, effect.standing)))
    if needs := [clause for is_exception, clause in clauses if not is_exception]:
        text = tr("{effect} if {condition}", effect=text, condition=tr(" and ").join(needs))
    if exceptions := [clause for is_exception, clause in clauses if is_exception]:
        text = tr("{effect}, unless {condition}", effect=text, condition=tr(" or ").join(exceptions))
    return text


def _fact(tr: Translator, fact: Fact) -> str:
    match fact:
        case "behind":
            return tr("you have fewer lives")
        case "ahead":
            return tr("you have more lives")
        case "enemy-hurt":
            return tr("the opponent has lost a life since your last turn began")
        case "no-attack":
            return tr("you did not attack this turn")
        case "swapped":
            return tr("you have swapped this turn")
        case _:
            assert_never(fact)


def _when(tr: Translator, effect: Effect, card: Card | None, known: Known) -> str:
    """Empty for a spell and for what always holds."""
    text = _trigger(_speaker(tr, effect, card, known), effect, card)
    if not effect.attack or not occasion(effect.when).has_attack:
        return text
    if effect.when == "paid":
        return tr(_BY_KIND[effect.attack], when=tr("When paid for an attack"))
    return tr(_BY_KIND[effect.attack], when=text)


def _trigger(say: Speaker, effect: Effect, card: Card | None) -> str:
    tr, on_enemy, when = say.tr, card and card.played_on == "enemy", effect.when
    other = say.one(say.parts(Selector(effect.about), "one", nouns.BONE))
    match when:
        case "cast" | "always":
            return ""
        case "played":
            return tr("When played")
        case "lost":
            return tr("When lost")
        case "paid":
            return tr("When paid as damage")
        case "turn":
            return tr("Each turn of the opponent's") if on_enemy else tr("Each turn of yours")
        case "turn-end":
            return tr("At the end of the opponent's turn") if on_enemy else tr("At the end of your turn")
        case "hit":
            return tr("When its skeleton does damage")
        case "attacks":
            return tr("When its skeleton attacks")
        case "attacked":
            return tr("When you attack") if on_enemy else tr("When you are attacked")
        case "linked" if say.is_gear:
            return tr("When {bone} is linked to its bone", bone=other)
        case "linked":
            return tr("When {bone} is linked to it", bone=other)
        case "neighbour-lost" if say.is_gear:
            return tr("When {bone} linked to its bone is lost", bone=other)
        case "neighbour-lost":
            return tr("When {bone} linked to it is lost", bone=other)
        case "neighbour-swapped":
            text = tr("When a bone linked to its bone is swapped") if say.is_gear else tr("When a neighbour is swapped")
            return tr("{when} for {card}", when=text, card=other) if effect.about else text
        case "swapped-in" | "swapped-out":
            text = tr("When swapped in") if when == "swapped-in" else tr("When swapped out")
            return tr("{when} for {card}", when=text, card=other) if effect.about else text
        case "fell-apart":
            return tr("When its skeleton falls apart")
        case "use":
            costs = [_cost(tr, cost) for cost in (card.costs if card else filter(None, [effect.cost]))]
            return ", ".join([tr("Once a turn"), *costs]) if costs != [_cost(tr, "discard")] else tr("Discard it")
        case _:
            assert_never(when)


def _cost(tr: Translator, cost: Cost) -> str:
    match cost:
        case "discard":
            return tr("by discarding it")
        case "life":
            return tr("for a life")
        case "counter":
            return tr("for one of its counters")
        case "play":
            return tr("instead of a light part")
        case "attack":
            return tr("instead of attacking")
        case _:
            assert_never(cost)


def choice_text(tr: Translator, choice: Choice, known: Known = None) -> str:
    """The question that an effect puts to a player."""
    if choice.zone == "table":
        text = _sentence(action_text(_speaker(tr, choice.effect, choice.card, known), choice.effect))
    elif choice.zone == "hand":
        text = tr("Discard a card.")
    elif choice.zone == "pile":
        text = tr("Fetch a card from your deck.")
    else:
        text = tr("Take back a card from your discard pile.")
    text = tr("{question} ({n} to go)", question=text, n=choice.left) if choice.left > 1 else text
    return f"{card_name(tr, choice.card)}: {text}"
