"""Say why a request about a tournament was turned down."""

from hunch.services.core.calendar import DAY
from hunch.services.core.parsing.splits import MAX_PRIZES, BadSplit
from hunch.services.games.modes import tournament
from hunch.services.tournaments import refusals as r
from hunch_cogs.tournaments.plan_words import format_name
from hunch_cogs.ui import actions, words
from hunch_cogs.ui.card import Button, Card
from hunch_cogs.ui.refusals import warning
from hunch_cogs.ui.translation import _, ngettext


def cause(error: Exception) -> str | Card | None:
    match error:
        case r.NoSuchTournament(name) if name:
            return _(
                "No tournament called “{name}” is at a stage for that."
                " `/tournament list` shows them all.",
                name=words.plain(name, 40),
            )
        case r.NoSuchTournament():
            return _with_the_list(_("No tournament is at a stage for that."))
        case r.WhichTournament(names):
            return _(
                "Say which, with `name`: {names}.",
                names=words.either(words.plain(n, 40) for n in names),
            )
        case r.NameTaken(name):
            return _("There is already a tournament called “{name}”.", name=words.plain(name, 40))
        case r.NotForThisFormat(option, format_):
            return _(
                "`{option}` does not apply to the {format} format.",
                option=option,
                format=format_name(format_),
            )
        case r.TooFewTwists():
            return _(
                "Too few twists work with this difficulty for each round to add one, so nothing"
                " changed. Turn `escalate` off, or pick another difficulty."
            )
        case r.SkillNeedsArena():
            return _(
                "Only an arena or an open event can be ranked by skill, so nothing changed."
                " Pick one of those, or leave `scoring` out."
            )
        case r.SameBoardsPayNothing(option):
            return _(
                "An event with the same boards for everyone can have no fee or prize, because a"
                " friend could give the answers away. Nothing changed. Take away `{option}`, or"
                " turn `same_boards` off.",
                option=option,
            )
        case r.OutlastsItsRepeat(every_days):
            return _(
                "It would still be open when the next one starts, so nothing changed. Keep it open"
                " for {time} at most, or do not repeat it.",
                time=words.seconds(every_days * DAY),
            )
        case r.NotATeam(text):
            return _(
                "“{text}” does not name one role that can be a team, so nothing changed. Type @ and"
                " pick each role from the list.",
                text=words.plain(text, 40),
            )
        case r.TeamTwice(name):
            return _(
                "Two of the teams are called “{name}”, so nothing changed. Give each role once.",
                name=words.plain(name, 40),
            )
        case r.WrongTeamCount(given, least, most):
            return _(
                "`teams` takes {least} to {most} roles, and you gave {given}, so nothing changed.",
                least=least,
                most=most,
                given=given,
            )
        case r.NoTeamsToCount():
            return _("`team_best` needs `teams`, so nothing changed.")
        case r.InNoTeam([]):
            return _("The roles of its teams have been deleted, so nobody else can join.")
        case r.InNoTeam(names):
            return _(
                "This one is played in teams, and you are in none of them. To join, ask an admin"
                " for one of these roles: {roles}.",
                roles=words.either(words.plain(name, 40) for name in names),
            )
        case r.NotOverYet(name):
            return _(
                "“{name}” is not over yet. Its guesses stay secret until it ends.",
                name=words.plain(name, 40),
            )
        case r.FixedByNow(option):
            return _(
                "`{option}` can no longer change: players have entered on those terms.",
                option=option,
            )
        case r.TimeHasPassed(at):
            return _(
                "{when} has already passed, so nothing changed. Pick a later day or time.",
                when=f"<t:{at}:f>",
            )
        case BadSplit():
            return ngettext(
                "A split is up to {n} whole percentage, largest first, that adds up to"
                " 100, such as `50 30 20`.",
                "A split is up to {n} whole percentages, largest first, that add up to"
                " 100, such as `50 30 20`.",
                MAX_PRIZES,
            )
        case r.SignUpClosed():
            return _("That tournament has started, and takes no more players.")
        case r.FieldFull(limit):
            return ngettext(
                "That tournament is full, at {n} player.",
                "That tournament is full, at {n} players.",
                limit,
            )
        case r.NotEntered():
            return _with_the_list(_("You have not joined that tournament, so nothing changed."))
        case r.NotAnEntrant():
            return _with_the_list(
                _("That member has no place in the tournament, so nothing changed.")
            )
        case r.OutAlready():
            return _with_the_list(_("You are out of that tournament. Open it to follow the rest."))
        case r.KeptOut():
            return _(
                "You cannot enter this one: you were disqualified, or ruled on it as its host."
            )
        case r.TooFewToStart():
            return _("A tournament needs at least two players to start.")
        case tournament.Paused():
            return _("The tournament is paused, and so is your clock.")
        case r.HostIsPlaying():
            return _("You have entered this tournament, so only another host can do that.")
        case r.ResultIsFinal(name, seconds):
            return _(
                "The result of “{name}” is final. A player can be disqualified for only {time}"
                " after the end.",
                name=words.plain(name, 40),
                time=words.seconds(seconds),
            )
        case r.StillPaying():
            return _("The prizes are still being paid out. Try again in a minute.")
        case r.TooManyTournaments(limit):
            return ngettext(
                "There can be at most {n} tournament at a time. Remove one first.",
                "There can be at most {n} tournaments at a time. Remove one first.",
                limit,
            )
        case r.BadName(limit):
            return ngettext(
                "A tournament's name has 1 to {n} character.",
                "A tournament's name has 1 to {n} characters.",
                limit,
            )
    return None


def _with_the_list(said: str) -> Card:
    return warning(said, Button(_("Tournaments"), actions.ListTournaments(), primary=True))
