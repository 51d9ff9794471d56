"""The settings screen."""

from collections.abc import Mapping

from kostlivec.tui.widgets.content import Piece
from kostlivec.tui.widgets.form import FormScreen
from kostlivec.tui.widgets.menu import Item
from kostlivec.tui.widgets.terms_form import switch_item


class SettingsScreen(FormScreen):
    def heading(self) -> tuple[Piece, Piece]:
        return self.tr("Settings"), ""

    def items(self) -> list[Item]:
        tr = self.tr
        languages = {"auto": tr("as the system"), "en": "English", "cs": "Čeština"}
        themes = {"dark": tr("dark"), "light": tr("light")}
        return [
            self._choice("language", tr("Language"), languages, tr("For screens and cards.")),
            self._choice("theme", tr("Theme"), themes, tr("Bone on charcoal, or ink on paper.")),
            self._switch("colour", tr("Colour"), tr("With it off, your terminal's own colours are used.")),
            self._switch("ascii", tr("Only ASCII"), tr("For a terminal that garbles lines and accents.")),
            self._switch("animation", tr("Animation"), tr("Attacks, falling bones, and bots that take their time.")),
            self._switch("bell", tr("Bell"), tr("Rings when your turn comes in a game over SSH.")),
            self._switch(
                "suggestions",
                tr("Suggestions"),
                tr("The cursor starts on a good move. Among people, only at a table with hints."),
            ),
        ]

    def _switch(self, field: str, label: str, about: str) -> Item:
        is_on = getattr(self.settings, field)
        return switch_item(self.tr, label, is_on, lambda: self._set(field, not is_on), about)

    def _choice(self, field: str, label: str, words: Mapping[str, str], about: str) -> Item:
        values, value = list(words), getattr(self.settings, field)

        def turn(step: int) -> None:
            self._set(field, values[(values.index(value) + step) % len(values)])

        return Item(label, None, words[value], turn, about)

    def _set(self, field: str, value: object) -> None:
        setattr(self.settings, field, value)
        if field == "language":
            self.app.terminal.forced_language = None
        self.app.settings_changed()
