"""Time zone rules, from the pinned `tzdata` package."""

import zoneinfo
from functools import cache

import tzdata  # type: ignore[import-untyped]

# By default `ZoneInfo` prefers the system's rules, which may be years out of date.
zoneinfo.reset_tzpath([])

RELEASE_YEAR = int(tzdata.IANA_VERSION[:4])


@cache
def zone(name: str) -> zoneinfo.ZoneInfo:
    return zoneinfo.ZoneInfo(name)
