"""An action as a custom id. All its state is in there, so a button outlives a restart."""

from dataclasses import dataclass, fields
from functools import cache
from typing import Any, ClassVar, Self, cast

from pydantic import TypeAdapter


@dataclass(frozen=True)
class Action:
    """Its name and the order of its fields are a stored format: messages carry them for ever."""

    name: ClassVar[str]
    for_admins: ClassVar[bool]
    """Discord guards commands but not buttons, so the router checks who pressed."""

    def __init_subclass__(cls, *, name: str, for_admins: bool = False) -> None:
        cls.name, cls.for_admins = name, for_admins

    @property
    def custom_id(self) -> str:
        custom_id = self.name
        for value in vars(self).values():
            custom_id += ":" if value is None else f":{value!s}"
        return custom_id

    def around(self, field: str) -> tuple[str, str]:
        """What comes before and after that field's value in the custom id."""
        parts, place = self.custom_id.split(":"), list(vars(self)).index(field) + 1
        return ":".join([*parts[:place], ""]), ":".join(["", *parts[place + 1 :]])

    @classmethod
    def read(cls, custom_id: str) -> Self:
        """Raises `ValueError`."""
        given = zip(fields(cls), custom_id.split(":")[1:], strict=True)
        return cast(Self, cls._reader().validate_python({f.name: t or None for f, t in given}))

    @classmethod
    @cache
    def _reader(cls) -> TypeAdapter[Any]:
        return TypeAdapter(cls)


def action_name(custom_id: str) -> str:
    return custom_id.partition(":")[0]
