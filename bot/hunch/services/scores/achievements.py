"""Achievements. They reward skill: nothing staked, assisted or played for practice earns one."""

from enum import StrEnum

from hunch.database.base import Tx
from hunch.engine.game import Game
from hunch.engine.twists.chaos import Changed
from hunch.engine.twists.drift import Drifted
from hunch.engine.twists.liar import Lied
from hunch.store.scores import profiles as stored_profiles

PERFECT_GUESSES = 5


class Achievement(StrEnum):
    FIRST_FIND = "first_find"
    LIE_CATCHER = "lie_catcher"
    POLYGRAPH = "polygraph"
    MOVING_TARGET = "moving_target"
    CHAOS_TAMER = "chaos_tamer"
    NEEDLE = "needle"
    JUGGLER = "juggler"
    PERFECT = "perfect"
    ON_A_ROLL = "on_a_roll"
    REGULAR = "regular"
    SUMMIT = "summit"
    GIANT_KILLER = "giant_killer"


def for_a_win(game: Game, streak: int) -> list[Achievement]:
    deeds = {
        Achievement.FIRST_FIND: True,
        Achievement.LIE_CATCHER: game.count(Lied) >= 1,
        Achievement.POLYGRAPH: game.count(Lied) >= 3,
        Achievement.MOVING_TARGET: game.count(Drifted) >= 2,
        Achievement.CHAOS_TAMER: game.count(Changed) >= 1,
        Achievement.NEEDLE: game.rules.span.size >= 1_000_000,
        Achievement.JUGGLER: len(game.rules.twists) >= 4,
        Achievement.ON_A_ROLL: streak >= 10,
    }
    return [achievement for achievement, done in deeds.items() if done]


async def earn(tx: Tx, player: int, *deeds: Achievement) -> list[str]:
    """Record these achievements, and return those that are new."""
    had = await stored_profiles.achievements(tx, player)
    new = [deed.value for deed in deeds if deed not in had]
    for name in new:
        await stored_profiles.add_achievement(tx, player, name)
    return new
