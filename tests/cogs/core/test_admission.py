"""What is dropped under overload, on a simulated process at which servers take turns."""

import itertools
from collections import Counter, deque

import pytest

from hunch_cogs.core import admission
from hunch_cogs.core.admission import Admission

STEPS = 100
"""In a second."""
CAPACITY = 1_000
NOISY, QUIET = 1, 2


class Process:
    def __init__(self):
        self.now, self.queues = 0.0, {}
        self.admission = Admission(lambda: self.now)
        self.forget()

    def forget(self):
        self.dropped, self.waits = Counter(), []

    def arrive(self, guild, *, is_move=True, age=0.0):
        if self.admission.admit(guild, age, is_move=is_move):
            self.queues.setdefault(guild, deque()).append(self.now - age)
        else:
            self.dropped[guild, is_move] += 1

    def run(self, seconds, *streams, capacity=CAPACITY):
        """A stream is its rate, its servers, and whether it is of moves."""
        streams = [(rate, itertools.cycle(guilds), move) for rate, guilds, move in streams]
        for _ in range(seconds * STEPS):
            self.now += 1 / STEPS
            for rate, guilds, is_move in streams:
                for guild in itertools.islice(guilds, rate // STEPS):
                    self.arrive(guild, is_move=is_move)
            for _ in range(capacity // STEPS):
                if self.queues:
                    self.serve(next(iter(self.queues)))

    def serve(self, guild):
        queue = self.queues.pop(guild)
        self.waits.append(wait := self.now - queue.popleft())
        self.admission.release(guild, wait)
        if queue:
            self.queues[guild] = queue


@pytest.fixture
def process():
    return Process()


@pytest.mark.slow
@pytest.mark.parametrize("servers", [1, 50, 5_000])
@pytest.mark.parametrize("rate", [1_100, 2_000, 5_000])
def test_under_overload_all_of_capacity_is_served_promptly_and_then_it_recovers(
    process, servers, rate
):
    process.run(12, load := (rate, range(servers), True))
    process.forget()
    process.run(10, load)
    assert len(process.waits) == 10 * CAPACITY
    assert max(process.waits) < 1
    process.run(1, calm := (500, range(servers), True))
    process.forget()
    process.run(4, calm)
    assert (process.dropped, process.admission.is_behind) == ({}, False)


@pytest.mark.parametrize("is_move", [True, False])
def test_a_quiet_server_loses_nothing_to_a_noisy_one(process, is_move):
    process.run(20, (2_000, [NOISY], True), (100, range(QUIET, QUIET + 5), is_move))
    assert set(process.dropped) == {(NOISY, True)}


def test_a_quiet_server_loses_nothing_when_a_stall_makes_its_commands_arrive_together(process):
    process.run(20, (500, [NOISY], True), (100, [QUIET, QUIET + 1], True), capacity=200)
    process.now += 1.5
    for _ in range(30):
        process.arrive(QUIET, is_move=False, age=1.5)
        for _ in range(25):
            process.arrive(NOISY, age=1.5)
    assert set(process.dropped) == {(NOISY, True)}


def test_other_commands_are_dropped_before_moves(process):
    process.run(6, *(load := [(1_200, [NOISY], False), (800, [NOISY], True)]))
    process.forget()
    process.run(10, *load)
    assert set(process.dropped) == {(NOISY, False)}


@pytest.mark.parametrize("capacity", [200, 1_000])
def test_a_burst_of_two_thousand_is_waited_out_even_if_it_is_read_slowly(process, capacity):
    process.run(10, background := (100, [QUIET], True), capacity=capacity)
    process.run(1, (2_000, [NOISY], False), background, capacity=capacity)
    process.run(20, background, capacity=capacity)
    assert (process.dropped, process.queues) == ({}, {})


def test_a_slow_processor_is_behind_as_soon_as_it_reads_late_what_came_after_a_burst(process):
    process.run(1, (100, [QUIET], True))
    process.now += 2
    for _ in range(2_000):
        process.arrive(NOISY, age=1.5)
    assert process.dropped == {}
    for guild in (NOISY, QUIET):
        process.arrive(guild, age=0.5)
    assert process.dropped == {(NOISY, True): 1}


def test_a_clock_that_jumps_under_overload_does_not_shut_everyone_out(process):
    process.run(5, (2_000, [NOISY], True))
    process.run(1)
    process.arrive(QUIET, age=60)
    assert (process.admission.is_behind, list(process.queues)) == (True, [QUIET])


def test_a_locked_database_is_waited_out(process):
    process.run(10, (400, range(50), True), capacity=0)
    process.run(10)
    assert (process.dropped, len(process.waits)) == ({}, 4_000)


def test_what_arrives_too_old_is_dropped_only_while_the_process_is_behind(process):
    process.arrive(QUIET, age=20)
    assert process.dropped == {}
    process.run(5, (2_000, [NOISY], True))
    process.arrive(QUIET, age=20)
    assert process.dropped[QUIET, True] == 1


def test_one_server_cannot_fill_the_process_even_when_nothing_is_late(process):
    process.run(
        1, (admission.MAX_PER_SERVER + 100, [NOISY], True), (100, [QUIET], True), capacity=0
    )
    assert process.dropped == {(NOISY, True): 100}


def test_the_log_has_a_line_a_minute_and_accounts_for_all_that_was_dropped(process, caplog):
    process.run(30, (2_000, [NOISY], True))
    assert len(caplog.records) == 1
    process.run(40, (100, [QUIET], True))
    first, second = (record.args for record in caplog.records)
    assert (first[0] + second[0], second[1]) == (process.dropped.total(), NOISY)
