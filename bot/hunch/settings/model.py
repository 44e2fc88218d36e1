"""Each setting, and the values that it takes."""

import re
from contextlib import suppress
from enum import StrEnum
from pathlib import Path
from typing import Annotated, Literal, NamedTuple
from urllib.parse import urlsplit

import platformdirs
from pydantic import (
    BaseModel,
    BeforeValidator,
    Field,
    HttpUrl,
    PlainValidator,
    SecretStr,
    ValidationInfo,
    WebsocketUrl,
    field_validator,
)

from hunch.database import address
from hunch.database.address import Address, PostgresUrl

MAX_SHARDS = 4_096
MAX_BACKUPS = 1_000
BACKUP_HOURS = (0.1, 720)
COPY_DAYS = 30
"""How long the copy that an upgrade or a restore makes is kept."""
RETENTION_DAYS = (7, 3_650)
MAX_LINK = 512
"""Discord's limit for a button's URL."""
_OFF = ("0", "off")
_HOURS_IN = {"m": 1 / 60, "minute": 1 / 60, "": 1, "h": 1, "hour": 1, "d": 24, "day": 24}


class BadSettings(Exception):
    """A setting is not valid. The message is one line for the host, and never holds its value."""


class TypedGuesses(StrEnum):
    """Which messages in a race's channel may be guesses."""

    OFF = "off"
    MENTIONS = "mentions"
    ALL = "all"


def default_database() -> Path:
    return platformdirs.user_data_path("hunch", appauthor=False) / "hunch.db"


class Listener(NamedTuple):
    host: str
    port: int

    def __str__(self) -> str:
        return f"[{self.host}]:{self.port}" if ":" in self.host else f"{self.host}:{self.port}"


def _listener(text: str) -> Listener | None:
    if text.lower() in _OFF:
        return None
    with suppress(ValueError):
        bare = re.sub(r"(?i)^http://|/$", "", f"127.0.0.1:{text}" if text.isdigit() else text)
        parts = urlsplit(f"//{bare}")
        if parts.netloc == bare and parts.hostname and parts.port and parts.username is None:
            return Listener(parts.hostname, parts.port)
    raise ValueError("write a port from 1 to 65535, or a host and port such as 0.0.0.0:9464")


def _hours(text: str) -> float | None:
    if text.lower() in _OFF:
        return None
    found = re.fullmatch(r"([0-9]*\.?[0-9]+)\s*(?:(minute|hour|day)s?|([mhd]?))", text.lower())
    if found is None:
        raise ValueError("write a number of hours, such as 24 or 0.5, or off")
    hours, (least, most) = float(found[1]) * _HOURS_IN[found[2] or found[3]], BACKUP_HOURS
    if not least <= hours <= most:
        raise ValueError(f"it should be from {least} to {most} hours, or off")
    return hours


def _days(text: str) -> int | None:
    if text.lower() in _OFF:
        return None
    if (found := re.fullmatch(r"([0-9]{1,9})\s*(d|days?)?", text.lower())) is None:
        raise ValueError("write a whole number of days, such as 90, or off")
    days, (least, most) = int(found[1]), RETENTION_DAYS
    if not least <= days <= most:
        raise ValueError(f"it should be from {least} to {most} days, or off")
    return days


def _folder(text: str) -> Path:
    if "://" in text or text == ":memory:" or not isinstance(found := address.parse(text), Path):
        raise ValueError("it must be the path of a folder on this machine")
    return found


def _public_link(text: str) -> str:
    try:
        url = HttpUrl(text)
    except ValueError:
        raise ValueError("write a web address that starts with https:// or http://") from None
    if url.username or url.password:
        raise ValueError("every player sees it, so it may hold no user name or password")
    if len(link := str(url)) > MAX_LINK:
        raise ValueError(
            f"it has {len(link):,} characters once encoded, and the most is {MAX_LINK}"
        )
    return link


class Settings(BaseModel, frozen=True):
    token: SecretStr | None = Field(None, alias="DISCORD_TOKEN")
    database: Annotated[Address, PlainValidator(address.parse)] = Field(
        default_factory=default_database, alias="HUNCH_DATABASE"
    )
    log_level: Annotated[
        Literal["DEBUG", "INFO", "WARNING", "ERROR"], BeforeValidator(str.upper)
    ] = Field("INFO", alias="HUNCH_LOG_LEVEL")
    log_format: Annotated[Literal["text", "json"], BeforeValidator(str.lower)] = Field(
        "text", alias="HUNCH_LOG_FORMAT"
    )
    backup_folder: Annotated[Path | None, PlainValidator(_folder)] = Field(
        None, alias="HUNCH_BACKUP_FOLDER"
    )
    backup_hours: Annotated[float | None, PlainValidator(_hours)] = Field(
        24, alias="HUNCH_BACKUP_HOURS"
    )
    backup_keep: int = Field(7, alias="HUNCH_BACKUP_KEEP", ge=1, le=MAX_BACKUPS)
    retention_days: Annotated[int | None, PlainValidator(_days)] = Field(
        None, alias="HUNCH_RETENTION_DAYS"
    )
    # Not HUNCH_MONITOR_PORT, which Kubernetes sets by itself for a service called hunch-monitor.
    monitor: Annotated[Listener | None, PlainValidator(_listener)] = Field(
        None, alias="HUNCH_MONITOR"
    )
    privacy_url: Annotated[str | None, PlainValidator(_public_link)] = Field(
        None, alias="HUNCH_PRIVACY_URL"
    )
    typed_guesses: Annotated[TypedGuesses, BeforeValidator(str.lower)] = Field(
        TypedGuesses.OFF, alias="HUNCH_TYPED_GUESSES"
    )
    api_url: HttpUrl | None = Field(None, alias="HUNCH_API_URL")
    gateway_url: WebsocketUrl | None = Field(None, alias="HUNCH_GATEWAY_URL")
    shard_count: int | None = Field(None, alias="HUNCH_SHARD_COUNT", ge=1, le=MAX_SHARDS)
    shards: list[int] | None = Field(None, alias="HUNCH_SHARDS")

    @property
    def backups(self) -> Path:
        """Return the folder for backups.

        By default it is beside the database, or in the data folder.
        """
        beside = self.database if isinstance(self.database, Path) else default_database()
        return self.backup_folder or beside.resolve().parent / "backups"

    @property
    def secrets(self) -> tuple[str, ...]:
        """Return the token and passwords, which no output may show."""
        passwords = self.database.secrets if isinstance(self.database, PostgresUrl) else ()
        return (self.token.get_secret_value(), *passwords) if self.token else passwords

    @field_validator("token", mode="before")
    @classmethod
    def _bare_token(cls, token: str) -> str:
        token = re.sub(r"(?i)^bot\s+", "", token)
        if not re.fullmatch(r"[\w.-]+", token, re.ASCII):
            raise ValueError("a token has only letters, digits, dots, dashes and underscores")
        return token

    @field_validator("shards", mode="before")
    @classmethod
    def _shard_ranges(cls, text: str, info: ValidationInfo) -> list[int]:
        if (count := info.data.get("shard_count")) is None:
            raise ValueError("it needs HUNCH_SHARD_COUNT too")
        ids: set[int] = set()
        for part in text.split(","):
            found = re.fullmatch(r"\s*([0-9]{1,9})\s*(?:-\s*([0-9]{1,9})\s*)?", part)
            if found is None:
                raise ValueError("write numbers and ranges, such as 0-3 or 0,2,4-7")
            first, last = int(found[1]), int(found[2] or found[1])
            if not first <= last < count:
                raise ValueError(f"shards run from 0 up to {count - 1}")
            ids.update(range(first, last + 1))
        return sorted(ids)
