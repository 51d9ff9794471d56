"""One card ahead: which place for a bone leaves the best places for the rest of the hand."""

from msgspec.structs import replace

from kostlivec.rules.duel.bots.judge import Judge
from kostlivec.rules.duel.cards import Card
from kostlivec.rules.duel.moves import Play
from kostlivec.rules.duel.placing import facings, placing_fault
from kostlivec.rules.duel.state import State
from kostlivec.rules.duel.turns import try_move

_PLACES = 6
_RIVALS = 3
_NEXT_CARDS = 4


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
    rivals = sorted((play for play in scores if scores[play] > 0), key=lambda play: -scores[play])[:_RIVALS]
    cards, rest = state.setup.decks[state.actor].cards, list(state.hands[state.actor])
    rest.remove(rivals[0].card)
    bones = [cards[name] for name in dict.fromkeys(rest) if cards[name].is_bone]
    bones = sorted(bones, key=lambda card: not card.sees_shape)[:_NEXT_CARDS]

    def with_foresight(play: Play) -> float:
        after = try_move(state, play)[0]
        gains = sorted(best_gain(after, card, judge) for card in bones)
        return scores[play] + judge.weights.foresight * sum(gains[-2:])

    return max(rivals, key=with_foresight) if len(rivals) > 1 else rivals[0]
