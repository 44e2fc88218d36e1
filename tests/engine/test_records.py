"""Games written in the format hunch/1. An engine that breaks one breaks stored games too."""

import json
from pathlib import Path

import pytest

from hunch.engine.record import verify

RECORDS = Path(__file__).with_name("records.jsonl").read_text().splitlines()


@pytest.mark.parametrize("line", RECORDS, ids=range(len(RECORDS)))
def test_a_game_recorded_earlier_still_verifies(line):
    written = json.loads(line)
    assert verify(written).truth.secret == written["secret"]
