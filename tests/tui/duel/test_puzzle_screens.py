import pytest

from kostlivec.rules.duel.puzzles.files import load_puzzle, stock_puzzles
from kostlivec.tui.screens.puzzles.play import PuzzleScreen
from kostlivec.tui.screens.puzzles.shelf import PuzzlesScreen
from kostlivec.tui.store.progress import mark_solved, solved_puzzles
from support.cli import run_json
from support.puzzles import KNOCK, solve_by_hints
from support.screens import SIZES, local_app, running
from support.ssh import arrive, serving

SURVIVE = "goal: survive\nattack: face\nyou: {lives: 1, hand: [play-dead]}\nopponent: [{card: spine, parts: [skull]}]"


def at(puzzle, **options):
    puzzle = stock_puzzles().get(puzzle) or load_puzzle(puzzle, "own")[0]
    return local_app(lambda app: [PuzzlesScreen(), PuzzleScreen(app, puzzle)], **options)


def words(keys):
    return " ".join(keys.text.split())


@pytest.mark.parametrize("number", list(stock_puzzles())[::6])
async def test_hints_and_enter_solve_a_puzzle(number):
    async with running(at(number)) as keys:
        await solve_by_hints(keys.app.screen, keys.press, keys.until)
        await keys.until("Solved!")


async def test_a_hint_marks_a_whole_payment():
    you = "{lives: 1, skeletons: [carp-head, femur, femur, funny-bone]}"
    opponent = "{lives: 5, skeletons: [{card: spine, parts: [skull, arm]}]}"
    async with running(at(f"goal: win\nattack: face\nyou: {you}\nopponent: {opponent}")) as keys:
        await keys.press("h")
        await keys.until("Try: give up Carp head, give up Funny bone.")
        await keys.press("enter")
        await keys.until("Solved!")


async def test_progress_is_kept_and_leads_on():
    async with running(local_app()) as keys:
        await keys.choose("Puzzles")
        await keys.press("enter")
        await solve_by_hints(keys.app.screen, keys.press, keys.until)
        await keys.until("Next puzzle")
        await keys.press("enter")
        assert keys.app.screen.puzzle.id == "2"
    async with running(local_app(lambda app: [PuzzlesScreen()])) as keys:
        assert "✓  1 " in keys.text and " 2 " in keys.highlighted[0] and "1 of " in keys.text
    assert [each["id"] for each in run_json("puzzle", "list") if each["solved"]] == ["1"]
    assert run_json("games") == []


async def test_a_newer_versions_progress_is_left_alone():
    async with running(local_app()) as keys:
        newer = {"format": 2, "solved": ["3"], "stars": [1]}
        keys.app.home.keep("puzzles", "progress", newer)
        mark_solved(keys.app.home, "1")
        assert keys.app.home.record("puzzles", "progress", dict) == newer


async def test_a_wrong_try_says_why_and_goes_back_to_the_wrong_move():
    async with running(at(KNOCK)) as keys:
        await keys.press("2", "f")
        await keys.until("It went wrong with: Gran's dentures → Human skull.")
        assert "Face to face: attack 3 − front defence 1 = 2. The opponent still has 1 life." in words(keys)
        await keys.press("s")
        await keys.until("1. Club → Arm")
        await keys.press("escape", "w", "1", "f")
        await keys.until("Solved!")
        assert solved_puzzles(keys.app.home) == ()


@pytest.mark.parametrize(
    ("puzzle", "pressed", "why"),
    [
        (KNOCK, "a n", "You did not attack. The opponent still has 3 lives."),
        (KNOCK.replace("lives: 3", "lives: 1"), "f", "They had parts enough to pay for that."),
        (KNOCK + "  hand: [play-dead]", "1 f", "The opponent cast: Play dead."),
        (KNOCK.replace("club, ", ""), "a n", "This puzzle has no solution."),
    ],
    ids=["no attack", "parts", "a spell", "hopeless"],
)
async def test_each_way_to_fail_has_its_reason(puzzle, pressed, why):
    async with running(at(puzzle)) as keys:
        await keys.press(*pressed.split())
        await keys.until(lambda: why in words(keys))
        assert "wins" not in keys.text


async def test_dying_shows_the_sums():
    async with running(at(SURVIVE)) as keys:
        keys.app.screen.play(keys.app.screen.sight.prompt.moves[-1])
        await keys.until(lambda: "That cost 1 life, and you had 1. It went wrong with: pay in lives." in words(keys))


async def test_a_hint_says_when_the_way_is_lost():
    async with running(at(KNOCK)) as keys:
        await keys.press("2", "h")
        await keys.until("No way leads on from here.")
        await keys.press("r", "h")
        await keys.until("Try: Club → Arm.")


@pytest.mark.parametrize(("size", "language"), [(size, "cs" if size[0] < 80 else "en") for size in SIZES], ids=str)
async def test_nothing_is_cut(size, language):
    async with running(at(list(stock_puzzles())[-1], language=language), size) as keys:
        screen = keys.app.screen
        assert not keys.cut
        while not screen.sight.outcome:
            await keys.press("enter")
        await keys.until(lambda: screen._slip)
        assert not keys.cut and screen._slip_text in words(keys)
        await keys.press("escape", "end")
        assert not keys.cut


async def test_each_guest_has_their_own_progress():
    async with serving() as server:
        red, blue = await arrive(server, "Red"), await arrive(server, "Blue")
        await red.choose("Puzzles", "0 of ")
        await red.press("\r", lambda: isinstance(red.app.screen, PuzzleScreen))
        await solve_by_hints(red.app.screen, lambda key: red.press(key.replace("enter", "\r")), red.until)
        await red.until("Solved!")
        await red.drop()
        red = await arrive(server, password=red.code)
        await red.choose("Puzzles", "1 of ")
        await blue.choose("Puzzles", "0 of ")


async def test_a_narrow_window_draws_the_creatures_above_a_short_hand():
    async with running(at("1"), (48, 24)) as keys:
        assert 0 < keys.text.find("~Chip") < keys.text.find("Bone saw") and not keys.cut
