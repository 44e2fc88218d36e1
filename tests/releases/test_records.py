"""The records that a release wrote verify in every later one, with the same hints and secret."""

import pytest

from hunch.engine import record
from tests.support.releases.stored import samples


@pytest.mark.parametrize("format_", record.FORMATS[1:])
def test_the_records_of_each_format_after_the_first_still_verify(format_):
    written = samples(f"records-{format_.removeprefix('hunch/')}.jsonl")
    assert {record.format_of(record.verify(each).rules) for each in written} == {format_}
