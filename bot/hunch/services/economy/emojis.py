"""The emoji of a server's currency."""

import re

import emoji

_CUSTOM = re.compile(r"<a?:\w{2,32}:\d{17,20}>", re.ASCII)
_DISCORD_FLAG = re.compile(r":flag_([a-z]{2}):")
_REGIONAL_A = 0x1F1E6


def one_emoji(text: str) -> str | None:
    """Return the emoji to store, or None unless `text` is exactly one emoji or its short code."""
    typed = text.strip()
    if _CUSTOM.fullmatch(typed):
        return typed
    if flag := _DISCORD_FLAG.fullmatch(typed.lower()):
        typed = "".join(chr(_REGIONAL_A + ord(letter) - ord("a")) for letter in flag[1])
    for code in (typed, typed.lower()):
        found = emoji.emojize(code, language="alias")
        # Some keyboards add a variation selector where none belongs.
        for form in (found, found.replace("\ufe0f", "")):
            if emoji.is_emoji(form):
                return _in_colour(form)
    return None


def _in_colour(form: str) -> str | None:
    """Return the colour form, since a bare ❤ may be drawn as text. A skin tone alone gives None."""
    if emoji.EMOJI_DATA[form]["status"] == emoji.STATUS["component"]:
        return None
    return emoji.emojize(emoji.demojize(form))
