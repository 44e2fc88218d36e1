"""A server's life that leaves a row in every table, and something of each kind open."""

from hunch.engine.twists import TWISTS
from tests.support.duels import begin
from tests.support.economy import GRANT_ROLE, buy, erase, give, stake
from tests.support.privacy import do_everything
from tests.support.tournaments import Cup


async def live_a_little(world):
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
    await give(bob, 500)
    await give(carol, 500)
    await begin(bob, carol, wager="20", best_of=3)
    await bob.hit()
    cup = await Cup.started(world, "swiss", players=3, paid=True, repeat="weekly")
    await cup.play(cup.players[0], misses=1)
    await stake(cup.players[2])
    await admin.do("settings", boards="public")
    await carol.do("play")
    await admin.do("twist on", name="liar")
    await admin.do("difficulty set", preset="hard", locked=False)
    await admin.do("race start", cooldown=3_600, high=10**6)
    await gone.do("guess", number="1")
    await erase(gone)
    world.env.inject_error(*GRANT_ROLE, status=503, times=None)
    await buy(bob)
    await world.wait(3)


def newest(world):
    return world.sql("SELECT max(id) FROM game")[0][0]
