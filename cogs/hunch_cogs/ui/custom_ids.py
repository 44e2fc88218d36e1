"""Actions encoded as custom ids. The id holds all the state, so a button survives a restart."""

from dataclasses import dataclass, fields
from functools import cache
from typing import Any, ClassVar, Self, cast

from pydantic import TypeAdapter


@dataclass(frozen=True)
class Action:
    """What a button, menu or modal does. Its name and its fields, in order, make its custom id."""

    name: ClassVar[str]
    for_admins: ClassVar[bool]
    """Whether only admins may use it. Discord checks this for commands, but not for buttons."""

    def __init_subclass__(cls, *, name: str, for_admins: bool = False) -> None:
        cls.name, cls.for_admins = name, for_admins

    @property
    def custom_id(self) -> str:
        custom_id = self.name
        for value in vars(self).values():
            custom_id += ":" if value is None else f":{value!s}"
        return custom_id

    @classmethod
    def read(cls, custom_id: str) -> Self:
        """Decode a custom id, or raise `ValueError` if it is malformed."""
        names, reader = cls._reader()
        given = zip(names, custom_id.split(":")[1:], strict=True)
        return cast(Self, reader.validate_python({name: text or None for name, text in given}))

    @classmethod
    @cache
    def _reader(cls) -> tuple[list[str], TypeAdapter[Any]]:
        return [field.name for field in fields(cls)], TypeAdapter(cls)


def action_name(custom_id: str) -> str:
    return custom_id.partition(":")[0]
