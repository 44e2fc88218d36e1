"""What each twist does to a belief. A twist that cannot touch the secret or a hint has no model."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any

from hunch.engine.rules import Rules
from hunch.engine.twists import Adaptive, Chaos, Drift, Liar, Shift, Timer, Twist
from hunch.solver.models.base import Model
from hunch.solver.models.chaos import ChaosModel
from hunch.solver.models.drift import DriftModel
from hunch.solver.models.liar import LiarModel
from hunch.solver.models.shift import ShiftModel

MODELS: dict[type[Twist], Callable[[Any, Rules], Model | None]] = {
    Liar: lambda liar, rules: LiarModel.of(liar, rules) if liar.can_lie else None,
    Chaos: lambda chaos, rules: ChaosModel.of(rules),
    Drift: lambda drift, rules: DriftModel(drift),
    Shift: lambda shift, rules: ShiftModel(shift),
    Timer: lambda timer, rules: None,
    Adaptive: lambda adaptive, rules: None,
}


class NoModel(ValueError):
    """What a person chooses has no chances that the solver could know."""


def has_models(rules: Rules) -> bool:
    return all(type(twist) in MODELS for twist in rules.twists)


@lru_cache(maxsize=256)
def models_of(rules: Rules) -> tuple[Model, ...]:
    """The models of these rules, in the order in which their twists act."""
    if not has_models(rules):
        raise NoModel
    models = (MODELS[type(twist)](twist, rules) for twist in rules.twists)
    return tuple(model for model in models if model is not None)


def is_plain(rules: Rules) -> bool:
    """Whether every hint is true and the secret stays where it is."""
    return not models_of(rules)


def is_still(rules: Rules) -> bool:
    """Whether the secret stays where it is."""
    return not any(model.moves_secret for model in models_of(rules))
