"""Reading the names and values in a `.env` file."""

import io
import re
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
