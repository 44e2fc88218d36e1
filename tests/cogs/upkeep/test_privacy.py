import asyncio

import pytest

from hunch.services.economy import audit
from hunch.services.moderation.ranking import ERASED_DUEL_DAYS
from hunch.services.upkeep import deadlines, server_events
from hunch.services.upkeep.privacy import TALLY_DAYS
from hunch.store import privacy as stored_privacy
from hunch.store.core import erase_server
from hunch.store.core.deadlines import Overdue, Subject
from hunch_cogs.upkeep.export_limits import ExportLimits
from tests.support import databases
from tests.support.economy import (
    DAY,
    allow_payments,
    allow_stakes,
    books_balance,
    configure,
    erase,
    give,
    has_role,
    in_escrow,
    press,
    stake,
)
from tests.support.events import happen, rejoin
from tests.support.privacy import GRACE, do_everything, export, tables_naming
from tests.support.world import text


async def test_every_table_with_a_player_id_is_exported_and_erased_or_kept(world):
    tables = [t for t, names in databases.columns(world.address).items() if "player_id" in names]
    assert sorted(tables) == sorted(
        [*stored_privacy.ERASED, *stored_privacy.UNLINKED, *stored_privacy.KEPT]
    )


async def test_an_export_has_the_players_data_but_no_open_seed(world, admin, alice, bob):
    await bob.win()
    await do_everything(world, alice)
    data = await export(alice)
    assert all(data[table] for table in (*stored_privacy.ERASED, "tally"))
    assert data["balance"] == sum(entry["amount"] for entry in data["ledger"]) == alice.coins
    assert sorted(game["id"] for game in data["game"]) == [2, 3, 5, 6]
    assert world.game(2).draws.seed.hex() in str(data)
    assert alice.game.draws.seed.hex() not in str(data)
    assert [act["note"] for act in (await export(admin))["admin_acts"]] == ["for Alice Smith"]


async def test_a_code_that_was_guessed_in_a_race_is_exported_whole(admin, alice):
    await admin.do("difficulty set", preset="code3")
    await admin.do("race start")
    await alice.do("guess", number="071")
    assert [each["guess"] for each in (await export(alice))["race_guesses"]] == ["071"]


async def test_a_member_gets_three_exports_in_ten_minutes(world, alice, bob):
    for _ in range(3):
        await export(alice)
        await world.wait(100)
    refused = await press(alice, await alice.do("privacy"), "export")
    assert "3 times in 10 minutes" in text(refused) and not refused.response.attachments
    assert f"<t:{world.now + 300}:R>" in text(refused)
    await export(bob)
    await world.wait(300)
    assert (await export(alice))["player"] == str(alice.id)


async def test_exports_are_made_one_at_a_time_and_servers_take_turns():
    limits, log = ExportLimits(lambda: 0), []

    async def make(guild):
        async with limits.turn(guild):
            log.append(guild)
            await asyncio.sleep(0)
            log.append("done")

    await asyncio.gather(*map(make, (1, 1, 1, 2)))
    assert log == [1, "done", 2, "done", 1, "done", 1, "done"]


async def test_nothing_is_deleted_without_confirmation(world, alice):
    await alice.win()
    menu = await alice.do("privacy")
    await press(alice, menu, "erase?")
    assert f"{TALLY_DAYS} days" in text(menu)
    await press(alice, menu, "privacy")
    assert alice.coins == 70


async def test_deleting_forfeits_open_games_balances_the_books_and_leaves_no_trace(
    world, alice, bob
):
    role = await do_everything(world, alice)
    await erase(alice)
    assert tables_naming(world, alice) == {"tally", "hold", "deadline"}
    assert "alice" not in repr(world.dump()).lower()
    assert (in_escrow(world), bob.coins, has_role(alice, role)) == (0, 7, False)
    assert world.sql("SELECT * FROM transfer WHERE reason = 'refund'") == []
    assert await books_balance(world)
    assert str(alice.id) not in await bob.says("history")
    await world.wait(TALLY_DAYS * DAY + 1)
    assert tables_naming(world, alice) == {"hold", "deadline"}  # She took rating from Bob.
    await world.wait((ERASED_DUEL_DAYS - TALLY_DAYS) * DAY)
    assert tables_naming(world, alice) == set()
    await alice.do("bonus")
    assert [entry["amount"] for entry in (await export(alice))["ledger"]] == [50]


async def test_an_admin_who_deletes_is_no_longer_named_in_the_ledger(world, admin, alice):
    await admin.do("economy grant", member=alice, amount="5", reason="a quiz")
    await erase(admin)
    await world.wait(TALLY_DAYS * DAY + 1)
    assert (tables_naming(world, admin), alice.coins) == (set(), 5)


async def test_deleting_resets_no_bonus_cap_or_limit(world, admin, alice, bob):
    await allow_stakes(world, alice, bob)
    await allow_payments(world, pay_limit="100")
    await configure(world, daily_cap="60")
    await alice.do("limits", daily_loss="100")
    await alice.do("bonus")
    await alice.do("pay", member=admin, amount="100")
    await bob.do("pay", member=alice, amount="100")
    await stake(alice)
    await erase(alice)
    for member in (alice, admin):
        await give(member, 1_000)
    assert "today's bonus" in await alice.says("bonus")
    assert "loss limit" in await alice.says("play", stake="10")
    assert "can send" in await alice.says("pay", member=bob, amount="1")
    assert "can receive" in await admin.says("pay", member=alice, amount="1")
    await alice.win()
    assert alice.coins == 1_010


async def test_a_bar_is_kept_until_it_is_lifted_and_a_shut_out_until_it_ends(
    world, admin, alice, bob
):
    await allow_stakes(world)
    await alice.confirms("limits", shut_out_days=5)
    await admin.do("economy bar", member=bob, reason="why")
    for member in (alice, bob):
        await erase(member)
    await world.wait(4 * DAY)
    assert "shut yourself out" in await alice.says("play", stake="10")
    await world.wait(DAY + 1)
    assert tables_naming(world, alice) == set()
    assert "barred" in await bob.says("bonus")
    await admin.do("economy unbar", member=bob, reason="why")
    assert tables_naming(world, bob) == set()


@pytest.mark.parametrize("bot_is", ["up", "down"])
async def test_a_servers_data_goes_after_the_grace_period(world, alice, bot_is):
    await do_everything(world, alice)
    await alice.do("daily")
    await happen(world, bot_is, "remove_guild", world.guild.id)
    await world.wait(GRACE - 100)
    assert alice.coins > 0
    await world.wait(200)
    assert {table for table, rows in world.dump().items() if rows} == set()


@pytest.mark.parametrize("asked_back", [False, True])
async def test_a_large_server_is_erased_in_steps_and_never_comes_back_in_part(
    world, alice, monkeypatch, asked_back
):
    monkeypatch.setattr(erase_server, "KEYS_PER_STEP", 8)
    await do_everything(world, alice)
    await world.change("remove_guild", world.guild.id)
    await world.wait(GRACE + 1)
    assert world.sql("SELECT erasing FROM guild") == [(1,)]
    assert await world.write(audit.auditable_servers) == []
    if asked_back:
        await world.write(server_events.server_present, set(), set())
    await world.wait(30)
    kept = {table for table, rows in world.dump().items() if rows}
    assert kept == ({"guild"} if asked_back else set())


async def test_hearing_again_of_a_removal_does_not_put_off_the_erasing(world, alice):
    await alice.win()
    await world.change("remove_guild", world.guild.id)
    await world.wait(GRACE - 100)
    await world.write(server_events.server_left)
    await world.wait(200)
    assert alice.coins == 0


async def test_an_outage_erases_nothing(world, alice):
    await alice.win()
    await world.change("emit", "GUILD_DELETE", {"id": str(world.guild.id), "unavailable": True})
    await world.wait(2 * GRACE)
    assert alice.coins == 70


@pytest.mark.parametrize("bot_is", ["up", "down"])
async def test_joining_again_keeps_a_servers_data(world, alice, bot_is):
    await alice.win()
    kept = world.env.backend.guilds[world.guild.id]
    await world.change("remove_guild", kept.id)
    await world.wait(GRACE - 100)
    await rejoin(world, kept, bot_is, down_for=GRACE)
    await world.wait(2 * GRACE)
    assert alice.coins == 70


async def test_a_grace_period_that_began_again_is_not_cut_short(world, alice):
    await alice.win()
    await world.write(server_events.server_left)
    await world.write(deadlines.complete_if_due, Overdue(world.guild.id, Subject.SERVER, 0))
    assert alice.coins == 70
