"""The rules of a channel: what admins set, and what is inherited where they set nothing."""

import re
from dataclasses import asdict, dataclass

from hunch.database.base import Tx
from hunch.engine.rules import Rules, twist_from_json
from hunch.engine.twists import TWISTS, Twist
from hunch.services.core import outbox
from hunch.services.core.backend import Caller, Place
from hunch.services.servers.presets import CUSTOM, DEFAULT, PRESETS, Difficulty
from hunch.services.servers.refusals import CustomWithoutRange, PresetWithRange
from hunch.store.core import channel_rules as stored

DIFFICULTY = "difficulty"
LOCKED = "locked"
SMALLEST_RANKED_RANGE = 50


@dataclass(frozen=True, slots=True)
class ChannelRules:
    scope: int | None
    """The channel that these are for, or None for the server's default."""
    difficulty: Difficulty
    twists: tuple[Twist, ...]
    locked: bool

    @property
    def ranked(self) -> bool:
        """Whether games earn prizes and count on the boards. A tiny range is no contest."""
        return self.difficulty.high - self.difficulty.low + 1 >= SMALLEST_RANKED_RANGE

    @property
    def rules(self) -> Rules:
        return self.difficulty.rules(self.twists)

    def difficulty_for(self, preset: str | None, low: int | None, high: int | None) -> Difficulty:
        """The difficulty that these options ask for; with none given, the channel's own."""
        if (preset, low, high) == (None, None, None):
            return self.difficulty
        return choose_difficulty(preset or CUSTOM, low, high)


def choose_difficulty(
    preset: str, low: int | None, high: int | None, attempts: int | None = None
) -> Difficulty:
    if preset != CUSTOM:
        if (low, high, attempts) != (None, None, None):
            raise PresetWithRange(preset)
        return PRESETS[preset]
    if high is None:
        raise CustomWithoutRange
    checked = Rules.build(1 if low is None else low, high, attempts)
    return Difficulty(CUSTOM, checked.low, checked.high, checked.attempts)


async def in_force(tx: Tx, place: Place | None) -> ChannelRules:
    """Each setting comes from the nearest scope that has it: thread, channel, then server."""
    merged = await stored.nearest(tx, *((place.parent, place.channel) if place else (None, None)))
    return ChannelRules(
        place.channel if place else None,
        Difficulty(**merged[DIFFICULTY]) if DIFFICULTY in merged else DEFAULT,
        tuple(twist_from_json(n, merged[n]) for n in TWISTS if merged.get(n) is not None),
        merged.get(LOCKED, False),
    )


async def set_difficulty(
    tx: Tx, admin: Caller, place: Place | None, difficulty: Difficulty, locked: bool | None
) -> ChannelRules:
    await _put(tx, admin, place, DIFFICULTY, asdict(difficulty))
    if locked is not None:
        await _put(tx, admin, place, LOCKED, locked)
    return await in_force(tx, place)


async def reset_difficulty(tx: Tx, admin: Caller, place: Place | None) -> ChannelRules:
    return await _reset(tx, admin, place, DIFFICULTY, (DIFFICULTY, LOCKED))


async def twist_on(tx: Tx, admin: Caller, place: Place | None, twist: Twist) -> ChannelRules:
    await _put(tx, admin, place, twist.name, asdict(twist))
    return await in_force(tx, place)


async def twist_off(tx: Tx, admin: Caller, place: Place | None, name: str) -> ChannelRules:
    """Turn a twist off here, even if it is on further up."""
    await _put(tx, admin, place, name, None)
    return await in_force(tx, place)


async def reset_twists(tx: Tx, admin: Caller, place: Place | None) -> ChannelRules:
    return await _reset(tx, admin, place, "twists", tuple(TWISTS))


async def _put(tx: Tx, admin: Caller, place: Place | None, name: str, value: object) -> None:
    scope = place.channel if place else None
    await stored.put(tx, scope or tx.guild, name, value)
    await outbox.log(tx, outbox.Logged(admin.player, name, value, scope))


async def _reset(
    tx: Tx, admin: Caller, place: Place | None, what: str, names: tuple[str, ...]
) -> ChannelRules:
    scope = place.channel if place else None
    await stored.clear(tx, scope or tx.guild, *names)
    await outbox.log(tx, outbox.Logged(admin.player, "reset", what, scope))
    return await in_force(tx, place)


def twist_names(text: str) -> list[str]:
    names = [word for word in re.findall(r"\w+", text.lower()) if word not in ("and", "none")]
    return list(TWISTS) if "all" in names else names
