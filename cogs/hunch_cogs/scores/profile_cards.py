"""A player's record, achievements and titles."""

from statistics import fmean

from hunch.services.scores.profiles import Profile
from hunch.services.scores.roles import RoleNews
from hunch_cogs.scores.leaderboard_cards import THIS_WEEK
from hunch_cogs.ui import actions, streaks, words
from hunch_cogs.ui.buttons import home_button, play_button
from hunch_cogs.ui.card import Attachment, Block, Button, Card, Tone, card
from hunch_cogs.ui.game import looks
from hunch_cogs.ui.game.achievements import achievements


def private_profile_card(name: str, profile: Profile, chart: bytes | None, *, own: bool) -> Card:
    to_do = [
        f"{t}: {how}" for key, (t, how) in achievements().items() if key not in profile.achievements
    ]
    share = [Button("Share", actions.ShareProfile())] if own else []
    buttons = [*share, Button("Scores", THIS_WEEK), home_button()]
    return card(*_record(name, profile, chart), words.small(*to_do), buttons)


def shared_profile_card(name: str, profile: Profile, chart: bytes | None) -> Card:
    buttons = [Button("My profile", actions.ShowProfile()), play_button()]
    return card(*_record(name, profile, chart), buttons, public=True)


def _record(name: str, profile: Profile, chart: bytes | None) -> tuple[Block, ...]:
    wins, (won, drawn, lost) = sum(profile.wins_by_attempts.values()), profile.duels
    recent, trap, played = profile.accuracies, profile.best_trap, profile.played
    earned = [title for key, (title, _) in achievements().items() if key in profile.achievements]
    return (
        words.lines(f"## {words.name(name)}", looks.title(profile.title)),
        words.lines(
            f"**Won:** {wins:,} of {words.count(profile.games, 'game')}",
            f"**Wins in a row:** {profile.streak:,} · best {profile.best_streak:,}",
            f"**Dailies won in a row:** {profile.daily_streak:,}",
            f"**Days played in a row:** {played.days:,} · best {played.best:,}",
            f"**Rating:** {'none yet' if profile.rating is None else f'{profile.rating:,}'}",
            f"**Duels:** {won:,} won · {drawn:,} drawn · {lost:,} lost"
            if any(profile.duels)
            else None,
            f"**Best trap:** fooled {trap.fooled:,} of {trap.tried:,}" if trap else None,
            f"**Recent accuracy:** {fmean(recent):.1f}" if recent else None,
            words.small(streaks.server_line(played.server_days)),
        ),
        Attachment("form.png", chart, "Accuracy over time, and attempts per win")
        if chart
        else None,
        words.lines(
            f"**Achievements: {len(earned)} of {len(achievements())}**",
            words.dotted(*(f"🏅\N{NO-BREAK SPACE}{title}" for title in earned)),
        ),
    )


def role_news_card(news: RoleNews) -> Card:
    if news.granted:
        return card(f"🏆 <@{news.player}> now has <@&{news.role}>.", tone=Tone.GOOD)
    return card(
        f"<@{news.player}> won <@&{news.role}>, but I could not grant it. An admin can.",
        tone=Tone.WARNING,
    )
