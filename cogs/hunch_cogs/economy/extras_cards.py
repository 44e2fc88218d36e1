"""The shop's shelves of titles, board styles and streak freezes."""

from hunch.engine.board import Hint, Row
from hunch.engine.span import Span
from hunch.services.core.types import Look, Style, Title
from hunch.services.economy.extras import FREEZE, FREEZE_PRICE, PRICES, Extras
from hunch.services.economy.refusals import PriceChanged
from hunch.services.economy.wallet import Balance
from hunch.services.streaks import MAX_FREEZES
from hunch_cogs.economy.actions import BuyFreeze, BuyLook, Shelf, ShowShelf, ShowShop, TakeOff, Wear
from hunch_cogs.ui import words
from hunch_cogs.ui.buttons import home_button
from hunch_cogs.ui.card import Beside, Button, Card, Tone, card
from hunch_cogs.ui.game import transcript
from hunch_cogs.ui.game.looks import NAMES
from hunch_cogs.ui.refusals import warning
from hunch_cogs.ui.translation import _, pgettext

_SAMPLE = [Row(50, Hint.HIGHER, Span(1, 100)), Row(75, Hint.LOWER, Span(1, 100))]


def shelf_buttons() -> list[Button]:
    return [
        Button(pgettext("shop shelf", "Titles"), ShowShelf(Shelf.TITLES)),
        Button(pgettext("shop shelf", "Boards"), ShowShelf(Shelf.STYLES)),
        freezes_button(),
    ]


def freezes_button() -> Button:
    return Button(pgettext("shop shelf", "Freezes"), ShowShelf(Shelf.FREEZES))


def shelf_of(look: Look) -> Shelf:
    return Shelf.TITLES if isinstance(look, Title) else Shelf.STYLES


def shelf_card(extras: Extras, shelf: Shelf, news: str | None = None) -> Card:
    if shelf is Shelf.FREEZES:
        return _freezes_card(extras)
    about = (
        words.lines(
            "## " + pgettext("shop shelf", "Titles"),
            _("The one you wear shows on your profile, boards and results."),
        )
        if shelf is Shelf.TITLES
        else words.lines(
            f"## {_('Board styles')}",
            _("The one you wear gives your board new pictures and a new colour."),
        )
    )
    return card(
        news,
        words.lines(about, purse(extras.balance)),
        *(_offer(extras, look) for look in PRICES if shelf_of(look) is shelf),
        way_back(),
    )


def bought_card(extras: Extras, look: Look) -> Card:
    news = "🎉 " + _("**{name}** is yours to keep, and you are wearing it.", name=NAMES[look]())
    return shelf_card(extras, shelf_of(look), news)


def freeze_bought_card(extras: Extras) -> Card:
    """Draw the receipt for a freeze. It has no Buy button, so a double tap buys only one."""
    news = words.lines(
        f"### 🧊 {_('You bought a streak freeze')}",
        _("I will use it for you if you take a day off."),
    )
    return card(words.lines(news, _held(extras), purse(extras.balance)), way_back(), tone=Tone.GOOD)


def price_changed_card(refusal: PriceChanged) -> Card:
    look, price = refusal.look, refusal.price
    said = _(
        "The price has changed since you saw it, so nothing was paid. It is now {price}.",
        price=words.money(price, refusal.currency),
    )
    onward = Button(_("Buy"), BuyLook(look, price)) if look else freezes_button()
    return warning(said, onward, *way_back())


def history_line(note: str) -> str | None:
    """Word a purchase from its note in the ledger, or return None if it was of a role."""
    if note == FREEZE:
        return _("Bought a streak freeze")
    for look, name in NAMES.items():
        if note == look:
            return (
                _("Bought the title {name}", name=name())
                if isinstance(look, Title)
                else _("Bought the {name} board", name=name())
            )
    return None


def _freezes_card(extras: Extras) -> Card:
    held = extras.played.freezes
    buy = Button(_("Buy"), BuyFreeze(held, FREEZE_PRICE), disabled=held >= MAX_FREEZES)
    return card(
        words.lines(
            f"## {_('Streak freezes')}",
            _(
                "A freeze keeps your streak of days played through one day off. I use it for"
                " you, and only if that saves the streak."
            ),
            purse(extras.balance),
        ),
        Beside(words.lines(_held(extras), words.money(FREEZE_PRICE, extras.balance.currency)), buy),
        words.small(_("It does not bring back a streak that has ended.")),
        way_back(),
    )


def _offer(extras: Extras, look: Look) -> Beside:
    if look in (extras.worn.title, extras.worn.style):
        state, button = (
            _("You are wearing this."),
            Button(pgettext("a title or style", "Take off"), TakeOff(look)),
        )
    elif look in extras.owned:
        state, button = _("You own this."), Button(pgettext("a title or style", "Wear"), Wear(look))
    else:
        state = words.money(PRICES[look], extras.balance.currency)
        button = Button(_("Buy"), BuyLook(look, PRICES[look]))
    sample = [transcript.guess_line(r, look) for r in _SAMPLE] if isinstance(look, Style) else []
    return Beside(words.lines(f"**{NAMES[look]()}**", *sample, state), button)


def _held(extras: Extras) -> str:
    return _("Your freezes: **{held} of {most}**", held=extras.played.freezes, most=MAX_FREEZES)


def purse(balance: Balance) -> str:
    return _("You have {money}.", money=words.money(balance.coins, balance.currency))


def way_back() -> list[Button]:
    return [Button(_("Shop"), ShowShop()), home_button()]
