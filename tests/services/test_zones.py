import zoneinfo
from datetime import datetime, timedelta
from importlib.resources import files

import pytest

from hunch.services.core.zones import zone


@pytest.fixture
def system(tmp_path):
    """System data of a given release, in which every zone keeps UTC."""

    def install(release):
        (tmp_path / "America").mkdir()
        for name in ("Vancouver", "Retired"):
            utc = files("tzdata.zoneinfo").joinpath("UTC").read_bytes()
            (tmp_path / "America" / name).write_bytes(utc)
        if release:
            (tmp_path / "tzdata.zi").write_text(f"# version {release}\n")
        use([str(tmp_path)])

    def use(path):
        zoneinfo.reset_tzpath(path)
        zoneinfo.ZoneInfo.clear_cache(only_keys=["America/Vancouver", "America/Retired"])
        zone.cache_clear()

    before = zoneinfo.TZPATH
    yield install
    use(before)


@pytest.mark.parametrize(
    ("release", "hours"), [("2020a", -7), ("unknown", -7), (None, -7), ("2999a", 0)]
)
def test_the_newer_rules_are_used(system, release, hours):
    system(release)
    winter = datetime(2027, 1, 15, tzinfo=zone("America/Vancouver"))
    assert winter.utcoffset() == timedelta(hours=hours)


@pytest.mark.parametrize(
    ("release", "name"), [("2020a", "America/Retired"), ("2999a", "US/Alaska")]
)
def test_a_name_that_only_the_older_rules_have_still_loads(system, release, name):
    system(release)
    assert zone(name).key == name
