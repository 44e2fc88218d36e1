import dataclasses
import enum
import itertools
import types
import typing
from datetime import date

import pytest

from hunch.engine.board import IllegalMove
from hunch.engine.hints import Pegs
from hunch.engine.kinds import KINDS, Kind
from hunch.engine.limits import InvalidRules
from hunch.engine.span import Span
from hunch.services.core.refusals import Refusal
from hunch.solver.base import NoModel
from hunch.store.economy.settings import Currency
from hunch.store.economy.shop import Listing
from hunch_cogs.features import REFUSALS
from hunch_cogs.ui.refusals import refusal_card

SAMPLES = {
    int: [0, 7],
    float: [0.5],
    bool: [True, False],
    str: ["x"],
    Currency: [Currency("coins", "🪙")],
    Listing: [Listing(1, 5, None)],
    Span: [Span(1, 9)],
    Kind: list(KINDS.values()),
    Pegs: [Pegs(1, 2)],
    date: [date(2027, 1, 4)],
}
NAMES = {"kind": list(KINDS)}
"""These fields hold a name from a fixed list, where their type says only `str`."""


def kinds(base):
    for kind in base.__subclasses__():
        yield kind
        yield from kinds(kind)


def samples(annotation):
    origin, parts = typing.get_origin(annotation), typing.get_args(annotation)
    if origin in (types.UnionType, typing.Union):
        return [value for part in parts for value in samples(part)]
    if origin in (tuple, list):
        return [origin(samples(parts[0]))]
    if annotation is types.NoneType:
        return [None]
    return list(annotation) if issubclass(annotation, enum.Enum) else SAMPLES[annotation]


def samples_of(field):
    return NAMES.get(field.name, SAMPLES[str]) if field.type is str else samples(field.type)


@pytest.mark.parametrize(
    "kind", [*kinds(Refusal), *kinds(IllegalMove), *kinds(InvalidRules), NoModel]
)
def test_every_refusal_has_words_whatever_its_facts(kind):
    fields = dataclasses.fields(kind) if dataclasses.is_dataclass(kind) else ()
    for facts in itertools.product(*map(samples_of, fields)):
        said = refusal_card(kind(*facts), REFUSALS).blocks[0]
        assert said.startswith("⚠️ ") and said.endswith((".", "?")), said
        assert "{" not in said and "None" not in said, said


def test_a_bug_is_no_refusal():
    assert refusal_card(KeyError("x"), REFUSALS) is None
