"""An action as a custom id. All its state is in there, so a button outlives a restart."""

from dataclasses import dataclass, fields
from functools import cache, cached_property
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

    @cached_property
    def custom_id(self) -> str:
        custom_id = self.name
        for value in vars(self).values():
            custom_id += ":" if value is None else f":{value!s}"
        return custom_id

    @classmethod
    def read(cls, custom_id: str) -> Self:
        """Raises `ValueError`."""
        names, reader = cls._reader()
        given = zip(names, custom_id.split(":")[1:], strict=True)
        return cast(Self, reader.validate_python({name: text or None for name, text in given}))

    @classmethod
    @cache
    def _reader(cls) -> tuple[list[str], TypeAdapter[Any]]:
        return [field.name for field in fields(cls)], TypeAdapter(cls)


def action_name(custom_id: str) -> str:
    return custom_id.partition(":")[0]
