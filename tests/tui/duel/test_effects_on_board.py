"""Abilities, choices and the other effects that ask something of a player, by keys."""

from random import Random

import pytest

from kostlivec.rules.duel.deckfile.stock import stock_decks
from kostlivec.rules.duel.moves import Cast, PayPart, Strike
from support.board import make
from support.duel import duel, lives, play, shapes
from support.saves import new_match
from support.screens import SIZES, app_at, running, table_of

CARDS = """
    saw: {name: Saw, kind: item, effects: [{when: use, cost: attack, do: cut, target: enemy-part}]}
    relic: {name: Relic, kind: fragile, joints: 1, effects: [{when: use, cost: counter, do: heal, amount: 3}]}
    coral: {name: Coral, kind: fragile, joints: 1, effects: [{when: played, do: add-counter, amount: 2}]}
    thief: {name: Thief, kind: heavy, joints: 2, effects: [{when: played, do: steal, target: enemy-part, pick: choose}]}
    spite: {name: Spite, kind: heavy, joints: 1, effects: [{when: paid, do: destroy, target: any-part, pick: choose}]}
    worm: {name: Worm, kind: accessory, played_on: enemy, attaches_to: [bone], attack: -1}
    fetch: {name: Fetch, kind: spell, cast: [own-turn], effects: [{do: fetch}]}
    nag: {name: Nag, kind: spell, cast: [own-turn], effects: [{do: discard, target: opponent}]}
    feast: {name: Feast, kind: spell, cast: [own-turn], effects: [{do: roll}, {do: heal, per: {count: die}}]}
"""
KEYS = [*["enter"] * 10, "up", "down", "left", "right", "tab", "escape", *"123456789acnesjfbu"]


def at(match, seat=0, size=(80, 24)):
    return running(app_at(table_of(match), [seat]), size)


@pytest.mark.parametrize("size", SIZES)
async def test_an_ability_lies_beside_the_attacks_and_is_aimed_in_the_enemys_tree(size):
    match = duel([("rod", "head", ("paw", "saw"))], [("trunk", "leg", ("rod", "head"))], cards=CARDS)
    async with at(match, size=size) as keys:
        assert "e Ability" in keys.text
        await keys.press("e", "down")
        assert "Falls off: Rod, Head" in keys.text and not keys.cut
        await keys.press("enter")
        assert shapes(match, 1) == [["leg", "trunk"], ["head", "rod"]]


async def test_an_ability_that_cannot_be_used_says_why():
    async with at(duel(["relic"], hand=["rod"], cards=CARDS)) as keys:
        await keys.press("e")
        assert "no counter to spend" in keys.text


async def test_counters_show_in_the_tree():
    async with at(duel(hand=["coral"], cards=CARDS)) as keys:
        await keys.press("enter", "tab")
        assert "Coral ○ ●2" in keys.text and "It has 2 counters." in keys.text


async def test_a_stolen_bone_is_chosen_and_then_linked():
    match = duel([], [("trunk", "head")], ["thief"], cards=CARDS)
    async with at(match) as keys:
        await keys.press("enter")
        assert "Thief: Steal an enemy part" in keys.text
        await keys.press("2", "enter")
        assert (shapes(match), shapes(match, 1)) == ([["head", "thief"]], [["trunk"]])


async def test_a_choice_on_the_other_players_turn_reaches_both_sides():
    match = duel(["paw", "head"], ["spite", "rod", "leg"], cards=CARDS)
    play(match, Strike("face"), PayPart(3))
    async with at(match, 1, (120, 40)) as keys:
        assert all(name in keys.text for name in ("1 Paw", "2 Head", "3 ×Rod", "4 Leg"))
        await keys.press("1")
        assert shapes(match) == [["head"]]


async def test_a_pest_is_placed_in_the_enemys_tree():
    match = duel(["trunk"], [("rod", "head")], ["worm"], cards=CARDS)
    async with at(match) as keys:
        await keys.press("enter")
        assert "Blue: attack −1" in keys.text
        await keys.press("2")
        assert shapes(match, 1) == [["head", "rod", "worm"]]


@pytest.mark.parametrize("size", SIZES)
async def test_the_whole_deck_can_be_searched(size):
    match = duel(hand=["fetch"], cards=CARDS)
    play(match, Cast("fetch"))
    async with at(match, size=size) as keys:
        await keys.press("left", "left")
        last = keys.app.screen.sight.prompt.moves[-2].card
        assert last.title() in keys.highlighted[0] and "Fetch a card" in keys.text and not keys.cut
        await keys.press("enter")
        assert match.state.hands[0] == (last,)


async def test_the_opponent_chooses_what_to_discard():
    match = duel(hand=["nag"], their_hand=["leg", "paw", "paw"], cards=CARDS)
    play(match, Cast("nag"))
    async with at(match, 1) as keys:
        await keys.press("right")
        assert "(Paw ×2)" in keys.text
        await keys.press("2")
        assert match.state.hands[1] == ("leg", "paw")


async def test_a_die_is_announced_and_logged():
    match = duel(hand=["feast"], cards=CARDS)
    async with at(match) as keys:
        await keys.press("left")
        assert "Then a die is rolled." in keys.text
        await keys.press("enter", "l")
        assert f"Red rolls a {lives(match)[0] - 15}." in keys.text


@pytest.mark.parametrize("size", SIZES)
async def test_each_card_of_a_long_hand_can_be_reached(size):
    hand = sorted(["trunk", "stump", "rod", "head", "leg", "paw", "hat", "plate", "puff", "sword", "tonic"])
    async with at(duel(hand=hand), size=size) as keys:
        seen = set()
        for _ in range(len(hand) + 1):
            seen |= {card for card in hand if card.title() in " ".join(keys.highlighted)}
            assert not keys.cut
            await keys.press("right")
        assert seen == set(hand)


def stock_duel(name):
    decks = list(stock_decks())
    size = SIZES[decks.index(name) % len(SIZES)]
    match = new_match("duel", decks=(stock_decks()[name],) * 2, lives=30)
    table = table_of(match, hints=False)
    return match, table, running(app_at(table, language="cs" if decks.index(name) % 3 else "en"), size)


@pytest.mark.parametrize("name", stock_decks())
async def test_a_stock_deck_takes_any_keys_and_any_of_its_moves_can_be_made(name):
    rng, (match, table, app) = Random(name), stock_duel(name)
    async with app as keys:
        screen = keys.app.screen
        for _ in range(16):
            if table.outcome:
                break
            moves, length = match.game.legal_moves(match.state), len(match.moves)
            by_kind = {type(move): move for move in rng.sample(moves, len(moves)) if not isinstance(move, PayPart)}
            if by_kind:
                await make(keys, match, [move := rng.choice([*by_kind.values()])])
                assert match.moves[length] == move
            for key in rng.choices(KEYS, k=2):
                await keys.press(key if screen.sight.prompt else "space")
                await keys.press(*["escape"] * (keys.app.screen is not screen))
                assert keys.highlighted and not keys.cut, keys.text
            screen.board.start_over()
