"""Store how a server has set up its coins."""

from dataclasses import dataclass

from hunch.database.base import Tx
from hunch.store.core import servers, sources, stored_json
from hunch.store.core.places import Place
from hunch.store.core.sources import Source


@dataclass(frozen=True, slots=True)
class Currency:
    name: str
    emoji: str


@dataclass(frozen=True)
class Economy:
    name: str = "coins"
    emoji: str = "🪙"
    prize_percent: int = 100
    daily_cap: int = 500
    bonus: int = 50
    stakes: bool = False
    edge_percent: float = 3
    min_stake: int = 10
    max_stake: int = 1_000
    pay_limit: int = 1_000
    account_days: int = 30
    member_days: int = 7

    @property
    def currency(self) -> Currency:
        return Currency(self.name, self.emoji)

    def prize(self, base: int) -> int:
        return base * self.prize_percent // 100


_NO_COINS = Economy(prize_percent=0, daily_cap=0, bonus=0, stakes=False, pay_limit=0)
"""Every prize and bonus is held to the daily cap, so these settings mint nothing."""


async def get(tx: Tx) -> Economy:
    if not Place.of(tx).has_coins:
        return _NO_COINS
    return stored_json.read(Economy, (await servers.stored(tx)).economy_json)


async def save(tx: Tx, new: Economy) -> None:
    sources.written(tx, Source.SERVER)
    await tx.run("UPDATE guild SET economy = $2 WHERE id = $1", tx.guild, stored_json.write(new))
