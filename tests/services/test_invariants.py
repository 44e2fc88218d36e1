"""Seeded runs of everything that moves coins, side by side, against books kept by the test."""

import asyncio
import itertools
import random
from collections import Counter, defaultdict
from contextlib import suppress
from dataclasses import replace
from fractions import Fraction
from types import SimpleNamespace

import pytest

from hunch.database import opening
from hunch.engine.board import IllegalMove
from hunch.engine.game import Pass
from hunch.services.core import calendar, outbox
from hunch.services.core.backend import NO_GUILD, Backend, Caller, Location, Repeated
from hunch.services.core.calendar import DAY
from hunch.services.core.parsing.numbers import Most, Share
from hunch.services.core.queues.workers import Workers, on_a_thread
from hunch.services.core.refusals import Refusal
from hunch.services.duels import challenges
from hunch.services.duels.challenges import Challenge
from hunch.services.duels.refusals import DuelClosed
from hunch.services.economy import admin as economy_admin
from hunch.services.economy import audit, shop, wallet
from hunch.services.economy import limits as economy_limits
from hunch.services.economy.limits import LossLimit
from hunch.services.economy.wallet import Payment
from hunch.services.games import dealing, moves
from hunch.services.games.modes.solo import Choice
from hunch.services.games.modes.tournament import TournamentTerms
from hunch.services.games.race_terms import Options
from hunch.services.games.views import InPlay
from hunch.services.races import racing
from hunch.services.servers import settings
from hunch.services.solo import free, ladder, stakes
from hunch.services.tournaments import entering, hosting, lookup
from hunch.services.tournaments.planning import PlanChanges
from hunch.services.upkeep import deadlines, privacy, server_events, stop_games
from hunch.store import duels as stored_duels
from hunch.store import ladder as stored_ladder
from hunch.store.duels import NOBODY, Stage
from hunch.store.economy.ledger import Reason
from hunch.store.economy.shop import Listing
from hunch.store.games import games as stored_games
from hunch.store.tournaments.tournaments import Format
from tests.support import databases

GUILD, ADMIN, PLAYERS = 1, 100, range(101, 107)
CAP, PAY_LIMIT, LOSS_LIMIT, BUDGET = 120, 90, 60, 31
CAREFUL, SHUT_OUT, BARRED = PLAYERS[:2], PLAYERS[3], PLAYERS[4]
FRESH, COOLDOWN = PLAYERS[5], 1_800
ZONES = ("UTC", "Pacific/Kiritimati", "Pacific/Pago_Pago", "Asia/Kolkata")
LISTINGS = [Listing(1, 15, None), Listing(2, 25, 1)]
PRIZES = ("prize", "bonus", "ladder", "race")
RISKS = ("stake", "wager", "entry_fee")
PASSED_ON = ("payment", "wager", "entry_fee")
RETURNS = ("payout", "refund", "wager", "fee_refund", "tournament")
LIVES, STEPS, AT_ONCE = 5, 40, 12


async def any_game(tx, caller):
    """Pick one of their open games, or else the race."""
    games = await moves.open_games(tx, caller)
    if not games:
        return await stored_games.shared_in(tx, 1) or 0
    return games[caller.interaction % len(games)].id


async def guess(tx, caller, right, game=None):
    saved = await moves.own_game(tx, caller, game or await any_game(tx, caller))
    secret = saved.game.truth.secret
    return await moves.make(tx, caller, secret if right else secret % 50 + 1, saved.id)


async def guess_in_the_cup(tx, caller, right):
    playing = await stored_games.open_terms(tx, TournamentTerms)
    own = {game.id for game in await moves.open_games(tx, caller)} & dict(playing).keys()
    return await guess(tx, caller, right, min(own, default=None))


async def give_up(tx, caller):
    return await moves.make(tx, caller, Pass.GIVE_UP, await any_game(tx, caller))


async def guess_in_the_race(tx, caller):
    race = await dealing.load(tx, await stored_games.shared_in(tx, 1) or 0)
    return await moves.make(tx, caller, len(race.game.moves) % 100 + 1, race.id)


async def join(tx, caller):
    newest = await newest_tournament(tx, caller)
    return await entering.join(tx, caller, newest.id, newest.plan.fee)


async def disqualify(tx, caller, player):
    """From one that is still on, or else from one that has just ended."""
    tournament, *_ = await hosting.entered_by(tx, caller, None, player)
    await hosting.disqualify(tx, caller, tournament.id, player, None)
    return tournament.id


async def start_now(tx, caller):
    return await hosting.start_now(tx, caller, (await newest_tournament(tx, caller)).id)


async def newest_tournament(tx, caller):
    return await lookup.load(tx, max((t.id for t in await lookup.known(tx, caller)), default=0))


async def stake(tx, caller, amount):
    quote = await stakes.quote(tx, caller, Choice(), amount)
    return await stakes.accept(tx, caller, stakes.priced(quote))


async def choose(tx, caller, choice):
    climb = await stored_ladder.get(tx, caller.player)
    return await choice(tx, caller, climb.last_game if climb else 0)


async def answer(tx, caller, choice):
    for duel in await stored_duels.all_unfinished(tx):
        if duel.stage is Stage.OFFERED:
            shown = [duel.wager] if choice is challenges.accept else []
            return await choice(tx, caller, duel.id, *shown)
    raise DuelClosed


class Run:
    def __init__(self, address, seed):
        self.address, self.random = address, random.Random(seed)
        self.now = 20_000 * DAY
        self.interactions = itertools.count(1)
        self.owners, self.last_seen, self.limited = {}, 0, False
        self.totals = defaultdict(Counter)
        self.reasons, self.refusals = set(), set()
        self.day_ends, self.days = 0, {}
        """When the server's day ends; and the same as it was at each moment of the run."""
        self.race_guesses, self.seeds, self.kept_out = {}, defaultdict(set), set()
        self.fees, self.from_others = {}, Counter()

    def sql(self, statement, *values):
        return databases.sql(self.address, statement, *values)

    def act(self, player, *use_case, interaction=None):
        caller = Caller(GUILD, Location(1), player, "p", interaction or next(self.interactions))
        born = self.now if player == FRESH else 0
        return self.backend.act(replace(caller, account_since=born), *use_case)

    async def set_up(self):
        economy = {"stakes": True, "daily_cap": CAP, "pay_limit": PAY_LIMIT}
        await self.act(ADMIN, economy_admin.configure, economy)
        for listing in LISTINGS:
            await self.act(ADMIN, shop.put_on_sale, listing)
        for player in CAREFUL:
            await self.act(player, economy_limits.set_limits, LossLimit(LOSS_LIMIT), None)

    async def restrict(self):
        await self.act(SHUT_OUT, economy_limits.set_limits, None, 365)
        await self.act(ADMIN, economy_admin.bar, BARRED, True, "why")
        self.limited = True

    def any_cup(self):
        pick = self.random.choice
        cup = PlanChanges("Cup", self.now + 3_600, minutes=1, fee=pick([10, 60]), budget=BUDGET)
        return pick(list(Format)), cup

    def any_act(self):
        pick = self.random.choice
        player, amount = pick(PLAYERS), pick([10, 25, 60, Share(Fraction(1)), Most()])
        weighted = [
            (3, (player, free.play, Choice())),
            (8, (player, stake, amount)),
            (4, (player, ladder.enter)),
            (5, (player, choose, pick([ladder.climb_on, *[ladder.cash_in] * 2]))),
            (12, (player, guess, pick([True, False]))),
            (4, (player, give_up)),
            (2, (player, wallet.claim_bonus)),
            (4, (player, wallet.pay, Payment(pick(PLAYERS), True, amount))),
            (2, (player, shop.buy, pick(LISTINGS), False)),
            (2, (ADMIN, economy_admin.grant, player, 100, "why")),
            (0.5, (ADMIN, economy_admin.take, player, amount, "why")),
            (0.5, (ADMIN, stop_games.stop, player, "why")),
            (2, (player, privacy.erase)),
            (3, (player, challenges.challenge, Challenge(NOBODY, pick([1, 3]), amount))),
            (4, (player, answer, pick([challenges.accept, challenges.accept, challenges.decline]))),
            (1, (ADMIN, racing.start, Options(prize=40, cooldown=COOLDOWN, repeat=True))),
            (0.3, (ADMIN, racing.stop)),
            (1, (ADMIN, hosting.create, *self.any_cup())),
            (8, (player, join)),
            (0.5, (player, entering.leave, None)),
            (3, (player, entering.play, None)),
            (1.5, (ADMIN, start_now)),
            (0.1, (ADMIN, hosting.cancel, None)),
            (1.5, (ADMIN, disqualify, player)),
            (3, (player, guess_in_the_race)),
        ]
        weights, acts = zip(*weighted, strict=True)
        return self.random.choices(acts, weights)[0]

    async def step(self):
        await self.note_the_day()
        if self.random.random() < 0.06:
            await self.meddle()
        await self.at_once()
        if self.random.random() < 0.15:
            await self.wait(self.random.choice([40, 3 * 3600, 7 * 3600, DAY]))
            await self.check()

    async def hold_a_cup(self):
        """Take a tournament to its prizes amid random acts, which seldom do that by themselves."""
        await self.at_once((ADMIN, hosting.cancel, None), (ADMIN, hosting.create, *self.any_cup()))
        await self.at_once(*((ADMIN, economy_admin.grant, p, 100, "why") for p in PLAYERS))
        await self.at_once(*((player, join) for player in PLAYERS), (ADMIN, start_now))
        while self.sql("SELECT 1 FROM tournament WHERE phase IN ('round', 'closing', 'break')"):
            await self.at_once(*((player, entering.play, None) for player in PLAYERS))
            await self.at_once(
                *((p, guess_in_the_cup, self.random.random() < 0.5) for p in PLAYERS)
            )
            for seconds in (1, 20, 20):
                await self.wait(seconds)
                await self.check()
        winners = "SELECT player_id FROM entrant WHERE prize > 0 ORDER BY tournament_id DESC, seat"
        await self.at_once(*((ADMIN, disqualify, player) for (player,) in self.sql(winners)[:1]))

    async def at_once(self, *chosen):
        """Run these acts side by side with random ones, and check the books."""
        crowd = [*chosen, *(self.any_act() for _ in range(AT_ONCE - len(chosen)))]
        acts = [(act, next(self.interactions)) for act in crowd]
        acts.append(acts[0])  # Discord may deliver an interaction twice.
        running = [self.act(*self.noting(*act), interaction=key) for act, key in acts]
        results = await asyncio.gather(*running, self.deliver(), return_exceptions=True)
        for result in results:
            if isinstance(result, Refusal | IllegalMove | Repeated):
                self.refusals.add(type(result).__name__)
            elif isinstance(result, Exception):
                raise result
        assert isinstance(results[0], Exception) or isinstance(results[AT_ONCE], Repeated)
        await self.wait(0)  # Judges the duels.
        await self.check()

    def noting(self, player, use_case, *arguments):
        """Note whose each account is after every act, since a deletion takes that link away."""

        async def noted(tx, caller):
            result = await use_case(tx, caller, *arguments)
            await self.witness(tx, caller, use_case, arguments, result)
            self.owners.update(await tx.all("SELECT id, owner FROM account WHERE kind = 'player'"))
            return result

        return player, noted

    async def witness(self, tx, caller, use_case, arguments, result):
        """Keep by member what a deletion takes out of the database."""
        player = caller.player
        if use_case is disqualify:
            self.kept_out.add((arguments[0], result))
        elif use_case is join:
            tournament = result.summary.tournament
            assert (player, tournament.id) not in self.kept_out
            self.fees[player, str(tournament.id)] = tournament.plan.fee
        elif isinstance(result, InPlay) and result.heading.shared:
            key = (player, result.heading.id)
            assert tx.now - self.race_guesses.get(key, 0) >= COOLDOWN
            self.race_guesses[key] = tx.now
        elif isinstance(result, InPlay) and result.heading.terms.mode == "tournament":
            terms = result.heading.terms
            board = terms.leg if terms.boards else 1  # An open event's one round has many.
            assert board <= max(1, terms.boards)
            dealt = self.seeds[player, terms.tournament, terms.round, board]
            dealt.add(result.heading.commitment)
            assert len(dealt) == 1

    async def meddle(self):
        """What an admin can do to the calendar and to the bot. Neither may give anything back."""
        with suppress(Refusal):
            await self.act(ADMIN, wallet.claim_bonus)  # So that the day has begun for somebody.
        with suppress(Refusal):
            await self.act(ADMIN, settings.change, settings.Changes(self.random.choice(ZONES)))
        under_way = "SELECT id FROM game WHERE ended_at IS NULL", "SELECT id, balance FROM account"
        before = [sorted(self.sql(query)) for query in under_way]
        await self.backend.write(GUILD, server_events.server_left)
        await self.backend.write(GUILD, server_events.server_present, {1}, {1, 2})
        assert [sorted(self.sql(query)) for query in under_way] == before

    async def note_the_day(self):
        ends = await self.backend.read(GUILD, calendar.next_midnight)
        assert ends == self.day_ends or (self.now >= self.day_ends and ends - self.day_ends >= DAY)
        self.day_ends = self.days[self.now] = ends

    async def deliver(self):
        """Stand in for Discord, which grants a role, refuses to, or fails for now."""

        async def one_each(tx, fate):
            for _, lane in await outbox.waiting_lanes(tx, self.backend.uptime.live):
                delivery = await outbox.next_delivery(tx, lane)
                if fate == "delivered":
                    await outbox.delivered(tx, delivery)
                else:
                    await outbox.failed(tx, delivery, for_good=fate == "refused")

        fate = self.random.choice(["delivered", "delivered", "refused", "later"])
        await self.backend.write(GUILD, one_each, fate)

    async def wait(self, seconds):
        self.now += seconds
        beat = "UPDATE heartbeat SET at = $1"
        await self.backend.database.write(NO_GUILD, self.now, lambda tx: tx.run(beat, self.now))
        scored = "UPDATE game SET accuracy_version = 1 WHERE ended_at IS NOT NULL"
        await self.backend.write(GUILD, lambda tx: tx.run(scored))
        await deadlines.DeadlineRunner(self.backend).tick()

    async def check(self):
        await self.note_the_day()
        assert await self.backend.read(GUILD, audit.mismatches) == []
        query = "SELECT id, source, target, amount, reason, note, at FROM transfer WHERE id > ?"
        for key, source, target, amount, reason, note, at in sorted(
            self.sql(query, self.last_seen)
        ):
            self.last_seen = max(key, self.last_seen)
            self.enter(
                self.owners.get(source), self.owners.get(target), amount, reason, self.days[at]
            )
            self.enter_prize(self.owners.get(target), amount, reason, note, self.days[at])
        balances = dict(self.sql("SELECT owner, balance FROM account WHERE kind = 'player'"))
        assert all(balances.get(p, 0) == self.totals[p]["balance"] >= 0 for p in PLAYERS)
        assert not self.sql(
            """SELECT 1 FROM game WHERE ended_at IS NULL
               GROUP BY player_id, mode = 'ladder', mode = 'duel', mode = 'tournament'
               HAVING count(*) > 1"""
        )

    def enter_prize(self, payee, amount, reason, note, day):
        """Payments and what is won of other members' fees share one limit."""
        if reason == "tournament" and note:
            self.from_others[payee, day] += max(0, amount - BUDGET - self.fees[payee, note])
        self.from_others[payee, day] += amount * (reason == "payment")
        assert self.from_others[payee, day] <= PAY_LIMIT

    def enter(self, payer, payee, amount, reason, day):
        self.reasons.add(reason)
        self.totals[payer]["balance"] -= amount
        self.totals[payee]["balance"] += amount
        out, into = self.totals[payer, day], self.totals[payee, day]
        out[reason, "out"] += amount
        into[reason] += amount
        into["bonuses"] += reason == "bonus"
        assert sum(into[prize] for prize in PRIZES) <= CAP
        assert into["bonuses"] <= 1
        assert max(out["payment", "out"], into["payment"]) <= PAY_LIMIT
        if payer is not None:
            sent = sum(out[way, "out"] for way in PASSED_ON)
            assert sent - out["wager"] - out["fee_refund"] - out["tournament"] <= PAY_LIMIT
            assert payer != FRESH or reason not in PASSED_ON
        if reason in RISKS and payer in CAREFUL:
            risked = sum(out[risk, "out"] for risk in RISKS)
            assert risked - sum(out[back] for back in RETURNS) <= LOSS_LIMIT
        if self.limited:
            assert payer != SHUT_OUT or reason not in RISKS
            assert payer != BARRED or reason in ("take", "disqualified", "closed")
            assert payee != BARRED or reason in ("grant", *RETURNS)


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.slow
async def test_no_run_of_acts_deletions_and_restarts_breaks_the_books_or_a_limit(
    address, monkeypatch, seed, simulated_time
):
    run = Run(address, seed)
    monkeypatch.setattr(
        dealing, "secrets", SimpleNamespace(token_bytes=random.Random(seed).randbytes)
    )
    for life in range(3 * LIVES):
        if life >= LIVES and not never_met(run):
            break
        async with opening.opened(address) as database:
            run.backend = Backend(database, lambda: run.now, Workers(on_a_thread))
            run.backend.uptime.connected(0, 1)
            if life == 0:
                await run.set_up()
            if life == LIVES - 2:
                await run.restrict()
            for _ in range(STEPS):
                await run.step()
            await run.hold_a_cup()
        run.now += run.random.choice([1, 3600, DAY])
    assert not never_met(run)


def never_met(run):
    """A run that never reached a limit would prove nothing about it."""
    limits = {"BonusTaken", "PayLimitReached", "LossLimitReached", "ShutOut", "Barred"}
    limits |= {"OverThePayLimit", "AlreadyDuelling", "CoolingDown", "TooNewToPay"}
    met = {
        "an exclusion": run.kept_out,
        "a round": run.seeds,
        "a race": run.race_guesses,
        "a duel": run.sql("SELECT 1 FROM duel WHERE stage = 'finished'"),
        "the cap": any(sum(t[prize] for prize in PRIZES) == CAP for t in run.totals.values()),
    }
    reasons = {reason.value for reason in Reason}
    return (reasons - run.reasons) | (limits - run.refusals) | {k for k in met if not met[k]}
