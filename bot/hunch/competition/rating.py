"""Duel ratings, by openskill's Plackett-Luce model."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Skill:
    mu: float = 25.0
    sigma: float = 25.0 / 3
    refunded: int = 0
    """Rating given back by an admin. The model never sees it, so it can be taken away exactly."""

    @property
    def rating(self) -> int:
        """A cautious estimate, from 1,000: a few lucky wins do not reach the top."""
        return round(1_000 + 40 * (self.mu - self.sigma - (25.0 - 25.0 / 3))) + self.refunded


def after_duel(skills: tuple[Skill, Skill], winner: int | None) -> list[Skill]:
    """Return both players' new skills. `winner` is an index into `skills`, or None for a draw."""
    from openskill.models import PlackettLuce

    model = PlackettLuce()
    teams = [[model.rating(skill.mu, skill.sigma)] for skill in skills]
    ranks: list[float] = [int(winner is not None and side != winner) for side in (0, 1)]
    rated = zip(skills, model.rate(teams, ranks), strict=True)
    return [Skill(new.mu, new.sigma, old.refunded) for old, (new,) in rated]
