from hunch.engine.twists.liar import Lied
from hunch.services.scores.achievements import Achievement
from hunch.services.scores.leaderboards import MIN_GAMES_FOR_ACCURACY
from hunch.solver.numbers.strategies import best
from hunch.store.scores import profiles as stored_profiles
from tests.support.cards import WORST_NAME, check_card
from tests.support.duels import duel
from tests.support.economy import allow_stakes, press, stake


def earned(member):
    rows = member.world.sql("SELECT name FROM achievement WHERE player_id = ?", member.id)
    return {name for (name,) in rows}


async def test_a_profile_shows_record_streaks_rating_accuracy_and_a_chart(world, alice, bob):
    assert "0 of 0 games" in await alice.says("profile")
    for play in (alice.win, alice.win, alice.lose, alice.win):
        await play()
    await duel(alice, bob)
    await world.wait(2)
    assert len((await bob.do("profile", member=alice)).response.attachments) == 1
    profile = await bob.says("profile", member=alice)
    for phrase in ("3 of 4 games", "1 · best 1", "1 won · 0 drawn · 0 lost", "accuracy", "1 of 12"):
        assert phrase in profile
    ((rating,),) = world.sql("SELECT max(value) FROM score WHERE board = 'rating'")
    assert f"{rating:,}" in profile
    assert "0 won · 0 drawn · 1 lost" in await bob.says("profile")
    assert f"🥇 alice · **{rating:,}" in await bob.says("leaderboard", board="rating")


async def test_catching_a_lie_takes_a_win_with_a_lie_in_it(admin, alice):
    await admin.do("twist on", name="liar", chance=0.4)
    await alice.win()
    assert earned(alice) == {"first_find"}
    await alice.do("play")
    while not alice.game.count(Lied):
        await alice.miss()
    await alice.hit()
    assert earned(alice) == {"first_find", "lie_catcher"}


async def test_a_perfect_review_earns_its_achievement(world, alice, bob):
    await bob.win(misses=5)
    await alice.do("play", difficulty="hard")
    while alice.game.ending is None:
        await alice.do("guess", number=str(best(alice.game.board)))
    await world.wait(4)
    assert ["perfect" in earned(member) for member in (alice, bob)] == [True, False]


async def test_stakes_hints_and_practice_earn_no_achievement(world, alice):
    await allow_stakes(world, alice)
    await stake(alice)
    await alice.hit()
    await alice.win(high=3)
    await alice.do("play")
    await press(alice, await alice.do("hint"), "hint")
    await alice.hit()
    await world.wait(4)
    assert world.sql("SELECT ending FROM game") == [("won",)] * 3
    assert earned(alice) == set()


async def test_the_accuracy_board_takes_several_games(world, alice):
    for _ in range(MIN_GAMES_FOR_ACCURACY):
        assert "Nobody" in await alice.says("leaderboard", board="accuracy")
        await alice.lose()
        await world.wait(3)
    assert "alice · **0.0**" in await alice.says("leaderboard", board="accuracy")


async def test_the_fullest_and_the_emptiest_profile_fit(world):
    player = world.member("p", nick=WORST_NAME)
    await player.lose()
    check_card(await player.do("profile"))
    for achievement in Achievement:
        await world.write(stored_profiles.add_achievement, player.id, achievement.value)
    check_card(await player.do("profile"))
    assert "12 of 12" in await player.says("profile")
