"""The tutorials' tables: short games by the real rules, with the luck arranged."""

from importlib.resources import files
from random import Random
from typing import Any

from msgspec.structs import replace

from kostlivec.rules.dice.moves import Roll
from kostlivec.rules.dice.view import DiceSetup
from kostlivec.rules.duel.deckfile.load import load_deck
from kostlivec.rules.duel.moves import Shuffle
from kostlivec.rules.duel.view import DuelSetup
from kostlivec.rules.game import Move
from kostlivec.rules.games import game_named
from kostlivec.rules.match import Match
from kostlivec.tui.play.table import Table, TableRules
from kostlivec.tui.play.workers import Workers

_LIVES = {"dice": 12, "duel": 6}
_SEED = 5
"""With it, a pupil who only presses Enter wins each game in a few turns, and pays for an attack in the duel."""
# The pupil's first turn, by how many dice are rolled: enough to beat the aim of high.
_KIND_ROLLS = {6: (6, 5, 2, 3, 6, 4), 5: (6, 4, 2, 6, 1), 4: (5, 6, 2, 6), 3: (6, 3, 5), 2: (2, 5), 1: (4,)}


def tutorial_table(name: str, pupil: str, workers: Workers) -> Table:
    """It is not saved. The pupil goes first."""
    game, players = game_named(name), (pupil, "bot:easy")
    if name == "dice":

        def loaded_dice(state: Any, rng: Random) -> Move:
            fair = game.draw_chance(state, rng)
            is_first_turn = state.round == 1 and state.roller == 0 and state.turn.phase == "roll"
            return Roll(_KIND_ROLLS[len(fair.faces)]) if is_first_turn and isinstance(fair, Roll) else fair

        match = Match(replace(game, draw_chance=loaded_dice), DiceSetup(players=players, lives=_LIVES[name], first=0))
    else:
        deck = load_deck((files("kostlivec.decks") / "tutorial.yaml").read_bytes(), "tutorial.yaml").deck
        assert deck
        setup = DuelSetup(players=players, lives=_LIVES[name], first=0, decks=(deck, deck))
        match = Match(game, setup, [Shuffle(0, deck.card_ids), Shuffle(1, deck.card_ids[::-1])])
    return Table(match, workers, rules=TableRules(practice=True), rng=Random(_SEED))
