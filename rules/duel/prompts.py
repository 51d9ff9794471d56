"""The questions that the duel asks, with a preview or a refusal for each answer."""

from collections.abc import Sequence

from kostlivec.rules.duel.cards import Card
from kostlivec.rules.duel.combat import ATTACK_KINDS, work_out
from kostlivec.rules.duel.legal import legal_moves, may_hold_spell, open_moments, with_abilities
from kostlivec.rules.duel.moves import PASS, PAY_LIVES, Cast, Choose, Link, PayPart, Play, Strike, Use
from kostlivec.rules.duel.preview import Preview
from kostlivec.rules.duel.reasons import reason
from kostlivec.rules.duel.refusals import play_refusal, refusal, timing_refusal
from kostlivec.rules.duel.skeleton import all_parts
from kostlivec.rules.duel.state import State, imagine, view_of
from kostlivec.rules.duel.turns import try_moves
from kostlivec.rules.duel.view import View
from kostlivec.rules.game import Move, Option, Prompt


def prompt_for(state: State) -> Prompt[Preview] | None:
    seat = state.actor
    if seat < 0:
        return None
    view, moves = view_of(state, seat), legal_moves(state)
    if state.phase == "pick":
        return Prompt(seat, state.phase, tuple(map(Option, moves)), moves[0], hides_nothing=True)
    options = (*(Option(move, Preview(view, (move,))) for move in moves), *_refused(state, moves))
    passable = PASS if state.phase in ("react", "answer") else None
    return Prompt(seat, state.phase, options, _neutral(state, moves), passable, _forced(state, moves))


def payments_after(view: View, moves: Sequence[Move]) -> list[Option[Preview]]:
    """The ways to pay what is still owed after an attack or some payments. Each preview begins with `moves`."""
    state, _ = try_moves(imagine(view), moves)
    if not state.turn.debt or not state.turn.debt.owed or any(side.lives <= 0 for side in state.sides):
        return []
    return [
        Option(move, refusal=why) if (why := refusal(state, move)) else Option(move, Preview(view, (*moves, move)))
        for move in _payments(state)
    ]


def _payments(state: State) -> list[Move]:
    return [PAY_LIVES, *(PayPart(part.id) for part in all_parts(state.sides[state.actor].skeletons))]


def _forced(state: State, moves: list[Move]) -> Move | None:
    if state.phase != "pay" or len(moves) > 1:
        return None
    might_cast = open_moments(state) and may_hold_spell(state, state.actor, "attacked")
    return None if might_cast else moves[0]


def _neutral(state: State, moves: list[Move]) -> Move:
    """The first card at its first place, the first link or choice, the first attack that hurts, lives while they last.

    Never a swap, a spell or an ability, which could go on for ever.
    """
    own, other = state.sides[state.actor], state.sides[1 - state.actor]
    if plays := [move for move in moves if isinstance(move, Play)]:
        return next((play for play in plays if play.card == plays[0].card and play.on), plays[0])
    for move in moves:
        if isinstance(move, Link | Choose):
            return move
        if isinstance(move, Strike) and work_out(move.kind, own.skeletons, other.skeletons, state.setup.house).damage:
            return move
    if state.phase == "pay" and (debt := state.turn.debt):
        if PAY_LIVES in moves and debt.owed < own.lives:
            return PAY_LIVES
        return next((move for move in moves if isinstance(move, PayPart)), PAY_LIVES)
    return PASS


def _refused(state: State, legal: list[Move]) -> list[Option[Preview]]:
    """What a player may well try: each card that has no move, each ability, attack and payment."""
    seat = state.actor
    wishes: list[Move] = []
    if state.phase == "build":
        usable = {move.part for move in legal if isinstance(move, Use)}
        wishes = [Use(part.id) for part in with_abilities(state) if part.id not in usable]
        wishes += [Strike(kind) for kind in ATTACK_KINDS]
    elif state.phase == "choose":
        return []
    elif state.phase == "pay":
        wishes = _payments(state)
    options: list[Option[Preview]] = [Option(move, refusal=why) for move in wishes if (why := refusal(state, move))]
    playable = {getattr(move, "card", None) for move in legal}
    cards = state.setup.decks[seat].cards
    return options + [_unplayable(state, cards[id]) for id in dict.fromkeys(state.hands[seat]) if id not in playable]


def _unplayable(state: State, card: Card) -> Option[Preview]:
    why = timing_refusal(state, card)
    if card.kind == "spell":
        return Option(Cast(card.id), refusal=why or reason("no-target"))
    return Option(Play(card.id), refusal=why or play_refusal(state, card, None))
