"""Making a given move on the duel's board, as a practised player would."""

from kostlivec.rules.duel.moves import PASS, PayPart, Strike, Use
from kostlivec.tui.duel.steps.attack import AttackStep
from kostlivec.tui.duel.steps.hand import HandStep
from kostlivec.tui.duel.steps.parts import PartsStep
from kostlivec.tui.duel.wording.figures import STRIKE_KEYS


def next_key(step, move):
    """For a payment in parts, `move` is the next part to mark, and `PASS` pays."""
    if isinstance(move, Strike):
        return STRIKE_KEYS[move.kind]
    if isinstance(move, Use) and "ability" in step.actions():
        return "e"
    if move == PASS and "decline" in step.actions():
        return "n"
    index = len(step.keys) - 1 if isinstance(step, PartsStep) and move == PASS else step.index_of(move)
    if index is None:
        return "c" if isinstance(step, AttackStep | HandStep) else "escape"
    ahead = (index - step.cursor) % len(step.keys)
    return "enter" if not ahead else step.keys[index] or ("down" if ahead <= len(step.keys) // 2 else "up")


async def make(keys, match, moves):
    """One move, or the parts of one payment. Returns the number of keys."""
    length, board, count = len(match.moves), keys.app.screen.board, 0
    waiting = list(moves)
    while len(match.moves) == length:
        step = board.step
        key = next_key(step, waiting[0] if waiting else PASS) if keys.app.screen.sight.prompt else "space"
        await keys.press(key)
        if isinstance(step, PartsStep) and waiting and isinstance(waiting[0], PayPart) and waiting[0] in step.marked:
            del waiting[0]
        count += 1
        assert count < 200, (moves, keys.text)
    return count
