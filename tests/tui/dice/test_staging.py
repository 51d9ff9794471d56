from itertools import groupby
from random import Random

import pytest

from kostlivec.rules.dice.game import GAME
from kostlivec.rules.dice.moves import Aim, Hits, Total
from kostlivec.rules.game import CHANCE, Concede
from kostlivec.tui.dice.records import Records
from kostlivec.tui.dice.scene import scene_of
from kostlivec.tui.dice.staging import Staging
from kostlivec.tui.dice.widgets.felt import felt_lines
from kostlivec.tui.locale import Translator
from kostlivec.tui.play.table import sight_of
from kostlivec.tui.widgets.die import SIZES, die_lines
from support.dice import dice_match, roll, whole_turn

ATTACK = [Aim(1), roll("656231"), roll("23345"), roll("154")]


def staged(match, *moves, language="en"):
    before = sight_of(match, None)
    for move in moves:
        match.push(move)
    return list(Staging(Translator(language), before).frames(match.log().since(before.log)))


def in_turn(values):
    return [value for value, _ in groupby(values)]


def test_an_attack_is_played_roll_by_roll_while_the_lives_drain():
    frames = staged(dice_match(*whole_turn("high", "666654")), *ATTACK)
    landed = [scene for scene, _ in frames if any(die.look == "missed" for die in scene.dice)]
    assert in_turn("".join(str(die.face) for die in scene.dice) for scene in landed) == ["656231", "323345", "333154"]
    assert in_turn(scene.lives[1] for scene, _ in frames) == [30, 29, 28, 27, 25, 23, 21]
    assert any(die.turning_to for scene, _ in frames for die in scene.dice)
    assert sum(seconds for _, seconds in frames) < 4


def test_a_knock_out_raises_a_gravestone():
    match = dice_match(*whole_turn("high", "666654"), players=("Red", "Blue", "Green"), lives=9)
    scene, _ = staged(match, *ATTACK)[-1]
    picture = "\n".join(
        line.plain for line in felt_lines(Translator("en"), sight_of(match, None), scene, None, False, 80, 12)
    )
    assert "R. I. P." in picture and "Blue" in picture and scene.caption.plain == "Blue is out."


def test_real_dice_do_not_tumble_but_lives_still_drain():
    frames = staged(dice_match(real_dice=True), Total("high", 33), Aim(1), Hits(2))
    assert not any(die.turning_to for scene, _ in frames for die in scene.dice)
    assert in_turn(scene.lives[1] for scene, _ in frames) == [30, 28, 26, 24]


@pytest.mark.parametrize("seed", range(6))
def test_every_frame_of_a_game_has_six_dice_and_fits_and_ends_on_the_true_lives(seed):
    rng, tr = Random(seed), Translator("cs")
    match = dice_match(players=("Red", "Blue", "Green"), lives=15, house=("hot-dice",))
    width, height = [(48, 7), (60, 9), (80, 12)][seed % 3]
    while not match.outcome:
        state = match.state
        move = (
            GAME.draw_chance(state, rng)
            if state.actor == CHANCE
            else GAME.suggestion(GAME.view(state, None), GAME.prompt(state))
        )
        frames = staged(match, Concede(state.roller) if rng.random() < 0.003 else move, language="cs")
        sight = sight_of(match, None)
        for scene, _ in frames:
            lines = felt_lines(tr, sight, scene, None, bool(seed % 2), width, height)
            assert len(scene.dice) == 6 and len(lines) <= height and max(line.cell_length for line in lines) <= width
        assert not frames or frames[-1][0].lives == scene_of(sight).lives


@pytest.mark.parametrize("only_ascii", [False, True])
@pytest.mark.parametrize("size", SIZES, ids=str)
def test_the_faces_differ_and_have_one_size(size, only_ascii):
    faces = [die_lines(face, turning, "$foreground", size, only_ascii) for face in range(7) for turning in (0, 6)]
    assert {(line.cell_length, len(lines)) for lines in faces for line in lines} == {size}
    assert len({tuple(line.plain for line in lines) for lines in faces[::2]}) == 7


def test_records_forget_what_is_undone_and_outlast_a_rematch():
    match, records = dice_match(Total("high", 31), Aim(1), Hits(1), real_dice=True), Records()
    length = len(match.moves)
    for move in (Total("low", 6), Aim(0), Hits(6)):
        match.push(move)
    records.follow(match.log())
    assert (records.best.worth, [fall.by for fall in records.falls]) == (42, [1])
    match.rewind(length)
    records.follow(match.log())
    assert (records.best.worth, records.falls) == (2, [])
    records.follow(dice_match(Total("high", 26), real_dice=True).log())
    assert (records.best.game, records.worst.game, records.worst.worth) == (1, 2, -4)
