"""The names and values in a `.env` file, however it was saved."""

import io
import math
import re
from pathlib import Path

from charset_normalizer import from_bytes
from dotenv.parser import parse_stream

from hunch.settings.model import BadSettings

MAX_ENV_BYTES = 65_536
_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "cp1252"]
_LINE = re.compile(r"(?:^|[\r\n])[ \t]*(?:#|[\w \t'.-]+=)")


def read(path: Path) -> dict[str, str]:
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
    readings = from_bytes(data, cp_isolation=_ENCODINGS, threshold=math.inf)
    # Its own ranking is for prose, and can take a short UTF-8 file with a token for cp1252.
    texts = [str(reading) for reading in readings]
    text = min(texts, key=lambda text: (-len(_LINE.findall(text)), len(text)), default="\0")
    if re.search(r"[\0\ufeff\ufffe]", text):  # As when PowerShell appends UTF-16 to a UTF-8 file.
        raise UnicodeError
    return re.sub(r"\r\n?", "\n", text)
