"""Each mode says who may guess in a game, and what happens at its end."""

from typing import Any

from hunch.services.games.modes.base import Mode
from hunch.services.games.modes.daily import DailyMode
from hunch.services.games.modes.duel import DuelMode
from hunch.services.games.modes.ladder import LadderMode
from hunch.services.games.modes.party import CoopMode, MoleMode, VersusMode
from hunch.services.games.modes.practice import PracticeMode
from hunch.services.games.modes.race import RaceMode
from hunch.services.games.modes.solo import SoloMode
from hunch.services.games.modes.staked import StakedMode
from hunch.services.games.modes.tournament import TournamentMode
from hunch.services.games.modes.trap import TrapMode, TryMode

MODES: dict[str, Mode[Any]] = {
    mode.name: mode
    for mode in (
        SoloMode(),
        StakedMode(),
        LadderMode(),
        DailyMode(),
        RaceMode(),
        DuelMode(),
        TournamentMode(),
        CoopMode(),
        VersusMode(),
        MoleMode(),
        TrapMode(),
        TryMode(),
        PracticeMode(),
    )
}
