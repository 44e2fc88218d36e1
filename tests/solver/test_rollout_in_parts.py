"""Scores are stored, so how a rollout is divided up must not change a bit of it."""

import pytest

from hunch.engine.game import replay
from hunch.engine.rules import Rules
from hunch.engine.twists import Chaos, Drift, Liar
from hunch.solver.numbers import rollout
from hunch.solver.numbers.belief import believe


@pytest.mark.parametrize("twists", [[Liar()], [Liar(max_lies=2), Drift()], [Liar(), Chaos()]])
def test_a_rollout_in_parts_equals_one_made_at_once(monkeypatch, twists):
    board = replay(Rules.build(1, 1_000, twists=twists), bytes(32), [500, 250]).board
    position, found = rollout.Position.of(believe(board)), []
    for cells in (0, 500, 10**9):
        monkeypatch.setattr(rollout, "CELLS_AT_ONCE", cells)
        found.append(rollout.roll_out(position, [100, 300, 620, 900, None], 8).tolist())
    assert found[0] == found[1] == found[2]
    assert all(sum(wins) > 0 for wins in found[0])
