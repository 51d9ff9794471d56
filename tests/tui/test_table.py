import asyncio

import pytest

from kostlivec.rules.dice.moves import Call, Total
from kostlivec.rules.duel.moves import PASS, Cast, Play
from kostlivec.rules.game import Concede, IllegalMove
from kostlivec.tui.play.workers import WorkerFailed, Workers
from support.dice import dice_match, keep, roll
from support.duel import duel
from support.screens import table_of


def started(match, **rules):
    table = table_of(match, **rules)
    table.start()
    return table


async def test_only_the_seat_that_is_asked_may_move_and_gets_the_prompt():
    table = started(duel(hand=["rod"], their_hand=["leg"]))
    for move in (PASS, Concede(0)):
        with pytest.raises(IllegalMove):
            table.play(1, move)
    assert [table.sight(seat).prompt is not None for seat in (0, 1, None)] == [True, False, False]
    assert [table.sight(seat).view.hand for seat in (0, 1, None)] == [("rod",), ("leg",), ()]


async def test_undo_takes_back_own_moves_until_a_card_is_drawn():
    table = started(duel(hand=["rod", "trunk"]))
    table.play(0, Play("rod"))
    table.play(0, Play("trunk"))
    table.undo(0)
    table.undo(0)
    assert table.sight(0).view.hand == ("rod", "trunk") and not table.can_undo(0)
    table.play(0, Play("rod"))
    table.play(0, PASS)
    assert not table.can_undo(0) and not table.can_undo(1)


@pytest.mark.parametrize("practice", [False, True])
async def test_nobody_rolls_twice_but_in_practice(practice):
    table = started(dice_match(roll("652324")), practice=practice)
    table.play(0, Call("high"))
    assert table.can_undo(0)
    table.play(0, keep("6"))
    assert table.can_undo(0) == practice


async def test_with_real_dice_anyones_typing_can_be_undone():
    table = started(dice_match(real_dice=True))
    table.play(0, Total("high", 20))
    table.undo(1)
    assert (table.sight(0).view.lives, table.asked) == ((30, 30), 0)


async def test_a_seat_can_pass_on_all_answers():
    table = started(duel(hand=["tonic"], cards="x: {kind: spell, cast: [spell-cast], effects: [{do: counter}]}"))
    table.change_seat(1, passes_answers=True)
    table.play(0, Cast("tonic"))
    assert (table.asked, table.sight(0).view.sides[0].lives) == (0, 17)


async def test_a_rematch_waits_for_both_swaps_the_first_player_and_shuffles_anew():
    table = started(duel())
    table.play(0, Concede(0))
    first_deal = table.finished_match().moves[:2]
    table.ask_rematch([0])
    assert table.outcome
    table.ask_rematch([1])
    assert (table.outcome, table.asked, table.finished_match()) == (None, 1, None)
    table.play(0, Concede(0))
    assert table.finished_match().moves[:2] != first_deal


async def test_a_bot_whose_worker_fails_still_moves(monkeypatch):
    async def fail(*arguments):
        raise WorkerFailed("killed")

    monkeypatch.setattr(Workers, "run", fail)
    table = started(duel(hand=["rod"], players=("bot:hard", "Blue")))
    for _ in range(100):
        await asyncio.sleep(0)
    assert table.asked == 1


async def test_against_a_bot_nobody_is_asked_for_a_spell_that_they_do_not_hold():
    asked = []
    for opponent in ("Red", "bot:easy"):
        cards = "x: {kind: spell, cast: [spell-cast], effects: [{do: counter}]}"
        match = duel(hand=["tonic"], cards=cards, players=(opponent, "Blue"))
        match.push(Cast("tonic"))
        asked.append(started(match).asked)
    assert asked == [1, 0]
