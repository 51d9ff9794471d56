"""The staged moments, frame by frame."""

import pytest

from kostlivec.rules.duel.moves import PASS, PAY_LIVES, Cast, PayPart, Play, Strike
from kostlivec.tui.duel.scene import Scene
from kostlivec.tui.duel.staging import Staging
from kostlivec.tui.locale import Translator
from kostlivec.tui.play.table import sight_of
from support.duel import duel, play
from support.screens import app_at, running, table_of

SPELLS = """
    duck: {name: Duck, kind: spell, cast: [attacked], effects: [{do: block, amount: 9}]}
    tape: {name: Tape, kind: spell, cast: [spell-cast], effects: [{do: counter}]}
"""


def frames(match, *moves, seat=1):
    found = []
    for move in moves:
        before = sight_of(match, seat)
        match.push(move)
        after = sight_of(match, seat)
        scene = Scene(before, before.view.sides)
        found += Staging(Translator("en"), scene, after, after.log.since(before.log)).frames()
    return found


def acts(found):
    return [act for scene, _ in found for act in scene.acts if act]


def shouts(found):
    return {act.shout for act in acts(found) if act.shout}


@pytest.mark.parametrize(("seat", "faces"), [(1, ["back", "edge", "front"]), (0, [])])
def test_only_the_other_players_part_is_turned_over(seat, faces):
    found = frames(duel(hand=["head"]), Play("head"), seat=seat)
    assert [scene.turned[0].face for scene, _ in found if scene.turned] == faces
    assert {act.kind for act in acts(found)} == {"arrive"}


@pytest.mark.parametrize(("kind", "shout"), [("jump", "THUD! −4"), ("face", "CRACK! −2"), ("rear", "BOO! −2")])
def test_a_blow_lands_only_when_it_is_paid_for(kind, shout):
    match = duel([("trunk", "head", "leg")], ["rod"])
    run_up = frames(match, Strike(kind))
    assert {act.kind for act in acts(run_up)} == {kind} and not shouts(run_up)
    blow = frames(match, PAY_LIVES)
    assert shouts(blow) == {shout} and sum(seconds for _, seconds in run_up + blow) < 1.2


def test_an_attack_that_a_spell_stops_makes_no_thud():
    match = duel(["head"], their_hand=["duck"], cards=SPELLS)
    assert shouts(frames(match, Strike("face"), Cast("duck"), PASS)) == {"FOILED!"}


def test_a_countered_spell_is_crossed_out_beside_its_answer():
    match = duel(hand=["tonic"], their_hand=["tape"], cards=SPELLS)
    scene, _ = frames(match, Cast("tonic"), Cast("tape"), PASS)[-1]
    assert [(each.card.id, each.face) for each in scene.turned] == [("tonic", "crossed"), ("tape", "front")]


def test_a_branch_falls_off_with_the_bone_that_held_it():
    match = duel(["head"], [("trunk", "leg", ("rod", "paw"))])
    play(match, Strike("face"))
    assert {act.parts for act in acts(frames(match, PayPart(4))) if act.kind == "fall"} == {frozenset({4, 5})}


async def test_a_key_ends_the_staging_and_still_acts():
    table = table_of(duel(["head"], ["rod", "rod"]))
    async with running(app_at(table, [1], animation=True)) as keys:
        table.play(0, Strike("face"))
        await keys.press("1")
        assert table.sight(1).view.sides[1].lives == 13
        await keys.press("right")
        assert not keys.app.screen.board.is_staging and "♥13" in keys.text
