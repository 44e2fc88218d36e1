"""Tell a player how their match went, why, and what comes next."""

from hunch.competition.duel import Effort, Margin
from hunch.services.core.types import RUNNING, Format, Phase
from hunch.services.games.modes.match_report import LegReport, MatchReport, MatchStatus
from hunch_cogs.ui import actions, words
from hunch_cogs.ui.card import Button, Card, Tone, card
from hunch_cogs.ui.translation import Message, _, ngettext

_BEAT = Message("You beat {opponent}")
_LOST = Message("You lost to {opponent}")
_BY_SEED = Message("You were level, so the better seed goes on.")
_NEWS = {
    MatchStatus.OPPONENT_IS_PLAYING: Message("Waiting for {opponent}"),
    MatchStatus.BEING_JUDGED: Message("You and {opponent} are level on attempts"),
    MatchStatus.WON: _BEAT,
    MatchStatus.LOST: _LOST,
    MatchStatus.DRAWN: Message("You drew with {opponent}"),
    MatchStatus.WON_BY_SEED: _BEAT,
    MatchStatus.LOST_BY_SEED: _LOST,
    MatchStatus.WALKOVER: Message("You win this round"),
    MatchStatus.ABSENT: Message("You missed this round"),
    MatchStatus.BYE: Message("You have a bye"),
}
_CAUSES = {
    MatchStatus.WON_BY_SEED: _BY_SEED,
    MatchStatus.LOST_BY_SEED: _BY_SEED,
    MatchStatus.WALKOVER: Message("{opponent} did not play it out."),
    MatchStatus.BYE: Message("This round is yours without playing."),
}
_GAME_NEWS = {
    True: Message("You won game {number} against {opponent}"),
    False: Message("You lost game {number} to {opponent}"),
    None: Message("You drew game {number} with {opponent}"),
}

_WINS = (MatchStatus.WON, MatchStatus.WON_BY_SEED, MatchStatus.WALKOVER)
_LEVEL = (MatchStatus.DRAWN, MatchStatus.WON_BY_SEED, MatchStatus.LOST_BY_SEED)
_GOOD = (*_WINS, MatchStatus.BYE)
_BAD = (MatchStatus.LOST, MatchStatus.LOST_BY_SEED, MatchStatus.ABSENT)
_UNDECIDED = (MatchStatus.OPPONENT_IS_PLAYING, MatchStatus.BEING_JUDGED, MatchStatus.GOES_ON)


def news(report: MatchReport) -> str | None:
    """Say how the match stands, with its latest decided game and the score."""
    them, stands = words.name_or_former(report.opponent), report.stands
    if stands is MatchStatus.PLAYED_ALONE or (stands in _UNDECIDED and _is_over(report)):
        return None
    if stands is MatchStatus.GOES_ON:
        return last_game(report)
    decided = report.legs and stands not in _UNDECIDED
    return words.lines(
        ("### 🎉 " if stands in _WINS else "### ") + _NEWS[stands](opponent=them),
        _CAUSES[stands](opponent=them) if stands in _CAUSES else None,
        _details(report.legs[-1], them) if decided else None,
        _("You each won as many games as the other.")
        if stands in _LEVEL and any(report.score)
        else None,
        _score(report),
    )


def last_game(report: MatchReport) -> str | None:
    if not report.legs:
        return None
    them, last = words.name_or_former(report.opponent), report.legs[-1]
    headline = "### " + _GAME_NEWS[last.won](number=len(report.legs), opponent=them)
    return words.lines(headline, _details(last, them), _score(report))


def what_is_next(report: MatchReport) -> str:
    tournament, ends = report.tournament, report.round_ends and words.at_time(report.round_ends)
    if tournament.phase is Phase.FINISHED:
        return _("The tournament is over. Press **Standings** for the final table.")
    if _is_over(report):
        return _("The tournament was called off.")
    if tournament.plan.is_open:
        return _in_an_open_event(report)
    if tournament.paused_at:
        return _("The tournament is paused. Press **Continue** once it is on again.")
    if report.stands in _UNDECIDED:
        return _in_the_match(report.stands, ends or None)
    if not has_more(report) and report.round < tournament.rounds:
        return _("You are out. Press **Standings** to follow the rest.")
    if report.round < tournament.round:
        return _("A later round is on. Press **Continue**.")
    if report.round >= tournament.rounds and ends:
        return _(
            "This was the last round. The results come when all have played, or else at {time}.",
            time=ends,
        )
    if report.round >= tournament.rounds:
        return _("This was the last round. The results come in a moment.")
    if report.next_round_at:
        return _(
            "Round {round} opens at {time}. Press **Continue** then.",
            round=report.round + 1,
            time=words.at_time(report.next_round_at),
        )
    if ends:
        return _(
            "Round {round} follows when all have played, or else at {time}."
            " Press **Continue** then.",
            round=report.round + 1,
            time=ends,
        )
    return _("Round {round} opens in a moment. Press **Continue** then.", round=report.round + 1)


def has_more(report: MatchReport) -> bool:
    """Return whether the player may have another game in the tournament."""
    knocked_out = report.tournament.plan.format is Format.KNOCKOUT and report.stands in _BAD
    if _is_over(report) or knocked_out or report.entrant.exit:
        return False
    if report.tournament.plan.is_open:
        return report.tournament.phase is Phase.ROUND and _boards_left(report) > 0
    return report.stands in _UNDECIDED or report.round < report.tournament.rounds


def continue_button(report: MatchReport) -> Button:
    tournament = report.tournament
    if tournament.plan.is_open:
        return Button(_("Next board"), actions.PlayRound(tournament.id), primary=True)
    return Button(_("Continue"), actions.ContinueTournament(tournament.id), primary=True)


def ready_card(report: MatchReport) -> Card:
    """Show how the match stands, and ask before starting the next game's clock."""
    said = _(
        "Your next game in round {round} is ready. Your clock starts when you press **Start**.",
        round=report.round,
    )
    ends = report.round_ends and _(
        "The round ends at {time}.", time=words.at_time(report.round_ends)
    )
    start = Button(_("Start"), actions.PlayRound(report.tournament.id), primary=True)
    return card(last_game(report), words.lines(said, ends or None), [start])


def tone(report: MatchReport) -> Tone:
    return (
        Tone.GOOD if report.stands in _GOOD else Tone.BAD if report.stands in _BAD else Tone.PLAIN
    )


def _is_over(report: MatchReport) -> bool:
    return report.tournament.phase not in RUNNING


def _boards_left(report: MatchReport) -> int:
    return report.tournament.plan.boards - report.dealt + report.is_playing


def _in_an_open_event(report: MatchReport) -> str:
    if report.tournament.paused_at:
        return _("The event is paused. Come back once it is on again.")
    if report.entrant.exit:
        return _("You are out. Press **Standings** to follow the rest.")
    if report.round_ends is None:
        return _("Time is up. The results come in a moment.")
    ends = words.on_date(report.round_ends)
    if not has_more(report):
        return _(
            "You have played every board. Press **Standings** to see your place. The event ends"
            " on {date}.",
            date=ends,
        )
    return ngettext(
        "You have {n} board left. Play it now, or any time before {date}.",
        "You have {n} boards left. Play them now, or any time before {date}.",
        _boards_left(report),
        date=ends,
    )


def _in_the_match(stands: MatchStatus, ends: str | None) -> str:
    if stands is MatchStatus.BEING_JUDGED or ends is None:
        return _("I am comparing your games. Press **Continue** in a moment.")
    if stands is MatchStatus.GOES_ON:
        return _("Press **Continue** for the next game. The round ends at {time}.", time=ends)
    return _("They have until {time}. Press **Continue** to check.", time=ends)


def _details(leg: LegReport, them: str) -> str:
    return words.lines(
        _my_effort(leg.mine),
        _their_effort(leg.theirs, them),
        _margin(leg),
    )


def _margin(leg: LegReport) -> str | None:
    match leg.margin, leg.mine, leg.theirs:
        case Margin.FOUND, *_:
            return _("Only one of you found it.")
        case Margin.ATTEMPTS, *_:
            return _("Fewer attempts decided it.")
        case Margin.ACCURACY, Effort() as mine, Effort() as theirs:
            return _(
                "Attempts were level, so accuracy decided it: yours was {mine}, and theirs"
                " {theirs}.",
                mine=words.decimal(mine.accuracy),
                theirs=words.decimal(theirs.accuracy),
            )
        case Margin.TIME, Effort() as mine, Effort() as theirs:
            # Translators: s is seconds.
            return _(
                "Attempts and accuracy were level, so time decided it:"
                " you took {mine} s, and they took {theirs} s.",
                mine=mine.seconds,
                theirs=theirs.seconds,
            )
        case None, Effort() as mine, Effort() if leg.won is None:
            if mine.found:
                return _("Attempts, accuracy and time were all level, which is a draw.")
            return _("Neither of you found it, which is a draw.")
    return None


def _my_effort(effort: Effort | None) -> str:
    if effort is None or not effort.attempts:
        return _("You: did not play")
    if effort.found:
        return ngettext(
            "You: found it in {n} attempt", "You: found it in {n} attempts", effort.attempts
        )
    return ngettext(
        "You: did not find it in {n} attempt",
        "You: did not find it in {n} attempts",
        effort.attempts,
    )


def _their_effort(effort: Effort | None, name: str) -> str:
    if effort is None or not effort.attempts:
        return _("{name}: did not play", name=name)
    if effort.found:
        return ngettext(
            "{name}: found it in {n} attempt",
            "{name}: found it in {n} attempts",
            effort.attempts,
            name=name,
        )
    return ngettext(
        "{name}: did not find it in {n} attempt",
        "{name}: did not find it in {n} attempts",
        effort.attempts,
        name=name,
    )


def _score(report: MatchReport) -> str | None:
    mine, theirs = report.score
    return _("Match score: **{mine}–{theirs}**", mine=mine, theirs=theirs) if report.legs else None
