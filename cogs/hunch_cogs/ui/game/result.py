"""The parts of a result that are the same in most modes."""

from hunch.engine.board import Board
from hunch.engine.game import Ending
from hunch.services.core.types import RESTORED, Reward
from hunch.services.games.rewards import SCORED_GAMES_A_DAY
from hunch.services.games.views import Finished, Sealed
from hunch_cogs.ui import streaks, words
from hunch_cogs.ui.card import Button, Card, card
from hunch_cogs.ui.game import transcript
from hunch_cogs.ui.translation import _

_HEADLINES = {
    Ending.WON: ("🎉 You found {secret:,} in {used}", "🎉 {name} found {secret:,} in {used}"),
    Ending.OUT_OF_ATTEMPTS: ("You ran out of attempts", "{name} ran out of attempts"),
    Ending.OUT_OF_TIME: ("You ran out of time", "{name} ran out of time"),
    Ending.GAVE_UP: ("You gave up", "{name} gave up"),
    Ending.EXPIRED: ("You left the game to expire", "{name} left the game to expire"),
    Ending.STOPPED: ("Game stopped", "Game stopped"),
}
"""To the player, and to everyone else."""
_LINES = {
    Ending.WON: "🎉 **{name}** won in {used}",
    Ending.OUT_OF_ATTEMPTS: "✖️ **{name}** ran out of attempts",
    Ending.OUT_OF_TIME: "⏱️ **{name}** ran out of time",
    Ending.GAVE_UP: "🏳️ **{name}** gave up",
    Ending.EXPIRED: "💤 **{name}** did not finish",
    Ending.STOPPED: "⏹️ The game that **{name}** was playing was stopped",
}


def headline(view: Finished, *, to_its_player: bool) -> str:
    game, why = view.game, view.heading.terms.stopped_for
    own, others = _HEADLINES[game.ending or Ending.WON]
    news = (own if to_its_player else others).format(
        name=words.name(view.heading.name),
        secret=game.truth.secret,
        used=words.count(len(game.board.rows), "attempt"),
    )
    if game.board.won:
        return f"### {news}"
    return words.lines(
        f"### {news}", why and _reason(why), f"The number was **{game.truth.secret:,}**."
    )


def line(view: Finished) -> str:
    """It leaves out the number."""
    used = words.count(len(view.game.board.rows), "attempt")
    return _LINES[view.game.ending or Ending.WON].format(
        name=words.name(view.heading.name), used=used
    )


def gains(view: Finished, in_a_row: str = "🔥 {:,} wins in a row") -> str:
    reward = view.reward
    gained = words.dotted(
        f"**{words.money(reward.coins, view.heading.currency, '+')}**" if reward.coins else None,
        f"+{words.count(reward.points, 'point')}" if reward.points else None,
        in_a_row.format(reward.streak) if reward.streak > 1 else None,
    )
    late = f"Points count the first {SCORED_GAMES_A_DAY} games of a day."
    limits = words.small(
        prize_cut(reward),
        late if reward.past_scored_games else None,
    )
    return words.lines(gained, limits)


def round_over_card(view: Sealed | Finished, carry_on: Button) -> Card:
    day = streaks.first_of_the_day(view.heading.day)
    if isinstance(view, Finished):
        return card(own_effort(view.game.board), day, [carry_on])
    waiting = "The round is decided once both sides have finished."
    return card(words.lines(own_effort(view.board), waiting), day, [carry_on])


def progress(name: str, attempts: int | None) -> str:
    """For those who watch. It does not say whether a player who has finished found the number."""
    if attempts is None:
        return f"🏁 {name} has finished."
    if not attempts:
        return f"⏳ {name} has not guessed yet."
    return f"🎯 {name} has used {words.count(attempts, 'attempt')}."


def own_effort(board: Board) -> str:
    """It says nothing that the player's own board did not, since the other side may be playing."""
    found = f"**You found it in {words.count(len(board.rows), 'attempt')}.**"
    return words.lines(
        transcript.guess_line(board.rows[-1]) if board.rows else None,
        found if board.won else "**You did not find it.**",
    )


def _reason(why: str) -> str:
    if why == RESTORED:
        return "Hunch was restored from a backup."
    return f"An admin's reason: {words.plain(why, 200)}"


def prize_cut(reward: Reward) -> str | None:
    if reward.unranked:
        return _("There is no prize for an unranked player.")
    if reward.balance_full:
        return "The prize stops because your balance is at its limit."
    return "The prize stops at the daily cap." if reward.capped else None
