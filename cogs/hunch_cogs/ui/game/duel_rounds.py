"""A duel's rounds in words: how each was decided, and the one that waits to be started."""

from hunch.competition.duel import Margin
from hunch.services.core.types import NOBODY, THE_BOT, Round
from hunch.services.duels.challenges import Progress
from hunch.services.games.modes.duel import WALK_AWAY_SECONDS
from hunch_cogs.ui import words
from hunch_cogs.ui.names import strength as strength_name
from hunch_cogs.ui.translation import Message, _, ngettext

_MARGINS: dict[Margin | None, Message] = {
    Margin.ACCURACY: Message("**Round {round}:** {name} was more accurate"),
    Margin.TIME: Message("**Round {round}:** {name} was faster"),
}
# Translators: the name is that of the round's winner.
_ROUND_WON = Message("**Round {round}:** {name}")


def waiting(progress: Progress) -> str:
    return words.lines(
        decided(progress),
        _(
            "Round {round} of duel {duel} is waiting for you.",
            round=len(progress.duel.rounds),
            duel=str(progress.duel.id),
        ),
        _("Start it by {when}.", when=words.on_date(progress.start_by))
        if progress.start_by
        else None,
        clock_warning(),
    )


def clock_warning() -> str:
    return _(
        "Opening your board starts your clock: {time} without a guess forfeits the duel.",
        time=words.seconds(WALK_AWAY_SECONDS),
    )


def decided(progress: Progress) -> str:
    names, rounds = player_names(progress), enumerate(progress.duel.rounds, 1)
    return words.lines(*(_round(n, played, names) for n, played in rounds if played.decided))


def player_names(progress: Progress) -> list[str]:
    strength = progress.duel.strength
    the_bot = _("Hunch ({strength})", strength=strength_name(strength)) if strength else None
    special = {NOBODY: words.former_player(), THE_BOT: the_bot}
    sides = zip(progress.duel.players, progress.names, strict=True)
    return [special.get(player) or words.name(name) for player, name in sides]


def _round(round_: int, played: Round, names: list[str]) -> str:
    if played.winner is None and any(played.attempts):
        outcome = _(
            "**Round {round}:** drawn, as both were equally quick and accurate", round=round_
        )
    elif played.winner is None:
        outcome = _("**Round {round}:** drawn, as neither found it", round=round_)
    else:
        outcome = _MARGINS.get(played.margin, _ROUND_WON)(round=round_, name=names[played.winner])
    efforts = (
        ngettext(
            "{name}: {n} attempt (game {game})",
            "{name}: {n} attempts (game {game})",
            attempts,
            name=name,
            game=str(game),
        )
        if attempts
        else _("{name}: not found (game {game})", name=name, game=str(game))
        for name, attempts, game in zip(names, played.attempts, played.games, strict=True)
    )
    return words.lines(outcome, words.small(*efforts))
