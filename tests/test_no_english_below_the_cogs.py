"""All that a player reads will be translated, so it is written in the cogs alone."""

import ast
import re
from pathlib import Path

import hunch

LAYERS = ("engine", "solver", "competition", "charts", "store", "services")
STORED = {"Hunch was restored from a backup"}
PARSERS = {"number_words.py", "splits.py", "wordings.py", "english.py"}
"""They hold words that are read, and never shown."""
FOR_PROGRAMMERS = re.compile(r"log\.\w+|\w+Error|re\.\w+")
SQL = re.compile(r"\$\d|\b(SELECT|WHERE|AND|ORDER|IN|CASE)\b| = ")


def texts(node):
    if isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant):  # A docstring.
        return
    if isinstance(node, ast.Call) and FOR_PROGRAMMERS.fullmatch(ast.unparse(node.func)):
        return
    if isinstance(node, ast.Constant) and isinstance(node.value, str):
        yield node.value
    for child in ast.iter_child_nodes(node):
        yield from texts(child)


def sentences(source):
    wordy = (text for text in texts(ast.parse(source)) if re.search(r"\w+( [a-z]+){2}", text))
    return [text for text in wordy if text not in STORED and not SQL.search(text)]


def test_no_sentence_is_written_below_the_cogs():
    files = [path for layer in LAYERS for path in Path(hunch.__path__[0], layer).rglob("*.py")]
    files = [path for path in files if path.name not in PARSERS]
    assert len(files) > 100
    assert [found for path in files for found in sentences(path.read_text("utf-8"))] == []


def test_a_sentence_would_be_found():
    assert sentences('raise TooMany("roles in the shop")') == ["roles in the shop"]
