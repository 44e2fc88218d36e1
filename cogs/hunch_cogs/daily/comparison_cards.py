"""The finishers' games beside the solver's, as a picture or as text."""

from hunch.charts.labels import Picture
from hunch.engine.events import Reversal
from hunch.engine.game import Game
from hunch.engine.twists.drift import Drifted
from hunch.services.daily.finishers import Comparison, Finisher, Strip
from hunch_cogs.daily.actions import CompareGames, OpenDaily
from hunch_cogs.daily.game_cards import dated_title
from hunch_cogs.daily.strip_cards import rated, table_button
from hunch_cogs.ui import words
from hunch_cogs.ui.buttons import home_button
from hunch_cogs.ui.card import Attachment, Block, Button, Card, card
from hunch_cogs.ui.chart_labels import key_line
from hunch_cogs.ui.game import result, transcript
from hunch_cogs.ui.game.wording import wording
from hunch_cogs.ui.translation import _, ngettext, pgettext


def solver_name() -> str:
    return _("The solver")


def note(finisher: Finisher) -> str:
    return rated(Strip.of(finisher.game.board), finisher.skill)


def picture_card(found: Comparison, solvers_game: Game, picture: Picture) -> Card:
    games = [solvers_game, *(finisher.game for finisher in found.shown)]
    key = words.dotted(
        wording(found.daily.rules.kind).picture_key(),
        _("a framed hint was false") if any(game.count(Reversal) for game in games) else None,
        _("the number moved at a dashed line") if any(g.count(Drifted) for g in games) else None,
    )
    return _card(
        found,
        Button(_("Show as text"), CompareGames(found.daily.day, as_text=True)),
        Attachment("daily.png", picture.png, _("Each player's guesses, under the solver's")),
        words.lines(words.small(key), key_line(picture)),
    )


def text_card(found: Comparison, solvers_game: Game) -> Card:
    you = " ← " + pgettext("leaderboard", "you")
    players = (
        words.lines(
            words.dotted(f"**{words.name(each.name)}**", note(each)) + you * each.is_reader,
            _guesses(each.game),
        )
        for each in found.shown
    )
    games = [solvers_game, *(finisher.game for finisher in found.shown)]
    key = words.dotted(
        _("🤥 marks a false hint") if any(game.count(Reversal) for game in games) else None,
        _("🌊 marks where the number moved") if any(g.count(Drifted) for g in games) else None,
    )
    return _card(
        found,
        Button(_("Show the picture"), CompareGames(found.daily.day)),
        words.lines(f"**{solver_name()}**", _guesses(solvers_game), *players),
        words.small(key),
    )


def _card(found: Comparison, other_form: Button, *games: Block) -> Card:
    some = ngettext(
        "This shows {shown} of {n} finisher.",
        "This shows {shown} of {n} finishers.",
        found.finishers,
        shown=len(found.shown),
    )
    has_played = any(each.is_reader for each in found.shown)
    own = [Button(_("My result"), OpenDaily(found.daily.day))] if has_played else []
    return card(
        f"### {dated_title(found.daily.day)}",
        *games,
        [other_form, table_button()],
        [*own, home_button()],
        words.small(
            _("Skill rates a game's guesses from 0 to 100. A find by pure luck lowers it."),
            some if found.finishers > len(found.shown) else None,
            result.NO_SPOILERS() if found.is_sealed else None,
        ),
    )


def _guesses(game: Game) -> str:
    """Write a whole game on one line."""
    said, turns = wording(game.rules.kind), []
    for row, events in zip(game.board.rows, game.events, strict=True):
        marks = said.marks(row.hint, None) if row.hint else transcript.answer(None)
        lied = "🤥" * any(isinstance(event, Reversal) for event in events)
        moved = "🌊" * any(isinstance(event, Drifted) for event in events)
        turns.append(f"{said.text(row.guess or 0)}\N{NO-BREAK SPACE}{marks}{lied}{moved}")
    return words.dotted(*turns)
