"""The course of one night: a duel, a dig, the next duel. All that a seed decides is drawn when it begins."""

from itertools import cycle, islice
from random import Random
from typing import Annotated, Literal

from msgspec import Meta, Struct
from msgspec.structs import replace

from kostlivec.rules.duel.cards import MIN_DECK, Card, Deck, Entry, Text
from kostlivec.rules.duel.language import Stored
from kostlivec.rules.duel.night.rivals import PLAYER, Find, Rival, Twist
from kostlivec.rules.duel.view import DuelSetup
from kostlivec.rules.game import Outcome

FINDS_A_DIG = 3

Phase = Literal["meeting", "dig", "dawn", "lost"]
Tally = Annotated[int, Meta(ge=0)]


class NightPlan(Struct, frozen=True):
    """What nights are drawn from. The rivals of one rank come in any order."""

    name: Text
    lives: int
    house: tuple[str, ...]
    decks: tuple[Deck, ...]
    ranks: tuple[tuple[Rival, ...], ...]
    finds: tuple[Find, ...]


class Meeting(Stored, frozen=True):
    """A rival with tonight's twist alone, and what lies in their grave."""

    rival: Rival
    finds: tuple[Find, ...] = ()

    @property
    def twist(self) -> Twist:
        return self.rival.twists[0]


class Burial(Stored, frozen=True):
    """Of every copy of a card."""

    card: str


Dig = Find | Burial


class Night(Stored, frozen=True, kw_only=True):
    """It holds all its cards, so it outlives a change to the files that it was drawn from."""

    name: Text
    seed: int
    lives: int
    house: tuple[str, ...]
    meetings: tuple[Meeting, ...]
    deck: Deck
    heirlooms: tuple[Card, ...] = ()
    wins: Tally = 0
    draws: Tally = 0
    phase: Phase = "meeting"

    def __post_init__(self) -> None:
        if self.wins > len(self.meetings) or (self.wins == len(self.meetings)) != (self.phase == "dawn"):
            raise ValueError("the wins do not fit the rivals")

    @property
    def is_over(self) -> bool:
        return self.phase in ("dawn", "lost")

    @property
    def meeting(self) -> Meeting:
        """The present one: after a win, still that of the beaten rival."""
        return self.meetings[self.wins - (self.phase in ("dig", "dawn"))]

    def duel(self, player: str) -> DuelSetup:
        meeting = self.meeting
        return meeting.rival.duel(meeting.twist, player, self.deck, self.lives, self.house, self.heirlooms)

    def chance(self) -> Random:
        """For the present duel."""
        return Random(f"night/{self.seed}/{self.wins}/{self.draws}")

    def after(self, outcome: Outcome) -> "Night":
        """A drawn duel is dealt again."""
        if outcome.winner is None:
            return replace(self, draws=self.draws + 1)
        if outcome.winner != PLAYER:
            return self.given_up()
        return replace(self, wins=self.wins + 1, phase="dawn" if self.wins + 1 == len(self.meetings) else "dig")

    def given_up(self) -> "Night":
        return replace(self, phase="lost")

    def burials(self) -> list[Burial]:
        """Those that leave a deck to play with."""
        size = len(self.deck.card_ids)
        return [Burial(entry.card.id) for entry in self.deck.entries if size - entry.count >= MIN_DECK]

    def dug(self, dig: Dig) -> "Night":
        if self.phase != "dig" or dig not in (*self.meeting.finds, *self.burials()):
            raise ValueError("that is not in this grave")
        entries, heirlooms = {entry.card.id: entry for entry in self.deck.entries}, self.heirlooms
        if isinstance(dig, Burial):
            del entries[dig.card]
        elif dig.is_heirloom:
            heirlooms += (dig.card,)
        else:
            had = entries.get(dig.card.id)
            entries[dig.card.id] = Entry(dig.card, dig.count + (had.count if had else 0))
        deck = replace(self.deck, entries=tuple(entries.values()))
        return replace(self, deck=deck, heirlooms=heirlooms, phase="meeting")


def begin(plan: NightPlan, seed: int) -> Night:
    """A grave holds one of its rival's trophies. No other find comes twice before all have come."""
    rng = Random(f"night/{seed}")
    deck = rng.choice(plan.decks)
    rivals = [rival for rank in plan.ranks for rival in rng.sample(rank, len(rank))]
    pool = cycle(rng.sample(plan.finds, len(plan.finds)))
    meetings = []
    for number, rival in enumerate(rivals, 1):
        finds = rng.sample(rival.trophies, min(1, len(rival.trophies)))
        finds += islice(pool, FINDS_A_DIG - len(finds))
        tonight = replace(rival, twists=(rng.choice(rival.twists),), trophies=())
        meetings.append(Meeting(tonight, tuple(finds) if number < len(rivals) else ()))
    return Night(
        name=plan.name,
        seed=seed,
        lives=plan.lives,
        house=plan.house,
        meetings=tuple(meetings),
        deck=deck,
    )
