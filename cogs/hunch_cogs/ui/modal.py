"""Builds pop-ups, which Discord calls modals."""

from discord import ui

from hunch.services.core.parsing.numbers import MAX_LENGTH
from hunch_cogs.ui.custom_ids import Action

NUMBER_FIELD = "number"
MAX_DESCRIPTION = 100
"""Discord's limit on the line under a field's label."""


def modal(title: str, custom_id: str, *fields: ui.Label[ui.Modal] | None) -> ui.Modal:
    """Build a pop-up of the fields that are not None."""
    built = ui.Modal(title=title, custom_id=custom_id)
    for field in filter(None, fields):
        built.add_item(field)
    built.stop()  # discord.py does not keep a stopped modal. The submission is routed by custom id.
    return built


def number_modal(
    title: str,
    action: Action,
    label: str,
    hint: str | None = None,
    *,
    member: str | None = None,
    then: ui.Label[ui.Modal] | None = None,
) -> ui.Modal:
    """Build a pop-up that asks for a number. If `member` is a label, it first asks for a member."""
    who: ui.UserSelect[ui.Modal] = ui.UserSelect(custom_id="member", required=True)
    field: ui.TextInput[ui.Modal] = ui.TextInput(custom_id=NUMBER_FIELD, max_length=MAX_LENGTH)
    return modal(
        title,
        action.custom_id,
        ui.Label(text=member, component=who) if member else None,
        ui.Label(text=label, description=hint, component=field),
        then,
    )
