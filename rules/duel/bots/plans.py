"""One card ahead: which place for a bone leaves the best places for the rest of the hand."""

from msgspec.structs import replace

from kostlivec.rules.duel.bots.judge import Judge
from kostlivec.rules.duel.bots.weights import Weights
from kostlivec.rules.duel.cards import Card
from kostlivec.rules.duel.moves import Play
from kostlivec.rules.duel.parts import Figures, Part, Skeletons, Spot
from kostlivec.rules.duel.placing import facings, placing_fault
from kostlivec.rules.duel.skeleton import find, with_part
from kostlivec.rules.duel.state import State
from kostlivec.rules.duel.turns import try_move

_PLACES = 6
_RIVALS = 3
_NEXT_CARDS = 4
_MOST_FORESEEN = 12.0
"""A place further behind the best is not worth a second look."""


def best_gain(state: State, card: Card, judge: Judge) -> float:
    """What a part would add at its best place, were it in the actor's hand and free to play."""
    hand = (card.id,)
    state = replace(state, hands=(hand, hand))
    skeletons = state.sides[state.actor].skeletons if card.played_on == "own" else ()
    places = [bone.id for each in skeletons for bone in each.bones if not placing_fault(card, bone, each)]
    plays = [Play(card.id, place, facing) for place in places[-_PLACES:] for facing in facings(card)]
    if card.is_bone and not plays:
        plays = [Play(card.id)]
    return max(judge.worth(try_move(state, play)[0]) for play in plays) - judge.worth(state) if plays else 0.0


def best_place(state: State, scores: dict[Play, float], judge: Judge) -> Play:
    """Of the scored places for one bone."""
    share = judge.weights.foresight * judge.future
    least = max(0.0, max(scores.values()) - share * _MOST_FORESEEN)
    rivals = sorted((play for play in scores if scores[play] > least), key=lambda play: -scores[play])[:_RIVALS]
    if len(rivals) == 1:
        return rivals[0]
    cards, rest = state.setup.decks[state.actor].cards, list(state.hands[state.actor])
    rest.remove(rivals[0].card)
    bones = [cards[name] for name in dict.fromkeys(rest) if cards[name].is_bone]
    bones = sorted(bones, key=lambda card: not card.sees_shape)[:_NEXT_CARDS]
    skeletons, part = state.sides[state.actor].skeletons, Part(state.next_part, cards[rivals[0].card])

    def with_foresight(play: Play) -> float:
        grown = with_part(skeletons, part, find(skeletons, play.on))
        gains = sorted(_rough_gain(grown, Part(part.id + 1, card), judge.weights) for card in bones)
        return scores[play] + share * sum(gains[-2:])

    return max(rivals, key=with_foresight)


def _rough_gain(skeletons: Skeletons, bone: Part, weights: Weights) -> float:
    """What a bone would add to the figures of the skeleton that suits it best. Far cheaper than `best_gain`."""
    spots = [
        Spot(index, skeleton, place, host, host)
        for index, skeleton in enumerate(skeletons)
        for place, host in enumerate(skeleton.bones)
        if not placing_fault(bone.card, host, skeleton)
    ]
    return max(
        (
            _strength(with_part(skeletons, bone, spot)[spot.index].figures, weights)
            - _strength(spot.skeleton.figures, weights)
            for spot in spots[-_PLACES:]
        ),
        default=0.0,
    )


def _strength(figures: Figures, weights: Weights) -> float:
    """As if each point of attack got through, and each point of defence were met half the time."""
    bonus = sum(figures.traits.bonuses) / 2 if figures.traits else 0
    guard = (figures.front + figures.pierce + figures.legs + figures.weight + figures.can_jump) / 2 + figures.back / 4
    return weights.damage * (figures.attack + bonus + guard)
