"""A server's life that leaves a row in every table, and something of each kind open."""

from hunch.engine.twists import TWISTS
from tests.support.duels import begin
from tests.support.economy import GRANT_ROLE, buy, erase, give, press, stake
from tests.support.parties import Table
from tests.support.privacy import do_everything
from tests.support.tournaments import Cup


async def live_a_little(world):
    await _play_with_friends(world)
    await world.wait(4)
    await world.restart(down_for=3_600)
    alice, bob, admin = world.alice, world.bob, world.admin
    carol, gone = world.member("carol", nick="Zoë 🎲"), world.member("gone")
    await admin.do("settings", time_zone="Europe/Oslo", recap_channel=world.channel)
    for format_ in ("arena", "knockout"):
        cup = await Cup.started(world, format_, paid=True, budget="50")
        await cup.play_all()
        await cup.run_out()
    for twist in TWISTS:
        await carol.win(misses=4, twist=twist)
    await gone.win()
    await erase(gone)
    await carol.do("daily")
    await carol.hit()
    await carol.press(await carol.do("reverse"), "That's it")
    await carol.do("limits", daily_loss="500")
    await admin.do("race start", prize="25")
    await bob.do("guess", number=str(world.game(newest(world)).truth.secret))
    await do_everything(world, alice)
    await _cheat(world)
    await give(bob, 500)
    await give(carol, 500)
    await begin(bob, carol, wager="20", best_of=3)
    await bob.hit()
    cup = await Cup.started(world, "swiss", players=3, paid=True, repeat="weekly")
    await cup.play(cup.players[0], misses=1)
    await stake(cup.players[2])
    await admin.do("settings", boards="public")
    await carol.do("play")
    await _leave_games_for_friends_open(world)
    await admin.do("settings", results="brief", language="en-US", lobby_channel=world.channel)
    await admin.do(
        "settings", language="de", language_channel=world.guild.create_text_channel("de")
    )
    await admin.win()
    await admin.do("twist on", name="liar")
    await admin.do("difficulty set", preset="hard", locked=False)
    await admin.do("race start", cooldown=3_600, high=10**6)
    await gone.do("guess", number="1")
    await erase(gone)
    world.env.inject_error(*GRANT_ROLE, status=503, times=None)
    await buy(bob)
    await world.wait(3)


async def _play_with_friends(world):
    await (await Table.started(world, "coop")).hit()
    mole = await Table.started(world, "mole", people=4)
    await mole.reach_the_vote()
    await mole.vote(mole.mole)
    await mole.hit()
    learner = world.member("learner")
    await learner.press(await learner.do("learn"), "Start lesson 1")
    await learner.hit()
    await give(learner, 5_000)
    for shelf in ("Titles", "Boards"):
        await press(learner, await learner.press(await learner.do("shop"), shelf), "look")


async def _cheat(world):
    script, victim = world.member("script"), world.member("victim")
    await begin(script, victim)
    await script.hit()
    await victim.do("giveup")
    await world.wait(2)
    await world.admin.do("moderate unrank", member=script, reason="a script")


async def _leave_games_for_friends_open(world):
    await Table.started(world, "versus")
    mole = await Table.started(world, "mole", people=4)
    await mole.miss()
    await world.member("setter").do("trap", number="42", lies="2 5")
    fooled = world.member("fooled")
    await fooled.press(world.posts()[-1], "Play")
    await fooled.miss()


def newest(world):
    return world.sql("SELECT max(id) FROM game")[0][0]
