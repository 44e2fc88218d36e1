"""Choosing the language of public cards, for the server or for one channel."""

from hunch_cogs.ui.card import Menu, Option
from hunch_cogs.ui.custom_ids import Action
from hunch_cogs.ui.languages import LANGUAGES, Language, language_of
from hunch_cogs.ui.translation import _

SERVERS = "server"
"""The menu's value for a channel that uses the server's language."""


def server_menu(action: Action, code: str | None) -> Menu:
    return Menu(_("The language of public cards"), action, _options(language_of(code)))


def channel_menu(action: Action, code: str | None) -> Menu:
    follows = Option(_("Language: the same as the server"), SERVERS, chosen=code is None)
    own = _options(language_of(code) if code else None)
    return Menu(_("The language of public cards"), action, [follows, *own])


def saved_line(code: str | None) -> str:
    return _(
        "**Saved.** Cards that everyone sees are now in {language}. Private ones follow each"
        " member's own Discord language.",
        language=language_of(code).own_name,
    )


def _options(chosen: Language | None) -> list[Option]:
    return [
        Option(_("Language: {language}", language=each.own_name), each.code, chosen=each is chosen)
        for each in LANGUAGES.values()
    ]
