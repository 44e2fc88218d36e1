import json

import pytest

from hunch.engine.record import verify
from hunch.engine.twists import TWISTS
from hunch.services.games import moves
from hunch.services.games.modes.race import GUESSES_PER_CLUE, RESTART_SECONDS
from hunch.services.games.views import Finished, InPlay
from hunch.services.typed_moves import RECENT_SECONDS
from hunch_cogs.races.boards import REDRAW_SECONDS
from tests.support.cards import WORST_NAME, check_card
from tests.support.economy import GRANT_ROLE, books_balance, configure, erase, has_role, open_log
from tests.support.events import happen
from tests.support.world import text

BILLION = 10**9


def race(world):
    return world.game(world.sql("SELECT max(id) FROM game WHERE mode = 'race'")[0][0])


def endings(world):
    return [ending for (ending,) in world.sql("SELECT ending FROM game WHERE mode = 'race'")]


def said(world):
    return "\n".join(map(text, world.posts()))


async def hit(member, where=None, **options):
    return await member.says("guess", where, number=str(race(member.world).truth.secret), **options)


async def miss(member):
    game = race(member.world)
    return await member.says("guess", number=str(game.board.span.low + len(game.moves)))


async def start(world, where=None, **options):
    assert "race is on" in await world.admin.says("race start", where, high=BILLION, **options)


async def test_anyone_guesses_by_command_or_button_and_the_first_hit_wins(world, alice, bob):
    await start(world, prize="900")
    (board,) = world.posts()
    assert "Higher" in await miss(alice)
    answer = await bob.submit(await bob.press(board, "Type"), BILLION)
    assert answer.ephemeral
    assert "Lower" in text(answer)
    await world.wait(5)
    assert "2 guesses" in text(world.posts()[0])
    assert "You won" in await hit(bob)
    assert "is over" in text(world.posts()[0])
    assert "bob won" in text(world.posts()[-1])
    assert (alice.coins, bob.coins, await books_balance(world)) == (0, 900, True)
    assert "alice" in text(await alice.press(world.posts()[-1], "Review"))
    (attachment,) = (await alice.do("verify", game=1)).response.attachments
    assert verify(json.loads(world.env.backend.cdn.get(attachment.url))) == race(world)


async def test_nobody_sees_the_secret_not_even_the_host(world, admin, alice):
    await start(world)
    await miss(admin)
    for command in ("review", "verify", "hint", "giveup"):
        assert "⚠️" in await admin.says(command, game=1)
    await world.wait(300)
    sent, game = str([call.json for call in world.env.http_requests]), race(world)
    for hidden in (game.draws.seed.hex(), str(game.truth.secret), f"{game.truth.secret:,}"):
        assert hidden not in sent
    assert endings(world) == [None]


async def test_a_channel_has_one_race_and_each_player_a_cooldown(world, admin, alice, bob):
    await start(world, cooldown=10)
    assert "already has a race" in await admin.says("race start")
    await miss(alice)
    await world.wait(9)
    assert "Not so fast" in await hit(alice)
    assert "Higher" in await miss(bob)
    await world.wait(1)
    assert "You won" in await hit(alice)


async def test_a_hunt_gives_no_hints_and_a_stalled_race_gets_true_clues(world, admin, alice):
    await admin.do("twist on", name="liar")
    await start(world, hints=False, clue_minutes=2)
    answer = await miss(alice)
    await world.wait(121)
    await world.wait(REDRAW_SECONDS + 1)
    assert "Miss" in answer
    assert "True clue" in said(world)
    assert not any(word in answer + said(world) for word in ("Higher", "Lower"))
    game = race(world)
    assert game.truth.secret in game.board.span
    assert game.board.span.size == BILLION // 2


async def test_a_race_is_closed_to_other_channels_other_roles_and_the_barred(world, admin, alice):
    role = world.guild.create_role("Racers")
    racer, barred = (world.member(name, roles=[role]) for name in ("racer", "barred"))
    await start(world, required_role=role)
    await admin.do("economy bar", member=barred, reason="why")
    assert "only for" in await hit(alice)
    assert "barred" in await hit(barred)
    assert "only in" in await hit(racer, world.guild.create_text_channel("outside"), game=1)
    assert "You won" in await hit(racer)


async def test_a_guess_just_too_late_is_told_who_won(world, alice, bob):
    await start(world)
    await hit(alice)
    assert "alice won" in await hit(bob)
    await world.wait(RECENT_SECONDS + 1)
    assert "no game open" in await hit(bob)


async def test_five_hundred_players_are_each_answered_and_the_board_is_edited_seldom(world):
    players = [world.member(f"p{n}") for n in range(500)]
    await start(world, hints=False)
    seconds = 10
    for second in range(seconds):
        secret = race(world).truth.secret
        wave = list(enumerate(players))[second::seconds]
        answers = await world.at_once(*((p, moves.make, secret + 1 + n, 1) for n, p in wave))
        assert all(isinstance(answer, InPlay) for answer in answers)
        assert [a.board.rows[-1].guess for a in answers] == [secret + 1 + n for n, _ in wave]
        await world.wait(1)
    await world.wait(REDRAW_SECONDS + 1)
    edits = sum(call.method == "PATCH" for call in world.env.http_requests)
    assert 1 < edits <= seconds // REDRAW_SECONDS + 2
    (board,) = world.posts()
    assert "500 guesses" in text(board)
    assert race(world).moves.count("clue") == 500 // GUESSES_PER_CLUE


@pytest.mark.parametrize(("after", "winners"), [(119, 1), (120, 0)])
async def test_two_hits_and_the_deadline_together_end_a_race_once(
    world, alice, bob, after, winners
):
    await start(world, minutes=2, prize="100")
    await world.wait(after - 1)
    world.env.backend.advance_clock(1)
    secret, deadline = race(world).truth.secret, lambda tx, _: moves.time_passed(tx, 1)
    first, _, second = await world.at_once(
        (alice, moves.make, secret, 1), (world.admin, deadline), (bob, moves.make, secret, 1)
    )
    await world.wait(3)
    assert isinstance(first, Finished)
    assert first == second
    assert (alice.coins, bob.coins) == (100 * winners, 0)
    assert said(world).count("won the race") == winners
    assert said(world).count("no winner") == 1 - winners


async def test_a_repeating_race_outlives_restarts_and_pays_within_the_cap(world, admin, alice):
    await configure(world, daily_cap="150")
    await start(world, prize="100", repeat=True, minutes=2)
    await miss(alice)
    await world.restart(3_000)
    await world.wait(5)
    assert "1 guess" in text(world.posts()[-1])
    await hit(alice)
    await world.restart(60)
    await world.wait(2)
    assert "daily cap" in await hit(alice)
    assert alice.coins == 150
    assert "stopped" in await admin.says("race stop")
    await world.wait(RESTART_SECONDS + 2)
    assert endings(world) == ["won", "won"]
    assert "no race" in await admin.says("race stop")


async def test_a_stopped_race_shows_its_number_and_does_not_repeat(world, admin):
    await start(world, repeat=True)
    await admin.do("race stop")
    await world.wait(RESTART_SECONDS + 2)
    assert f"{race(world).truth.secret:,}" in said(world)
    assert endings(world) == ["stopped"]


@pytest.mark.parametrize("granted", [True, False])
async def test_the_winner_and_the_log_hear_the_truth_about_the_role(world, alice, granted):
    log, role = await open_log(world), world.guild.create_role("Champion")
    await start(world, winner_role=role)
    if not granted:
        world.env.inject_error(*GRANT_ROLE, status=403, code=50013)
    await hit(alice)
    await world.wait(1)
    assert has_role(alice, role) == ("now has" in said(world)) == granted
    assert ("could not grant" in said(world)) == ("could not grant" in log()) == (not granted)


@pytest.mark.parametrize("bot_is", ["up", "down"])
async def test_a_repeating_race_does_not_go_on_where_nobody_can_see_it(world, bot_is):
    doomed = world.guild.create_text_channel("doomed")
    await start(world, doomed, repeat=True, minutes=2)
    await happen(world, bot_is, "delete_channel", doomed.id)
    await world.wait(125)
    await world.wait(RESTART_SECONDS + 2)
    assert endings(world)[-1] == "stopped"
    assert world.sql("SELECT * FROM deadline WHERE subject <> 'server'") == []


async def test_a_race_still_pays_when_the_bot_may_no_longer_post(world, alice):
    await start(world, repeat=True, prize="5")
    await world.mute_bot()
    assert "won the race" in await hit(alice)
    await world.wait(RESTART_SECONDS + 2)
    assert (alice.coins, endings(world)) == (5, ["won", "stopped"])


async def test_a_deleted_board_comes_back_and_a_deleted_player_loses_their_name(world, alice, bob):
    await start(world)
    await miss(alice)
    await world.change("delete_message", world.channel.id, world.posts()[0].id)
    await erase(alice)
    await miss(bob)
    await world.wait(REDRAW_SECONDS + 1)
    assert "2 guesses" in said(world)
    assert "alice" not in said(world)


async def test_the_largest_race_cards_fit_under_every_twist(world, admin):
    for name in TWISTS:
        await admin.do("twist on", name=name)
    role = world.guild.create_role("Racers")
    players = [world.member("p", nick=WORST_NAME, roles=[role]) for _ in range(70)]
    await start(world, prize=str(BILLION), winner_role=role, required_role=role)
    assert {twist.name for twist in race(world).rules.twists} == {"liar", "shift", "drift", "chaos"}

    async def far_miss(tx, caller):
        return await moves.make(tx, caller, (await moves.peek(tx, caller, 1)).board.span.high, 1)

    await world.at_once(*((player, far_miss) for player in players[1:]))
    await world.wait(REDRAW_SECONDS + 1)
    assert "69 guesses" in text(check_card(world.posts()[0]))
    await hit(players[0])
    for post in world.posts():
        check_card(post)
    assert "Correct" in text(check_card(await admin.do("review", game=1)))
    check_card(await admin.do("verify", game=1))
