"""The prices in the rule of thumb, in lives. `tests/bench/tune_bot.py` can refit them by self-play."""

from msgspec import Struct


class Weights(Struct, frozen=True):
    last_lives: float = 5.5
    """How much dearer a life gets as they run out."""
    part_paid: float = 0.8
    """What it costs to pay one damage in parts."""
    next_attack: float = 0.7
    near_future: float = 0.25
    far_future: float = 0.06
    """With `near_future`, how far the game is expected to go on: this much more for each life left."""
    # All the rest is multiplied by that future.
    damage: float = 4.9
    second_attack: float = 0.22
    attack: float = 1.4
    headless_attack: float = 0.04
    pierce: float = 0.15
    front: float = 0.3
    back: float = 0.05
    weight: float = 1.4
    legs: float = 0.45
    spare_jump: float = 0.04
    spare_carrying: float = 0.008
    head: float = 0.15
    free_joint: float = 1.3
    free_hand: float = 0.33
    part: float = 12.0
    skeleton: float = 1.2
    """The cost of each skeleton, so that bones are joined."""
    each_turn: float = 12.0
    on_hit: float = 0.15
    when_lost: float = 0.12
    fodder: float = 2.2
    """Taken off `part` for one that does its owner good when lost, since it is there to be paid with."""
    for_neighbour: float = 1.1
    """For each neighbour that is likely to set an effect off by being lost or swapped."""
    swap_ready: float = 0.8
    """For a part that does its owner good when it is swapped out."""
    ability: float = 0.4
    cut_off: float = 1.2
    """For each point of attack that one cut can take, if the other deck can cut."""
    # Cards in the hand.
    foresight: float = 0.65
    """The share that counts of what the other bones in the hand could add next."""
    card: float = 3.0
    """For a card drawn, fetched or recovered, or one that the opponent discards."""
    extra_play: float = 25.0
    spell: float = 0.33
    unmet_condition: float = 0.28
    """For each point of an effect that would work only at a better moment."""


WEIGHTS = Weights()
