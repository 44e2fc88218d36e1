import pytest

from hunch.engine.twists import Drift, Liar, Timer
from tests.support.world import SetupError, buttons, text


@pytest.mark.parametrize(
    ("command", "options"),
    [("difficulty set", {"preset": "easy"}), ("twist on", {"name": "liar"}), ("settings", {})],
)
async def test_only_admins_are_offered_admin_commands(alice, command, options):
    with pytest.raises(SetupError, match="default-member-permissions"):
        await alice.do(command, **options)


async def test_a_new_forum_post_inherits_from_its_forum_and_that_from_the_server(
    world, admin, alice
):
    forum = world.guild.create_forum_channel("forum")
    await admin.do("twist on", name="drift", scope="server")
    await admin.do("difficulty set", preset="hard", channel=forum)
    await alice.do("play", world.thread(forum))
    assert (alice.game.rules.high, alice.game.rules.twists) == (1000, (Drift(),))
    assert "1–100**" in await admin.says("rules")


async def test_each_setting_comes_from_the_nearest_scope_until_it_is_reset(world, admin, alice):
    thread = world.thread(world.channel)
    await admin.do("difficulty set", preset="expert", scope="server")
    await admin.do("twist on", name="liar")
    await admin.do("difficulty set", thread, preset="easy")
    await admin.do("twist off", name="liar", channel=thread)
    own = await alice.says("rules", thread)
    assert "1–50" in own
    assert "Liar" not in own
    await admin.do("difficulty reset", thread)
    await admin.do("twist reset", thread)
    inherited = await alice.says("rules", thread)
    assert "1–1,000,000" in inherited
    assert "Liar" in inherited


async def test_a_game_keeps_the_rules_it_began_with(admin, alice):
    await alice.do("play")
    await admin.do("difficulty set", preset="custom", low=200, high=300, attempts=3)
    assert "1–100" in text(await alice.miss())
    await alice.do("giveup")
    board = await alice.says("play")
    assert "200–300" in board
    assert "3 attempts left" in board


@pytest.mark.usefixtures("full_results")
async def test_locked_rules_cannot_be_swapped_by_option_or_by_button(world, admin, alice):
    await alice.win(difficulty="easy")
    old_result = world.posts()[-1]
    await admin.do("difficulty set", preset="hard", locked=True)
    for options in ({"difficulty": "easy"}, {"high": 60}, {"twist": "liar"}):
        assert "locked" in await alice.says("play", **options)
    assert "locked" in text(await alice.press(old_result, "Change game"))
    assert "1–1,000" in text(await alice.press(old_result, "Play again"))
    await alice.hit()
    assert "Change game" not in buttons(world.posts()[-1])
    assert "1–1,000" in await alice.says("play", difficulty="hard")


@pytest.mark.parametrize(
    ("options", "twist"),
    [
        ({"name": "liar", "chance": 0.25, "max_lies": 2}, Liar(0.25, 2)),
        ({"name": "liar", "chance": 25.0}, Liar(0.25)),
        ({"name": "drift", "every": 2, "step": 9}, Drift(2, 9)),
        ({"name": "timer", "per_guess": 20, "per_game": 90}, Timer(20, 90)),
    ],
)
async def test_a_twists_settings_reach_the_game(admin, alice, options, twist):
    await admin.do("twist on", **options)
    await alice.do("play")
    assert alice.game.rules.twists == (twist,)


async def test_a_bad_setting_names_its_cause_and_changes_nothing(world, admin):
    here = world.channel
    refusals = [
        ("twist on", {"name": "liar", "chance": 0.5}, "0 to 0.4"),
        ("twist on", {"name": "drift", "chance": 0.1}, "takes `every` or `step`"),
        ("twist on", {"name": "timer", "per_guess": 1}, "from 5 to 600"),
        ("twist off", {"name": "liar", "scope": "server", "channel": here}, "contradict"),
        ("difficulty set", {"preset": "custom"}, "needs `high`"),
        ("difficulty set", {"preset": "hard", "attempts": 3}, "its own range"),
        ("difficulty set", {"preset": "custom", "low": 9, "high": 2}, "greater than `low`"),
        ("settings", {"time_zone": "Mars", "boards": "public"}, "do not know that name"),
        ("settings", {"time_zone": "../../etc/passwd"}, "do not know that name"),
        ("settings", {"log_channel": here, "log_off": True}, "contradict"),
        ("settings", {"allow_channel": here, "disallow_channel": here}, "contradict"),
        ("settings", {"disallow_channel": here}, "not on the list"),
    ]
    before = world.dump()
    for command, options, cause in refusals:
        assert cause in await admin.says(command, **options)
    assert world.dump() == before


@pytest.mark.parametrize(
    ("typed", "zone"),
    [("asia/kolkata", "Asia/Kolkata"), (" new  york ", "America/New_York"), ("utc", "UTC")],
)
async def test_a_time_zone_may_be_typed_loosely(admin, typed, zone):
    await admin.do("settings", time_zone=typed)
    assert f"`{zone}`" in await admin.says("settings")


async def test_time_zones_are_suggested_within_discords_limit(world, admin):
    async def suggested(typed):
        found = await admin.actor.autocomplete(world.channel, "settings", "time_zone", typed)
        return [choice["value"] for choice in found]

    assert await suggested("kolk") == ["Asia/Kolkata"]
    assert len(await suggested("")) == 25


@pytest.mark.usefixtures("full_results")
async def test_games_start_only_in_allowed_channels_and_their_threads(world, admin, alice, bob):
    other = world.guild.create_text_channel("other")
    await admin.do("settings", allow_channel=world.channel, boards="public")
    assert f"Play in <#{world.channel.id}>" in await alice.says("play", other)
    thread = world.thread(world.channel)
    await alice.do("play", thread)
    assert (await alice.miss(other)).ephemeral
    await alice.hit(other)
    assert world.posts(other) == []
    assert "found" in text(world.posts(thread)[-1])
    await admin.do("settings", allow_everywhere=True)
    assert "attempts left" in await bob.says("play", other)


async def test_the_log_records_who_changed_what_even_its_own_end(world, admin):
    log = world.guild.create_text_channel("log")
    await admin.do("settings", log_channel=log)
    await admin.do("difficulty set", preset="hard", locked=True)
    await admin.do("twist on", name="liar", chance=0.2, scope="server")
    await admin.do("twist off", name="liar")
    await admin.do("difficulty reset")
    await admin.do("settings", log_off=True)
    await admin.do("settings", boards="public")
    here = f"**<#{world.channel.id}>:**"
    assert [text(post).split("\n") for post in world.posts(log)] == [
        [change, f"-# By admin (<@{admin.id}>)"]
        for change in (
            f"**Log channel:** <#{log.id}>",
            f"{here} Hard, 1–1,000 in 10 attempts",
            f"{here} rules locked",
            "**Server default:** 🤥\xa0Liar on. Each hint has a 20% chance to be false.",
            f"{here} 🤥\xa0Liar off",
            f"{here} difficulty reset",
            "**Log channel:** none",
        )
    ]
    sent = [call.json for call in world.env.http_requests if call.path.endswith("/messages")]
    assert {str(message["allowed_mentions"]) for message in sent} == {"{'parse': []}"}


async def test_a_log_channel_that_the_bot_cannot_post_in_is_refused(world, admin):
    await world.mute_bot()
    assert "cannot post" in await admin.says("settings", log_channel=world.channel)
