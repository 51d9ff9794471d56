"""What the tutorial and the help say of the dice table."""

from kostlivec.tui.dice.scene import DiceSight
from kostlivec.tui.locale import Translator, later

HOW_TO_READ = later(
    "At the top are everyone's lives, with what the last turn did to them. The gauge over the dice shows your sum so "
    "far, and the sums that meet your aim. Kept dice lie on the left, in their player's colour, and the dice that you "
    "are about to keep are lifted. In an attack the hits turn red. A hint gives your chance of winning the game, and "
    "of beating and missing the aim, for the best choice (★) and for yours (›)."
)

IN_SHORT = later(
    "Miss your aim, and you lose the difference in lives. Beat it, and you gain the difference and attack with that "
    "number. The last player with lives wins."
)

_CALL = (
    later("Bet on the sum of your six dice: high is 30 or more, low is 12 or less. Two sixes look high: press Enter."),
    later("Call high with more sixes than ones, and low with more ones. The arrows change the call."),
)
_FIRST_KEEP = later(
    "Keep at least one die, and the rest roll again. Type 6 twice to lift both sixes, then press Enter."
)
_KEEP = (
    later("The gauge shows your sum. Type the faces of the good dice, and press Enter to roll the others."),
    later("Miss the aim, and you lose the difference in lives. Press h to see what each choice is worth."),
    later("That is the game: the last player with lives wins. Press ? for the rules, and l for the log."),
)
_AIM = later("You beat the aim, and gained the difference. Now attack: each die with that number hurts.")
_WAITING = later("Now the bot plays. Watch its dice: if it beats its aim, it attacks you.")


def lesson(tr: Translator, sight: DiceSight) -> str:
    """It speaks of whatever the pupil is asked, so no move is a wrong one."""
    turn, round_ = sight.view.turn, sight.view.round
    if not sight.prompt:
        return tr(_WAITING)
    if turn.phase == "aim":
        return tr(_AIM)
    if turn.phase == "keep" and round_ == 1 and not turn.kept and turn.call == "high":
        return tr(_FIRST_KEEP)
    texts = _CALL if turn.phase == "call" else _KEEP
    return tr(texts[min(round_, len(texts)) - 1])
