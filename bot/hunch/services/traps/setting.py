"""Setting a trap."""

import re

from text_to_num import alpha2digit  # type: ignore[import-untyped]

from hunch.database.base import Tx
from hunch.engine.clock import Clock
from hunch.engine.game import Pass
from hunch.engine.span import Span
from hunch.engine.twists.trap import MAX_LIES, Chosen, Trap
from hunch.services.core import posts
from hunch.services.core.backend import Caller
from hunch.services.core.calendar import DAY
from hunch.services.core.parsing.typed_lists import read_list
from hunch.services.core.parsing.vocabulary import ENGLISH, Vocabulary
from hunch.services.economy import limits
from hunch.services.games import dealing
from hunch.services.games.modes.trap import TrapTerms
from hunch.services.servers import channel_rules
from hunch.services.traps import refusals as r
from hunch.services.traps import trying
from hunch.services.traps.trying import TrapPost
from hunch.solver.modes.traps import rules_for
from hunch.store import traps
from hunch.store.games.games import TABLE

OPEN_SECONDS = DAY
MAX_PER_SERVER = 20

_HINT = re.compile(r"#?(\d{1,3})(?:st|nd|rd|th|\.)?")


def read_lies(typed: str, vocabulary: Vocabulary = ENGLISH) -> tuple[int, ...]:
    """Read which hints will lie, such as `2 5`, `2, 5` or `2nd and 5th`."""
    if (lies := read_list(_lies, typed, vocabulary)) is None:
        raise r.UnreadableLies
    return lies


def _lies(typed: str) -> tuple[int, ...] | None:
    words = re.split(r"[\s,;&+/\[\]()]+", typed)
    words = [word for word in words if word not in ("", "and", "the", "hint", "hints")]
    if words in (["none"], ["no"], ["0"]):
        return ()
    hints = [_HINT.fullmatch(alpha2digit(word, "en", threshold=0)) for word in words]
    lies = [int(hint[1]) if hint else None for hint in hints]
    if None in lies or len(set(lies)) < len(lies):
        return None
    return tuple(sorted(lie or 0 for lie in lies))


async def require_room(tx: Tx, caller: Caller) -> None:
    """Refuse a caller who may not set a trap here and now."""
    await limits.require_unbarred(tx, caller.player)
    (await channel_rules.require_party_games(tx, caller.location)).difficulty.require_suits(Trap)
    already = await trying.open_traps(tx)
    for trap, score in already.items():
        if score.setter == caller.player:
            raise r.TrapStillOpen((await dealing.clock(tx, trap)).due[Pass.EXPIRE])
    if len(already) >= MAX_PER_SERVER:
        raise r.TooManyTraps(MAX_PER_SERVER)


async def set_trap(tx: Tx, caller: Caller, span: Span, chosen: Chosen) -> int:
    await require_room(tx, caller)
    if len(chosen.lies) > MAX_LIES:
        raise r.TooManyLies(MAX_LIES)
    rules = rules_for(span, len(chosen.lies))
    if chosen.number not in span:
        raise r.NumberOutside(span)
    if not all(0 < lie < rules.attempts for lie in chosen.lies):
        raise r.NoSuchHint(rules.attempts - 1)
    here, seed = caller.location.channel, dealing.new_seed() + chosen.as_bytes()
    closes = Clock({Pass.EXPIRE: tx.now + OPEN_SECONDS})
    (saved,) = await dealing.deal_to(tx, [TABLE], here, rules, TrapTerms(), closes, seed)
    await traps.add(tx, saved.id, caller.player)
    await posts.show(tx, here, TrapPost(saved.id))
    return saved.id


async def share(tx: Tx, caller: Caller, trap: int) -> None:
    """Show the card of the caller's open trap again."""
    score = (await trying.open_traps(tx)).get(trap)
    if score is None or score.setter != caller.player:
        raise r.TrapClosed(trap)
    await posts.show(tx, caller.location.channel, TrapPost(trap))
