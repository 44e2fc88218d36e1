"""Players: their last known name, streaks and adaptive level."""

from dataclasses import dataclass

from hunch.store.database import Tx


@dataclass(frozen=True, slots=True)
class Member:
    name: str = ""
    streak: int = 0
    level: int = 0
    bonus_day: str | None = None
    bonus_streak: int = 0


async def remember(tx: Tx, player: int, name: str) -> None:
    await tx.run(
        """INSERT INTO member (guild_id, player_id, name) VALUES ($1, $2, $3)
           ON CONFLICT (guild_id, player_id) DO UPDATE SET name = excluded.name
           WHERE member.name <> excluded.name""",
        tx.guild,
        player,
        name,
    )


async def get(tx: Tx, player: int) -> Member:
    row = await tx.one(
        """SELECT name, streak, level, bonus_day, bonus_streak
           FROM member WHERE guild_id = $1 AND player_id = $2""",
        tx.guild,
        player,
    )
    return Member(*row) if row else Member()


async def set_streak(tx: Tx, player: int, streak: int) -> None:
    await tx.run(
        "UPDATE member SET streak = $3 WHERE guild_id = $1 AND player_id = $2",
        tx.guild,
        player,
        streak,
    )


async def set_level(tx: Tx, player: int, level: int) -> None:
    await tx.run(
        "UPDATE member SET level = $3 WHERE guild_id = $1 AND player_id = $2",
        tx.guild,
        player,
        level,
    )


async def set_bonus(tx: Tx, player: int, day: str, streak: int) -> None:
    await tx.run(
        """UPDATE member SET bonus_day = $3, bonus_streak = $4
           WHERE guild_id = $1 AND player_id = $2""",
        *(tx.guild, player, day, streak),
    )
