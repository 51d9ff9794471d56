"""An effect as a sentence: when it goes off, what it does, and on what conditions."""

import re
from collections.abc import Sequence
from itertools import groupby
from typing import assert_never

from msgspec.structs import replace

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
_ORDERS = ("destroy", "bury", "return", "cut", "move", "steal", "fetch", "recover")
"""The actions that are worded as an order to the player."""


def effect_texts(tr: Translator, card: Card, known: Known = None) -> list[str]:
    """A sentence for each of a card's effects, or one for those in a row that go off together."""
    texts: list[str] = []
    earlier: list[Effect] = []
    for when, effects in groupby(card.effects, lambda effect: _when(tr, effect, card, known)):
        clauses: list[str] = []
        for effect, *more in _boosts_together(list(effects)):
            is_again = bool(clauses) and _repeats(effect, earlier[-1]) and not more
            clauses.append(_clause(tr, effect, card, known, earlier, more, is_again=is_again))
            earlier += [effect, *more]
        texts += [f"{when}: {'; '.join(clauses)}."] if when else map(_sentence, clauses)
    return texts


def _boosts_together(effects: list[Effect]) -> list[list[Effect]]:
    """Boosts in a row that share their target and conditions make one group, and any other effect its own."""
    groups: list[list[Effect]] = []
    for effect in effects:
        last = groups[-1][-1] if groups else None
        is_alike = last and effect == replace(last, stat=effect.stat, amount=effect.amount) and effect.stat != last.stat
        if is_alike and not effect.per and effect.pick not in ("choose", "may-choose"):
            groups[-1].append(effect)
        else:
            groups.append([effect])
    return groups


def _repeats(effect: Effect, last: Effect) -> bool:
    """Whether it is the last one again, but for a condition."""
    return effect.do != "boost" and effect != last and replace(effect, needs=(), unless=(), standing=None) == last


def effect_text(tr: Translator, effect: Effect, known: Known = None, card: Card | None = None) -> str:
    """With its `card`, an accessory or item speaks of "its bone" where a bone says "it"."""
    when, clause = _when(tr, effect, card, known), _clause(tr, effect, card, known)
    return f"{when}: {clause}." if when else _sentence(clause)


def _sentence(clause: str) -> str:
    return f"{clause[0].upper()}{clause[1:]}."


def _speaker(tr: Translator, effect: Effect, card: Card | None, known: Known) -> Speaker:
    is_gear, on_enemy = bool(card and card.kind in ("accessory", "item")), bool(card and card.played_on == "enemy")
    return Speaker(tr, known, occasion(effect.when).on_table, is_gear, on_enemy)


def _clause(
    tr: Translator,
    effect: Effect,
    card: Card | None,
    known: Known,
    earlier: Sequence[Effect] = (),
    more: Sequence[Effect] = (),
    *,
    is_again: bool = False,
) -> str:
    say = _speaker(tr, effect, card, known)
    text = action_text(say, effect, named=effect.is_aimed and any(each.is_aimed for each in earlier), more=more)
    if counted := effect.counted:
        text = f"{text} {say.each(counted)}"
        if counted.at_most is not None:
            most = abs(effect.amount) * (counted.at_most // counted.every)
            text = tr("{effect} (at most {n})", effect=text, n=most)
    if effect.up_to:
        text = tr("{effect}, up to {n}", effect=text, n=effect.up_to)
    if effect.pick == "may-choose":
        is_order = effect.do in _ORDERS
        text = tr("you may {effect}", effect=text) if is_order else tr("if you like, {effect}", effect=text)
    if is_again:
        text = tr("the same again")
    clauses = [say.condition(each) for each in effect.conditions]
    clauses += [say.condition(each, is_exception=True) for each in effect.exceptions]
    if effect.standing:
        clauses.append((False, _fact(tr, effect.standing)))
    if needs := [clause for is_exception, clause in clauses if not is_exception]:
        text = tr("{effect} if {condition}", effect=text, condition=tr(" and ").join(needs))
    if exceptions := [clause for is_exception, clause in clauses if is_exception]:
        text = tr("{effect}, unless {condition}", effect=text, condition=tr(" or ").join(exceptions))
    return _without_stray_commas(text)


def _without_stray_commas(text: str) -> str:
    """A Czech relative clause brings its closing comma along, whatever follows it."""
    return re.sub(r",(?=,| \(|$)", "", text)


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
    tr, on_enemy, when = say.tr, say.on_enemy, effect.when
    bone = say.parts(Selector(effect.about), "one", nouns.BONE).indefinite()
    other = bone.text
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
            return tr("At the start of the opponent's turn") if on_enemy else tr("At the start of your turn")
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
            return bone.within(later("When {noun} linked to its bone is lost")).text
        case "neighbour-lost":
            return bone.within(later("When {noun} linked to it is lost")).text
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
            return (
                ", ".join([tr("Once a turn"), *costs]) if costs != [_cost(tr, "discard")] else tr("You may discard it")
            )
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
        say = _speaker(tr, choice.effect, choice.card, known)
        text = _sentence(_without_stray_commas(action_text(say, choice.effect)))
    elif choice.zone == "hand":
        text = tr("Discard a card.")
    elif choice.zone == "pile":
        text = tr("Fetch a card from your deck.")
    else:
        text = tr("Take back a card from your discard pile.")
    text = tr("{question} ({n} to go)", question=text, n=choice.left) if choice.left > 1 else text
    return f"{card_name(tr, choice.card)}: {text}"
