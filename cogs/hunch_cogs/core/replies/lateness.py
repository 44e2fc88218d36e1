"""How long an interaction took to arrive, on a machine whose clock may be fast."""

import discord

TOKEN_SECONDS = 3


class Lateness:
    def __init__(self) -> None:
        self._clock_ahead = 0.0

    def of(self, interaction: discord.Interaction, now: float) -> float:
        age = max(0, now - ((interaction.id >> 22) + discord.utils.DISCORD_EPOCH) / 1000)
        self._clock_ahead = min(self._clock_ahead, age)
        return age - self._clock_ahead

    def was_in_time(self, seconds: float) -> None:
        """Discord took an acknowledgement that seemed this late. If too late, it is the clock."""
        if seconds > TOKEN_SECONDS:
            self._clock_ahead += seconds
