"""Translation of messages into the language of whoever will read them.

A message is a whole sentence with named values: `_("{name} has won.", name=winner)`. An `int` is
written by the reader's conventions, so pass a label such as a game's number as a `str`.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from decimal import MAX_PREC, localcontext
from functools import lru_cache
from typing import Any, TypeVar, TypeVarTuple

from babel.numbers import format_decimal

from hunch_cogs.ui.languages import ENGLISH, Language

T = TypeVar("T")
Keys = TypeVarTuple("Keys")

Value = str | int

KEPT_WORDINGS = 8_192

_reader: ContextVar[Language] = ContextVar("reader", default=ENGLISH)
_channel: ContextVar[Language] = ContextVar("channel", default=ENGLISH)

language = _reader.get
"""Return the language in which messages are now being written."""


def write_for(reader: Language) -> None:
    """Set the language for the rest of this task. Each interaction and outbox lane is a task."""
    _reader.set(reader)


def channel_speaks(public: Language) -> None:
    """Set the language that `for_everyone` switches to, for the rest of this task."""
    _channel.set(public)


@contextmanager
def speaking(reader: Language) -> Iterator[None]:
    before = _reader.set(reader)
    try:
        yield
    finally:
        _reader.reset(before)


@contextmanager
def for_everyone(public: bool = True) -> Iterator[None]:
    """Write in the channel's language. It also decorates a function that makes a public card."""
    before = _reader.set(_channel.get() if public else language())
    try:
        yield
    finally:
        _reader.reset(before)


def cached_by_language(write: Callable[[*Keys], T]) -> Callable[[*Keys], T]:
    """Cache a function's results for each language. Callers must not modify what it returns."""
    return lambda *keys: written(write, _reader.get(), keys)


@lru_cache(maxsize=KEPT_WORDINGS)
def written(write: Callable[..., Any], _language: Language, keys: tuple[object, ...]) -> Any:
    return write(*keys)


def _(message: str, /, **values: Value) -> str:
    return _filled(language().messages.gettext(message), values)


def ngettext(one: str, many: str, n: int, /, **values: Value) -> str:
    """Translate a message that has plural forms. `{n}` stands for the number that picks one."""
    return _filled(language().messages.ngettext(one, many, n), {"n": n, **values})


def pgettext(context: str, message: str, /, **values: Value) -> str:
    """Translate a message whose English has several meanings, told apart by `context`."""
    return _filled(language().messages.pgettext(context, message), values)


@dataclass(frozen=True, slots=True)
class Message:
    """A message that is translated only when called, so that it can be kept in a table."""

    english: str

    def __call__(self, **values: Value) -> str:
        return _filled(language().messages.gettext(self.english), values)


def number(value: int) -> str:
    return str(value) if 0 <= value < 1_000 else _grouped(value, language())


@lru_cache(maxsize=4_096)
def _grouped(value: int, reader: Language) -> str:
    # A refusal may repeat a typed number that has more digits than Decimal allows by default.
    with localcontext(prec=MAX_PREC):
        return format_decimal(value, locale=reader.locale)


def _filled(message: str, values: dict[str, Value]) -> str:
    if not values:
        return message
    for name, value in values.items():
        if not isinstance(value, str):
            values[name] = number(value)
    return message.format_map(values)
