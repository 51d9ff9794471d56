"""Mines puzzles from games of `bot:normal`, and writes each as a file that lacks only a name and a hint.

    python tests/bench/mine_puzzles.py FOLDER [--games N] [--seed N] [--deck NAME]... [--holding CARD]...

A position keeps its two tables and a few cards of the hand. The lives are then set to where the obvious lines first
fail, and the position is kept if the search still proves it. `--holding` deals one of those cards into each hand, to
find puzzles about it.
"""

import argparse
import sys
from bisect import bisect_left
from contextlib import suppress
from pathlib import Path
from random import Random

from msgspec.structs import replace

sys.path.insert(0, str(Path(__file__).parents[1]))

from kostlivec.rules.duel.combat import work_out
from kostlivec.rules.duel.deckfile.stock import stock_cards, stock_decks
from kostlivec.rules.duel.deckfile.writing import inline
from kostlivec.rules.duel.game import GAME
from kostlivec.rules.duel.moves import Strike
from kostlivec.rules.duel.position import Position
from kostlivec.rules.duel.puzzles.files import FORMAT, load_puzzle
from kostlivec.rules.duel.puzzles.puzzle import OPPONENT, YOU, Puzzle
from kostlivec.rules.duel.puzzles.solver import SearchLimit, Solver
from kostlivec.rules.duel.skeleton import all_parts
from kostlivec.rules.duel.start import SideStart, Start, placed
from kostlivec.rules.duel.view import DuelSetup
from kostlivec.rules.game import CHANCE
from kostlivec.tui.duel.wording.board import move_text
from kostlivec.tui.locale import Translator
from support.puzzles import LUCKY_ACTIONS, OBVIOUS, bits, lessons, level, works

MOST_PARTS, MOST_LIVES, MOST_TRIES = 8, 12, 1200
MOST_TO_BEAT = 5
"""Parts of the side in danger. With more, it can pay for nearly any attack."""
MOST_ATTACKING, ANSWER_HANDS = 11, 25


def moments(decks, rng):
    """Of one game: the state, the seat that would solve, and the attack just declared on it."""
    state, turn = GAME.start(DuelSetup(players=("Red", "Blue"), lives=15, decks=decks)), None
    while not state.outcome and state.round < 16:
        if state.actor == CHANCE:
            move = GAME.draw_chance(state, rng)
        else:
            move = GAME.bot("normal")(GAME.view(state, state.actor), GAME.legal_moves(state), rng)
            if state.phase == "build" and state.turn_number != turn:
                turn = state.turn_number
                yield state, state.actor, None
            if isinstance(move, Strike):
                yield state, 1 - state.actor, move.kind
        state = GAME.advance(state, move)[0]


def is_sure(card):
    return card.actions.isdisjoint(LUCKY_ACTIONS)


def position_of(state, seat, attack, holding, rng):
    cards, sides = stock_cards(), []
    for own in (seat, 1 - seat):
        side, held = state.sides[own], [cards[card] for card in state.hands[own]]
        held = [card for card in held if is_sure(card)]
        if own == seat:
            held.sort(key=lambda card: rng.random() / (3 if card.has_side or card.cast else 1))  # These are rarer.
            held = [cards[rng.choice(holding)], *held] if holding else held
            held = held[: rng.randint(2, 5)]
        else:
            held = [card for card in held if set(card.cast) - {"own-turn"}][: rng.randint(0, 1)]
        in_play = [*held, *(part.card for part in all_parts(side.skeletons))]
        digs = any("recover" in card.actions or "discard" in repr(card.effects) for card in in_play)
        buried = tuple(card for card in side.discard if cards[card].is_bone and is_sure(cards[card]))
        hand, discard = tuple(sorted(card.id for card in held)), buried[-3:] if digs else ()
        sides.append(SideStart(min(side.lives, MOST_LIVES), tuple(map(placed, side.skeletons)), hand, (), discard))
    return Position(Start(tuple(sides), attack), dict(cards), OPPONENT if attack else YOU)


def with_side(puzzle, seat, **changes):
    start = puzzle.position.start
    sides = tuple(replace(side, **changes) if own == seat else side for own, side in enumerate(start.sides))
    return replace(puzzle, position=replace(puzzle.position, start=replace(start, sides=sides)))


def sharpened(puzzle):
    """With the kindest lives at which the obvious lines fail; None if nothing works then."""
    seat, steps = (OPPONENT, range(1, MOST_LIVES)) if puzzle.goal == "win" else (YOU, range(MOST_LIVES, 0, -1))

    def is_not_obvious(lives):
        solver = Solver(with_side(puzzle, seat, lives=lives), MOST_TRIES)
        state = solver.puzzle.match().state
        return not any(works(solver, state, player) for player in OBVIOUS)

    # Most positions are settled at one end or the other.
    if puzzle.goal == "win" and is_not_obvious(steps[0]):
        lives = steps[0]
    elif is_not_obvious(steps[-1]):
        lives = steps[bisect_left(steps, True, hi=len(steps) - 1, key=is_not_obvious)]
    else:
        return None
    solver = Solver(with_side(puzzle, seat, lives=lives), MOST_TRIES)
    return plainer(solver.puzzle) if solver.succeeds(solver.puzzle.match().state) else None


def plainer(puzzle):
    """An opponent who could pay in parts gets lives to match, so that their lives show the damage wanted."""
    needed = 1 + sum(part.card.pays_for for part in all_parts(puzzle.position.defender))
    if puzzle.goal == "survive" or needed <= puzzle.position.start.sides[OPPONENT].lives:
        return puzzle
    solver = Solver(with_side(puzzle, OPPONENT, lives=needed), MOST_TRIES)
    return solver.puzzle if solver.succeeds(solver.puzzle.match().state) else puzzle


def part_yaml(part, indent):
    fields = {"card": part.card, "side": part.side, "counters": part.counters}
    fields = {name: value for name, value in fields.items() if value}
    if not part.parts:
        return [f"{indent}- {inline(fields if len(fields) > 1 else part.card)}"]
    lines = [f"{indent}{'  ' if n else '- '}{name}: {value}" for n, (name, value) in enumerate(fields.items())]
    return [*lines, f"{indent}  parts:", *(line for each in part.parts for line in part_yaml(each, f"{indent}    "))]


def puzzle_yaml(puzzle):
    start = puzzle.position.start
    lines = [f"format: {FORMAT}", f"goal: {puzzle.goal}", *[f"attack: {start.attack}"] * bool(start.attack)]
    for name, side in zip(("you", "opponent"), start.sides, strict=True):
        lines += [f"{name}:", f"  lives: {side.lives}"]
        lines += [
            f"  {pile}: {inline(list(getattr(side, pile)))}" for pile in ("hand", "discard") if getattr(side, pile)
        ]
        lines += ["  skeletons:", *(line for root in side.skeletons for line in part_yaml(root, "    "))]
    return "\n".join(lines) + "\n"


def described(puzzle):
    """The file, with the level and lessons that its solution shows, and that solution as a comment."""
    text, tr, solver = puzzle_yaml(puzzle), Translator("en"), Solver(puzzle, 5 * MOST_TRIES)
    line = solver.line(puzzle.match().state)
    assert load_puzzle(text, "mined")[0].position.start == puzzle.position.start
    if not (hardness := level(solver, line)) or not (taught := sorted(lessons(solver, line))):
        return None
    moves = "; ".join("(they) " * state.actor + move_text(tr, GAME.view(state, YOU), move) for state, move in line)
    return f"# {bits(solver, line):.1f} bits: {moves}\n{text}level: {hardness}\nteaches: {inline(taught)}\n"


def drafts(state, seat, attack, holding, rng):
    position = position_of(state, seat, attack, holding, rng)
    yours, theirs = len(all_parts(position.attacker)), len(all_parts(position.defender))
    if not attack:
        if yours <= MOST_PARTS and 1 < theirs <= MOST_TO_BEAT:
            yield Puzzle(position, "win")
        if yours <= MOST_TO_BEAT and theirs <= MOST_PARTS:
            yield Puzzle(position, "survive")
        return
    damage = work_out(attack, position.defender, position.attacker).damage
    if damage and max(yours, theirs) <= MOST_TO_BEAT:
        # With too few lives to pay, what is given up decides the turn that follows.
        yield with_side(Puzzle(position, "win"), YOU, lives=min(damage, state.sides[seat].lives))
    if damage > yours + 1 and theirs <= MOST_ATTACKING and not holding:
        # No deck has answers enough to make a riddle of one attack, so these hands are dealt from all the stock spells.
        answers = [card for card in stock_cards().values() if "attacked" in card.cast]
        weights = [3 if any(effect.is_aimed for effect in card.effects) else 1 for card in answers]
        hands = (rng.choices(answers, weights, k=rng.randint(2, 3)) for _ in range(ANSWER_HANDS))
        for hand in sorted({tuple(sorted(card.id for card in hand)) for hand in hands}):
            yield with_side(Puzzle(position, "survive"), YOU, hand=hand)


def mine(decks, holding, rng):
    for state, seat, attack in moments(decks, rng):
        tables = [all_parts(side.skeletons) for side in state.sides]
        if all(tables) and all(is_sure(part.card) for parts in tables for part in parts):
            for draft in drafts(state, seat, attack, holding, rng):
                with suppress(SearchLimit):  # Too wide for a person too.
                    if (puzzle := sharpened(draft)) and (text := described(puzzle)):
                        yield text


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--deck", action="append", choices=stock_decks())
    parser.add_argument("--holding", action="append", choices=stock_cards(), metavar="CARD")
    asked = parser.parse_args()
    asked.folder.mkdir(parents=True, exist_ok=True)
    for game in range(asked.games):
        rng = Random(f"{asked.seed}/{game}")
        decks = tuple(stock_decks()[name] for name in rng.choices(asked.deck or list(stock_decks()), k=2))
        for number, text in enumerate(mine(decks, asked.holding, rng)):
            (asked.folder / f"{asked.seed}-{game}-{number}.yaml").write_text(text, "utf-8")
            print(text.partition("\n")[0], flush=True)


if __name__ == "__main__":
    main()
