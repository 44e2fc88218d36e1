import csv
import io

import pytest

from hunch.cli import main
from hunch.services.games import dealing, moves
from hunch.services.games.modes.race import GUESSES_PER_CLUE
from tests.support.cards import WORST_NAME, check_card
from tests.support.channel import race
from tests.support.economy import DAY, books_balance, erase, has_role, open_log
from tests.support.setup import Panel
from tests.support.world import buttons, message_of, text

HOUR = 3_600


@pytest.fixture(autouse=True)
def known_secret(monkeypatch):
    """The secret is far from both ends of every range that is used here."""
    monkeypatch.setattr(dealing, "new_seed", lambda: bytes([5]) * 32)


async def start(world, **options):
    usual = {"title": "A mug", "high": 1_024, "hints": False, "minutes": 60, "clue_minutes": 0}
    given = {name: value for name, value in (usual | options).items() if value is not None}
    return await world.admin.says("race start", **given)


async def off_by(member, distance):
    await member.world.wait(5)
    return await member.says("guess", number=str(race(member.world).truth.secret + distance))


async def run_out(world):
    await world.wait(HOUR)
    await world.redrawn()


def winners_card(world):
    (card,) = (post for post in world.posts() if "Check the order" in buttons(post))
    return check_card(card)


def winners(world):
    return [line.split()[1] for line in text(winners_card(world)).splitlines() if line[0] == "`"]


def pinged(world):
    """Who the winners' cards have notified."""
    posts = (call.json for call in world.env.http_requests if call.method == "POST")
    sent = [post for post in posts if "The giveaway is over" in str(post)]
    return [int(user) for post in sent for user in post["allowed_mentions"].get("users", [])]


def attached(world, shown):
    (attachment,) = message_of(shown).attachments
    return world.env.backend.cdn.get(attachment.url)


async def test_a_giveaway_comes_through_a_restart_at_every_stage(world, admin, alice, bob):
    carol, dave, role = world.member("carol"), world.member("dave"), world.guild.create_role("Won")
    log = await open_log(world)
    await start(world, start="in 2 hours", winners=2, prize="100", winner_role=role)
    await world.restart(60)
    assert "It starts on" in text(world.posts()[0]) and not buttons(world.posts()[0])
    assert "Guessing starts on" in await off_by(alice, 0)
    await world.restart(3 * HOUR)
    await world.wait(3)
    (board,) = world.posts()
    assert "A mug" in text(board) and "no hints and no clues" in text(board)
    for member, distance in ((dave, 9), (bob, 3), (carol, -3), (alice, 1)):
        assert "Miss" in await off_by(member, distance)
    await world.restart(2 * HOUR)
    assert "alice" in await off_by(alice, 0)
    await world.restart()
    await world.redrawn()
    assert (winners(world), pinged(world)) == (["alice", "bob"], [alice.id, bob.id])
    await admin.do("economy take", member=alice, amount="30", reason="spent")
    assert "70 coins" in await admin.says("race pass", member=alice, reason="a second account")
    await world.restart()
    await world.wait(3)
    assert (winners(world), pinged(world)[2:]) == (["bob", "carol"], [carol.id])
    assert [member.coins for member in (alice, bob, carol, dave)] == [0, 100, 100, 0]
    assert [has_role(member, role) for member in (alice, bob, carol)] == [False, True, True]
    assert "Passed over" in log() and "a second account" in log()
    assert await books_balance(world)


async def test_the_nearest_win_if_nobody_finds_it_and_the_record_shows_the_order(
    world, admin, alice, bob, tmp_path, capsys
):
    gone, cheat = world.member("gone"), world.member("cheat")
    await admin.do("settings", results="off")
    await admin.confirms("moderate unrank", member=cheat, reason="a script")
    await start(world, winners=3)
    for member, distance in ((bob, 7), (alice, -7), (gone, 1), (cheat, 2), (bob, 8)):
        await off_by(member, distance)
    await erase(gone)
    await run_out(world)
    assert winners(world) == ["bob", "alice"]
    assert "Nobody found it" in text(winners_card(world))
    order = await alice.press(winners_card(world), "Check the order")
    table = list(csv.DictReader(io.StringIO(attached(world, order).decode())))
    seen = [" ".join([row["move"], row["player"], row["place"]]) for row in table]
    assert seen == ["3  ", "4 3 ", "1 1 1", "2 2 2", "5 1 "]
    (record := tmp_path / "record.json").write_bytes(
        attached(world, await alice.press(order, "Verify"))
    )
    assert main(["verify", str(record), "--nearest"]) == 0
    listed = [line.split()[1:] for line in capsys.readouterr().out.splitlines()[-5:]]
    assert listed == [[row["move"], row["guess"]] for row in table]
    await erase(bob)
    await world.redrawn()
    assert winners(world) == ["alice"]


async def test_the_nearest_code_has_most_digits_in_place(world, admin, alice, bob):
    await admin.do("difficulty set", preset="code3")
    await admin.do("race start", winners=2, minutes=60)
    a, b, c = (game := race(world)).rules.kind.text(game.truth.secret)
    x, y, *_ = (digit for digit in "0123456789" if digit not in (a, b, c))
    for member, code in ((alice, b + c + a), (bob, a + x + y), (admin, a + c + x)):
        await member.do("guess", number=code)
    await run_out(world)
    assert winners(world) == ["admin", "bob"]


async def test_guesses_run_out_and_deleting_brings_no_more(world, alice, bob):
    await start(world, guesses=2)
    assert "**1 guess** left" in await off_by(alice, 1)
    assert "all your guesses" in await off_by(alice, 2)
    assert "Each player has 2 guesses" in await off_by(alice, 0)
    await erase(alice)
    assert "before you deleted" in await off_by(alice, 0)
    await erase(bob)
    assert "Miss" in await off_by(bob, 3)


async def test_clues_are_paced_to_the_length_whatever_the_crowd(world, admin):
    await admin.do("twist on", name="timer")
    await start(world, minutes=1_440, clue_minutes=None, high=10**6)
    assert "clues narrow the range" in text(world.posts()[0])
    crowd = [world.member(f"p{n}") for n in range(GUESSES_PER_CLUE)]
    await world.at_once(*((member, moves.make, n + 1, 1) for n, member in enumerate(crowd)))
    sizes = []
    for _ in range(19):
        sizes.append(race(world).board.span.size)
        await world.wait(DAY // 19 - 10 * (len(sizes) == 19))
    assert sizes[:2] == [10**6, 10**6 // 2] and sizes[-2] > 4 >= sizes[-1]
    assert race(world).ending is None


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"title": "\u200b \u3164"}, "visible characters"),
        ({"repeat": True}, "`title` and `repeat`"),
        ({"start": "soonish"}, "not a time that I can read"),
        ({"start": "2020-01-01 10:00"}, "in the past"),
        ({"start": "every friday 8pm"}, "can start only once"),
        ({"prize": "2000000000"}, "`prize` must be"),
    ],
)
async def test_bad_input_names_its_cause_and_starts_nothing(world, options, cause):
    assert cause in await start(world, **options)
    assert world.sql("SELECT id FROM game") == [] and not world.posts()


async def test_passing_over_needs_a_winner_and_cannot_help_the_admin(world, admin, alice, bob):
    await start(world, prize="10")
    await off_by(admin, 1)
    assert "not a winner" in await admin.says("race pass", member=alice, reason="x")
    await off_by(alice, 0)
    assert "not a giveaway's" in await admin.says("race pass", member=bob, reason="x", game=1)
    assert "move up yourself" in await admin.says("race pass", member=alice, reason="x")
    await world.redrawn()
    assert (winners(world), alice.coins, admin.coins) == (["alice"], 10, 0)


async def test_a_giveaway_that_is_stopped_before_its_start_never_begins(world, admin):
    await start(world, start="in 1 hour")
    await admin.do("race stop")
    await run_out(world)
    assert race(world).ending == "stopped"
    assert world.sql("SELECT * FROM deadline WHERE subject = 'race_start'") == []
    assert not any("Check the order" in buttons(post) for post in world.posts())


async def test_the_longest_title_stays_text_and_ten_winners_fit(world):
    await start(world, title="@everyone **[x](http://a.b)** " + "*" * 50, winners=10, prize="1m")
    crowd = [world.member("p", nick=WORST_NAME) for _ in range(11)]
    secret = race(world).truth.secret
    await world.at_once(*((p, moves.make, secret + 1 + n, 1) for n, p in enumerate(crowd)))
    board = text(check_card(world.posts()[0]))
    await run_out(world)
    for shown in (board, text(winners_card(world))):
        assert "@\u200beveryone \\*\\*\\[x\\]" in shown
    assert pinged(world) == [member.id for member in crowd[:10]]


async def test_the_panel_starts_a_giveaway_and_passes_a_winner_over(world, admin, alice, bob):
    panel = await (await Panel.open(admin)).press("Settings", "Giveaway")
    await panel.pick("1", menu="Lasts 1 day")
    await panel.press("No clues")
    fields = {"title": "A mug", "coins": "1k", "start": "at 7"}
    await world.restart()
    which = await admin.actor.submit_modal(await admin.press(panel.shown, "Next"), fields)
    assert "The race starts on" in text(await admin.press(which, buttons(which)[0]))
    await world.wait(DAY)
    await world.redrawn()
    for said in ("A mug", "1,000 coins", "3 guesses", "no hints and no clues"):
        assert said in text(world.posts()[-1])
    panel = await (await Panel.open(admin)).press("Settings", "Giveaway")
    assert "has a race already" in panel.text and "Next" not in buttons(panel.shown)
    await off_by(bob, 5)
    await off_by(alice, 2)
    await run_out(world)
    panel = await (await Panel.open(admin)).press("Settings", "Giveaway")
    why = await admin.choose(panel.shown, f"1 {alice.id}", custom_id="pass-over?")
    await admin.actor.submit_modal(why, {"reason": "no answer"})
    await world.redrawn()
    assert (winners(world), alice.coins, bob.coins) == (["bob"], 0, 1_000)
