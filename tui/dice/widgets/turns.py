"""How the last turns ended, with their attacks roll by roll."""

from collections.abc import Sequence

from kostlivec.rules.dice import events
from kostlivec.rules.game import Event, TurnBegan
from kostlivec.tui.dice.widgets.tray import small_dice
from kostlivec.tui.dice.wording import call_word, change_text, hits_text, with_number
from kostlivec.tui.locale import Translator
from kostlivec.tui.widgets.lines import Line, Span, flow, row, rule, shorten, wrap


def last_turns(log: Sequence[Event], count: int) -> list[Sequence[Event]]:
    """Those that have come as far as their total, oldest first."""
    turns: list[Sequence[Event]] = []
    end = len(log)
    for start in reversed(range(len(log))):
        if isinstance(log[start], TurnBegan):
            if any(isinstance(event, events.Scored) for event in log[start:end]):
                turns.insert(0, log[start:end])
            if len(turns) == count:
                break
            end = start
    return turns


def turn_lines(
    tr: Translator, turn: Sequence[Event], names: Sequence[str], width: int, height: int, held_back: int = 0
) -> list[Line]:
    """The last `held_back` rolls of its attack are not shown yet."""
    scored = next(event for event in turn if isinstance(event, events.Scored))
    kept = [face for event in turn if isinstance(event, events.Kept) for face in event.faces]
    change = Span(change_text(tr, scored.change), "bad" if scored.change < 0 else "good" if scored.change else "")
    title = f"{shorten(names[scored.seat], width - 20)}, {call_word(tr, scored.call)}"
    total = f"{'+'.join(map(str, kept))} = {scored.total}" if len(kept) == 6 else str(scored.total)
    lines = [rule(width, Span(title, "bold")), *wrap(row(f"{total}: ", change), width)]
    aimed = next((event for event in turn if isinstance(event, events.Aimed)), None)
    if not aimed:
        return lines
    target = shorten(names[aimed.target], 14)
    lines.append(row(tr("Attacks {name} {with_number}:", name=target, with_number=with_number(tr, aimed.number))))
    rolls = [small_dice(e.faces, e.number) for e in turn if isinstance(e, events.AttackRolled)]
    rolls = rolls[: len(rolls) - held_back]
    shown = flow((row(Span("→ " if n else "", "dim"), dice) for n, dice in enumerate(rolls)), width)
    lines += shown[-max(1, height - len(lines) - 1) :]
    struck = next((event for event in turn if isinstance(event, events.Struck)), None)
    if struck and not held_back:
        sum_ = f"{hits_text(tr, struck.hits)} × {struck.number}: {change_text(tr, -struck.damage)}"
        lines.append([Span(sum_, "bad") if struck.hits else Span(hits_text(tr, 0), "dim")])
    return lines
