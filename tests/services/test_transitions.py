import pytest

from hunch.services.duels import stages
from hunch.services.tournaments import phases
from hunch.store.duels import Stage
from hunch.store.tournaments.tournaments import RUNNING, WAITING, Phase

TABLES = [
    (stages.TRANSITIONS, Stage.OFFERED, stages.DuelEvent.CALL_OFF),
    (phases.TRANSITIONS, Phase.SIGN_UP, phases.TournamentEvent.CANCEL),
]


@pytest.mark.parametrize(("table", "first", "call_off"), TABLES)
def test_every_state_can_be_reached_and_every_open_one_can_be_called_off(table, first, call_off):
    reached = {first}
    for _ in type(first):
        reached |= {after for state in reached for after in table.get(state, {}).values()}
    assert reached == set(type(first))
    assert all(events[call_off] not in table for events in table.values())


def test_the_tournaments_that_count_as_live_are_those_that_can_change():
    assert set(phases.TRANSITIONS) == {*WAITING, *RUNNING}
