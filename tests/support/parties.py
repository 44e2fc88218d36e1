"""Members at a party, who play it by its buttons."""

import json

import discord

from hunch.engine.mole_table import MoleTable, mole_seat
from hunch.services.games import seating
from hunch.store import parties
from hunch.store.games import games
from tests.support.cards import check_card
from tests.support.taps import numbers
from tests.support.world import buttons, components, text


class Table:
    def __init__(self, world, number, members):
        self.world, self.number, self.members = world, number, members

    @classmethod
    async def gathered(cls, world, kind, people=2, computers=0, **options):
        names = [f"p{n}" for n in range(people)] if isinstance(people, int) else people
        members = [world.member("player", nick=name) for name in names]
        assert "You took a seat" in await members[0].says("party", kind=kind, **options)
        table = cls(world, world.sql("SELECT max(id) FROM party")[0][0], members)
        for member in members[1:]:
            await table.press(member, "Join")
        if computers:
            await members[0].choose(table.card, str(computers))
        return table

    @classmethod
    async def started(cls, world, *terms, **options):
        table = await cls.gathered(world, *terms, **options)
        await table.press(table.members[0], "Start")
        if (await table.party()).kind == "mole":
            await table.get_ready()
        return table

    @property
    def card(self):
        """The bot forgets the message once the party is over, so the table remembers it."""
        sql = "SELECT message_id FROM post WHERE topic = ?"
        if rows := self.world.sql(sql, f"party {self.number}"):
            self._message = rows[0][0]
        elif self.stage == "over":  # Its last card is a new message.
            again = f"again:{self.number}"
            posts = self.world.posts()
            (last,) = (p for p in posts if again in [c.get("custom_id") for c in components(p)])
            return check_card(last)
        return check_card(next(post for post in self.world.posts() if post.id == self._message))

    @property
    def text(self):
        return text(self.card)

    @property
    def stage(self):
        return self.world.sql("SELECT stage FROM party WHERE id = ?", self.number)[0][0]

    @property
    def game_ids(self):
        rows = self.world.sql("SELECT id, terms FROM game ORDER BY id")
        return [game for game, terms in rows if json.loads(terms).get("party") == self.number]

    @property
    def game(self):
        return self.world.game(self.game_ids[0])

    @property
    def mole(self):
        return mole_seat(self.game)

    @property
    def phase(self):
        return MoleTable.of(self.game).phase

    async def party(self):
        return await self.world.write(parties.load, self.number)

    async def on_turn(self):
        saved = await self.world.write(games.load, self.game_ids[0])
        return self.members[seating.turn(await self.party(), saved)]

    async def press(self, member, label):
        result = await member.press(self.card, label)
        return check_card(result) if result.response and result.response.ephemeral else result

    async def panel(self, member):
        return await member.press(self.card, custom_id=f"seat:{self.number}")

    async def get_ready(self, lie=False):
        for member in self.members:
            role, first = await self.panel(member), "Tell a lie" if lie else "Tell the truth"
            await member.press(role, "Ready" if "Ready" in buttons(role) else first)

    async def miss(self):
        secret = self.game.truth.secret
        wrong = [number for number in numbers(self.card) if number != secret]
        # From an end, so that the hints leave numbers to miss with.
        number = max(wrong, key=lambda n: abs(n - secret), default=None)
        label = f"{number:,}" if number and number >= 10_000 else str(number)
        return await (
            self.press(await self.on_turn(), label) if wrong else self.type(secret % 99 + 1)
        )

    async def type(self, number):
        member = await self.on_turn()
        return await member.submit(await member.press(self.card, "Type"), number)

    async def hit(self):
        return await self.type(self.game.truth.secret)

    async def reach_the_vote(self):
        while MoleTable.of(self.game).attempts_left:
            await self.miss()

    async def vote(self, suspect):
        """All vote for this seat, which itself votes for the next."""
        for seat, member in enumerate(self.members):
            choice = suspect if seat != suspect else (suspect + 1) % len(self.members)
            await member.press(self.card, custom_id=f"vote:{self.number}:{choice}")


def pinged(world):
    """Whom each of the bot's posts has notified, leaving out the silent ones."""
    posted = [
        call.json
        for call in world.env.http_requests
        if call.method == "POST" and call.path.endswith("/messages")
    ]
    return [
        [int(user) for user in post["allowed_mentions"]["users"]]
        for post in posted
        if not discord.MessageFlags._from_value(post.get("flags", 0)).suppress_notifications
    ]


def panels(world, member):
    """The private messages that a member can see."""
    return [m for m in world.channel.history(viewer=member.actor) if m.flags.ephemeral]
