"""Each twist's model, which says what the twist does to a belief.

A twist that touches neither the secret nor a hint needs no model. Any other twist can be played
without one, but the solver then raises `NoModel` for its rules, so that it gives no wrong advice.
"""

from collections.abc import Callable
from functools import lru_cache
from typing import Any

from hunch.engine.rules import Rules
from hunch.engine.twists import Chaos, Drift, Liar, Shift, Twist
from hunch.solver.base import NoModel
from hunch.solver.numbers.models.base import Model
from hunch.solver.numbers.models.chaos import ChaosModel
from hunch.solver.numbers.models.drift import DriftModel
from hunch.solver.numbers.models.liar import LiarModel
from hunch.solver.numbers.models.shift import ShiftModel

MODELS: dict[type[Twist], Callable[[Any, Rules], Model | None]] = {
    Liar: lambda liar, rules: LiarModel.of(liar, rules) if liar.can_lie else None,
    Chaos: lambda chaos, rules: ChaosModel.of(chaos, rules),
    Drift: lambda drift, rules: DriftModel(drift),
    Shift: lambda shift, rules: ShiftModel(shift),
}


def has_models(rules: Rules) -> bool:
    return all(
        type(twist) in MODELS or not twist.touches_secret_or_hints() for twist in rules.twists
    )


@lru_cache(maxsize=256)
def models_of(rules: Rules) -> tuple[Model, ...]:
    """Return the models in the order in which their twists act, or raise `NoModel`."""
    if not has_models(rules):
        raise NoModel
    models = (MODELS[type(twist)](twist, rules) for twist in rules.twists if type(twist) in MODELS)
    return tuple(model for model in models if model is not None)


def is_plain(rules: Rules) -> bool:
    """Return whether every hint is true and the secret stays where it is."""
    return not models_of(rules)


def is_still(rules: Rules) -> bool:
    """Return whether the secret stays where it is."""
    return not any(model.moves_secret for model in models_of(rules))
