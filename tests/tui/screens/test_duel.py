import asyncio
from contextvars import Context

import pytest
from rich.cells import cell_len

from kostlivec.rules.duel.moves import Strike
from kostlivec.tui.screens import curtain
from kostlivec.tui.screens.play import PlayScreen
from support.duel import duel, lives, play, shapes
from support.saves import new_match
from support.screens import app_at, local_app, running, table_of

BOT = ("Red", "bot:normal")
LIMBS = ("trunk", ("head", "hat"), ("paw", "sword"), "leg")
CROWD = [("trunk", "plate", LIMBS, LIMBS, ("trunk", LIMBS, ("rod", "head"), "stump")), "leg", "head"]


@pytest.mark.parametrize("players", [("Red", "Blue"), BOT])
async def test_a_duel_is_played_to_its_end_by_keys_and_again(players):
    async with running(app_at(table_of(new_match("duel", players)))) as keys:
        await keys.play_to_the_end()
        assert "wins" in keys.text
        await keys.press("r")
        assert "Game over" not in keys.text


async def test_a_card_is_placed_with_a_preview_and_taken_back():
    match = duel([("trunk", "head")], hand=["paw", "sword"], players=BOT)
    async with running(app_at(table_of(match))) as keys:
        await keys.press("2")
        assert "Sword needs a hand" in keys.text
        await keys.press("+")  # The 1 of a Czech keyboard.
        assert "On Trunk" in keys.highlighted and "attack 2 → 3" in keys.text
        await keys.press("enter")
        assert shapes(match) == [["head", "paw", "trunk"]]
        await keys.press("u")
        assert shapes(match) == [["head", "trunk"]]


async def test_the_attacks_stand_side_by_side_with_sums_and_reasons():
    match = duel([("trunk", "head", "leg", "head")], [("head", "hat")], players=BOT)
    async with running(app_at(table_of(match))) as keys:
        for text in ("It weighs 5", "− front defence 2 = 2", "− back defence 0"):
            assert text in keys.text
        assert "Face to face" in keys.highlighted
        await keys.press("right", "enter")
        await keys.until("Red attacks from behind: attack 4 − back defence 0 = 4.")


async def test_paying_in_parts_previews_what_falls_off():
    match = duel(["head"], [("trunk", "leg", ("rod", "paw"))])
    play(match, Strike("face"))
    async with running(app_at(table_of(match), [1])) as keys:
        await keys.click("Give up Trunk")
        assert "Falls off: Leg." in keys.text and "↓Leg" in keys.text
        await keys.click("Give up Trunk")
        assert shapes(match, 1) == [["leg"], ["paw", "rod"]] and "Left to pay: 0" in keys.text


async def test_the_curtain_hides_the_hand_and_a_held_enter_does_not_lift_it(monkeypatch):
    now = [0.0]
    monkeypatch.setattr(curtain, "monotonic", lambda: now[0])
    async with running(app_at(table_of(duel(hand=["sword"], their_hand=["stump"])))) as keys:
        for step in (0.5, *[0.04] * 30):
            now[0] += step
            await keys.press("enter")
            assert "Pass the keyboard to Red" in keys.text and "Sword" not in keys.text
        now[0] += 0.3
        await keys.press("enter", "c")
        assert "Sword" in keys.text and "Stump" not in keys.text


async def test_a_usual_turn_needs_one_hand_over():
    match = duel(["head"], hand=["stump"], their_hand=["rod"])
    async with running(app_at(table_of(match))) as keys:
        await keys.press("space", "1", "1", "f")
        assert "Pass the keyboard to Blue" in keys.text
        await keys.press("space", "enter")
        assert "Blue: build" in keys.text and lives(match) == (15, 13)


async def test_two_apps_at_one_table_see_only_their_own_hands_in_their_own_languages():
    table = table_of(new_match("duel", first=0))
    table.start()
    seen = {0: "", 1: ""}

    async def sit(seat, language, ending):
        app = local_app(lambda app: [PlayScreen(table, [seat], owns_table=False)], language)
        async with running(app) as keys:
            seen[seat] = keys.text
            await asyncio.sleep(0.2)
            await keys.play_to_the_end(ending)

    seats = (sit(0, "en", "Game over"), sit(1, "cs", "Konec hry"))
    await asyncio.gather(*(asyncio.create_task(seat, context=Context()) for seat in seats))
    assert "Bog " in seen[0] and "Tomb " not in seen[0] and "heavy" in seen[0]
    assert "Tomb " in seen[1] and "Bog " not in seen[1] and "těžká" in seen[1]


async def test_every_part_of_a_crowded_table_can_be_reached():
    match = duel(CROWD, CROWD, hand=["rod"], players=BOT)
    parts = sum(map(len, shapes(match)))
    assert parts >= 26
    async with running(app_at(table_of(match))) as keys:
        await keys.press("tab")
        for _ in range(2 * parts):
            assert len(keys.highlighted) == 1 and f"{keys.highlighted[0].strip('+').split()[0]}:" in keys.text
            await keys.press("down")


async def test_the_hint_highlights_the_hard_bots_move_with_its_figures():
    zap = "zap: {name: Zap, kind: spell, cast: [own-turn], effects: [{do: hurt, amount: 15}]}"
    async with running(app_at(table_of(duel(hand=["zap"], cards=zap, players=BOT)))) as keys:
        await keys.press("h")
        await keys.until("would do what is highlighted")
        assert "Cast it" in keys.highlighted and "loses 15 lives" in keys.text


async def test_there_is_no_hint_unless_the_table_agreed():
    async with running(app_at(table_of(duel(hand=["rod"]), hints=False), [0])) as keys:
        await keys.press("h")
        assert "hint" not in keys.text and "thinking" not in keys.text


async def test_an_attack_is_shown_briefly_and_holds_up_no_key():
    table = table_of(duel(["head"], hand=["sword"]))
    async with running(app_at(table, [1], animation=True)) as keys:
        table.play(0, Strike("face"))
        await keys.until("CRACK! 2")
        await keys.press("enter")
        assert "CRACK" not in keys.text and table.sight(1).view.sides[1].lives == 13


async def test_names_stay_text_and_keep_the_columns():
    async with running(app_at(table_of(duel(hand=["rod"], players=("[bold]Red", "骸骨💀"))), [0])) as keys:
        assert "[bold]Red: build" in keys.text and "骸骨💀 ♥ 15" in keys.text
        assert cell_len(keys.text.splitlines()[1]) == cell_len(keys.text.splitlines()[0]) == 79


async def test_conceding():
    async with running(app_at(table_of(duel(hand=["rod"], players=BOT)))) as keys:
        await keys.press("escape")
        await keys.choose("Concede")
        await keys.choose("Concede")
        assert "Game over. bot:normal wins." in keys.text


@pytest.mark.parametrize(("size", "has_room"), [((80, 24), False), ((160, 30), True), ((80, 50), True)])
async def test_the_portrait_stands_by_the_tree_where_there_is_room(size, has_room):
    async with running(app_at(table_of(duel([LIMBS], hand=["rod"], players=BOT))), size) as keys:
        assert ("|mm|" in keys.text) == has_room
        await keys.press("p")
        assert "|mm|" in keys.text
