"""Enter alone finishes a game, and plays it badly."""

from random import Random

import pytest

from kostlivec.rules.dice.view import DiceSetup
from kostlivec.rules.duel import preview
from kostlivec.rules.duel.deckfile.stock import stock_decks
from kostlivec.rules.duel.moves import Play
from kostlivec.rules.duel.view import DuelSetup
from kostlivec.rules.game import CHANCE
from kostlivec.rules.games import game_named
from support.duel import duel

GAMES = 40


def defaults_win(game, setup, seed):
    rng, state, bot = Random(seed), game.start(setup), game.bot("normal")
    while not state.outcome:
        if state.actor == CHANCE:
            move = game.draw_chance(state, rng)
        elif state.actor == 0:
            move = game.prompt(state).default
        else:
            move = bot(game.view(state, 1), game.legal_moves(state), rng)
        state, _ = game.apply(state, move)
    return state.outcome.winner == 0


@pytest.mark.parametrize("name", ["dice", "duel"])
def test_the_defaults_win_at_most_a_quarter_against_the_normal_bot(name):
    game, players = game_named(name), ("Red", "bot:normal")
    if name == "dice":
        setup = DiceSetup(players=players, lives=30)
    else:
        setup = DuelSetup(players=players, lives=15, decks=(stock_decks()["starter"],) * 2)
    assert sum(defaults_win(game, setup, seed) for seed in range(GAMES)) <= GAMES / 4


def test_a_preview_is_worked_out_only_when_it_is_read(monkeypatch):
    tried, try_move = [], preview.try_moves
    monkeypatch.setattr(preview, "try_moves", lambda state, move: tried.append(move) or try_move(state, move))
    match = duel(["trunk"], hand=["head"])
    prompt = match.game.prompt(match.state)
    assert prompt.default == Play("head", 1) and not tried
    chosen = next(option for option in prompt.options if option.move == prompt.default)
    assert (
        len(chosen.preview.sides[0].skeletons[0].parts) == 2 and chosen.preview.events and tried == [(prompt.default,)]
    )
