"""What a rival says during a duel. It follows from the log alone, so a resumed game and a replay say the same."""

from collections import Counter
from collections.abc import Sequence

from textual.content import Content

from kostlivec.rules.duel.cards import Banter, Text
from kostlivec.rules.duel.events import Paid
from kostlivec.rules.duel.view import DuelSetup
from kostlivec.rules.game import Event, GameEnded, TurnBegan, bot_level
from kostlivec.tui.locale import Translator
from kostlivec.tui.widgets.content import player_style, text

_GOOD_BLOW = 3
_SILENT_FROM = 40
"""A round. The log is read from its start for each line, which must not slow a long game."""


def quoted(tr: Translator, line: Text) -> str:
    return tr("“{words}”", words=line.in_language(tr.language))


def banter_at(
    tr: Translator, setup: DuelSetup, names: Sequence[str], log: Sequence[Event], index: int
) -> list[Content]:
    said = []
    for seat, deck in enumerate(setup.decks):
        if deck.owner and bot_level(setup.players[seat]) and (line := _line(deck.owner.banter, seat, log, index)):
            name = text(f"{names[seat]}: ", f"bold {player_style(seat)}")
            said.append(name + text(quoted(tr, line), "italic $foreground"))
    return said


def _line(banter: Banter, seat: int, log: Sequence[Event], index: int) -> Text | None:
    """A rival speaks as the opponent's turn begins, when there is time to read, and says nothing twice."""
    event = log[index]
    if isinstance(event, GameEnded) and event.outcome.winner is not None:
        return next(iter(banter.wins if event.outcome.winner == seat else banter.loses), None)
    if not isinstance(event, TurnBegan) or event.seat == seat or event.round >= _SILENT_FROM:
        return None
    used, due, line = Counter[tuple[Text, ...]](), tuple[Text, ...](), None
    for earlier in (log[number] for number in range(index + 1)):
        if isinstance(earlier, Paid) and earlier.lives + earlier.parts >= _GOOD_BLOW:
            lines = banter.winces if earlier.seat == seat else banter.gloats
            due = lines if used[lines] < len(lines) else due
        elif isinstance(earlier, TurnBegan) and earlier.seat != seat:
            line = due[used[due]] if due else None
            used[due] += 1
            due = ()
    return line
