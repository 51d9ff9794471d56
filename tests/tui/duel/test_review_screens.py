import asyncio

import pytest
from textual.content import Content

from kostlivec.rules.game import Concede
from kostlivec.tui.duel.review.moments import Moment
from kostlivec.tui.duel.review.screen import ReviewScreen
from kostlivec.tui.play.replay import Replay
from kostlivec.tui.play.workers import WorkerFailed, Workers
from kostlivec.tui.screens.replay import ReplayScreen
from kostlivec.tui.store.store import open_store
from support.cli import run, run_json
from support.review import blundered
from support.saves import new_match, played, save, won_by
from support.screens import SIZES, app_at, local_app, running, table_of


def reviewing(match, **options):
    return local_app(lambda app: [ReviewScreen(match, 0)], **options)


async def test_the_end_of_a_duel_leads_to_the_better_move_and_on_to_practice():
    match = blundered()
    moves = list(match.moves)
    async with running(app_at(table_of(match))) as keys:
        await keys.press("v")
        await keys.until("no costly choice")
        assert "estimated" in keys.text and "Turning point" in keys.highlighted[0]
        await keys.press("down")
        assert "no attack" in keys.highlighted[0] and "−100%" in keys.highlighted[0]
        assert "Better" in keys.text and "face to face, 5 damage" in keys.text
        await keys.press("enter", "down")
        assert "Better" in keys.highlighted[0] and "Face to face" in keys.highlighted[1]
        await keys.press("enter")
        await keys.until("Red wins")
        await keys.choose("Back to the review")
        await keys.press("escape", "g")
        assert "practice" in keys.text and keys.app.screen.sight.prompt.question == "build"
        assert match.moves == moves and not keys.app.store.games()


@pytest.mark.parametrize("size", SIZES)
async def test_every_moment_fits_in_czech(size):
    async with running(reviewing(blundered(), language="cs"), size) as keys:
        await keys.until("žádná drahá volba")
        for key in ("right", "down", "enter", "down", "right", "down", "i", "escape", "escape"):
            await keys.press(key)
            assert not keys.cut
        assert "Blue: šance na výhru" in keys.text


def test_a_long_turning_point_keeps_its_attack():
    story = [*[Content("Red adds Paw to Trunk.")] * 6, Content("Blue loses 9 lives.")]
    moment = Moment(0, 0, Content(), Content(), (), story)

    def told(width, height):
        return " ".join(line.plain.strip() for line in moment.story_lines(width, height))

    assert told(80, 3) == " ".join(each.plain for each in story)
    assert told(46, 1) == "… Red adds Paw to Trunk. Blue loses 9 lives."
    assert told(15, 1).startswith("… Blue loses")


async def test_only_the_replay_of_a_finished_game_has_a_review():
    for match in (played("duel", 20), blundered()):
        async with running(local_app(lambda app, match=match: [ReplayScreen(Replay(match))])) as keys:
            await keys.press("v")
            assert isinstance(keys.app.screen, ReviewScreen) == bool(match.outcome)


async def test_the_chart_is_there_while_choices_are_judged_and_after_a_worker_fails(monkeypatch):
    may_fail, real = asyncio.Event(), Workers.run

    async def only_the_chart(workers, job, *arguments):
        if job.__name__ == "chart_of":
            return await real(workers, job, *arguments)
        await may_fail.wait()
        raise WorkerFailed

    monkeypatch.setattr(Workers, "run", only_the_chart)
    async with running(reviewing(blundered())) as keys:
        await keys.until("Turning point")
        assert "thinking" in keys.text and "0% done" in keys.text and "█" in keys.text
        may_fail.set()
        await keys.until("not judged")
        assert "█" in keys.text and "no costly" not in keys.text


async def test_a_duel_that_was_given_up_before_the_deal_says_so():
    match = new_match("duel")
    match.push(Concede(0))
    async with running(reviewing(match)) as keys:
        await keys.until("ended before it began")
        await keys.press("down", "enter", "g", "right")
        assert isinstance(keys.app.screen, ReviewScreen)


def test_the_command_reviews_both_games_and_refuses_an_unfinished_one(tmp_path):
    with open_store() as store:
        for match in (blundered(), won_by(1, players=("Red", "Blue", "bot:easy")), played("duel", 20)):
            save(store, match)
    duel = run_json("review", 1)
    assert duel["mistakes"] == [
        {"player": "Red", "round": 1, "cost": 1, "played": "no attack", "better": "face to face, 5 damage"}
    ]
    assert len(duel["chances"]) == 2 and duel["chances"][-1] == 0 and duel["start"] > 0.5 and not duel["exact"]
    (file := tmp_path / "game.json").write_text(run("export", 1).stdout)
    assert run_json("review", file) == duel
    assert "face to face, 5 damage" in run("review", 1).stdout
    dice = run_json("review", 2)
    assert dice["chances"][-1] == 0 and "give up" in [each["played"] for each in dice["mistakes"]]
    assert "not finished" in run("review", 3, status=1).output
    assert "no saved game 9" in run("review", 9, status=1).output
