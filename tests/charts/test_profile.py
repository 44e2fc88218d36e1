import pytest

from hunch.charts.canvas import BLUE, GREEN
from hunch.charts.profile import form
from hunch_cogs.ui.chart_labels import labels
from tests.support.pictures import extent, runs


def test_a_higher_accuracy_is_drawn_higher():
    low, high = (extent(form([accuracy], {}, labels()), BLUE, 70, 290)[1] for accuracy in (0, 100))
    assert low - high == pytest.approx(170, abs=2)


def test_each_number_of_attempts_has_a_bar_as_tall_as_its_wins():
    chart = form([], {2: 1, 5: 4, 7: 2}, labels())
    assert [len(runs(chart, GREEN, y)) for y in (540, 500, 420)] == [3, 2, 1]


def test_a_player_with_no_wins_has_no_bars_and_sixty_attempts_fit():
    assert extent(form([], {}, labels()), GREEN, 340, 620) is None
    assert (
        len(runs(form([50.0] * 30, dict.fromkeys(range(1, 61), 10**6), labels()), GREEN, 500)) == 60
    )
