import json

import pytest
from click.testing import CliRunner

from hunch.cli.solver.simulate import simulate


def run(options, *more):
    return CliRunner().invoke(simulate, [*options.split(), *more])


def test_strategies_stand_side_by_side_and_progress_goes_to_stderr():
    result = run("--games 30 --strategy halving --strategy blind")
    lines = [line.split() for line in result.stdout.splitlines()]
    assert ["halving", "blind"] in lines
    assert ["games", "played", "30", "30"] in lines
    assert any(line[:2] == ["wins", "100.00%"] for line in lines)
    assert "halving" in result.stderr


def test_a_seed_fixes_the_games():
    options = "--games 40 --liar --strategy median --json --seed"
    first, again, other = (json.loads(run(options, seed).stdout) for seed in "112")
    assert first == again != other
    low, high = first["strategies"]["median"]["interval"]
    assert low < 0.8408 < high


def test_a_chart_is_written_as_a_png(tmp_path):
    chart = tmp_path / "odds.png"
    assert run("--games 5 --chart", str(chart)).exit_code == 0
    assert chart.read_bytes().startswith(b"\x89PNG")


def test_a_chart_with_nowhere_to_go_is_refused_before_any_game(tmp_path):
    result = run("--chart", str(tmp_path / "missing" / "odds.png"))
    assert (result.exit_code, result.stdout) == (2, "")


@pytest.mark.parametrize(
    ("options", "complaint"),
    [
        ("--games 0", "from 1 to 1,000,000"),
        ("--games 1000000000000", "'--games': it must be from 1 to 1,000,000"),
        ("--strategy psychic", "choose from"),
    ],
)
def test_bad_usage_is_named(options, complaint):
    result = run(options)
    assert result.exit_code == 2
    assert complaint in result.stderr
