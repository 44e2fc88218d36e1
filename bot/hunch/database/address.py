"""Parse the address of a database, which is a SQLite file or a PostgreSQL URL."""

import os
import re
from dataclasses import dataclass, field
from pathlib import Path
from urllib.parse import unquote, unquote_plus, urlsplit


@dataclass(frozen=True, slots=True)
class PostgresUrl:
    """A PostgreSQL URL, which prints without its user, password and options."""

    url: str = field(repr=False)

    def __post_init__(self) -> None:
        try:
            parts = urlsplit(self.url)
            # An unescaped / ? or # ends the host early, and would put the password on show.
            whole = "@" not in parts.path + parts.fragment and parts.netloc.count("@") <= 1
            whole &= "," in parts.netloc or parts.port != 0
            # A bare word among the options is most likely the rest of a password.
            fields = [each.partition("=") for each in parts.query.split("&") if each]
            whole &= all(equals and "@" not in name for name, equals, _ in fields)
        except ValueError:
            whole = False
        if not whole and "${" in self.url:
            raise ValueError("variables are not filled in inside a URL, so write it in full")
        if not whole:
            raise ValueError(
                "write postgresql://user:password@host:port/name?option=value, with any / ? # @"
                " or & in the password as %2F %3F %23 %40 or %26"
            )

    def __str__(self) -> str:
        parts = urlsplit(self.url)
        return f"postgresql://{parts.netloc.rpartition('@')[2]}{parts.path}"

    @property
    def secrets(self) -> tuple[str, ...]:
        """Return each spelling of the URL's passwords, so that logs can hide them."""
        parts = urlsplit(self.url)
        passwords = [parts.password or "", *re.findall(r"\b(?:ssl)?password=([^&]*)", parts.query)]
        return tuple({form for p in passwords if p for form in (p, unquote(p), unquote_plus(p))})


Address = Path | PostgresUrl

_CONNECTION_STRING = re.compile(
    r"(?i)^(host|hostaddr|server|port|dbname|user|service)\s*=|\b(password|dbname)\s*="
    r"|^(postgres(ql)?|sqlite3?|file):|:[^/\\]*@"
)
"""This matches libpq's `key=value` form and broken URLs, which are not meant as file names."""


def parse(text: str) -> Address:
    """Read a path or a URL, or raise a `ValueError` whose message does not repeat `text`."""
    scheme, is_url, rest = text.partition("://")
    if is_url and scheme.lower() in ("postgresql", "postgres", "postgresql+asyncpg"):
        return PostgresUrl(f"postgresql://{rest}")
    if is_url or text == ":memory:" or _CONNECTION_STRING.search(text):
        raise ValueError(
            "it must be the path of a SQLite file, or a URL such as"
            " postgresql://user:password@host:port/name"
        )
    if any(char < " " for char in text):
        raise ValueError("a backslash in double quotes is an escape; use single quotes")
    try:
        os.fsencode(text)
    except UnicodeEncodeError as error:
        raise ValueError(
            f"it has letters that this system's encoding for file names ({error.encoding}) lacks;"
            " set PYTHONUTF8=1 in the environment, or use a path without them"
        ) from None
    return Path(os.path.expanduser(text))  # noqa: PTH111 - Path's own raises for an unknown user.
