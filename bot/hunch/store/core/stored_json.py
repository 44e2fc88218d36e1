"""Convert dataclasses to and from stored JSON. Renaming a field takes a migration."""

import json
from collections.abc import Set
from functools import cache
from operator import not_
from typing import Annotated, Any, TypeVar, cast

from pydantic import Field, PlainSerializer, PlainValidator, TypeAdapter

from hunch.engine.rules import Rules

T = TypeVar("T")

ONLY_IF_SET = Field(exclude_if=not_)
"""This leaves an unset field out of the JSON, which keeps the row of every game small."""
StoredRules = Annotated[Rules, PlainValidator(Rules.from_json), PlainSerializer(Rules.to_json)]
"""Rules are stored in the engine's own JSON form, which is the one that is hashed."""


def read(kind: type[T], text: str, **columns: object) -> T:
    """Parse a value. `columns` gives the fields that are stored in columns beside the JSON."""
    adapter = _adapter(cast(type, kind))
    if columns:
        return cast(T, adapter.validate_python(json.loads(text) | columns))
    return cast(T, adapter.validate_json(text))


def write(value: object, kind: type | None = None, *, columns: Set[str] = frozenset()) -> str:
    return _adapter(kind or type(value)).dump_json(value, exclude=set(columns) or None).decode()


def plain(value: object) -> Any:
    """Convert a value to plain dictionaries and lists."""
    return _adapter(cast(type, type(value))).dump_python(value, mode="json")


@cache
def _adapter(kind: type) -> TypeAdapter[Any]:
    return TypeAdapter(kind)
