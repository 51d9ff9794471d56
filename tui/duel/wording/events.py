"""The duel's events, attacks and reasons in words."""

from collections.abc import Sequence

from kostlivec.rules.duel import events
from kostlivec.rules.duel.cards import Card, Facing
from kostlivec.rules.duel.combat import Attack, AttackKind, Blow
from kostlivec.rules.game import Event, Reason
from kostlivec.tui.duel.wording.actions import boost_text
from kostlivec.tui.duel.wording.cards import FACINGS, STATS, card_name, labels_text
from kostlivec.tui.locale import Translator, later
from kostlivec.tui.wording.common import signed

ATTACK_NAMES = {"jump": later("Jump"), "face": later("Face to face"), "rear": later("From behind")}

_ATTACK_SENTENCES = {
    "jump": later("{name} jumps: {sums}."),
    "face": later("{name} attacks face to face: {sums}."),
    "rear": later("{name} attacks from behind: {sums}."),
}

_REASONS = {
    "no-head": later("No skeleton has a head."),
    "no-leg": later("No skeleton with a head has a leg."),
    "overloaded": later("It weighs {weight}, and its legs carry only {carries}."),
    "too-heavy-to-jump": later("It weighs {weight}, and its legs jump with only {jumps}."),
    "too-few-legs": later("It needs more legs than the defender: {legs} against {theirs}."),
    "opening-no-attack": later("No attack on the opening turn (fair-opening)."),
    "opening-one-card": later("Only one card on the opening turn (fair-opening)."),
    "heavy-used": later("You have played your heavy bone this turn."),
    "light-used": later("You have played your fragile bone, accessory or item this turn."),
    "not-building": later("Parts are played on your own turn, before the attack."),
    "wrong-moment": later("This is not the moment for {card}."),
    "no-target": later("It has nothing to aim at."),
    "not-in-hand": later("That card is not in the hand."),
    "no-such-part": later("There is no such part on the table."),
    "needs-hand": later("{card} needs a hand to hold it."),
    "needs-bone": later("{card} needs a bone to go on ({places})."),
    "does-not-fit": later("{card} does not fit on {bone}. It goes on: {places}."),
    "no-free-joint": later("{bone} has no free joint."),
    "hand-full": later("{bone} already holds an item."),
    "swap-kind": later("A bone swaps for a bone, and an accessory or item for one of those."),
    "too-few-joints": later("The bone has too few joints: {joints}, for {links} links."),
    "wrong-facing": later("Only a part with side defence is placed on a side, and it needs one."),
    "cannot-link": later("Those two bones cannot be linked."),
    "paying-in-parts": later("You have begun to pay in parts, and must finish in parts."),
    "too-few-parts": later("Too few parts to pay with: you have {parts} and owe {owed}."),
    "gear-first": later("{card} must go first."),
    "bad-shuffle": later("That is not a shuffle of the player's deck."),
    "unsound-start": later("The starting position does not fit the rules or the decks."),
    "unsound-graveyard": later("The graveyard does not give two decks of 40."),
    "no-such-packet": later("That packet is not there to be dug up."),
    "warded": later("The defender cannot be attacked in this way."),
    "barred": later("One of its own cards forbids this attack."),
    "not-admitted": later("{bone} does not let {card} link to it."),
    "too-few-hands": later("The skeleton would have too few hands for its items."),
    "needs-enemy-bone": later("{card} goes on an enemy bone: {places}."),
    "no-ability": later("That is no part of yours with an ability."),
    "ability-used": later("{card} has been used this turn."),
    "ability-idle": later("{card} would do nothing now."),
    "no-counter": later("{card} has no counter to spend."),
    "not-a-choice": later("That is not one of the choices."),
    "must-choose": later("One of these must be chosen."),
    "bad-roll": later("A die shows 1 to 6."),
    "part-limit": later("That side of the table is full: the limit is {most} parts."),
    "card-limit": later("That is all for this turn: the limit is {most} cards and abilities."),
    "unsound-deck": later("A deck must hold {least} to {most} well-formed cards, each listed once."),
}


def reason_text(tr: Translator, why: Reason) -> str:
    params = {key: card_name(tr, value) if isinstance(value, Card) else value for key, value in why.params.items()}
    if card := why.params.get("card"):
        params["places"] = labels_text(tr, ["hand"] if card.kind == "item" else card.attaches_to)
        if why.code == "needs-bone" and "bone" in card.attaches_to:
            return tr("{card} needs a bone to go on.", **params)
    return tr(_REASONS[why.code], **params)


def blow_terms(tr: Translator, kind: AttackKind, blow: Blow) -> list[str]:
    """The terms of one skeleton's sum: `attack 7`, `− back defence 2`, `= 5`."""
    power, guard = {"jump": ("weight", "weight"), "face": ("attack", "front"), "rear": ("attack", "back")}[kind]
    terms = [f"{tr(STATS[power])} {blow.power}", f"− {tr(STATS[guard])} {blow.guard}"]
    if blow.pierced:
        terms.append(f"+ {tr(STATS['pierce'])} {blow.pierced}")
    if blow.bonus:
        terms.append(f"{signed(blow.bonus)[0]} {tr('extra')} {abs(blow.bonus)}")
    short = blow.power - blow.guard + blow.pierced + blow.bonus < 0
    return [*terms, "→ 0" if short else f"= {blow.damage}"]


def attack_sums(tr: Translator, attack: Attack) -> str:
    """The arithmetic, or the reason that the attack is not allowed."""
    if attack.refusal:
        return reason_text(tr, attack.refusal)
    sums = "; ".join(" ".join(blow_terms(tr, attack.kind, blow)) for blow in attack.blows)
    return tr("{sums}; {damage} in all", sums=sums, damage=attack.damage) if len(attack.blows) > 1 else sums


def placed_name(tr: Translator, card: Card, facing: Facing | None) -> str:
    return f"{card_name(tr, card)} ({tr(FACINGS[facing])})" if facing else card_name(tr, card)


def event_text(tr: Translator, event: Event, names: Sequence[str]) -> str | None:
    seat = getattr(event, "seat", None)
    if seat is None:
        return None
    text = _plain_event_text(tr, event, names[seat])
    source = getattr(event, "source", None)
    return f"{card_name(tr, source)}: {text}" if source and text else text


def _plain_event_text(tr: Translator, event: Event, name: str) -> str | None:
    def named(card: Card) -> str:
        return card_name(tr, card)

    match event:
        case events.Picked(_, packet):
            return tr("{name} robs a grave: {packet}.", name=name, packet=packet.name.in_language(tr.language))
        case events.Played(_, card, None, _):
            return tr("{name} sets down {card}.", name=name, card=named(card))
        case events.Played(_, card, on, facing, True) if on:
            placed = placed_name(tr, card, facing)
            return tr("{name} puts {card} on the enemy's {bone}.", name=name, card=placed, bone=named(on))
        case events.Played(_, card, on, facing) if on:
            return tr("{name} adds {card} to {bone}.", name=name, card=placed_name(tr, card, facing), bone=named(on))
        case events.Swapped(_, card, old, facing):
            return tr(
                "{name} swaps {old} for {card}.",
                name=name,
                old=named(old),
                card=placed_name(tr, card, facing),
            )
        case events.Linked(_, bone, to):
            return tr("{name} links {card} to {bone}.", name=name, card=named(bone), bone=named(to))
        case events.SpellCast(_, card, None):
            return tr("{name} casts {card}.", name=name, card=named(card))
        case events.SpellCast(_, card, target) if target:
            return tr("{name} casts {card} on {target}.", name=name, card=named(card), target=named(target))
        case events.Countered(_, card, _):
            return tr("{card} is countered.", card=named(card))
        case events.Fizzled(_, card):
            return tr("{card} does nothing.", card=named(card))
        case events.Attacked(_, attack):
            return tr(_ATTACK_SENTENCES[attack.kind], name=name, sums=attack_sums(tr, attack))
        case events.AttackReworked(_, attack) if attack.refusal:
            return tr("The attack fails. {why}", why=attack_sums(tr, attack))
        case events.AttackReworked(_, attack):
            return tr("The attack is now: {sums}.", sums=attack_sums(tr, attack))
        case events.AttackDeclined():
            return tr("{name} does not attack.", name=name)
        case events.Blocked(_, amount, _):
            return tr("{amount} less damage.", amount=amount)
        case events.LivesChanged(_, change, lives, _):
            sum_ = f"{lives - change} {signed(change)[0]} {abs(change)} = {lives}".replace("-", "−")
            if change < 0:
                return tr.plural(
                    "{name} loses {n} life ({sum}).",
                    "{name} loses {n} lives ({sum}).",
                    -change,
                    name=name,
                    sum=sum_,
                )
            return tr.plural(
                "{name} gains {n} life ({sum}).",
                "{name} gains {n} lives ({sum}).",
                change,
                name=name,
                sum=sum_,
            )
        case events.PartLost(_, card, None):
            return tr("{name} pays with {card}.", name=name, card=named(card))
        case events.PartLost(_, card, _):
            return tr("{name} loses {card}.", name=name, card=named(card))
        case events.PartBuried(_, card, _):
            return tr("{card} goes under the deck ({name}).", name=name, card=named(card))
        case events.FellApart(_, pieces):
            return tr.plural("The skeleton falls into {n} piece.", "The skeleton falls into {n} pieces.", pieces)
        case events.Boosted(_, stat, amount, _):
            return tr("{boost} this turn ({name}).", name=name, boost=boost_text(tr, stat, amount))
        case events.MayPlayMore(_, True, amount, _):
            return tr.plural("{n} more heavy bone this turn.", "{n} more heavy bones this turn.", amount)
        case events.MayPlayMore(_, False, amount, _):
            return tr.plural("{n} more light part this turn.", "{n} more light parts this turn.", amount)
        case events.Exchanged():
            return tr("{name} puts a card under the deck.", name=name)
        case events.Drew(_, count, _):
            return tr.plural("{name} draws {n} card.", "{name} draws {n} cards.", count, name=name)
        case events.Conceded():
            return tr("{name} concedes.", name=name)
    return _effect_event_text(tr, event, name)


def _effect_event_text(tr: Translator, event: Event, name: str) -> str | None:
    def named(card: Card) -> str:
        return card_name(tr, card)

    match event:
        case events.Used(_, card, None):
            return tr("{name} uses {card}.", name=name, card=named(card))
        case events.Used(_, card, target) if target:
            return tr("{name} uses {card} on {target}.", name=name, card=named(card), target=named(target))
        case events.LinkCut(_, bone, parent):
            return tr("{card} is cut from {bone} ({name}).", name=name, card=named(bone), bone=named(parent))
        case events.Stolen(_, card):
            return tr("{name} is robbed of {card}.", name=name, card=named(card))
        case events.Dropped(_, card):
            return tr("{name} has too few hands left, and drops {card}.", name=name, card=named(card))
        case events.Returned(_, card):
            return tr("{name} takes {card} back into the hand.", name=name, card=named(card))
        case events.Recovered(_, card):
            return tr("{name} digs up {card}.", name=name, card=named(card))
        case events.Fetched():
            return tr("{name} fetches a card from the deck.", name=name)
        case events.Discarded(_, card):
            return tr("{name} discards {card}.", name=name, card=named(card))
        case events.CountersChanged(_, card, _, counters, source):
            if card == source:
                return tr.plural("now {n} counter.", "now {n} counters.", counters)
            return tr.plural("{card} now has {n} counter.", "{card} now has {n} counters.", counters, card=named(card))
        case events.DieRolled(_, face):
            return tr("{name} rolls a {face}.", name=name, face=face)
        case events.AttackCancelled():
            return tr("The attack is cancelled.")
        case events.LimitReached(_, limit):
            return tr("That makes {limit} effects, the limit for a turn. No more go off in this one.", limit=limit)
    return None
