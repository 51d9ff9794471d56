"""A card in words. What its effects do is worded from the effects themselves, so it cannot be wrong."""

from collections.abc import Mapping, Sequence

from kostlivec.rules.duel.cards import Card, Effect
from kostlivec.tui.locale import Translator, later
from kostlivec.tui.wording.common import signed

KINDS = {
    "heavy": later("heavy bone"),
    "fragile": later("fragile bone"),
    "accessory": later("accessory"),
    "item": later("item"),
    "spell": later("spell"),
}
FACINGS = {"front": later("in front"), "back": later("at the back")}
STATS = {
    "weight": later("weight"),
    "attack": later("attack"),
    "defence": later("defence"),
    "front": later("front defence"),
    "back": later("back defence"),
    "legs": later("legs"),
    "carries": later("carries"),
    "jumps": later("jumps"),
    "pierce": later("piercing"),
}
_TAGS = {
    "head": later("head"),
    "leg": later("leg"),
    "hand": later("hand"),
    "bone": later("bone"),
    "trunk": later("trunk"),
    "neck": later("neck"),
    "tail": later("tail"),
    "wing": later("wing"),
    "hat": later("hat"),
    "teeth": later("teeth"),
    "shoe": later("shoe"),
    "armour": later("armour"),
    "weapon": later("weapon"),
    "trinket": later("trinket"),
}
_MOMENTS = {
    "own-turn": later("on your turn"),
    "part-played": later("after the opponent plays a part"),
    "attacked": later("when you are attacked"),
    "spell-cast": later("in answer to a spell"),
}
_TRIGGERS = {
    "played": later("When played: {effect}"),
    "lost": later("When lost: {effect}"),
    "turn": later("Each turn of yours: {effect}"),
    "hit": later("When its skeleton does damage: {effect}"),
}
_CHOSEN = {
    "own-skeleton": later("a skeleton of yours"),
    "enemy-skeleton": later("an enemy skeleton"),
    "own-part": later("a part of yours"),
    "enemy-part": later("an enemy part"),
    "played-part": later("the part just played"),
    "this-skeleton": later("its skeleton"),
}
_NEWEST = _CHOSEN | {
    "own-skeleton": later("your skeleton with the newest part"),
    "enemy-skeleton": later("the enemy skeleton with the newest part"),
    "own-part": later("your newest part"),
    "enemy-part": later("the newest enemy part"),
}

Known = Mapping[str, Card] | None
"""The cards whose ids a card may mention, so that those are shown by name."""


def card_name(tr: Translator, card: Card) -> str:
    return card.name.in_language(tr.language) or card.id


def label_text(tr: Translator, label: str, known: Known = None) -> str:
    """A tag, kind or id. A tag of a player's own stays as it was written."""
    if word := _TAGS.get(label) or KINDS.get(label):
        return tr(word)
    return card_name(tr, known[label]) if known and label in known else label


def labels_text(tr: Translator, labels: Sequence[str], known: Known = None) -> str:
    return "/".join(label_text(tr, label, known) for label in labels)


def kind_text(tr: Translator, card: Card) -> str:
    """Its kind and tags: `fragile bone, head`."""
    return ", ".join([tr(KINDS[card.kind]), *(label_text(tr, tag) for tag in card.tags)])


def figure_texts(tr: Translator, card: Card) -> list[str]:
    """Its numbers, but for the zeros: `4 joints`, `weight 1`."""
    texts = [tr.plural("{n} joint", "{n} joints", card.joints)] if card.joints else []
    figures = [(STATS[stat], getattr(card, stat)) for stat in ("weight", "attack", "defence")]
    figures.append((later("side defence"), card.side_defence))
    if card.is_leg:
        figures += [(STATS["carries"], card.carries), (STATS["jumps"], card.jumps)]
    return texts + [f"{tr(name)} {value}".replace(" -", " −") for name, value in figures if value]


def rule_texts(tr: Translator, card: Card, known: Known = None) -> list[str]:
    """Sentences on where or when it is played, and what its effects do."""
    texts = []
    if card.kind == "accessory":
        texts.append(tr("Goes on: {bones}.", bones=labels_text(tr, card.attaches_to, known)))
    elif card.kind == "item":
        texts.append(tr("Held by a hand."))
    elif card.cast:
        texts.append(tr("Cast {moments}.", moments=tr(" or ").join(tr(_MOMENTS[moment]) for moment in card.cast)))
    return texts + [effect_text(tr, effect, known) for effect in card.effects]


def effect_text(tr: Translator, effect: Effect, known: Known = None) -> str:
    text = _action_text(tr, effect, known)
    if effect.per:
        text = tr("{effect} for each {label}", effect=text, label=labels_text(tr, effect.per, known))
    if effect.needs:
        text = tr("{effect} (needs: {label})", effect=text, label=labels_text(tr, effect.needs, known))
    if effect.unless:
        text = tr("{effect} (only with no {label})", effect=text, label=labels_text(tr, effect.unless, known))
    if effect.standing == "behind":
        text = tr("{effect}, if you have fewer lives", effect=text)
    elif effect.standing == "ahead":
        text = tr("{effect}, if you have more lives", effect=text)
    if effect.when in _TRIGGERS:
        text = tr(_TRIGGERS[effect.when], effect=text)
    return f"{text[0].upper()}{text[1:]}."


def _action_text(tr: Translator, effect: Effect, known: Known) -> str:
    amount, yours = effect.amount, effect.target == "you"
    targets = _CHOSEN if effect.when == "cast" else _NEWEST
    target = tr(targets[effect.target]) if effect.target in targets else ""
    if effect.match:
        target += f" ({labels_text(tr, effect.match, known)})"
    match effect.do:
        case "heal" if yours:
            return tr.plural("you gain {n} life", "you gain {n} lives", amount)
        case "heal":
            return tr.plural("the opponent gains {n} life", "the opponent gains {n} lives", amount)
        case "hurt" if yours:
            return tr.plural("you lose {n} life", "you lose {n} lives", amount)
        case "hurt":
            return tr.plural("the opponent loses {n} life", "the opponent loses {n} lives", amount)
        case "boost":
            boost = f"{tr(STATS[effect.stat or 'attack'])} {signed(amount)}"
            if effect.when == "always":
                return tr("{boost} (ignores that much defence)", boost=boost) if effect.stat == "pierce" else boost
            return tr("{target} gets {boost} this turn", target=target, boost=boost)
        case "block":
            return tr("the attack on you does {amount} less damage", amount=amount)
        case "destroy":
            return tr("{target} is destroyed", target=target)
        case "bury":
            return tr("{target} goes under its owner's deck", target=target)
        case "counter":
            return tr("the spell that it answers does nothing")
        case "join":
            return tr("{target} may link to your other skeletons", target=target)
        case "more-heavy":
            return tr.plural("you may play {n} more heavy bone", "you may play {n} more heavy bones", amount)
        case "more-light":
            return tr.plural("you may play {n} more light part", "you may play {n} more light parts", amount)


def card_line(tr: Translator, card: Card, known: Known = None) -> str:
    """All that counts of a card but its name, in one line."""
    figures = ", ".join([kind_text(tr, card), *figure_texts(tr, card)])
    return " ".join([f"{figures}.", *rule_texts(tr, card, known)])
