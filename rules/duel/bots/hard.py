"""The hard bot: tries its likeliest moves in random deals of the cards that it cannot see."""

from collections import Counter
from collections.abc import Sequence
from math import tanh
from random import Random

from msgspec import Struct
from msgspec.structs import replace

from kostlivec.rules.duel.bots.judge import Judge
from kostlivec.rules.duel.bots.move_scores import score_moves
from kostlivec.rules.duel.bots.normal import best_of
from kostlivec.rules.duel.bots.shortlist import shortlists
from kostlivec.rules.duel.bots.weights import WEIGHTS
from kostlivec.rules.duel.legal import legal_moves
from kostlivec.rules.duel.moves import Cast, Pass, PayLives, PayPart, Play, Roll, Strike, Swap
from kostlivec.rules.duel.state import State, imagine, known_state
from kostlivec.rules.duel.turns import advance
from kostlivec.rules.duel.view import DIE_FACES, View
from kostlivec.rules.game import CHANCE, Move


class Effort(Struct, frozen=True):
    steps: int = 12_000
    """For a turn's first decision. A step is one position weighed on a table of usual size."""
    candidates: int = 8
    turns_ahead: int = 4
    sure_lead: float = 60.0
    """A lead of this many lives' worth is most of a win."""
    trust: float = 0.5
    """The rule of thumb counts as this many deals."""


EFFORT = Effort()
_USUAL_TABLE = 30
"""In parts and effects."""
_SHARES = (1.0, 0.6, 0.3, 0.1)
_PLACES_A_CARD = 2
_FEW_EFFECTS = 8
_HASTY = replace(WEIGHTS, foresight=0.0)


def hard_bot(view: View, moves: Sequence[Move], rng: Random, effort: Effort = EFFORT) -> Move:
    """Halves the field of candidates stage by stage, so that most deals go to the close calls."""
    known = known_state(view)
    if len(moves) == 1 or view.phase in ("link", "exchange") or not (share := _share_of_effort(view)):
        return best_of(known, moves, Judge(known, view.actor))
    totals = _candidates(known, moves, effort)
    search = _Search(view, effort, rng)
    stages = (len(totals) - 1).bit_length()
    budget = effort.steps * share * min(1.0, len(totals) / 6)
    for stage in range(1, stages + 1):
        while search.steps < budget * stage / stages:
            deal = imagine(view, rng)
            results = {move: search.play_on(deal, move, 2 * budget) for move in totals}
            if search.steps < 2 * budget:
                totals = {move: total + results[move] for move, total in totals.items()}
        better_half = sorted(totals, key=totals.__getitem__, reverse=True)[: (len(totals) + 1) // 2]
        totals = {move: totals[move] for move in better_half}
    return next(iter(totals))


def _candidates(state: State, moves: Sequence[Move], effort: Effort) -> dict[Move, float]:
    """The best by the rule of thumb, each with a head start to match."""
    moves = [move for listed in shortlists(state, moves) for move in listed]
    scores = dict(zip(moves, score_moves(state, moves, Judge(state, state.actor)), strict=True))
    ranked = sorted(moves, key=scores.__getitem__, reverse=True)
    # To end the building, only the best way is worth a look; paying in lives always is.
    ending = next((move for move in ranked if isinstance(move, Strike | Pass | PayLives)), None)
    ranked = [move for move in ranked if move is ending or not isinstance(move, Strike | Pass)]
    ranked = _varied(ranked)
    chosen = ranked[: effort.candidates // 2 if isinstance(ranked[0], PayLives | PayPart) else effort.candidates]
    if isinstance(ending, PayLives) and ending not in chosen:
        chosen[-1] = ending
    best = scores[chosen[0]]
    return {move: effort.trust * tanh((scores[move] - best) / effort.sure_lead) for move in chosen}


def _varied(ranked: list[Move]) -> list[Move]:
    """Only the best places for each card, so that one card does not fill the field."""
    seen, varied = Counter[tuple[type, str]](), []
    for move in ranked:
        if isinstance(move, Play | Swap | Cast):
            seen[type(move), move.card] += 1
            if seen[type(move), move.card] > _PLACES_A_CARD:
                continue
        varied.append(move)
    return varied


def _share_of_effort(view: View) -> float:
    """A turn has several decisions, and the first ones shape the rest. However many there are, the sum is bounded."""
    turn = view.turn
    made = turn.cards_played[view.actor] + (turn.debt.parts_paid if turn.debt else 0)
    share = _SHARES[made] if made < len(_SHARES) else 0.0
    return share if view.phase in ("build", "pay") else share / 2 if turn.effects_done < _FEW_EFFECTS else 0.0


class _Search:
    def __init__(self, view: View, effort: Effort, rng: Random) -> None:
        self.steps = 0.0
        self._seat, self._effort, self._rng = view.actor, effort, rng
        self._judge = Judge(known_state(view), view.actor)

    def play_on(self, state: State, move: Move, last_step: float) -> float:
        """From -1 to 1: how things stand after both players have played on by the rule of thumb."""
        player, turns_left = state.turn.player, self._effort.turns_ahead
        state = advance(state, move)[0]
        self.steps += _step_size(state)
        while not state.outcome and self.steps < last_step:
            if state.turn.player != player:
                player, turns_left = state.turn.player, turns_left - 1
                if not turns_left:
                    break
            state = self._next(state)
        if state.outcome:
            return 0.0 if state.outcome.winner is None else 1.0 if state.outcome.winner == self._seat else -1.0
        return tanh(self._judge.worth(state) / self._effort.sure_lead)

    def _next(self, state: State) -> State:
        if state.actor == CHANCE:
            return advance(state, Roll(self._rng.randint(1, DIE_FACES)))[0]
        moves, judge = legal_moves(state), Judge(state, state.actor, _HASTY)
        after, events = advance(state, moves[0] if len(moves) == 1 else best_of(state, moves, judge))
        self.steps += _step_size(state) * (2 + len(moves) / 20 + judge.weighed * (1 + len(events) / 20))
        return after


def _step_size(state: State) -> float:
    skeletons = (*state.sides[0].skeletons, *state.sides[1].skeletons)
    return max(1.0, sum([1 + len(part.card.effects) for each in skeletons for part in each.parts]) / _USUAL_TABLE)
