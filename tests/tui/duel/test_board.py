"""The duel's board, played by keys."""

import pytest
from rich.cells import cell_len

from kostlivec.rules.duel.moves import Cast, PayPart, Play, Strike
from support.duel import duel, lives, play, shapes
from support.saves import new_match
from support.screens import SIZES, app_at, running, table_of

BOT = ("Red", "bot:normal")
LIMBS = ("trunk", ("head", "hat"), ("paw", "sword"), "leg")
CROWD = [("trunk", "plate", LIMBS, LIMBS, ("trunk", LIMBS, ("rod", "head"), "stump")), "leg", "head"]
CARDS = """
    zap: {name: Zap, kind: spell, cast: [own-turn], effects: [{do: hurt, amount: 15}]}
    pact: {name: Pact, kind: spell, cast: [own-turn], effects: [{do: hurt, target: you, amount: 3}]}
    duck: {name: Duck, kind: spell, cast: [attacked], effects: [{do: block, amount: 9}]}
    wasp: {name: Wasp, kind: accessory, attaches_to: [bone], effects: [{when: lost, do: hurt, amount: 2}]}
    tail: {name: Tail, kind: fragile, joints: 1, effects: [{when: lost, do: block, amount: 9}]}
    drill: {name: Drill, kind: item, effects: [{do: boost, stat: pierce, amount: 1}]}
    fan: {name: Fan, kind: fragile, joints: 1, effects: [{do: boost, stat: attack, needs: {is: leg, within: 2}}]}
"""


def at(match, seat=0, size=(80, 24), rules=None, **settings):
    return running(app_at(table_of(match, **rules or {}), [seat], **settings), size)


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("players", [("Red", "Blue"), BOT])
async def test_enter_alone_ends_a_duel_in_any_window(players, size):
    match = new_match("duel", players, lives=4)
    async with running(app_at(table_of(match)), size) as keys:
        await keys.play_to_the_end()
        assert match.outcome and not keys.cut


async def test_the_cursor_is_neutral_unless_suggestions_are_on():
    for suggestions, name in ((False, "Puff"), (True, "Sword")):
        async with at(
            duel([("rod", "head", "paw")], hand=["puff", "sword"], players=BOT), suggestions=suggestions
        ) as keys:
            assert keys.highlighted == [name]


async def test_a_card_is_placed_with_a_preview_and_taken_back():
    match = duel([("trunk", "head")], hand=["paw", "sword"], players=BOT)
    async with at(match) as keys:
        await keys.press("2")
        assert "needs a hand" in keys.text
        await keys.press("+")  # The 1 of a Czech keyboard.
        assert "1 Paw" in keys.highlighted[0] and "attack 2→3" in keys.text and "face to face 2→3" in keys.text
        await keys.press("enter")
        assert shapes(match) == [["head", "paw", "trunk"]]
        await keys.press("u")
        assert shapes(match) == [["head", "trunk"]]


async def test_the_parts_that_a_card_counts_light_up():
    async with at(duel([("trunk", "head", "leg")], hand=["fan"], cards=CARDS)) as keys:
        await keys.press("enter")
        marks = keys.app.screen.board.scene().marks
        assert (marks.lit, marks.linked) == ({4}, {3})


async def test_swaps_are_one_key_from_the_places():
    match = duel([("trunk", "head")], hand=["paw"])
    async with at(match) as keys:
        await keys.press("1", "s", "2")
        assert shapes(match) == [["paw", "trunk"]]


async def test_a_card_with_one_place_takes_one_enter():
    match = duel(["paw"], hand=["sword"])
    async with at(match) as keys:
        await keys.press("enter")
        assert shapes(match) == [["paw", "sword"]]


async def test_the_attacks_stand_side_by_side_with_sums_and_reasons():
    match = duel([("trunk", "head", "leg", "head")], [("head", "hat")], players=BOT)
    async with at(match) as keys:
        assert "It weighs 5" in keys.text and "attack 4 − front 2 = 2" in keys.text
        assert keys.highlighted == ["f Face to face"]
        await keys.press("right", "enter")
        await keys.until("Red: from behind, attack 4 − back 0 = 4")


async def test_the_board_shows_piercing_the_load_the_threat_and_traps():
    red, blue = [("trunk", "head", "stump", "leg", ("paw", "drill"))], [("rod", ("head", "hat", "wasp"))]
    async with at(duel(red, blue, ["tonic"], cards=CARDS)) as keys:
        for shown in ("pierce 1", "too heavy: 9 of 6", "face 2", "threat: face", "! 1 trap"):
            assert shown in keys.text
        await keys.press("i")
        assert "! Wasp:" in keys.text and "attack 3 − front 2" in keys.text


async def test_a_payment_in_parts_is_one_choice_with_a_total_and_what_falls_off():
    match = duel(["head"], [("trunk", "leg", ("rod", "paw"))])
    play(match, Strike("face"))
    async with at(match, 1) as keys:
        await keys.press("2", "1")
        assert "1 of 2 paid" in keys.text
        await keys.press("1", "4", "1")
        assert "2 of 2 paid" in keys.text and "Falls off: Rod." in keys.text and len(shapes(match, 1)) == 1
        await keys.press("enter")
        assert sorted(shapes(match, 1)) == [["leg"], ["rod"]] and lives(match) == (15, 15)


async def test_a_payment_ends_with_the_part_that_ends_the_game():
    match = duel(["head"], [("trunk", "wasp", "leg", "rod")], cards=CARDS, lives=(2, 15))
    play(match, Strike("face"))
    async with at(match, 1) as keys:
        await keys.press("2", "2")
        assert "This wins the game" in keys.text and "Pay with these" in keys.highlighted[0]
        await keys.press("enter")
        assert match.outcome.winner == 1


@pytest.mark.parametrize("size", SIZES)
async def test_the_ways_to_pay_keep_their_whole_titles_in_czech(size):
    long_named = CARDS.replace("name: Duck", "name: Sousedská výpomoc")
    match = duel([("paw", "sword", "head")], CROWD[1:], their_hand=["duck"], cards=long_named)
    play(match, Strike("face"))
    async with at(match, 1, size, language="cs") as keys:
        assert "3 Sousedská výpomoc" in keys.text and "…" not in keys.text


async def test_marking_a_bone_marks_what_it_wears():
    match = duel(["head"], [("rod", ("paw", "sword"))])
    play(match, Strike("face"))
    async with at(match, 1) as keys:
        await keys.press("2", "2", "enter")
        assert shapes(match, 1) == [["rod"]]


async def test_split_damage_pays_the_rest_in_lives():
    match = duel([("paw", "sword", "head")], [("rod", "paw")], house=("split-damage",))
    play(match, Strike("face"))
    async with at(match, 1) as keys:
        await keys.press("2", "2", "up")
        await keys.choose("These and 5 lives")
        assert (shapes(match, 1), lives(match)) == ([["rod"]], (15, 10))


@pytest.mark.parametrize("size", SIZES)
async def test_the_part_that_settles_an_attack_is_in_sight(size):
    match = duel([("rod", "head", "head")], [*["rod"] * 10, "tail"], cards=CARDS)
    play(match, Strike("face"))
    async with at(match, 1, size) as keys:
        assert "3 Tail" in keys.text and "nothing to" in keys.text
        await keys.press("3")
        assert not match.state.turn.debt and lives(match) == (15, 15)


async def test_escape_leads_from_the_cards_back_to_the_payment():
    match = duel(["head"], ["rod", "rod"], their_hand=["sword"])
    play(match, Strike("face"))
    async with at(match, 1) as keys:
        await keys.press("c")
        assert "Sword" in keys.text
        await keys.press("escape")
        assert keys.highlighted == ["1 Lose 2 lives"]


async def test_a_spell_that_kills_its_caster_says_so_before_its_key_casts_it():
    match = duel(hand=["head", "pact"], cards=CARDS, lives=(1, 15))
    async with at(match) as keys:
        await keys.press("2")
        assert "loses you the game" in keys.text and not match.outcome
        await keys.press("2")
        assert match.outcome.winner == 1


@pytest.mark.parametrize(("left", "warning"), [(4, "can lose you the game"), (5, None)])
async def test_an_attack_into_deadly_traps_is_not_made_unwarned(left, warning):
    match = duel(["head"], [("rod", "wasp", "wasp", "wasp")], ["rod"], cards=CARDS, lives=(left, 15))
    async with at(match) as keys:
        await keys.press("f")
        assert bool(match.state.turn.debt) == (not warning)
        if warning:
            assert warning in keys.text
            await keys.press("f")
            assert match.state.turn.debt


@pytest.mark.parametrize("size", SIZES)
async def test_every_part_of_a_crowded_table_can_be_reached(size):
    match = duel(CROWD, CROWD, hand=["rod"], players=BOT)
    parts = sum(map(len, shapes(match)))
    assert parts >= 26
    async with at(match, size=size) as keys:
        await keys.press("tab")
        for _ in range(2 * parts):
            (name,) = keys.highlighted
            assert keys.text.count(name.strip("+")) > 1
            await keys.press("down")


async def test_an_accessory_says_which_bone_it_lacks_unless_any_will_do():
    async with at(duel(hand=["hat", "rod", "wasp"], cards=CARDS, players=BOT)) as keys:
        await keys.press("1")
        assert "Hat needs a bone to go on (head)." in keys.text
        await keys.press("3")
        assert "Wasp needs a bone to go on." in keys.text


@pytest.mark.parametrize(("language", "ending"), [("en", "x stops all asking."), ("cs", "x otázky vypne.")])
async def test_a_player_without_a_spell_reads_why_they_are_asked_even_beside_a_wordy_card(language, ending):
    cards = CARDS + "    nope: {name: Nope, kind: spell, cast: [part-played], effects: [{do: hurt, amount: 1}]}\n"
    match = duel(["trunk"], hand=["fan"], their_hand=["rod"], cards=cards)
    play(match, Play("fan", 1))
    async with at(match, 1, (48, 24), language=language) as keys:
        assert ending in " ".join(keys.text.split())


async def test_a_hint_shows_the_move_and_says_why_in_figures():
    match = duel(hand=["rod", "zap"], cards=CARDS, players=BOT)
    async with at(match) as keys:
        await keys.press("h")
        await keys.until("Hint: Zap. Why: their lives 0 instead of 15")
        await keys.press("enter")
        assert match.outcome.winner == 0


async def test_a_hint_marks_a_whole_payment_so_that_enter_pays_it():
    match = duel([("trunk", "head", ("paw", "sword"))], ["rod"] * 6, lives=(15, 1))
    play(match, Strike("face"))
    owed = match.state.turn.debt.owed
    async with at(match, seat=1) as keys:
        await keys.press("h")
        await keys.until(f"{owed} of {owed} paid")
        await keys.press("enter")
        assert owed > 1 and len(shapes(match, 1)) == 6 - owed and lives(match)[1] == 1


async def test_there_is_no_hint_unless_the_table_agreed():
    async with at(duel(hand=["rod"]), rules={"hints": False}) as keys:
        await keys.press("h")
        assert "hint" not in keys.text.lower() and "thinking" not in keys.text


async def test_the_mouse_takes_a_card_and_a_place():
    match = duel(["trunk"], hand=["head", "paw"])
    async with at(match) as keys:
        for target in ("Paw", "Paw", "start a new skeleton", "start a new skeleton"):
            await keys.click(target)
        assert shapes(match) == [["trunk"], ["paw"]]


async def test_names_stay_text_and_keep_the_columns():
    async with at(duel(hand=["rod"], players=("[bold]Red", "骸骨💀"))) as keys:
        top = keys.text.splitlines()[0]
        assert "[bold]Red ♥15" in top and "♥15 骸骨💀" in top and cell_len(top) == 79


async def test_a_watcher_sees_both_trees_and_no_hand():
    async with running(app_at(table_of(duel(["trunk"], ["rod"], ["sword"], ["hat"])), [])) as keys:
        assert "Trunk" in keys.text and "Rod" in keys.text and "Sword" not in keys.text


async def test_a_waiting_spell_lies_on_the_table_as_a_card():
    tape = "tape: {name: Tape, kind: spell, cast: [spell-cast], effects: [{do: counter}]}"
    match = duel(hand=["tonic"], their_hand=["tape"], cards=tape)
    play(match, Cast("tonic"))
    async with at(match, 1) as keys:
        assert "heals 2" in keys.text and "answer the spell?" in keys.text


async def test_a_card_that_the_caption_cuts_short_is_one_key_away():
    effects = ", ".join(
        f"{{when: {when}, do: heal}}" for when in ("turn", "lost", "hit", "played", "attacked", "linked")
    )
    match = duel(hand=["epic"], cards=f"epic: {{name: Epic, kind: heavy, joints: 1, effects: [{effects}]}}")
    async with at(match, size=(48, 24)) as keys:
        assert "v whole card" in keys.text and "is linked to it" not in keys.text
        await keys.press("v")
        assert "is linked to it: gain 1 life." in " ".join(keys.text.split())


async def test_a_payment_in_parts_is_one_line_of_the_log():
    match = duel(["head"], ["leg", "paw", "rod"])
    play(match, Strike("face"), PayPart(2), PayPart(3))
    async with at(match, 1) as keys:
        await keys.press("l")
        assert "Blue pays: Leg, Paw." in keys.text and keys.text.count("pays") == 1


async def test_a_move_needs_no_new_layout(monkeypatch):
    async with at(duel([LIMBS], [LIMBS], ["rod", "stump"])) as keys:
        layouts = []
        monkeypatch.setattr(keys.app.screen._compositor, "reflow", lambda *arguments: layouts.append(arguments))
        await keys.press("right", "enter", "down", "enter", "a", "enter")
        assert keys.app.screen.sight.view.phase == "pay" and not layouts
