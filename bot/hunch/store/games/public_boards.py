"""The message that shows a game's board to a channel."""

from hunch.database.base import Tx


async def add(tx: Tx, game_id: int, channel: int, message: int) -> None:
    await tx.run(
        "INSERT INTO public_board VALUES ($1, $2, $3, $4)", tx.guild, game_id, channel, message
    )


async def remove(tx: Tx, game_id: int) -> list[tuple[int, int]]:
    """Its channel and message, if it had one."""
    rows = await tx.all(
        """DELETE FROM public_board WHERE guild_id = $1 AND game_id = $2
           RETURNING channel_id, message_id""",
        *(tx.guild, game_id),
    )
    return [(channel, message) for channel, message in rows]
