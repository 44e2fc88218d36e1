"""A server's life, and two chats', that leave a row in every table and one of each thing open."""

from unittest.mock import patch

from hunch.engine.twists import TWISTS
from hunch.engine.twists.liar import Lied
from hunch.services.core.backend import NO_GUILD
from hunch.services.tournaments import settling
from hunch.store.core import lineage
from hunch.store.tournaments import steps
from tests.support.channel import race, race_id
from tests.support.duels import begin
from tests.support.economy import DAY, GRANT_ROLE, buy, erase, give, press, stake
from tests.support.parties import Table
from tests.support.privacy import do_everything
from tests.support.releases import chat_scenario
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
    await _hold_team_events(world)
    for twist in TWISTS:
        await carol.win(misses=4, twist=twist)
    await _play_codes(world)
    await gone.win()
    await _play_the_daily(carol, gone, world.member("slow"))
    await erase(gone)
    await carol.press(await carol.do("reverse"), "That's it")
    await carol.do("limits", daily_loss="500")
    await admin.do("race start", prize="25")
    await _guess_in_the_race(bob, off_by=0)
    await _hold_races(world, bob, carol)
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
    await chat_scenario.play(world, carol)
    world.env.inject_error(*GRANT_ROLE, status=503, times=None)
    await buy(bob)
    await world.wait(3)
    await world.backend.write(NO_GUILD, _note_a_restore)


async def _play_with_friends(world):
    await (await Table.started(world, "coop")).hit()
    mole = await Table.gathered(world, "mole", people=4)
    await mole.press(mole.members[0], "Start")
    await mole.get_ready(lie=True)
    await mole.reach_the_vote()
    await mole.vote(mole.mole)
    await mole.hit()
    learner = world.member("learner")
    await learner.press(await learner.do("learn"), "Start lesson 1")
    await learner.hit()
    await give(learner, 5_000)
    for shelf in ("Titles", "Boards"):
        await press(learner, await learner.press(await learner.do("shop"), shelf), "look")


async def _hold_team_events(world):
    """Leave one open event finished, one with a prize still to pay, and one being played."""
    red, blue = world.guild.create_role("Red"), world.guild.create_role("Blue")
    line_up = [world.member("teammate", roles=[role]) for role in (red, red, blue)]

    async def played(**terms):
        cup = await Cup.started(world, "open", 0, teams="Red Blue", budget="60", **terms)
        for misses, player in enumerate(line_up):
            await cup.join(player)
            await cup.play(player, misses)
        await cup.judged()
        return cup

    await (await played(rounds=1, minutes=30)).run_out()
    unpaid, schedule = await played(rounds=1, minutes=30), steps.at

    async def held_back(tx, number, step, due):
        await schedule(tx, number, step, due + DAY * (step is steps.Step.SETTLE))

    with patch.object(settling, "BATCH", 1), patch.object(steps, "at", held_back):
        await unpaid.step()
    await (await played(name="Open", rounds=2, days=2)).open(line_up[0])


async def _play_codes(world):
    """Win a code after a false answer, and leave another open."""
    breaker, channel = world.member("breaker"), world.guild.create_text_channel("codes")
    await world.admin.do("twist on", channel, name="liar", chance=40)
    await breaker.win(8, channel, difficulty="code3")
    assert breaker.game.count(Lied)
    await breaker.do("play", difficulty="code4")
    await breaker.miss()


async def _play_the_daily(*members):
    """All but the last finish it."""
    for member in members:
        await member.do("daily")
        await member.miss()
    for member in members[:-1]:
        await member.hit()


async def _hold_races(world, helper, finder):
    """Finish a giveaway and a repeating race, and leave one more of each open."""
    admin, new_channel = world.admin, world.guild.create_text_channel
    giveaway = {"title": "A mug", "winners": 2, "hints": False, "clue_minutes": 0, "minutes": 600}
    for channel, terms in (
        (new_channel("giveaways"), giveaway),
        (new_channel("races"), {"repeat": True}),
    ):
        await admin.do("race start", channel, high=1_024, prize="40", **terms)
        await _guess_in_the_race(helper, 9, channel)
        await _guess_in_the_race(finder, 0, channel)
        if terms is giveaway:
            await admin.do("race start", channel, high=1_024, prize="40", **terms)
        await world.wait(15)
        await _guess_in_the_race(helper, 9, channel)


async def _guess_in_the_race(member, off_by, where=None):
    world = member.world
    secret = race(world).truth.secret
    guess = secret - off_by if secret > off_by else secret + off_by
    await member.do("guess", where, number=str(guess), game=race_id(world))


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
    await world.redrawn()
    await mole.miss()
    await world.member("setter").do("trap", number="42", lies="2 5")
    fooled = world.member("fooled")
    await fooled.press(world.posts()[-1], "Play")
    await fooled.miss()


async def _note_a_restore(tx):
    await lineage.note_restore(tx, await lineage.read(tx), set(), {"game": 1_000})
