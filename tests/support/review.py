"""Short duels to review."""

from random import Random

from kostlivec.rules.duel.game import GAME
from kostlivec.rules.duel.moves import PASS, PAY_LIVES, Strike
from kostlivec.rules.duel.position import load_position
from kostlivec.rules.match import Match

FANGS = "cards: {fangs: {kind: fragile, tags: [head], joints: 1, attack: 5}}"


def from_position(position, *moves):
    """Red is to move."""
    loaded, problems = load_position(f"turn: attacker\n{position}".encode(), "position")
    assert not problems
    match = Match(GAME, loaded.setup(("Red", "Blue")))
    while match.state.actor < 0:
        match.push(GAME.draw_chance(match.state, Random(1)))
    for move in moves:
        match.push(move)
    return match


def blundered():
    """Red could win, does not attack, and is struck down."""
    side = "{lives: 1, skeletons: [{card: fangs, parts: []}], hand: []}"
    return from_position(f"{FANGS}\nattacker: {side}\ndefender: {side}", PASS, Strike("face"), PAY_LIVES)
