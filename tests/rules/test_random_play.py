"""What every game must pass."""

from collections import Counter
from random import Random

import msgspec
import pytest

from kostlivec.rules.dice.view import DiceSetup
from kostlivec.rules.duel.cards import Deck, Entry, Text
from kostlivec.rules.duel.deckfile.stock import stock_cards
from kostlivec.rules.duel.placing import spare_hands
from kostlivec.rules.duel.skeleton import all_parts
from kostlivec.rules.duel.view import DuelSetup
from kostlivec.rules.game import CHANCE, IllegalMove
from kostlivec.rules.games import GAME_NAMES, game_named
from kostlivec.tui.games import FACES
from kostlivec.tui.locale import Translator
from support.duel import with_other_secrets
from support.random_cards import random_deck


def random_setup(game, rng):
    house = tuple(rule for rule in game.house_rules if rng.random() < 0.3)
    if game.name == "dice":
        return DiceSetup(players=tuple("ABCD"[: rng.randint(2, 4)]), lives=12, house=house)
    cards = list(stock_cards().values())
    decks = tuple(Deck(Text("any"), tuple(Entry(card, 1) for card in rng.sample(cards, 30))) for _ in range(2))
    return DuelSetup(players=("Red", "Blue"), lives=6, house=house, decks=decks)


def check_no_card_is_made_or_lost(state):
    for seat, side in enumerate(getattr(state, "sides", ()) if state.round else ()):
        parts = [(part, table) for table in (0, 1) for part in all_parts(state.sides[table].skeletons)]
        on_table = (part.card.id for part, table in parts if part.owner(table) == seat)
        found = Counter([*state.hands[seat], *state.piles[seat], *side.discard, *on_table])
        assert found == Counter(state.setup.decks[seat].card_ids)


def check_skeletons(state):
    for skeleton in (each for side in getattr(state, "sides", ()) for each in side.skeletons):
        links = {(bone.id, link) for bone in skeleton.bones for link in bone.links}
        assert links == {(other, one) for one, other in links} and len(links) == 2 * (len(skeleton.bones) - 1)
        assert len(list(skeleton.walk())) == len(skeleton.bones)
        assert min(bone.free_joints for bone in skeleton.bones) >= 0 and spare_hands(skeleton) >= 0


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
    # A move that may be undone has shown the mover nothing, so undo never gives a second draw.
    if not any(event.shows_hidden for event in events):
        assert game.view(after, seat) == game.view(twin_after, seat)


@pytest.mark.parametrize("seed", range(12))
@pytest.mark.parametrize("name", GAME_NAMES)
def test_random_play(name, seed):
    game, rng = game_named(name), Random(seed)
    state = play_at_random(game, random_setup(game, rng), rng, 3000)
    assert state.outcome and not game.legal_moves(state) and game.prompt(state) is None


@pytest.mark.parametrize("seed", range(25))
def test_random_play_with_random_effects(seed):
    rng = Random(seed)
    decks = (random_deck(rng), random_deck(rng))
    play_at_random(game_named("duel"), DuelSetup(players=("Red", "Blue"), lives=12, decks=decks), rng, 120)


def play_at_random(game, setup, rng, most_moves):
    name, tr = game.name, Translator(rng.choice(["cs", "en"]))
    state, seen = game.start(setup), []
    for _ in range(most_moves):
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
        check_skeletons(state)
        check_no_card_is_made_or_lost(state)
        assert all("{" not in (FACES[name].event_text(tr, event, "ABCD") or "") for event in events)
    return state
