import logging
from pathlib import Path

import pytest

from hunch.cli import main
from hunch.cli.process import _Redacting
from hunch.settings import BadSettings, load

PLAIN = "# A comment\nDISCORD_TOKEN=a.b-c\nHUNCH_DATABASE=café.db\n"


@pytest.mark.parametrize(
    "saved",
    [
        PLAIN.encode(),
        PLAIN.encode("utf-8-sig"),
        PLAIN.replace("\n", "\r\n").encode(),
        PLAIN.replace("\n", "\r").encode(),
        PLAIN.replace("\n", "\r\n").encode("utf-16"),
        PLAIN.encode("utf-16-le"),
        PLAIN.encode("utf-16-be"),
        PLAIN.encode("cp1252"),
        "DISCORD_TOKEN = \"a.b-c\"\nHUNCH_DATABASE='café.db' # here".encode(),
        "export discord_token=“Bot a.b-c”\n\nHUNCH_DATABASE=café.db  \nOTHER=1".encode(),
    ],
)
def test_an_env_file_is_read_however_it_was_saved(tmp_path, saved):
    (tmp_path / ".env").write_bytes(saved)
    settings = load(tmp_path, {})
    assert (settings.token.get_secret_value(), settings.database) == ("a.b-c", Path("café.db"))


def test_the_environment_wins_unless_it_is_empty(tmp_path):
    (tmp_path / ".env").write_text(PLAIN, encoding="utf-8")
    settings = load(tmp_path, {"DISCORD_TOKEN": "", "HUNCH_DATABASE": "~/x.db"})
    assert (settings.token.get_secret_value(), settings.database) == ("a.b-c", Path.home() / "x.db")


def test_the_example_file_is_valid_and_has_no_token(tmp_path):
    example = (Path(__file__).parents[1] / ".env.example").read_text()
    (tmp_path / ".env").write_text(example.replace("#HUNCH_", "HUNCH_"))
    assert load(tmp_path, {}).token is None


@pytest.mark.parametrize(
    ("saved", "cause"),
    [
        (b"\n\nsesame.token\n", "Line 3 of .env"),
        (b'DISCORD_TOKEN="sesame', "Line 1 of .env"),
        (b"DISCORD_TOKEN=open sesame", "DISCORD_TOKEN is not valid"),
        (b"DISCORD_TOKN=sesame", "Did you mean DISCORD_TOKEN"),
        (b"HUNCH_COLOUR=sesame", "unknown setting, HUNCH_COLOUR"),
        (b"HUNCH_DATABASE=mysql://me:sesame@db", "HUNCH_DATABASE is not valid"),
        (rb'HUNCH_DATABASE="C:\new\sesame.db"', "single quotes"),
        (b"HUNCH_API_URL=sesame", "HUNCH_API_URL is not valid"),
        (b"A=1\n" + "DISCORD_TOKEN=sesame".encode("utf-16"), "save it as UTF-8"),
        (b"#" * 70_000, "too large"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_setting_names_its_cause_and_never_its_value(tmp_path, saved, cause):
    (tmp_path / ".env").write_bytes(saved)
    with pytest.raises(BadSettings, match=cause) as refused:
        load(tmp_path, {})
    assert "sesame" not in str(refused.value)


def test_tokens_are_hidden_in_a_log_line_and_its_trace():
    error = RuntimeError("Bot a.b-c failed at /webhooks/12/aW50ZXJhY3Rpb24/messages")
    record = logging.makeLogRecord({"msg": "with a.b-c", "exc_info": (RuntimeError, error, None)})
    line = _Redacting(("a.b-c",)).format(record)
    assert line.count("[hidden]") == 3


@pytest.mark.parametrize("arguments", [["dance"], ["run", "--loud"], ["demo", "--port", "0"]])
def test_bad_usage_is_one_line_and_status_two(arguments, capsys):
    assert main(arguments) == 2
    assert capsys.readouterr().err.count("\n") == 1
