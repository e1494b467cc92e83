import pytest

from tutorial.core.log import LazyLog, extended


def counted_to(length):
    log = ()
    for number in range(length):
        log = extended(log, number)
    return log


@pytest.mark.parametrize("length", [1, 31, 32, 33, 64, 100])
def test_a_log_reads_like_a_tuple(length):
    log, plain = counted_to(length), tuple(range(length))
    assert tuple(log) == plain
    assert tuple(reversed(log)) == plain[::-1]
    assert log[-1] == plain[-1]
    assert log[30:70:2] == plain[30:70:2]
    assert repr(log) == repr(plain)
    assert hash(log) == hash(plain)
    with pytest.raises(IndexError):
        log[length]


def test_logs_are_equal_when_their_entries_are():
    assert counted_to(70) == extended((0, 1), *range(2, 70))
    assert tuple(range(70)) == counted_to(70)
    assert counted_to(70) != extended(counted_to(69), 0)


def test_two_logs_can_grow_from_one():
    trunk = counted_to(31)
    left, right = extended(trunk, "left"), extended(trunk, "right")
    assert left[30:] == (30, "left")
    assert right[30:] == (30, "right")
    assert len(trunk) == 31


def test_a_lazy_log_makes_only_what_is_read():
    made = []
    log = LazyLog(10_000, made.append)
    assert len(log[-2:]) == 2
    assert made == [9998, 9999]
