"""What hides the hand while the keyboard changes hands."""

from time import monotonic

from kostlivec.tui.locale import Translator
from kostlivec.tui.widgets.lines import Action, Line, Span, clickable, fit, padded, shorten

# A held key first repeats after up to two thirds of a second, and then many times a second.
_FIRST_REPEAT, _LATER_REPEATS = 0.7, 0.13

_SKULL = r"""
   .-----.
  /       \
 |  -   -  |
 |    ^    |
  \ ,,,,, /
   `-----'
""".strip("\n").splitlines()


class Curtain:
    def __init__(self, seat: int) -> None:
        self.seat = seat
        self._quiet_from = monotonic() + _FIRST_REPEAT

    def is_fresh_press(self) -> bool:
        """Call at each Enter: False for one that may come from a key held down."""
        now = monotonic()
        fresh = now >= self._quiet_from
        self._quiet_from = max(self._quiet_from, now + _LATER_REPEATS)
        return fresh

    def draw(self, tr: Translator, name: str, lift: Action, width: int, height: int) -> list[Line]:
        button = Span(f"› {tr('I am {name}: show my hand', name=shorten(name, 30))} ", "cursor")
        middle = [
            *([Span(line.ljust(12))] for line in _SKULL),
            [],
            [Span(tr("Pass the keyboard to {name}. No peeking.", name=shorten(name, 30)), "bold")],
            [],
            clickable([button], lift),
        ]
        lines = padded([*padded([], (height - len(middle)) // 2), *middle], height)
        folds = Span("░▒" * 3 + "░", "dim")
        return [[folds, *fit(line, width - 14, "centre"), folds] for line in lines]
