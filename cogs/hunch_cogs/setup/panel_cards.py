"""The steps of the set-up, and the overview."""

from calendar import day_name
from dataclasses import replace

from hunch.services.core.backend import Place
from hunch.services.core.types import RUNNING, Currency, Results
from hunch.services.servers import play_channels
from hunch.services.servers.settings import RECAP_HOUR
from hunch.services.setup.furnishing import Overview
from hunch.services.setup.presets import PROGRAMMES, Style
from hunch_cogs.core.options import TEXT_KINDS
from hunch_cogs.core.posting import Need
from hunch_cogs.servers.permissions_cards import lacking_lines
from hunch_cogs.servers.settings_cards import setting_line
from hunch_cogs.setup import actions
from hunch_cogs.setup.actions import Draft
from hunch_cogs.ui import words
from hunch_cogs.ui.buttons import home_button
from hunch_cogs.ui.card import Button, Card, ChannelMenu, Menu, Option, Tone, card

CUP_NAME = "Weekly Cup"
DONE = "### Hunch is set up\nThat is all. Press **Home** to play."
SAVED = "### Saved"
BACK_BUTTON = Button("Back", actions.Overview())

_STYLES = {
    Style.RELAXED: ("🌿 Relaxed", "Short races, and an easy cup on Sundays."),
    Style.LIVELY: ("🎉 Lively", "Bigger races, and a cup full of twists on Saturdays."),
    Style.COMPETITIVE: ("🏆 Competitive", "Long races, and a fast cup with lies on Fridays."),
}
_RESULTS = {
    Results.FULL: ("Results: full", "The channel gets a card for every game."),
    Results.BRIEF: ("Results: brief", "Each game gets a line in one shared message."),
    Results.OFF: ("Results: off", "A game shows only if its player shares it."),
}


def place_card(draft: Draft) -> Card:
    styles = [Option(label, s, chosen=s is draft.style) for s, (label, _) in _STYLES.items()]
    return card(
        "### Set up Hunch\nPick a channel and a style, then press **Next**. The channel gets a"
        " lobby, a race that is always on, a morning recap and a weekly cup.",
        ChannelMenu("Pick a channel", replace(draft, picks="channel"), TEXT_KINDS, draft.channel),
        Menu("Pick a style", replace(draft, picks="style"), styles),
        words.lines(*(f"**{label}:** {gives}" for label, gives in _STYLES.values())),
        [
            Button("Next", replace(draft, step="check"), primary=True, disabled=not draft.channel),
            Button("Settings", actions.Overview()),
            home_button(),
        ],
    )


def check_card(
    asked: actions.Confirm, now: Overview, currency: Currency, lacking: list[Need], *, blocked: bool
) -> Card:
    draft = Draft("check", asked.channel, asked.style, asked.zone)
    programme, lobby = PROGRAMMES[asked.style], now.settings.lobby_channel
    race, cup = programme.race, programme.cup
    keeps_cup = now.cup and (now.style, now.settings.time_zone) == (asked.style, asked.zone)
    return card(
        f"### I cannot post in <#{asked.channel}> yet\nFix this and press **Check again**, or"
        " go back and pick another channel."
        if blocked
        else f"### Ready to set up <#{asked.channel}>\nPress **Confirm**, and it gets all this.",
        _lacking(asked.channel, lacking),
        words.lines(
            f"**Style:** {_STYLES[asked.style][0]}",
            "**Lobby:** one card with every way to play",
            f"**Race:** everyone hunts one number up to {race.high:,}. The winner gets"
            f" {words.money(race.prize, currency)}, and the next race starts.",
            f"**Daily recap:** every morning at {RECAP_HOUR:02}:00",
            _cup(now)
            if keeps_cup
            else f"**Weekly cup:** {cup.rounds} rounds, every {day_name[programme.weekday]} at"
            f" {programme.hour}:00. The top three share"
            f" {words.money(cup.budget or 0, currency)}.",
            setting_line("time_zone", asked.zone),
        ),
        words.small(
            f"These move here from <#{lobby}>. The race that I started there will stop."
            if lobby not in (None, asked.channel)
            else "The new style stops my race there, and starts another."
            if now.race and now.race.style not in ("", asked.style)
            else None,
            None
            if play_channels.allows(now.settings, Place(asked.channel))
            else "Games cannot start in this channel yet, so I will allow them.",
        ),
        [
            Button("Check again", draft, primary=True)
            if blocked
            else Button("Confirm", asked, primary=True),
            Button("Time zone", replace(draft, step="zone")),
            Button("Back", replace(draft, step="place")),
        ],
        tone=Tone.WARNING if lacking else Tone.PLAIN,
    )


def overview_card(now: Overview, draft: Draft, lacking: list[Need], news: str | None) -> Card:
    settings, lobby = now.settings, now.settings.lobby_channel
    results = [
        Option(label, each, about, each is settings.results)
        for each, (label, about) in _RESULTS.items()
    ]
    events = [Option(each.plan.name, str(each.id)) for each in now.tournaments]
    return card(
        news or "### Hunch on this server\nPress a button or use the menu to change something.",
        words.lines(
            setting_line("lobby_channel", lobby),
            now.style and f"**Style:** {_STYLES[now.style][0]}",
            _race(now),
            setting_line("recap_channel", settings.recap_channel),
            _cup(now),
            setting_line("time_zone", settings.time_zone),
        ),
        _lacking(lobby, lacking),
        Menu("What a channel sees of each game", actions.SetResults(), results),
        Menu("Call a tournament off", actions.CallOff(), events) if events else None,
        [
            Button("Channel rules", actions.ShowRules(draft.channel)),
            Button("New tournament", actions.PlanEvent(draft.channel)),
        ],
        [Button("Change set-up" if lobby else "Set up", draft, primary=not lobby), home_button()],
        tone=Tone.WARNING if lacking else Tone.GOOD if news else Tone.PLAIN,
    )


def _race(now: Overview) -> str:
    if now.race is None:
        return "**Race:** none in the lobby"
    if now.race.style or now.race.repeat:
        return "**Race:** always on"
    return (
        "**Race:** the lobby already has one, so I left it alone."
        " When it ends, press **Change set-up** to start one that is always on."
    )


def _cup(now: Overview) -> str:
    if now.cup is None:
        return "**Weekly cup:** none"
    if now.cup.phase in RUNNING:
        return "**Weekly cup:** being played now"
    return f"**Weekly cup:** <t:{now.cup.plan.start}:F>"


def _lacking(channel: int | None, lacking: list[Need]) -> str | None:
    if not lacking:
        return None
    return words.lines(
        f"⚠️ I need these permissions in <#{channel}>:",
        lacking_lines(lacking),
        words.small("Give them to me under Edit Channel → Permissions."),
    )
