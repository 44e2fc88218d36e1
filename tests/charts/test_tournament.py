from io import BytesIO

import pytest
from PIL import Image

from hunch.charts.tournament import bracket, final_table
from hunch_cogs.ui.chart_labels import labels


def stage(matches, name="Ann", winner=0):
    return [(name, "Bo", winner)] * matches


@pytest.mark.parametrize("matches", [1, 2, 4, 8])
def test_a_bracket_shows_who_won(matches):
    charts = {bracket([stage(matches, winner=winner)], labels()) for winner in (0, 1, None)}
    assert [Image.open(BytesIO(chart)).width for chart in charts] == [720] * 3


def test_a_large_field_is_drawn_only_from_the_last_16():
    assert bracket([stage(32), stage(16)], labels()) is None
    assert bracket([stage(16, "李"), stage(8)], labels()) not in (
        None,
        bracket([stage(8)], labels()),
    )


@pytest.mark.parametrize("name", ["Иван", "李", "Ann 😀", "a\nb"])
def test_a_missing_glyph_falls_back_to_text(name):
    assert bracket([stage(1, name)], labels()) is None
    assert final_table("Cup", [(1, name, "3")]) is None
    assert final_table(name, [(1, "Ann", "3")]) is None


def test_a_table_shortens_names_and_stops_at_ten_rows():
    table = final_table("Cup", [(1, "W" * 40, "3")] * 10)
    assert table is not None
    assert table == final_table("Cup", [(1, "W" * 50, "3")] * 11)
