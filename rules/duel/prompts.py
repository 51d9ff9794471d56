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
    """What a move does if nobody answers it. A player looks at few, so the properties are worked out on demand."""

    score: float
    """Higher is better, by a rule of thumb."""
    events: tuple[Event, ...]
    mover: int
    house: tuple[str, ...]
    sides_before: tuple[Side, Side]
    sides: tuple[Side, Side]
    owed: int | None
    """What is then left to pay of an attack."""

    @property
    def was(self) -> Skeletons:
        """The skeletons, of either side, that it changes..."""
        return _missing_from(self.sides, self.sides_before)

    @property
    def now(self) -> Skeletons:
        """...and what they become."""
        return _missing_from(self.sides_before, self.sides)

    @property
    def attacks(self) -> tuple[Attack, ...]:
        """The three attacks that the mover would then have."""
        return all_attacks(self.sides[self.mover].skeletons, self.sides[1 - self.mover].skeletons, self.house)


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
    owed = after.turn.debt.owed if after.turn.debt else None
    return Preview(score, tuple(events), state.actor, state.setup.house, state.sides, after.sides, owed)


def _missing_from(these: tuple[Side, Side], among: tuple[Side, Side]) -> Skeletons:
    kept = {id(skeleton) for side in these for skeleton in side.skeletons}
    return tuple(skeleton for side in among for skeleton in side.skeletons if id(skeleton) not in kept)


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
