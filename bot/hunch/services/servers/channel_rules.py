"""The rules of a channel: what admins set, and what is inherited where they set nothing."""

from dataclasses import dataclass
from typing import Any

from hunch.database.base import Tx
from hunch.engine.rules import Rules, twist_from_json
from hunch.engine.twists import TWISTS, Twist
from hunch.services.core import outbox
from hunch.services.core.backend import Caller, Location
from hunch.services.core.parsing.typed_text import is_letter, plain
from hunch.services.core.parsing.vocabulary import ENGLISH, Vocabulary
from hunch.services.core.refusals import NothingChanged
from hunch.services.servers import play_channels
from hunch.services.servers.presets import CUSTOM, DEFAULT, PRESETS, Difficulty
from hunch.services.servers.refusals import CustomWithoutRange, PartyGamesOff, PresetWithRange
from hunch.store.core import channel_rules as stored

DIFFICULTY = "difficulty"
LOCKED = "locked"
PARTY_GAMES = "party_games"
SMALLEST_RANKED_RANGE = 50


@dataclass(frozen=True, slots=True)
class ChannelRules:
    scope: int | None
    """The channel that these are for, or None for the server's default."""
    difficulty: Difficulty
    twists: tuple[Twist, ...]
    """Every twist that is turned on, including those that do not suit the difficulty."""
    locked: bool
    party_games: bool = True
    """Whether members may open parties and set traps."""

    @property
    def suited_twists(self) -> tuple[Twist, ...]:
        return self.difficulty.suited(self.twists)

    @property
    def left_out(self) -> tuple[Twist, ...]:
        """The twists that are on, but that games leave out because they do not suit."""
        return tuple(twist for twist in self.twists if twist not in self.suited_twists)

    @property
    def ranked(self) -> bool:
        return is_ranked(self.rules)

    @property
    def rules(self) -> Rules:
        return self.difficulty.rules(self.suited_twists)

    def difficulty_for(self, preset: str | None, low: int | None, high: int | None) -> Difficulty:
        """Return the difficulty that these options ask for, or else the channel's own."""
        if (preset, low, high) == (None, None, None):
            return self.difficulty
        if preset is None and high is None:
            high = (DEFAULT if self.rules.kind.fixed_span else self.difficulty).high
        return choose_difficulty(preset or CUSTOM, low, high)


@dataclass(frozen=True, slots=True)
class RulesChanged:
    rules: ChannelRules
    same_play: bool
    """Whether the rules play the same as before, and only where they are set has changed."""
    is_own: bool


def is_ranked(rules: Rules) -> bool:
    """Return whether a game earns prizes and counts on the boards. A tiny range does not."""
    return len(rules.secrets) >= SMALLEST_RANKED_RANGE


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


async def in_force(tx: Tx, location: Location | None) -> ChannelRules:
    """Return the rules here. Each setting comes from the thread, or else the channel or server."""
    merged = await stored.nearest(
        tx, *((location.parent, location.channel) if location else (None, None))
    )
    return ChannelRules(
        location.channel if location else None,
        Difficulty(**merged[DIFFICULTY]) if DIFFICULTY in merged else DEFAULT,
        tuple(twist_from_json(n, merged[n]) for n in TWISTS if merged.get(n) is not None),
        merged.get(LOCKED, False),
        merged.get(PARTY_GAMES, True),
    )


async def require_party_games(tx: Tx, location: Location) -> ChannelRules:
    await play_channels.require_allowed(tx, location)
    if not (channel := await in_force(tx, location)).party_games:
        raise PartyGamesOff
    return channel


async def set_difficulty(
    tx: Tx,
    admin: Caller,
    location: Location | None,
    difficulty: Difficulty | None,
    locked: bool | None,
    party_games: bool | None = None,
) -> RulesChanged:
    chosen = difficulty.to_json() if difficulty else None
    given = {DIFFICULTY: chosen, LOCKED: locked, PARTY_GAMES: party_games}
    return await _put(tx, admin, location, {k: v for k, v in given.items() if v is not None})


async def reset_difficulty(tx: Tx, admin: Caller, location: Location | None) -> RulesChanged:
    return await _reset(tx, admin, location, DIFFICULTY, (DIFFICULTY, LOCKED, PARTY_GAMES))


async def twist_on(
    tx: Tx, admin: Caller, location: Location | None, name: str, chosen: dict[str, Any]
) -> RulesChanged:
    """Turn a twist on, changing only the `chosen` settings.

    With none chosen, it gets its defaults.
    """
    here = await in_force(tx, location)
    here.difficulty.require_suits(TWISTS[name])
    on = {twist.name: twist.to_json() for twist in here.twists}
    settings = on[name] | chosen if chosen and name in on else TWISTS[name].meant_by(chosen)
    return await _put(tx, admin, location, {name: here.difficulty.twist(name, settings).to_json()})


async def twist_off(tx: Tx, admin: Caller, location: Location | None, name: str) -> RulesChanged:
    """Turn a twist off here, even if the parent channel or the server has it on."""
    return await _put(tx, admin, location, {name: None})


async def reset_twists(tx: Tx, admin: Caller, location: Location | None) -> RulesChanged:
    return await _reset(tx, admin, location, "twists", tuple(TWISTS))


async def _put(
    tx: Tx, admin: Caller, location: Location | None, values: dict[str, Any]
) -> RulesChanged:
    scope, before = location.channel if location else None, await in_force(tx, location)
    own = await stored.at(tx, scope or tx.guild)
    new = {name: value for name, value in values.items() if (name, value) not in own.items()}
    for name, value in new.items():
        await stored.put(tx, scope or tx.guild, name, value)
        await outbox.log(tx, outbox.Logged(admin.player, name, value, scope))
    after = await in_force(tx, location)
    if not new or (after == before and scope is None):
        raise NothingChanged
    return RulesChanged(after, after == before, is_own=True)


async def _reset(
    tx: Tx, admin: Caller, location: Location | None, what: str, names: tuple[str, ...]
) -> RulesChanged:
    scope, before = location.channel if location else None, await in_force(tx, location)
    if (await stored.at(tx, scope or tx.guild)).keys().isdisjoint(names):
        raise NothingChanged
    await stored.clear(tx, scope or tx.guild, *names)
    await outbox.log(tx, outbox.Logged(admin.player, "reset", what, scope))
    after = await in_force(tx, location)
    return RulesChanged(after, after == before, is_own=False)


def twist_names(text: str, vocabulary: Vocabulary = ENGLISH) -> list[str]:
    """Read a list of twists. An unknown word is kept, so that the rules can refuse it by name."""
    english = "".join(senses[0] for senses in vocabulary.twists.senses(plain(text)))
    words = "".join(char if is_letter(char) or char.isalnum() else " " for char in english).split()
    names = [word for word in words if word not in ("and", "none")]
    return list(TWISTS) if "all" in names else names
