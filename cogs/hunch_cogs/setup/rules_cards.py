"""A channel's rules with the menus that change them, and the channels that have their own."""

from hunch.engine.twists import TWISTS
from hunch.services.servers.channel_rules import ChannelRules
from hunch.services.servers.presets import PRESETS
from hunch.services.setup.channel_rules import CHANNELS_PER_PAGE, Shown
from hunch_cogs.core.inputs.options import ALL_KINDS
from hunch_cogs.servers.rules_cards import left_out, win_warning
from hunch_cogs.setup import language_menus
from hunch_cogs.setup.actions import ChangeRules, OwnRulesPage, SetChannelLanguage, ShowRules
from hunch_cogs.setup.panel_cards import back_button
from hunch_cogs.ui import names, words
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
from hunch_cogs.ui.game.wording import secrets_of, wording
from hunch_cogs.ui.translation import _, ngettext, pgettext


def rules_card(shown: Shown) -> Card:
    here, channel = shown.rules, shown.rules.scope
    on = {twist.name for twist in here.twists}
    difficulties = [
        Option(
            names.difficulty(name),
            name,
            words.dotted(
                secrets_of(d.rules(())), ngettext("{n} attempt", "{n} attempts", d.attempts)
            ),
            name == here.difficulty.name,
        )
        for name, d in PRESETS.items()
    ]
    offered = [Option(twists.label(name), name, twists.teaser(name), name in on) for name in TWISTS]
    return card(
        words.lines(
            "### " + _("Rules in {channel}", channel=f"<#{channel}>")
            if channel
            else "### " + _("The server's rules"),
            _("Each channel follows these, unless it has its own.")
            if channel is None
            else _("This channel has rules of its own.")
            if shown.has_own
            else _("This channel has no rules of its own yet. A change here gives it some."),
        ),
        ChannelMenu(_("Pick a channel"), ShowRules(picks="channel"), ALL_KINDS, channel),
        words.lines(
            wording(here.rules.kind).task(here.rules),
            twists.explained(here.rules),
            left_out(here),
            "🔒 " + _("Players cannot pick other rules.")
            if here.locked
            else _("Players may pick other rules."),
        ),
        Menu(_("Custom difficulty"), ChangeRules(channel, "difficulty"), difficulties),
        Menu(_("No twists"), ChangeRules(channel, "twists"), offered, least=0, most=len(offered)),
        language_menus.channel_menu(SetChannelLanguage(channel), shown.own_language)
        if channel and shown.takes_language
        else None,
        Beside(
            _("Parties and traps are on."),
            Button(_("Turn off"), ChangeRules(channel, "no-parties")),
        )
        if here.party_games
        else Beside(
            _("Parties and traps are off."), Button(_("Turn on"), ChangeRules(channel, "parties"))
        ),
        [
            Button(pgettext("rules button", "Unlock"), ChangeRules(channel, "unlock"))
            if here.locked
            else Button(pgettext("rules button", "Lock"), ChangeRules(channel, "lock")),
            Button(
                pgettext("rules button", "Reset"),
                ChangeRules(channel, "reset"),
                disabled=not shown.has_own,
            ),
            back_button(),
        ],
        [
            *([Button(_("Server's rules"), ShowRules())] if channel else []),
            Button(_("List channels"), OwnRulesPage(1)),
        ],
    )


def saved_card(shown: Shown, win_chance: float | None) -> Card:
    news = _("**Saved.** Open games keep their rules, and so does a race that repeats.")
    blocks = (news, win_warning(win_chance), *rules_card(shown).blocks)
    return card(*blocks, tone=Tone.GOOD)


def language_saved_card(shown: Shown, code: str) -> Card:
    return card(language_menus.saved_line(code), *rules_card(shown).blocks, tone=Tone.GOOD)


def own_card(listed: list[ChannelRules], page: int, *, has_next: bool) -> Card:
    return card(
        "### " + _("Channels with rules of their own"),
        *(
            Beside(_line(each), Button(pgettext("rules button", "Change"), ShowRules(each.scope)))
            for each in listed
        ),
        words.small(
            ngettext(
                "This is page {page}. A page holds {n} channel.",
                "This is page {page}. A page holds {n} channels.",
                CHANNELS_PER_PAGE,
                page=page,
            )
        )
        if has_next or page > 1
        else None
        if listed
        else _(
            "There are none, so every channel follows the server's rules. Press **Back** to give"
            " one its own."
        ),
        [*page_buttons(OwnRulesPage, page, has_next=has_next), Button(_("Back"), ShowRules())],
    )


def _line(channel: ChannelRules) -> str:
    about = words.dotted(
        names.difficulty(channel.difficulty.name),
        twists.summary(channel.rules),
        "🔒 " + pgettext("rules", "Locked") if channel.locked else None,
    )
    return words.lines(f"<#{channel.scope}>", words.small(about))
