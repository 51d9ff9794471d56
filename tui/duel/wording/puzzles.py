"""A puzzle in words: its goal, its open cards, a solution, and why a try failed."""

from collections.abc import Iterable, Sequence

from kostlivec.rules.duel import events
from kostlivec.rules.duel.moves import Pass, Roll
from kostlivec.rules.duel.puzzles.puzzle import OPPONENT, YOU, Lesson, Puzzle
from kostlivec.rules.duel.view import View
from kostlivec.rules.game import Event
from kostlivec.tui.duel.puzzle_table import Said
from kostlivec.tui.duel.wording.board import move_text
from kostlivec.tui.duel.wording.cards import card_line, card_name
from kostlivec.tui.duel.wording.events import ATTACK_NAMES, attack_sums
from kostlivec.tui.locale import Translator, later

_GOALS = {
    ("win", False): later("Win this turn."),
    ("win", True): later("Survive this attack, then win on your turn."),
    ("survive", False): later("Survive the opponent's next turn."),
    ("survive", True): later("Survive this attack."),
}
_LESSONS: dict[Lesson, str] = {
    "links": later("linking"),
    "sides": later("front and back"),
    "swaps": later("swapping"),
    "spells": later("casting"),
    "paying": later("paying"),
}
_LEVELS = (
    later("Grave sweeper"),
    later("Bone picker"),
    later("Bonesetter"),
    later("Passable necromancer"),
    later("Grim Reaper"),
)


def puzzle_name(tr: Translator, puzzle: Puzzle) -> str:
    return puzzle.position.name.in_language(tr.language) or tr("Puzzle")


def goal_text(tr: Translator, puzzle: Puzzle) -> str:
    return tr(_GOALS[puzzle.goal, puzzle.is_attacked])


def level_text(tr: Translator, level: int) -> str:
    return tr("Level {n}: {title}", n=level, title=tr(_LEVELS[level - 1]))


def lessons_text(tr: Translator, puzzle: Puzzle) -> str:
    return ", ".join(tr(_LESSONS[lesson]) for lesson in puzzle.teaches)


def card_names(tr: Translator, puzzle: Puzzle, cards: Iterable[str]) -> str:
    return ", ".join(card_name(tr, puzzle.position.cards[card]) for card in cards)


def your_hand_text(tr: Translator, puzzle: Puzzle) -> str:
    """As the puzzle begins; empty if it is."""
    hand = puzzle.position.start.sides[YOU].hand
    return tr("You hold: {cards}.", cards=card_names(tr, puzzle, hand)) if hand else ""


def their_hand_text(tr: Translator, puzzle: Puzzle) -> str:
    """As the puzzle begins; empty if it is."""
    hand = puzzle.position.start.sides[OPPONENT].hand
    return tr("They hold: {cards}.", cards=card_names(tr, puzzle, hand)) if hand else ""


def open_cards(tr: Translator, puzzle: Puzzle) -> list[str]:
    """Sentences on all that a duel would hide."""
    cards, (yours, theirs) = puzzle.position.cards, puzzle.position.start.sides
    texts = [their_hand_text(tr, puzzle) or tr("The opponent holds no cards.")]
    texts += [
        f"{card_name(tr, cards[id])}: {card_line(tr, cards[id], cards)}" for id in dict.fromkeys(theirs.hand or ())
    ]
    if yours.pile:
        texts.append(tr("Your deck, from the top: {cards}.", cards=card_names(tr, puzzle, yours.pile)))
    if theirs.pile:
        texts.append(tr("Their deck, from the top: {cards}.", cards=card_names(tr, puzzle, theirs.pile)))
    return texts


def solution_lines(tr: Translator, line: Sequence[Said]) -> list[str]:
    """Your moves are numbered, and the opponent's set in below them. Their passes are left out."""
    lines, number = [], 0
    for said in line:
        if isinstance(said.move, Roll):
            lines.append("   " + tr("the die shows {number}", number=said.move.face))
        elif said.view.actor == YOU:
            lines.append(f"{(number := number + 1)}. {move_text(tr, said.view, said.move)}")
        elif not isinstance(said.move, Pass):
            lines.append("   " + tr("opponent: {move}", move=move_text(tr, said.view, said.move)))
    return lines


def failure_text(tr: Translator, view: View, log: Sequence[Event]) -> str:
    """What happened in a try that has failed."""
    ending = _fall_text(tr, log) if view.sides[YOU].lives <= 0 else _shortfall_text(tr, view, log)
    spells = [event.card for event in log if isinstance(event, events.SpellCast) and event.seat == OPPONENT]
    if not spells:
        return ending
    return f"{tr('The opponent cast: {cards}.', cards=', '.join(card_name(tr, card) for card in spells))} {ending}"


def _last_attack_text(tr: Translator, log: Sequence[Event]) -> str:
    attack = next(event.attack for event in reversed(log) if isinstance(event, events.Attacked | events.AttackReworked))
    return f"{tr(ATTACK_NAMES[attack.kind])}: {attack_sums(tr, attack)}."


def _fall_text(tr: Translator, log: Sequence[Event]) -> str:
    blow = next(event for event in reversed(log) if isinstance(event, events.LivesChanged) and event.seat == YOU)
    if blow.source:
        return tr("Your last life went to a card: {card}.", card=card_name(tr, blow.source))
    cost = tr.plural(
        "That cost {n} life, and you had {lives}.",
        "That cost {n} lives, and you had {lives}.",
        -blow.change,
        lives=blow.lives - blow.change,
    )
    return f"{_last_attack_text(tr, log)} {cost}"


def _shortfall_text(tr: Translator, view: View, log: Sequence[Event]) -> str:
    left = view.sides[OPPONENT].lives
    alive = tr.plural("The opponent still has {n} life.", "The opponent still has {n} lives.", left)
    if not any(isinstance(event, events.Attacked) and event.seat == YOU for event in log):
        return f"{tr('You did not attack.')} {alive}"
    if any(isinstance(event, events.Paid) and event.seat == OPPONENT and event.parts for event in log):
        alive = f"{tr('They had parts enough to pay for that.')} {alive}"
    return f"{_last_attack_text(tr, log)} {alive}"
