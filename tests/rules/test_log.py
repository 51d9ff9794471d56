from hypothesis import given
from hypothesis import strategies as st

from kostlivec.rules.game import TurnBegan
from kostlivec.rules.log import Log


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
