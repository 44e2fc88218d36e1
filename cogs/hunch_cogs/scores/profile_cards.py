"""A player's record, achievements and titles."""

from statistics import fmean

from hunch.services.scores.profiles import Profile
from hunch.services.scores.roles import RolePost
from hunch_cogs.scores import actions
from hunch_cogs.scores.leaderboard_cards import THIS_WEEK
from hunch_cogs.ui import streaks, words
from hunch_cogs.ui.buttons import home_button, play_button
from hunch_cogs.ui.card import Attachment, Block, Button, Card, Tone, card
from hunch_cogs.ui.game import looks
from hunch_cogs.ui.game.achievements import achievements
from hunch_cogs.ui.game.pay import unranked_notice
from hunch_cogs.ui.translation import _, for_everyone, ngettext


def private_profile_card(name: str, profile: Profile, chart: bytes | None, *, own: bool) -> Card:
    to_do = [
        f"{words.lead_in(t)} {how}"
        for key, (t, how) in achievements().items()
        if key not in profile.achievements
    ]
    share = [Button(_("Share"), actions.ShareProfile())] if own else []
    buttons = [*share, Button(_("Scores"), THIS_WEEK), home_button()]
    notice = unranked_notice() if own and profile.unranked else None
    return card(notice, *_record(name, profile, chart), words.small(*to_do), buttons)


@for_everyone()
def shared_profile_card(name: str, profile: Profile, chart: bytes | None) -> Card:
    buttons = [Button(_("My profile"), actions.ShowProfile()), play_button()]
    return card(*_record(name, profile, chart), buttons, public=True)


def _record(name: str, profile: Profile, chart: bytes | None) -> tuple[Block, ...]:
    wins, (won, drawn, lost) = sum(profile.wins_by_attempts.values()), profile.duels
    recent, trap, played = profile.accuracies, profile.best_trap, profile.played
    has_raced = profile.race_finds or profile.race_points
    earned = [title for key, (title, _how) in achievements().items() if key in profile.achievements]
    return (
        words.lines(f"## {words.name(name)}", looks.title(profile.title)),
        words.lines(
            ngettext(
                "**Won:** {wins} of {n} game",
                "**Won:** {wins} of {n} games",
                profile.games,
                wins=wins,
            )
            if profile.games or not has_raced
            else None,
            ngettext(
                "**Races:** {found} found · {n} point",
                "**Races:** {found} found · {n} points",
                profile.race_points,
                found=profile.race_finds,
            )
            if has_raced
            else None,
            _("**Days played in a row:** {now} · best {best}", now=played.days, best=played.best),
            _("**Rating:** none yet")
            if profile.rating is None
            else _("**Rating:** {rating}", rating=profile.rating),
            _("**Duels:** {won} won · {drawn} drawn · {lost} lost", won=won, drawn=drawn, lost=lost)
            if any(profile.duels)
            else None,
            _("**Best trap:** fooled {fooled} of {tried}", fooled=trap.fooled, tried=trap.tried)
            if trap
            else None,
            _("**Recent accuracy:** {accuracy}", accuracy=words.decimal(fmean(recent)))
            if recent
            else None,
            words.small(streaks.server_line(played.server_days)),
        ),
        Attachment("form.png", chart, _("Accuracy over time, and attempts per win"))
        if chart
        else None,
        words.lines(
            _("**Achievements: {earned} of {all}**", earned=len(earned), all=len(achievements())),
            words.dotted(*(f"🏅\N{NO-BREAK SPACE}{title}" for title in earned)),
        ),
    )


def role_news_card(news: RolePost) -> Card:
    member, role = f"<@{news.player}>", f"<@&{news.role}>"
    if news.granted:
        return card("🏆 " + _("{member} now has {role}.", member=member, role=role), tone=Tone.GOOD)
    return card(
        _("{member} won {role}, but I could not grant it. An admin can.", member=member, role=role),
        tone=Tone.WARNING,
    )
