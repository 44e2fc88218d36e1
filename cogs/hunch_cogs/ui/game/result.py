"""The parts of a result that are the same in most modes."""

from hunch.engine.board import Board
from hunch.engine.game import Ending
from hunch.services.core.types import RESTORED, Reward
from hunch.services.games.rewards import SCORED_GAMES_PER_DAY
from hunch.services.games.views import Finished, Sealed
from hunch_cogs.ui import streaks, words
from hunch_cogs.ui.card import Button, Card, card
from hunch_cogs.ui.game import transcript
from hunch_cogs.ui.game.wording import revealed, secret_of
from hunch_cogs.ui.translation import Message, _, ngettext

NO_SPOILERS = Message("Others can still play it, so please keep this to yourself.")

_HEADLINES = {
    Ending.OUT_OF_ATTEMPTS: (
        Message("You ran out of attempts"),
        Message("{name} ran out of attempts"),
    ),
    Ending.OUT_OF_TIME: (Message("You ran out of time"), Message("{name} ran out of time")),
    Ending.GAVE_UP: (Message("You gave up"), Message("{name} gave up")),
    Ending.EXPIRED: (
        Message("You left the game to expire"),
        Message("{name} left the game to expire"),
    ),
    Ending.STOPPED: (Message("Game stopped"), Message("Game stopped")),
}
"""Each ending has a headline for the player, and one for everyone else."""
_LINES = {
    Ending.OUT_OF_ATTEMPTS: Message("✖️ **{name}** ran out of attempts"),
    Ending.OUT_OF_TIME: Message("⏱️ **{name}** ran out of time"),
    Ending.GAVE_UP: Message("🏳️ **{name}** gave up"),
    Ending.EXPIRED: Message("💤 **{name}** did not finish"),
    Ending.STOPPED: Message("⏹️ The game that **{name}** was playing was stopped"),
}


def headline(view: Finished, *, to_its_player: bool) -> str:
    game, why, name = view.game, view.heading.terms.stopped_for, words.name(view.heading.name)
    secret, used = secret_of(game), len(game.board.rows)
    if game.ending in _HEADLINES:
        own, others = _HEADLINES[game.ending]
        news = own() if to_its_player else others(name=name)
        return words.lines(
            f"### {news}",
            why and stop_reason(why),
            revealed(game),
        )
    if to_its_player:
        news = ngettext(
            "You found {secret} in {n} attempt",
            "You found {secret} in {n} attempts",
            used,
            secret=secret,
        )
    else:
        news = ngettext(
            "{name} found {secret} in {n} attempt",
            "{name} found {secret} in {n} attempts",
            used,
            name=name,
            secret=secret,
        )
    return f"### 🎉 {news}"


def line(view: Finished) -> str:
    """Sum up a result in one line, without giving away the number."""
    name, used = words.name(view.heading.name), len(view.game.board.rows)
    if view.game.ending in _LINES:
        return _LINES[view.game.ending](name=name)
    return "🎉 " + ngettext(
        "**{name}** won in {n} attempt", "**{name}** won in {n} attempts", used, name=name
    )


def gains(view: Finished) -> str:
    """List what the game earned."""
    reward = view.reward
    gained = words.dotted(
        f"**{words.money(reward.coins, view.heading.currency, '+')}**" if reward.coins else None,
        ngettext("+{n} point", "+{n} points", reward.points) if reward.points else None,
    )
    late = _("Points count the first {games} games of a day.", games=SCORED_GAMES_PER_DAY)
    limits = words.small(
        prize_cut(reward),
        late if reward.past_scored_games else None,
    )
    return words.lines(gained, limits)


def round_over_card(view: Sealed | Finished, carry_on: Button) -> Card:
    day = streaks.first_of_the_day(view.heading.day)
    if isinstance(view, Finished):
        return card(own_effort(view.game.board), day, [carry_on])
    waiting = _("The round is decided once both sides have finished.")
    return card(words.lines(own_effort(view.board), waiting), day, [carry_on])


def progress(name: str, attempts: int | None) -> str:
    """Tell spectators how far a player has got, without saying whether they found the number."""
    if attempts is None:
        return "🏁 " + _("{name} has finished.", name=name)
    if not attempts:
        return "⏳ " + _("{name} has not guessed yet.", name=name)
    return "🎯 " + ngettext(
        "{name} has used {n} attempt.", "{name} has used {n} attempts.", attempts, name=name
    )


def own_effort(board: Board) -> str:
    """Sum up a player's game using only their own board, since an opponent may still be playing."""
    found = ngettext(
        "**You found it in {n} attempt.**", "**You found it in {n} attempts.**", len(board.rows)
    )
    return words.lines(
        transcript.last_line(board) if board.rows else None,
        found if board.won else _("**You did not find it.**"),
    )


def stop_reason(why: str) -> str:
    if why == RESTORED:
        return _("Hunch was restored from a backup.")
    return _("An admin's reason: {why}", why=words.plain(why, 200))


def prize_cut(reward: Reward) -> str | None:
    if reward.unranked:
        return _("There is no prize for an unranked player.")
    if reward.balance_full:
        return _("The prize stops because your balance is at its limit.")
    return _("The prize stops at the daily cap.") if reward.capped else None
