from io import BytesIO

import pytest
from PIL import Image

from hunch.charts.tournament import bracket, final_table
from hunch_cogs.ui.chart_labels import labels


def stage(matches, name="Ann", winner=0):
    return [(name, "Bo", winner)] * matches


@pytest.mark.parametrize("matches", [1, 2, 4, 8])
def test_a_bracket_shows_who_won(matches):
    charts = {bracket([stage(matches, winner=winner)], labels()).png for winner in (0, 1, None)}
    assert [Image.open(BytesIO(chart)).width for chart in charts] == [720] * 3


def test_a_large_field_is_drawn_only_from_the_last_16():
    assert bracket([stage(32), stage(16)], labels()) is None
    assert bracket([stage(16, "李"), stage(8)], labels()) not in (
        None,
        bracket([stage(8)], labels()),
    )


@pytest.mark.parametrize("name", ["Zoé", "Zoe\u0301", "Иван", "Νίκος", "Nguyễn", "Łukasz"])
def test_latin_greek_and_cyrillic_names_are_drawn(name):
    assert bracket([stage(1, name)], labels()).key == {}
    assert final_table("Cup", [(1, name, "3")], labels()).key == {}


@pytest.mark.parametrize("name", ["李", "محمد", "Ann 😀", "a\nb", "#1", " ", "Z" + "\u0336" * 9])
def test_a_name_that_cannot_be_drawn_is_numbered_and_keeps_its_number(name):
    drawn = bracket([[("Ann", name, 1), ("Bo", "Cy", 0)], [(name, "Bo", 0)]], labels())
    assert drawn.key == {name: "#2"}
    assert (
        drawn.png == bracket([[("Ann", "山", 1), ("Bo", "Cy", 0)], [("山", "Bo", 0)]], labels()).png
    )
    assert final_table("Cup", [(1, "Ann", "3"), (1, name, "3")], labels()).key == {name: "#2"}


def test_a_title_that_cannot_be_drawn_gives_way_to_a_plain_one():
    rows = [(1, "Ann", "3")]
    assert final_table("杯", rows, labels()) == final_table("Final standings", rows, labels())


def test_a_table_shortens_names_and_stops_at_ten_rows():
    table = final_table("Cup", [(1, "W" * 40, "3")] * 10, labels())
    assert table is not None
    assert table == final_table("Cup", [(1, "W" * 50, "3")] * 11, labels())
