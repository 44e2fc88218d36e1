"""A pop-up that asks for one number."""

from discord import ui

from hunch.services.core.parsing.numbers import MAX_LENGTH
from hunch_cogs.ui.custom_ids import Action

NUMBER_FIELD = "number"
MAX_DESCRIPTION = 100
"""Discord's limit on the line under a field's label."""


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
    modal = ui.Modal(title=title, custom_id=action.custom_id)
    if member:
        who: ui.UserSelect[ui.Modal] = ui.UserSelect(custom_id="member", required=True)
        modal.add_item(ui.Label(text=member, component=who))
    field: ui.TextInput[ui.Modal] = ui.TextInput(custom_id=NUMBER_FIELD, max_length=MAX_LENGTH)
    modal.add_item(ui.Label(text=label, description=hint, component=field))
    if then:
        modal.add_item(then)
    modal.stop()  # discord.py does not keep a stopped modal. The submission is routed by custom id.
    return modal
