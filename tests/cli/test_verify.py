"""`hunch verify`, on true records and forged ones."""

import json

import pytest

from hunch.engine.game import replay
from hunch.engine.record import commitment, record
from hunch.engine.rules import Rules
from hunch.engine.twists import Trap

RULES = Rules(1, 100, 13, (Trap(lies=2),))


def trap_record(choice):
    seed = bytes(32) + choice
    return record(replay(RULES, seed, [10, 20, 42]), commitment(RULES, seed))


@pytest.fixture
def verify(hunch, tmp_path):
    def run(text):
        (tmp_path / "record.json").write_text(text)
        return hunch("verify", "record.json")

    return run


@pytest.mark.parametrize(
    ("choice", "words"),
    [(b"[42]", "0 lies or"), (b"[42,1]", "1 lie or inversion\n"), (b"[42,1,2]", "2 lies or")],
)
def test_lies_are_counted_in_good_english(verify, choice, words):
    status, said = verify(json.dumps(trap_record(choice)))
    assert status == 0 and words in said


def test_a_deeply_nested_trap_seed_is_refused(verify):
    seed = bytes(32) + b"[" * 100_000
    forged = trap_record(b"[42]") | {"seed": seed.hex(), "commitment": commitment(RULES, seed)}
    status, said = verify(json.dumps(forged))
    assert status == 1 and "the seed is over 100 bytes" in said


@pytest.mark.parametrize("field", ["format", "seed", "rules", "moves", "hints", "commitment"])
def test_a_nested_field_is_refused_at_any_depth(verify, field):
    template = json.dumps(trap_record(b"[42]") | {field: "NESTED"})
    for depth in (2, *range(880, 1_000, 3), 100_000):
        status, said = verify(template.replace('"NESTED"', "[" * depth + "]" * depth))
        assert status in (1, 2) and said.startswith("hunch: ")
