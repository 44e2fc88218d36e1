"""What admins can do to the economy. Every act is logged."""

import re
import unicodedata
from dataclasses import asdict, dataclass, replace
from typing import Any

from hunch.engine.game import Pass
from hunch.services import coins, games, moves, notes, referee
from hunch.services.backend import Caller
from hunch.services.calendar import DAY
from hunch.services.modes.tournament import TournamentGame
from hunch.services.notes import Logged
from hunch.services.numbers import Amount
from hunch.services.refusals import (
    BadCurrency,
    NothingToMove,
    NothingToStop,
    OutOfBounds,
    OwnGame,
)
from hunch.solver.pricing import LEAST_EDGE, LEAST_STAKE, MOST_EDGE
from hunch.store import economy, ledger, restrictions, statements
from hunch.store import games as stored_games
from hunch.store.database import Tx
from hunch.store.economy import Currency, Economy
from hunch.store.ledger import MINT, Reason, wallet

FLOW_DAYS = 30
MAX_NAME = 20
MAX_AMOUNT = 1_000_000_000

BOUNDS: dict[str, tuple[float, float]] = {
    "prize_percent": (0, 1_000),
    "daily_cap": (0, MAX_AMOUNT),
    "bonus": (0, MAX_AMOUNT),
    "edge_percent": (round(LEAST_EDGE * 100), round(MOST_EDGE * 100)),
    "min_stake": (LEAST_STAKE, MAX_AMOUNT),
    "max_stake": (LEAST_STAKE, MAX_AMOUNT),
    "pay_limit": (0, MAX_AMOUNT),
    "account_days": (0, 365),
    "member_days": (0, 365),
}


@dataclass(frozen=True, slots=True)
class Overview:
    settings: Economy
    in_circulation: int
    sources: dict[Reason, int]
    sinks: dict[Reason, int]


@dataclass(frozen=True, slots=True)
class Adjusted:
    player: int
    by: int
    balance: int
    currency: Currency


async def overview(tx: Tx, admin: Caller) -> Overview:
    sources, sinks = await statements.flows(tx, tx.now - FLOW_DAYS * DAY)
    return Overview(await economy.get(tx), -await ledger.balance(tx, MINT), sources, sinks)


async def configure(tx: Tx, admin: Caller, changes: dict[str, Any]) -> Economy:
    old = await economy.get(tx)
    new = replace(old, **changes)
    new = replace(new, name=" ".join(new.name.split()), emoji=new.emoji.strip())
    for setting, (least, most) in BOUNDS.items():
        if not least <= getattr(new, setting) <= most:
            raise OutOfBounds(setting, least, most)
    if new.max_stake < new.min_stake:
        raise OutOfBounds("max_stake", new.min_stake, MAX_AMOUNT)
    if not 0 < len(new.name) <= MAX_NAME:
        raise BadCurrency("name", MAX_NAME)
    if not _is_emoji(new.emoji):
        raise BadCurrency("emoji", 1)
    await economy.save(tx, new)
    if changed := {
        name: value for name, value in asdict(new).items() if value != getattr(old, name)
    }:
        await notes.log(tx, Logged(admin.player, "economy", changed))
    return new


async def grant(tx: Tx, admin: Caller, player: int, amount: int, why: str) -> Adjusted:
    if amount == 0:
        raise NothingToMove(None)
    await coins.require_room(tx, player, amount)
    await ledger.transfer(
        tx, admin.interaction, MINT, wallet(player), amount, Reason.GRANT, admin.player, why
    )
    return await _adjusted(tx, admin, player, amount, why)


async def take(tx: Tx, admin: Caller, player: int, amount: Amount, why: str) -> Adjusted:
    taken = await coins.affordable(tx, player, amount)
    await ledger.transfer(
        tx, admin.interaction, wallet(player), MINT, taken, Reason.TAKE, admin.player, why
    )
    return await _adjusted(tx, admin, player, -taken, why)


async def bar(tx: Tx, admin: Caller, player: int, barred: bool, why: str) -> None:
    await restrictions.save(tx, player, replace(await restrictions.get(tx, player), barred=barred))
    await notes.log(tx, Logged(admin.player, "barred" if barred else "unbarred", [player, why]))


async def stop(tx: Tx, admin: Caller, player: int, why: str) -> list[int]:
    """Stop a player's open games, as neither won nor lost. A stake goes back."""
    # A tournament's games are its hosts' business, under rules that keep a playing host out.
    mine = await stored_games.open_for(tx, player)
    open_games = [game.id for game in mine if game.mode != TournamentGame.name]
    if not open_games:
        raise NothingToStop(player)
    for game_id in open_games:
        saved = await games.load(tx, game_id)
        under_way = saved.game.board.guesses or saved.terms.get("assisted")
        if await referee.has_a_side(tx, saved, admin.player) or (
            player == admin.player and under_way
        ):
            raise OwnGame
        # The result says why, in public, whether or not there is a log channel.
        await stored_games.add_terms(tx, saved, stopped_for=why)
        await moves.impose(tx, game_id, Pass.STOP, admin.player)
        await notes.log(tx, Logged(admin.player, "stopped", [player, why, game_id]))
    return open_games


async def _adjusted(tx: Tx, admin: Caller, player: int, by: int, why: str) -> Adjusted:
    await notes.log(tx, Logged(admin.player, "adjusted", [player, why, by]))
    balance = await ledger.balance(tx, wallet(player))
    return Adjusted(player, by, balance, (await economy.get(tx)).currency)


def _is_emoji(text: str) -> bool:
    if re.fullmatch(r"<a?:\w{2,32}:\d{17,20}>", text, re.ASCII):
        return True
    kinds = {unicodedata.category(char) for char in text}
    pictorial = (
        "So" in kinds and kinds <= {"So", "Sk", "Mn", "Cf"} and not re.search("[\0-~]", text)
    )
    return pictorial and len(text) <= 10 and not re.search("[\u202a-\u202e\u2066-\u2069]", text)
