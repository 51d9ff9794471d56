"""Duels that start from a given position."""

from functools import cache
from itertools import count
from pathlib import Path

from msgspec.structs import replace

from kostlivec.rules.duel.deckfile.load import load_deck
from kostlivec.rules.duel.effects.auras import with_auras
from kostlivec.rules.duel.game import GAME
from kostlivec.rules.duel.moves import Shuffle
from kostlivec.rules.duel.skeleton import Part, all_parts, find, with_part
from kostlivec.rules.duel.view import DuelSetup, Side
from kostlivec.rules.match import Match

PLAIN_FILE = Path(__file__).with_name("plain-cards.yaml")


@cache
def plain_deck(more=""):
    """`more` holds further entries of `cards:`, one a line."""
    text = PLAIN_FILE.read_text() + "".join(f"  {line.strip()}\n" for line in more.strip().splitlines())
    loaded = load_deck(text.encode(), "plain.yaml")
    assert loaded.deck, loaded.problems
    return loaded.deck


def spell(effects, cast="own-turn", name="x"):
    return f"{name}: {{kind: spell, cast: [{cast}], effects: [{effects}]}}\n"


def bone(effects, joints=2, name="x"):
    return f"{name}: {{kind: fragile, joints: {joints}, effects: [{effects}]}}\n"


def built(deck, plans, ids):
    """A plan is a card's id (`hat@back`), or a tuple of a bone and what is on it. Ids go depth first."""

    def place(table, plan, on):
        named, *attached = plan if isinstance(plan, tuple) else (plan,)
        name, _, side = named.partition("@")
        card = deck.cards[name]
        part = Part(next(ids), card, (side or "front") if card.has_side else None)
        table = with_part(table, part, find(table, on))
        for inner in attached:
            table = place(table, inner, part.id)
        return table

    table = ()
    for plan in plans:
        table = place(table, plan, None)
    return table


def duel(red=(), blue=(), hand=(), their_hand=(), *, cards="", lives=(15, 15), deck=None, **setup):
    """Red is to build. Parts are numbered from 1, Red's first. Each pile is what is left of the deck."""
    deck, ids = deck or plain_deck(cards), count(1)
    setup = DuelSetup(**{"players": ("Red", "Blue"), "lives": 15, "first": 0, "decks": (deck, deck)} | setup)
    match = Match(GAME, setup, [Shuffle(0, deck.card_ids), Shuffle(1, deck.card_ids)])
    sides = tuple(Side(left, built(deck, plans, ids)) for left, plans in zip(lives, (red, blue), strict=True))
    hands, piles = (tuple(sorted(hand)), tuple(sorted(their_hand))), []
    for side, held in zip(sides, hands, strict=True):
        pile = list(deck.card_ids)
        for card in (*held, *(part.card.id for part in all_parts(side.skeletons))):
            if card in pile:
                pile.remove(card)
        piles.append(tuple(pile))
    match.states[-1] = with_auras(
        replace(match.state, sides=sides, hands=hands, piles=tuple(piles), next_part=next(ids))
    )
    return match


def play(match, *moves):
    for move in moves:
        match.push(move)
    return match.state


def refused(match, move):
    """The code of the reason."""
    assert move not in GAME.legal_moves(match.state)
    return GAME.refusal(match.state, move).code


def shapes(match, seat=0):
    """Each skeleton as its cards' ids, sorted."""
    return [sorted(part.card.id for part in skeleton.parts) for skeleton in match.state.sides[seat].skeletons]


def figures(match, seat=0, skeleton=0):
    return match.state.sides[seat].skeletons[skeleton].figures


def lives(match):
    return tuple(side.lives for side in match.state.sides)


def asked(match):
    return match.state.actor, match.state.phase


def with_other_secrets(state, seat, rng):
    """As `seat` cannot tell from `state`: the opponent's hand and both piles are dealt anew."""
    if not hasattr(state, "hands"):
        return state
    hands, piles = list(state.hands), [tuple(rng.sample(pile, len(pile))) for pile in state.piles]
    hidden = rng.sample(cards := [*hands[1 - seat], *piles[1 - seat]], len(cards))
    held = len(hands[1 - seat])
    hands[1 - seat], piles[1 - seat] = tuple(sorted(hidden[:held])), tuple(hidden[held:])
    return replace(state, hands=tuple(hands), piles=tuple(piles))
