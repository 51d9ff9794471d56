"""The questions that the duel asks, with a preview or a refusal for each answer."""

from msgspec import Struct

from kostlivec.rules.duel.appraisal import score_moves
from kostlivec.rules.duel.cards import Card
from kostlivec.rules.duel.combat import ATTACK_KINDS, Attack, all_attacks
from kostlivec.rules.duel.legal import legal_moves, placing_refusal, refusal, timing_refusal
from kostlivec.rules.duel.moves import PASS, PAY_LIVES, Cast, PayPart, Play, Strike
from kostlivec.rules.duel.skeleton import Skeletons, all_parts
from kostlivec.rules.duel.state import State, imagine, view_of
from kostlivec.rules.duel.turns import glimpse
from kostlivec.rules.duel.view import Side
from kostlivec.rules.game import Event, Move, Option, Prompt, reason


class Preview(Struct, frozen=True):
    """What a move does if nobody answers it."""

    score: float
    """Higher is better, by a rule of thumb."""
    events: tuple[Event, ...]
    sides: tuple[Side, Side]
    was: Skeletons
    """The skeletons, of either side, that it changes..."""
    now: Skeletons
    """...and what they become."""
    attacks: tuple[Attack, ...]
    """The three attacks that the mover would then have."""
    owed: int | None
    """What is then left to pay of an attack."""


def prompt_for(state: State) -> Prompt | None:
    seat = state.actor
    if seat < 0:
        return None
    # From here on only the seat's own view is at hand, so nothing hidden can seep into a preview.
    state = imagine(view_of(state, seat))
    moves = legal_moves(state)
    glimpses = {move: glimpse(state, move) for move in moves}
    scores = score_moves(state, moves, results={move: after for move, (after, _) in glimpses.items()})
    options = [Option(move, _preview(state, *glimpses[move], score)) for move, score in zip(moves, scores, strict=True)]
    options += _refused(state, moves)
    passable = PASS if state.phase in ("react", "answer") else None
    return Prompt(seat, state.phase, tuple(options), moves[scores.index(max(scores))], passable)


def _preview(state: State, after: State, events: list[Event], score: float) -> Preview:
    old, new = (position.sides[0].skeletons + position.sides[1].skeletons for position in (state, after))
    own, other = after.sides[state.actor], after.sides[1 - state.actor]
    return Preview(
        score,
        tuple(events),
        after.sides,
        _missing_from(new, old),
        _missing_from(old, new),
        all_attacks(own.skeletons, other.skeletons, state.setup.house),
        after.turn.debt.owed if after.turn.debt else None,
    )


def _missing_from(these: Skeletons, among: Skeletons) -> Skeletons:
    kept = set(map(id, these))
    return tuple(skeleton for skeleton in among if id(skeleton) not in kept)


def _refused(state: State, legal: list[Move]) -> list[Option]:
    """What a player may well try: each card that has no move, each attack and each payment."""
    seat = state.actor
    wishes: list[Move] = []
    if state.phase == "build":
        wishes = [Strike(kind) for kind in ATTACK_KINDS]
    elif state.phase == "pay":
        wishes = [PAY_LIVES, *(PayPart(part.id) for part in all_parts(state.sides[seat].skeletons))]
    options = [Option(move, refusal=why) for move in wishes if (why := refusal(state, move))]
    playable = {getattr(move, "card", None) for move in legal}
    cards = state.setup.decks[seat].cards
    return options + [_unplayable(state, cards[id]) for id in dict.fromkeys(state.hands[seat]) if id not in playable]


def _unplayable(state: State, card: Card) -> Option:
    why = timing_refusal(state, card)
    if card.kind == "spell":
        return Option(Cast(card.id), refusal=why or reason("no-target"))
    return Option(Play(card.id), refusal=why or placing_refusal(state.sides[state.actor].skeletons, card, None))
