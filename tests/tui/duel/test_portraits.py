from dataclasses import replace
from functools import cache

import pytest
from rich.cells import cell_len

from kostlivec.rules.duel.deckfile.stock import stock_cards
from kostlivec.rules.duel.skeleton import Part, all_parts, assemble
from kostlivec.tui.duel.portrait.group import portrait
from kostlivec.tui.duel.portrait.names import creature_name
from kostlivec.tui.duel.portrait.stage import BEFORE_HIT, Act, Figure, stage_rows
from kostlivec.tui.locale import Translator
from support.creatures import bot_duel
from support.duel import duel

EN = Translator("en")


def skeletons(*plans, **options):
    return duel(plans, **options).state.sides[0].skeletons


@cache
def late_sides():
    sides = [[state.sides[seat].skeletons for state in bot_duel(seed).states] for seed in range(4) for seat in (0, 1)]
    return [max(side, key=lambda skeletons: len(all_parts(skeletons))) for side in sides]


def points(drawing, part):
    joints = {at for joint in drawing.joints.values() for at in joint}
    return {at for at, cell in drawing.cells.items() if cell.part == part and at not in joints}


def shown(figures, width=80, height=10):
    return ["".join(run.text for run in row) for row in stage_rows(EN, figures, width, height)]


def test_heads_are_up_and_legs_are_on_the_ground():
    drawing = portrait(skeletons(("trunk", "head", "leg")), 39, 9)
    trunk, head, leg = ({y for _, y in points(drawing, part)} for part in (1, 2, 3))
    assert max(head) < min(trunk) and max(trunk) < min(leg) and max(leg) == 8


@pytest.mark.parametrize(("side", "sign"), [("front", 1), ("back", -1)])
def test_a_shield_is_on_the_side_where_it_was_placed(side, sign):
    cards = "buckler: {kind: item, side_defence: 1, picture: '@'}"
    drawing = portrait(skeletons(("trunk", ("paw", f"buckler@{side}")), cards=cards), 39, 9)
    (x,) = [x for (x, _), cell in drawing.cells.items() if cell.text == "@"]
    assert all(sign * (x - trunk_x) > 0 for trunk_x, _ in points(drawing, 1))


def test_the_two_sides_face_each_other():
    nosy = skeletons("nose", cards="nose: {kind: fragile, joints: 1, tags: [head], picture: '(o>'}")
    assert shown([Figure(nosy), Figure(nosy, faces_left=True)], 19, 2)[0].split() == ["(o>", "<o)"]


@pytest.mark.parametrize("box", [(39, 9), (36, 15), (59, 20)])
def test_late_creatures_are_whole_and_their_links_can_be_followed(box):
    """In a crowd, a rare joint has to pass behind other parts."""
    followed = []
    for side in late_sides():
        drawing = portrait(side, *box)
        assert {cell.part for cell in drawing.cells.values()} == {part.id for part in all_parts(side)}
        bones = [bone for skeleton in side for bone in skeleton.bones]
        dressed = {bone.id: {at for part in (bone, *bone.gear) for at in points(drawing, part.id)} for bone in bones}
        for bone, link in [(one, link) for one in bones for link in one.links]:
            reach = dressed[link].union(drawing.joints[frozenset((bone.id, link))])
            followed.append(any(abs(x - u) <= 1 and abs(y - v) <= 1 for x, y in dressed[bone.id] for u, v in reach))
    assert sum(followed) > 0.95 * len(followed)


@pytest.mark.parametrize(("width", "height"), [(39, 9), (18, 10), (5, 2), (1, 1), (300, 60)])
def test_any_skeleton_fits_any_box(width, height):
    for side in late_sides():
        assert all(0 <= x < width and 0 <= y < height for x, y in portrait(side, width, height).cells)
        assert [cell_len(line) for line in shown([Figure(side)], width, height)] == [width] * height


def test_skeletons_stand_apart_over_their_names():
    side = skeletons(("trunk", "head", "leg"), ("head", "leg"), "head")
    stands = sorted(portrait(side, 39, 9).stands, key=lambda stand: stand.left)
    assert len(stands) == 3 and stands[0].right + 2 < stands[1].left and stands[1].right < stands[2].left
    assert shown([Figure(side)], 39)[-1].lower().count("head") == 3


def test_a_giant_keeps_its_face_and_counts_what_is_left_out():
    plan = "head"
    for _ in range(120):
        plan = ("trunk", plan, "leg")
    side = skeletons(plan)
    drawing = portrait(side, 39, 9)
    drawn_parts = {cell.part for cell in drawing.cells.values()}
    assert drawing.left_out == 241 - len(drawn_parts) and len(drawn_parts) > 10
    assert next(part.id for part in all_parts(side) if part.card.is_head) in drawn_parts
    assert f"+{drawing.left_out}" in shown([Figure(side)], 39)[-1]


def test_a_crowded_creature_gives_up_its_other_pictures_before_its_face():
    face = "face: {kind: fragile, joints: 1, tags: [head], small_picture: \".-.\\n(o)\\n'-'\"}"
    side = skeletons(("trunk", "face", *[("trunk", ("trunk", "paw", "leg"), "paw", "leg")] * 4), cards=face)
    drawing = portrait(side, 39, 8)
    assert not drawing.left_out and len({y for _, y in points(drawing, 2)}) > 1


def test_a_pack_in_a_tall_box_keeps_its_faces():
    drawing = portrait(skeletons(*["head"] * 6), 40, 15)
    assert all(len({y for _, y in points(drawing, part)}) > 1 for part in range(1, 7))


def test_the_names_of_a_pack_are_left_out_rather_than_cut_short():
    side = skeletons(*["dot"] * 6, ("trunk", "head"), cards="dot: {kind: fragile, joints: 1, picture: '(.)'}")
    ground = shown([Figure(side)], 39)[-1]
    assert "head" in ground.lower() and "…" not in ground


def test_a_mark_colours_its_part_alone():
    figure = Figure(skeletons(("trunk", "head", "leg")), lit=frozenset({2}), doomed=frozenset({3}))
    runs = [run for row in stage_rows(EN, [figure], 39, 10) for run in row if run.part]
    assert {(run.part, run.ink.split()[-1]) for run in runs} == {(1, "$kind-heavy"), (2, "$accent"), (3, "$bad")}


@pytest.mark.parametrize("kind", ["jump", "face", "rear"])
@pytest.mark.parametrize("seat", [0, 1])
def test_an_attack_crosses_the_stage_shouts_and_comes_back(kind, seat):
    figures = [Figure(skeletons(("trunk", "head", "leg")), faces_left=bool(seat)) for seat in (0, 1)]

    def frame(progress):
        act = Act(kind, progress, shout="THUD! 3" if progress < 1 else "")
        return shown([replace(f, act=act) if n == seat else f for n, f in enumerate(figures)])

    assert frame(0) == frame(1) == shown(figures) != frame(BEFORE_HIT)
    assert "THUD" not in "".join(frame(BEFORE_HIT)) and "THUD! 3" in "".join(frame(0.7))
    assert all(cell_len(line) == 80 for step in range(11) for line in frame(step / 10))


def test_a_part_falls_off_and_the_rest_stays():
    side = skeletons(("trunk", "head", "leg"))
    rows = stage_rows(EN, [Figure(side, act=Act("fall", 1, frozenset({2})))], 39, 10)
    assert {run.part for row in rows for run in row} == {1, 3, None}


def test_wide_characters_keep_the_rows_even():
    cards = "kame: {name: 亀亀, kind: fragile, joints: 1, tags: [head], picture: '(亀亀>'}"
    side = skeletons("kame", cards=cards)
    for step in range(11):
        figures = [Figure(side, act=Act("face", step / 10)), Figure(side, faces_left=True)]
        assert {cell_len(line) for line in shown(figures, 21, 4)} == {21}


def test_a_name_is_made_of_the_parts_in_either_language():
    cards = [stock_cards()[card] for card in ("skull", "femur", "dino-hip")]
    skeleton = assemble(tuple(Part(n, card) for n, card in enumerate(cards)))
    assert creature_name(EN, skeleton) == " ".join(card.nickname.en for card in cards)
    assert creature_name(Translator("cs"), skeleton) == " ".join(card.nickname.cs for card in cards)
    assert cell_len(creature_name(EN, skeleton, 8)) <= 8


@pytest.mark.parametrize("box", [(39, 9), (32, 15), (60, 24)])
def test_the_sky_keeps_clear_of_the_creature(box):
    def marks(side, sky):
        rows = shown([Figure(side, sky=sky)], *box)
        return {(x, y, mark) for y, row in enumerate(rows) for x, mark in enumerate(row) if mark != " "}

    assert marks((), "moon") > marks((), "none")
    for side in late_sides():
        creature, all_ = marks(side, "none"), marks(side, "moon")
        assert creature <= all_
        assert not any(abs(x - u) < 3 and abs(y - v) < 2 for x, y, _ in all_ - creature for u, v, _ in creature)
