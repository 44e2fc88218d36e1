"""The options of `/twist on`, from the settings that the twists declare."""

import inspect
from collections.abc import Callable, Mapping
from typing import Any, TypeVar

from discord import app_commands

from hunch.engine.twists import TWISTS, Trait
from hunch.engine.twists.base import Setting
from hunch_cogs.core.inputs import options
from hunch_cogs.ui.game import twists

F = TypeVar("F", bound=Callable[..., Any])

_SETTINGS = {
    name: setting
    for twist in TWISTS.values()
    if Trait.PERSONAL not in twist.traits
    for name, setting in twist.settings().items()
}


def with_settings(command: F) -> F:
    """Put an option for each setting in place of `**settings`, after the twist's name."""
    cog, request, name, *others, _ = inspect.signature(command).parameters.values()
    added = (
        inspect.Parameter(key, name.kind, default=None, annotation=_annotation(setting))
        for key, setting in _SETTINGS.items()
    )
    command.__signature__ = inspect.Signature([cog, request, name, *added, *others])  # type: ignore[attr-defined]
    return app_commands.describe(**{key: twists.SETTINGS[key] for key in _SETTINGS})(command)


def chosen_settings(typed: Mapping[str, float | None]) -> dict[str, float | None]:
    return {
        key: options.lie_chance(value) if _SETTINGS[key].is_chance else value
        for key, value in typed.items()
        if value is not None
    }


def _annotation(setting: Setting) -> object:
    """Build the option's type.

    If Discord is given no bounds, the twist's own refusal names them.
    """
    if setting.is_chance:  # It may be typed as a percentage.
        return app_commands.Range[float, float(setting.mildest or 0), 100.0]
    if setting.mildest is not None:
        return app_commands.Range[int, int(setting.mildest), int(setting.most)]
    return int
