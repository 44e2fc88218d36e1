"""Sentences about working out a code, which reviews, lessons and puzzles share."""

from hunch.engine.kinds import Kind
from hunch.engine.rules import Rules
from hunch.engine.twists import Trait
from hunch.solver.codes.steps import Clash, Left
from hunch_cogs.ui.game.wording import wording
from hunch_cogs.ui.translation import _, ngettext


def codes_left(left: Left, rules: Rules) -> str:
    if not rules.has(Trait.MISLEADS):
        return _("Codes left: **{codes}**.", codes=left.codes)
    if not left.lies:
        return _("Codes left, if no answer was a lie: **{codes}**.", codes=left.codes)
    return ngettext(
        "Codes left, if only {n} answer was a lie: **{codes}**.",
        "Codes left, if only {n} answers were lies: **{codes}**.",
        left.lies,
        codes=left.codes,
    )


def does_not_fit(code: int, clash: Clash, kind: Kind) -> str:
    """Say why an earlier answer rules a code out."""
    said = wording(kind)
    if code == clash.guess:
        return _("{code} had already missed.", code=said.text(code))
    return _(
        "The answer to **{earlier}** was “{told}”. If **{code}** were the code, it would have been"
        " “{would_be}”.",
        earlier=said.text(clash.guess),
        told=said.answer(clash.told),
        code=said.text(code),
        would_be=said.answer(clash.would_be),
    )
