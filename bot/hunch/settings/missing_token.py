"""Finding a token that the host has put under the wrong name, or in the wrong file."""

import os
import re
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from hunch.settings import env_file
from hunch.settings.model import BadSettings

_SIMILAR_NAME = re.compile(r"(?i)(HUNCH_?)?(DISCORD_?)?(BOT_?|CLIENT_?|APP_?|API_?)?TOKEN")
_LIKE_A_TOKEN = re.compile(r"[\w-]{23,28}\.[\w-]{6,7}\.[\w-]{27,}")
_SIMILAR_FILES = (".env.*", "*.env", "env", "env.txt")


def near_miss(folder: Path = Path(), environment: Mapping[str, str] = os.environ) -> str | None:
    """Say where the token seems to be and how to fix that, for when DISCORD_TOKEN is not set."""
    in_env_file = env_file.read(folder / ".env")
    for place, values in ((".env", in_env_file), ("the environment", environment)):
        if name := _token_name(values):
            return f"DISCORD_TOKEN is not set, but {place} has {name}. Rename it to DISCORD_TOKEN."
    for path in sorted({path for pattern in _SIMILAR_FILES for path in folder.glob(pattern)}):
        with suppress(BadSettings):
            if _token_name(env_file.read(path)):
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
