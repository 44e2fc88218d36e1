"""What a value means: without its quotes and comment, and with its variables filled in.

Docker's `--env-file` and systemd pass a line on as it was typed, so the environment needs this too.
"""

import os
import re
from collections.abc import Mapping
from pathlib import Path

from dotenv.variables import Variable, parse_variables

from hunch.settings.model import BadSettings

_PATHS = ("HUNCH_DATABASE", "HUNCH_BACKUP_FOLDER")
_QUOTES = "\"'“”‘’"
_QUOTED = re.compile(rf"([{_QUOTES}].*?[{_QUOTES}])(?:\s+#.*)?")
_COMMENT = re.compile(r"(?:^|\s+)#.*")
_COMMENT_AFTER_A_PATH = re.compile(r"(?:^|\s+)#(?:\s.*|$)|(?P<ending>\.\w+|/)\s+#.*")
"""`Bot #2/hunch.db` has none, and `hunch.db #old` has one."""
_VARIABLE = re.compile(r"\$\{\w+(?::-[^$}]*)?\}")
"""The forms that dotenv reads as a shell does. It would leave the rest in a file's name."""
_UNBRACED = re.compile(r"\$([A-Za-z_]\w*)|%([A-Za-z_]\w*)%")


class Values:
    def __init__(
        self, folder: Path, from_file: Mapping[str, str], environment: Mapping[str, str]
    ) -> None:
        self._folder, self._file, self._environment = folder, from_file, environment
        self.used: set[str] = set()
        """The variables that values have referred to, in capitals."""

    def setting(self, name: str) -> str:
        """Empty if it is not set. Raises `BadSettings`."""
        if name in _PATHS:
            typed = _bare(self._environment.get(name, "")) or _bare(self._file.get(name, ""))
            if typed and self._exists(typed):  # Or its data would seem to have vanished.
                return typed
        return self._value((name,))

    def _exists(self, typed: str) -> bool:
        path = self._folder / os.path.expanduser(typed)  # noqa: PTH111 - Path's own can raise.
        return os.path.lexists(path) or (
            "#" in str(Path(typed).parent) and os.path.lexists(path.parent)
        )

    def _value(self, chain: tuple[str, ...]) -> str:
        """`chain` runs from a setting, through the variables that it uses, to the one wanted."""
        setting, name = chain[0], chain[-1]
        given = _uncommented(self._environment.get(name, "").strip(), is_path=setting in _PATHS)
        text = _bare(given) or _bare(self._file.get(name.upper(), ""))
        if "://" not in text:
            text = _UNBRACED.sub(self._braced, text)
        elif setting in _PATHS or "@" in text:  # Its password may hold anything.
            return text
        if "${" in _VARIABLE.sub("", text):
            raise BadSettings(f"{setting} is not valid: write ${{NAME}} or ${{NAME:-default}}.")
        return "".join(
            self._variable(chain, part) if isinstance(part, Variable) else part.resolve({})
            for part in parse_variables(text)
        )

    def _braced(self, found: re.Match[str]) -> str:
        """A `$` or `%` may be just part of a file's name, so it must fill one or be set."""
        name, text = found[1] or found[2], f"/{found.string}/"
        fills = text[found.start()] in "/\\" and text[found.end() + 1] in "/\\"
        is_set = name.isupper() and (name in self._environment or name in self._file)
        return f"${{{name}}}" if fills or is_set else found[0]

    def _variable(self, chain: tuple[str, ...], variable: Variable) -> str:
        name = variable.name
        self.used.add(name.upper())
        if name not in chain and (value := self._value((*chain, name))):
            return value
        if variable.default is not None:
            return variable.default
        raise BadSettings(
            f"{chain[0]} uses the variable {name[:40]}, which is not set."
            " Set that, or write the value in full."
        )


def _bare(text: str) -> str:
    return text.strip().strip(_QUOTES).strip()


def _uncommented(text: str, *, is_path: bool) -> str:
    if quoted := _QUOTED.fullmatch(text):
        return quoted[1]
    kept = _COMMENT.sub("", text)
    if "://" in kept:
        # Cut inside its password, a URL would show the first half as a port.
        return text if "@" in text and "@" not in kept else kept
    return _COMMENT_AFTER_A_PATH.sub(r"\g<ending>", text) if is_path else kept
