import json
from dataclasses import replace
from datetime import datetime
from zoneinfo import ZoneInfo

import discord
import pytest
from simcord.backend.models import Overwrite

from hunch.services.games.race_terms import RaceTerms
from hunch.services.setup.presets import ServerStyle
from hunch.services.tournaments import hosting
from hunch.services.tournaments.planning import PlanChanges
from hunch.settings import TypedGuesses
from hunch.store.core import servers
from hunch.store.games import games
from hunch.store.tournaments import tournaments
from hunch.store.tournaments.tournaments import Format
from hunch_cogs.setup import actions
from hunch_cogs.setup.actions import Draft
from hunch_cogs.ui.custom_ids import Action
from tests.support.setup import Panel, set_up
from tests.support.world import buttons, components, text


async def races(world):
    found = await world.write(games.open_terms, RaceTerms)
    return [(await world.write(games.channel_of, game), terms.high) for game, terms in found]


async def cups(world):
    return [tournament.plan for tournament in await world.write(tournaments.live)]


def local(plan, zone):
    return f"{datetime.fromtimestamp(plan.start, ZoneInfo(zone)):%a %H:%M}"


@pytest.mark.parametrize(
    ("style", "high"), [("relaxed", 100), ("lively", 1_000), ("competitive", 10_000)]
)
async def test_confirm_gives_a_channel_its_lobby_race_recap_and_cup(world, admin, style, high):
    arcade, before = world.guild.create_text_channel("arcade"), world.dump()
    panel = await Panel.open(admin)
    first = panel.shown.response.id
    await panel.pick(arcade)
    await panel.pick(style)
    await panel.press("Next")
    await world.restart()
    await panel.pick("Asia/Kolkata")
    assert world.dump() == before
    await panel.press("Confirm")

    assert "Hunch is set up" in panel.text and panel.shown.response.id == first
    settings = await world.write(servers.settings)
    assert (settings.lobby_channel, settings.recap_channel) == (arcade.id, arcade.id)
    assert await races(world) == [(arcade.id, high)]
    (cup,) = await cups(world)
    assert (cup.channel, cup.every_days, cup.format) == (arcade.id, 7, "open")
    closes = replace(cup, start=cup.start + 60 * cup.minutes)
    assert [local(each, "Asia/Kolkata") for each in (cup, closes)] == ["Fri 09:00", "Sun 22:00"]
    assert 0 < cup.start - world.now <= 8 * 86_400


async def test_a_second_confirm_changes_nothing_even_between_two_races(world, admin, alice):
    other = await (await (await Panel.open(admin)).press("Next")).pick("Europe/Paris")
    await set_up(admin)
    ((race,),) = world.sql("SELECT id FROM game")
    await alice.do("guess", number=str(world.game(race).truth.secret))
    assert await races(world) == []
    assert "Nothing changed" in (await other.press("Confirm")).text
    await world.wait(12)
    assert (await races(world), len(await cups(world))) == ([(world.channel.id, 1_000)], 1)


async def test_a_new_channel_style_and_zone_move_it_all_and_keep_the_entrants(world, admin, alice):
    arcade = world.guild.create_text_channel("arcade")
    await set_up(admin)
    await admin.do("host edit", new_name="Our Cup")
    await alice.do("tournament join")
    panel = await (await Panel.open(admin)).press("Change set-up")
    await (await panel.pick(arcade)).pick("relaxed")
    await (await panel.press("Next", "Time zone")).pick("Asia/Tokyo")
    assert f"move here from <#{world.channel.id}>" in panel.text
    await panel.press("Confirm")
    (cup,) = await cups(world)
    assert (cup.name, cup.channel, local(cup, "Asia/Tokyo")) == ("Our Cup", arcade.id, "Fri 09:00")
    assert (cup.rounds, len(world.sql("SELECT * FROM entrant"))) == (3, 1)
    assert await races(world) == [(arcade.id, 100)]


async def test_next_weeks_cup_is_still_known_and_follows_a_new_zone(world, admin):
    panel = await set_up(admin)
    (first,) = await cups(world)
    await world.wait(first.start - world.now + 5)
    await world.wait(60 * first.minutes + 5)
    await world.wait(2)
    await (await panel.press("Change set-up", "Next", "Time zone")).pick("America/Chicago")
    await panel.press("Confirm")
    (cup,) = await cups(world)
    assert cup.start > first.start and local(cup, "America/Chicago") == "Fri 09:00"


async def test_a_cup_that_is_an_arena_keeps_its_format_and_its_hour(world, admin):
    start = int(datetime(2026, 1, 3, 19, tzinfo=ZoneInfo("UTC")).timestamp())
    old = PlanChanges("Weekly Cup", start, every_days=7, style="lively")
    await world.at_once((admin, hosting.create, Format.ARENA, old))
    panel = await (await (await Panel.open(admin)).press("Change set-up")).pick("relaxed")
    await (await (await panel.press("Next", "Time zone")).pick("Asia/Tokyo")).press("Confirm")
    (cup,) = await cups(world)
    assert (cup.format, cup.minutes, cup.style) == ("arena", 5, "relaxed")
    assert local(cup, "Asia/Tokyo") == "Sat 19:00"


async def test_a_new_style_and_zone_apply_from_the_cup_after_the_one_being_played(world, admin):
    panel = await set_up(admin)
    (playing,) = await cups(world)
    await admin.do("host start")
    await (await panel.press("Change set-up")).pick("relaxed")
    await (await (await panel.press("Next", "Time zone")).pick("Asia/Tokyo")).press("Confirm")
    assert await races(world) == [(world.channel.id, 100)]
    (cup,) = await cups(world)
    assert (cup.start, cup.rounds, cup.budget) == (playing.start, 5, 250)
    await world.restart()
    world.sql("UPDATE deadline SET due = 0 WHERE kind = 'end_round'")
    await world.wait(3)
    (cup,) = await cups(world)
    assert (cup.style, cup.rounds, cup.budget, cup.for_repeats) == ("relaxed", 3, 100, {})
    assert local(cup, "Asia/Tokyo") == "Fri 09:00"
    assert round((cup.start - playing.start) / 86_400) == 7


async def test_what_an_admin_made_by_hand_is_left_alone(world, admin):
    await admin.do("race start", high=77)
    await admin.do("host create", name="weekly cup", format="swiss", start="in 2 hours")
    assert "left it alone" in (await set_up(admin)).text
    assert await races(world) == [(world.channel.id, 77)]
    assert [cup.name for cup in await cups(world)] == ["weekly cup", "Weekly Cup 2"]


async def test_the_log_hears_of_it_and_the_channel_joins_the_play_channels(world, admin):
    log = world.guild.create_text_channel("log")
    await admin.do("settings", log_channel=log, allow_channel=log, time_zone="Oslo")
    panel = await (await Panel.open(admin)).press("Next")
    assert "I will allow them" in panel.text and "Europe/Oslo" in panel.text
    await (await panel.press("Confirm")).pick("off")
    heard = "\n".join(map(text, world.posts(log)))
    for news in ("**Lobby:**", "**Race** started", "Weekly Cup created", "only when a player"):
        assert news in heard
    settings = await world.write(servers.settings)
    assert (settings.play_channels, settings.results) == ((log.id, world.channel.id), "off")


async def test_a_typed_zone_is_read_asked_about_or_refused(admin):
    panel = await (await Panel.open(admin)).press("Next")
    assert "“Narnia” is not one time zone" in (await panel.type_zone("Narnia")).text
    assert "Which time zone is “USA”" in (await panel.type_zone("USA")).text
    assert "America/Chicago" in (await panel.pick("America/Chicago")).text
    await panel.press("Time zone")
    assert "UTC+2" in (await panel.type_zone("utc+2")).text
    assert "UTC+2" in (await panel.press("Confirm")).text


async def test_missing_permissions_are_named_and_only_some_stop_the_set_up(world, admin):
    panel = await (await (await Panel.open(admin)).press("Next")).pick("UTC")
    await world.mute_bot()
    assert "Send Messages" in text(await admin.press(panel.shown, "Confirm"))
    await panel.press("Back", "Next")
    assert "**Send Messages**" in panel.text and "Confirm" not in buttons(panel.shown)
    no_files = Overwrite(world.bot.user.id, 1, deny=discord.Permissions(attach_files=True).value)
    await world.change("set_overwrite", world.channel.id, no_files)
    await panel.press("Check again", "Confirm")
    assert "Hunch is set up" in panel.text and "**Attach Files**" in panel.text


async def test_typed_guesses_add_the_permissions_for_reactions(world, admin):
    no_reactions = discord.Permissions(add_reactions=True).value
    await world.change(
        "set_overwrite", world.channel.id, Overwrite(world.guild.id, 0, deny=no_reactions)
    )
    assert "Add Reactions" not in (await set_up(admin)).text
    world.options = {"typed_guesses": TypedGuesses.MENTIONS}
    await world.restart()
    assert "**Add Reactions**" in await admin.says("setup")


async def test_the_home_card_opens_the_panel_in_place(admin):
    home = await admin.do("hunch")
    panel = await Panel(admin, home).press("Settings", "Set up")
    assert "Set up Hunch" in panel.text and panel.shown.response.id == home.response.id


async def test_a_channel_that_is_deleted_meanwhile(world, admin):
    doomed = world.guild.create_text_channel("doomed")
    panel = await (await Panel.open(admin)).pick(doomed)
    await (await panel.press("Next")).pick("UTC")
    await world.change("delete_channel", doomed.id)
    assert "has been deleted" in text(await admin.press(panel.shown, "Confirm"))
    assert "Next" not in buttons((await panel.press("Back")).shown)
    assert await cups(world) == []


async def test_rights_are_checked_on_a_button_a_menu_and_a_modal(world, admin):
    panel = await (await Panel.open(admin)).press("Next")
    modal, shown = await admin.press(panel.shown, "Type it"), panel.shown
    await world.change("remove_member_role", world.guild.id, admin.id, world.admins.id)
    for refused in (
        await admin.actor.submit_modal(modal, {"zone": "Oslo"}),
        await admin.press(shown, "Back"),
        (await panel.pick("UTC")).shown,
    ):
        assert "Manage Server" in text(refused)
    own = [kind for kind in Action.__subclasses__() if kind.__module__ == actions.__name__]
    assert {kind.for_admins for kind in own} == {True}


async def test_a_member_who_was_granted_the_command_may_use_the_whole_panel(world, alice):
    for command in world.env.backend.commands[None].values():
        command["default_member_permissions"] = None  # As an override in the server's settings.
    panel = await (await Panel.open(alice)).press("Next")
    assert "Hunch is set up" in (await (await panel.type_zone("Oslo")).press("Confirm")).text


def test_the_longest_custom_id_fits():
    zone = "America/Argentina/ComodRivadavia"
    assert len(Draft("check", 2**64, ServerStyle.COMPETITIVE, zone, "channel", 2).custom_id) <= 100


async def test_a_channels_difficulty_twists_and_lock(world, admin, alice):
    await admin.do("twist on", name="liar", chance=0.3, scope="server")
    panel = await (await Panel.open(admin)).press("Settings", "Channel rules")
    assert "no rules of its own" in panel.text
    await (await (await panel.pick("hard")).pick("liar", "drift")).press("Lock")
    rules = await alice.says("rules")
    assert all(part in rules for part in ("1–1,000", "30% chance", "Drift", "locked"))
    chosen = [
        o["value"] for c in components(panel.shown) for o in c.get("options", []) if o["default"]
    ]
    assert chosen == ["hard", "liar", "drift", "server"]
    assert "Nothing changed" in (await Panel(admin, panel.shown).pick("drift", "liar")).text
    await (await panel.pick(menu="No twists")).press("Unlock")
    assert "Liar" not in (rules := await alice.says("rules")) and "locked" not in rules
    await (await panel.press("Reset", "Server's rules")).pick("easy")
    assert "1–50" in (rules := await alice.says("rules")) and "Liar" in rules


async def test_a_thread_shows_what_it_takes_from_its_channel(world, admin):
    await admin.do("difficulty set", preset="expert")
    panel = await (await Panel.open(admin)).press("Settings", "Channel rules")
    await panel.pick(thread := world.thread(world.channel))
    assert f"<#{thread.id}>" in panel.text and "1–1,000,000" in panel.text


async def test_channels_with_their_own_rules_are_listed_ten_a_page(world, admin):
    panel = await (await Panel.open(admin)).press("Settings", "Channel rules", "List channels")
    assert "There are none" in panel.text
    made = [world.guild.create_text_channel(f"room-{number}") for number in range(12)]
    for channel in made:
        row = (world.guild.id, channel.id, json.dumps(True))
        await world.write(servers.ensure)
        world.sql("INSERT INTO rule VALUES (?, ?, 'locked', ?)", *row)
    await world.restart(60, lambda: world.env.backend.delete_channel(made[0].id))
    await panel.press("Back", "List channels")
    assert [c for c in made if str(c.id) in panel.text] == made[1:11]
    await panel.press("Next", "Change")
    assert f"Rules in <#{made[11].id}>" in panel.text and "Unlock" in buttons(panel.shown)


@pytest.mark.parametrize(
    ("event", "format_"),
    [("quick", "arena"), ("twisty", "arena"), ("knockout", "knockout"), ("swiss", "swiss")],
)
async def test_a_tournament_from_a_preset_is_scheduled_once(world, admin, event, format_):
    panels = [await Panel.open(admin) for _ in range(2)]
    for panel in panels:
        await (await panel.press("Settings", "New tournament")).pick(event)
    assert "is announced" in (await panels[0].press("Schedule")).text
    assert "already a tournament" in (await panels[1].press("Schedule")).text
    (plan,) = await cups(world)
    assert (plan.format, plan.every_days) == (format_, 0) and 590 < plan.start - world.now <= 600


async def test_the_day_and_time_menus_follow_the_servers_zone(world, admin):
    zone, arcade = "Pacific/Auckland", world.guild.create_text_channel("arcade")
    await admin.do("settings", time_zone=zone)
    panel = await (await Panel.open(admin)).press("Settings", "New tournament")
    today = datetime.fromtimestamp(world.now, ZoneInfo(zone))
    await (await panel.pick(str(today.date()))).pick("0")
    assert "has passed" in panel.text and "Schedule" not in buttons(panel.shown)
    await (await (await panel.pick("23")).pick(arcade)).press("Weekly")
    await panel.press("Schedule")
    (plan,) = await cups(world)
    assert (plan.channel, plan.every_days) == (arcade.id, 7)
    assert local(plan, zone) == f"{today:%a} 23:00"

    late = await (await Panel.open(admin)).press("Settings", "New tournament")
    await (await late.pick(str(today.date()))).pick("22")
    await world.wait(plan.start - world.now - 1_800)
    assert "has already passed" in (await late.press("Schedule")).text


async def test_a_tournament_is_called_off_from_the_panel_once_that_is_confirmed(world):
    await set_up(world.admin)
    panel = await (await Panel.open(world.admin)).pick("1", menu="Call a tournament off")
    assert world.sql("SELECT phase FROM tournament") == [("sign_up",)]
    assert "is cancelled" in (await panel.press("Call it off")).text
    assert "**Weekly cup:** none" in (await panel.press("Back")).text


async def test_the_always_on_race_gives_no_clue_until_somebody_guesses(world):
    await set_up(world.admin)
    await world.wait(3_600)
    assert world.game(1).moves == ()
    await world.alice.do("guess", number=str(world.game(1).truth.secret % 100 + 1))
    await world.wait(1_810)
    assert world.game(1).moves[1:] == ("clue",)
