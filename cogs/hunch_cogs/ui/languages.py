"""The languages that there are catalogues for. Each is a gettext file in `hunch_data/locales`."""

import io
from dataclasses import dataclass
from functools import cache, cached_property
from gettext import GNUTranslations, NullTranslations
from importlib import resources

import discord
from babel import Locale
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po

CATALOGUES = {
    file.name.removesuffix(".po"): file
    for file in (resources.files("hunch_data") / "locales").iterdir()
    if file.name.endswith(".po")
}


@dataclass(frozen=True, eq=False)
class Language:
    code: str
    """Discord's code for the language, such as `pt-BR`. This is what a server stores."""
    locale: Locale
    """The language's conventions for numbers, lists and dates."""
    catalogue: str | None = None
    """The name of the catalogue's file, without `.po`."""

    @cached_property
    def messages(self) -> NullTranslations:
        return _compiled(self.catalogue) if self.catalogue else NullTranslations()

    @property
    def own_name(self) -> str:
        name = self.locale.get_display_name() if self.catalogue else self.locale.language_name
        return f"{(name or self.code)[0].upper()}{(name or self.code)[1:]}"


ENGLISH = Language("en-US", Locale("en", "GB"))
LANGUAGES = {ENGLISH.code: ENGLISH} | {
    code: Language(code, Locale.parse(code, sep="-"), catalogue)
    for code in sorted(locale.value for locale in discord.Locale)
    for catalogue in (code.split("-")[0], code.replace("-", "_"))
    if catalogue in CATALOGUES
}
"""The languages by Discord's code. Two locales, such as `es-ES` and `es-419`, may share a file."""


def language_of(code: discord.Locale | str | None) -> Language:
    """Return the language for a locale, or English if it has no catalogue."""
    return LANGUAGES.get(str(code), ENGLISH)


def first_language(locale: discord.Locale | None) -> str | None:
    """Return the language code that a new server stores, or None for English.

    Storing None keeps the server in English even if its locale gets a catalogue later.
    """
    return None if (found := language_of(locale)) is ENGLISH else found.code


@cache
def _compiled(catalogue: str) -> NullTranslations:
    """Compile a catalogue on first use, so that hosts and translators have no build step."""
    compiled = io.BytesIO()
    with CATALOGUES[catalogue].open("rb") as source:
        write_mo(compiled, read_po(source))
    compiled.seek(0)
    return GNUTranslations(compiled)
