"""The hash that binds a game to its seed and rules before the first guess."""

import hashlib
import json

from hunch.engine.rules import Rules
from hunch.engine.twists import Trait

FORMATS = DRAWN, CHOSEN = "hunch/1", "hunch/2"
"""A format fixes the draws and what the twists do. A change to either needs a new format."""


def format_of(rules: Rules) -> str:
    return CHOSEN if rules.has(Trait.BY_PEOPLE) else DRAWN


def commitment(rules: Rules, seed: bytes) -> str:
    canonical = json.dumps(rules.to_json(), sort_keys=True, separators=(",", ":"))
    return hashlib.sha256(f"{format_of(rules)}\n{seed.hex()}\n{canonical}".encode()).hexdigest()
