"""Finding a setting's value in the environment or `.env`, and filling in its variables."""

import io
import os
import re
from collections.abc import Mapping
from pathlib import Path

from dotenv.parser import parse_stream
from dotenv.variables import Variable, parse_variables

from hunch.settings.model import BadSettings

MAX_NESTING = 8
MAX_LENGTH = 4_096

_PATHS = ("HUNCH_DATABASE", "HUNCH_BACKUP_FOLDER")
_VARIABLE = re.compile(r"\$\{\w+(?::-[^$}]*)?\}")
_UNREAD_VARIABLE = re.compile(r"\$\{|\$[A-Z_]{2}|%[A-Z_]{2,}%|^\$\w+[/\\]|^%\w+%")
"""dotenv does not fill in these forms, so they would silently become part of a file's name."""
_CUT_SHORT = re.compile(r"\s#\S*[@/\\.]\w")
"""dotenv takes this for a comment, but it is more likely the rest of a path or a password."""


class Values:
    def __init__(
        self, folder: Path, from_file: Mapping[str, str], environment: Mapping[str, str]
    ) -> None:
        self._folder, self._file, self._environment = folder, from_file, environment
        self.variables: dict[str, str] = {}
        """The variables that settings have used so far, with their values."""

    def setting(self, name: str) -> str:
        """Return the setting's value, which is empty if it is not set. Raises `BadSettings`."""
        if name in _PATHS:
            if self._exists(typed := self._environment.get(name, "")):
                return typed
            if self._exists(unquoted := self._from_environment(name) or self._file.get(name, "")):
                return unquoted
        return self._filled_in(name, name, depth=0)

    def _exists(self, path: str) -> bool:
        expanded = os.path.expanduser(path)  # noqa: PTH111 - Path's own can raise.
        return bool(path) and os.path.lexists(self._folder / expanded)

    def _filled_in(self, setting: str, name: str, depth: int) -> str:
        text = self._from_environment(name) or self._file.get(name.upper(), "").strip()
        if "://" in text and (setting in _PATHS or "@" in text):
            return text  # The password in a URL may hold anything.
        if _UNREAD_VARIABLE.search(_VARIABLE.sub("", text)) and "://" not in text:
            raise BadSettings(
                f"{setting} is not valid: write a variable as ${{NAME}} or ${{NAME:-default}}."
            )
        parts = [
            self._variable(setting, name, part, depth + 1)
            if isinstance(part, Variable)
            else part.resolve({})
            for part in parse_variables(text)
        ]
        if sum(map(len, parts)) > MAX_LENGTH:
            raise BadSettings(
                f"{setting} has over {MAX_LENGTH:,} characters once its variables are filled in."
            )
        return "".join(parts)

    def _variable(self, setting: str, used_in: str, variable: Variable, depth: int) -> str:
        if depth > MAX_NESTING:
            raise BadSettings(
                f"{setting} uses variables that are nested over {MAX_NESTING} deep, or in a circle."
            )
        name = variable.name
        if name != used_in:  # In `A=${A:-1}`, the inner A is not set.
            if name not in self.variables:
                self.variables[name] = self._filled_in(setting, name, depth)
            if self.variables[name]:
                return self.variables[name]
        if variable.default is None:
            raise BadSettings(
                f"{setting} uses the variable {name[:40]}, which is not set."
                " Set that, or write the value in full."
            )
        return variable.default

    def _from_environment(self, name: str) -> str:
        """Read the value as a line of `.env`, since Docker and systemd pass it on as typed."""
        typed = self._environment.get(name, "").strip()
        if not typed or typed.startswith("#"):
            return ""
        line = next(parse_stream(io.StringIO(f"NAME={typed}")))
        if line.value is None:
            raise BadSettings(f"{name[:40]} is not valid: its quotes do not match.")
        if typed.startswith(line.value) and _CUT_SHORT.match(typed, len(line.value)):
            raise BadSettings(
                f"{name[:40]} would be cut short at its #. Put it in single quotes, and in a URL"
                " write a space as %20 and # as %23."
            )
        return line.value.strip()
