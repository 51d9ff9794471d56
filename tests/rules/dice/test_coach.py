from functools import cache
from itertools import product
from random import Random

import numpy as np
import pytest
from msgspec.structs import astuple

from kostlivec.rules.dice.bots import easy_bot, normal_bot
from kostlivec.rules.dice.coach.advice import Coach
from kostlivec.rules.dice.coach.odds import MARGINS, hit_chances, turn_values
from kostlivec.rules.dice.coach.solver import solve
from kostlivec.rules.dice.game import GAME
from kostlivec.rules.dice.moves import FACES, Aim, Call, Spare, Total, keeps_of, margin
from kostlivec.rules.dice.review import review
from kostlivec.rules.dice.view import DiceSetup, DiceView, Turn
from kostlivec.rules.game import CHANCE, Concede
from kostlivec.rules.match import Match
from support.dice import dice_match, keep, roll, solved, whole_turn

COACH = Coach(solved)


def view_of(lives, turn, house=()):
    return DiceView(house, lives, 1, 0, turn)


def played(bots, seed, lives=30):
    rng = Random(seed)
    match = Match(GAME, DiceSetup(players=("bot:easy",) * len(bots), lives=lives))
    while not match.outcome:
        state = match.state
        if state.actor == CHANCE:
            match.push(GAME.draw_chance(state, rng))
        else:
            match.push(bots[state.actor](GAME.view(state, state.actor), GAME.legal_moves(state), rng))
    return match


def test_the_figures_of_a_separate_solver():
    assert solved(False)[30, 30] == pytest.approx(0.5212, abs=5e-5)
    assert solved(False)[1, 1] == pytest.approx(0.5539, abs=5e-5)
    assert np.dot(hit_chances(False), range(7)) == pytest.approx(1.7677, abs=5e-5)
    choices = COACH.choices(view_of((30, 30), Turn("call", rolled=roll("652324").faces)))
    wins = {(choice.call, choice.keep): choice.win for choice in choices}
    assert (choices[0].call, choices[0].keep) == ("high", keep("6"))
    assert wins["high", keep("6")] == pytest.approx(0.5160, abs=5e-5)
    assert wins["high", keep("65")] == pytest.approx(0.4994, abs=5e-5)


def test_moving_the_bound_changes_nothing_up_to_sixty_lives():
    moved = np.abs(solve(False, bound=80) - solved(False)[:81, :81])
    assert moved[:61, :61].max() < 1e-4 < moved.max()


def test_more_lives_are_never_worse():
    """The solver counts on this when it always attacks and keeps only the best dice."""
    wins = solved(False)[1:, 1:]
    assert np.diff(wins, axis=0).min() > -1e-7
    assert np.diff(wins, axis=1).max() < 1e-7


def test_the_turn_is_worth_what_trying_every_keep_gives():
    payoffs = np.sort(np.random.default_rng(1).random(len(MARGINS)))

    @cache
    def worth(total, left):
        if not left:
            return payoffs[MARGINS.index(margin("high", total))]
        rolls = [keeps_of(faces) for faces in product(FACES, repeat=left)]
        return np.mean([max(worth(total + sum(k.faces), left - len(k.faces)) for k in ks) for ks in rolls])

    assert turn_values(payoffs[:, None])[4][11 - 2, 0] == pytest.approx(worth(11, 4))


def test_hot_dice_are_solved_again():
    hot, plain = hit_chances(True), hit_chances(False)
    assert sum(hot) == pytest.approx(1)
    assert hot[:6] == pytest.approx(plain[:6])
    assert hot[7] == pytest.approx(plain[6] * plain[1])
    turn = Turn("aim", "high", number=1)
    assert (
        COACH.advise(view_of((2, 7), turn, ("hot-dice",))).wins[Aim(1)]
        > COACH.advise(view_of((2, 7), turn)).wins[Aim(1)] + 1e-4
    )


def test_the_coach_agrees_with_the_solution_over_all_first_rolls():
    rolls = [tuple(sorted(faces)) for faces in product(FACES, repeat=6)]
    best = {faces: COACH.choices(view_of((7, 12), Turn("call", rolled=faces)))[0].win for faces in set(rolls)}
    assert np.mean([best[faces] for faces in rolls]) == pytest.approx(solved(False)[7, 12], abs=1e-6)


def test_a_crowd_and_many_lives_get_an_estimate_without_a_solve():
    coach = Coach(lambda hot_dice: pytest.fail("solved"))
    for lives in [(101, 30), (30, 30, 30), (999,) * 64]:
        assert not coach.advise(view_of(lives, Turn("call", rolled=roll("652324").faces))).exact
        assert sum(coach.chances((), lives, 0)) == pytest.approx(1)
    for lives in [(101, 101), (110, 80), (70, 105)]:
        assert coach.chances((), lives, 0)[0] == pytest.approx(solved(False)[lives], abs=0.015)


def test_the_last_two_of_a_crowd_get_exact_answers():
    assert COACH.chances((), (0, 9, 0, 20), 3)[3] == solved(False)[20, 9]


@pytest.mark.parametrize("lives", [(100, 1), (1, 100), (999, 1), (1, 999), (999, 1, 1)])
def test_hard_plays_sensibly_when_the_game_is_as_good_as_decided(lives):
    turn = Turn("keep", "high", (6, 6, 6), (1, 6, 2))
    assert COACH.advise(view_of(lives, turn)).best == keep("6")
    assert COACH.advise(view_of((lives[0] + 2, *lives[1:]), Turn("aim", number=2))).best != Spare()


def test_targets_among_many():
    view, moves = view_of((30, 12, 50, 20), Turn("aim", number=2)), [Aim(1), Aim(2), Aim(3), Spare()]
    assert easy_bot(view, moves, Random(1)) == Aim(1)
    assert normal_bot(view, moves, Random(1)) == Aim(2)
    assert COACH.advise(view_of((30, 25, 1), Turn("aim", number=1))).best == Aim(2)
    assert set(COACH.advise(view_of((30, 25, 1), Turn("aim", number=1), ("next-target",))).wins) == {
        Aim(1),
        Spare(),
    }


def test_each_bot_gives_away_less_than_the_one_below():
    def cost(bot):
        games = [played([bot, bot], seed) for seed in range(10)]
        reviews = [review(COACH, match.setup, match.moves) for match in games]
        return sum(slip.cost for one in reviews for slip in one.mistakes) / sum(len(m.moves) for m in games)

    assert cost(GAME.bot("random")) > cost(easy_bot) > cost(normal_bot) > cost(COACH.best_move) == 0


def test_a_review_prices_a_mistake_and_credits_the_opponent():
    moves = [roll("652324"), Call("high"), keep("65"), roll("1111"), keep("1111")]
    match = dice_match(*moves, *whole_turn("low", "666666"), Concede(1))
    verdict = review(COACH, match.setup, match.moves)
    (slip,) = (slip for slip in verdict.mistakes if slip.played == keep("65"))
    assert (slip.seat, slip.better, slip.cost) == (0, keep("6"), pytest.approx(0.5160 - 0.4994, abs=1e-4))
    assert verdict.exact
    assert verdict.chart[0] == pytest.approx((0.5212, 0.4788), abs=5e-5)
    assert verdict.chart[-1] == (1, 0)
    assert verdict.shares[0].others_choices == pytest.approx(-verdict.shares[1].own_choices)
    assert [slip.cost for slip in verdict.mistakes] == sorted((s.cost for s in verdict.mistakes), reverse=True)


def test_luck_is_what_the_rolls_brought():
    """Worked out the other way: by adding up how each roll moved the first player's chance."""
    match = played([easy_bot, normal_bot], seed=3)
    luck, chance = 0.0, None
    for move, state in zip([*match.moves[1:], None], match.states[1:], strict=True):
        if state.actor >= 0:
            wins = COACH.advise(GAME.view(state, None)).wins
            flip = (lambda win: win) if state.actor == 0 else (lambda win: 1 - win)
            luck += flip(max(wins.values())) - chance
            chance = flip(wins[move])
        elif chance is None:
            chance = COACH.chances((), state.lives, state.roller)[0]
    luck += (match.outcome.winner == 0) - chance
    assert review(COACH, match.setup, match.moves).shares[0].luck == pytest.approx(luck, abs=1e-4)


def test_a_review_of_a_crowd_is_an_estimate_that_adds_up():
    match = played([easy_bot] * 4, seed=1, lives=10)
    verdict = review(COACH, match.setup, match.moves)
    assert not verdict.exact
    assert sum(share.luck for share in verdict.shares) == pytest.approx(0, abs=1e-9)


def test_a_review_says_when_choices_were_not_typed_and_survives_an_early_end():
    match = dice_match(Total("high", 6), lives=5, real_dice=True)
    assert review(COACH, match.setup, match.moves).unseen_choices
    assert review(COACH, match.setup, [Concede(0)]).chart == ((0.5, 0.5), (0, 1))


def test_a_hint_gives_the_odds_of_the_turn():
    view = DiceView((), (30, 30), 1, 0, Turn("keep", "high", (6, 6, 6, 5), (4, 2)))
    reasons = Coach(solved).hint(view).reasons
    # On 27 with one die to roll, a 4, 5 or 6 beats the aim and a 1 or 2 misses it.
    assert astuple(reasons[keep("4")]) == pytest.approx((1 / 2, 1 / 3, 0.5), abs=1e-3)
    assert astuple(reasons[keep("42")]) == pytest.approx((0, 1, -1), abs=1e-3)


def test_a_hint_gives_the_odds_of_an_attack():
    view = DiceView((), (30, 3, 99), 1, 0, Turn("aim", "high", number=3))
    reasons, any_hit = Coach(solved).hint(view).reasons, 1 - (5 / 6) ** 6
    assert astuple(reasons[Aim(1)]) == pytest.approx((any_hit, 3 * any_hit))
    assert astuple(reasons[Aim(2)]) == pytest.approx((0, 3 * 1.77), abs=0.02)
