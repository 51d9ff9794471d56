"""Skeletons for tests: written as nested tuples, or grown by bots in real games."""

from itertools import count
from random import Random

from kostlivec.rules.duel.cards import Card
from kostlivec.rules.duel.deckfile.stock import stock_cards, stock_decks
from kostlivec.rules.duel.skeleton import Part, Skeleton, Skeletons, with_part
from kostlivec.rules.duel.view import DuelSetup
from kostlivec.rules.game import CHANCE
from kostlivec.rules.games import game_named
from kostlivec.rules.match import Match


def creature(plan: object) -> Skeleton:
    """A plan is a card, a stock id such as `skull` or `shield@back`, or a tuple: a bone, then what is on it."""
    ids = count()
    table: Skeletons = ()
    waiting: list[tuple[object, int | None]] = [(plan, None)]
    for step, on in waiting:
        named, *attached = step if isinstance(step, tuple) else (step,)
        name, _, side = ("" if isinstance(named, Card) else str(named)).partition("@")
        card = named if isinstance(named, Card) else stock_cards()[name]
        part = Part(next(ids), card, ("back" if side == "back" else "front") if card.side_defence else None)
        table = with_part(table, part, on)
        waiting += [(inner, part.id) for inner in attached]
    return table[0]


def bot_duel(seed: int, level: str = "normal") -> Match:
    """A whole game between two stock decks."""
    game, rng = game_named("duel"), Random(seed)
    first, second = rng.sample(list(stock_decks().values()), 2)
    match = Match(game, DuelSetup(players=("Red", "Blue"), lives=15, decks=(first, second)))
    while not match.outcome:
        state = match.state
        if state.actor == CHANCE:
            match.push(game.draw_chance(state, rng))
        else:
            match.push(game.bot(level)(game.view(state, state.actor), game.legal_moves(state), rng))
    return match
