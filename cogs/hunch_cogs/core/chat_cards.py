"""What chats add to the cards: a way home for those who have no commands, and their refusals."""

from collections.abc import Iterable
from dataclasses import replace

from hunch.services.core.chats import OpenedEnoughChats
from hunch.services.core.refusals import Refusal
from hunch_cogs.ui import actions, words
from hunch_cogs.ui.buttons import home_button, play_button
from hunch_cogs.ui.card import Button, Card, Component, Tone, card
from hunch_cogs.ui.refusals import warning
from hunch_cogs.ui.translation import _, for_everyone

MAX_COMPONENTS = 40
MAX_BUTTONS_ACROSS = 3
"""A phone shows this many buttons in a row."""


class OnlyInServers(Refusal):
    pass


class CardFromBeforeJoining(Refusal):
    pass


class NobodyElseHere(Refusal):
    pass


def cause(error: Exception) -> Card | None:
    match error:
        case OnlyInServers():
            said = _(
                "That works only in a server that has added me. Press **Home** for what you can"
                " play here."
            )
            return warning(said, home_button())
        case CardFromBeforeJoining():
            said = _(
                "That card was made before I joined this server, so it no longer works. Press"
                " **Home** to play here."
            )
            return warning(said, home_button())
        case NobodyElseHere():
            said = _(
                "Only you and I are here, and that game needs a friend. Try it in a group chat or"
                " a server."
            )
            return warning(said, play_button(), home_button())
        case OpenedEnoughChats(limit, next_at):
            return warning(
                _(
                    "You have started playing in {limit} new chats within a day, which is the"
                    " limit. You can start here {when}, or as soon as a friend has played here.",
                    limit=limit,
                    when=words.relative(next_at),
                )
            )
    return None


def replies_are_private_card() -> Card:
    return card(
        words.lines(
            "⚠️ "
            + _(
                "Discord shows my replies here only to you, so I cannot share a card or start a"
                " game with friends."
            ),
            _("You can still play alone."),
        ),
        [play_button(), Button(_("Daily"), actions.Daily()), home_button()],
        words.small(_("In a server, an admin can allow **Use External Apps**, or add me.")),
        tone=Tone.WARNING,
    )


@for_everyone()
def with_home(shown: Card) -> Card:
    """Add a Home button to a public card, since friends without the app have no commands."""
    if actions.Home() in shown.actions():
        return shown
    blocks = list(shown.blocks)
    rows = [n for n, block in enumerate(blocks) if isinstance(block, list | tuple) and block]
    last = blocks[rows[-1]] if rows else None
    if isinstance(last, list) and len(last) < MAX_BUTTONS_ACROSS:
        blocks[rows[-1]] = [*last, home_button()]
    else:
        blocks.insert(rows[-1] + 1 if rows else len(blocks), [home_button()])
    longer = replace(shown, blocks=tuple(blocks))
    return longer if _count(longer.components()) <= MAX_COMPONENTS else shown


def _count(components: Iterable[Component]) -> int:
    return sum(1 + ("accessory" in c) + _count(c.get("components", ())) for c in components)
