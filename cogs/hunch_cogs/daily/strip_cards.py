"""The strips, which are all that the channel sees of a daily. They show no guess and no hint."""

from datetime import date

from hunch.services.core.calendar import Period
from hunch.services.daily.finishers import Strip, Strips
from hunch.services.daily.playing import number_of
from hunch.services.scores.daily_table import score_of
from hunch.services.scores.leaderboards import Measure
from hunch_cogs.daily.actions import CompareGames, OpenDaily
from hunch_cogs.ui import actions, words
from hunch_cogs.ui.card import Button, Card, card
from hunch_cogs.ui.translation import _, for_everyone, ngettext


def title(day: date) -> str:
    return _("Daily #{number}", number=str(number_of(day)))


def todays_button() -> Button:
    # Translators: today's daily game.
    return Button(_("Play today's"), actions.Daily(), primary=True)


def compare_button(day: date, *, primary: bool = False) -> Button:
    return Button(_("Compare games"), CompareGames(day), primary=primary)


def table_button() -> Button:
    return Button(_("Week's table"), actions.LeaderboardPage(Measure.DAILY, Period.WEEK, None, 1))


def score(strip: Strip) -> str:
    return f"{strip.used if strip.won else 'X'}/{strip.attempts}"


def rated(strip: Strip, skill: int | None) -> str:
    return words.dotted(score(strip), _("skill {skill}", skill=skill) if skill else None)


def squares(strip: Strip) -> str:
    """Draw a square for each attempt, ending in a target for a find or a cross for a loss."""
    misses = min(strip.used - strip.won, strip.attempts - 1)
    return "🟦" * misses + ("🎯" if strip.won else "❌")


def to_paste(day: date, strip: Strip) -> str:
    return words.lines(f"Hunch · {title(day)} · {score(strip)}", squares(strip))


def strip_lines(strips: Strips) -> str:
    lines = []
    for row, strip in strips.best:
        said = words.dotted(f"**{words.name(row.name)}**", rated(strip, score_of(row).skill))
        lines += [said, squares(strip)]
    return words.lines(*lines)


def solved_so_far(strips: Strips) -> str:
    return ngettext(
        "Solved by {solvers} of {n} player so far.",
        "Solved by {solvers} of {n} players so far.",
        strips.finishers,
        solvers=strips.solvers,
    )


def strips_card(strips: Strips) -> Card:
    if not strips.finishers:
        return card(
            words.lines(
                f"### {title(strips.day)}",
                _("Nobody has finished it yet. Press **Play it** for your own board."),
            ),
            [_play_button(strips.day)],
            _same_for_all(),
        )
    return card(
        words.lines(f"### {title(strips.day)}", solved_so_far(strips)),
        strip_lines(strips),
        _way_in(strips.day),
        _same_for_all(),
    )


@for_everyone()
def shared_card(name: str, day: date, strip: Strip) -> Card:
    said = words.lines(f"### {words.name(name)}", to_paste(day, strip))
    return card(said, _way_in(day), _same_for_all(), public=True)


def _way_in(day: date) -> list[Button]:
    return [_play_button(day), compare_button(day)]


def _play_button(day: date) -> Button:
    return Button(_("Play it"), OpenDaily(day), primary=True)


def _same_for_all() -> str:
    return words.small(_("Everyone here gets the same secret. Finish it to see the others' games."))
