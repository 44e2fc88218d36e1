import json

import pytest
from click.testing import CliRunner

from hunch.cli.solver.odds import odds
from hunch.engine.rules import Rules
from hunch.solver.pricing import price


def run(options):
    return CliRunner().invoke(odds, options.split())


def report(options):
    return json.loads(run(f"{options} --json").stdout)


def test_the_report_has_the_ceiling_and_every_strategy():
    found = report("--low 1 --high 100 --attempts 7 --lie-chance 0.1 --prize 5k --cost 100")
    halving = found["strategies"]["halving"]
    assert found["ceiling"] == pytest.approx(0.625229, abs=1e-6)
    assert list(found["strategies"]) == ["blind", "halving", "likeliest", "median", "best"]
    assert sum(halving["by_attempt"]) == pytest.approx(0.6093, abs=1e-4)
    assert halving["expected_value"] == pytest.approx(halving["win"] * 5000 - 100)
    assert halving["exact"]
    assert found["stake"] is None


def test_a_stake_shows_the_table_that_the_bot_pays():
    offer = price(Rules(1, 100, 7), 250, 0.05)
    stake = report("--stake 250 --edge 0.05")["stake"]
    assert (stake["attempts"], stake["payouts"]) == (offer.attempts, list(offer.payouts))
    assert f"{offer.payouts[0]:,}" in run("--stake 250 --edge 0.05").stdout


def test_a_refused_stake_says_why():
    found = report("--attempts 3 --chaos --stake 100")
    assert (found["ceiling"], found["stake"], found["no_stake"]) == (None, None, "no_ceiling")
    assert "the least stake is 10" in run("--stake 9").stdout


def test_the_table_shows_value_and_edge():
    lines = [line.split() for line in run("--prize 5000 --cost 100").stdout.splitlines()]
    assert ["expected", "value", "+250.00", "+4,900.00", "+250.00", *["+4,900.00"] * 2] in lines
    assert any(line[:3] == ["house", "edge", "-250.0%"] for line in lines)


@pytest.mark.parametrize(
    ("options", "rules"),
    [
        ("--difficulty easy", {"low": 1, "high": 50, "attempts": 8}),
        ("--low 0 --high 1,000", {"low": 0, "high": 1000, "attempts": 10}),
        ("--high 4 --max-lies 1", {"attempts": 4, "liar": {"chance": 0.1, "max_lies": 1}}),
        ("--attempts 3 --drift-step 5", {"attempts": 3, "drift": {"every": 3, "step": 5}}),
        ("--level 1 --timer", {"high": 150, "attempts": 8}),
    ],
)
def test_options_describe_the_rules(options, rules):
    assert rules.items() <= report(options)["rules"].items()


@pytest.mark.parametrize(
    ("options", "complaint"),
    [
        ("--low 9 --high 3", "greater"),
        ("--high lots", "'--high': 'lots' is not a whole number"),
        ("--attempts 61", "attempts"),
        ("--lie-chance 0.5", "chance"),
        ("--lie-chance nan", "chance"),
        ("--difficulty hard --high 5", "not both"),
        ("--cost 5", "--prize"),
        ("--prize 1000000000001", "'--prize': it must be from 0 to 1,000,000,000,000"),
        ("--prize 1 --cost 1000000000001", "'--cost': it must be"),
        ("--stake 1000000000001", "'--stake': it must be"),
        ("--edge 0.05", "--stake"),
        ("--stake 10 --edge 3", "--edge"),
    ],
)
def test_bad_usage_is_named(options, complaint):
    result = run(options)
    assert (result.exit_code, result.stdout) == (2, "")
    assert complaint in result.stderr
