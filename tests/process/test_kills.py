"""The bot is killed, or told to stop, while a crowd plays."""

from tests.support.process.crowd import Crowd
from tests.support.process.kills import kill_repeatedly
from tests.support.process.promises import NONE, Breaches, Fact


async def test_kills_lose_nothing_and_pay_nothing_twice_by_checks_that_notice_tampering(
    either_host,
):
    host = either_host
    after = await kill_repeatedly(host, kills=2, seed=1, longest_life=0.7)
    promises = after.promises
    assert {fact.kind for fact in promises.made} >= {"guess", "bonus", "payment", "prize", "stake"}
    assert {fact.kind for fact in promises.made} >= {"seat", "vote", "try", "tournament"}
    assert promises.count_in_chats(host) > 0
    assert (promises.breaches(host), after.posted_twice, after.errors) == (NONE, 0, [])
    assert await host.audit() == 0

    guess, bonus, prize = (
        next(fact for fact in promises.made if fact.kind == kind)
        for kind in ("guess", "bonus", "prize")
    )
    host.sql(
        """UPDATE move SET guess = 999 WHERE game_id = ? AND guess = ? AND ? = coalesce(guesser_id,
               (SELECT player_id FROM game WHERE guild_id = move.guild_id AND id = game_id))""",
        *(guess.game, guess.guess, guess.player),
    )
    host.sql(
        """INSERT INTO transfer
           SELECT guild_id, -id, 'again', source, target, amount, reason, actor, note, at
           FROM transfer WHERE reason = 'bonus' AND actor = ?""",
        bonus.player,
    )
    promises.made[prize] += 1
    forged = Fact("guess", guess.player, guess.game, 999)
    assert promises.breaches(host) == Breaches([guess, prize], [bonus], [forged])
    assert await host.audit() > 0


async def test_a_command_that_meets_a_stop_is_answered_or_not_applied(either_host):
    bot = await either_host.start()
    async with Crowd(either_host, stakes=False) as crowd:
        await crowd.plays(30)
        await either_host.stop(bot)
        assert crowd.applied_in_silence() == []
        crowd.promises.open.clear()
        assert crowd.promises.breaches(either_host) == NONE
