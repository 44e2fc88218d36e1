"""Charts in the reader's language, on hosts that can and cannot shape it."""

from dataclasses import fields, replace
from itertools import combinations

import pytest
from PIL import ImageDraw

from hunch.charts import lettering
from hunch.charts.belief import narrowing, where_it_is
from hunch.charts.canvas import Canvas
from hunch.charts.flows import coin_flows
from hunch.charts.insights import activity
from hunch.charts.labels import Figures, Worded
from hunch.charts.odds import win_curves
from hunch.charts.profile import form
from hunch.charts.tournament import bracket
from hunch.engine.span import Span
from hunch.services.core import charts
from hunch.solver.kinds import SOLVERS
from hunch_cogs.ui.chart_labels import labels, worded
from hunch_cogs.ui.languages import LANGUAGES
from hunch_cogs.ui.translation import speaking

BILLION = Span(1, 10**9)
HINDI = Worded(replace(labels(), accuracy="सटीकता"), labels())
CHARTS = [
    lambda words: where_it_is([(Span(7_000, 8_000), 1.0)], BILLION, 7_500, words),
    lambda words: narrowing([[(Span(1, 123_456_789), 1.0)]] * 3, [5, None], BILLION, 7, words),
    *(
        lambda words, solver=solver: win_curves(
            {words.strategies[name]: [0.123] for name in solver.strategies}, 0.875, words
        )
        for solver in SOLVERS.values()
    ),
    lambda words: coin_flows({"A": 123 * 10**9}, {}, words, "Doubloons"),
    lambda words: form([50.0] * 30, {}, words),
    lambda words: activity(
        [("30 de set.", 9, 99_000)] * 30, {"A": 10**7}, [("12:00", 9)] * 24, words
    ),
    lambda words: bracket([[("A", "B", 0)] * 16, [("A", None, 0)] * 8], words),
]


def lengthened(words):
    """By 40%, in German's conventions."""
    texts = {field.name: getattr(words, field.name) for field in fields(words)}
    longer = {
        name: text + "e" * round(len(text) * 0.4)
        for name, text in texts.items()
        if isinstance(text, str)
    }
    return replace(words, figures=Figures("de"), **longer)


@pytest.mark.parametrize("code", [*LANGUAGES, "longer"])
def test_no_label_is_cut_short_or_runs_into_another(code, monkeypatch):
    drawn = []

    def note(draw, at, text, colour, font, anchor):
        drawn.append((text, draw.textbbox(at, text, font, anchor)))

    monkeypatch.setattr(ImageDraw.ImageDraw, "text", note)
    monkeypatch.setattr(Canvas, "png", lambda canvas: b"")
    with speaking(LANGUAGES.get(code, LANGUAGES["en-US"])):
        words = lengthened(labels()) if code == "longer" else labels()
    if not all(map(lettering.drawable, words)):
        assert not lettering.can_shape()
        pytest.skip("this host has no FriBiDi")
    for chart in CHARTS:
        drawn.clear()
        chart(words)
        assert drawn
        assert [text for text, _ in drawn if "…" in text] == []
        for (one, a), (other, b) in combinations(drawn, 2):
            across, down = (min(a[n + 2], b[n + 2]) - max(a[n], b[n]) for n in (0, 1))
            assert min(across, down) < 6, (one, other)


def test_labels_are_made_for_the_reader_and_in_english():
    with speaking(LANGUAGES["de"]):
        both = worded(labels)
    assert (both.own.figures.whole(1_000), both.english) == ("1.000", labels())


@pytest.mark.skipif(not lettering.can_shape(), reason="this host has no FriBiDi")
def test_devanagari_is_drawn_with_its_letters_joined():
    assert charts.form_chart([], {}, HINDI) == form([], {}, HINDI.own) != form([], {}, labels())
    assert lettering.length("क्ष", 56) < 0.7 * lettering.length("कष", 56)


def test_a_host_that_cannot_shape_draws_english_labels_and_numbers_the_names(monkeypatch):
    monkeypatch.setattr(lettering, "can_shape", lambda: False)
    assert charts.form_chart([], {}, HINDI) == form([], {}, labels())
    flows = Worded(({"इनाम": 5}, {}), ({"Prizes": 5}, {}))
    assert charts.flow_chart(flows, "सिक्के", HINDI) == coin_flows({"Prizes": 5}, {}, labels())
    rows = Worded(*([(1, "अमित", score), (2, "Zoé", score)] for score in ("3 अंक", "3 points")))
    picture = charts.tournament_picture("Cup", rows, [], HINDI)
    assert picture.key == {"अमित": "#1"}
    assert picture == charts.tournament_picture("Cup", Worded(rows.english, []), [], worded(labels))
