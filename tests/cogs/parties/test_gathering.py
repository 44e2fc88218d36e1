import pytest

from hunch.services.core.calendar import DAY
from hunch.services.core.types import COMPUTER, PartyKind
from hunch.services.games.refusals import PartyStarted
from hunch.services.games.seating import GATHER_SECONDS
from hunch.services.parties import gathering
from hunch.services.parties.refusals import PartyFull
from tests.support.economy import erase
from tests.support.parties import Table
from tests.support.setup import set_up
from tests.support.world import buttons, text

KINDS = ["coop", "versus", "mole"]


async def test_a_party_is_opened_joined_and_started_by_buttons_and_calls_its_players(world):
    home = await world.alice.do("hunch")
    for label in ("More games", "Party", "Co-op"):
        await world.alice.press(home, label)
    table = Table(world, 1, [world.alice, world.bob])
    assert buttons(table.card) == ["Join", "Start", "Leave"]
    await world.restart()
    await world.bob.press(await world.bob.do("hunch"), "Join party")
    await world.wait(2)
    assert "alice, bob" in table.text
    assert "press **Join** on its card" in text(await table.press(world.admin, "Start"))
    await world.bob.press(table.card, "Start")
    (card,) = world.posts()
    assert f"<@{world.alice.id}>) guesses now" in text(card)
    assert "My seat" in buttons(await world.bob.do("hunch"))


@pytest.mark.parametrize(("kind", "seats"), [("coop", 2), ("versus", 2), ("mole", 4)])
async def test_computer_players_fill_the_seats_that_are_needed(world, kind, seats):
    table = await Table.started(world, kind, people=1)
    assert len((await table.party()).seats) == seats
    assert len(world.posts()) == 1
    assert f"Bot\xa0{seats}" in table.text


async def test_a_member_takes_a_computers_seat_at_a_full_table_and_then_it_is_full(world):
    table = await Table.gathered(world, "mole", people=7, computers=1)
    late = [world.member("late") for _ in range(3)]
    outcomes = await world.at_once(*((member, gathering.join, table.number) for member in late))
    assert sum(isinstance(outcome, PartyFull) for outcome in outcomes) == 2
    assert len((await table.party()).people) == len((await table.party()).seats) == 8


async def test_presses_at_the_same_moment_act_once(world):
    table = await Table.gathered(world, "versus", people=3)
    outcomes = await world.at_once(*((m, gathering.start, table.number) for m in table.members))
    assert sum(isinstance(outcome, PartyStarted) for outcome in outcomes) == 2
    assert len(table.game_ids) == 3
    for member in table.members:
        await member.do("giveup")
    again = await world.at_once(*((m, gathering.again, table.number) for m in table.members))
    assert again == [2, 2, 2]


async def test_a_party_that_never_starts_closes_but_not_while_the_bot_is_down(world):
    table = await Table.gathered(world, "coop")
    await world.restart(down_for=3_600)
    await world.wait(5)
    assert table.stage == "gathering" and "Join" in buttons(table.card)
    await world.wait(GATHER_SECONDS)
    assert "nobody pressed Start" in table.text
    assert "You took a seat" in await table.members[0].says("party", kind="coop")


async def test_the_last_to_leave_closes_it(world):
    table = await Table.gathered(world, "coop", computers=2)
    await table.press(table.members[0], "Leave")
    assert "p0" not in table.text
    await table.press(table.members[1], "Leave")
    assert "Everyone left" in table.text


async def test_again_keeps_the_table_together(world):
    table = await Table.started(world, "coop", computers=1)
    await table.hit()
    await table.press(table.members[1], "Again")
    following = Table(world, 2, table.members)
    assert (await following.party()).seats == (await table.party()).seats
    assert "Start" in buttons(following.card)


async def test_again_long_afterwards_seats_only_those_who_press_it(world):
    table = await Table.started(world, "coop", people=3, computers=1)
    _, back, also_back = table.members
    await table.hit()
    await world.wait(GATHER_SECONDS + 1)
    await table.press(back, "Again")
    following = Table(world, 2, table.members)
    assert (await following.party()).seats == (back.id, COMPUTER)
    await table.press(also_back, "Again")
    assert (await following.party()).seats == (back.id, also_back.id, COMPUTER)


async def test_my_seat_does_not_tell_a_member_who_has_left_that_they_have_one(world):
    table = await Table.gathered(world, "coop")
    leaver = table.members[1]
    home = await leaver.do("hunch")
    await table.press(leaver, "Leave")
    assert "press **Join** on its card" in text(await leaver.press(home, "My seat"))


async def test_a_player_sits_at_one_party_at_a_time(world):
    first = await Table.started(world, "coop")
    second = await Table.gathered(world, "versus")
    assert "already have a seat at party 1" in text(await second.press(first.members[0], "Join"))
    third = await Table.gathered(world, "mole")
    await third.press(second.members[0], "Join")
    assert (await second.party()).people == [second.members[1].id]
    assert "At most 3 parties" in await world.alice.says("party", kind="coop")


async def test_a_member_opens_only_so_many_a_day(world, monkeypatch):
    monkeypatch.setattr(gathering, "MAX_PER_DAY", 2)
    for _ in range(2):
        await world.alice.do("party", kind="coop")
    before = world.dump()
    assert "2 parties today" in await world.alice.says("party", kind="coop")
    assert "Only versus has teams" in await world.bob.says("party", kind="mole", teams=True)
    assert world.dump() == before
    await world.wait(DAY)
    assert "You took a seat" in await world.alice.says("party", kind="coop")


async def test_an_admin_turns_parties_and_traps_off_for_a_channel(world):
    other = world.guild.create_text_channel("other")
    panel = await (await set_up(world.admin)).press("Channel rules")
    await (await panel.pick(world.channel)).press("Turn off")
    assert "turned parties and traps off" in await world.alice.says("party", kind="coop")
    assert "turned parties and traps off" in await world.alice.says("trap", number="5")
    assert "You took a seat" in await world.alice.says("party", other, kind="coop")
    await world.admin.do("difficulty set", party_games=True)
    assert "is set" in await world.alice.says("trap", number="5")


@pytest.mark.parametrize("kind", KINDS)
async def test_a_deleted_channel_ends_its_parties_and_frees_their_players(world, kind):
    playing = await Table.started(world, kind)
    waiting = await Table.gathered(world, kind)
    other = world.guild.create_text_channel("other")
    await world.change("delete_channel", world.channel.id)
    await world.wait(5)
    assert (playing.stage, waiting.stage) == ("over", "closed")
    assert world.sql("SELECT count(*) FROM deadline WHERE subject = 'party'") == [(0,)]
    assert "You took a seat" in await playing.members[0].says("party", other, kind=kind)


@pytest.mark.parametrize("kind", KINDS)
async def test_deleting_ones_data_hands_the_seat_to_a_computer(world, kind):
    table = await Table.started(world, kind)
    leaver = table.members[0]
    if kind != "versus":
        await table.miss()
    await erase(leaver)
    await world.wait(5)
    assert table.stage == "playing"
    assert "p0" not in table.text
    assert str(leaver.id) not in repr(
        [rows for name, rows in world.dump().items() if name not in ("tally", "deadline")]
    )


@pytest.mark.parametrize("kind", PartyKind)
async def test_a_party_that_everyone_ignores_ends_by_itself_and_pays_nothing(world, kind):
    table = await Table.started(world, kind.value, computers=2)
    for _ in range(30):
        await world.wait(100)
        if table.stage == "over":
            break
    await world.wait(5)
    assert "Again" in buttons(table.card)
    assert (
        world.sql("SELECT count(*) FROM transfer")
        == world.sql("SELECT count(*) FROM score")
        == [(0,)]
    )


async def test_a_barred_member_gets_no_new_game_by_again_or_by_start(world):
    table = await Table.started(world, "coop", people=3)
    early, late, other = table.members
    await table.hit()
    await world.admin.do("economy bar", member=early, reason="rude")
    await table.press(other, "Again")
    following = Table(world, 2, table.members)
    assert (await following.party()).people == [late.id, other.id]
    await world.admin.do("economy bar", member=late, reason="rude")
    assert "barred" in text(await following.press(late, "Start"))
    await following.press(other, "Start")
    assert (await following.party()).people == [other.id]


@pytest.mark.parametrize("kind", KINDS)
async def test_a_typed_guess_follows_a_player_back_to_an_older_game(world, kind):
    table = await Table.gathered(world, kind)
    player = table.members[0]
    await player.do("play")
    await table.press(player, "Start")
    await player.do("play")
    await player.do("guess", number="50")
    assert (world.game(1).moves, table.game.moves) == ((50,), ())


async def test_again_keeps_the_table_after_an_onlooker_has_pressed_it(world):
    table = await Table.started(world, "coop", people=3)
    await table.hit()
    await table.press(world.bob, "Again")
    await Table(world, 2, []).press(table.members[0], "Join")
    await table.press(table.members[0], "Again")
    assert (await Table(world, 2, []).party()).people == [world.bob.id]
    assert (await Table(world, 3, []).party()).seats == (await table.party()).seats
