"""Press every kind of button and menu that a member can reach from a card."""

import re
from copy import deepcopy

from tests.support.cards import check_card
from tests.support.world import components, message_of, walk

BUTTON, MENU, MEMBER_MENU = 2, 3, 5
SECONDS_PER_PRESS = 3
"""This keeps under the limit on questions to the coach."""


def action_of(control):
    return control["custom_id"].partition(":")[0]


def controls(shown):
    return [c for c in components(shown) if "custom_id" in c and not c.get("disabled")]


def wording(parts):
    """Join all that a reader sees of these components."""
    parts = [*parts, *(option for part in parts for option in part.get("options", ()))]
    keys = ("content", "label", "placeholder", "description")
    return "\n".join(part[key] for part in parts for key in keys if part.get(key))


class Crawler:
    """Goes depth first, and presses each control once on each kind of card.

    It wins every game that it has not given up, by typing the secret.
    """

    def __init__(self, member, friend, *, leaving_out=()):
        self.member, self.friend, self.world = member, friend, member.world
        self.leaving_out = leaving_out
        self.read, self.offered, self.pressed = set(), set(), set()
        self._done = set()

    async def crawl(self, shown):
        message, found = message_of(check_card(shown)), controls(shown)
        self.read.add(wording(components(shown)))
        self.offered.update(map(action_of, found))
        kind = frozenset(map(action_of, found))
        channel = getattr(message, "channel_id", None) or message.channel.id
        in_channel = self.world.env.backend.messages[channel]
        as_drawn = deepcopy(in_channel[message.id].components)
        for control in sorted(found, key=lambda each: action_of(each) == "guess"):
            for value in [option["value"] for option in control.get("options", ())] or [None]:
                choice = (self._name(kind, control), value)
                if choice in self._done or action_of(control) in self.leaving_out:
                    continue
                await self.world.wait(SECONDS_PER_PRESS)
                if message.id not in in_channel:  # A newer copy has replaced it.
                    return
                self._done.add(choice)
                # A press may have redrawn the card. Put it back, as a slow device would show it.
                in_channel[message.id].components = deepcopy(as_drawn)
                await self.crawl(await self._use(message, control, value))

    @staticmethod
    def _name(kind, control):
        if action_of(control) == "guess":
            return control["custom_id"]
        return kind, action_of(control), re.sub(r"[\d,]+", "0", control.get("label", ""))

    async def _use(self, message, control, value):
        custom_id = control["custom_id"]
        self.pressed.add(action_of(control))
        if control["type"] == BUTTON:
            answer = await self.member.press(message, custom_id=custom_id)
        else:
            chosen = self.friend if control["type"] == MEMBER_MENU else value
            answer = await self.member.choose(message, chosen, custom_id=custom_id)
        if modal := answer.modal:
            self.read.add(f"{modal['title']}\n{wording(list(walk(modal['components'])))}")
            answer = await self.member.submit(answer, self._to_type(control))
        return answer

    def _to_type(self, control):
        if action_of(control) != "guess":
            return 77
        game = self.world.game(int(control["custom_id"].split(":")[1]))
        return game.rules.kind.text(game.truth.secret)
