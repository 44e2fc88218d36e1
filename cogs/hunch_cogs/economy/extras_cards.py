"""The shop's shelves of titles, board styles and streak freezes."""

from hunch.engine.board import Hint, Row
from hunch.engine.span import Span
from hunch.services.core.types import Look, Style, Title
from hunch.services.economy.extras import FREEZE, FREEZE_PRICE, PRICES, Extras
from hunch.services.streaks import MOST_FREEZES
from hunch_cogs.economy.actions import BuyFreeze, BuyLook, Shelf, ShowShelf, TakeOff, Wear
from hunch_cogs.ui import actions, words
from hunch_cogs.ui.buttons import home_button
from hunch_cogs.ui.card import Beside, Button, Card, Tone, card
from hunch_cogs.ui.game import transcript
from hunch_cogs.ui.game.looks import NAMES

SHELF_BUTTONS = [
    Button("Titles", ShowShelf(Shelf.TITLES)),
    Button("Boards", ShowShelf(Shelf.STYLES)),
    Button("Freezes", ShowShelf(Shelf.FREEZES)),
]
_WAY_BACK = [Button("Shop", actions.ShowShop()), home_button()]
_SAMPLE = [Row(50, Hint.HIGHER, Span(1, 100)), Row(75, Hint.LOWER, Span(1, 100))]


def shelf_of(look: Look) -> Shelf:
    return Shelf.TITLES if isinstance(look, Title) else Shelf.STYLES


def shelf_card(extras: Extras, shelf: Shelf, news: str | None = None) -> Card:
    if shelf is Shelf.FREEZES:
        return _freezes_card(extras)
    about = (
        "## Titles\nThe one you wear shows on your profile, boards and results."
        if shelf is Shelf.TITLES
        else "## Board styles\nThe one you wear gives your board new pictures and a new colour."
    )
    return card(
        news,
        words.lines(about, _purse(extras)),
        *(_offer(extras, look) for look in PRICES if shelf_of(look) is shelf),
        _WAY_BACK,
    )


def bought_card(extras: Extras, look: Look) -> Card:
    news = f"🎉 **{NAMES[look]()}** is yours to keep, and you are wearing it."
    return shelf_card(extras, shelf_of(look), news)


def freeze_bought_card(extras: Extras) -> Card:
    """It has no Buy, on which a slow double tap would land."""
    news = "### 🧊 You bought a streak freeze\nI will use it for you if you take a day off."
    return card(words.lines(news, _held(extras), _purse(extras)), _WAY_BACK, tone=Tone.GOOD)


def history_line(note: str) -> str | None:
    """None for a role."""
    if note == FREEZE:
        return "Bought a streak freeze"
    for look, name in NAMES.items():
        if note == look:
            return (
                f"Bought the title {name}"
                if isinstance(look, Title)
                else f"Bought the {name} board"
            )
    return None


def _freezes_card(extras: Extras) -> Card:
    held = extras.played.freezes
    buy = Button("Buy", BuyFreeze(held, FREEZE_PRICE), disabled=held >= MOST_FREEZES)
    return card(
        words.lines(
            "## Streak freezes",
            "A freeze keeps your streak of days played through one day off. I use it for you, and"
            " only if that saves the streak.",
            _purse(extras),
        ),
        Beside(words.lines(_held(extras), words.money(FREEZE_PRICE, extras.balance.currency)), buy),
        words.small("It does not cover wins in a row, or bring back a streak that has ended."),
        _WAY_BACK,
    )


def _offer(extras: Extras, look: Look) -> Beside:
    if look in (extras.worn.title, extras.worn.style):
        state, button = "You are wearing this.", Button("Take off", TakeOff(look))
    elif look in extras.owned:
        state, button = "You own this.", Button("Wear", Wear(look))
    else:
        state = words.money(PRICES[look], extras.balance.currency)
        button = Button("Buy", BuyLook(look, PRICES[look]))
    sample = [transcript.guess_line(r, look) for r in _SAMPLE] if isinstance(look, Style) else []
    return Beside(words.lines(f"**{NAMES[look]()}**", *sample, state), button)


def _held(extras: Extras) -> str:
    return f"Your freezes: **{extras.played.freezes} of {MOST_FREEZES}**"


def _purse(extras: Extras) -> str:
    return f"You have {words.money(extras.balance.coins, extras.balance.currency)}."
