"""Run tournaments. Start reading at `running`, which takes one from sign-up to prizes.

`hosting` and `entering` hold what hosts and players do, and `formats` what sets the formats apart.
A single game is played through `games.modes.tournament`.
"""
