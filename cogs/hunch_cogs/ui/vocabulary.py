"""What the parsers need to know of a language, from its catalogue and from Babel."""

from collections.abc import Callable
from functools import cache

from babel.numbers import get_decimal_symbol, get_group_symbol

from hunch.engine.twists import TWISTS
from hunch.services.core.parsing.typed_text import strip_accents
from hunch.services.core.parsing.vocabulary import Glossary, Vocabulary
from hunch_cogs.ui import locale_words, names
from hunch_cogs.ui import typed_words as typed
from hunch_cogs.ui.languages import ENGLISH, Language
from hunch_cogs.ui.translation import speaking

_PARTS_OF_DAY = ("morning", "afternoon", "evening", "night")


@cache
def vocabulary(own: Language, public: Language) -> Vocabulary:
    """Collect the words of a member's language, and those they may copy from a public card."""
    both, locale, is_translated = (own, public), own.locale, own.catalogue is not None
    numbers = _pairs((own,), typed.article, typed.amounts, typed.percent)
    coins = [name for _, name in _pairs(both, typed.coins)]
    lists = (typed.ordinal, typed.percent, typed.choosing, typed.lists)
    return Vocabulary(
        language=locale.language,
        decimal=get_decimal_symbol(locale),
        group=get_group_symbol(locale),
        public_group=get_group_symbol(public.locale),
        day_first=is_translated and locale_words.is_day_first(locale),
        coins=(*coins, *map(strip_accents, coins)),
        numbers=Glossary([*numbers, *locale_words.scales(locale)] if is_translated else []),
        lists=Glossary(
            _pairs((own,), *lists) + _pairs(both, typed.joining), numbers_in=locale.language
        ),
        twists=Glossary(
            _twists(own) + _twists(public) + _pairs(both, typed.joining, typed.choosing)
        ),
        times=_times(own) if is_translated else None,
    )


def _pairs(
    languages: tuple[Language, ...], *groups: Callable[[], list[str]]
) -> list[tuple[str, str]]:
    """Pair each English word in the given groups with each of its translated spellings."""

    def said_in(language: Language) -> list[str]:
        with speaking(language):
            return [entry for group in groups for entry in group()]

    return [
        (english, spelling.strip())
        for language in languages
        for english, spellings in zip(said_in(ENGLISH), said_in(language), strict=True)
        for spelling in spellings.split(",")
        if spellings != english
    ]


def _twists(language: Language) -> list[tuple[str, str]]:
    with speaking(language):
        return [(name, names.twist(name)) for name in TWISTS]


def _times(own: Language) -> Glossary:
    words = _pairs((own,), typed.times, typed.article, typed.joining, typed.ordinal)
    days, locale = list(locale_words.weekdays(own.locale)), own.locale
    parts = [pair for pair in words if pair[0] in _PARTS_OF_DAY]
    # Where "9 horas" is both a time of day and a delay, so is "9 hrs".
    if any(
        ("oclock", name) in words for unit, name in locale_words.units(locale) if unit == "hour"
    ):
        words += [(english, short) for english in ("oclock", "hour") for short in ("hr", "hrs")]
    return Glossary(
        [
            *words,
            *days,
            # Some languages join the two into one word, such as "Freitagabend".
            *((f"{day} {part}", name + word) for day, name in days for part, word in parts),
            *locale_words.numbered_weekdays(locale),
            *locale_words.repeating_weekdays(locale),
            *locale_words.months(locale),
            *locale_words.units(locale),
        ],
        numbers_in=locale.language,
    )
