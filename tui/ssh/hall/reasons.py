"""Why the hall refuses something, and the news that it has for a guest."""

from typing import Literal

from kostlivec.rules.game import Reasons

HallCode = Literal[
    "barred",
    "wrong-code",
    "no-line",
    "line-taken",
    "line-seat-taken",
    "line-seat-gone",
    "removed",
    "book-full",
    "bots-name",
    "secret-name",
    "name-taken",
    "name-waits",
    "too-many-lines",
    "host-invites",
    "hall-full",
    "table-gone",
    "unfair-deck",
    "too-soon",
    "slow-down",
    "nudged-already",
    "challenged",
    "declined",
    "came",
    "nudged",
    "stood-in",
    "timed-out",
    "taunt",
]
reason = Reasons[HallCode]()
