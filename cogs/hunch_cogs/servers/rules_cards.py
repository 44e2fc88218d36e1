"""A channel's rules in plain words."""

from hunch.engine.twists import Liar
from hunch.services.games.modes.solo import SoloTerms
from hunch.services.games.views import InPlay
from hunch.services.servers.channel_rules import ChannelRules, RulesChanged, is_ranked
from hunch.services.solo.free import Setup
from hunch_cogs.ui import actions, names, words
from hunch_cogs.ui.buttons import home_button, play_button
from hunch_cogs.ui.card import Button, Card, Tone, card
from hunch_cogs.ui.game import pay, twists
from hunch_cogs.ui.game.board import game_rules
from hunch_cogs.ui.game.wording import secrets_of, wording
from hunch_cogs.ui.translation import _, ngettext


def rules_card(setup: Setup, own: InPlay | None, label: str) -> Card:
    """Draw the rules. `own` is the reader's open game, and `label` is that game's name."""
    rules = setup.rules
    if own is not None and (
        own.board.rules != rules or not isinstance(own.heading.terms, SoloTerms)
    ):
        here = words.dotted(
            secrets_of(rules),
            ngettext("{n} attempt", "{n} attempts", rules.attempts),
            twists.summary(rules),
        )
        # Translators: {rules} is a range, its attempts and its twists.
        new = _("A new game here would have: {rules}", rules=here)
        return card(game_rules(own, label), [home_button()], words.small(new))
    locked = setup.channel.locked
    change = [] if locked else [Button(_("Change game"), actions.ChooseGame())]
    return card(
        "## "
        + _("Rules here: {difficulty}", difficulty=names.difficulty(setup.channel.difficulty.name)),
        words.lines(
            wording(rules.kind).task(rules),
            wording(rules.kind).how_answered(),
            _("“Correct” is never a lie.") if rules.twist(Liar) else None,
        ),
        words.lines(twists.explained(rules, fully=True), left_out(setup.channel)),
        pay.unranked_notice()
        if setup.unranked
        else words.lines(
            pay.for_a_win(rules, setup.economy),
            pay.conditions(setup.economy) if is_ranked(rules) else None,
        ),
        [play_button(), *change, home_button()],
        words.small("🔒 " + _("These rules are locked.")) if locked else None,
    )


def changed_card(changed: RulesChanged, win_chance: float | None) -> Card:
    channel = changed.rules
    saved = (
        _("Saved for the server's default")
        if channel.scope is None
        else _("Saved for {channel}", channel=f"<#{channel.scope}>")
    )
    rules = channel.rules
    return card(
        f"### {saved}",
        _("Play is the same as before, but these settings are no longer inherited.")
        if changed.same_play and changed.is_own
        else _("Play is the same as before, since the inherited settings are the same.")
        if changed.same_play
        else None,
        words.lines(
            f"**{names.difficulty(channel.difficulty.name)}.** {wording(rules.kind).task(rules)}",
            twists.explained(rules) or _("No twists."),
            left_out(channel),
            "🔒 " + _("Players cannot pick other rules.") if channel.locked else None,
            None if channel.party_games else _("Parties and traps are off."),
        ),
        win_warning(win_chance),
        words.small(
            None if channel.ranked else pay.practice_only(),
            _("Channels with rules of their own keep them.") if channel.scope is None else None,
            _("Games in progress keep the rules they began with."),
        ),
        tone=Tone.GOOD,
    )


def win_warning(win_chance: float | None) -> str | None:
    if win_chance is None:
        return _("I could not check how often these rules can be won. Try `/odds`.")
    if win_chance >= 0.5:
        return None
    return "⚠️ " + _(
        "**These rules are won less than half the time**, even with the best known play"
        " ({chance}). Add attempts or ease a twist.",
        chance=words.percent(round(win_chance, 2) or win_chance),
    )


def left_out(channel: ChannelRules) -> str | None:
    return twists.left_out(twist.name for twist in channel.left_out)
