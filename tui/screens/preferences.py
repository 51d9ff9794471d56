"""The settings screen."""

from collections.abc import Sequence
from functools import partial

from kostlivec.tui.widgets.choices import Choice, Choices
from kostlivec.tui.widgets.keys import Key
from kostlivec.tui.widgets.lines import Line, Piece
from kostlivec.tui.widgets.page import Page


class SettingsScreen(Page):
    def __init__(self) -> None:
        super().__init__()
        self._choices = Choices(self._rows)

    def _rows(self) -> list[Choice]:
        tr = self.tr
        switch = [(True, tr("on")), (False, tr("off"))]
        languages = [("auto", tr("as the system")), ("en", "English"), ("cs", "Čeština")]
        return [
            self._row("language", tr("Language"), languages, tr("For screens and cards.")),
            self._row(
                "theme",
                tr("Theme"),
                [("dark", tr("dark")), ("light", tr("light"))],
                tr("Bone on charcoal, or ink on paper."),
            ),
            self._row("colour", tr("Colour"), switch, tr("With it off, your terminal's own colours are used.")),
            self._row("ascii", tr("Only ASCII"), switch, tr("For a terminal that garbles lines and accents.")),
            self._row(
                "animation",
                tr("Animation"),
                switch,
                tr("Attacks, falling bones, and bots that take their time."),
            ),
            self._row("bell", tr("Bell"), switch, tr("Rings when your turn comes in a game over SSH.")),
        ]

    def _row(self, field: str, label: str, values: Sequence[tuple[object, str]], about: str) -> Choice:
        index = [value for value, _ in values].index(getattr(self.settings, field))
        return Choice(label, value=values[index][1], turn=partial(self._turn, field, values, index), about=about)

    def _turn(self, field: str, values: Sequence[tuple[object, str]], index: int, step: int) -> None:
        setattr(self.settings, field, values[(index + step) % len(values)][0])
        if field == "language":
            self.home.terminal.forced_language = None
        self.home.settings_changed()

    def headline(self) -> tuple[Piece, Piece]:
        return self.tr("Settings"), ""

    def keys(self) -> list[Key]:
        return self._choices.keys(self.tr)

    def draw(self, width: int, height: int) -> list[Line]:
        return self._choices.draw_boxed(width, height)
