"""Answers that are slow, late or lost."""

import pytest

from hunch_cogs.core.reply import DiscordClock
from hunch_cogs.core.request import Request
from hunch_cogs.ui.refusals import dead_button_card
from tests.support.world import message_of, text

CALLBACK = ("POST", "/interactions/*/callback")


@pytest.fixture
def outcomes(world):
    world.bot.app.observers.append(lambda _name, outcome, _seconds: seen.append(outcome))
    return (seen := [])


def defer_before(monkeypatch, method):
    """Have each request deferred before this method, as when the database is slow."""
    usual = getattr(Request, method)

    async def slowly(request, *arguments):
        await request.reply.acknowledge()
        return await usual(request, *arguments)

    monkeypatch.setattr(Request, method, slowly)


@pytest.mark.parametrize("age", [2.5, 20])
@pytest.mark.parametrize("refusal", [{"status": 404, "code": 10062}, {"status": 503}])
async def test_an_old_command_that_cannot_be_acknowledged_changes_nothing(
    world, alice, outcomes, monkeypatch, age, refusal
):
    before = world.dump()
    monkeypatch.setattr(DiscordClock, "age", lambda *_: age)
    world.env.inject_error(*CALLBACK, **refusal)
    await alice.actor.slash(world.channel, "bonus")
    assert (world.dump(), outcomes) == (before, ["expired"])


async def test_a_shed_command_gets_no_reply_changes_nothing_and_is_counted(
    world, alice, outcomes, monkeypatch
):
    before = world.dump()
    monkeypatch.setattr(world.bot.app.dispatcher.admission, "admit", lambda *_, **__: False)
    assert not (await alice.actor.slash(world.channel, "bonus")).acknowledged
    assert (world.dump(), outcomes) == (before, ["shed"])


async def test_nothing_is_left_under_way_however_a_command_ends(world, alice):
    for command in ("play", "odds", "giveup", "giveup"):
        await alice.do(command)
    assert world.bot.app.dispatcher.admission.under_way(world.guild.id) == 0


async def test_a_pop_up_that_is_too_late_says_to_press_again(world, alice, monkeypatch):
    wallet = await alice.do("balance")
    monkeypatch.setattr(DiscordClock, "age", lambda *_: 4)
    assert "press the button again" in text(await alice.press(wallet, "Pay"))


@pytest.mark.parametrize("follow_up", ["arrives", "is lost"])
async def test_a_private_board_is_never_redrawn_on_the_public_card_that_was_pressed(
    world, alice, monkeypatch, follow_up
):
    await alice.win(twist="timer")
    defer_before(monkeypatch, "write")
    if follow_up == "is lost":
        world.env.inject_error("POST", "/webhooks/*", status=503)
    await alice.press(world.posts()[-1], "Play again")
    await world.wait(32)
    assert len(alice.game.moves) == 1
    assert "alice found" in text(world.posts()[-1])


async def test_a_private_card_that_asks_to_replace_a_public_one_is_sent_privately(world, alice):
    async def in_place(_request, _pressed):
        return dead_button_card().in_place()

    await alice.win()
    actions = world.bot.app.actions
    actions |= {name: (kind, in_place) for name, (kind, _) in actions.items()}
    pressed = await alice.press(world.posts()[-1], "Play again")
    assert message_of(pressed).flags.ephemeral
    assert "alice found" in text(world.posts()[-1])


async def test_a_redraw_that_the_token_is_too_old_for_is_dropped(world, alice, caplog):
    await alice.do("play", twist="timer")
    world.env.inject_error("PATCH", "/webhooks/*", status=401, code=50027, times=None)
    await world.wait(32)
    assert sum(call.method == "PATCH" for call in world.env.http_requests) == 1
    assert (world.sql("SELECT * FROM outbox"), caplog.messages) == ([], [])
