"""The dice tutorial."""

from random import Random
from typing import Any

from msgspec.structs import replace

from kostlivec.rules.dice.game import GAME
from kostlivec.rules.dice.moves import Roll
from kostlivec.rules.dice.view import DiceSetup
from kostlivec.rules.game import Move
from kostlivec.rules.match import Match

_LIVES = 12
# The pupil's first turn, by how many dice are rolled: enough to beat the aim of high.
_KIND_ROLLS = {6: (6, 5, 2, 3, 6, 4), 5: (6, 4, 2, 6, 1), 4: (5, 6, 2, 6), 3: (6, 3, 5), 2: (2, 5), 1: (4,)}


def _loaded_dice(state: Any, rng: Random) -> Move:
    fair = GAME.draw_chance(state, rng)
    is_first_turn = state.round == 1 and state.roller == 0 and state.turn.phase == "roll"
    return Roll(_KIND_ROLLS[len(fair.faces)]) if is_first_turn and isinstance(fair, Roll) else fair


def tutorial_match(players: tuple[str, str]) -> Match:
    return Match(replace(GAME, draw_chance=_loaded_dice), DiceSetup(players=players, lives=_LIVES, first=0))
