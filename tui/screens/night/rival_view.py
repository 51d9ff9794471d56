"""A rival as they are met: the portrait, what they say, their plan and the twist."""

from collections.abc import Sequence
from typing import get_args

from textual.content import Content

from kostlivec.rules.duel.cards import Colour, Persona, Text
from kostlivec.rules.duel.night.fields import PORTRAIT_COLUMNS, PORTRAIT_LINES
from kostlivec.rules.duel.night.rivals import PLAYER, RIVAL, Rival, Twist, opening_sides
from kostlivec.rules.duel.view import DuelSetup
from kostlivec.tui.duel.portrait.stage import Figure
from kostlivec.tui.duel.widgets.stage import creature_lines
from kostlivec.tui.duel.wording.banter import quoted
from kostlivec.tui.games import DUEL
from kostlivec.tui.locale import Translator
from kostlivec.tui.widgets.content import (
    BLANK,
    beside,
    centred,
    fit,
    flow,
    padded,
    player_style,
    text,
    wrap,
    wrap_within,
)

_WIDEST = 92
_BUBBLE_FROM, _PLAN_BESIDE_FROM = 40, 30
_TABLE_ROWS = (7, 9)
_HOODED = (
    "    .---.",
    "   / .-. \\",
    "  / (? ?) \\",
    "  | \\ - / |",
    "  \\  '-'  /",
    " /`-.___.-'\\",
    "/___________\\",
)


def colour_of(persona: Persona) -> str:
    """The colours are listed in the order of the players'."""
    return player_style(get_args(Colour).index(persona.colour))


def portrait_lines(persona: Persona) -> list[Content]:
    rows = persona.portrait.split("\n")[:PORTRAIT_LINES] if persona.portrait else _HOODED
    return centred([text(row, colour_of(persona)) for row in rows], PORTRAIT_COLUMNS, PORTRAIT_LINES)


def speaker_lines(tr: Translator, persona: Persona, line: Text | None, width: int) -> list[Content]:
    """Their name and title, and what they say."""
    name = text(persona.name.in_language(tr.language), f"bold {colour_of(persona)}")
    title = persona.title.in_language(tr.language)
    lines = wrap(name + text(f", {title}" if title else "", "$muted"), width)
    if not line:
        return lines
    if width < _BUBBLE_FROM:
        return [*lines, *[BLANK] * (width < _PLAN_BESIDE_FROM), *wrap(text(quoted(tr, line), "italic"), width)]
    words = [each.rstrip() for each in wrap(text(line.in_language(tr.language), "italic"), width - 4)]
    inner, edge = max(each.cell_length for each in words), colour_of(persona)
    return [
        *lines,
        text(f"╭{'─' * (inner + 2)}╮", edge),
        *(
            Content.assemble(("│ " if y else "< ", edge), fit(each, inner), (" │", edge))
            for y, each in enumerate(words)
        ),
        text(f"╰{'─' * (inner + 2)}╯", edge),
    ]


def with_portrait(persona: Persona, words: Sequence[Content], width: int) -> list[Content]:
    words = [*[BLANK] * ((PORTRAIT_LINES - len(words)) // 2), *words][:PORTRAIT_LINES]
    return beside((padded(portrait_lines(persona), PORTRAIT_LINES), PORTRAIT_COLUMNS), (words, room_beside(width)))


def room_beside(width: int) -> int:
    return width - PORTRAIT_COLUMNS - 1


def text_width(width: int) -> int:
    return min(_WIDEST, width - 2)


def meeting_lines(
    tr: Translator, rival: Rival, twist: Twist, setup: DuelSetup, greeting: int, width: int, height: int
) -> list[Content]:
    """With room to spare, also the table as the duel will begin."""
    persona, inner = rival.persona, text_width(width)
    greets, room = persona.banter.greets, room_beside(inner)
    words = speaker_lines(tr, persona, greets[greeting % len(greets)] if greets else None, room)
    plan = _titled(tr, rival.deck.name, rival.deck.description, "$kind-heavy")
    terms = _terms(tr, setup, inner)
    spare = height - PORTRAIT_LINES - len(terms)
    below = wrap_within(_titled(tr, twist.name, twist.text, "$magic"), inner, spare)
    if room >= _PLAN_BESIDE_FROM:
        words += [BLANK] * (len(words) + len(wrap(plan, room)) < PORTRAIT_LINES)
        words += wrap_within(plan, room, PORTRAIT_LINES - len(words))
    else:
        below[:0] = wrap_within(plan, inner, spare - len(below))
    lines = [*with_portrait(persona, words, inner), *[BLANK] * (spare > len(below) + 1), *below, *terms]
    sides = opening_sides(setup)
    if height - len(lines) > _TABLE_ROWS[0] and any(side.skeletons for side in sides):
        figures = [Figure(side.skeletons, bool(seat), player_style(seat)) for seat, side in enumerate(sides)]
        lines += creature_lines(tr, figures, inner, min(_TABLE_ROWS[1], height - len(lines) - 1))
    return centred([fit(line, inner) for line in lines], width)


def _titled(tr: Translator, title: Text, words: Text, colour: str) -> Content:
    name, rest = title.in_language(tr.language), words.in_language(tr.language)
    return text(name + (": " if name[-1:].isalnum() and rest else " " * bool(name)), f"bold {colour}") + text(rest)


def _terms(tr: Translator, setup: DuelSetup, width: int) -> list[Content]:
    own, other = (side.lives for side in opening_sides(setup))
    lives = Content.assemble(
        (f"{tr('Lives')} ", "$muted"),
        (f"♥{own}", f"bold {player_style(PLAYER)}"),
        (" : ", "$muted"),
        (f"♥{other}", f"bold {player_style(RIVAL)}"),
    )
    first = {PLAYER: tr("you begin"), RIVAL: tr("the rival begins"), None: tr("a coin toss to begin")}[setup.first]
    rules = (DUEL.house_rule_title(tr, rule).lower() for rule in setup.house)
    return flow([lives, *(text(f"· {each}", "$muted") for each in (first, *rules))], width, " ")
