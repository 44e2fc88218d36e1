import pytest

from hunch.services.core.calendar import DAY
from hunch.services.traps import trying
from hunch.services.traps.setting import read_lies
from hunch.solver.modes.traps import sure_guess
from tests.support.cards import check_card
from tests.support.economy import erase
from tests.support.privacy import export
from tests.support.world import buttons, text

SECRET = "7,654"


async def set_trap(world, **options):
    options = {"number": SECRET, "lies": "1 3", "high": 10_000} | options
    assert "is set" in await world.alice.says("trap", **options)
    return check_card(world.posts()[-1])


async def test_the_chosen_hints_lie_good_play_wins_and_the_card_keeps_score(world):
    card = await set_trap(world)
    assert "Up to 2 hints may be lies" in text(card)
    assert "The solver found the number" in text(card)
    board = await world.bob.press(card, "Play")
    await world.restart()
    while world.bob.game.ending is None:
        board = await world.bob.do("guess", number=str(sure_guess(world.bob.game.board)))
    assert "You beat the trap" in text(check_card(board))
    rows = [line for line in text(board).splitlines() if line.startswith("**")]
    assert [turn for turn, row in enumerate(rows, 1) if "🤥 lie" in row] == [1, 3]
    await world.admin.press(card, "Play")
    await world.admin.miss()
    gave_up = await world.admin.says("giveup")
    assert SECRET not in gave_up and "lie" not in gave_up and "when the trap closes" in gave_up
    await world.restart()
    await world.wait(8)
    assert "fooled 1 of 2 players" in text(world.posts()[-1])
    assert "fooled 1 of 2" in await world.alice.says("profile")
    assert world.sql("SELECT count(*) FROM transfer") == [(0,)]
    assert world.sql("SELECT count(*) FROM score") == [(0,)]


async def test_nobody_else_learns_the_number_or_the_lies_until_it_closes(world):
    card = await set_trap(world)
    await world.bob.press(card, "Play")
    await world.bob.hit()
    await world.admin.press(card, "Play")
    await world.admin.miss()
    await world.member("looker").press(card, "Play")
    await world.wait(8)
    seen = [text(post) for post in world.posts()]
    for game in (1, 2, 3):
        seen += [await world.admin.says(c, game=game) for c in ("review", "verify", "hint")]
    seen.append(await world.admin.says("profile", member=world.bob))
    assert [game["seed"] for game in (await export(world.admin))["game"]] == [None]
    assert not [said for said in seen if SECRET in said or "false hint" in said]
    await world.wait(DAY)
    await world.wait(5)
    closed = world.posts()[-1]
    assert "fooled 1 of 2 players" in text(closed)  # Walking away counts, but only after a guess.
    assert SECRET in text(closed) and "numbers 1 and 3" in text(closed)
    review = await world.admin.press(closed, "Review")
    assert "how the solver played" in text(review)
    assert "was fair" in text(await world.admin.press(review, "Verify"))
    assert "was fair" in await world.admin.says("verify", game=2)


async def test_everyone_but_the_setter_has_one_try_even_after_deleting_their_data(world):
    card = await set_trap(world)
    assert "cannot try it" in text(await world.alice.press(card, "Play"))
    views = await world.at_once(*[(world.bob, trying.enter, 1)] * 2)
    assert views[0].heading.id == views[1].heading.id
    await world.bob.do("giveup")
    assert "does not count" in text(await world.bob.press(card, "Play"))
    assert world.sql("SELECT tried FROM trap") == [(0,)]
    await erase(world.bob)
    assert "your one try" in text(await world.bob.press(card, "Play"))


async def test_a_trap_is_set_and_found_by_buttons(world):
    home = await world.alice.do("hunch")
    for label in ("More games", "Party"):
        await world.alice.press(home, label)
    modal = await world.alice.press(home, "Trap")
    said = await world.alice.actor.submit_modal(modal, {"number": "42", "lies": ["5", "2"]})
    assert "**42**" in text(said) and "numbers 2 and 5" in text(said)
    assert "Try it" not in buttons(await world.alice.do("hunch"))
    assert "13 attempts left" in text(await world.bob.press(await world.bob.do("hunch"), "Try it"))
    assert "still open" in text(await world.alice.press(home, "Trap"))


@pytest.mark.parametrize(
    "typed", ["2 5", "5,2", "2, 5", "2nd and 5th", "two five", "#2 & #5", "２ ５"]
)
def test_lies_are_read_as_people_type_them(typed):
    assert read_lies(typed) == (2, 5)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"number": "101"}, "must be in 1–100"),
        ({"number": "lots"}, "not a number"),
        ({"lies": "1 2 3 4"}, "at most 3"),
        ({"lies": "25"}, "hints 1 to 9"),
        ({"lies": "2-5"}, "cannot tell"),
        ({"lies": "2.5"}, "cannot tell"),
        ({"lies": "2 2"}, "cannot tell"),
        ({"low": 200}, "range is empty"),
    ],
)
async def test_a_bad_trap_is_refused_with_its_cause_and_changes_nothing(world, options, cause):
    await world.alice.do("balance")
    before = world.dump()
    assert cause in await world.alice.says("trap", **{"number": "42"} | options)
    assert world.dump() == before


async def test_the_largest_trap_fits_on_its_cards(world):
    card = await set_trap(world, number="999999999", lies="1 2 3", high=10**9)
    await world.bob.press(card, "Play")
    while world.bob.game.ending is None:
        board = await world.bob.do("guess", number=str(sure_guess(world.bob.game.board)))
    assert "You beat the trap" in text(check_card(board))


@pytest.mark.parametrize("how", ["erase", "channel"])
async def test_it_closes_with_its_setters_data_or_its_channel(world, how):
    card = await set_trap(world)
    other = world.guild.create_text_channel("other")
    await world.bob.press(card, "Play")
    await (
        erase(world.alice) if how == "erase" else world.change("delete_channel", world.channel.id)
    )
    await world.wait(5)
    assert world.bob.game.ending == "stopped"
    if how == "erase":
        assert "A former player set this trap, and it has closed" in text(world.posts()[-1])
    assert "was fair" in await world.bob.says("verify", other)


async def test_a_try_that_an_admin_stops_does_not_say_that_the_trap_closed(world):
    card = await set_trap(world)
    board = await world.bob.press(card, "Play")
    await world.admin.confirms("economy stop", member=world.bob, reason="stuck")
    await world.wait(8)
    assert "Your try was stopped" in text(board)
    assert "Play" in buttons(world.posts()[-1])


async def test_an_admin_stops_a_trap_but_not_to_escape_their_own_try(world):
    card = await set_trap(world)
    await world.bob.press(card, "Play")
    await world.admin.press(card, "Play")
    stop = {"member": world.alice, "reason": "stuck"}
    assert "only another admin" in await world.admin.confirms("economy stop", **stop)
    await world.admin.hit()
    assert "Stopped 1 game" in await world.admin.confirms("economy stop", **stop)
    await world.wait(8)
    assert "fooled 0 of 1 player.**\nAn admin's reason: stuck" in text(world.posts()[-1])
    assert world.bob.game.ending == "stopped"


@pytest.mark.parametrize("tried", [False, True])
async def test_an_admin_stops_their_own_trap_only_until_it_is_tried(world, tried):
    await world.admin.do("trap", number="42")
    if tried:
        await world.bob.press(world.posts()[-1], "Play")
    await world.admin.confirms("economy stop", member=world.admin, reason="a slip")
    assert world.game(1).ending == (None if tried else "stopped")


async def test_a_trap_closes_if_its_channel_went_while_the_bot_was_down(world):
    await set_trap(world)
    thread = world.thread(world.guild.create_text_channel("other"))
    await world.env.settle()
    await world.bob.do("trap", thread, number="42")

    await world.restart(meanwhile=lambda: world.env.backend.delete_channel(world.channel.id))
    await world.wait(5)
    assert [world.game(trap).ending for trap in (1, 2)] == ["stopped", None]
    guild = world.bot.get_guild(world.guild.id)
    guild._remove_thread(thread)  # As when it is archived.
    world.bot.dispatch("guild_available", guild)
    await world.wait(5)
    assert world.game(2).ending is None
