"""Read a URL's libpq options. Each is passed to asyncpg, carried out here, or refused by name.

asyncpg sends an option that it does not know to the server as a setting. A demand for a safer
connection would then fail only after the password had been sent over a weaker one.
"""

import re
import socket
import ssl
from collections.abc import Mapping
from dataclasses import dataclass, field
from urllib.parse import parse_qsl, urlencode, urlsplit

from hunch.database.address import PostgresUrl

CONNECT_SECONDS = 5

_FILES = ("sslrootcert", "sslcert", "sslkey", "sslcrl")
_READ_BY_ASYNCPG = {
    *_FILES,
    *("host", "port", "dbname", "database", "user", "password", "passfile", "service"),
    *("sslmode", "sslpassword", "sslnegotiation", "krbsrvname", "gsslib", "target_session_attrs"),
    *("ssl_min_protocol_version", "ssl_max_protocol_version"),
}
_ONLY = {
    "channel_binding": ("prefer", "disable"),
    "client_encoding": ("utf8", "utf-8", "unicode", "auto"),
    "gssdelegation": ("0",),
    "gssencmode": ("prefer", "disable"),
    "hostaddr": (),
    "load_balance_hosts": ("disable",),
    "max_protocol_version": ("3.0", "3.2", "latest"),
    "min_protocol_version": ("3.0",),
    "replication": ("0", "false", "off", "no"),
    "require_auth": (),
    "requirepeer": (),
    "sslcertmode": ("allow",),
    "sslcompression": ("0",),
    "sslcrldir": (),
    "sslsni": ("1",),
}
"""asyncpg lacks these options, so each is accepted only with values that change nothing."""
_VARIABLES = {
    "channel_binding": "PGCHANNELBINDING",
    "connect_timeout": "PGCONNECT_TIMEOUT",
    "gssencmode": "PGGSSENCMODE",
    "require_auth": "PGREQUIREAUTH",
    "requirepeer": "PGREQUIREPEER",
    "requiressl": "PGREQUIRESSL",
    "sslcertmode": "PGSSLCERTMODE",
    "sslcrldir": "PGSSLCRLDIR",
}
"""libpq reads these variables when the URL leaves the option out, but asyncpg does not."""
_TCP = {
    "keepalives_idle": "TCP_KEEPIDLE" if hasattr(socket, "TCP_KEEPIDLE") else "TCP_KEEPALIVE",
    "keepalives_interval": "TCP_KEEPINTVL",
    "keepalives_count": "TCP_KEEPCNT",
    "tcp_user_timeout": "TCP_USER_TIMEOUT",
}
_ABOUT_SAFETY = re.compile(r"(?i)(use)?ssl|tls|gss|require|channel|oauth|scram_\w+_key")
_VERIFY_INSTEAD = " To verify the server, use sslmode=verify-full&sslrootcert=system in its place"


class BadOption(ValueError):
    """The message names the option, and never holds a value that was given."""


@dataclass(frozen=True, slots=True)
class ConnectionOptions:
    dsn: str = field(repr=False)
    """This is the URL with only the options that asyncpg should see."""
    application: str
    timeout: int | None
    on_socket: dict[str, tuple[int, int, int]]
    """This maps each TCP option to its arguments for `setsockopt`."""
    files: dict[str, str]
    doubtful: tuple[str, ...] = field(repr=False)
    """These names may be part of a password with an unescaped `&`, so messages hide them."""


def read(url: PostgresUrl, environment: Mapping[str, str]) -> ConnectionOptions:
    """Read the options from the URL and the environment, or raise `BadOption`."""
    typed = dict(parse_qsl(urlsplit(url.url).query))
    given = {o: environment[name] for o, name in _VARIABLES.items() if environment.get(name)}
    given |= typed
    for option, allowed in _ONLY.items():
        if option in given and given.pop(option).lower() not in allowed:
            name = option if option in typed else _VARIABLES[option]
            only = f", except as {' or '.join(allowed)}" if allowed else ""
            advice = f".{_VERIFY_INSTEAD}" if option == "channel_binding" else ""
            raise BadOption(f"the option {name} is not supported{only}{advice}")
    _settle_tls(given, environment)
    fallback = given.pop("fallback_application_name", "hunch")
    application = given.pop("application_name", fallback)
    timeout = _number(given, "connect_timeout", CONNECT_SECONDS)
    on_socket = _on_socket(given)
    settings = [name for name in given if name not in _READ_BY_ASYNCPG]
    doubtful = tuple(settings) if given.keys() & {"password", "sslpassword"} else ()
    if unknown := next(filter(_ABOUT_SAFETY.match, settings), None):
        name = "an option" if doubtful else f"the option {unknown[:40]}"
        raise BadOption(f"{name} is not supported; ask for TLS with sslmode")
    return ConnectionOptions(
        dsn=f"{re.split('[?#]', url.url)[0]}?{urlencode(given)}",
        application=application,
        timeout=timeout if timeout > 0 else None,
        on_socket=on_socket,
        files={option: given[option] for option in _FILES if option in given},
        doubtful=doubtful,
    )


def _settle_tls(given: dict[str, str], environment: Mapping[str, str]) -> None:
    mode = given.get("sslmode") or environment.get("PGSSLMODE")
    strict = ["require", "verify-ca", "verify-full"]
    for older in ("ssl", "requiressl"):
        asked = given.pop(older, "0").lower()
        asked = "require" if asked in ("1", "true") else asked
        if asked in strict:
            mode = mode if mode in strict[strict.index(asked) :] else asked
        elif asked not in ("0", "false"):
            raise BadOption(f"the option {older} is not supported with that value; use sslmode")
    if (given.get("sslrootcert") or environment.get("PGSSLROOTCERT")) == "system":
        if mode not in (None, "verify-full"):
            raise BadOption("sslrootcert=system needs sslmode=verify-full")
        if (roots := ssl.get_default_verify_paths().cafile) is None:
            raise BadOption("Python has no file of root certificates, so name one in sslrootcert")
        mode, given["sslrootcert"] = "verify-full", roots
    if mode:
        given["sslmode"] = mode


def _on_socket(given: dict[str, str]) -> dict[str, tuple[int, int, int]]:
    if not given.keys() & {"keepalives", *_TCP}:
        return {}
    is_on = _number(given, "keepalives", 1) != 0
    calls = {"keepalives": (socket.SOL_SOCKET, socket.SO_KEEPALIVE, int(is_on))}
    for option, constant in _TCP.items():
        if (value := _number(given, option, 0)) > 0:  # 0 asks for the system's default.
            if not hasattr(socket, constant):
                raise BadOption(f"the option {option} is not supported on this system")
            calls[option] = (socket.IPPROTO_TCP, getattr(socket, constant), value)
    return calls


def _number(given: dict[str, str], option: str, default: int) -> int:
    text = given.pop(option, str(default))
    if not re.fullmatch(r"\s*-?[0-9]{1,9}\s*", text):
        raise BadOption(f"the option {option} should be a whole number, of up to 9 digits")
    return int(text)
