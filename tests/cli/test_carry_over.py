"""What outlasts a restore, on either engine."""

import asyncio
import itertools
import subprocess
import time
from pathlib import Path

import pytest

from hunch.database import migrations, opening
from hunch.engine.game import Pass
from hunch.services.core.backend import Backend, Caller, Location
from hunch.services.core.queues.workers import Workers, on_a_thread
from hunch.services.daily import playing as daily
from hunch.services.economy import admin as economy_admin
from hunch.services.economy import limits, shop
from hunch.services.games import moves
from hunch.services.games.modes.solo import Choice
from hunch.services.moderation import ranking
from hunch.services.solo import stakes
from hunch.services.upkeep import privacy
from hunch.store.core import erase_server, posts, servers
from hunch.store.core.posts import PostRow
from hunch.store.economy import limits as stored_limits
from hunch.store.economy.limits import Restrictions
from hunch.store.economy.shop import Listing
from tests.support.databases import setting, sql
from tests.support.mishaps import zero_a_page
from tests.support.releases.stored import DUMPS, FILES, format_of, restore, unpack

ADMIN, ALICE, BOB, CAROL = 10, 70_000_001, 70_000_002, 70_000_003
INTERACTIONS = itertools.count(10**18)
OLDER_FILES = [file for file in FILES if format_of(file) < len(migrations.scripts("sqlite"))]


class Bot:
    """Each act opens the database, as a bot would that ran for that moment."""

    def __init__(self, address, hunch):
        self.address, self._hunch = address, hunch
        self._now = int(time.time()) - 1_000

    def hunch(self, *arguments):
        status, output = self._hunch(*arguments, HUNCH_DATABASE=setting(self.address))
        assert status == 0, output
        return output

    def act(self, player, use_case, *arguments, server=1):
        caller = Caller(server, Location(1), player, f"Name {player}", next(INTERACTIONS))
        return self._run(lambda backend: backend.act(caller, use_case, *arguments))

    def write(self, job, *arguments, server=1):
        return self._run(lambda backend: backend.write(server, job, *arguments))

    def stake(self, player, server=1):
        self.act(ADMIN, economy_admin.grant, player, 1_000, "why", server=server)
        quote = self.act(player, stakes.quote, Choice(), 100, server=server)
        self.act(player, stakes.accept, stakes.priced(quote), server=server)

    def column(self, name, table):
        return sorted(value for (value,) in sql(self.address, f"SELECT {name} FROM {table}"))

    def _run(self, work):
        async def run():
            async with opening.opened(self.address) as database:
                return await work(Backend(database, lambda: self._now, Workers(on_a_thread)))

        self._now += 10
        return asyncio.run(run())


@pytest.fixture
def bot(address, hunch):
    """Alice has a stake open and Bob has only a name. Then `saved.db` is made."""
    running = Bot(address, hunch)
    running.act(ADMIN, economy_admin.configure, {"stakes": True})
    running.stake(ALICE)
    running.act(BOB, limits.limits)
    running.hunch("backup", "saved.db")
    return running


def test_no_number_is_used_twice_and_none_is_skipped(bot):
    bot.stake(BOB)
    bot.act(ADMIN, economy_admin.grant, BOB, 5, "why", server=2)
    used = set(sql(bot.address, "SELECT guild_id, id FROM transfer WHERE id > 2 OR guild_id = 2"))
    output = bot.hunch("restore", "saved.db")
    assert ("Open games stopped: 1." in output, "Warning" in output) == (True, False)
    bot.stake(CAROL)
    bot.act(ADMIN, economy_admin.grant, BOB, 5, "why", server=2)
    assert bot.column("id", "game") == [1, 3]
    assert used.isdisjoint(sql(bot.address, "SELECT guild_id, id FROM transfer"))
    bot.hunch("audit")


@pytest.mark.parametrize("mishap", ["lost", "begun afresh"])
def test_without_the_old_database_numbers_skip_ahead_and_the_host_is_told(bot, mishap, request):
    if isinstance(bot.address, Path):
        bot.address.unlink()
    else:
        bot.address = request.getfixturevalue("postgres").new_database()
    if mishap == "begun afresh":
        bot.act(CAROL, limits.set_limits, None, 30)
    assert "Tell your players" in bot.hunch("restore", "saved.db")
    assert bot.column("player_id", "member") == [ADMIN, ALICE, BOB]
    assert bot.column("player_id", "restriction") == [CAROL] * (mishap == "begun afresh")
    bot.write(servers.ensure, server=2)
    for server, name in itertools.product((1, 2), ("game", "duel", "tournament", "outbox")):
        assert bot.write(servers.next_number, name, server=server) > 100_000


def test_limits_bars_and_unrankings_carry_over_and_so_does_their_lifting(bot):
    bot.act(ALICE, limits.set_limits, limits.LossLimit(50), 365)
    bot.act(CAROL, limits.set_limits, None, 365, server=2)
    bot.write(stored_limits.save, BOB, Restrictions(barred=True))
    bot.act(ADMIN, ranking.unrank, BOB, "why")
    expected = set(sql(bot.address, "SELECT * FROM restriction"))
    bot.hunch("restore", "saved.db")
    assert set(sql(bot.address, "SELECT * FROM restriction")) == expected
    assert bot.column("player_id", "unranked") == [BOB]

    bot.hunch("backup", "barred.db")
    bot.write(stored_limits.save, BOB, Restrictions())
    bot.act(ADMIN, ranking.restore, BOB)
    bot.hunch("restore", "barred.db")
    assert bot.column("player_id", "restriction") == [ALICE, CAROL]
    assert bot.column("player_id", "unranked") == []


def test_deleted_members_stay_deleted_even_if_they_came_back_or_never_played(bot):
    bot.act(ADMIN, economy_admin.grant, CAROL, 5, "why")
    bot.hunch("backup", "later.db")
    for player in (ALICE, BOB, CAROL):
        bot.act(player, privacy.erase)
    bot.act(ALICE, limits.limits)
    assert "Members deleted again: 3." in bot.hunch("restore", "later.db")
    assert "Members deleted again: 2." in bot.hunch("restore", "saved.db")
    assert bot.column("player_id", "member") == [ADMIN]
    assert bot.column("id", "game") == bot.column("id", "account WHERE kind = 'player'") == []
    assert not isinstance(bot.address, Path) or b"Name 7000" not in bot.address.read_bytes()
    bot.hunch("audit")


def test_nobody_is_deleted_for_being_missing_from_an_older_database(bot):
    bot.stake(CAROL)
    bot.act(CAROL, limits.set_limits, None, 365)
    bot.hunch("backup", "later.db")
    bot.hunch("restore", "saved.db")
    bot.act(BOB, privacy.erase)
    bot.hunch("restore", "later.db")
    assert bot.column("player_id", "member") == [ADMIN, ALICE, CAROL]
    assert bot.column("player_id", "restriction") == [CAROL]


def test_a_daily_that_was_given_up_since_the_backup_has_a_new_secret(bot):
    bot.act(ALICE, daily.enter)
    bot.hunch("backup", "later.db")
    (known,) = bot.column("seed", "daily")
    bot.act(BOB, daily.enter)
    bot.write(moves.impose, 3, Pass.GIVE_UP)
    bot.hunch("restore", "later.db")
    bot.act(BOB, daily.enter)
    assert bot.column("seed", "game WHERE id = 4") == bot.column("seed", "daily") != [known]


def test_an_erased_server_stays_erased(bot):
    bot.write(erase_server.step)
    assert "Servers and chats deleted again: 1." in bot.hunch("restore", "saved.db")
    assert bot.column("id", "guild") == bot.column("name", "member") == []


def test_posted_cards_are_redrawn_from_the_restored_data(bot):
    card = PostRow("race 1", 5, message_id=6, message_channel_id=5, digest="as it was")
    bot.write(posts.save, card)
    bot.hunch("backup", "later.db")
    bot.hunch("restore", "later.db")
    assert bot.write(posts.load, card.topic).digest is None
    assert bot.column("lane", "outbox WHERE payload LIKE '%race 1%'") == [5]


def test_a_role_bought_for_a_time_since_the_backup_is_taken_back(bot):
    bot.act(ADMIN, shop.put_on_sale, listing := Listing(5, 30, 7))
    bot.act(ALICE, shop.buy, listing, False)
    bot.hunch("restore", "saved.db")
    assert bot.column("lane", "outbox WHERE kind = 'RevokeRole'") == [ALICE]


@pytest.mark.parametrize(("table", "warned"), [("move", False), ("member", True)])
def test_what_can_be_read_of_a_damaged_database_carries_over(hunch, tmp_path, table, warned):
    bot = Bot(tmp_path / "hunch.db", hunch)
    for player in (ALICE, BOB):
        bot.act(player, limits.limits)
    bot.hunch("backup", "saved.db")
    bot.act(ALICE, limits.set_limits, None, 365)
    bot.act(BOB, privacy.erase)
    zero_a_page(bot.address, table)
    assert ("Warning" in bot.hunch("restore", "saved.db")) == warned
    assert bot.column("player_id", "member") == bot.column("player_id", "restriction") == [ALICE]


@pytest.mark.parametrize("release", OLDER_FILES, ids=lambda file: file.stem)
def test_a_deletion_outlasts_the_restore_of_an_earlier_releases_backup(hunch, tmp_path, release):
    bot = Bot(unpack(tmp_path / "hunch.db", release), hunch)
    (*_, server), (leaver, *others) = bot.column("id", "guild"), bot.column("player_id", "member")
    bot.act(leaver, privacy.erase, server=server)
    (copy,) = (tmp_path / "backups").glob("hunch-upgrade-*.db")
    output = bot.hunch("restore", copy)
    assert ("Warning" in output, "could not" in output) == (False, False)
    assert bot.column("player_id", "member") == others
    bot.hunch("audit")


def test_another_bots_database_deletes_nothing_from_an_earlier_releases_backup(bot):
    saved = unpack(Path("release.db"))
    assert "Members deleted again: 0. Servers and chats deleted again: 0." in bot.hunch(
        "restore", saved
    )


@pytest.mark.parametrize("release", DUMPS, ids=lambda file: file.stem)
def test_a_pg_dump_of_any_release_is_restored_by_the_same_command(hunch, postgres, release):
    bot = Bot(restore(postgres.new_database(), release), hunch)
    subprocess.run(["pg_dump", "-Fc", "-f", "hunch.dump", bot.address.url], check=True)
    games = bot.column("seed", "game")
    (*_, server), (leaver, *others) = bot.column("id", "guild"), bot.column("player_id", "member")
    bot.hunch("restore", "hunch.dump", "--keep-games")
    assert bot.column("seed", "game") == games
    subprocess.run(["pg_dump", "-Fc", "-f", "later.dump", bot.address.url], check=True)
    bot.act(leaver, privacy.erase, server=server)
    for dump in ("later.dump", "hunch.dump"):
        assert "Warning" not in bot.hunch("restore", dump)
        assert bot.column("player_id", "member") == others
        assert bot.column("id", "game WHERE ended_at IS NULL") == []
    bot.hunch("audit")


async def test_nothing_is_restored_under_a_running_bot(bot, hunch):
    async with opening.opened(bot.address) as database:
        await database.read(1, 0, servers.is_known)
        named = {"HUNCH_DATABASE": setting(bot.address)}
        status, output = await asyncio.to_thread(hunch, "restore", "saved.db", **named)
    assert (status, "in use" in output) == (2, True)
