"""The twists. docs/architecture.md says how to add one."""

from hunch.engine.twists.adaptive import Adaptive
from hunch.engine.twists.base import Trait, Twist
from hunch.engine.twists.chaos import Chaos
from hunch.engine.twists.drift import Drift
from hunch.engine.twists.liar import Liar
from hunch.engine.twists.mole import Mole
from hunch.engine.twists.shift import Shift
from hunch.engine.twists.timer import Timer
from hunch.engine.twists.trap import Trap

__all__ = [
    "BY_PEOPLE",
    "TWISTS",
    "Adaptive",
    "Chaos",
    "Drift",
    "Liar",
    "Mole",
    "Shift",
    "Timer",
    "Trait",
    "Trap",
    "Twist",
]

TWISTS: dict[str, type[Twist]] = {
    twist.name: twist for twist in (Liar, Chaos, Drift, Shift, Timer, Adaptive)
}
"""The twists that an admin can turn on, in the order in which they act on a turn."""

BY_PEOPLE: dict[str, type[Twist]] = {twist.name: twist for twist in (Mole, Trap)}
