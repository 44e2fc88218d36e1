"""Date and time words from Babel, each paired with the English word that it stands for."""

from collections.abc import Iterator

from babel import Locale
from babel.units import format_unit

from hunch_cogs.ui.languages import ENGLISH

Pairs = Iterator[tuple[str, str]]

_SCALES = {10**3: "thousand", 10**5: "lakh", 10**6: "million", 10**7: "crore", 10**9: "billion",
           10**12: "trillion"}  # fmt: skip
_UNITS = ("second", "minute", "hour", "day", "week", "month", "year")


def scales(locale: Locale) -> Pairs:
    for by_plural in locale.compact_decimal_formats.values():
        for patterns in by_plural.values():
            for size, pattern in patterns.items():
                scale = int(size) * 10 // 10 ** pattern.pattern.count("0")
                if scale in _SCALES:
                    yield _SCALES[scale], " ".join(pattern.pattern.replace("0", "").split())


def units(locale: Locale) -> Pairs:
    for unit in _UNITS:
        for count in (1, 2, 5):
            written = format_unit(count, f"duration-{unit}", "long", locale=locale)
            yield unit, " ".join(written.replace(str(count), "").split())


def months(locale: Locale) -> Pairs:
    for number, english in ENGLISH.locale.months["format"]["wide"].items():
        for width in ("wide", "abbreviated"):
            yield english.lower(), locale.months["format"][width][number]


def weekdays(locale: Locale) -> Pairs:
    """Yield the names of the days, full and short, such as `sexta-feira`, `sexta` and `sex.`."""
    for number, english in ENGLISH.locale.days["format"]["wide"].items():
        name = locale.days["format"]["wide"][number]
        for each in (name, name.partition("-")[0], locale.days["format"]["abbreviated"][number]):
            yield english.lower(), each


def numbered_weekdays(locale: Locale) -> Pairs:
    """Yield `2ª` to `6ª`, which is how Portuguese shortens `segunda-feira` to `sexta-feira`."""
    for number, english in ENGLISH.locale.days["format"]["wide"].items():
        if locale.days["format"]["wide"][number].endswith("-feira"):
            for ending in ("ª", "º", "ª feira", "º feira", "a feira"):
                yield english.lower(), f"{number + 2}{ending}"
            # "6º" is often typed for "6ª", but may be the sixth of the month.
            yield f"{number + 2}th", f"{number + 2}º"


def repeating_weekdays(locale: Locale) -> Pairs:
    """Yield the plurals that mean "every Friday": `freitags`, `vendredis`, `sextas-feiras`."""
    for number, english in ENGLISH.locale.days["format"]["wide"].items():
        parts = [f"{part}s" for part in locale.days["format"]["wide"][number].split("-")]
        for each in (parts[0], "-".join(parts)):
            yield f"{english.lower()}s", each


def is_day_first(locale: Locale) -> bool:
    pattern = locale.date_formats["short"].pattern
    return bool(pattern.startswith("d"))
