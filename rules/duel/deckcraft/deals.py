"""Bots' games whose luck depends only on a seed and a number, so that versions of a deck meet the same deals."""

from collections import Counter
from collections.abc import Sequence
from hashlib import blake2b
from random import Random
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from kostlivec.rules.duel.cards import Deck
from kostlivec.rules.duel.combat import ATTACK_KINDS, work_out
from kostlivec.rules.duel.events import Played, SpellCast, Swapped
from kostlivec.rules.duel.game import GAME
from kostlivec.rules.duel.moves import Shuffle
from kostlivec.rules.duel.skeleton import all_parts
from kostlivec.rules.duel.state import State
from kostlivec.rules.duel.view import DuelSetup
from kostlivec.rules.game import CHANCE, NOBODY, Move

_PLAYERS = ("bot:normal", "bot:normal")


class Deal(Struct, frozen=True):
    """The deck on trial has seat 0."""

    seed: int
    number: int
    opponent: Deck

    def shuffled(self, seat: int, card_ids: Sequence[str]) -> tuple[str, ...]:
        """Each copy draws its own lot, so the cards that two decks share come in the same order in both."""
        copies = [(card, copy) for card, count in Counter(card_ids).items() for copy in range(count)]
        lots = {copy: blake2b(ascii((self.seed, self.number, seat, copy)).encode()).digest() for copy in copies}
        return tuple(card for card, _ in sorted(copies, key=lots.__getitem__))


def deal_of(seed: int, number: int, opponents: Sequence[Deck]) -> Deal:
    return Deal(seed, number, opponents[opponent_of(number, len(opponents))])


def opponent_of(number: int, opponents: int) -> int:
    """Each in turn gets two games, one of which it begins."""
    return number // 2 % opponents


class _Moment(Struct, frozen=True):
    state: State
    luck: Any
    moves_made: int = 0


class DealtGame:
    """One game between normal bots, which can be played again from where one of its cards first came up."""

    def __init__(self, deal: Deal, start: _Moment) -> None:
        self.played: set[str] = set()
        self._deal = deal
        self._steps: list[tuple[Move, State]] = []
        self._drawn_after: dict[str, _Moment] = {}
        outcome = self._play(start).outcome
        self.is_won = bool(outcome and outcome.winner == 0)

    @classmethod
    def of(cls, deck: Deck, deal: Deal) -> "DealtGame":
        decks = (deck, deal.opponent)
        setup = DuelSetup(players=_PLAYERS, lives=GAME.default_lives, first=deal.number % 2, decks=decks)
        return cls(deal, _Moment(GAME.start(setup), Random(f"{deal.seed}/{deal.number}").getstate()))

    def is_won_with(self, deck: Deck, changed: str) -> bool:
        """With a deck that differs in one card. Until that is drawn the game is the same, which halves the work."""
        moment = self._drawn_after.get(changed)
        return DealtGame(self._deal, _with_deck(moment, deck)).is_won if moment else self.is_won

    def goes_the_same_with(self, deck: Deck, changed: str) -> bool:
        """Whether the same moves meet the same choices and sums throughout. The bots' taste has no say in this."""
        if not (moment := self._drawn_after.get(changed)):
            return True
        state = _with_deck(moment, deck).state
        for move, was in self._steps[moment.moves_made :]:
            state, _ = GAME.advance(state, move)
            if _what_counts(state) != _what_counts(was):
                return False
        return True

    def _play(self, start: _Moment) -> State:
        state, last, rng, bot = start.state, start, Random(0), GAME.bot("normal")
        rng.setstate(start.luck)
        counts = Counter(state.setup.decks[0].card_ids)
        while (seat := state.actor) != NOBODY:
            if state.phase == "build":
                last = _Moment(state, rng.getstate(), len(self._steps))
            if seat != CHANCE:
                move = bot(GAME.view(state, seat), GAME.legal_moves(state), rng)
            elif isinstance(move := GAME.draw_chance(state, rng), Shuffle):
                move = Shuffle(move.seat, self._deal.shuffled(move.seat, move.order))
            pile = state.piles[0]
            state, events = GAME.advance(state, move)
            self._steps.append((move, state))
            self.played |= {e.card.id for e in events if isinstance(e, Played | Swapped | SpellCast) and e.seat == 0}
            if state.piles[0] != pile or isinstance(move, Shuffle):
                for card in counts - Counter(state.piles[0]):
                    self._drawn_after.setdefault(card, last)
        return state


def _with_deck(moment: _Moment, deck: Deck) -> _Moment:
    setup = replace(moment.state.setup, decks=(deck, moment.state.setup.decks[1]))
    return replace(moment, state=replace(moment.state, setup=setup))


def _what_counts(state: State) -> object:
    """Not the skeletons' figures: a point of weight that changes no attack changes nothing."""
    tables = [side.skeletons for side in state.sides]
    kinds = ATTACK_KINDS if state.phase == "build" else ()
    return (
        (state.phase, state.actor, state.hands, state.piles, state.turn.debt and state.turn.debt.owed),
        [(side.lives, side.discard) for side in state.sides],
        [[(part.id, part.links) for part in all_parts(table)] for table in tables],
        [work_out(kind, tables[state.actor], tables[1 - state.actor], ()).damage for kind in kinds],
        GAME.legal_moves(state) if state.actor not in (CHANCE, NOBODY) else None,
    )
