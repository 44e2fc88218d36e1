"""Games in which a person chooses the number or the hints."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hunch.engine import mole_table
from hunch.engine.board import IllegalMove
from hunch.engine.game import Pass, Vote, start, step
from hunch.engine.mole_table import MolePhase, MoleTable, OnlyTheMoleLies, mole_seat, true_hint
from hunch.engine.record import FalseRecord, Fault, commitment, record, verify
from hunch.engine.rules import Rules
from hunch.engine.twists import Mole, Trap
from hunch.engine.twists.liar import Lied
from hunch.engine.twists.trap import Chosen
from tests.support.games import histories, seed

NUMBERS = st.integers(0, 10**6)


@st.composite
def traps(draw):
    lies = tuple(sorted(draw(st.sets(st.integers(1, 9), max_size=3))))
    chosen = Chosen(draw(st.integers(1, 30)), lies)
    game = start(Rules(1, 30, 10, (Trap(len(lies)),)), seed(draw(NUMBERS)) + chosen.as_bytes())
    for guess in draw(st.permutations(range(1, 31))):
        game = game if game.ending else step(game, guess)
    return game, chosen


@st.composite
def tables(draw):
    seats = draw(st.integers(4, 8))
    as_released = Rules(1, 100, 11, (Mole(seats, 2),))
    game = start(
        draw(st.sampled_from([mole_table.rules_for(seats), as_released])), seed(draw(NUMBERS))
    )
    while game.ending is None:
        table = MoleTable.of(game)
        if table.phase is MolePhase.OPENING:
            moves = st.just(mole_table.opening_guess(game.board))
        elif table.phase is MolePhase.GUESS:
            moves = st.integers(1, game.rules.high)
        elif table.phase is MolePhase.WITNESS:
            lie = [Pass(true_hint(game).opposite)] * mole_table.mole_tells(game)
            moves = st.sampled_from([Pass(true_hint(game)), Pass.TIMEOUT, *lie])
        else:
            voters = set(range(seats)) - table.voted
            votes = [Vote(v, s) for v in sorted(voters) for s in (0, mole_seat(game)) if v != s]
            moves = st.sampled_from([*votes, Pass.COUNT_VOTES])
        game = step(game, draw(moves))
    return game


def written(game):
    return json.loads(json.dumps(record(game, commitment(game.rules, game.draws.seed))))


@given(traps())
def test_a_trap_replays_with_its_number_and_exactly_its_lies(played):
    game, chosen = played
    assert (written(game)["format"], verify(written(game))) == ("hunch/2", game)
    assert game.truth.secret == chosen.number
    misses = len(game.board.rows) - game.board.won
    lied = [turn for turn, events in enumerate(game.events, 1) if events]
    assert lied == [turn for turn in chosen.lies if turn <= misses]


@given(traps(), st.sampled_from([Chosen(31, ()), Chosen(1, (1, 2, 3, 4))]))
def test_the_commitment_covers_what_the_setter_chose(played, other):
    claimed = written(played[0])
    claimed["seed"] = (played[0].draws.seed[:32] + other.as_bytes()).hex()
    with pytest.raises(FalseRecord) as error:
        verify(claimed)
    assert error.value.fault is Fault.COMMITMENT


@given(tables())
def test_a_game_of_the_mole_replays_and_only_the_mole_has_lied(game):
    table, secret = MoleTable.of(game), game.truth.secret
    format_ = "hunch/3" if table.mole.opening else "hunch/2"
    assert (written(game)["format"], verify(written(game))) == (format_, game)
    for index, (row, events) in enumerate(zip(game.board.rows, game.events, strict=True)):
        assert (row.hint == "correct") == (row.guess == secret)
        false = row.hint != "correct" and (row.hint == "higher") != (secret > row.guess)
        assert events == ((Lied(),) if false else ())
        assert not false or mole_seat(game) in table.witnesses(index)


@given(tables())
def test_a_record_that_names_another_mole_is_false(game):
    claimed = written(game) | {"mole": (mole_seat(game) + 1) % 4}
    with pytest.raises(FalseRecord):
        verify(claimed)


def test_an_honest_witness_cannot_lie():
    games = (start(mole_table.rules_for(4), seed(number)) for number in range(20))
    game = next(g for g in games if mole_seat(g) != 1)
    with pytest.raises(OnlyTheMoleLies):
        step(game := step(game, 80), Pass(true_hint(game).opposite))


@given(tables())
def test_no_game_with_an_opening_ends_before_every_seat_has_had_a_hint_to_tell(game):
    mole = MoleTable.of(game).mole
    if mole.opening:
        assert len(game.board.rows) > 4 and game.truth.secret % 10
        assert sorted(seat for row in range(4) for seat in mole.witnesses(row)) == [
            *range(mole.seats)
        ]


def test_the_opening_cannot_be_played_another_way():
    with pytest.raises(IllegalMove):
        step(start(mole_table.rules_for(4), seed(0)), 79)


@given(histories())
def test_every_other_game_is_still_written_as_hunch_1(history):
    game = history[-1] if history[-1].ending else step(history[-1], Pass.GIVE_UP)
    assert written(game)["format"] == "hunch/1"
    assert not {"lies", "mole"} & written(game).keys()
