"""A game's rules as lines, for the help screen and the command."""

from kostlivec.tui.locale import Translator
from kostlivec.tui.widgets.lines import Line, Span, row, wrap
from kostlivec.tui.wording.manual import Manual


def manual_lines(tr: Translator, manual: Manual, width: int) -> list[Line]:
    def bullets(texts: list[str], margin: str = "") -> list[Line]:
        return [row(margin, line) for text in texts for line in wrap(f"- {text}", width - len(margin), indent=2)]

    title, about, sections, house_rules = manual
    lines = [[Span(title, "title")], *wrap(Span(about, "dim"), width)]
    for section in sections:
        lines += [[], [Span(section.title, "accent")], *bullets(section.rules)]
        lines += [[Span(f"  {tr('Our rulings')}", "magic")], *bullets(section.rulings, "  ")]
    return [*lines, [], [Span(tr("House rules, off unless chosen"), "accent")], *bullets(house_rules)]
