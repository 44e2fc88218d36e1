import json
import os
import subprocess
import sys

import pytest
from click.testing import CliRunner

from hunch.cli.solver.solve import solve

PLAIN = {"low": 1, "high": 100, "attempts": 7}
SHIFT = {**PLAIN, "shift": {"every": 2}}
CREEP = [[1, "higher"], [2, "higher"]]


def position(history, rules=PLAIN):
    return json.dumps({"rules": rules, "history": history}).encode()


def answers(*lines):
    result = CliRunner().invoke(solve, ["--json"], input=b"\n".join(lines))
    assert result.exit_code == 0
    return [json.loads(line) for line in result.stdout.splitlines()]


def talk(typed, *options):
    result = CliRunner().invoke(solve, options, input=typed)
    assert result.exit_code == 0
    return result.stdout


def test_a_position_gets_the_best_guess_and_the_chance_of_each_answer():
    (answer,) = answers(position([[50, "higher"], None]))
    assert (answer["guess"], answer["attempts_left"], answer["reason"]) == (75, 5, "halves")
    assert (answer["hit"], answer["higher"], answer["lower"]) == pytest.approx((0.02, 0.5, 0.48))


def test_a_byte_order_mark_and_windows_line_ends_are_read():
    found = answers(b"\xef\xbb\xbf" + position([]) + b"\r", position([[50, "Lower"]]) + b"\r")
    assert [answer["guess"] for answer in found] == [50, 25]


def test_a_cut_is_given_with_its_row_and_a_widening_need_not_be():
    cut = position([CREEP[0], [2, "higher", [6, 100]]], SHIFT)
    widened = position([[50, "higher"], [75, "higher"]], SHIFT)
    assert ["guess" in answer for answer in answers(cut, widened)] == [True, True]


def test_chaos_names_its_suspects():
    (answer,) = answers(position([[50, "higher"], [30, "lower"]], {**PLAIN, "chaos": {}}))
    assert answer["suspects"][0] == {
        "change": "invert",
        "chance": pytest.approx(5 / 6),
        "after_turn": 1,
    }


@pytest.mark.parametrize(
    ("line", "complaint"),
    [
        (b"", "not JSON"),
        (b"{", "not JSON"),
        (b"[" * 50_000, "not JSON"),
        (b"9" * 50_000, "not JSON"),
        (b"x" * 300_000, "longer than"),
        (b"\xff\xfe", "UTF-8"),
        (b"[]", "object"),
        (position([], {"low": 1}), "lack"),
        (position([], {**PLAIN, "high": 1}), "greater"),
        (position([], {**PLAIN, "liar": {"chance": float("nan")}}), "chance"),
        (position([], {**PLAIN, "wind": {}}), "no twist"),
        (position("50"), "list"),
        (position([[50]]), "entry 1"),
        (position([[True, "higher"]]), "entry 1"),
        (position([[50.5, "higher"]]), "entry 1"),
        (position([[50, "warmer"]]), "hint"),
        (position([[50, "higher", "wide"]]), "new range"),
        (position([[50, "higher", [1, 110]]]), "1 to 100"),
        (position([[10**30, "lower"]]), "from 1 to 100"),
        (position([[50, "higher"]] * 2), "already guessed"),
        (position([[50, "higher"], [40, "lower"]]), "entry 2: no number fits"),
        (position([[50, "correct"]]), "over"),
        (position([None] * 7), "over"),
        (position([None] * 8), "over"),
        (position(CREEP, SHIFT), "6 to 100 or 1 to 95"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_line_gets_one_error_and_the_stream_goes_on(line, complaint):
    bad, good = answers(line, position([]))
    assert complaint in bad["error"]
    assert good["guess"] == 50


def test_each_answer_is_sent_before_the_next_line_is_read():
    command = [sys.executable, "-c", "from hunch.cli.solver.solve import solve; solve(['--json'])"]
    environment = {**os.environ, "PYTHONPATH": os.pathsep.join(sys.path), "PYTHONUNBUFFERED": ""}
    pipe = subprocess.PIPE
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, env=environment) as process:
        process.stdin.write(position([]) + b"\n")
        process.stdin.flush()
        assert json.loads(process.stdout.readline())["guess"] == 50
    assert process.returncode == 0


def test_json_positions_carry_their_own_rules():
    result = CliRunner().invoke(solve, ["--json", "--liar"])
    assert result.exit_code == 2
    assert "own rules" in result.stderr


def test_a_conversation_finds_the_number():
    assert "Found 37 on attempt 3." in talk("l\nHigher\nc\n")


def test_a_player_may_guess_otherwise_undo_and_time_out():
    shown = talk("1,000 h\nundo\ntimeout\nquit\n", "--high", "2k")
    assert "Attempt 2 of 11: guess 1,500" in shown
    assert "Attempt 2 of 11: guess 1,000" in shown


def test_a_bad_answer_costs_no_attempt():
    shown = talk(b"h\n40 l\nmaybe\n\n\xff\nlots h\n")
    assert "no number fits" in shown
    assert "not a whole number" in shown
    assert "Attempt 3" not in shown


def test_a_conversation_asks_which_end_was_cut():
    assert "range is now 1 to 95." in talk("1 h\n2 h\nboth\n2\n", "--shift-every", "2")


def test_a_conversation_ends_with_the_attempts():
    assert talk("h\n", "--attempts", "1").endswith("Out of attempts.\n")


CODE = {"kind": "code3", "attempts": 9}


def test_a_code_is_text_in_a_position_and_in_its_answer():
    first, later = answers(position([], CODE), position([["012", "0+3"], ["201", "0+3"]], CODE))
    assert (first["guess"], first["fitting"]) == ("012", 720)
    assert (later["guess"], later["reason"], later["hit"]) == ("120", "only_code", 1)


@pytest.mark.parametrize(
    ("history", "rules", "error"),
    [
        ([[12, "0+1"]], CODE, 'must be a code, written like "012"'),
        ([["011", "0+1"]], CODE, "011 repeats a digit"),
        ([["012", "2+1"]], CODE, "one that a miss can get"),
        ([["012", "higher"]], CODE, "one that a miss can get"),
        ([["012", "0+0"], ["120", "1+0"]], CODE, "no code fits"),
        ([], CODE | {"drift": {}}, "drift does not work with code3"),
    ],
)
def test_a_position_that_no_game_of_code_has_is_refused_with_the_cause(history, rules, error):
    assert error in answers(position(history, rules))[0]["error"]


def test_a_code_is_solved_turn_by_turn():
    said = talk("12 0+3\n0+3\n2 0 1 0+3\n3+0\n", "--difficulty", "code3")
    assert "guess 012 (correct 0.1%, 720 codes fit)" in said
    assert "a code has 3 digits" in said
    assert "Found 120 on attempt 3." in said


def test_a_code_is_read_at_the_prompt_in_any_script():
    assert "Found 045 on attempt 1." in talk("٠ ٤ ٥ c\n", "--difficulty", "code3")
