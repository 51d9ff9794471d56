from random import Random

from hypothesis import given
from hypothesis import strategies as st

from kostlivec.rules.game import TurnBegan
from kostlivec.rules.log import Log
from kostlivec.rules.match import Match
from support.saves import new_match, step


@given(st.lists(st.integers(0, 400), max_size=6), st.integers(0, 2400), st.slices(900))
def test_a_log_reads_as_the_tuple_of_its_events(sizes, count, part):
    log, plain = Log(), ()
    for size in sizes:
        events = tuple(TurnBegan(0, len(plain) + number) for number in range(size))
        before, log, plain = log, log.extended(events), plain + events
        assert log.since(before) == events
    assert (len(log), tuple(log), tuple(reversed(log)), log[part]) == (len(plain), plain, plain[::-1], plain[part])
    assert log.first(count) == Log(plain[:count])


def test_a_log_that_branched_off_does_not_go_on_from_the_old_one():
    old = Log([TurnBegan(0, 1), TurnBegan(1, 1)])
    assert old.first(1).since(old) is None
    assert old.first(1).extended([TurnBegan(0, 2), TurnBegan(1, 2)]).since(old) is None


@given(st.lists(st.integers(-6, 40), max_size=12))
def test_a_match_that_was_rewound_and_played_on_reads_as_a_fresh_one(steps):
    match, rng = new_match(players=("Red", "Blue", "Green"), lives=999), Random(1)
    for count in steps:
        match.rewind(max(0, len(match.moves) + min(count, 0)))
        for _ in range(count):
            step(match, rng)
        fresh = Match(match.game, match.setup, match.moves)
        own = [index for index in range(len(match.moves)) if match.mover(index) == 1]
        assert (match.turns, match.undo_length([1], freely=True)) == (fresh.turns, max(own, default=None))
        assert list(match.log()) == [event for events in fresh.events for event in events]
