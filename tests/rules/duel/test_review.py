import pytest

from kostlivec.rules.duel.moves import PASS, PAY_LIVES, PayPart, Strike
from kostlivec.rules.duel.review.chances import chance_of, turning_point
from kostlivec.rules.duel.review.choices import decisions_of, mistake_in, suspects
from support.review import FANGS, blundered, from_position

RED = "{card: spine, parts: [skull, skull, skull]}"


def mistakes_of(match, seat):
    return [found for suspect in suspects(decisions_of(match, seat)) if (found := mistake_in(suspect))]


def test_a_missed_win_is_priced_and_the_win_is_not_faulted():
    match = blundered()
    (mistake,) = mistakes_of(match, 0)
    assert (mistake.decision.played, mistake.better) == ((PASS,), (Strike("face"),))
    assert (mistake.chance_played, mistake.chance_better) == (0, 1)
    assert not mistakes_of(match, 1)


def test_a_choice_is_judged_the_same_whatever_the_other_hand_held():
    """The spell that would have stopped the attack is in Blue's hand in one game, and deep in the deck in the other."""
    verdicts = []
    for hand, pile in (("[banana-skin]", "[femur, femur, femur]"), ("[femur]", "[femur, femur, banana-skin]")):
        blue = f"{{lives: 1, skeletons: [fangs], hand: {hand}, pile: {pile}}}"
        match = from_position(f"{FANGS}\nattacker: {{lives: 1, skeletons: [fangs], hand: []}}\ndefender: {blue}", PASS)
        verdicts.append([(each.better, each.chance_played, each.chance_better) for each in mistakes_of(match, 0)])
    assert verdicts[0] and verdicts[0] == verdicts[1]


def test_a_payment_in_parts_is_one_choice():
    defender = "{lives: 15, skeletons: [{card: spine, parts: [femur, femur, femur]}], hand: []}"
    match = from_position(f"attack: face\nattacker: [{RED}]\ndefender: {defender}")
    while match.state.phase == "pay":
        match.push(next(move for move in reversed(match.game.legal_moves(match.state)) if move != PAY_LIVES))
    (decision,) = decisions_of(match, 1)
    assert len(decision.played) > 1 and all(isinstance(move, PayPart) for move in decision.played)


def test_the_chance_follows_lives_and_parts_and_reads_no_hand():
    def chance(lives, skeletons):
        state = from_position(f"attacker: {{lives: {lives}, skeletons: {skeletons}}}\ndefender: [{RED}]").state
        assert chance_of(state, 0) + chance_of(state, 1) == pytest.approx(1)
        return chance_of(state, 0)

    assert 0 < chance(2, []) < chance(15, []) < chance(15, f"[{RED}]") < chance(999, f"[{RED}]") < 1


@pytest.mark.parametrize(
    ("chart", "turn"), [([0.5, 0.1, 0.4, 0.9, 1], 2), ([0.5, 0.99, 0.6, 0.3, 0], 1), ([0.5, 0.4, 0.8, 0.5], 1)]
)
def test_the_turning_point_is_the_greatest_swing_towards_the_result(chart, turn):
    assert turning_point(chart) == turn


def test_the_better_move_comes_with_the_rest_of_its_turn():
    red, blue = "{lives: 1, skeletons: [], hand: [fangs]}", "{lives: 1, skeletons: [fangs], hand: []}"
    (mistake,) = mistakes_of(from_position(f"{FANGS}\nattacker: {red}\ndefender: {blue}", PASS), 0)
    assert mistake.better[0].card == "fangs" and [move for _, move in mistake.sequel] == [Strike("face")]
