"""Time zone rules, from the system's data or the pinned `tzdata`, whichever is newer.

`ZoneInfo` prefers the system's, however old, and is then an hour out where the law has changed.
"""

import zoneinfo
from functools import cache
from importlib.resources import files
from pathlib import Path
from zoneinfo import ZoneInfo

import tzdata  # type: ignore[import-untyped]


@cache
def zone(name: str) -> ZoneInfo:
    """A name that only the older data has still loads."""
    if name in _pinned_names() and _system_release() <= tzdata.IANA_VERSION:
        with files("tzdata.zoneinfo").joinpath(name).open("rb") as file:
            return ZoneInfo.from_file(file, key=name)
    return ZoneInfo(name)


def release_year() -> int:
    """The year in which the rules in use were published."""
    return int(max(_system_release(), tzdata.IANA_VERSION)[:4])


@cache
def _pinned_names() -> frozenset[str]:
    return frozenset(files("tzdata").joinpath("zones").read_text(encoding="utf-8").split())


def _system_release() -> str:
    """Such as `2025b`, which sorts by age. Empty, and so oldest, if the system does not say."""
    # ZoneInfo reads the first folder that has the zone, so a later one's release is no guide.
    folder = next((path for path in map(Path, zoneinfo.TZPATH) if path.is_dir()), None)
    if folder is None:
        return ""
    for name in ("tzdata.zi", "+VERSION"):
        try:
            with (folder / name).open(encoding="utf-8", errors="replace") as file:
                release = file.readline().removeprefix("# version").strip()
        except OSError:
            continue
        if release[:4].isdecimal():
            return release
    return ""
