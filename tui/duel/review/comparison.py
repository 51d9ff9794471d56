"""A moment's two tables side by side, each with the figures that tell them apart."""

from collections.abc import Sequence
from itertools import zip_longest

from textual.content import Content

from kostlivec.rules.duel.preview import Preview
from kostlivec.rules.match import Match
from kostlivec.tui.duel.changes import parts_on
from kostlivec.tui.duel.review.moments import Moment, Take, sight_at
from kostlivec.tui.duel.scene import Scene, Sides
from kostlivec.tui.duel.steps.marks import show_preview
from kostlivec.tui.duel.widgets.stage import DIVIDER, creature_lines, figure_of
from kostlivec.tui.duel.widgets.standing import figures_line
from kostlivec.tui.duel.wording.figures import attacks_of, best_attack
from kostlivec.tui.locale import Translator
from kostlivec.tui.widgets.content import BLANK, Piece, fit, flow, player_style, spread, text, wrap_within
from kostlivec.tui.wording.common import percent

_ROOM_FOR_BOTH = 56
_LEAST_CREATURE = 4


def comparison_lines(tr: Translator, match: Match, moment: Moment, width: int, height: int) -> list[Content]:
    half = (width - len(DIVIDER)) // 2
    scenes = [_scene_of(tr, match, moment.seat, take) for take in moment.takes]
    story = moment.story_lines(width, max(2, height // 4))
    heads = _paired([_head(tr, take, half, max(2, height // 4)) for take in moment.takes], half)
    seats = (0, 1) if half >= _ROOM_FOR_BOTH else (_most_changed(scenes, moment.seat),)
    feet = _paired([_foot(tr, scene, seats, half) for scene in scenes], half)
    rows = height - len(story) - len(heads) - len(feet)
    creatures = [
        creature_lines(tr, [figure_of(tr, scene, seat, half // len(seats)) for seat in seats], half, rows)
        for scene in scenes
        if rows >= _LEAST_CREATURE
    ]
    return [*story, *heads, *_paired(creatures, half), *feet][:height]


def _paired(columns: Sequence[Sequence[Content]], half: int) -> list[Content]:
    return [DIVIDER.join(fit(line, half) for line in pair) for pair in zip_longest(*columns, fillvalue=BLANK)]


def _scene_of(tr: Translator, match: Match, seat: int, take: Take) -> Scene:
    sight = sight_at(tr, match, seat, take)
    scene = Scene(sight, sight.view.sides)
    if take.line:
        show_preview(scene, Preview(sight.view, take.line))
    return scene


def _most_changed(scenes: Sequence[Scene], own: int) -> int:
    """The side on which the two tables differ most, for a window with room for one."""

    def parts(sides: Sides, seat: int) -> set[tuple[int, str]]:
        return {(number, part.card.id) for number, (table, part) in parts_on(sides).items() if table == seat}

    return max((own, 1 - own), key=lambda seat: len(parts(scenes[0].shown, seat) ^ parts(scenes[1].shown, seat)))


def _head(tr: Translator, take: Take, width: int, rows: int) -> list[Content]:
    title = spread(text(take.label, "bold").pad_left(1), text(f"{percent(tr, take.chance, 0)} ", "bold"), width)
    words = wrap_within(take.words, width, 2)
    return [text(title, "on $surface"), *words, *wrap_within(text(take.sequel, "$muted"), width, rows - len(words))]


def _foot(tr: Translator, scene: Scene, seats: Sequence[int], width: int) -> list[Content]:
    """The figures of what is drawn, then the lives and both players' best attacks."""
    sides, own = scene.shown, scene.sight.seat or 0
    figures = [figures_line(tr, scene, seat, width // len(seats) - 1) for seat in seats]
    damage, threat = (best_attack(attacks_of(sides, seat, scene.house)).damage for seat in (own, 1 - own))
    lives = (text(f"♥{max(0, side.lives)}", f"bold {player_style(seat)}") for seat, side in enumerate(sides))
    standing: list[Piece] = [Content(" ").join(lives), tr("damage {n}", n=damage), tr("threat {n}", n=threat)]
    return [spread(figures[0], figures[-1] if len(seats) > 1 else "", width), *flow(standing, width)]
