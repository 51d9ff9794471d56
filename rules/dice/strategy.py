"""A simple strategy that a person can follow. `bot:normal` plays it, and suggestions come from it."""

from collections.abc import Sequence

from kostlivec.rules.dice.moves import AIMS, Direction, Faces, Keep, keep_of, worth

# The least face worth keeping, by how many dice are still loose. With more, only a six is.
_GOOD_ENOUGH = {1: 4, 2: 5}


def best_first(call: Direction, rolled: Faces) -> list[int]:
    return sorted(rolled, reverse=call == "high")


def normal_call(rolled: Faces) -> Direction:
    """High with more sixes than ones, low with fewer. Fives against twos break a tie."""
    return max(AIMS, key=lambda call: [worth(call, face) for face in best_first(call, rolled)])


def normal_keep(call: Direction, rolled: Faces) -> Keep:
    """The best die and every six; of the last two dice a five, and of the last a four."""
    faces = best_first(call, rolled)
    count = 1
    while count < len(faces) and worth(call, faces[count]) >= _GOOD_ENOUGH.get(len(faces) - count, 6):
        count += 1
    return keep_of(faces[:count])


def normal_target(lives: Sequence[int], targets: Sequence[int]) -> int:
    """The strongest opponent, who is the one most likely to be there at the end."""
    return max(targets, key=lambda seat: lives[seat])
