"""What an effect does, and to whom, in words."""

from collections.abc import Sequence
from typing import assert_never

from kostlivec.rules.duel.language import AttackKind, Effect, Selector, Stat
from kostlivec.tui.duel.wording import nouns
from kostlivec.tui.duel.wording.nouns import Noun, form_for, noun
from kostlivec.tui.duel.wording.selectors import Speaker
from kostlivec.tui.locale import Translator, later
from kostlivec.tui.wording.common import signed

_OWN_SKELETONS = {
    "chosen": later("a skeleton of yours"),
    "newest": later("your skeleton with the newest part"),
    "oldest": later("your skeleton with the oldest part"),
    "all": later("each skeleton of yours"),
    "other": later("each other skeleton of yours"),
}
_ENEMY_SKELETONS = {
    "chosen": later("an enemy skeleton"),
    "newest": later("the enemy skeleton with the newest part"),
    "oldest": later("the enemy skeleton with the oldest part"),
    "all": later("each enemy skeleton"),
}
_BARRED: dict[AttackKind | None, str] = {
    "jump": later("its skeleton cannot jump"),
    "face": later("its skeleton cannot attack face to face"),
    "rear": later("its skeleton cannot attack from behind"),
    None: later("its skeleton cannot attack"),
}
_WARDED: dict[AttackKind | None, str] = {
    "jump": later("you cannot be jumped on"),
    "face": later("you cannot be attacked face to face"),
    "rear": later("you cannot be attacked from behind"),
    None: later("you cannot be attacked"),
}
_ENEMY_WARDED: dict[AttackKind | None, str] = {
    "jump": later("the opponent cannot be jumped on"),
    "face": later("the opponent cannot be attacked face to face"),
    "rear": later("the opponent cannot be attacked from behind"),
    None: later("the opponent cannot be attacked"),
}
_BOOSTS: dict[Stat, str] = {
    "weight": later("{change} weight"),
    "attack": later("{change} attack"),
    "defence": later("{change} defence"),
    "front": later("{change} front defence"),
    "back": later("{change} back defence"),
    "carries": later("{change} carrying power"),
    "jumps": later("{change} jumping power"),
    "pierce": later("{change} piercing"),
    "damage": later("{change} damage"),
    "jump-damage": later("{change} damage on a jump"),
    "face-damage": later("{change} damage face to face"),
    "rear-damage": later("{change} damage from behind"),
}
_IGNORING: dict[AttackKind | None, str] = {
    "jump": later("its skeleton's jump ignores defence from {parts}"),
    "face": later("face to face, its skeleton ignores defence from {parts}"),
    "rear": later("from behind, its skeleton ignores defence from {parts}"),
    None: later("its skeleton ignores defence from {parts}"),
}


def action_text(say: Speaker, effect: Effect, *, named: bool = False, more: Sequence[Effect] = ()) -> str:
    """`named` says that an earlier effect has described the same target. `more` are boosts to word along with it."""
    tr, amount, yours, action = say.tr, effect.amount, effect.target == "you", effect.do

    def target() -> str:
        return tr("the same part") if named else _target_part(say, effect)

    def cards() -> str:
        found = say.parts(effect.matching, form_for(amount), nouns.CARD)
        return say.one(found) if amount == 1 else f"{amount} {found.text}"

    match action:
        case "heal" if yours:
            return tr.plural("gain {n} life", "gain {n} lives", amount)
        case "heal":
            return tr.plural("the opponent gains {n} life", "the opponent gains {n} lives", amount)
        case "hurt" if yours:
            return tr.plural("lose {n} life", "lose {n} lives", amount)
        case "hurt":
            return tr.plural("the opponent loses {n} life", "the opponent loses {n} lives", amount)
        case "boost":
            return _boost(say, effect, named, more)
        case "block":
            return tr("the attack on you does {amount} less damage", amount=amount)
        case "cancel":
            return tr("cancel the attack")
        case "counter":
            return tr("the spell that it answers does nothing")
        case "more-heavy":
            return tr.plural("you may play {n} more heavy bone", "you may play {n} more heavy bones", amount)
        case "more-light":
            return tr.plural("you may play {n} more light part", "you may play {n} more light parts", amount)
        case "destroy":
            return tr("destroy {target}", target=target())
        case "bury":
            return tr("put {target} under its owner's deck", target=target())
        case "return" if effect.target == "self":
            return tr("it returns to your hand")
        case "return":
            return tr("return {target} to its owner's hand", target=target())
        case "join":
            return tr("you may link {target} to your other skeletons", target=target())
        case "cut" if effect.matching and effect.matching.shape == "end":
            return tr("cut off {target}", target=target())
        case "cut":
            return tr("cut off {target} with its branch", target=target())
        case "move":
            return tr("move {target} with its branch", target=target())
        case "steal":
            return tr("steal {target}", target=target())
        case "add-counter":
            return _counters(tr, effect, None if effect.target == "self" else target())
        case "draw" if yours:
            return tr("draw {cards}", cards=cards())
        case "draw":
            return tr("the opponent draws {cards}", cards=cards())
        case "discard" if yours:
            return tr("discard {cards}", cards=cards())
        case "discard":
            return tr("the opponent discards {cards}", cards=cards())
        case "fetch":
            return tr("fetch {cards} from your deck", cards=cards())
        case "recover":
            return tr("take back {cards} from your discard pile", cards=cards())
        case "roll":
            return tr("roll a die")
        case "forbid" if effect.target == "opponent":
            return tr((_ENEMY_WARDED if say.on_enemy else _WARDED)[effect.attack])
        case "forbid":
            return tr(_BARRED[effect.attack])
        case "ignore":
            return tr(_IGNORING[effect.attack], parts=say.parts(effect.matching, "few").text)
        case "admit":
            return tr("only {parts} may link to it", parts=say.parts(effect.matching, "few").text)
        case "protect" if effect.against == "spells":
            return tr("spells cannot touch {target}", target=target())
        case "protect":
            return tr("the opponent's effects cannot touch {target}", target=target())
        case "absorb":
            return tr("it pays for {amount} damage", amount=amount)
        case "free-play":
            return tr("it does not use up a play")
        case _:
            assert_never(action)


def boost_text(tr: Translator, stat: Stat, amount: int) -> str:
    """`+2 attack`."""
    if stat == "legs":
        return tr.plural("{change} leg", "{change} legs", amount, change=signed(amount))
    if stat == "heads":
        return tr.plural("{change} head", "{change} heads", amount, change=signed(amount))
    return tr(_BOOSTS[stat], change=signed(amount))


def _boost(say: Speaker, effect: Effect, named: bool, more: Sequence[Effect]) -> str:
    tr = say.tr
    *others, boost = (boost_text(tr, each.stat or "attack", each.amount) for each in (effect, *more))
    boost = ", ".join(others) + tr(" and ") + boost if others else boost
    if effect.target == "this-skeleton":
        is_explained = effect.stat == "pierce" and effect.when == "always" and not (effect.is_conditional or more)
        boost = tr("{boost} (ignores that much defence)", boost=boost) if is_explained else boost
        return boost if effect.when == "always" else tr("{boost} this turn", boost=boost)
    target = tr("the same skeleton") if named else _target_skeleton(say, effect)
    if effect.when == "always":
        return tr("{target} has {boost}", target=target, boost=boost)
    return tr("{target} gets {boost} this turn", target=target, boost=boost)


def _target_skeleton(say: Speaker, effect: Effect) -> str:
    pick = effect.pick or ("all" if effect.when == "always" else "chosen" if effect.is_aimed else "newest")
    selector, names = effect.matching, _OWN_SKELETONS if effect.target == "own-skeleton" else _ENEMY_SKELETONS
    if pick == "all" and selector and selector.where == "other-skeletons" and "other" in names:
        found = say.tr(names["other"])
    else:
        found = say.tr(names.get(pick, names["chosen"]))
        if selector and selector.where not in (None, "yours", "enemy"):
            part = say.one(say.placed(say.parts(selector, "one"), selector))
            return Noun(say.tr, found, "one", "a").within(later("{noun} with {part}"), part=part).text
    return say.having(Noun(say.tr, found, "one", "a"), selector).text


def _target_part(say: Speaker, effect: Effect) -> str:
    tr, selector = say.tr, effect.matching
    if effect.target == "self":
        return tr("this card")
    if selector == Selector(where="bone"):
        return tr("the bone that it is on") if say.is_gear else tr("this card")
    is_every = effect.pick == "all" or effect.when == "always"
    sort = nouns.BONE if effect.do in ("cut", "move", "join") else nouns.PART
    found = say.parts(selector, "few" if is_every and effect.do != "protect" else "one", sort)
    if effect.target == "played-part":
        return found.within(later("the {noun} just played")).text
    is_placed = bool(selector and (selector.within or selector.where not in (None, "yours", "enemy")))
    if selector and is_placed:
        found = say.placed(found, selector)
    elif effect.target == "enemy-part":
        found = found.within(later("enemy {noun}"))
    is_own = effect.target == "own-part" and not is_placed
    if effect.do == "protect":
        found = (found.within(later("{noun} of yours")) if is_own else found).within(later("any {noun}"))
    elif is_every:
        found = found.within(later("all your {noun}") if is_own else later("all {noun}"))
    elif effect.is_aimed or effect.pick in ("choose", "may-choose"):
        found = found.within(later("{noun} of yours")) if is_own else found
        found = found.indefinite()
        found = found.within(later("{noun} of your choice")) if effect.pick == "choose" and not is_own else found
    elif effect.pick == "oldest":
        found = found.within(later("your oldest {noun}") if is_own else later("the oldest {noun}"))
    else:
        found = found.within(later("your newest {noun}") if is_own else later("the newest {noun}"))
    is_anywhere = effect.target == "any-part" and not is_placed
    return found.within(later("{noun} on either side")).text if is_anywhere else found.text


def _counters(tr: Translator, effect: Effect, target: str | None) -> str:
    number = abs(effect.amount)
    found = noun(tr, nouns.COUNTER, form_for(number))
    counters = found.indefinite().text if number == 1 else f"{number} {found.text}"
    if effect.amount < 0 and target:
        return tr("take {counters} off {target}", counters=counters, target=target)
    if effect.amount < 0:
        return tr("it loses {counters}", counters=counters)
    if target:
        return tr("put {counters} on {target}", counters=counters, target=target)
    return tr("it gains {counters}", counters=counters)
