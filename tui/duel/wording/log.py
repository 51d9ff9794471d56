"""The duel's log: a line for each action, in its player's colour."""

from collections.abc import Sequence
from itertools import takewhile

from textual.content import Content

from kostlivec.rules.duel import events
from kostlivec.rules.duel.cards import Card
from kostlivec.rules.game import Event
from kostlivec.tui.duel.wording.cards import card_name
from kostlivec.tui.duel.wording.events import event_text, placed_name
from kostlivec.tui.duel.wording.figures import ATTACK_WORDS, equation
from kostlivec.tui.locale import Translator
from kostlivec.tui.widgets.content import Piece, player_style, text


def log_line(
    tr: Translator, log: Sequence[Event], index: int, names: Sequence[str], *, brief: bool = False
) -> Content | None:
    """A brief one is for a narrow column, under a heading that names the turn's player."""
    event = log[index]
    seat = getattr(event, "seat", None)
    if seat is None or (isinstance(event, events.Drew) and not event.source):
        return None
    if isinstance(event, events.LimitReached):
        return text(event_text(tr, event, names) or "", "bold $bad")
    if _is_payment(event):
        line = _payment(tr, log, index, names[seat])
    elif isinstance(event, events.Attacked):
        kind = tr(ATTACK_WORDS[event.attack.kind])
        line = text(f"{kind} " if brief else f"{names[seat]}: {kind}, ") + equation(tr, event.attack, words=not brief)
    else:
        line = (brief and _in_brief(tr, event, names[seat])) or event_text(tr, event, names)
    return text(line, player_style(seat)) if line else None


def _is_payment(event: Event) -> bool:
    return isinstance(event, events.PartLost) and not event.source


def _payment(tr: Translator, log: Sequence[Event], index: int, name: str) -> Piece | None:
    """Parts that are paid one after another share the line of the last."""
    if index + 1 < len(log) and _is_payment(log[index + 1]):
        return None
    run = takewhile(_is_payment, (log[each] for each in range(index, -1, -1)))
    cards = [card_name(tr, event.card) for event in run if isinstance(event, events.PartLost)]
    return tr("{name} pays: {parts}.", name=name, parts=", ".join(reversed(cards)))


def _in_brief(tr: Translator, event: Event, name: str) -> str | None:
    def aimed(words: str, target: Card | None) -> str:
        return f"{words} → {card_name(tr, target)}" if target else words

    match event:
        case events.Played(card=card, on=on, facing=facing):
            return aimed(f"+ {placed_name(tr, card, facing)}", on)
        case events.Swapped(card=card, old=old, facing=facing):
            return f"+ {placed_name(tr, card, facing)}, − {card_name(tr, old)}"
        case events.Linked(bone=bone, to=to):
            return aimed(card_name(tr, bone), to)
        case events.SpellCast(card=card, target=target) | events.Used(card=card, target=target):
            return aimed(f"* {card_name(tr, card)}", target)
        case events.AttackDeclined():
            return tr("No attack").lower()
        case events.CountersChanged(card=card, change=change, counters=counters):
            return f"{card_name(tr, card)} ●{counters - change}→{counters}"
        case events.LivesChanged(change=change, lives=lives, source=source):
            cause = f" ({card_name(tr, source)})" if source else ""
            return f"{name} ♥{lives - change}→{max(0, lives)}{cause}"
    return None
