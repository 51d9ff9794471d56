"""Help: the keys of the screen below, and the rules of the games."""

from collections.abc import Sequence
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.content import Content

from kostlivec.tui.games import FACES
from kostlivec.tui.locale import later
from kostlivec.tui.widgets.app import HelpTopic
from kostlivec.tui.widgets.content import BLANK, Piece, clickable, flow, text, wrap
from kostlivec.tui.widgets.footer import Footer, TitleBar
from kostlivec.tui.widgets.reading import Reading
from kostlivec.tui.widgets.screen import BaseScreen


class HelpScreen(BaseScreen):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("right,tab", "turn(1)", later("other game"), key_display="←→"),
        Binding("left", "turn(-1)"),
        Binding("question_mark,f1,enter,q", "back"),
    ]

    def __init__(self, topic: HelpTopic) -> None:
        super().__init__()
        self._topic = topic
        self._shown = topic.game or next(iter(FACES))
        self._reading = Reading(self._lines)

    def compose(self) -> ComposeResult:
        yield TitleBar()
        yield self._reading
        yield Footer()

    def heading(self) -> tuple[Piece, Piece]:
        tabs = (
            clickable(
                text(f" {self.tr(face.word)} ", "$background on $foreground" if name == self._shown else ""),
                f"show({name!r})",
            )
            for name, face in FACES.items()
        )
        return self.tr("Help"), Content(" ").join(tabs)

    def action_turn(self, step: int) -> None:
        names = list(FACES)
        self.action_show(names[(names.index(self._shown) + step) % len(names)])

    def action_show(self, game: str) -> None:
        self._shown = game
        self._reading.scroll_home(animate=False)
        self.redraw()

    def _lines(self, width: int) -> Sequence[Content]:
        tr, topic = self.tr, self._topic
        keys = [*topic.keys, ("Ctrl+L", tr("redraw")), ("Ctrl+C", tr("quit"))]
        lines = flow((Content.assemble((key, "$accent"), f" {label}") for key, label in keys), width, gap="   ")
        lines += wrap(
            text(tr("To copy text, hold Shift while you select it (on a Mac, Option or Fn)."), "$muted"), width
        )
        if topic.text and topic.game in (None, self._shown):
            lines += [BLANK, *(line for paragraph in topic.text.splitlines() for line in wrap(paragraph, width))]
        return [BLANK, *lines, BLANK, *self._rules(width)]

    def _rules(self, width: int) -> list[Content]:
        def bullets(sentences: Sequence[str], margin: int = 0) -> list[Content]:
            items = (Content.assemble(("• ", "$muted"), sentence) for sentence in sentences)
            return [line.pad_left(margin) for item in items for line in wrap(item, width - margin, indent=2)]

        tr, face = self.tr, FACES[self._shown]
        manual = face.manual(tr)
        lines = [*wrap(text(manual.title, "bold $accent"), width), *wrap(text(manual.about, "$muted"), width)]
        for section in manual.sections:
            lines += [BLANK, text(section.title, "$accent"), *bullets(section.rules)]
            if section.rulings:
                lines += [text(f"  {tr('Our rulings')}", "$magic"), *bullets(section.rulings, 2)]
        house = [f"{face.house_rule_title(tr, rule)} ({rule}): {tr(does)}" for rule, does in face.house_rules.items()]
        return [*lines, BLANK, *wrap(text(tr("House rules, off unless chosen"), "$accent"), width), *bullets(house)]
