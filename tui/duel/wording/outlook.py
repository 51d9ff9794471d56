"""What a move would bring, and why a hint advises it."""

from collections.abc import Sequence

from textual.content import Content

from kostlivec.rules.duel import events
from kostlivec.rules.duel.bots.gains import Figure, Gain
from kostlivec.rules.duel.preview import Preview
from kostlivec.rules.game import Event
from kostlivec.tui.duel.changes import coming_loose
from kostlivec.tui.duel.scene import DuelSight, Sides
from kostlivec.tui.duel.wording.cards import card_name
from kostlivec.tui.duel.wording.events import event_text
from kostlivec.tui.duel.wording.figures import attacks_of, best_attack, changes
from kostlivec.tui.locale import Translator, later
from kostlivec.tui.widgets.content import text
from kostlivec.tui.wording.common import signed

_SEEN_ANYWAY = (events.Played, events.Swapped, events.Linked, events.SpellCast, events.Used, events.FellApart)
_MOST_EVENTS, _MOST_NAMES, _MOST_GAINS = 6, 8, 2
_GAINS: dict[Figure, str] = {
    "their-lives": later("their lives"),
    "your-damage": later("your damage"),
    "their-damage": later("their damage"),
    "owed": later("to pay"),
    "lives": later("your lives"),
    "their-parts": later("their parts"),
    "plays": later("plays left"),
    "attack": later("attack"),
    "weight": later("weight"),
    "front": later("front defence"),
    "back": later("back defence"),
    "legs": later("legs"),
    "parts": later("your parts"),
}


def warning(tr: Translator, preview: Preview) -> list[Content]:
    """One line, if the move ends the game."""
    has_fallen = preview.sides[1 - preview.view.actor].lives <= 0
    if preview.loses:
        words = tr("! This ends the game in a draw.") if has_fallen else tr("! This loses you the game at once.")
        return [text(words, "bold $bad")]
    return [text(tr("This wins the game, unless a spell stops it."), "bold $good")] if has_fallen else []


def outlook(tr: Translator, sight: DuelSight, preview: Preview, *, figures: bool = True) -> list[Content]:
    """One paragraph, if there is anything to say: what falls off, which figures change, and what the effects do."""
    before, seat = preview.view.sides, preview.view.actor
    pieces = []
    if loose := coming_loose(before, preview.sides):
        names = ", ".join(card_name(tr, part.card) for part in loose[:_MOST_NAMES]) + "…" * (len(loose) > _MOST_NAMES)
        pieces.append(text(tr("Falls off: {parts}.", parts=names), "$bad"))
    if figures and (changed := changes(tr, before[seat].skeletons, preview.sides[seat].skeletons, sight.setup.house)):
        pieces.append(_sentence(Content(", ").join(changed)))
    theirs = (before[1 - seat].skeletons, preview.sides[1 - seat].skeletons)
    if figures and theirs[0] is not theirs[1] and (changed := changes(tr, *theirs, sight.setup.house)):
        pieces.append(text(f"{sight.names[1 - seat]}: {', '.join(each.plain for each in changed)}."))
    told = (event_text(tr, event, sight.names) for event in [*filter(_is_news, preview.events)][:_MOST_EVENTS])
    pieces += [text(sentence, "$magic") for sentence in told if sentence]
    if preview.open_ended:
        pieces.append(text(tr("Then a die is rolled.") if preview.rolls else tr("A choice follows."), "$magic"))
    return [Content(" ").join(pieces)] if pieces else []


def _sentence(words: Content) -> Content:
    return Content(words.plain[:1].upper() + words.plain[1:] + ".", list(words.spans))


def _is_news(event: Event) -> bool:
    is_the_payment = isinstance(event, events.PartLost | events.LivesChanged) and not event.source
    return not is_the_payment and not isinstance(event, _SEEN_ANYWAY)


def headline(tr: Translator, preview: Preview, since: Preview | None = None) -> Content:
    """The one change that tells this choice from its neighbours."""
    view, after = preview.view, preview.sides
    before, seat, house = since.sides if since else view.sides, view.actor, view.setup.house
    if preview.loses:
        return text(tr("loses!"), "bold $bad")
    if (loose := len(coming_loose(before, after))) > 0:
        return text(tr("↓{n} off", n=loose), "$bad")

    def damage(sides: Sides, attacker: int) -> int:
        return best_attack(attacks_of(sides, attacker, house)).damage

    if change := damage(after, seat) - damage(before, seat):
        return text(tr("damage {n}", n=signed(change)), "$good" if change > 0 else "$bad")
    if change := damage(after, 1 - seat) - damage(before, 1 - seat):
        return text(tr("threat {n}", n=signed(change)), "$good" if change < 0 else "$bad")
    return next(iter(changes(tr, before[seat].skeletons, after[seat].skeletons, house)), Content())


def _telling(gains: Sequence[Gain]) -> list[Gain]:
    """Attack and weight are only means to damage, and add nothing once that has risen."""
    hurts_more = any(gain.figure == "your-damage" for gain in gains)
    return [gain for gain in gains if not (hurts_more and gain.figure in ("attack", "weight"))]


def hint_text(tr: Translator, advice: str, gains: Sequence[Gain]) -> str:
    reasons = [
        tr(
            "{figure} {then} instead of {otherwise}",
            figure=tr(_GAINS[gain.figure]),
            then=max(0, gain.then),
            otherwise=max(0, gain.otherwise),
        )
        for gain in _telling(gains)[:_MOST_GAINS]
    ]
    if not reasons:
        return tr("Hint: {advice}. It gains nothing now, but the hard bot sees nothing better.", advice=advice)
    return tr("Hint: {advice}. Why: {reasons}.", advice=advice, reasons=", ".join(reasons))
