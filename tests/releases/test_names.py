"""A later release may add to what an earlier one named, and may take nothing away."""

import json

import pytest

from tests.support.releases import names
from tests.support.releases.stored import FOLDER

RELEASED = json.loads((FOLDER / "names.json").read_text())
PLAY = {"requires": ["low"], "low": {"type": 4, "least": 1, "most": None, "takes": [1, 2]}}


def broken(today):
    return names.breaks({section: RELEASED[section] for section in today}, today)


async def test_every_slash_command_and_metric_is_still_there(world):
    assert broken(await names.of_the_bot(world)) == []


def test_every_flag_setting_and_json_key_of_the_command_line_is_still_there():
    assert broken(names.of_the_command_line()) == []


@pytest.mark.parametrize(
    ("requires", "change", "is_a_break"),
    [
        ([], {"least": 0, "takes": [1, 2, 3]}, False),
        (["low"], {"least": None, "new": 1}, False),
        (["low", "high"], {}, True),
        (["low"], {"least": 2}, True),
        (["low"], {"most": 100}, True),
        (["low"], {"takes": [2]}, True),
        (["low"], {"type": 3}, True),
    ],
)
def test_adding_is_no_break_and_narrowing_is(requires, change, is_a_break):
    today = {"/play": {"requires": requires, "low": PLAY["low"] | change}, "/new": {}}
    assert bool(names.breaks({"/play": PLAY}, today)) == is_a_break
    assert names.breaks({"/gone": PLAY}, today) == ["/gone is gone"]
