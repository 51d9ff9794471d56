"""What every game must pass."""

from collections import Counter
from random import Random

import msgspec
import pytest

from kostlivec.rules.dice.view import DiceSetup
from kostlivec.rules.duel.cards import Deck, Entry, Text
from kostlivec.rules.duel.deckfile.stock import stock_cards
from kostlivec.rules.duel.skeleton import all_parts
from kostlivec.rules.duel.view import DuelSetup
from kostlivec.rules.game import CHANCE, IllegalMove
from kostlivec.rules.games import GAME_NAMES, game_named
from kostlivec.tui.games import FACES
from kostlivec.tui.locale import Translator
from support.duel import with_other_secrets


def random_setup(game, rng):
    house = tuple(rule for rule in game.house_rules if rng.random() < 0.3)
    if game.name == "dice":
        return DiceSetup(players=tuple("ABCD"[: rng.randint(2, 4)]), lives=12, house=house)
    cards = list(stock_cards().values())
    decks = tuple(Deck(Text("any"), tuple(Entry(card, 1) for card in rng.sample(cards, 30))) for _ in range(2))
    return DuelSetup(players=("Red", "Blue"), lives=6, house=house, decks=decks)


def check_no_card_is_made_or_lost(state):
    for seat, side in enumerate(getattr(state, "sides", ()) if state.round else ()):
        tables = enumerate(all_parts(each.skeletons) for each in state.sides)
        on_table = (part.card.id for table, parts in tables for part in parts if part.owner(table) == seat)
        found = Counter([*state.hands[seat], *state.piles[seat], *side.discard, *on_table])
        assert found == Counter(state.setup.decks[seat].card_ids)


def check_moves(game, state, moves, others, tr):
    before = msgspec.msgpack.encode(state)
    assert len(set(moves)) == len(moves) > 0
    for move in moves:
        game.apply(state, move)
        assert msgspec.json.decode(msgspec.json.encode(move), type=game.move_type) == move
    prompt = game.prompt(state)
    assert {option.move for option in prompt.options if not option.refusal} == set(moves) and prompt.default in moves
    assert all(FACES[game.name].refusal(tr, option.refusal) for option in prompt.options if option.refusal)
    for move in set(others).difference(moves):
        with pytest.raises(IllegalMove) as refusal:
            game.apply(state, move)
        assert FACES[game.name].refusal(tr, refusal.value.reason)
    assert msgspec.msgpack.encode(state) == before


def check_secrets(game, state, move, rng):
    seat = state.actor
    twin = with_other_secrets(state, seat, rng)
    assert game.prompt(twin) == game.prompt(state)
    assert (game.view(twin, seat), game.view(twin, None)) == (game.view(state, seat), game.view(state, None))
    (after, events), (twin_after, twin_events) = game.apply(state, move), game.apply(twin, move)
    assert events == twin_events and game.view(after, None) == game.view(twin_after, None)


@pytest.mark.parametrize("seed", range(12))
@pytest.mark.parametrize("name", GAME_NAMES)
def test_random_play(name, seed):
    game, rng, tr = game_named(name), Random(seed), Translator("cs" if seed % 2 else "en")
    state, seen = game.start(random_setup(game, rng)), []
    for _ in range(3000):
        if state.outcome:
            break
        if state.actor == CHANCE:
            move = game.draw_chance(state, rng)
        else:
            moves = game.legal_moves(state)
            check_moves(game, state, moves, rng.sample(seen, min(25, len(seen))), tr)
            # By kind first, or a random player would swap for ever.
            kind = rng.choice(list(dict.fromkeys(map(type, moves))))
            move = rng.choice([move for move in moves if type(move) is kind])
            check_secrets(game, state, move, rng)
            seen += moves
        seen.append(move)
        state, events = game.apply(state, move)
        check_no_card_is_made_or_lost(state)
        assert all("{" not in (FACES[name].event_text(tr, event, "ABCD") or "") for event in events)
    assert state.outcome and not game.legal_moves(state) and game.prompt(state) is None
