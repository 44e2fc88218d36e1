"""The hash that binds a game to its seed and rules before the first guess."""

import hashlib
import json

from hunch.engine.rules import Rules

FORMAT = "hunch/1"
"""Names the draws and the twists' behaviour. Any change to either needs a new name."""


def commitment(rules: Rules, seed: bytes) -> str:
    canonical = json.dumps(rules.to_json(), sort_keys=True, separators=(",", ":"))
    return hashlib.sha256(f"{FORMAT}\n{seed.hex()}\n{canonical}".encode()).hexdigest()
