"""An admin at the set-up panel."""

from tests.support.cards import check_card
from tests.support.world import components, text

CHANNEL_MENU = 8


class Panel:
    """The card that they are looking at. Each is checked against Discord's limits and a phone's."""

    def __init__(self, member, shown):
        self.member, self.shown = member, check_card(shown)

    @classmethod
    async def open(cls, member, where=None):
        return cls(member, await member.do("setup", where))

    @property
    def text(self):
        return text(self.shown)

    async def press(self, *labels):
        for label in labels:
            self._show(await self.member.press(self.shown, label))
        return self

    async def pick(self, *values, menu=None):
        """In the menu with this placeholder, or else the one that offers the first value."""

        def fits(part):
            if menu is not None:
                return part.get("placeholder") == menu
            if not isinstance(values[0], str):
                return part["type"] == CHANNEL_MENU
            return values[0] in [option["value"] for option in part.get("options", [])]

        (custom_id,) = (part["custom_id"] for part in components(self.shown) if fits(part))
        return self._show(await self.member.choose(self.shown, *values, custom_id=custom_id))

    async def type_zone(self, typed):
        modal = await self.member.press(self.shown, "Type it")
        return self._show(await self.member.actor.submit_modal(modal, {"zone": typed}))

    def _show(self, shown):
        self.shown = check_card(shown)
        rows = [part["components"] for part in components(shown) if part["type"] == 1]
        assert all(len(row) <= 3 for row in rows)
        assert all(len(part.get("options", [])) <= 25 for part in components(shown))
        return self


async def set_up(admin, zone="Europe/Paris"):
    panel = await (await Panel.open(admin)).press("Next")
    return await (await panel.pick(zone)).press("Confirm")
