from collections import Counter
from itertools import product
from random import Random

import msgspec
import pytest

from kostlivec.rules.dice import events
from kostlivec.rules.dice.game import GAME
from kostlivec.rules.dice.moves import FACES, Aim, Call, Hits, Keep, Roll, Spare, Total
from kostlivec.rules.dice.prompts import LivesPreview, Outlook
from kostlivec.rules.dice.view import DiceSetup
from kostlivec.rules.game import (
    CHANCE,
    BadSetup,
    Concede,
    GameEnded,
    IllegalMove,
    Lot,
    Move,
    Outcome,
    TurnBegan,
)
from kostlivec.rules.match import Match
from kostlivec.tui.dice.wording import reason_text
from kostlivec.tui.locale import LANGUAGES, Translator
from support.dice import dice_match, keep, roll, whole_turn

THREE = ("Red", "Blue", "Green")
BEAT_BY_THREE = whole_turn("high", "666555")
EVEN = whole_turn("high", "555555")


def refused(match, move):
    before = match.state
    with pytest.raises(IllegalMove) as caught:
        match.push(move)
    assert match.state is before
    why = caught.value.reason
    if why.code.startswith("dice-"):
        assert all(reason_text(Translator(language), why) for language in LANGUAGES)
    return why.code


def play(match, *moves):
    for move in moves:
        match.push(move)


def test_the_two_turns_of_the_printed_rules():
    match = dice_match(roll("652324"), Call("high"), keep("65"), roll("4421"), keep("4"))
    play(match, roll("662"), keep("66"), roll("6"), keep("6"))
    assert match.events[-1][-1] == events.Scored(0, "high", 33, 3, 33)
    play(match, Aim(1), roll("656231"), roll("23345"), roll("154"))
    assert events.Struck(0, 1, number=3, hits=3, damage=9, lives=21) in match.events[-1]
    assert match.state.lives == (33, 21)
    play(match, roll("135432"), Call("low"), keep("1"), roll("46556"), keep("4"), roll("2243"), keep("22"))
    play(match, roll("55"), keep("5"), roll("4"), keep("4"))
    assert events.Scored(1, "low", 18, -6, 15) in match.events[-1]
    assert match.state.lives == (33, 15)
    assert match.events[-1][-1] == TurnBegan(0, 2)


def test_everyone_starts_on_thirty_unless_agreed_otherwise():
    assert GAME.default_lives == 30
    assert dice_match(players=THREE, lives=7).state.lives == (7, 7, 7)


def test_from_two_to_sixty_four_play():
    assert len(dice_match(players=("bot:easy",) * 64).state.lives) == 64
    for count in (1, 65):
        with pytest.raises(BadSetup):
            dice_match(players=("bot:easy",) * count)


def test_the_first_player_is_drawn_by_lot():
    match = Match(GAME, DiceSetup(players=THREE, lives=30))
    rng = Random(1)
    assert {GAME.draw_chance(match.state, rng) for _ in range(50)} == {Lot(0), Lot(1), Lot(2)}
    assert match.push(Lot(2)) == [events.LotDrawn(2), TurnBegan(2, 1)]


def test_an_agreed_first_player_goes_first():
    match = Match(GAME, DiceSetup(players=THREE, lives=30, first=1))
    assert refused(match, Lot(0)) == "dice-first-agreed"
    assert match.push(GAME.draw_chance(match.state, Random(1))) == [TurnBegan(1, 1)]


def test_a_round_begins_with_the_first_player_even_once_they_are_out():
    match = dice_match(*whole_turn("high", "111111"), *EVEN * 4, players=THREE, lives=5, first=1)
    turns = [(event.seat, event.round) for event in match.log() if isinstance(event, TurnBegan)]
    assert turns == [(1, 1), (2, 1), (0, 1), (2, 2), (0, 2), (2, 3)]


def test_the_call_comes_after_the_first_roll_and_binds():
    match = dice_match()
    assert refused(match, Call("high")) == "dice-not-now"
    play(match, roll("652324"))
    assert refused(match, keep("6")) == "dice-not-now"
    play(match, Call("high"), keep("6"), roll("11111"))
    assert refused(match, Call("low")) == "dice-not-now"


def test_any_dice_may_be_kept_but_at_least_one():
    match = dice_match(roll("666655"), Call("high"))
    listed = GAME.legal_moves(match.state)
    assert len(set(listed)) == len(listed) == 5 * 3 - 1
    assert keep("5") in listed
    assert refused(match, Keep(())) == "dice-keep-one"
    assert refused(match, keep("555")) == "dice-not-rolled"
    assert refused(match, Keep((5, 6))) == "dice-keep-order"


def test_kept_dice_stay_kept():
    match = dice_match(roll("652324"), Call("high"), keep("65"))
    assert refused(match, roll("111111")) == "dice-count"
    play(match, roll("1111"))
    assert refused(match, keep("6")) == "dice-not-rolled"


@pytest.mark.parametrize(
    ("call", "faces", "change"),
    [
        ("high", "666666", 6),
        ("high", "655555", 1),
        ("high", "555554", -1),
        ("high", "111111", -24),
        ("low", "111111", 6),
        ("low", "222221", 1),
        ("low", "222223", -1),
        ("low", "666666", -24),
    ],
)
def test_the_difference_is_gained_or_lost_and_only_a_gain_attacks(call, faces, change):
    state = dice_match(*whole_turn(call, faces)).state
    assert state.lives == (30 + change, 30)
    assert (state.turn.phase, state.turn.number) == (("aim", change) if change > 0 else ("roll", 0))


@pytest.mark.parametrize(("call", "faces"), [("high", "555555"), ("low", "222222")])
def test_exactly_the_aim_changes_nothing_and_gives_no_attack(call, faces):
    state = dice_match(*whole_turn(call, faces)).state
    assert (state.lives, state.roller, state.actor) == ((30, 30), 1, CHANCE)


def test_lives_have_no_upper_limit():
    assert dice_match(*BEAT_BY_THREE, lives=999).state.lives == (1002, 999)


def test_any_one_opponent_may_be_attacked_or_nobody():
    match = dice_match(*BEAT_BY_THREE, players=THREE)
    assert GAME.legal_moves(match.state) == (Aim(1), Aim(2), Spare())
    assert refused(match, Aim(0)) == "dice-own-target"
    assert refused(match, roll("333333")) == "dice-not-now"
    assert match.push(Spare()) == [events.Spared(0), TurnBegan(1, 1)]
    assert match.state.lives == (33, 30, 30)


def test_an_attack_stops_at_the_first_roll_without_the_number():
    state = dice_match(*BEAT_BY_THREE, Aim(1), roll("124566")).state
    assert (state.lives, state.roller) == ((33, 30), 1)


def test_six_hits_end_the_attack():
    state = dice_match(*BEAT_BY_THREE, Aim(1), roll("333331"), roll("3")).state
    assert (state.lives, state.roller) == ((33, 12), 1)


def test_hot_dice_roll_all_six_again_after_six_hits():
    match = dice_match(*BEAT_BY_THREE, Aim(1), roll("333331"), roll("3"), house=("hot-dice",))
    assert match.state.lives == (33, 30)
    play(match, roll("331111"), roll("1111"))
    assert match.state.lives == (33, 30 - 8 * 3)


def test_next_target_allows_only_the_next_living_player():
    match = dice_match(*BEAT_BY_THREE, players=(*THREE, "Grey"), house=("next-target",))
    assert GAME.legal_moves(match.state) == (Aim(1), Spare())
    assert refused(match, Aim(2)) == "dice-next-target"
    play(match, Concede(1))
    assert GAME.legal_moves(match.state) == (Aim(2), Spare())


def test_a_player_on_nothing_is_out_at_once_and_the_last_one_left_wins():
    match = dice_match(*BEAT_BY_THREE, Aim(1), roll("331111"), roll("1111"), players=THREE, lives=6)
    assert match.events[-1][-2:] == [events.WentOut(1), TurnBegan(2, 1)]
    play(match, *BEAT_BY_THREE)
    assert refused(match, Aim(1)) == "dice-already-out"
    play(match, Spare(), *whole_turn("high", "111111"))
    assert match.events[-1][-2:] == [events.WentOut(0), GameEnded(Outcome(2, "lives"))]
    assert match.state.lives == (0, 0, 9)
    assert refused(match, roll("111111")) == "game-over"


def test_conceding_ends_a_game_of_two():
    assert dice_match(roll("111111"), Concede(1)).outcome == Outcome(0, "conceded")


@pytest.mark.parametrize(("leaver", "roller", "phase"), [(0, 1, "roll"), (1, 2, "roll"), (2, 0, "attack")])
def test_the_others_play_on_when_one_concedes_during_an_attack(leaver, roller, phase):
    match = dice_match(*BEAT_BY_THREE, Aim(1), roll("311111"), Concede(leaver), players=THREE)
    assert (match.state.roller, match.state.turn.phase, match.state.lives[leaver]) == (roller, phase, 0)
    assert refused(match, Concede(leaver)) == "dice-already-out"


def test_the_lot_passes_over_an_agreed_player_who_has_left():
    match = Match(GAME, DiceSetup(players=THREE, lives=30, first=0), [Concede(0)])
    play(match, GAME.draw_chance(match.state, Random(1)))
    assert match.state.roller in (1, 2)


class _Foreign(Move, frozen=True, tag="keep"):
    faces: tuple[int, ...]


@pytest.mark.parametrize(
    ("before", "move", "code"),
    [
        ([], roll("123457"), "dice-bad-face"),
        ([], Roll((True, 2, 3, 4, 5, 6)), "dice-bad-face"),
        ([], Roll(None), "dice-bad-face"),
        ([], Concede(-1), "no-such-seat"),
        ([], Total("high", 31), "dice-not-real"),
        ([roll("123456")], Call("middle"), "dice-bad-call"),
        ([roll("123456"), Call("low")], _Foreign((1,)), "dice-not-now"),
        ([roll("123456"), Call("low")], Keep(("1",)), "dice-bad-face"),
        (BEAT_BY_THREE, Aim(-1), "no-such-seat"),
        ([*BEAT_BY_THREE, Aim(1)], Hits(2), "dice-not-real"),
    ],
)
def test_ill_formed_moves_are_refused(before, move, code):
    assert refused(dice_match(*before), move) == code


def test_every_throw_is_drawn_equally_often():
    class Sweep(Random):
        steps = iter(range(6**5))

        def random(self):
            return (next(self.steps) + 0.5) / 6**5

    state, rng = dice_match(roll("111111"), Call("low"), keep("1")).state, Sweep()
    drawn = Counter(GAME.draw_chance(state, rng).faces for _ in range(6**5))
    assert drawn == Counter(product(FACES, repeat=5))


def test_moves_are_stored_readably():
    moves = [roll("12"), Call("low"), keep("12"), Aim(0), Spare(), Total("high", 30), Hits(0)]
    stored = msgspec.json.encode(moves)
    assert msgspec.json.decode(stored) == [
        {"move": "roll", "faces": [1, 2]},
        {"move": "call", "call": "low"},
        {"move": "keep", "faces": [2, 1]},
        {"move": "aim", "target": 0},
        {"move": "spare"},
        {"move": "total", "call": "high", "total": 30},
        {"move": "hits", "hits": 0},
    ]
    assert msgspec.json.decode(stored, type=list[GAME.move_type]) == moves


def test_prompts_preview_the_sum_and_keep_the_default_apart_from_the_suggestion():
    match = dice_match(roll("116324"))
    prompt = GAME.prompt(match.state)
    assert (prompt.default, GAME.suggestion(GAME.view(match.state, 0), prompt)) == (Call("high"), Call("low"))
    play(match, Call("low"))
    prompt = GAME.prompt(match.state)
    assert (prompt.default, GAME.suggestion(GAME.view(match.state, 0), prompt)) == (keep("1"), keep("11"))
    previews = {option.move: option.preview for option in prompt.options}
    assert previews[keep("11")].outlook == Outlook(total=2, left=4, needed=10, worst=-14, best=6)
    play(match, keep("11"), roll("3221"))
    assert GAME.prompt(match.state).default == keep("1")


def test_the_last_die_is_kept_without_asking():
    match = dice_match(roll("666611"), Call("high"), keep("6666"), roll("33"))
    assert GAME.prompt(match.state).forced is None
    play(match, keep("3"), roll("2"))
    assert GAME.prompt(match.state).forced == keep("2")


def test_a_keep_is_fatal_when_no_roll_can_save_the_player():
    prompt = GAME.prompt(dice_match(roll("654111"), Call("high"), lives=4).state)
    fatal = {option.move: option.preview.is_fatal for option in prompt.options}
    assert [fatal[keep(faces)] for faces in ("6", "411", "11", "611")] == [False, True, True, True]
    assert not fatal[keep("541")]


def test_real_dice_ask_the_roller_and_take_a_total_and_hits():
    assert GAME.prompt(dice_match().state) is None
    match = dice_match(real_dice=True)
    prompt = GAME.prompt(match.state)
    assert (prompt.seat, prompt.question) == (0, "roll")
    assert {option.move: option.preview for option in prompt.options}[Total("low", 9)] == LivesPreview(3, 33)
    play(match, Total("low", 9), Aim(1))
    assert refused(match, Hits(7)) == "dice-hits-range"
    play(match, Hits(3))
    assert (match.state.lives, match.state.roller) == ((33, 21), 1)


def test_a_typed_total_or_hits_must_fit_the_faces_typed_before():
    match = dice_match(roll("666611"), Call("high"), keep("6666"), real_dice=True)
    assert refused(match, Total("low", 30)) == "dice-call-binds"
    assert refused(match, Total("high", 25)) == refused(match, Total("high", 37)) == "dice-total-range"
    play(match, Total("high", 32), Aim(1), roll("221111"))
    assert refused(match, Hits(1)) == "dice-hits-range"
    play(match, Hits(3))
    assert match.state.lives == (32, 24)


def test_hot_dice_take_more_than_six_typed_hits():
    match = dice_match(Total("high", 31), Aim(1), Hits(8), real_dice=True, house=("hot-dice",))
    assert match.state.lives == (31, 22)
