"""Choosing the game for a /guess or /giveup that names none.

The rule: a command goes to the game that the player touched last. If that game is over, or a duel
or party of theirs has begun since, they are asked. A race or party that begins while they have no
other game counts as touched. Nothing starts a round's clock unasked, and with several games open
/giveup always asks.
"""

from dataclasses import dataclass

from hunch.database.base import Tx
from hunch.engine.board import GameOver
from hunch.engine.game import Pass
from hunch.engine.kinds import Kind
from hunch.services.core.backend import Caller
from hunch.services.core.parsing.guesses import TypedGuess
from hunch.services.duels import challenges
from hunch.services.duels.challenges import Progress
from hunch.services.games import moves, views
from hunch.services.games.modes.base import awaits_start
from hunch.services.games.modes.duel import DuelTerms
from hunch.services.games.modes.tournament import TournamentTerms
from hunch.services.games.refusals import NoOpenGame
from hunch.services.games.views import GameView, InPlay
from hunch.services.tournaments import entering, lookup, planning
from hunch.store import parties
from hunch.store.core import members
from hunch.store.games import games as stored
from hunch.store.tournaments.tournaments import Tournament

RECENT_SECONDS = 60
"""For this long after a game has ended, a guess with nowhere to go is told how it ended."""


@dataclass(frozen=True, slots=True)
class Guessed:
    view: GameView
    race: int | None = None
    """The channel's race, if the guess went elsewhere."""
    round_of: int | None = None
    """A tournament whose round waits for the player, if the guess went elsewhere."""


@dataclass(frozen=True, slots=True)
class Choices:
    """What the player must choose among. Nothing has been changed."""

    games: list[InPlay]
    tournaments: list[Tournament]
    """Those with a round that the player has not opened."""
    duels: list[Progress]
    """The duels of those `games` whose round has not been opened yet."""
    ended: int | None
    """The game that the player touched last, if that is over."""

    @property
    def kinds(self) -> list[Kind]:
        """The kind of each game, and then of each tournament."""
        rounds = (planning.rules_for(tournament.plan, 1) for tournament in self.tournaments)
        return [rules.kind for rules in (*(view.board.rules for view in self.games), *rounds)]


async def guess(tx: Tx, caller: Caller, typed: TypedGuess, named: int | None) -> Guessed | Choices:
    race = await stored.shared_in(tx, caller.location.channel)
    game_id = named or await _current_game(tx, caller, race)
    if game_id is None:
        own = await _own_games(tx, caller.player)
        choices = await _choices(tx, caller, [*own, race] if race else own)
        if choices.games or choices.tournaments:
            return choices
        return Guessed(await _just_ended(tx, caller))
    if named and await _would_start(tx, caller, named):
        return await _choices(tx, caller, [named])
    view = await moves.make(tx, caller, typed, game_id)
    if named:
        return Guessed(view)
    terms = view.heading.terms
    moved_in = terms.tournament if isinstance(terms, TournamentTerms) else None
    waiting = await entering.unopened_rounds(tx, caller.player, besides=moved_in)
    return Guessed(view, None if race == game_id else race, next(iter(waiting), None))


async def guess_in_round(tx: Tx, caller: Caller, typed: TypedGuess, tournament: int) -> Guessed:
    """Open the caller's round and guess in it."""
    if tournament not in await entering.unopened_rounds(tx, caller.player):
        raise GameOver
    view = await entering.play(tx, caller, tournament)
    if not isinstance(view, InPlay):
        raise GameOver
    return Guessed(await moves.make(tx, caller, typed, view.heading.id))


async def give_up(tx: Tx, caller: Caller) -> GameView | Choices:
    own = await _own_games(tx, caller.player)
    if own == [await members.last_game(tx, caller.player)]:
        return await moves.make(tx, caller, Pass.GIVE_UP, own[0])
    choices = await _choices(tx, caller, own)
    if choices.games or choices.tournaments:
        return choices
    if race := await stored.shared_in(tx, caller.location.channel):
        # A race cannot be given up, and its refusal explains that.
        return await moves.make(tx, caller, Pass.GIVE_UP, race)
    raise NoOpenGame


async def current_board(tx: Tx, caller: Caller) -> InPlay | None:
    """Return the game that a /guess would go to without asking, if there is one."""
    game_id = await _current_game(tx, caller, await stored.shared_in(tx, caller.location.channel))
    view = await views.view_by_id(tx, game_id) if game_id else None
    return view if isinstance(view, InPlay) else None


async def _current_game(tx: Tx, caller: Caller, race: int | None) -> int | None:
    """Apply the rule in the module's docstring. This never picks a round that has not started."""
    last = await members.last_game(tx, caller.player)
    if last == race or any(game.id == last for game in await moves.open_games(tx, caller)):
        return last
    own = await _own_games(tx, caller.player)
    if last in own:
        return last
    if race is None or own or await entering.unopened_rounds(tx, caller.player):
        return None
    return race if not last or await stored.began_after(tx, race, last) else None


async def _own_games(tx: Tx, player: int) -> list[int]:
    """List the player's open games, oldest first, with the one at their party's table."""
    found = {game.id for game in await stored.open_for(tx, player)}
    party = await parties.of(tx, player)
    if party and party.games and await stored.is_open(tx, party.game_of(player)):
        found.add(party.game_of(player))
    return sorted(found)


async def _would_start(tx: Tx, caller: Caller, game_id: int) -> bool:
    saved = await moves.own_game(tx, caller, game_id)
    return saved.game.ending is None and awaits_start(saved.terms)


async def _choices(tx: Tx, caller: Caller, game_ids: list[int]) -> Choices:
    games = [
        view
        for game_id in game_ids
        if isinstance(view := await views.view_by_id(tx, game_id), InPlay)
    ]
    unopened = [view.heading.terms for view in games if awaits_start(view.heading.terms)]
    dealt = {terms.tournament for terms in unopened if isinstance(terms, TournamentTerms)}
    waiting = await entering.unopened_rounds(tx, caller.player)
    last = await members.last_game(tx, caller.player)
    return Choices(
        games,
        [await lookup.load(tx, number) for number in waiting if number not in dealt],
        [await challenges.progress(tx, t.duel) for t in unopened if isinstance(t, DuelTerms)],
        last if last and not await stored.is_open(tx, last) else None,
    )


async def _just_ended(tx: Tx, caller: Caller) -> GameView:
    """Show a guess that came too late how its game ended."""
    since = tx.now - RECENT_SECONDS
    last = await members.last_game(tx, caller.player)
    ended = await stored.shared_ended_in(tx, caller.location.channel, since)
    if await stored.ended_since(tx, last, since):
        ended = last
    if not ended:
        raise NoOpenGame
    return await moves.peek(tx, caller, ended)
