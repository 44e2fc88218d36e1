import pytest

from hunch.charts.belief import narrowing, where_it_is
from hunch.charts.canvas import AMBER, BLUE, GREEN, INK, PINK, VIOLET, WIDTH
from hunch.charts.flows import coin_flows
from hunch.charts.labels import Figures
from hunch.charts.odds import win_curves
from hunch.engine.span import Span
from hunch_cogs.ui.chart_labels import labels
from tests.support.pictures import extent, opened, runs

HUNDRED, BILLION = Span(1, 100), Span(1, 10**9)


def test_the_marker_moves_with_the_guess():
    charts = [where_it_is([(HUNDRED, 1.0)], HUNDRED, guess, labels()) for guess in (10, 50, 90)]
    low, middle, high = (extent(chart, AMBER, 200, 300)[0] for chart in charts)
    assert middle - low == pytest.approx(high - middle, abs=8)
    assert middle == pytest.approx(WIDTH / 2, abs=10)
    assert high - low > 500


@pytest.mark.parametrize("numbers", [(500, 501, 502), (1, 400_000_000, 10**9)])
def test_three_candidates_in_a_billion_are_three_wide_bars(numbers):
    chart = where_it_is([(Span(n, n), 1 / 3) for n in numbers], BILLION, numbers[1], labels())
    bars = runs(chart, BLUE, 300) + runs(chart, AMBER, 300)
    assert [width > 100 for width in bars] == [True] * 3


def test_a_narrow_belief_is_zoomed_to_fill_the_chart():
    chart = where_it_is([(Span(7_000, 8_000), 1.0)], BILLION, 7_500, labels())
    assert sum(runs(chart, BLUE, 300)) > 500


def test_a_strip_is_as_wide_as_what_is_left():
    chart = narrowing([[(HUNDRED, 1.0)], [(Span(51, 100), 1.0)]], [50], HUNDRED, 70, labels())
    assert sum(runs(chart, BLUE, 234)) == pytest.approx(2 * sum(runs(chart, BLUE, 286)), abs=4)


@pytest.mark.parametrize("attempts", [0, 1, 13, 29, 60])
@pytest.mark.parametrize("span", [Span(0, 1), BILLION])
def test_any_game_fits_a_card(attempts, span):
    guesses = [None if n % 3 else span.high + n for n in range(attempts)]
    assert (
        opened(narrowing([[(span, 1.0)]] * (attempts + 1), guesses, span, 1, labels())).height
        <= 900
    )


@pytest.mark.parametrize("chances", [[0.5], [1 / 60] * 60, [1e-9], [0.0]])
def test_curves_that_coincide_all_show(chances):
    chart = win_curves(dict.fromkeys("abcde", chances), None, labels())
    assert all(extent(chart, colour, 100, 436) for colour in (BLUE, AMBER, GREEN, PINK, VIOLET))


def test_a_curve_adds_up_its_chances_to_meet_the_ceiling():
    chart = win_curves({"best": [0.25] * 3}, 0.75, labels())
    peak = 100 + extent(chart, BLUE, 100, 436)[1]
    assert any(len(runs(chart, INK, y)) > 25 for y in range(peak - 3, peak + 4))


def test_bars_are_proportional_across_both_sides():
    chart = coin_flows({"Wins": 10**12}, {"Shop": 10**12 // 4}, labels())
    assert runs(chart, GREEN, 94)[0] == pytest.approx(4 * runs(chart, AMBER, 216)[0], abs=5)


@pytest.mark.parametrize("sources", [{}, {"Wins": 0}])
def test_no_coins_draw_no_bar(sources):
    assert not runs(coin_flows(sources, {}, labels()), GREEN, 94)


def test_figures_round_without_misleading():
    figures = labels().figures
    assert [figures.compact(n) for n in (99_999, 999_999, 10**12)] == ["99,999", "1m", "1tn"]
    assert [figures.percent(p) for p in (0, 1e-9, 0.9999, 1)] == ["0%", "<0.1%", ">99.9%", "100%"]
    assert figures.exact_percent(1.234e-9) == "0.00000012%"


@pytest.mark.parametrize(
    ("locale", "written"),
    [
        ("de", "1.234.567|123.456|1,23 Mio.|12,5 %"),
        ("fr", "1 234 567|123 k|1,23 M|12,5 %"),
        ("hi", "12,34,567|1.23 लाख|12.3 लाख|12.5%"),
    ],
)
def test_figures_follow_the_reader(locale, written):
    figures = Figures(locale)
    compact = map(figures.compact, (123_456, 1_234_567))
    shown = "|".join([figures.whole(1_234_567), *compact, figures.percent(0.125)])
    assert shown.split() == written.split()
