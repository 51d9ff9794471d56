"""Why a store, a saved game or an export cannot be used."""

from typing import Literal

from kostlivec.rules.game import Reasons

StoreCode = Literal[
    "newer-store",
    "kept-aside",
    "store-locked",
    "store-unusable",
    "no-such-game",
    "hosted-game",
    "record-too-big",
    "too-many-records",
    "too-long-to-export",
    "bad-game",
    "moves-missing",
    "malformed-setup",
    "illegal-setup",
    "malformed-move",
    "illegal-move",
    "unknown-game",
    "newer-rules",
    "older-rules",
    "file-unreadable",
    "file-too-big",
    "newer-export",
    "unknown-export",
    "too-many-moves",
    "other-outcome",
    "bad-encoding",
    "not-an-export",
    "bad-json",
    "cut-short",
]
reason = Reasons[StoreCode]()
