"""What entrants see."""

import csv
import io
import re

import pytest

from hunch.store.core import members
from hunch.store.tournaments import entrants
from hunch.store.tournaments.entrants import Entrant
from tests.support.cards import WORST_NAME, check_card
from tests.support.economy import press
from tests.support.tournaments import Cup, attachments
from tests.support.world import buttons, text


async def test_one_sign_up_card_keeps_a_live_count(world, alice):
    await Cup.announced(world, "swiss")
    for label, count in [("Join", "3 players"), ("Leave", "2 players")]:
        await alice.press(world.posts()[0], label)
        await world.wait(3)
        (card,) = world.posts()
        assert count in text(card)


async def test_a_board_is_private_even_where_boards_are_public(world, admin):
    await admin.do("settings", boards="public")
    cup = await Cup.started(world, "arena")
    posts = world.posts()
    assert "50" in buttons(await cup.players[0].press(posts[-1], "Play"))
    assert len(world.posts()) == len(posts)


async def test_a_bystander_who_presses_play_can_join_an_arena_from_there(world, alice):
    await Cup.started(world, "arena")
    offer = check_card(await alice.press(world.posts()[-1], "Play"))
    assert "You have not joined Cup yet" in text(offer)
    assert "50" in buttons(await alice.press(await alice.press(offer, "Join"), "Play"))


async def test_a_bystander_is_not_asked_to_join_a_closed_field(world, alice):
    await Cup.started(world, "knockout")
    told = check_card(await alice.press(world.posts()[-1], "Play"))
    assert "takes no more players" in text(told)
    assert list(buttons(told)) == ["Standings", "Home"]


async def test_entrants_and_hosts_are_told_what_comes_next(world, alice):
    cup = await Cup.announced(world, "arena")
    where = f"a card in <#{world.channel.id}>. Players press **Play**"
    assert where in await cup.join(alice)
    assert where in await cup.host("start")
    assert "until `/host resume`" in await cup.host("pause")
    assert where in await cup.host("resume")
    assert "Play" not in await cup.host("cancel")


async def test_what_stays_in_the_channel_still_reads_well_once_its_time_has_passed(world):
    cup = await Cup.announced(world, "arena", rounds=2, remind_role=world.guild.create_role("Fans"))
    await cup.until("remind")
    for act in ("start", "pause", "resume"):
        await cup.host(act)
        await world.wait(3)
    await cup.play_all()
    await cup.run_out()
    await world.redrawn()
    assert "wins Cup" in cup.news and not re.search(r"<t:\d+:R>", cup.news)


async def test_a_name_is_needed_only_where_several_fit(world, alice):
    first = await Cup.announced(world, "swiss")
    await Cup.announced(world, "swiss", name="Plate")
    assert "Say which" in await alice.says("tournament join")
    await first.host("start")
    assert "You are in Plate" in await alice.says("tournament join")
    assert "Against p1" in await first.players[0].says("tournament play")


async def test_past_results_export_with_names_as_text(world, alice):
    names = ["=1+1", "007", "@everyone", "Zoë, Jr"]
    cup = await Cup.started(world, "arena", names, rounds=1)
    await cup.play_all()
    await Cup.announced(world, "arena", 0, name="Next")
    page = await alice.do("tournament standings", name="cup")
    (file,) = attachments(await alice.press(page, "CSV"))
    rows = csv.DictReader(io.StringIO((await file.read()).decode("utf-8-sig")))
    assert [row["name"] for row in rows] == ["'=1+1", "'007", "'@everyone", "Zoë, Jr"]
    assert "@everyone" not in cup.news


@pytest.mark.parametrize("format", ["swiss", "knockout"])
@pytest.mark.parametrize(("name", "keyed"), [("Zoé", False), ("山田太郎", True)])
async def test_results_are_pictured_with_a_key_to_names_that_cannot_be_drawn(
    world, format, name, keyed
):
    cup = await Cup.started(world, format, [name, "Bo"])
    await cup.play_all()
    result = world.posts()[-1]
    assert len(result.attachments) == 1
    assert f"{name} wins" in text(result)
    assert bool(re.search(f"In the picture: `#[12]` {name}", text(result))) == keyed


@pytest.mark.parametrize("format", ["swiss", "knockout"])
async def test_the_largest_cards_fit_and_standings_show_your_own_row(world, admin, alice, format):
    async def crowd(tx):
        for n in range(1, 32):
            await members.remember(tx, n, f"{WORST_NAME[:-3]}李{n:02}")
            await entrants.add(tx, 1, Entrant(100 + n, n, 0, "", True))

    terms = {"twists": "all", "difficulty": "expert", "budget": "1000000", "split": "10 " * 10}
    cup = await Cup.announced(world, format, [WORST_NAME], name="*@" * 20, **terms)
    await world.write(crowd)
    for n in range(9):
        await Cup.announced(world, format, 0, name="*@" * 19 + f"*{n}", **terms)
    check_card(await alice.do("tournament list"))
    assert "Say which" in text(check_card(await alice.do("tournament join")))
    await cup.host("start")
    (player,) = cup.players
    page = check_card(await player.do("tournament standings"))
    pages = [text(page), text(check_card(await player.press(page, "Next")))]
    assert all("You: " in each for each in pages)
    assert [each.count("\n`") for each in pages] == [10, 10]
    assert ["15 ·" in each for each in pages] == [False, True]
    check_card(await press(player, world.posts()[-1], "round"))
    await player.hit()
    await cup.run_out()
    assert cup.phase == "finished"
    for post in world.posts():
        check_card(post)
