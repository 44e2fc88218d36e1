"""The words on charts."""

from hunch.charts.labels import Labels
from hunch.services.core.types import Currency


def labels(currency: Currency | None = None) -> Labels:
    # The font has only these letters.
    money = currency.name.capitalize() if currency and currency.name.isascii() else "Money"
    return Labels(
        where="Where the number probably is",
        guess_mark="Guess {:,}",
        zoomed="Zoomed in. Range: {:,} to {:,}",
        narrowed="How it narrowed",
        numbers_left="about this many\nnumbers left",
        end="end",
        secret="Secret {:,}",
        guess="guess",
        likely="likely",
        timed_out="timed out",
        coins_in=f"{money} in",
        coins_out=f"{money} out",
        no_coins="None yet",
        won_by="Chance of having won",
        attempts="attempts",
        ceiling="Ceiling {}",
        accuracy="Accuracy",
        recent="last {}, oldest first",
        wins="Wins by attempts used",
        no_wins="No wins yet",
        bracket="Bracket",
        last_16="Bracket: last 16",
        bye="bye",
    )
