"""Modes. Each says what happens when one of its games ends; the guess path is the same for all."""

from hunch.services.modes.base import Mode
from hunch.services.modes.rung import LadderRung
from hunch.services.modes.solo import Solo
from hunch.services.modes.staked import Staked

MODES: dict[str, Mode] = {mode.name: mode for mode in (Solo(), Staked(), LadderRung())}
