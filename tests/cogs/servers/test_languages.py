"""Which language a server's and a channel's public cards are in."""

import json
from gettext import NullTranslations

import discord
import pytest

from hunch.services.core.calendar import DAY
from hunch.services.servers import settings
from hunch_cogs.ui.languages import LANGUAGES
from tests.support.cards import check_card
from tests.support.setup import Panel, set_up
from tests.support.world import Member, components, text


class Marked(NullTranslations):
    """A catalogue that puts its language's code before every message."""

    def __init__(self, code):
        super().__init__()
        self.code = code

    def gettext(self, message):
        return f"[{self.code}]{message}"


@pytest.fixture
def pseudo_languages():
    pass


@pytest.fixture(autouse=True)
def marked_catalogues(monkeypatch):
    for code in ("de", "fr"):
        monkeypatch.setitem(vars(LANGUAGES[code]), "messages", Marked(code))


def spoken(shown):
    return next((code for code in ("de", "fr") if f"[{code}]" in text(shown)), "en")


def stored(world, guild=None):
    ((found,),) = world.sql("SELECT settings FROM guild WHERE id = ?", (guild or world.guild).id)
    return json.loads(found)


async def lobby_language(world, channel=None):
    await world.wait(2)
    (lobby,) = world.posts(channel)
    return spoken(lobby)


def chosen(shown):
    options = (option for part in components(shown) for option in part.get("options", []))
    return [o["label"] for o in options if o.get("default") and "Language" in o["label"]]


async def test_the_lobby_and_the_log_follow_a_change_and_private_cards_do_not(world):
    log = world.guild.create_text_channel("log")
    await world.admin.do("settings", lobby_channel=world.channel, log_channel=log)
    assert await lobby_language(world) == "en"
    shown = await world.admin.do("settings", language="de")
    assert "**Language of public cards:** Deutsch" in text(shown) and spoken(shown) == "en"
    assert await lobby_language(world) == "de"
    assert "[de]**Language of public cards:** Deutsch" in text(world.posts(log)[-1])
    assert spoken(await world.alice.do("hunch")) == "en"
    await world.admin.do("settings", language="en-US")
    assert await lobby_language(world) == "en"


async def test_a_channel_overrides_the_server_until_it_is_reset(world):
    log = world.guild.create_text_channel("log")
    await world.admin.do("settings", lobby_channel=world.channel, log_channel=log, language="de")
    said = await world.admin.says("settings", language="fr", language_channel=world.channel)
    assert f"**Français in:** <#{world.channel.id}>" in said and "cards:** Deutsch" in said
    assert await lobby_language(world) == "fr"
    assert f"[de]**<#{world.channel.id}>:** language set to Français" in text(world.posts(log)[-1])
    await world.admin.do("settings", language="en-US", language_channel=world.channel)
    assert await lobby_language(world) == "en"
    assert " in:** <#" not in await world.admin.says("settings", language_reset=world.channel)
    assert await lobby_language(world) == "de"
    assert "language reset" in text(world.posts(log)[-1])


async def test_a_race_and_a_sign_up_are_drawn_again(world):
    await world.admin.confirms("race start", high=5_000)
    await world.admin.confirms(
        "host create", name="Cup", start="in 2 hours", format="arena", budget="2000"
    )
    await world.wait(2)
    await world.admin.do("settings", language="de")
    await world.wait(3)
    race, sign_up = map(text, world.posts())
    assert "5.000" in race and "2.000" in sign_up


async def test_a_request_that_makes_no_sense_changes_nothing(world):
    await world.admin.do("settings", boards="public", language="en-US")
    before, here = world.dump(), world.channel
    for options, cause in [
        ({"language_channel": here}, "needs a `language`"),
        ({"language": "de", "language_channel": here, "language_reset": here}, "contradict"),
        ({"language_reset": here}, "already how it is"),
        ({"language": "en-US"}, "already how it is"),
    ]:
        assert cause in await world.admin.says("settings", **options)
    assert world.dump() == before


async def test_the_most_channels_fit_on_the_card_and_one_more_is_refused(world):
    codes, first = list(LANGUAGES), 10**18
    for n in range(settings.MAX_CHANNEL_LANGUAGES):
        changes = settings.Changes(
            allow_channel=first + n, language=codes[n % len(codes)], language_channel=first + n
        )
        await world.at_once((world.admin, settings.change, changes))
    assert text(check_card(await world.admin.do("settings"))).count("<#") == 100
    said = await world.admin.says("settings", language="de", language_channel=world.channel)
    assert "At most 50 channels" in said and len(stored(world)["channel_languages"]) == 50


async def test_a_deleted_channel_loses_its_language_even_while_the_bot_is_down(world):
    seen, unseen = (world.guild.create_text_channel(name) for name in ("seen", "unseen"))
    for channel in (world.channel, seen, unseen):
        await world.admin.do("settings", language="fr", language_channel=channel)
    await world.change("delete_channel", seen.id)
    assert len(stored(world)["channel_languages"]) == 2
    await world.restart(60, lambda: world.env.backend.delete_channel(unseen.id))
    assert stored(world)["channel_languages"] == [[world.channel.id, "fr"]]


async def test_a_language_that_is_no_longer_known_gives_english(world):
    await world.admin.do("settings", language="de")
    world.sql("UPDATE guild SET settings = ?", json.dumps({"language": "tlh"}))
    assert "cards:** English" in await world.admin.says("settings", lobby_channel=world.channel)
    assert await lobby_language(world) == "en"


async def test_the_set_up_offers_it_first_and_names_the_cup_in_it(world):
    panel = await (await Panel.open(world.admin)).pick("relaxed")
    assert chosen(panel.shown) == ["Language: English"]
    await panel.pick("de")
    assert "now in Deutsch" in panel.text and chosen(panel.shown) == ["Language: Deutsch"]
    await (await (await panel.press("Next")).pick("Europe/Berlin")).press("Confirm")
    assert "Relaxed" in panel.text
    await world.wait(2)
    assert any("de\\]Weekly Cup" in text(post) for post in world.posts())
    await panel.pick("fr")
    assert chosen(panel.shown) == ["Language: Français"] and stored(world)["language"] == "fr"


async def test_the_panel_gives_a_channel_a_language_and_takes_it_back(world):
    panel = await (await set_up(world.admin)).press("Channel rules")
    assert chosen(panel.shown) == ["Language: the same as the server"]
    await panel.pick("fr")
    assert stored(world)["channel_languages"] == [[world.channel.id, "fr"]]
    assert "now in Français" in panel.text and chosen(panel.shown) == ["Language: Français"]
    await panel.pick("server")
    assert "now in English" in panel.text and stored(world)["channel_languages"] == []
    assert chosen((await panel.pick(world.thread(world.channel))).shown) == []


def new_server(world, locale):
    guild = world.env.create_guild(preferred_locale=locale)
    return guild, guild.create_text_channel("chat")


def admin_of(world, guild):
    role = guild.create_role("Admins", permissions=discord.Permissions(manage_guild=True))
    return Member(world, guild.add_member(world.env.create_user("eve"), roles=[role]))


@pytest.mark.parametrize(("locale", "expected"), [("de", "de"), ("ja", "en"), ("en-GB", "en")])
async def test_a_new_server_is_welcomed_in_its_own_language(world, locale, expected):
    guild, channel = new_server(world, locale)
    await world.wait(2)
    assert [spoken(post) for post in world.posts(channel)] == [expected]
    assert (stored(world, guild)["language"] or "en") == expected


async def test_a_command_that_comes_before_the_join_event_starts_it_too(world):
    await world.bot.remove_cog("Welcome")
    guild, channel = new_server(world, "fr")
    await admin_of(world, guild).do("settings", channel, lobby_channel=channel)
    assert await lobby_language(world, channel) == "fr"


async def test_a_server_with_settings_keeps_english_whatever_discord_says_later(world):
    guild, channel = new_server(world, "en-US")
    await world.wait(2)
    await world.change("edit_guild", guild.id, {"preferred_locale": "de"})
    await world.restart(60)
    assert "cards:** English" in await admin_of(world, guild).says(
        "settings", channel, boards="public"
    )


async def test_an_old_server_that_has_nothing_stored_keeps_english(world):
    made = []

    def add():
        made.extend(new_server(world, "de"))
        world.env.backend.advance_clock(8 * DAY)

    await world.restart(60, add)
    guild, channel = made
    await admin_of(world, guild).do("settings", channel, lobby_channel=channel)
    assert await lobby_language(world, channel) == "en"
