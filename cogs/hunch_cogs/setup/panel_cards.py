"""The steps of the set-up, and the overview."""

from dataclasses import replace
from datetime import time

from hunch.services.core.backend import Location
from hunch.services.core.types import RUNNING, Currency, Results
from hunch.services.servers import play_channels
from hunch.services.servers.settings import RECAP_HOUR
from hunch.services.setup.channel_setup import Overview, Part
from hunch.services.setup.presets import PROGRAMMES, ServerStyle
from hunch.services.tournaments.planning import MAX_NAME
from hunch_cogs.core.delivery.posting import Need
from hunch_cogs.core.inputs.options import TEXT_KINDS
from hunch_cogs.insights.actions import ShowInsights
from hunch_cogs.servers.permissions_cards import lacking_lines
from hunch_cogs.servers.settings_cards import setting_line
from hunch_cogs.setup import actions, language_menus
from hunch_cogs.setup.actions import Draft
from hunch_cogs.tournaments.actions import ExportGuesses
from hunch_cogs.ui import words
from hunch_cogs.ui.buttons import home_button
from hunch_cogs.ui.card import MAX_OPTIONS, Button, Card, ChannelMenu, Menu, Option, Tone, card
from hunch_cogs.ui.translation import Message, _, ngettext, pgettext

_STYLES = {
    # Translators: Relaxed, Lively and Competitive are styles in which a server can be set up.
    ServerStyle.RELAXED: (
        "🌿",
        Message("Relaxed"),
        Message("Short races, and an easy cup each weekend."),
    ),
    ServerStyle.LIVELY: (
        "🎉",
        Message("Lively"),
        Message("Bigger races, and a cup full of twists each weekend."),
    ),
    ServerStyle.COMPETITIVE: (
        "🏆",
        Message("Competitive"),
        Message("Long races, and a cup with lies each weekend."),
    ),
}
_RESULTS = {
    Results.FULL: (Message("Results: full"), Message("The channel gets a card for every game.")),
    Results.BRIEF: (
        Message("Results: brief"),
        Message("Each game gets a line in one shared message."),
    ),
    Results.NOTABLE: (
        Message("Results: notable"),
        Message("Like brief, but plain higher-or-lower games are left out."),
    ),
    Results.OFF: (Message("Results: off"), Message("A game shows only if its player shares it.")),
}
_TURN_OFF = {
    Part.LOBBY: Message("Turn off the lobby"),
    Part.RACE: Message("Stop the race"),
    Part.RECAP: Message("Turn off the daily recap"),
    Part.WEEK: Message("Turn off the weekly post"),
}
_TURNED_OFF = {
    Part.LOBBY: Message("The lobby is turned off"),
    Part.RACE: Message("The race is stopped"),
    Part.RECAP: Message("The daily recap is turned off"),
    Part.WEEK: Message("The weekly post is turned off"),
}


def cup_name() -> str:
    """Name the cup, leaving room for a number in case that name is taken."""
    # Translators: A tournament's name.
    return _("Weekly Cup")[: MAX_NAME - 3]


def done() -> str:
    return words.lines(f"### {_('Hunch is set up')}", _("That is all. Press **Home** to play."))


def saved() -> str:
    return f"### {_('Saved')}"


def turned_off(part: Part, now: Overview) -> str:
    return words.lines(
        f"### {_TURNED_OFF[part]()}",
        _("Press **{button}** to turn everything on again.", button=_set_up_label(now)),
    )


def back_button() -> Button:
    return Button(_("Back"), actions.ShowOverview())


def place_card(draft: Draft, spoken: str | None, news: str | None = None) -> Card:
    styles = [Option(_style(style), style, chosen=style is draft.style) for style in _STYLES]
    set_language = actions.SetFirstLanguage(draft.channel, draft.style, draft.zone)
    return card(
        news,
        words.lines(
            "### " + _("Set up Hunch"),
            _(
                "Pick a channel and a style, then press **Next**. The channel gets a lobby, a"
                " race that is always on, a morning recap and a weekly cup."
            ),
        ),
        ChannelMenu(
            _("Pick a channel"), replace(draft, picks="channel"), TEXT_KINDS, draft.channel
        ),
        Menu(_("Pick a style"), replace(draft, picks="style"), styles),
        words.lines(
            *(
                f"**{emoji} {words.lead_in(name())}** {gives()}"
                for emoji, name, gives in _STYLES.values()
            )
        ),
        language_menus.server_menu(set_language, spoken),
        [
            Button(
                pgettext("next step", "Next"),
                replace(draft, step="check"),
                primary=True,
                disabled=not draft.channel,
            ),
            Button(_("Settings"), actions.ShowOverview()),
            home_button(),
        ],
    )


def check_card(
    asked: actions.Confirm,
    now: Overview,
    spoken: str | None,
    currency: Currency,
    lacking: list[Need],
    *,
    blocked: bool,
) -> Card:
    draft = Draft("check", asked.channel, asked.style, asked.zone)
    programme, lobby = PROGRAMMES[asked.style], now.settings.lobby_channel
    race, cup = programme.race, programme.cup
    keeps_cup = now.cup and (now.style, now.settings.time_zone) == (asked.style, asked.zone)
    channel = f"<#{asked.channel}>"
    return card(
        words.lines(
            "### " + _("I cannot post in {channel} yet", channel=channel),
            _("Fix this and press **Check again**, or go back and pick another channel."),
        )
        if blocked
        else words.lines(
            "### " + _("Ready to set up {channel}", channel=channel),
            _("Press **Confirm**, and it gets all this."),
        ),
        _lacking(asked.channel, lacking),
        words.lines(
            _("**Style:** {style}", style=_style(asked.style)),
            _("**Lobby:** one card with every way to play"),
            _(
                "**Race:** everyone hunts one number up to {high}. Those who help share {prize},"
                " within their daily cap, and the next race starts.",
                high=race.high or 0,
                prize=words.money(race.prize, currency),
            ),
            _("**Daily recap:** every morning at {time}", time=words.clock(time(RECAP_HOUR))),
            setting_line("weekly_post", True),
            _cup(now)
            if keeps_cup
            else _("**Weekly cup:** it keeps its day and time of day.")
            if now.cup
            else ngettext(
                "**Weekly cup:** {n} board, open from Friday to Sunday. The top three share"
                " {prize}.",
                "**Weekly cup:** {n} boards, open from Friday to Sunday. The top three share"
                " {prize}.",
                cup.rounds or 0,
                prize=words.money(cup.budget or 0, currency),
            ),
            setting_line("time_zone", asked.zone),
            setting_line("language", spoken),
        ),
        words.small(
            _(
                "These move here from {channel}. The race that I started there will stop.",
                channel=f"<#{lobby}>",
            )
            if lobby not in (None, asked.channel)
            else _("The new style stops my race there, and starts another.")
            if now.race and now.race.style not in ("", asked.style)
            else None,
            None
            if play_channels.allows(now.settings, Location(asked.channel))
            else _("Games cannot start in this channel yet, so I will allow them."),
        ),
        [
            Button(_("Check again"), draft, primary=True)
            if blocked
            else Button(_("Confirm"), asked, primary=True),
            Button(_("Time zone"), replace(draft, step="zone")),
            Button(_("Back"), replace(draft, step="place")),
        ],
        tone=Tone.WARNING if lacking else Tone.PLAIN,
    )


def overview_card(now: Overview, draft: Draft, lacking: list[Need], news: str | None) -> Card:
    settings, lobby = now.settings, now.settings.lobby_channel
    results = [
        Option(label(), each, about(), each is settings.results)
        for each, (label, about) in _RESULTS.items()
    ]
    parts = [Option(_TURN_OFF[part](), part) for part in now.parts_on]
    events = [Option(each.plan.name, str(each.id)) for each in now.tournaments]
    past = [Option(f"{t.plan.name} (#{t.id})", str(t.id)) for t in now.exportable[:MAX_OPTIONS]]
    return card(
        news
        or words.lines(
            "### " + _("Hunch on this server"),
            _("Press a button or use a menu to change something."),
        ),
        words.lines(
            setting_line("lobby_channel", lobby),
            now.style and _("**Style:** {style}", style=_style(now.style)),
            _race(now),
            setting_line("recap_channel", settings.recap_channel),
            setting_line("weekly_post", settings.weekly_post) if settings.recap_channel else None,
            _cup(now),
            setting_line("time_zone", settings.time_zone),
        ),
        _lacking(lobby, lacking),
        Menu(_("What a channel sees of each game"), actions.SetResults(), results),
        language_menus.server_menu(actions.SetLanguage(), settings.language),
        Menu(_("Turn something off"), actions.TurnOff(), parts) if parts else None,
        Menu(_("Call a tournament off"), actions.CallOff(), events) if events else None,
        Menu(_("Export an open event's guesses"), ExportGuesses(), past) if past else None,
        [
            Button(_("Channel rules"), actions.ShowRules(draft.channel)),
            Button(_("New tournament"), actions.PlanEvent(draft.channel)),
        ],
        [
            Button(_("Giveaway"), actions.PlanGiveaway(draft.channel)),
            Button(_("Insights"), ShowInsights(from_panel=True)),
        ],
        [
            Button(_set_up_label(now), draft, primary=not now.is_set_up),
            home_button(),
        ],
        tone=Tone.WARNING if lacking else Tone.GOOD if news else Tone.PLAIN,
    )


def _set_up_label(now: Overview) -> str:
    return _("Change set-up") if now.is_set_up else _("Set up")


def _style(style: ServerStyle) -> str:
    emoji, name, _gives = _STYLES[style]
    return f"{emoji} {name()}"


def _race(now: Overview) -> str:
    if now.race is None:
        return _("**Race:** off")
    if now.race.style or now.race.repeat:
        return _("**Race:** always on")
    return _(
        "**Race:** the lobby already has one, so I left it alone. When it ends, press **Change"
        " set-up** to start one that is always on."
    )


def _cup(now: Overview) -> str:
    if now.cup is None:
        return _("**Weekly cup:** none")
    if now.cup.phase in RUNNING:
        return _("**Weekly cup:** being played now")
    return _("**Weekly cup:** {when}", when=f"<t:{now.cup.plan.start}:F>")


def _lacking(channel: int | None, lacking: list[Need]) -> str | None:
    if not lacking:
        return None
    return words.lines(
        "⚠️ " + _("I need these permissions in {channel}:", channel=f"<#{channel}>"),
        lacking_lines(lacking),
        words.small(_("Give them to me under Edit Channel → Permissions.")),
    )
