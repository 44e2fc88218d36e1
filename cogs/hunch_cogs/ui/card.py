"""Cards: messages as immutable values, and their conversion to Discord components."""

import io
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from enum import IntEnum
from typing import Any, Self, TypeVar

import discord
from discord import ButtonStyle, ui
from discord import ComponentType as Type

from hunch_cogs.ui.custom_ids import Action
from hunch_cogs.ui.translation import pgettext

T = TypeVar("T")

MAX_TEXT = 4_000
MAX_OPTIONS = 25

Component = dict[str, Any]

_BUTTON, _ROW, _TEXT = Type.button.value, Type.action_row.value, Type.text_display.value
_CONTAINER = Type.container.value
_PRIMARY, _SECONDARY = ButtonStyle.primary.value, ButtonStyle.secondary.value


class Tone(IntEnum):
    """The colour of a card's edge. It never carries news that the words do not."""

    PLAIN = 0x5865F2
    GOOD = 0x3BA55D
    BAD = 0xED4245
    WARNING = 0xFAA61A
    GARDEN = 0xF48FB1
    OCEAN = 0x00B8D4
    SPACE = 0x9C4DFF


@dataclass(frozen=True, slots=True)
class Button:
    label: str
    action: Action
    primary: bool = False
    disabled: bool = False

    def component(self) -> Component:
        return {
            "label": self.label,
            "custom_id": self.action.custom_id,
            "style": _PRIMARY if self.primary else _SECONDARY,
            "disabled": self.disabled,
            "type": _BUTTON,
        }


@dataclass(frozen=True, slots=True)
class Option:
    label: str
    value: str
    description: str | None = None
    chosen: bool = False


@dataclass(frozen=True, slots=True)
class Menu:
    """A choice among up to 25 options, which its handler finds in `Request.chosen`."""

    placeholder: str
    action: Action
    options: Sequence[Option]
    least: int = 1
    most: int = 1

    def component(self) -> Component:
        options = (
            discord.SelectOption(
                label=o.label, value=o.value, description=o.description, default=o.chosen
            ).to_dict()
            for o in self.options
        )
        return _of(
            Type.string_select,
            custom_id=self.action.custom_id,
            placeholder=self.placeholder,
            options=list(options),
            min_values=self.least,
            max_values=self.most,
            required=self.least > 0,  # Discord allows a minimum of 0 only where this is false.
        )


@dataclass(frozen=True, slots=True)
class MemberMenu(Menu):
    """A choice of one member, whom its handler finds in `Request.chosen_member`."""

    options: Sequence[Option] = ()

    def component(self) -> Component:
        return _of(Type.user_select, custom_id=self.action.custom_id, placeholder=self.placeholder)


@dataclass(frozen=True, slots=True)
class RoleMenu(Menu):
    """A choice among the server's roles, whose ids its handler finds in `Request.chosen`."""

    options: Sequence[Option] = ()

    def component(self) -> Component:
        return _of(
            Type.role_select,
            custom_id=self.action.custom_id,
            placeholder=self.placeholder,
            min_values=self.least,
            max_values=self.most,
        )


@dataclass(frozen=True, slots=True)
class ChannelMenu:
    """A choice of one of the server's channels, whose id its handler finds in `Request.chosen`."""

    placeholder: str
    action: Action
    kinds: Sequence[discord.ChannelType]
    chosen: int | None = None

    def component(self) -> Component:
        return _of(
            Type.channel_select,
            custom_id=self.action.custom_id,
            placeholder=self.placeholder,
            channel_types=[kind.value for kind in self.kinds],
            default_values=[{"id": str(self.chosen), "type": "channel"}] if self.chosen else [],
        )


@dataclass(frozen=True, slots=True)
class Beside:
    """Text with a button beside it."""

    text: str
    button: Button


@dataclass(frozen=True, slots=True)
class Attachment:
    """A PNG, shown in the card, or any other file, offered for download."""

    filename: str
    data: bytes
    description: str


Block = str | Beside | Attachment | Menu | ChannelMenu | Sequence[Button] | None
"""Text, text beside a button, a file, a menu, or a row of buttons. An empty block is left out."""


@dataclass(frozen=True, slots=True)
class Card:
    blocks: tuple[Block, ...]
    tone: Tone = Tone.PLAIN
    public: bool = False
    replaces: bool = False
    """Whether the card replaces the message whose button was pressed."""

    def in_place(self) -> Self:
        return replace(self, replaces=True)

    def view(self) -> ui.LayoutView:
        return _Layout(self.components())

    def components(self) -> list[Component]:
        items: list[Component] = []
        for block in filter(None, self.blocks):
            if isinstance(block, str) and items and "content" in items[-1]:
                items.append(_of(Type.separator, divider=False))
            items.append(_component(block))
        return [{"components": items, "accent_color": int(self.tone), "type": _CONTAINER}]

    def actions(self) -> Iterator[Action]:
        for block in filter(None, self.blocks):
            if isinstance(block, Beside):
                yield block.button.action
            elif isinstance(block, Menu | ChannelMenu):
                yield block.action
            elif not isinstance(block, str | Attachment):
                yield from (button.action for button in block)

    @property
    def has_files(self) -> bool:
        return Attachment in map(type, self.blocks)

    def files(self) -> list[discord.File]:
        return [
            discord.File(io.BytesIO(block.data), block.filename, description=block.description)
            for block in self.blocks
            if isinstance(block, Attachment)
        ]


def card(*blocks: Block, tone: Tone = Tone.PLAIN, public: bool = False) -> Card:
    return Card(blocks, tone, public)


def rows_of(buttons: Sequence[T], across: int = 5) -> list[Sequence[T]]:
    return [buttons[start : start + across] for start in range(0, len(buttons), across)]


def page_buttons(action: Callable[[int], Action], number: int, *, has_next: bool) -> list[Button]:
    turns = [
        Button(pgettext("page", "Previous"), action(number - 1), disabled=number == 1),
        Button(pgettext("page", "Next"), action(number + 1), disabled=not has_next),
    ]
    return turns if number > 1 or has_next else []


def room_beside(*blocks: Block) -> int:
    """Return how much more text fits on a card that has these blocks."""
    return MAX_TEXT - text_length("".join([block for block in blocks if isinstance(block, str)]))


def text_length(text: str) -> int:
    """Count UTF-16 units, which is the strictest way in which Discord might measure a text."""
    return len(text.encode("utf-16")) // 2 - 1  # Subtract the byte order mark.


class _Layout(ui.LayoutView):
    """A view that holds raw component JSON, which is cheaper to build than discord.py's items."""

    def __init__(self, components: list[Component]) -> None:
        super().__init__(timeout=None)
        self._components = components
        # discord.py neither keeps nor times a stopped view; presses are routed by custom id.
        self.stop()

    def to_components(self) -> list[Component]:
        return self._components

    def has_components_v2(self) -> bool:
        return True


def _component(
    block: str | Beside | Attachment | Menu | ChannelMenu | Sequence[Button],
) -> Component:
    match block:
        case str():
            return {"content": block, "type": _TEXT}
        case [*buttons]:
            return {"components": [button.component() for button in buttons], "type": _ROW}
        case Beside(text, button):
            return _of(Type.section, components=[_component(text)], accessory=button.component())
        case Attachment(filename, _, description) if filename.endswith(".png"):
            picture = {"media": {"url": f"attachment://{filename}"}, "description": description}
            return _of(Type.media_gallery, items=[picture])
        case Attachment(filename):
            return _of(Type.file, file={"url": f"attachment://{filename}"})
        case Menu() | ChannelMenu():
            return _of(Type.action_row, components=[block.component()])
        case _:
            raise TypeError(f"a card cannot hold {block!r}")


def _of(kind: Type, **fields: object) -> Component:
    fields["type"] = kind.value
    return fields
