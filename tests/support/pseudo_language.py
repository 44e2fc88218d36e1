"""Two pseudo-languages, in which every test with a simulated server is run.

A member's English is written in ｗｉｄｅ letters and a channel's in ⓡⓞⓤⓝⓓ ones. On its way to the
simulator each message is checked, and then turned back into English for the test to read:

- a word in plain letters has bypassed the catalogue, unless a user wrote it;
- a public message has no member's language in it, and a private one no channel's;
- each label would be within Discord's limit in every real language.
"""

import re
import string
import sys
import zoneinfo
from dataclasses import dataclass
from gettext import NullTranslations

import discord
from simcord import interactions
from simcord.http import router

from hunch import client
from hunch_cogs.ui import languages, translation, words
from hunch_cogs.ui.languages import ENGLISH, LANGUAGES, Language

_LETTERS = string.ascii_uppercase + string.ascii_lowercase
_WIDE = "".join(chr(ord(letter) + 0xFEE0) for letter in _LETTERS)
_ROUND = "".join(chr(ord("Ⓐ") + index) for index in range(len(_LETTERS)))
_TO_ENGLISH = str.maketrans(_WIDE + _ROUND, _LETTERS * 2)
_KEPT = re.compile(r"(\{\w+\}|`[^`]*`|<[^<>]+>)")
_NOT_WORDS = re.compile(r"`[^`]*`|<[^<>]+>|https://\S+|\b[0-9a-f]{16,}\b")
_WORD = re.compile(r"[A-Za-z]{2,}")
_FROM_BABEL = re.compile(r"\b(and|or|[AP]M|UTC)\b")
_EPHEMERAL, _UPDATE = 64, 7
_LIMITS = {
    (2, "label"): 80,
    (18, "label"): 45,
    (18, "description"): 100,
    (None, "title"): 45,
    (None, "label"): 100,
    (None, "description"): 100,
}
_TEXTS = ("content", "label", "description", "placeholder", "title")
_REAL = list({each.catalogue: each for each in LANGUAGES.values() if each.catalogue}.values())
_STORED = {
    "Weekly Cup",
    "Quick Cup",
    "Twist Cup",
    "Skill Cup",
    "Swiss Cup",
    "Open Cup",
    "Open Skill Cup",
    "Class Cup",
    "Knockout",
    "{weekday}s {time}",
}
"""A tournament's name stays in the language in which it was made."""
_SAME_EVERYWHERE = {
    word
    for names in (
        ["Hunch", *_STORED],
        zoneinfo.available_timezones(),
        (f"{day}s" for day in ENGLISH.locale.days["format"]["wide"].values()),
        *(ENGLISH.locale.months["format"][width].values() for width in ("wide", "abbreviated")),
        *(ENGLISH.locale.days["format"][width].values() for width in ("wide", "abbreviated")),
        (each.own_name for each in LANGUAGES.values()),
    )
    for name in names
    for word in _WORD.findall(name)
}


class _Text(str):
    """A message that can be looked up again in a real language."""

    look_up = None


class _Pseudo(NullTranslations):
    def __init__(self, letters):
        super().__init__()
        self._letters = str.maketrans(_LETTERS, letters)

    def gettext(self, message):
        if message in _STORED:
            return message
        return self._written(message, lambda real: real.gettext(message))

    def ngettext(self, one, many, n):
        return self._written(one if n == 1 else many, lambda real: real.ngettext(one, many, n))

    def pgettext(self, context, message):
        if context == "typed":
            return message
        return self._written(message, lambda real: real.pgettext(context, message))

    def _written(self, message, look_up):
        parts = _KEPT.split(message)
        parts[::2] = (part.translate(self._letters) for part in parts[::2])
        text = _Text("".join(parts))
        text.look_up = look_up
        return text


@dataclass(frozen=True, eq=False)
class _PseudoLanguage(Language):
    letters: str = ""

    @property
    def messages(self):
        return _MESSAGES[self.letters]


_MESSAGES = {letters: _Pseudo(letters) for letters in (_WIDE, _ROUND)}
_MEMBERS, _CHANNELS = (_PseudoLanguage(ENGLISH.code, ENGLISH.locale, None, x) for x in _MESSAGES)


class PseudoLanguages:
    def __init__(self, monkeypatch):
        self.faults = {}
        self._users_words = set(_SAME_EVERYWHERE)
        self._growth = {}
        """How much longer a text is in the language in which it is longest."""
        self._interactions = {}
        self._has_real_readers = False
        self.forces_privacy = False
        """A test sets this if Discord makes private what the bot wrote for everyone."""
        self._language_of, self._dispatch = languages.language_of, router.dispatch
        self._plain, self._filled = words.plain, translation._filled
        self._payload = interactions.base_payload
        for name, module in list(sys.modules.items()):
            if name.startswith("hunch") and vars(module).get("language_of") is self._language_of:
                monkeypatch.setattr(module, "language_of", self.language_of)
        monkeypatch.setattr(router, "dispatch", self.dispatch)
        monkeypatch.setattr(words, "plain", self.plain)
        monkeypatch.setattr(translation, "_filled", self.filled)
        monkeypatch.setattr(interactions, "base_payload", self.payload)
        # It takes a tenth of a second at each start. test_languages.py has it.
        monkeypatch.setattr(client, "Descriptions", lambda: None)

    def language_of(self, code):
        if (real := self._language_of(code)) is not ENGLISH:
            self._has_real_readers = True
            return real
        return _MEMBERS if isinstance(code, discord.Locale) else _CHANNELS

    def plain(self, text, *limit, **named):
        said = self._plain(text.translate(_TO_ENGLISH), *limit, **named)
        self._users_words.update(_WORD.findall(said))
        return said

    def filled(self, message, values):
        said = str(self._filled(message, values))
        if isinstance(message, _Text) and len(said) <= 150:
            others = (self._filled(message.look_up(real.messages), values) for real in _REAL)
            within = sum(self._growth.get(value, 0) for value in values.values())
            self._growth[said] = max(0, *(len(other) - len(said) for other in others)) + within
        return said

    def payload(self, *arguments, **named):
        record, payload = self._payload(*arguments, **named)
        self._interactions[payload["id"]] = payload
        return record, payload

    def dispatch(self, backend, method, path, *, json=None, **named):
        if not isinstance(json, dict) or not (fields := list(_fields(json.get("data", json)))):
            return self._dispatch(backend, method, path, json=json, **named)
        result = self._dispatch(backend, method, path, json=_in_english(json), **named)
        if (private := self._is_private(path, json, result)) is not None:
            for kind, key, text in fields:
                self._check(backend, kind, key, text, private)
        return result

    def _is_private(self, path, sent, result):
        if path.endswith("/callback"):
            if sent["type"] == _UPDATE:
                flags = self._interactions[path.split("/")[-3]]["message"].get("flags", 0)
            else:
                flags = sent["data"].get("flags", _EPHEMERAL)
        elif isinstance(result, dict) and "author" in result:
            flags = result.get("flags", 0)
        else:
            return None
        return bool(flags & _EPHEMERAL)

    def _check(self, backend, kind, key, text, private):
        english = text.translate(_TO_ENGLISH)
        if not private:  # It may have stood in the private reply while the bot was slow.
            self.faults.pop(("private, in the channel's language", english), None)
        is_forced = private and self.forces_privacy
        if not (is_forced or set(_ROUND if private else _WIDE).isdisjoint(text)):
            who = "private, in the channel's" if private else "public, in a member's"
            self.faults[f"{who} language", english] = text
        bare = _WORD.findall(_FROM_BABEL.sub("", _NOT_WORDS.sub("", text)))
        if unknown := set(bare) - self._users_words:
            unknown -= set(_WORD.findall(" ".join(_names_on(backend))))
        if unknown and not self._has_real_readers:
            self.faults["not in the catalogue", " ".join(sorted(unknown))] = text
        if most := 150 if key == "placeholder" else _LIMITS.get((kind, key)):
            parts = [text] if text in self._growth else [p for p in self._growth if p in text]
            if len(text) + sum(self._growth[part] for part in parts) > most:
                self.faults[f"over {most} characters in some language", english] = text


def _names_on(backend):
    yield from (user.name for user in backend.users.values())
    yield from (channel.name or "" for channel in backend.channels.values())
    for guild in backend.guilds.values():
        yield from (role.name for role in guild.roles.values())
        yield from (member.nick or "" for member in guild.members.values())


def _fields(part):
    if isinstance(part, list):
        for each in part:
            yield from _fields(each)
    elif isinstance(part, dict):
        kind = "picture" if "media" in part or "filename" in part else part.get("type")
        for key, value in part.items():
            if key in _TEXTS and isinstance(value, str):
                yield kind, key, value
            else:
                yield from _fields(value)


def _in_english(part):
    if isinstance(part, dict):
        return {key: _in_english(value) for key, value in part.items()}
    if isinstance(part, list):
        return [_in_english(each) for each in part]
    return part.translate(_TO_ENGLISH) if isinstance(part, str) else part
