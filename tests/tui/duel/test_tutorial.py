import pytest

from support.screens import SIZES, local_app, running

TAUGHT = ("heavy bone", "A link takes", "One attack", "You are hit", "A spell", "Piercing", "under your deck for fresh")
TAUGHT += ("is a trap", "The threat", "Too heavy")


@pytest.mark.parametrize("size", SIZES)
async def test_enter_alone_meets_each_lesson_and_wins_in_a_few_rounds(size):
    async with running(local_app(), size) as keys:
        await keys.press("t", "1")
        screen, lessons = keys.app.screen, set()
        while not screen.sight.outcome:
            lessons.add(lesson := screen.board.lesson())
            assert lesson in " ".join(keys.text.split()) and not keys.cut
            await keys.press("enter")
            await keys.until(lambda: screen.sight.prompt or screen.sight.outcome)
        assert [words for words in TAUGHT if not any(words in lesson for lesson in lessons)] == []
        assert screen.sight.outcome.winner == 0 and screen.sight.view.round <= 6
