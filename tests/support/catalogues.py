"""The messages that the source has, and what is wrong with a catalogue of them."""

import ast
import re
from functools import cache
from itertools import takewhile
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.pofile import read_po
from discord import app_commands

import hunch_cogs
from hunch_cogs.features import COGS

SOURCE = Path(hunch_cogs.__file__).parent
FOLDER = Path(__file__).parents[2] / "data" / "hunch_data" / "locales"
MAX_IN_A_COMMAND = 100

_PLACEHOLDER = re.compile(r"\{[^}]*\}|[{}]")
_CODE = re.compile(r"`(?:/|hunch )[^`]*`")


@cache
def template():
    found = Catalog(project="Hunch", fuzzy=False)
    for file in sorted(SOURCE.rglob("*.py")):
        where = [(file.relative_to(SOURCE).as_posix(), None)]
        for context, message, notes in _marked(file.read_text(encoding="utf-8")):
            found.add(message, locations=where, auto_comments=notes, context=context)
    for name, text in _described():
        found.add(text, locations=[(f"/{name}".replace(" ", "/"), None)], context="command")
    return found


def read(name):
    with (FOLDER / f"{name}.po").open("rb") as file:
        return read_po(file, abort_invalid=True)


def faults(catalogue):
    wanted = {_key(message) for message in template() if message.id}
    have = {_key(message): message for message in catalogue if message.id}
    for key in wanted - have.keys():
        yield "missing", key
    for key, message in have.items():
        forms = message.string if message.pluralizable else [message.string]
        if key not in wanted:
            yield "stale", key
        elif message.fuzzy or not all(forms):
            yield "missing", key
        else:
            yield from ((fault, key) for fault in _faults_of(message, forms, catalogue))


def _faults_of(message, forms, catalogue):
    sources = message.id if message.pluralizable else [message.id]
    most = {name for source in sources for name in _PLACEHOLDER.findall(source)}
    for index, form in enumerate(forms):
        used = set(_PLACEHOLDER.findall(form))
        # A singular may spell its count out, unless the language uses it for 0 or 21 too.
        spare = {"{n}"} if message.pluralizable and "{n}" not in sources[min(index, 1)] else set()
        if not most - spare <= used <= most | ({"{n}"} if message.pluralizable else set()):
            yield "other placeholders"
        if form.count("**") % 2 or sorted(_CODE.findall(form)) != sorted(
            _CODE.findall(sources[-1])
        ):
            yield "other markup"
        if message.context == "command" and len(form) > MAX_IN_A_COMMAND:
            yield "too long for a command"
    if message.pluralizable and len(forms) != catalogue.num_plurals:
        yield "other plurals"


def _key(message):
    return message.context, tuple(message.id) if message.pluralizable else message.id


def _marked(source):
    """Babel's own extractor cannot see a call inside an f-string before Python 3.12."""
    lines = source.split("\n")
    calls = (node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Call))
    for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
        match getattr(call.func, "id", None), call.args:
            case "_" | "Message", [ast.Constant(message), *_]:
                yield None, message, _note_above(lines, call.lineno)
            case "ngettext", [ast.Constant(one), ast.Constant(many), *_]:
                yield None, (one, many), _note_above(lines, call.lineno)
            case "pgettext", [ast.Constant(context), ast.Constant(message), *_]:
                yield context, message, _note_above(lines, call.lineno)


def _note_above(lines, number):
    above = (line.strip() for line in reversed(lines[: number - 1]))
    comment = [line[1:].strip() for line in takewhile(lambda line: line.startswith("#"), above)]
    note = " ".join(reversed(comment)).partition("Translators:")[2].strip()
    return [note] if note else []


def _described():
    for cog in COGS:
        for top in cog.__cog_app_commands__:
            below = top.walk_commands() if isinstance(top, app_commands.Group) else ()
            for command in (top, *below):
                name = command.qualified_name
                yield name, command.description
                for option in getattr(command, "parameters", ()):
                    yield name, option.description
                    names = (choice.name for choice in option.choices)
                    yield from ((name, text) for text in names if re.search("[a-z]", text))
