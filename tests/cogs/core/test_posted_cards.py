"""After any sequence of acts, each card that is kept posted equals a fresh drawing of it."""

import random

import pytest

from hunch.services.core import posts
from hunch.services.core.posts import Post
from hunch.services.games import dealing
from hunch.store.core import posts as stored_posts
from tests.support.channel import hide_private_replies, win_race
from tests.support.daily import MONDAY, solve, until
from tests.support.economy import allow_stakes, erase, until_midnight
from tests.support.parties import Table
from tests.support.tournaments import Cup
from tests.support.world import components, text, walk

STEPS = 60
KINDS = {"board", "duel", "lobby", "party", "race", "results", "round", "tournament", "trap"}
KINDS |= {"daily", "recap", "start", "week", "winners"}


@pytest.fixture
def pseudo_languages():
    """Cards are compared as they are sent, in the real languages."""


def shown(parts):
    return [(p.get("content"), p.get("label"), p.get("custom_id")) for p in parts]


async def check_every_card(world):
    """Return the kinds of card that were compared."""
    await world.redrawn()
    updater, guild, kinds = world.bot.app.sender.posts, world.guild.id, set()
    messages = {m.id: m for channel in world.channels for m in world.posts(channel)}
    for row in await world.write(stored_posts.every):
        if row.expires_at is not None and row.expires_at <= world.now:
            continue
        post = Post.named(row.topic)
        found = await world.write(posts.snapshot, post, updater.kinds[type(post)][0])
        with world.env.time_context():
            fresh = (await updater.draw(guild, found)).card
        message = messages.get(row.message_id)
        assert (message and shown(components(message))) == (
            fresh and shown(walk(fresh.components()))
        ), row.topic
        kinds |= {post.kind} if fresh else set()
    return kinds


class Crowd:
    """Members and an admin who do whatever the commands and the posted buttons let them."""

    def __init__(self, world, seed):
        self.world, self.random = world, random.Random(seed)
        self.members = [world.alice, world.bob, world.member("carol")]
        self.role = world.guild.create_role("Champion")

    async def act(self):
        pick, world, admin = self.random.choice, self.world, self.world.admin
        member, other, where = pick(self.members), pick(self.members), pick(world.channels)
        cup = {"name": "Cup", "start": "in 16 minutes", "rounds": 2, "champion_role": self.role}
        acts = [
            (10, lambda: self.press(member, where)),
            (8, lambda: self.guess(member)),
            (2, lambda: member.do(pick(["play", "daily", "tournament play"]), where)),
            (2, lambda: member.do("tournament join", where)),
            (1, lambda: member.do("duel", where, best_of=pick([1, 3]), wager="10")),
            (1, lambda: member.do("party", where, kind=pick(["coop", "versus", "mole"]))),
            (1, lambda: member.do("trap", where, number="42")),
            (1, lambda: self.rename(member)),
            (0.5, lambda: erase(member)),
            (1, lambda: admin.do("race start", where, prize="5", repeat=pick([True, False]))),
            (0.5, lambda: admin.do("race start", where, winners=2, start="in 2 minutes")),
            (0.5, lambda: admin.do("race pass", member=other, reason="x")),
            (0.5, lambda: admin.do("race stop", where)),
            (1, lambda: admin.do("host create", where, format="arena", budget="50", **cup)),
            (2, lambda: admin.confirms("host " + pick(["start", "pause", "resume", "cancel"]))),
            (0.5, lambda: admin.do("host edit", channel=where)),
            (0.5, lambda: admin.confirms("host disqualify", member=other)),
            (0.5, lambda: admin.confirms("moderate unrank", member=other, reason="x")),
            (0.5, lambda: admin.confirms("economy stop", member=other, reason="x")),
            (1, lambda: admin.do("economy set", name=pick(["gems", "stars"]))),
            (1, lambda: admin.do("settings", language=pick(["de", "fr"]))),
            (0.5, lambda: admin.do("settings", lobby_channel=where)),
            (2, lambda: world.wait(pick([20, 100, 400]))),
            (0.5, lambda: self.restart(pick([0, 90]))),
        ]
        weights, choices = zip(*acts, strict=True)
        await self.random.choices(choices, weights)[0]()

    async def press(self, member, where):
        offered = [
            (post, part["custom_id"])
            for post in self.world.posts(where)
            for part in components(post)
            if part["type"] == 2
            and not part["custom_id"].startswith(("review", "standings", "compare"))
        ]
        if offered:
            post, custom_id = self.random.choice(offered)
            await member.actor.click(post, custom_id=custom_id)

    async def guess(self, member):
        query = "SELECT id, channel_id FROM game WHERE ended_at IS NULL AND player_id IN (0, 2, ?)"
        if found := self.world.sql(f"{query} ORDER BY id", member.id):
            game, channel = self.random.choice(found)
            secret = (await self.world.write(dealing.load, game)).game.truth.secret
            number = self.random.choice([secret, self.random.randint(1, 100)])
            where = next(each for each in self.world.channels if each.id == channel)
            await member.do("guess", where, number=str(number), game=game)

    async def rename(self, member):
        stored = self.world.env.backend.get_member(self.world.guild.id, member.id)
        stored.nick = f"name{self.random.randrange(100)}"
        await member.do("bonus")

    async def restart(self, down_for):
        await self.world.restart(down_for)
        await self.world.wait(2)


@pytest.mark.parametrize("seed", range(8))
@pytest.mark.slow
async def test_every_posted_card_equals_a_fresh_drawing(world, admin, monkeypatch, seed):
    hide_private_replies(monkeypatch)
    world.channels = [world.channel, world.guild.create_text_channel("other")]
    crowd = Crowd(world, seed)
    alice, bob, carol = crowd.members
    await allow_stakes(world, *crowd.members, account_days=0, member_days=0)
    await bob.win()
    await until(world, MONDAY)
    await admin.do("settings", recap_channel=world.channel)
    await solve(alice, misses=1)
    await until_midnight(world, plus=9 * 3_600)
    await admin.do("settings", boards="public", lobby_channel=world.channel)
    await admin.do("race start", title="A mug", winners=2)
    await win_race(bob)
    await admin.do("race start", world.channels[1], prize="5")
    await alice.win(misses=1, twist="liar")
    await alice.do("play")
    await bob.do("duel", wager="10", hours=1)
    await carol.do("party", kind="coop")
    await carol.do("trap", number="42")
    cup = await Cup.announced(world, "arena", players=0, name="First", budget="50", rounds=2)
    for member in crowd.members:
        await cup.join(member)
    await cup.host("start")
    assert await check_every_card(world) == KINDS
    for step in range(STEPS):
        await crowd.act()
        if step % 3 == 0:
            await check_every_card(world)


@pytest.mark.parametrize("format_", ["arena", "open"])
async def test_a_tournaments_cards_follow_each_act_of_its_entrants(world, format_):
    """A random crowd seldom does these in order, and a later change can hide a missed redraw."""
    world.channels = [world.channel]
    red, blue = map(world.guild.create_role, ("Red", "Blue"))
    cup = await Cup.announced(world, format_, 0, teams="red, blue", budget="50", rounds=2)
    cup.players = [world.member(f"p{n}", roles=[role]) for n, role in enumerate([red, blue] * 2)]
    first, second, third, late = cup.players
    for act, *arguments in (
        *((cup.join, player) for player in cup.players),
        (cup.leave, late),
        (cup.host, "start"),
        (cup.join, late),
        *((cup.play, player) for player in (first, second, third)),
        (cup.leave, first),
        (erase, second),
        (cup.run_out,),
    ):
        await act(*arguments)
        assert await check_every_card(world)


async def test_the_notice_to_a_replaced_player_goes_with_their_data(world):
    world.channels = [world.channel]
    table = await Table.started(world, "coop")
    for _ in range(2):
        await world.wait(61)
        await table.miss()
    assert await check_every_card(world) == {"party", "replaced"}
    await erase(table.members[0])
    await world.wait(6)
    assert await check_every_card(world) == {"party"}
    assert len(world.posts()) == 1


async def test_a_disqualified_winners_victory_and_role_notice_go(world):
    role = world.guild.create_role("Champion")
    cup = await Cup.started(world, "arena", rounds=1, champion_role=role)
    await cup.play_all()
    await cup.run_out()
    first, second = cup.players
    assert "p0 wins Cup" in cup.news and f"<@{first.id}> now has" in cup.news
    await cup.host("disqualify", member=first)
    await world.redrawn()
    assert "p1 wins Cup" in cup.news and f"<@{second.id}> now has" in cup.news
    assert "p0 wins" not in cup.news and f"<@{first.id}>" not in cup.news


async def test_an_unranked_runner_up_is_marked(world, admin):
    cup = await Cup.started(world, "arena", rounds=1)
    await cup.play_all()
    await cup.run_out()
    await admin.confirms("moderate unrank", member=cup.players[1], reason="a script")
    await cup.host("disqualify", member=cup.players[0])
    assert "No champion" in cup.news and "unranked, so no title or prize" in cup.news


async def test_a_seasons_table_and_role_notice_follow_an_unranking(world, admin, alice, bob):
    await alice.win()
    await bob.win(misses=2)
    role = world.guild.create_role("Champion")
    closing = await admin.do("season end", role=role)
    await admin.press(
        closing, custom_id=next(p["custom_id"] for p in components(closing) if p["type"] == 2)
    )
    await world.redrawn()
    table = next(post for post in world.posts() if "Season 1 is over" in text(post))
    assert "alice" in text(table) and any("now has" in text(post) for post in world.posts())
    await admin.confirms("moderate unrank", member=alice, reason="a script")
    await world.redrawn()
    table = next(post for post in world.posts() if post.id == table.id)
    assert "alice" not in text(table) and "bob" in text(table)
    assert not any("now has" in text(post) for post in world.posts())


@pytest.mark.parametrize(("act", "news"), [("pause", "paused"), ("cancel", "called off")])
@pytest.mark.parametrize("format_", ["arena", "swiss"])
async def test_no_card_promises_a_round_that_is_paused_or_called_off(world, format_, act, news):
    cup = await Cup.started(world, format_, players=4, rounds=3)
    for player in cup.players:
        result = await cup.play(player, misses=cup.players.index(player))
    await cup.judged()
    await world.redrawn()
    assert "Round 2" in text(result) and "Round 2" in cup.news
    await cup.host(act)
    await world.redrawn()
    table = await cup.players[0].says("tournament standings", name=cup.name)
    assert news in text(result) and news in table
    assert not any("Round 2" in said or "of 3" in said for said in (text(result), cup.news, table))


async def test_a_post_is_silent_unless_it_calls_someone(world, admin, alice, bob):
    await admin.do("settings", lobby_channel=world.channel)
    await alice.win()
    await alice.do("duel", member=bob)
    await world.redrawn()
    sent = [call.json for call in world.env.http_requests if call.path.endswith("/messages")]
    assert [bool(body["flags"] & 4096) for body in sent] == [True, True, False]


async def test_a_card_is_forgotten_once_its_game_is_over(world, alice, bob):
    await alice.do("duel", member=bob)
    await bob.press(world.posts()[-1], "Decline")
    await alice.do("party", kind="coop")
    await world.wait(700)
    await world.redrawn()
    assert len(world.posts()) == 2
    assert world.sql("SELECT * FROM post") == world.sql("SELECT * FROM post_source") == []
