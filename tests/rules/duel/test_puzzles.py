"""The search, the stock puzzles that it proves, and players' own files."""

from collections import Counter
from typing import get_args

import pytest

from kostlivec.rules.duel.game import GAME
from kostlivec.rules.duel.moves import PASS, PAY_LIVES, Cast, PayPart, Play, Strike
from kostlivec.rules.duel.puzzles.files import LEVELS, load_puzzle, stock_puzzles
from kostlivec.rules.duel.puzzles.puzzle import YOU, Lesson
from kostlivec.rules.duel.puzzles.solver import SearchLimit, Solver
from support.puzzles import KNOCK, LUCKY_ACTIONS, OBVIOUS, lessons, level, works


def puzzle_of(text):
    puzzle, problems = load_puzzle(text, "puzzle.yaml")
    assert puzzle, problems
    return puzzle


def solution(text):
    puzzle = puzzle_of(text)
    line = Solver(puzzle).line(puzzle.match().state)
    return line and [move for _, move in line]


def succeeds_plainly(puzzle, state):
    """With no memory, no order of moves, and each move checked by the rules."""
    if state.outcome:
        return state.outcome.winner == YOU
    assert state.actor >= 0, "chance has a move"
    moves = [move for move in GAME.legal_moves(state) if not GAME.refusal(state, move)]
    results = (succeeds_plainly(puzzle, puzzle.advance(state, move)[0]) for move in moves)
    return any(results) if state.actor == YOU else all(results)


@pytest.mark.parametrize("number", stock_puzzles())
def test_a_stock_puzzle_is_proved_and_not_obvious(number):
    puzzle = stock_puzzles()[number]
    solver, match = Solver(puzzle, 20_000), puzzle.match()
    assert [player.__name__ for player in OBVIOUS if works(solver, match.state, player)] == []
    line = solver.line(match.state)
    assert (puzzle.level, set(puzzle.teaches)) == (level(solver, line), lessons(solver, line))
    for _, move in line:
        match.push(move)
    assert match.outcome.winner == YOU
    assert all(card.actions.isdisjoint(LUCKY_ACTIONS) for card in puzzle.position.cards.values())
    assert not any(side.pile for side in puzzle.position.start.sides)


@pytest.mark.parametrize("number", list(stock_puzzles())[:12])
def test_a_plain_search_agrees_on_every_first_move(number):
    puzzle = stock_puzzles()[number]
    solver, state = Solver(puzzle), puzzle.match().state
    for move in GAME.legal_moves(state):
        after = solver.after(state, move)
        assert solver.succeeds(after) == succeeds_plainly(puzzle, after)


def test_the_stock_puzzles_rise_and_teach_everything():
    puzzles = list(stock_puzzles().values())
    assert [puzzle.id for puzzle in puzzles] == [str(number + 1) for number in range(len(puzzles))]
    assert len(puzzles) >= 40
    levels = [puzzle.level for puzzle in puzzles]
    assert levels == sorted(levels) and set(levels) == set(range(1, LEVELS + 1))
    taught = Counter(lesson for puzzle in puzzles for lesson in puzzle.teaches)
    assert min(taught[lesson] for lesson in get_args(Lesson)) >= 4
    assert len({(puzzle.goal, puzzle.is_attacked) for puzzle in puzzles}) == 4


def test_the_stock_puzzles_have_their_own_words_in_both_languages():
    texts = [text for puzzle in stock_puzzles().values() for text in (puzzle.position.name, puzzle.hint)]
    assert len({words for text in texts for words in (text.en, text.cs) if words}) == 2 * len(texts)


def test_a_solution_has_no_idle_card():
    assert solution(KNOCK.replace("dentures]", "dentures, femur]")) == [Play("club", 3), Strike("face"), PAY_LIVES]


@pytest.mark.parametrize(
    "opponent",
    [
        "{lives: 4, skeletons: [ribcage]}",
        "{lives: 1, skeletons: [ribcage, femur, femur]}",
        "{lives: 3, skeletons: [ribcage], hand: [play-dead]}",
    ],
    ids=["a life more", "parts to pay with", "an answer"],
)
def test_the_opponent_gets_every_try(opponent):
    assert solution(KNOCK.partition("opponent:")[0] + f"opponent: {opponent}") is None


@pytest.mark.parametrize(("lives", "is_solvable"), [(1, True), (2, False)])
def test_the_die_gets_every_try(lives, is_solvable):
    cards = "cards: {x: {kind: spell, cast: [own-turn], effects: [{do: roll}, {do: hurt, per: {count: die}}]}}"
    assert bool(solution(f"{cards}\ngoal: win\nyou: {{hand: [x]}}\nopponent: {{lives: {lives}}}")) == is_solvable


def test_surviving_lasts_until_the_opponents_turn_ends():
    text = "goal: survive\nyou: {lives: 1, skeletons: [femur]}\n"
    text += "opponent:\n  skeletons: [{card: spine, parts: [skull]}]\n"
    assert solution(text + "attack: face") == [PayPart(1)]
    assert solution(text) and solution(text + "  hand: [dentures]") is None


def test_the_slip_is_the_last_move_that_could_still_have_been_right():
    puzzle = puzzle_of(KNOCK.replace("dentures]", "dentures, milk]"))
    match = puzzle.match()
    for move in (Cast("milk"), Play("dentures", 2), PASS):
        match.push(move)
    assert match.outcome.winner != YOU and Solver(puzzle).slip(match.states[2:-1]) == 1


def test_the_search_stops_at_its_limit_but_keeps_a_line_that_it_has_proved():
    puzzle = puzzle_of(KNOCK.replace("dentures]", "dentures, femur, spine]"))
    state, solver = puzzle.match().state, Solver(puzzle)
    assert solver.succeeds(state)
    with pytest.raises(SearchLimit):
        Solver(puzzle, solver.tries - 1).succeeds(state)
    solver._shortener = Solver(puzzle, 1)
    assert solver.line(state)[-1][1] == PAY_LIVES


@pytest.mark.parametrize(
    ("old", "new", "code", "line"),
    [
        ("goal: win\n", "", "missing-choice", 1),
        ("goal: win", "goal: wim", "unknown-choice", 2),
        ("goal: win", "goal: win\nattack: face", "attack-not-allowed", 3),
        ("club,", "clubb,", "unknown-card", 5),
        ("club,", "club," * 40, "puzzle-too-big", 3),
        ("opponent:\n  lives: 3\n  skeletons: [ribcage]", "", "missing-field", 1),
    ],
)
def test_a_fault_in_a_file_has_its_cause_and_line(old, new, code, line):
    puzzle, problems = load_puzzle(KNOCK.replace(old, new), "puzzle.yaml")
    assert (puzzle, [(problem.code, problem.line) for problem in problems]) == (None, [(code, line)])
