"""Drafts for tests."""

from random import Random

from kostlivec.rules.duel.deckfile.graveyards import stock_draft
from kostlivec.rules.duel.game import GAME
from kostlivec.rules.duel.view import DuelSetup
from kostlivec.rules.match import Match


def draft_setup(first=None, players=("Red", "Blue"), house=()):
    basics, graveyard = stock_draft()
    return DuelSetup(players=players, lives=15, house=house, first=first, decks=(basics, basics), graveyard=graveyard)


def drafted(seed, first=None):
    """By random picks, up to the first turn."""
    match, rng = Match(GAME, draft_setup(first)), Random(seed)
    while not match.turns:
        moves = GAME.legal_moves(match.state)
        match.push(rng.choice(moves) if moves else GAME.draw_chance(match.state, rng))
    return match


def graveyard_text(packet="{cards: {femur: 7}}", packets=11):
    """`packet` is the first, on line 3."""
    others = "".join(f"  p{number}: {{cards: {{spine: 3, arm: 4}}}}\n" for number in range(1, packets))
    return f"basics: {{spine: 6, skull: 6}}\npackets:\n  p0: {packet}\n{others}"
