"""A channel's rules with the menus that change them, and the channels that have their own."""

from hunch.engine.span import Span
from hunch.engine.twists import TWISTS
from hunch.services.servers.channel_rules import ChannelRules
from hunch.services.servers.presets import PRESETS
from hunch.services.setup.channel_rules import CHANNELS_A_PAGE, Shown
from hunch_cogs.core.options import ALL_KINDS
from hunch_cogs.servers.rules_cards import task, win_warning
from hunch_cogs.setup.actions import ChangeRules, OwnRulesPage, ShowRules
from hunch_cogs.setup.panel_cards import BACK_BUTTON
from hunch_cogs.ui import words
from hunch_cogs.ui.card import (
    Beside,
    Button,
    Card,
    ChannelMenu,
    Menu,
    Option,
    Tone,
    card,
    page_buttons,
)
from hunch_cogs.ui.game import twists


def rules_card(shown: Shown) -> Card:
    here, channel = shown.rules, shown.rules.scope
    on = {twist.name for twist in here.twists}
    difficulties = [
        Option(
            name.capitalize(),
            name,
            words.dotted(words.span(Span(d.low, d.high)), words.count(d.attempts, "attempt")),
            name == here.difficulty.name,
        )
        for name, d in PRESETS.items()
    ]
    offered = [Option(twists.label(name), name, twists.teaser(name), name in on) for name in TWISTS]
    return card(
        words.lines(
            f"### Rules in <#{channel}>" if channel else "### The server's rules",
            "Each channel follows these, unless it has its own."
            if channel is None
            else "This channel has rules of its own."
            if shown.has_own
            else "This channel has no rules of its own yet. A change here gives it some.",
        ),
        ChannelMenu("Pick a channel", ShowRules(picks="channel"), ALL_KINDS, channel),
        words.lines(
            task(here.rules),
            twists.explained(here.rules),
            "🔒 Players cannot pick other rules."
            if here.locked
            else "Players may pick other rules.",
        ),
        Menu("Custom difficulty", ChangeRules(channel, "difficulty"), difficulties),
        Menu("No twists", ChangeRules(channel, "twists"), offered, least=0, most=len(offered)),
        Beside("Parties and traps are on.", Button("Turn off", ChangeRules(channel, "no-parties")))
        if here.party_games
        else Beside(
            "Parties and traps are off.", Button("Turn on", ChangeRules(channel, "parties"))
        ),
        [
            Button("Unlock", ChangeRules(channel, "unlock"))
            if here.locked
            else Button("Lock", ChangeRules(channel, "lock")),
            Button("Reset", ChangeRules(channel, "reset"), disabled=not shown.has_own),
            BACK_BUTTON,
        ],
        [
            *([Button("Server's rules", ShowRules())] if channel else []),
            Button("List channels", OwnRulesPage(1)),
        ],
    )


def saved_card(shown: Shown, win_chance: float | None) -> Card:
    news = "**Saved.** Open games keep their rules, and so does a race that repeats."
    blocks = (news, win_warning(win_chance), *rules_card(shown).blocks)
    return card(*blocks, tone=Tone.GOOD)


def own_card(listed: list[ChannelRules], page: int, *, has_next: bool) -> Card:
    return card(
        "### Channels with rules of their own",
        *(Beside(_line(each), Button("Change", ShowRules(each.scope))) for each in listed),
        words.small(f"This is page {page}. A page holds {CHANNELS_A_PAGE} channels.")
        if has_next or page > 1
        else None
        if listed
        else "There are none, so every channel follows the server's rules. Press **Back** to"
        " give one its own.",
        [*page_buttons(OwnRulesPage, page, has_next=has_next), Button("Back", ShowRules())],
    )


def _line(channel: ChannelRules) -> str:
    about = words.dotted(
        channel.difficulty.name.capitalize(),
        twists.summary(channel.rules),
        "🔒 Locked" if channel.locked else None,
    )
    return words.lines(f"<#{channel.scope}>", words.small(about))
