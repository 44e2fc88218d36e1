"""Export or erase everything that is stored about one player."""

import json
from collections import defaultdict
from typing import Any

from hunch.database.base import Tx
from hunch.engine.kinds import NUMBER, Kind
from hunch.engine.rules import kind_named
from hunch.store.core import sources
from hunch.store.core.sources import Source

ERASED = {
    "member": "name, streak, level, bonus_day, bonus_streak, daily_day, daily_streak, absent,"
    " last_game, played_day, played_days, most_played_days, freezes, pinged_since, looks, title,"
    " style, played_at, played_late, bonus_at, first_day, last_day, active_days",
    "doubt": "game_id, hints",
    "racer": "game_id, points, found, coins, capped, place, move, passed_over",
    "skill": "mu, sigma",
    "rating_refund": "points",
    "achievement": "name, at",
    "champion": "role_id",
    "score": "board, period, value",
    "learner": "lessons, rating, puzzles, day, answers",
    "ladder": "rungs_won, last_game",
    "reverse_game": "low, high, max_lies, answers, guess",
    "purchase": "role_id, price, days, granted_at",
    "game": "id, channel_id, mode, terms, rules, commitment, started_at, ended_at, ending, reward,"
    " accuracy, seed, pruned_attempts",
}
UNLINKED = {
    "entrant": "tournament_id, fee, points, accuracy, games, missed, exit, prize, marks, spared,"
    " team",
    "seat": "party_id, position",
    "trap": "game_id, tried, fooled",
}
"""Others' results depend on these rows, so they stay, without the player's id."""
KEPT = {
    "hold": "kind, subject_id, until",
    "unranked": "since",
    "tally": "name, day, value",
    "restriction": "loss_limit, next_limit, next_limit_at, shut_out_until, barred",
}
"""This and the two dictionaries above list each table with a `player_id`, and what to export."""

_FOUND_BY = {"entrant": "tournament_id", "trap": "game_id"}
"""Keys are selected first, since SQLite scans a server's rows for a column not in the index."""
_JSON_COLUMNS = {"terms", "rules", "reward", "answers", "looks"}


async def export(tx: Tx, player: int) -> dict[str, list[dict[str, Any]]]:
    found: dict[str, list[dict[str, Any]]] = {}
    for table, columns in (ERASED | UNLINKED | KEPT).items():
        theirs = f"FROM {table} WHERE guild_id = $1 AND player_id = $2"
        if key := _FOUND_BY.get(table):
            theirs += f" AND {key} IN (SELECT {key} {theirs})"
        rows = await tx.all(f"SELECT {columns} {theirs}", tx.guild, player)
        found[table] = [
            {
                name: json.loads(value) if name in _JSON_COLUMNS and value else value
                for name, value in zip(columns.split(", "), row, strict=True)
            }
            for row in rows
        ]
    moves = await _moves(tx, player)
    sql = "SELECT commitment FROM game WHERE guild_id = $1 AND ended_at IS NULL"
    still_secret = set(await tx.all(sql, tx.guild))
    sql = "SELECT id FROM tournament WHERE guild_id = $1 AND phase IN ('round', 'closing', 'break')"
    running = set(await tx.all(sql, tx.guild))
    for game in found["game"]:
        terms = game["terms"]
        is_open_daily = tx.now < terms.get("sealed_until", 0)
        is_open_event = terms.get("same_boards") and (terms["tournament"],) in running
        is_secret = is_open_daily or is_open_event or (game["commitment"],) in still_secret
        game["seed"] = None if is_secret else game["seed"].hex()
        game["moves"] = moves[game["id"]] if game["pruned_attempts"] is None else None
        kind = _kind(game["rules"])
        for made in game["moves"] or ():
            if isinstance(made["move"], int):
                made["move"] = kind.to_json(made["move"])
    return found


async def admin_acts(tx: Tx, player: int) -> list[dict[str, Any]]:
    """List the grants, takes and refunds that the player ordered as an admin."""
    rows = await tx.all(
        """SELECT at, amount, reason, note FROM transfer WHERE guild_id = $1
           AND id IN (SELECT id FROM transfer WHERE guild_id = $1 AND actor = $2)
           AND reason IN ('grant', 'take', 'refund') ORDER BY id""",
        *(tx.guild, player),
    )
    return [dict(zip(("at", "amount", "reason", "note"), row, strict=True)) for row in rows]


async def race_guesses(tx: Tx, player: int) -> list[dict[str, Any]]:
    rows = await tx.all(
        """SELECT game_id, guess, pass, at,
               (SELECT rules FROM game WHERE guild_id = $1 AND id = game_id)
           FROM move WHERE guild_id = $1 AND guesser_id = $2
           AND game_id IN (SELECT game_id FROM move WHERE guild_id = $1 AND guesser_id = $2)
           ORDER BY game_id, position""",
        *(tx.guild, player),
    )
    return [
        {"game": game, "guess": said or _kind(json.loads(rules)).to_json(guess), "at": at}
        for game, guess, said, at, rules in rows
    ]


async def erase(tx: Tx, player: int) -> None:
    """Erase the player's rows. The ledger keeps its amounts, but loses every link to them."""
    sources.written(tx, Source.MEMBERS)
    for table in ERASED:
        await tx.run(
            f"DELETE FROM {table} WHERE guild_id = $1 AND player_id = $2", tx.guild, player
        )
    await tx.run(
        "UPDATE transfer SET actor = NULL WHERE guild_id = $1 AND actor = $2", tx.guild, player
    )
    await tx.run(
        "UPDATE move SET guesser_id = NULL WHERE guild_id = $1 AND guesser_id = $2",
        tx.guild,
        player,
    )
    account = await tx.number(
        """UPDATE account SET kind = 'closed', owner = id
           WHERE guild_id = $1 AND kind = 'player' AND owner = $2 RETURNING id""",
        *(tx.guild, player),
    )
    await tx.run(
        """UPDATE transfer SET note = NULL WHERE guild_id = $1 AND id IN (
               SELECT id FROM transfer WHERE guild_id = $1 AND source = $2
               UNION ALL SELECT id FROM transfer WHERE guild_id = $1 AND target = $2)""",
        *(tx.guild, account),
    )


def _kind(rules: dict[str, Any]) -> Kind:
    return kind_named(rules.get("kind", NUMBER.name))


async def _moves(tx: Tx, player: int) -> dict[int, list[dict[str, Any]]]:
    rows = await tx.all(
        """SELECT game_id, guess, pass, at FROM move WHERE guild_id = $1
           AND game_id IN (SELECT id FROM game WHERE guild_id = $1 AND player_id = $2)
           ORDER BY game_id, position""",
        *(tx.guild, player),
    )
    moves = defaultdict(list)
    for game_id, guess, passed, at in rows:
        moves[game_id].append({"move": passed or guess, "at": at})
    return moves
