from functools import partial
from random import Random

import pytest

from kostlivec.rules.duel.bots.gains import Gain, gains
from kostlivec.rules.duel.bots.hard import Effort, hard_bot
from kostlivec.rules.duel.bots.judge import Judge
from kostlivec.rules.duel.bots.sequels import followed
from kostlivec.rules.duel.cards import Deck, Entry, Text
from kostlivec.rules.duel.combat import all_attacks, damages
from kostlivec.rules.duel.deckfile.stock import stock_decks
from kostlivec.rules.duel.game import GAME
from kostlivec.rules.duel.moves import PASS, PAY_LIVES, Cast, PayPart, Play, PutUnder, Strike, Swap
from kostlivec.rules.duel.view import DuelSetup
from kostlivec.rules.simulate import play_games
from support.creatures import bot_duel
from support.duel import duel, plain_deck, play, with_other_secrets

BOTS = {level: GAME.bot(level) for level in ("random", "easy", "normal")}
BOTS["hard"] = partial(hard_bot, effort=Effort(steps=600))
BOMB = "bomb: {kind: spell, cast: [own-turn], effects: [{do: destroy, target: enemy-part}]}"
THINKERS = pytest.mark.parametrize("level", ["easy", "normal", "hard"])


def choice(level, state, seed=1):
    return BOTS[level](GAME.view(state, state.actor), GAME.legal_moves(state), Random(seed))


@pytest.mark.parametrize("level", BOTS)
def test_no_move_changes_when_only_hidden_cards_do(level):
    states = [state for state in bot_duel(3).states[::4] if state.actor >= 0]
    for seed, state in enumerate(states):
        twin = with_other_secrets(state, state.actor, Random(seed))
        assert twin != state and choice(level, twin, seed) == choice(level, state, seed)


@THINKERS
def test_a_bot_pays_in_parts_to_stay_alive_and_in_lives_to_keep_its_skeleton(level):
    dying, healthy = (duel(["head"], [("rod", "head", "head")], lives=(15, left)) for left in (2, 30))
    assert isinstance(choice(level, play(dying, Strike("face"))), PayPart)
    assert choice(level, play(healthy, Strike("face"))) == PAY_LIVES


@THINKERS
def test_a_bot_wins_with_a_spell_that_it_has_never_seen(level):
    zap = "zap: {kind: spell, cast: [own-turn], effects: [{do: hurt, amount: 7}]}"
    assert choice(level, duel(hand=["zap"], cards=zap, lives=(2, 7), blue=["head"]).state) == Cast("zap")


def test_the_normal_bot_plays_on_while_each_card_stings_and_allows_another():
    sting = "x: {kind: fragile, joints: 2, effects: [{when: played, do: more-light}, {when: played, do: hurt}]}"
    match = duel(["x"], hand=["x"] * 6, cards=sting, lives=(15, 6))
    while not match.outcome and match.state.actor == 0:
        match.push(choice("normal", match.state))
    assert match.outcome.winner == 0


def test_trying_a_long_chain_counts_as_much_thought():
    cards = "x: {kind: fragile, joints: 2, effects: [{when: lost, do: destroy, target: enemy-part}]}"
    state = duel(["x"] * 30, ["x"] * 30, hand=["bomb"], cards=cards + "\n  " + BOMB).state
    followed(state, Cast("bomb", 60), judge := Judge(state, 0))
    assert judge.weighed >= 10


@THINKERS
def test_a_bot_swaps_when_there_is_no_room(level):
    axe = "axe: {kind: item, attack: 9}"
    match = duel([("rod", "head", ("paw", "sword"))], hand=["axe"], cards=axe)
    assert choice(level, match.state) == Swap("axe", 4)


@THINKERS
def test_a_bot_exchanges_what_it_cannot_use(level):
    assert choice(level, play(duel(hand=["sword", "sword"]), PASS)) == PutUnder("sword")


@pytest.mark.parametrize(("front", "side"), [((), "front"), (("hat",), "back")])
def test_the_normal_bot_guards_the_side_that_is_open(front, side):
    runner = ("rod", "head", ("rod", "leg")) if front else "head"
    match = duel([("trunk", ("head", *front))], [runner], hand=["hat"])
    assert choice("normal", match.state) == Play("hat", 2, side)


def test_the_quick_damages_are_the_rules_own():
    for state in bot_duel(5).states[3:]:
        own, other = (side.skeletons for side in state.sides)
        assert list(damages(own, other, ())) == [attack.damage for attack in all_attacks(own, other)]


def test_normal_beats_random_with_unknown_cards():
    setup = DuelSetup(players=("bot:normal", "bot:random"), lives=15, decks=(plain_deck(),) * 2)
    assert play_games("duel", setup, 1, range(20)).wins[0] >= 18


def test_a_hint_says_which_figures_a_move_betters():
    match = duel([("rod", "head", "paw")], ["head"], hand=["sword"])
    damage = all_attacks(*(side.skeletons for side in match.state.sides))[1].damage
    best = gains(GAME.view(match.state, 0), Play("sword", 3))[0]
    assert best == Gain("your-damage", damage, damage + plain_deck().cards["sword"].attack)


def test_a_hint_compares_a_payment_with_the_other_way_to_pay():
    state = play(duel(["head"], [("rod", "head", "head")]), Strike("face"))
    view, owed = GAME.view(state, 1), state.turn.debt.owed
    assert Gain("lives", 15 - owed, 15) in gains(view, PayPart(3))
    assert Gain("parts", 3 - owed, 3) in gains(view, PAY_LIVES)


def test_the_normal_bot_links_a_bone_where_it_earns_its_bonus():
    fan = "fan: {kind: fragile, joints: 1, effects: [{do: boost, stat: attack, needs: {is: head, where: linked}}]}"
    crown = "crown: {kind: fragile, joints: 2, tags: [head]}"
    match = duel([("trunk", "crown")], hand=["fan"], cards=f"{fan}\n{crown}")
    assert choice("normal", match.state) == Play("fan", 2)


def test_the_normal_bot_cuts_the_link_that_costs_the_enemy_most():
    snip = "snip: {kind: spell, cast: [own-turn], effects: [{do: cut, target: enemy-part}]}"
    match = duel(blue=[("trunk", "leg", "head", ("paw", "sword"), "rod")], hand=["snip"], cards=snip)
    assert choice("normal", match.state) == Cast("snip", 3)


def test_the_normal_bot_wins_by_swapping_a_card_for_its_twin():
    sting = "sting: {kind: fragile, joints: 2, effects: [{when: played, do: more-light}, {when: played, do: hurt}]}"
    deck = Deck(Text("Stings"), (Entry(plain_deck(sting).cards["sting"], 10),))
    setup = DuelSetup(players=("bot:normal",) * 2, lives=15, decks=(deck, stock_decks()["starter"]))
    assert play_games("duel", setup, 1, range(6)).wins[0] >= 5
