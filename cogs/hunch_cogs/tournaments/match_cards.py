"""What a player is told about their match: how it went, why, and what comes next."""

from hunch.competition.duel import Effort, Margin
from hunch.services.core.types import RUNNING, Format, Phase
from hunch.services.games.match_report import HowItStands, LegReport, MatchReport
from hunch_cogs.ui import words
from hunch_cogs.ui.card import Tone

_NEWS = {
    HowItStands.OPPONENT_IS_PLAYING: "### Waiting for {them}",
    HowItStands.BEING_JUDGED: "### You and {them} are level on attempts",
    HowItStands.WON: "### 🎉 You beat {them}",
    HowItStands.LOST: "### You lost to {them}",
    HowItStands.DRAWN: "### You drew with {them}",
    HowItStands.WON_BY_SEED: "### 🎉 You beat {them}\nYou were level, so the better seed goes on.",
    HowItStands.LOST_BY_SEED: "### You lost to {them}\nYou were level, so the better seed goes on.",
    HowItStands.WALKOVER: "### 🎉 You win this round\n{them} did not play it out.",
    HowItStands.ABSENT: "### You missed this round",
    HowItStands.BYE: "### You have a bye\nThis round is yours without playing.",
}
_GAME_NEWS = {
    True: "### You won game {number} against {them}",
    False: "### You lost game {number} to {them}",
    None: "### You drew game {number} with {them}",
}
_MARGINS = {
    Margin.FOUND: "Only one of you found the number.",
    Margin.ATTEMPTS: "Fewer attempts decided it.",
    Margin.ACCURACY: "Attempts were level, so accuracy decided it: yours was {mine.accuracy:.1f},"
    " and theirs {theirs.accuracy:.1f}.",
    Margin.TIME: "Attempts and accuracy were level, so time decided it:"
    " you took {mine.seconds:,} s, and they took {theirs.seconds:,} s.",
}
_GOOD = (HowItStands.WON, HowItStands.WON_BY_SEED, HowItStands.WALKOVER, HowItStands.BYE)
_BAD = (HowItStands.LOST, HowItStands.LOST_BY_SEED, HowItStands.ABSENT)
_UNDECIDED = (HowItStands.OPPONENT_IS_PLAYING, HowItStands.BEING_JUDGED, HowItStands.GOES_ON)


def news(report: MatchReport) -> str | None:
    """With the latest game that is decided, and the score."""
    them, stands = words.name_or_former(report.opponent), report.stands
    if stands is HowItStands.PLAYED_ALONE or (stands in _UNDECIDED and _is_over(report)):
        return None
    if stands is HowItStands.GOES_ON:
        return last_game(report)
    decided = report.legs and stands not in _UNDECIDED
    return words.lines(
        _NEWS[stands].format(them=them),
        _details(report.legs[-1], them) if decided else None,
        _score(report),
    )


def last_game(report: MatchReport) -> str | None:
    if not report.legs:
        return None
    them, last = words.name_or_former(report.opponent), report.legs[-1]
    headline = _GAME_NEWS[last.won].format(number=len(report.legs), them=them)
    return words.lines(headline, _details(last, them), _score(report))


def what_is_next(report: MatchReport) -> str:
    tournament, ends = report.tournament, report.round_ends and words.relative(report.round_ends)
    if tournament.phase is Phase.FINISHED:
        return "The tournament is over. Press **Standings** for the final table."
    if _is_over(report):
        return "The tournament was called off."
    if tournament.paused_at:
        return "The tournament is paused. Press **Continue** once it is on again."
    if report.stands in _UNDECIDED:
        return _in_the_match(report.stands, ends or None)
    if not has_more(report) and report.round < tournament.rounds:
        return "You are out. Press **Standings** to follow the rest."
    if report.round < tournament.round:
        return "A later round is on. Press **Continue**."
    if report.round >= tournament.rounds and ends:
        return f"This was the last round. The results come when all have played, {ends} at most."
    if report.round >= tournament.rounds:
        return "This was the last round. The results come in a moment."
    if report.next_round_at:
        when = words.relative(report.next_round_at)
        return f"Round {report.round + 1} opens {when}. Press **Continue** then."
    if ends:
        return (
            f"Round {report.round + 1} follows when all have played, {ends} at the latest."
            " Press **Continue** then."
        )
    return f"Round {report.round + 1} opens in a moment. Press **Continue** then."


def has_more(report: MatchReport) -> bool:
    """Whether the player may have another game in the tournament."""
    knocked_out = report.tournament.plan.format is Format.KNOCKOUT and report.stands in _BAD
    if _is_over(report) or knocked_out or report.entrant.exit:
        return False
    return report.stands in _UNDECIDED or report.round < report.tournament.rounds


def tone(report: MatchReport) -> Tone:
    return (
        Tone.GOOD if report.stands in _GOOD else Tone.BAD if report.stands in _BAD else Tone.PLAIN
    )


def _is_over(report: MatchReport) -> bool:
    return report.tournament.phase not in RUNNING


def _in_the_match(stands: HowItStands, ends: str | None) -> str:
    if stands is HowItStands.BEING_JUDGED or ends is None:
        return "I am comparing your games. Press **Continue** in a moment."
    if stands is HowItStands.GOES_ON:
        return f"Press **Continue** for the next game. The round ends {ends}."
    return f"Their time is up {ends} at the latest. Press **Continue** to check."


def _details(leg: LegReport, them: str) -> str:
    failed = leg.mine and leg.theirs and leg.won is None and not leg.mine.found
    return words.lines(
        f"You: {_effort(leg.mine)}",
        f"{them}: {_effort(leg.theirs)}",
        _MARGINS[leg.margin].format(mine=leg.mine, theirs=leg.theirs) if leg.margin else None,
        "Neither of you found the number, which is a draw." if failed else None,
    )


def _effort(effort: Effort | None) -> str:
    if effort is None:
        return "did not play"
    attempts = words.count(effort.attempts, "attempt")
    return f"found it in {attempts}" if effort.found else f"did not find it in {attempts}"


def _score(report: MatchReport) -> str | None:
    mine, theirs = report.score
    return f"Match score: **{mine}–{theirs}**" if report.legs else None
