"""A first game with a teacher, who speaks of whatever the pupil is asked, so no move is a wrong one."""

from random import Random

from kostlivec.tui.games import FACES
from kostlivec.tui.locale import later
from kostlivec.tui.play.table import Table
from kostlivec.tui.play.terms import terms_of
from kostlivec.tui.play.workers import Workers
from kostlivec.tui.screens.play import PlayScreen
from kostlivec.tui.widgets.choices import Choice
from kostlivec.tui.widgets.keys import Key
from kostlivec.tui.widgets.lines import Line, Span, fit, inked, padded, row, wrap

_ROWS = 2
_SEED = 5
"""With it, a pupil who only presses Enter wins each game in a few turns, and pays for an attack in the duel."""

# By the board's topic. The first lesson is for the pupil's first turn, and the last for all after it.
_LESSONS = {
    "call": (
        later(
            "Your six dice must add up to 30 or more (high), or to 12 or fewer (low). Two sixes look high: press Enter."
        ),
        later("Call high with more sixes than ones, and low with more ones. The arrows change the call."),
    ),
    "keep": (
        later(
            "Keep at least one die, and the rest are rolled again. Type a face to choose it, or take these with Enter."
        ),
        later("Miss the aim, and you lose the difference in lives. Press h to see what each choice is worth."),
    ),
    "aim": (later("You beat the aim, and gained the difference. Now attack: each die with that number hurts."),),
    "hand": (
        later(
            "Each turn, play one heavy bone and one light part. Enter takes the highlighted card; so does its number."
        ),
        later("A head lets a skeleton attack, legs let it jump, and hands hold weapons. Press p to see your creature."),
        later("That is the game: build, then attack. Tab looks at any part, h gives a hint, and ? has the rules."),
    ),
    "place": (
        later("Bones link by their free joints (○). The best place is chosen, and its result is on the right: Enter."),
        later("Try the arrows: the tree shows each place. A swap puts the old part under your deck."),
    ),
    "attack": (
        later("One attack a turn. Each column shows its sum, or why it is not allowed. Enter takes the best."),
        later("A jump needs strong legs, and counts weight. With more legs than the enemy, you can get behind."),
    ),
    "pay": (later("You are hit. Lose that many lives, or give up that many parts. The right side shows the cost."),),
    "link": (later("This bone has a free joint, so it can join your skeletons into one. One big one hits harder."),),
    "exchange": (later("You played no card, so you may put two under your deck for fresh ones."),),
}
_WAITING = later("Now the bot plays. The lines at the bottom tell what happens. Esc leaves the tutorial.")


def tutorial_table(game: str, pupil: str, workers: Workers) -> Table:
    """It is not saved."""
    match = FACES[game].tutorial_match((pupil, "bot:easy"))
    return Table(match, workers, terms=terms_of(match.setup, {"practice": True, "hints": True}), rng=Random(_SEED))


class TutorialScreen(PlayScreen):
    def __init__(self, table: Table) -> None:
        super().__init__(table, [0])

    def keys(self) -> list[Key]:
        keys = super().keys()
        skip = Key("escape", self.tr("skip"), self.leave)
        return [skip if key.names == "escape m" else key for key in keys]

    def end_choices(self) -> list[Choice]:
        return [Choice(self.tr("That is all. On to a real game"), self.leave)]

    def draw(self, width: int, height: int) -> list[Line]:
        if self.sight.outcome:
            return super().draw(width, height)
        lessons = _LESSONS.get(self.board.topic, ()) if self.sight.prompt else (_WAITING,)
        text = self.tr(lessons[min(self.sight.view.round, len(lessons)) - 1]) if lessons else ""
        lesson = [inked(fit(row(Span(" "), line), width), "face") for line in padded(wrap(text, width - 2), _ROWS)]
        return [*lesson, *super().draw(width, height - _ROWS)]
