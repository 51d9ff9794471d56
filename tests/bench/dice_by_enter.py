"""How a player who only ever presses Enter fares at dice against `bot:normal`.

Run: python tests/bench/dice_by_enter.py [GAMES]
"""

import sys
from random import Random

from report import finish, report

from kostlivec.rules.dice.game import GAME
from kostlivec.rules.dice.view import DiceSetup
from kostlivec.rules.simulate import confidence_interval


def enter_wins(number):
    rng = Random(number)
    state = GAME.start(DiceSetup(players=("Red", "bot:normal"), lives=30, first=number % 2))
    while not state.outcome:
        if not (prompt := GAME.prompt(state)):
            move = GAME.draw_chance(state, rng)
        else:
            move = GAME.suggestion(GAME.view(state, 1), prompt) if prompt.seat else prompt.default
        state, _ = GAME.apply(state, move)
    return state.outcome.winner == 0


def main(games=2000):
    wins = sum(map(enter_wins, range(games)))
    low, high = confidence_interval(wins, games)
    report("dice: Enter alone against bot:normal", f"{wins / games:.1%} ({low:.1%}-{high:.1%})", "25%", high <= 0.25)
    finish()


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
