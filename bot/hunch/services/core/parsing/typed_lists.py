"""Short lists, as members type them."""

import re
from collections.abc import Callable
from typing import TypeVar

from hunch.services.core.parsing.typed_text import plain
from hunch.services.core.parsing.vocabulary import Vocabulary

_Item = TypeVar("_Item")

_ORDINAL = re.compile(r"(?<=\d)(?: th\b|\.(?= ))")


def read_list(
    read: Callable[[str], tuple[_Item, ...] | None], text: str, vocabulary: Vocabulary
) -> tuple[_Item, ...] | None:
    """Put the text into English and `read` it. Return None unless exactly one list results."""
    words = plain(text)
    readings = {words, *(_ORDINAL.sub("th", each) for each in vocabulary.lists.readings(words))}
    found = {items for items in map(read, readings) if items is not None}
    return found.pop() if len(found) == 1 else None
