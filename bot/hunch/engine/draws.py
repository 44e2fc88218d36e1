"""Seeded draws. They use HMAC because `random` may change its streams between Python versions."""

import hmac
from dataclasses import dataclass, field
from itertools import count

SEED_BYTES = 32
CHANCE_STEPS = 1_000_000
_DIGESTS = 1 << 256


@dataclass(frozen=True, slots=True)
class Draws:
    """Every draw of one game. Each depends on the seed, a purpose and a turn, and nothing else."""

    seed: bytes = field(repr=False)

    def below(self, bound: int, purpose: str, turn: int) -> int:
        """Draw a number from 0 to `bound - 1`, each equally likely."""
        # Digests past the last whole multiple of `bound` would favour small results.
        usable = _DIGESTS - _DIGESTS % bound
        digests = (
            int.from_bytes(hmac.digest(self.seed, f"{purpose}:{turn}:{retry}".encode(), "sha256"))
            for retry in count()
        )
        return next(digest for digest in digests if digest < usable) % bound

    def happens(self, chance: float, purpose: str, turn: int) -> bool:
        return self.below(CHANCE_STEPS, purpose, turn) < round(chance * CHANCE_STEPS)
