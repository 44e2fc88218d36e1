"""A made-up value of each kind of action and note, for a release to keep."""

import dataclasses
import datetime
import enum
import itertools
import types
import typing


def sample(kind):
    """Its numbers differ, so that fields which changed places would be noticed."""
    numbers, hints = itertools.count(1), typing.get_type_hints(kind)
    return kind(*(_value(hints[field.name], numbers) for field in dataclasses.fields(kind)))


def _value(annotation, numbers):
    origin, parts = typing.get_origin(annotation), typing.get_args(annotation)
    if origin in (types.UnionType, typing.Union):
        return _value(parts[0], numbers)
    if origin is typing.Literal:
        return parts[0]
    if origin in (tuple, list, dict):
        return origin()
    if issubclass(annotation, enum.Enum):
        return next(iter(annotation))
    if annotation is int:
        return next(numbers)
    return {str: "text", bool: True, datetime.date: datetime.date(2026, 1, 2)}[annotation]
