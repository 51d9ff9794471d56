"""What a move would change, in words."""

from collections.abc import Callable

from kostlivec.rules.duel import events
from kostlivec.rules.duel.combat import Attack
from kostlivec.rules.duel.moves import PayPart
from kostlivec.rules.duel.preview import Preview
from kostlivec.rules.duel.skeleton import Figures, Part, Skeleton, Skeletons, all_parts
from kostlivec.rules.duel.view import View
from kostlivec.rules.game import Event, Move
from kostlivec.tui.duel.wording.cards import STATS, card_name
from kostlivec.tui.duel.wording.events import ATTACK_NAMES
from kostlivec.tui.locale import Translator
from kostlivec.tui.widgets.lines import Ink, Line, Span, flow, wrap

_FIGURES = ("attack", "weight", "front", "back", "legs", "carries", "jumps", "pierce")
_IN_THE_LABEL = (events.Played, events.Swapped, events.Linked, events.SpellCast, events.FellApart)


def _largest(skeletons: Skeletons) -> Skeleton | None:
    return max(skeletons, key=lambda skeleton: len(skeleton.parts), default=None)


def falling_off(preview: Preview) -> list[Part]:
    """The parts that stay on the table, but no longer on the largest piece of their skeleton."""
    fallen = []
    for old in preview.was:
        ids = {bone.id for bone in old.bones}
        pieces = tuple(new for new in preview.now if new.bones[0].id in ids)
        fallen += all_parts(tuple(piece for piece in pieces if piece is not _largest(pieces)))
    return fallen


def preview_lines(
    tr: Translator, view: View, move: Move, preview: Preview, words: Callable[[Event], str | None], width: int
) -> list[Line]:
    lines = flow(_changes(tr, preview), width, gap=", ")
    if fallen := falling_off(preview):
        names = ", ".join(card_name(tr, part.card) for part in fallen)
        lines += wrap(Span(tr("Falls off: {parts}.", parts=names), "bad"), width)[:2]
    elif isinstance(move, PayPart):
        lines.append([Span(tr("Nothing else falls off."), "dim")])
    for event in preview.events[isinstance(move, PayPart) :]:
        if not isinstance(event, _IN_THE_LABEL) and (text := words(event)):
            lines += wrap(Span(text, "magic" if getattr(event, "source", None) else ""), width)
    if preview.owed is not None:
        lines.append([Span(tr("Left to pay: {n}", n=preview.owed), "bold")])
    elif view.phase in ("build", "link"):
        lines += flow(_attacks(tr, preview.attacks), width)
    return lines


def _changes(tr: Translator, preview: Preview) -> list[Line]:
    old, new = _largest(preview.was), _largest(preview.now)
    if not new:
        return []
    was, now = old.figures if old else Figures(), new.figures
    chunks = []
    for stat in _FIGURES:
        before, after = getattr(was, stat), getattr(now, stat)
        if before != after:
            ink: Ink = "" if stat == "weight" else "good" if after > before else "bad"
            chunks.append([Span(f"{tr(STATS[stat])} {before} → {after}", ink)])
    if now.overloaded and not was.overloaded:
        chunks.append([Span(tr("too heavy for its legs"), "bad")])
    if bool(now.heads) != bool(was.heads):
        chunks.append([Span(tr("gets a head"), "good") if now.heads else Span(tr("loses its head"), "bad")])
    return chunks


def _attacks(tr: Translator, attacks: tuple[Attack, ...]) -> list[Line]:
    allowed = [f"{tr(ATTACK_NAMES[a.kind]).lower()} {a.damage}" for a in attacks if not a.refusal]
    if not allowed:
        return [[Span(tr("No attack without a head."), "dim")]]
    listed = [f"{text}," for text in allowed[:-1]] + allowed[-1:]
    return [[Span(tr("Damage then:"), "dim")], *([Span(text, "accent")] for text in listed)]
