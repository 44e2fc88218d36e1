"""The rules that /odds is asked about: this channel's, with anything swapped."""

import re
from dataclasses import dataclass, replace

from hunch.engine.rules import Rules, twist_from_json
from hunch.engine.twists import TWISTS, Liar
from hunch.services import solo
from hunch.services.backend import Caller
from hunch.store.database import Tx


@dataclass(frozen=True, slots=True)
class WhatIf:
    difficulty: str | None = None
    low: int | None = None
    high: int | None = None
    attempts: int | None = None
    """The final count, with nothing added for twists."""
    twists: str | None = None
    """Names, `all` or `none`, in place of the channel's."""
    lie_chance: float | None = None
    max_lies: int | None = None


async def rules(tx: Tx, caller: Caller, asked: WhatIf) -> Rules:
    here = await solo.setup(tx, caller, solo.Choice())
    base = here.channel.difficulty_for(asked.difficulty, asked.low, asked.high)
    twists = {twist.name: twist for twist in here.rules.twists}
    if asked.twists is not None:
        twists = {n: twists.get(n) or twist_from_json(n, {}) for n in twist_names(asked.twists)}
    lying = {"chance": asked.lie_chance, "max_lies": asked.max_lies}
    if given := {name: value for name, value in lying.items() if value is not None}:
        twists[Liar.name] = replace(twists.get(Liar.name, Liar()), **given)
    built = base.rules(twists.values())
    return replace(built, attempts=asked.attempts or built.attempts)


def twist_names(text: str) -> list[str]:
    names = [word for word in re.findall(r"\w+", text.lower()) if word not in ("and", "none")]
    return list(TWISTS) if "all" in names else names
