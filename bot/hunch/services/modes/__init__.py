"""Modes. Each says who may guess and what happens at the end; the guess path is the same."""

from hunch.services.modes.base import Mode
from hunch.services.modes.daily import Daily
from hunch.services.modes.duel import DuelGame
from hunch.services.modes.race import Race
from hunch.services.modes.rung import LadderRung
from hunch.services.modes.solo import Solo
from hunch.services.modes.staked import Staked
from hunch.services.modes.tournament import TournamentGame

MODES: dict[str, Mode] = {
    mode.name: mode
    for mode in (Solo(), Staked(), LadderRung(), Daily(), Race(), DuelGame(), TournamentGame())
}
