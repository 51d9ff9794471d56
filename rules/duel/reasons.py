"""Why the duel refuses something."""

from typing import Literal

from kostlivec.rules.game import Reasons

DuelCode = Literal[
    "no-head",
    "no-leg",
    "overloaded",
    "too-heavy-to-jump",
    "too-few-legs",
    "opening-no-attack",
    "opening-one-card",
    "heavy-used",
    "light-used",
    "not-building",
    "wrong-moment",
    "no-target",
    "not-in-hand",
    "no-such-part",
    "needs-hand",
    "needs-bone",
    "does-not-fit",
    "no-free-joint",
    "hand-full",
    "swap-kind",
    "too-few-joints",
    "wrong-facing",
    "cannot-link",
    "paying-in-parts",
    "too-few-parts",
    "gear-first",
    "bad-shuffle",
    "unsound-deck",
]
reason = Reasons[DuelCode]()
