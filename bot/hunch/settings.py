"""The host's settings, from the environment or else from `.env` in the working folder."""

import difflib
import io
import os
import re
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import Annotated, Literal, NamedTuple
from urllib.parse import urlsplit

import platformdirs
from charset_normalizer import from_bytes
from dotenv.parser import parse_stream
from pydantic import (
    BaseModel,
    BeforeValidator,
    Field,
    HttpUrl,
    PlainValidator,
    SecretStr,
    ValidationError,
    ValidationInfo,
    WebsocketUrl,
    field_validator,
)

from hunch.database import address
from hunch.database.address import Address, PostgresUrl

MAX_ENV_BYTES = 65_536
MAX_SHARDS = 4_096
MAX_BACKUPS = 1_000
BACKUP_HOURS = (0.1, 720)
_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "cp1252"]
_QUOTES = "\"'“”‘’"
_OFF = ("0", "off", "no", "none", "never", "false", "disabled")
_HOURS_IN = (
    dict.fromkeys(("m", "min", "mins", "minute", "minutes"), 1 / 60)
    | dict.fromkeys(("", "h", "hr", "hrs", "hour", "hours"), 1)
    | dict.fromkeys(("d", "day", "days"), 24)
)


class BadSettings(Exception):
    """The message is one line for the host, and never holds a setting's value."""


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
    found = re.fullmatch(r"([0-9]*\.?[0-9]+|[0-9]+,[0-9]{1,2})\s*([a-z]*)", text.lower())
    if found is None or found[2] not in _HOURS_IN:
        raise ValueError("write a number of hours, such as 24 or 0.5, or off")
    hours, (least, most) = float(found[1].replace(",", ".")) * _HOURS_IN[found[2]], BACKUP_HOURS
    if not least <= hours <= most:
        raise ValueError(f"it should be from {least} to {most} hours, or off")
    return hours


def _folder(text: str) -> Path:
    if "://" in text or text == ":memory:" or not isinstance(found := address.parse(text), Path):
        raise ValueError("it must be the path of a folder on this machine")
    return found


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
        None, alias="HUNCH_BACKUP_HOURS"
    )
    backup_keep: int = Field(7, alias="HUNCH_BACKUP_KEEP", ge=1, le=MAX_BACKUPS)
    # Not HUNCH_MONITOR_PORT, which Kubernetes sets by itself for a service called hunch-monitor.
    monitor: Annotated[Listener | None, PlainValidator(_listener)] = Field(
        None, alias="HUNCH_MONITOR"
    )
    api_url: HttpUrl | None = Field(None, alias="HUNCH_API_URL")
    gateway_url: WebsocketUrl | None = Field(None, alias="HUNCH_GATEWAY_URL")
    shard_count: int | None = Field(None, alias="HUNCH_SHARD_COUNT", ge=1, le=MAX_SHARDS)
    shards: list[int] | None = Field(None, alias="HUNCH_SHARDS")

    @property
    def secrets(self) -> tuple[str, ...]:
        """What no output may show."""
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
        for part in text.strip("[], ").split(","):
            found = re.fullmatch(r"\s*([0-9]{1,9})\s*(?:(?:-|–|\.\.)\s*([0-9]{1,9})\s*)?", part)
            if found is None:
                raise ValueError("write numbers and ranges, such as 0-3 or 0,2,4-7")
            first, last = int(found[1]), int(found[2] or found[1])
            if not first <= last < count:
                raise ValueError(f"shards run from 0 up to {count - 1}")
            ids.update(range(first, last + 1))
        return sorted(ids)


def load(folder: Path = Path(), environment: Mapping[str, str] = os.environ) -> Settings:
    """Raises `BadSettings`. An empty value counts as not set."""
    from_file = _read_env_file(folder / ".env")
    known = [field.alias or "" for field in Settings.model_fields.values()]
    # Only the file is checked: other programs, Kubernetes among them, add HUNCH_ variables.
    for name in from_file.keys() - known:
        close = difflib.get_close_matches(name, known, n=1, cutoff=0.8)
        if close or name.startswith("HUNCH_"):
            advice = f"Did you mean {close[0]}?" if close else f"There are {', '.join(known)}."
            raise BadSettings(f".env has an unknown setting, {name[:40]}. {advice}")
    try:
        return Settings.model_validate(_merged(from_file, environment))
    except ValidationError as error:
        first = error.errors()[0]
        cause = first["msg"].removeprefix("Value error, ").replace("Input should", "it should")
        cause = "it should be a whole number" if first["type"] == "int_parsing" else cause
        raise BadSettings(f"{first['loc'][0]} is not valid: {cause}.") from None


def asks_for_json() -> bool:
    """Whether logs are to be JSON, which matters even when the other settings are bad."""
    from_file = {}
    with suppress(BadSettings):
        from_file = _read_env_file(Path(".env"))
    return _merged(from_file, os.environ).get("HUNCH_LOG_FORMAT", "").lower() == "json"


def _merged(from_file: Mapping[str, str], environment: Mapping[str, str]) -> dict[str, str]:
    pairs = (*from_file.items(), *environment.items())
    return {name: bare for name, value in pairs if (bare := value.strip().strip(_QUOTES).strip())}


def _read_env_file(path: Path) -> dict[str, str]:
    if not path.is_file():  # A virtual environment is often a folder called .env.
        return {}
    try:
        if path.stat().st_size > MAX_ENV_BYTES:
            raise BadSettings(f".env is over {MAX_ENV_BYTES:,} bytes, too large for settings.")
        text = _decode(path.read_bytes())
    except OSError as error:
        raise BadSettings(f"Cannot read .env: {error.strerror}.") from None
    except UnicodeError:
        raise BadSettings("Cannot read .env: save it as UTF-8 text.") from None
    values = {}
    for binding in parse_stream(io.StringIO(text)):
        if binding.error or (binding.key is not None and binding.value is None):
            source = binding.original
            blank_lines = source.string[: -len(source.string.lstrip())].count("\n")
            raise BadSettings(f"Line {source.line + blank_lines} of .env should be NAME=value.")
        if binding.key is not None and binding.value is not None:
            values[binding.key.upper()] = binding.value
    return values


def _decode(data: bytes) -> str:
    readings = from_bytes(data, cp_isolation=_ENCODINGS, threshold=1.0)
    # Its own ranking is for prose, and can take a short UTF-8 file with a token for cp1252.
    texts = [str(reading) for reading in readings]
    text = min(texts, key=lambda text: (-len(re.findall("[=#]", text)), len(text)), default="\0")
    if re.search(r"[\0\ufeff\ufffe]", text):  # As when PowerShell appends UTF-16 to a UTF-8 file.
        raise UnicodeError
    return re.sub(r"\r\n?", "\n", text)
