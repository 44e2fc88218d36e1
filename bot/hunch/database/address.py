"""Where a database is: a SQLite file, or a PostgreSQL server."""

from dataclasses import dataclass, field
from pathlib import Path
from urllib.parse import parse_qs, unquote, urlsplit


@dataclass(frozen=True, slots=True)
class PostgresUrl:
    """It prints without its user, password and options."""

    url: str = field(repr=False)

    def __post_init__(self) -> None:
        try:
            parts = urlsplit(self.url)
            # An unescaped / ? or # ends the host early, and would put the password on show.
            whole = "@" not in parts.path + parts.fragment and parts.netloc.count("@") <= 1
            whole &= "," in parts.netloc or parts.port != 0
        except ValueError:
            whole = False
        if not whole:
            raise ValueError(
                "write postgresql://user:password@host:port/name, with any / ? # or @ in the"
                " password as %2F %3F %23 or %40"
            )

    def __str__(self) -> str:
        parts = urlsplit(self.url)
        return f"postgresql://{parts.netloc.rpartition('@')[2]}{parts.path}"

    @property
    def secrets(self) -> tuple[str, ...]:
        """What no log may show."""
        parts = urlsplit(self.url)
        passwords = [parts.password or "", *parse_qs(parts.query).get("password", ())]
        return tuple({form for p in passwords if p for form in (p, unquote(p))})


Address = Path | PostgresUrl


def parse(text: str) -> Address:
    """Raises `ValueError`, with a message that does not repeat `text`."""
    scheme, is_url, rest = text.partition("://")
    if is_url and scheme.lower() in ("postgresql", "postgres", "postgresql+asyncpg"):
        return PostgresUrl(f"postgresql://{rest}")
    if is_url or text == ":memory:":
        raise ValueError("it must be the path of a SQLite file, or a postgresql:// URL")
    if any(char < " " for char in text):
        raise ValueError("a backslash in double quotes is an escape; use single quotes")
    try:
        return Path(text).expanduser()
    except RuntimeError:  # There is no such user, so the tilde is part of a name.
        return Path(text)
