"""Read `.env`, and look for a token that was put in the wrong place."""

import io
import os
import re
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from bs4 import UnicodeDammit
from dotenv.parser import parse_stream

from hunch.settings.model import BadSettings

MAX_ENV_BYTES = 65_536


def read(path: Path) -> dict[str, str]:
    if not path.is_file():  # A virtual environment is often a folder called .env.
        return {}
    try:
        if path.stat().st_size > MAX_ENV_BYTES:
            raise BadSettings(f".env is over {MAX_ENV_BYTES:,} bytes, too large for settings.")
        data = path.read_bytes()
    except OSError as error:
        raise BadSettings(f"Cannot read .env: {error.strerror}.") from None
    text = UnicodeDammit(data, user_encodings=["utf-8", "cp1252"]).unicode_markup or ""
    # This happens when PowerShell appends UTF-16 to a UTF-8 file.
    if re.search(r"[\0\ufeff\ufffe]", text):
        raise BadSettings("Cannot read .env: save it as UTF-8 text.")
    values = {}
    for binding in parse_stream(io.StringIO(text, newline=None)):
        if binding.error or (binding.key is not None and binding.value is None):
            source = binding.original
            blank_lines = source.string[: -len(source.string.lstrip())].count("\n")
            raise BadSettings(f"Line {source.line + blank_lines} of .env should be NAME=value.")
        if binding.key is not None and binding.value is not None:
            values[binding.key.upper()] = binding.value.strip("“”‘’")
    return values


_SIMILAR_NAME = re.compile(r"(?i)(HUNCH_?)?(DISCORD_?)?(BOT_?|CLIENT_?|APP_?|API_?)?TOKEN")
_LIKE_A_TOKEN = re.compile(r"[\w-]{23,28}\.[\w-]{6,7}\.[\w-]{27,}")
_SIMILAR_FILES = (".env.*", "*.env", "env", "env.txt")


def near_miss(folder: Path = Path(), environment: Mapping[str, str] = os.environ) -> str | None:
    """Say where the token seems to be and how to fix that, for when DISCORD_TOKEN is not set."""
    in_env_file = read(folder / ".env")
    for place, values in ((".env", in_env_file), ("the environment", environment)):
        if name := _token_name(values):
            return f"DISCORD_TOKEN is not set, but {place} has {name}. Rename it to DISCORD_TOKEN."
    for path in sorted({path for pattern in _SIMILAR_FILES for path in folder.glob(pattern)}):
        with suppress(BadSettings):
            if _token_name(read(path)):
                return (
                    f"DISCORD_TOKEN is not set, but {path.name} has a token. Hunch reads only the"
                    " file called .env, so move the token there, as DISCORD_TOKEN."
                )
    return None


def _token_name(values: Mapping[str, str]) -> str | None:
    for name, value in values.items():
        if value.strip() and (_SIMILAR_NAME.fullmatch(name) or _LIKE_A_TOKEN.fullmatch(value)):
            return name[:40]
    return None
