"""Each player is told whom they play, how it went and why, and what comes next."""

import pytest

from hunch_cogs.ui.card import Tone
from tests.support.tournaments import Cup
from tests.support.world import buttons, components, text


def tone(shown):
    return components(shown)[0]["accent_color"]


async def test_winner_and_loser_are_both_told_the_whole_result(world):
    cup = await Cup.started(world, "swiss", rounds=2)
    slow, quick = cup.players
    assert "Against p1" in await cup.open(slow)
    assert "Against p1" in text(await slow.miss())
    waiting = await slow.hit()
    assert "Waiting for p1" in text(waiting) and f"<t:{cup.due('end_round')}:R>" in text(waiting)
    won = await cup.play(quick)
    assert "You beat p0" in text(won) and tone(won) == Tone.GOOD
    await cup.judged()
    said = text(waiting)
    for fact in ("You lost to p1", "You: found it in 2 attempts", "p1: found it in 1 attempt"):
        assert fact in said
    for fact in (
        "Fewer attempts decided it",
        "0–1",
        f"Round 2 opens at <t:{cup.due('next_round')}:t>",
    ):
        assert fact in said
    assert "🎉" not in said and tone(waiting) == Tone.BAD


async def test_a_tie_break_is_named_and_the_last_round_promises_no_other(world):
    cup = await Cup.started(world, "swiss", 4, rounds=1)
    first, second = cup.players[:2]
    await cup.open(first)
    await world.wait(5)
    await first.hit()
    last = await cup.play(second)
    assert "level on attempts" in text(last)
    await cup.judged()
    assert "time decided it: you took 0 s, and they took 5 s" in text(last)
    assert "This was the last round" in text(last) and "Continue" not in buttons(last)


@pytest.mark.parametrize(
    ("format", "told"), [("swiss", "You drew with p0"), ("knockout", "better seed")]
)
async def test_a_level_match_says_how_it_was_settled(world, format, told):
    cup = await Cup.started(world, format)
    for player in cup.players:
        await cup.open(player)
        said = await player.says("giveup")
    assert told in said and "Neither of you found it" in said


async def test_a_longer_match_gives_its_score_after_each_game(world):
    cup = await Cup.started(world, "knockout", 4, best_of=3)
    strong, weak = cup.players[0], cup.players[3]
    await cup.play(strong)
    first = await cup.play(weak, misses=1)
    assert "You lost game 1 to p0" in text(first) and "for the next game" in text(first)
    await cup.judged()
    board = await cup.open(strong)
    assert "You won game 1 against p3" in board and "1–0" in board and "game 2 of 3" in board
    await strong.hit()
    await cup.play(weak, misses=1)
    await cup.judged()
    out = await cup.open(weak)
    assert "You lost to p0" in out and "0–2" in out and "You are out" in out


@pytest.mark.parametrize("end", ["finished", "cancelled"])
async def test_no_card_offers_what_has_ended(world, admin, end):
    role = world.guild.create_role("Fans")
    cup = await Cup.announced(world, "arena", rounds=1, remind_role=role)
    await cup.until("remind")
    await cup.host("start")
    await cup.host("pause")
    await world.redrawn()
    assert "Paused" in text(world.posts()[0]) and "Join" not in buttons(world.posts()[0])
    await cup.host("resume")
    if end == "finished":
        await cup.play_all()
    await (cup.run_out() if end == "finished" else cup.host("cancel"))
    await world.redrawn()
    assert {label for post in world.posts() for label in buttons(post)} == {"Standings"}
    assert end in text(world.posts()[0]).lower() and "Under way" not in cup.news


async def test_a_no_show_has_no_place_and_the_table_says_why(world):
    cup = await Cup.started(world, "knockout", 3, budget="100")
    for player in cup.players[1:]:
        await cup.play(player)
    await cup.judged()
    await cup.step()
    for player in cup.players[1:]:
        await cup.play(player)
    await cup.run_out()
    assert "`–` p0 · did not play, so no place or prize" in await world.bob.says(
        "tournament standings"
    )


async def test_prizes_are_on_the_coins_board_without_the_winners_own_fee(world):
    cup = await Cup.started(world, "knockout", paid=True, budget="300", split="100")
    await cup.play_all()
    await cup.run_out()
    assert "p0 · **400**" in await world.bob.says("leaderboard", board="coins")


@pytest.mark.parametrize("act", ["leave", "cancel", "disqualify"])
async def test_what_cannot_be_undone_asks_first(world, admin, act):
    cup = await Cup.started(world, "swiss", paid=True)
    before, player = world.dump(), cup.players[0]
    asker, command = (player, "tournament leave") if act == "leave" else (admin, f"host {act}")
    asked = await asker.do(command, **({"member": player} if act == "disqualify" else {}))
    assert world.dump() == before
    await world.restart()
    assert "no longer open" in text(await asker.press(asked, buttons(asked)[0]))
    assert (cup.phase, cup.column("exit")) == ("round", [None, None])
