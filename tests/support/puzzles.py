"""What makes a puzzle worth shipping: the obvious lines fail, and its solution turns on what it claims to teach."""

from bisect import bisect_right
from math import log2

from kostlivec.rules.duel.combat import damages
from kostlivec.rules.duel.game import GAME
from kostlivec.rules.duel.moves import PASS, PAY_LIVES, Cast, Link, PayPart, Play, Strike, Swap, Use
from kostlivec.rules.duel.puzzles.puzzle import OPPONENT, YOU
from kostlivec.rules.duel.turns import try_move

LUCKY_ACTIONS = {"roll", "draw", "fetch"}
LEVEL_BITS = (2, 4, 6, 7.5, 9)
"""The least of each level."""

KNOCK = """\
name: Knock knock
goal: win
you:
  lives: 3
  hand: [club, dentures]
  skeletons: [{card: spine, parts: [skull, arm]}]
opponent:
  lives: 3
  skeletons: [ribcage]
"""


def enter_alone(puzzle, state):
    return GAME.prompt(state).default


def greedy(puzzle, state):
    """Follows the board's previews: each move is the one that shows the best figure for the goal."""
    moves = GAME.legal_moves(state)

    def shown(move):
        after = try_move(state, move)[0] if move != PASS else state
        yours, theirs = after.sides
        owed = after.turn.debt.owed if after.turn.debt and state.phase == "pay" else 0
        dealt, threat = (max(damages(a.skeletons, b.skeletons)) for a, b in ((yours, theirs), (theirs, yours)))
        figure = dealt - theirs.lives if puzzle.goal == "win" else yours.lives - threat
        return yours.lives > 0, theirs.lives <= 0, -owed, figure

    if state.phase == "pay":
        if PAY_LIVES in moves and state.turn.debt.owed < state.sides[YOU].lives:
            return PAY_LIVES
        parts = [move for move in moves if isinstance(move, PayPart)]
        return max(parts or [move for move in moves if isinstance(move, Cast)] or moves, key=shown)
    if state.phase != "build":
        return max(reversed(moves), key=shown)
    best = max([PASS, *(move for move in moves if isinstance(move, Play | Swap | Cast | Use))], key=shown)
    strikes = [move for move in moves if isinstance(move, Strike)]
    if best == PASS and strikes:
        return max(strikes, key=lambda move: try_move(state, move)[0].turn.debt.owed)
    return best


OBVIOUS = (enter_alone, greedy)


def works(solver, state, player):
    """Whether a way of playing reaches the goal against every answer."""
    if state.outcome:
        return state.outcome.winner == YOU
    moves = GAME.legal_moves(state) if state.actor == OPPONENT else [player(solver.puzzle, state)]
    return all(works(solver, solver.after(state, move), player) for move in moves)


def forks(solver, line):
    """Each of your moves in a line, with its state and the other moves that would fail there."""
    for state, move in line:
        if state.actor == YOU:
            moves = GAME.legal_moves(state)
            yield state, move, [other for other in moves if not solver.succeeds(solver.after(state, other))]


def lessons(solver, line):
    found = set()
    for state, move, wrong in forks(solver, line):
        card = getattr(move, "card", None)
        twins = [other for other in wrong if type(other) is type(move) and getattr(other, "card", None) == card]
        if isinstance(move, Play | Swap) and move.facing and any(_place(twin) == _place(move) for twin in twins):
            found.add("sides")
        is_bone = isinstance(move, Play) and state.setup.decks[YOU].cards[card].is_bone
        if (is_bone and any(twin.on for twin in twins)) or (isinstance(move, Link) and wrong):
            found.add("links")
        if isinstance(move, PayPart) and any(isinstance(other, PayPart) for other in wrong):
            found.add("paying")
        found |= {"swaps"} if isinstance(move, Swap) else {"spells"} if isinstance(move, Cast) else set()
    return found


def _place(move):
    return move.on if isinstance(move, Play) else move.old


def bits(solver, line):
    """How unlikely the line is to be found by guessing: each bit halves the chance."""
    counts = ((len(GAME.legal_moves(state)), len(wrong)) for state, _, wrong in forks(solver, line))
    return sum(log2(moves / (moves - wrong)) for moves, wrong in counts)


def level(solver, line):
    """0 if it is too easy to be a puzzle."""
    return bisect_right(LEVEL_BITS, bits(solver, line))


async def solve_by_hints(screen, press, until):
    """On a puzzle's screen: h until it shows a move, then Enter until that is made."""
    for _ in range(40):
        await until(lambda: screen.sight.prompt or screen.sight.outcome)
        if screen.sight.outcome:
            return
        prompt, notices = screen.sight.prompt, []
        screen.say = notices.append
        await press("h")
        await until(lambda notices=notices: notices)
        while notices[0].startswith("Try: ") and screen.sight.prompt is prompt:
            await press("enter")
    raise AssertionError("The hints lead nowhere.")
