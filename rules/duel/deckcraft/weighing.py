"""What each card of a deck is worth: how much less the deck wins, on the same deals, with a blank in its place."""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from math import sqrt
from statistics import NormalDist, median
from typing import Literal

from msgspec import Struct, field
from msgspec.structs import astuple, replace

from kostlivec.rules.duel.cards import Card, Deck, Effect
from kostlivec.rules.duel.deckcraft.deals import DealtGame, deal_of, opponent_of

_Z_95 = NormalDist().inv_cdf(0.975)
_STRONG_AT_LEAST, _STRONG_TIMES, _SURELY_TIMES = 0.05, 2, 1.5
_DEAD_AT_MOST = 0.02
GAMES_TO_JUDGE = 30

EffectKey = tuple[str, int]
"""A card's id, and the number of one of its effects."""

Verdict = Literal["strong", "dead"]


class Difference(Struct, frozen=True):
    """Between two shares of wins, with its 95% interval."""

    value: float
    low: float
    high: float


def difference(only_this: int, only_that: int, deals: int) -> Difference:
    """From the deals that only one of two decks won. Bonett and Price's interval stays honest for few of them."""
    this, that = (only_this + 1) / (deals + 2), (only_that + 1) / (deals + 2)
    reach = _Z_95 * sqrt((this + that - (this - that) ** 2) / (deals + 2))
    value = (only_this - only_that) / max(1, deals)
    low, high = this - that - reach, this - that + reach
    return Difference(value, max(-1, min(value, low)), min(1, max(value, high)))


class Worth(Struct, frozen=True):
    """`played` is the share of games in which a copy was, and `worth` that of all its copies together."""

    card: Card
    count: int
    played: float
    worth: Difference
    verdict: Verdict | None = None


class IdleEffect(Struct, frozen=True):
    """Its card was played in `games` games, and without this effect each of them went just the same."""

    card: Card
    effect: Effect
    games: int


class Weights(Struct):
    """Only counts, so that batches add up the same in any order."""

    games: int = 0
    wins: int = 0
    played: Counter[str] = field(default_factory=Counter)
    won_by: Counter[str] = field(default_factory=Counter)
    """Deals that were won with the card, and not with a blank."""
    lost_by: Counter[str] = field(default_factory=Counter)
    mattered: Counter[EffectKey] = field(default_factory=Counter)

    def __add__(self, other: "Weights") -> "Weights":
        return Weights(*(ours + theirs for ours, theirs in zip(astuple(self), astuple(other), strict=True)))

    def worths(self, deck: Deck) -> list[Worth]:
        """Best first."""
        found = [
            Worth(
                entry.card,
                entry.count,
                self.played[entry.card.id] / max(1, self.games),
                difference(self.won_by[entry.card.id], self.lost_by[entry.card.id], self.games),
            )
            for entry in deck.entries
        ]
        usual = max(0, median(each.worth.value / each.count for each in found))
        judged = [replace(each, verdict=self._verdict(each, usual)) for each in found]
        return sorted(judged, key=lambda each: (-each.worth.value, -each.played))

    def _verdict(self, each: Worth, usual: float) -> Verdict | None:
        """`usual` is the worth of the deck's median copy."""
        worth, expected = each.worth, usual * each.count
        if worth.value > _STRONG_TIMES * expected and worth.low > max(_STRONG_AT_LEAST, _SURELY_TIMES * expected):
            return "strong"
        # Merely getting a card out of the hand is worth a point, so one that does nothing needs less proof.
        bound = worth.low if self._does_nothing(each.card) else worth.high
        return "dead" if self.games >= GAMES_TO_JUDGE and (not each.played or bound < _DEAD_AT_MOST) else None

    def _does_nothing(self, card: Card) -> bool:
        has_figures = card.is_bone or any((card.weight, card.attack, card.defence, card.side_defence))
        return not has_figures and not any((card.id, number) in self.mattered for number in range(len(card.effects)))

    def idle_effects(self, deck: Deck) -> list[IdleEffect]:
        return [
            IdleEffect(card, effect, self.played[card.id])
            for card in deck.cards.values()
            for number, effect in enumerate(card.effects)
            if (card.id, number) not in self.mattered
        ]


def _with_card(deck: Deck, card: Card) -> Deck:
    entries = tuple(replace(entry, card=card) if entry.card.id == card.id else entry for entry in deck.entries)
    return Deck(deck.name, entries)


def weigh(
    deck: Deck, opponents: Sequence[Deck], seed: int, numbers: Iterable[int], mattered: Collection[EffectKey] = ()
) -> Weights:
    """Plays these deals. An effect that has `mattered` is not tried again."""
    weights = Weights()
    blanked = {card.id: _with_card(deck, Card(card.id, "spell", card.name)) for card in deck.cards.values()}
    for number in numbers:
        game = DealtGame.of(deck, deal_of(seed, number, opponents))
        weights.games += 1
        weights.wins += game.is_won
        weights.played.update(game.played & deck.cards.keys())
        for card in deck.cards.values():
            if game.is_won_with(blanked[card.id], card.id) != game.is_won:
                (weights.won_by if game.is_won else weights.lost_by)[card.id] += 1
            for index in range(len(card.effects) if card.id in game.played else 0):
                if (key := (card.id, index)) not in mattered and key not in weights.mattered:
                    without = replace(card, effects=card.effects[:index] + card.effects[index + 1 :])
                    if not game.goes_the_same_with(_with_card(deck, without), card.id):
                        weights.mattered[key] = 1
    return weights


class Record(Struct):
    """A deck's games and wins by opponent, and the deals that only it, or only its earlier version, won."""

    games: Counter[int] = field(default_factory=Counter)
    wins: Counter[int] = field(default_factory=Counter)
    only_now: int = 0
    only_earlier: int = 0

    def __add__(self, other: "Record") -> "Record":
        return Record(*(ours + theirs for ours, theirs in zip(astuple(self), astuple(other), strict=True)))

    @property
    def gain(self) -> Difference:
        return difference(self.only_now, self.only_earlier, self.games.total())


def try_deck(deck: Deck, earlier: Deck | None, opponents: Sequence[Deck], seed: int, numbers: Iterable[int]) -> Record:
    record = Record()
    for number in numbers:
        deal, opponent = deal_of(seed, number, opponents), opponent_of(number, len(opponents))
        is_won = DealtGame.of(deck, deal).is_won
        record.games[opponent] += 1
        record.wins[opponent] += is_won
        if earlier and DealtGame.of(earlier, deal).is_won != is_won:
            record.only_now += is_won
            record.only_earlier += not is_won
    return record
