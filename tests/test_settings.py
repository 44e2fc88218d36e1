import json
import logging
import os
import subprocess
import sys
from pathlib import Path

import platformdirs
import pytest

from hunch.cli import main
from hunch.cli.serve.process import _Redacting, _RedactingJson
from hunch.settings import BadSettings, Settings, load, near_miss

PLAIN = "# A comment\nDISCORD_TOKEN=a.b-c\nHUNCH_DATABASE=café.db\n"


@pytest.mark.parametrize(
    "saved",
    [
        PLAIN.encode(),
        PLAIN.encode("utf-8-sig"),
        PLAIN.replace("\n", "\r\n").encode(),
        PLAIN.replace("\n", "\r").encode(),
        PLAIN.replace("\n", "\r\n").encode("utf-16"),
        f"\ufeff{PLAIN}".encode("utf-16-be"),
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


@pytest.fixture(params=["file", "environment"])
def load_lines(request, tmp_path):
    """Through `.env`, or as `docker --env-file` passes them: as typed."""

    def loaded(*lines):
        if request.param == "environment":
            return load(tmp_path, dict(line.split("=", 1) for line in lines))
        (tmp_path / ".env").write_text("\n".join(lines), encoding="utf-8")
        return load(tmp_path, {})

    return loaded


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("${DATA_DIR}/hunch.db", "/srv/data/hunch.db"),
        ('"${DATA_DIR}/hunch.db" # on the volume', "/srv/data/hunch.db"),
        ("${UNSET:-/srv}/hunch-${HUNCH_STAGE}.db", "/srv/hunch-dev.db"),
        ("hunch.db # on the volume, see https://example.com/a", "hunch.db"),
        ("hunch.db\t#old", "hunch.db"),
        ("'Bot # 2/hunch.db'", "Bot # 2/hunch.db"),
        ('"Bot #2/hunch.db" # the second', "Bot #2/hunch.db"),
        ("c$/a#b$c 100%.db", "c$/a#b$c 100%.db"),
    ],
)
def test_a_path_loses_its_comment_and_gains_its_variables(load_lines, typed, meant):
    settings = load_lines(
        "BASE=/srv # the disk",
        "DATA_DIR=${BASE}/data",
        "HUNCH_STAGE=dev",
        f"HUNCH_DATABASE={typed}",
        f"HUNCH_BACKUP_FOLDER={typed}",
        "HUNCH_LOG_FORMAT=${HUNCH_STAGE_FORMAT:-text}",
        "HUNCH_API_URL=http://${HUNCH_STAGE}/api",
    )
    assert (settings.database, settings.backup_folder) == (Path(meant), Path(meant))
    assert str(settings.api_url) == "http://dev/api"


@pytest.mark.parametrize("name", ["${DATA_DIR}/a.db", "$UNSET/a.db", "a.db # on the volume"])
def test_a_path_that_exists_as_typed_is_kept(tmp_path, load_lines, name):
    (tmp_path / name).parent.mkdir(exist_ok=True)
    (tmp_path / name).touch()
    lines = (f"HUNCH_DATABASE='{name}'", f"HUNCH_BACKUP_FOLDER='{name}'")
    settings = load_lines("DATA_DIR=/srv", *lines)
    assert (settings.database, settings.backup_folder) == (Path(name), Path(name))
    assert load(tmp_path, {"HUNCH_DATABASE": name}).database == Path(name)


@pytest.mark.parametrize("name", ["Bot #2/hunch.db", "bot #2.db"])
def test_a_new_files_path_is_not_cut_at_a_hash(tmp_path, name):
    with pytest.raises(BadSettings, match="single quotes"):
        load(tmp_path, {"HUNCH_DATABASE": name})


def test_a_setting_may_give_itself_a_default(load_lines):
    assert load_lines("HUNCH_LOG_LEVEL=${HUNCH_LOG_LEVEL:-DEBUG}").log_level == "DEBUG"


@pytest.mark.parametrize(
    ("lines", "uses", "cause"), [(13, 3, "nested over 8 deep"), (7, 500, "over 4,096 characters")]
)
def test_variables_that_multiply_are_refused(load_lines, lines, uses, cause):
    nested = [f"A{n + 1}={f'${{A{n}}}' * uses}" for n in range(lines)]
    with pytest.raises(BadSettings, match=cause):
        load_lines("A0=x", *nested, f"HUNCH_DATABASE=${{A{lines}}}")


def test_a_platforms_database_url_is_not_passed_over_for_a_new_file(
    load_lines, tmp_path, monkeypatch
):
    monkeypatch.setattr(platformdirs, "user_data_path", lambda *_, **__: tmp_path)
    url = "postgresql://me:sesame@db/hunch"
    with pytest.raises(BadSettings, match=r"HUNCH_DATABASE=\$\{DATABASE_URL\}.*SQLite") as refused:
        load_lines(f"DATABASE_URL={url}")
    assert "sesame" not in str(refused.value)
    assert load_lines(f"DATABASE_URL={url}", "HUNCH_DATABASE=${DATABASE_URL}").database.url == url
    (tmp_path / "hunch.db").touch()
    assert load_lines(f"DATABASE_URL={url}").database == tmp_path / "hunch.db"


@pytest.mark.parametrize(
    ("file", "line", "named"),
    [
        (".env", "BOT_TOKEN=sesame", ".env has BOT_TOKEN"),
        (".env", "token=sesame", ".env has TOKEN"),
        (".env", f"KEY={'s' * 24}.sesame.{'s' * 38}", ".env has KEY"),
        (".env.example", "DISCORD_TOKEN=sesame", ".env.example has a token"),
        (".env.txt", "DISCORD_TOKEN=sesame", ".env.txt has a token"),
    ],
)
def test_a_misplaced_token_is_named(tmp_path, file, line, named):
    (tmp_path / ".env.example").write_text("DISCORD_TOKEN=")
    assert near_miss(tmp_path, {"GITHUB_TOKEN": "sesame"}) is None
    assert "environment has BOT_TOKEN" in near_miss(tmp_path, {"BOT_TOKEN": "sesame"})
    (tmp_path / file).write_text(line)
    assert named in near_miss(tmp_path, {}) and "sesame" not in near_miss(tmp_path, {})


@pytest.mark.parametrize("password", ["pa$$word", "$A", "${A}", "a${UNSET}b", "%A%", "a%20%23b"])
@pytest.mark.parametrize("shape", ["postgresql://me:{}@db/hunch", "postgresql://db/?password={}"])
def test_a_password_is_never_changed(load_lines, shape, password):
    url = shape.format(password)
    assert load_lines("A=1", f"HUNCH_DATABASE={url} # the main one").database.url == url
    assert load_lines("A=1", f"URL={url}", "HUNCH_DATABASE=${URL}").database.url == url


@pytest.mark.parametrize("password", ["4711 #sesame", "4711#sesame"])
def test_a_password_is_not_cut_at_a_hash(tmp_path, password):
    with pytest.raises(BadSettings, match="%23"):
        load(tmp_path, {"HUNCH_DATABASE": f"postgresql://me:{password}@db/hunch"})


@pytest.mark.parametrize(
    "spare",
    ["DEV_DISCORD_TOKEN", "DISCORD_TOKEN_OLD", "DEV_HUNCH_DATABASE", "CHAT_PRIVACY_URL"],
)
def test_a_spare_beside_a_good_token_is_left_alone(tmp_path, spare):
    (tmp_path / ".env").write_text(f"{spare}=${{UNSET}}")
    assert load(tmp_path, {"DISCORD_TOKEN": "a.b # live"}).token.get_secret_value() == "a.b"
    (tmp_path / ".env").write_text(f"{spare}=c.d\nDISCORD_TOKEN=a.b")
    assert load(tmp_path, {}).token.get_secret_value() == "a.b"
    (tmp_path / ".env").write_text(f"{spare}=c.d\nDISCORD_TOKEN=${{{spare}}}")
    assert load(tmp_path, {}).token.get_secret_value() == "c.d"


def test_the_example_file_is_valid_and_has_no_token(tmp_path):
    example = (Path(__file__).parents[1] / ".env.example").read_text()
    (tmp_path / ".env").write_text(example.replace("#HUNCH_", "HUNCH_"))
    assert load(tmp_path, {}).token is None


def test_every_setting_is_in_the_manual():
    manual = (Path(__file__).parents[1] / "docs" / "hosting.md").read_text(encoding="utf-8")
    assert [f.alias for f in Settings.model_fields.values() if f"`{f.alias}`" not in manual] == []


@pytest.mark.parametrize(
    ("name", "spellings", "meant"),
    [
        ("backup_hours", ["", "24", "24.0", "24h", "24 Hours", "1d", "1 day", "1440m"], 24),
        ("backup_hours", ["0.5", ".5", "30m"], 0.5),
        ("backup_hours", ["0", "OFF"], None),
        ("backup_keep", ["30", "030", "30.0", "'30'"], 30),
        ("backup_folder", ["~/saved", "~/saved/"], Path.home() / "saved"),
        ("log_level", ["Warning", "warning # quiet", '"warning"\t#quiet'], "WARNING"),
        ("log_level", ["", " # the default", "${UNSET:-info}", "${UNSET:-}"], "INFO"),
        ("privacy_url", ["https://a.org/p#b", "HTTPS://A.org/p#b # ours"], "https://a.org/p#b"),
        ("privacy_url", ["http://a.org/" + "p" * 499], "http://a.org/" + "p" * 499),
        ("typed_guesses", ["", "off"], "off"),
        ("typed_guesses", ["mentions", "Mentions"], "mentions"),
        ("typed_guesses", ["all", "ALL # loud", '"All"'], "all"),
        ("log_format", ["json", "JSON", '"Json"'], "json"),
        ("monitor", ["9464", "127.0.0.1:9464", "http://127.0.0.1:9464/"], ("127.0.0.1", 9464)),
        ("monitor", ["[::]:80"], ("::", 80)),
        ("monitor", ["", "0", "off"], None),
        ("shards", ["0-2,5", "5, 0 - 2", "0,1,2,5,5"], [0, 1, 2, 5]),
    ],
)
def test_a_setting_is_read_however_it_is_spelled(tmp_path, name, spellings, meant):
    for spelling in spellings:
        settings = load(tmp_path, {"HUNCH_SHARD_COUNT": "8", f"HUNCH_{name.upper()}": spelling})
        assert getattr(settings, name) == meant


@pytest.mark.parametrize("scheme", ["postgresql", "postgres", "POSTGRESQL", "postgresql+asyncpg"])
def test_a_postgres_url_prints_without_its_password_which_logs_hide(tmp_path, scheme):
    settings = load(tmp_path, {"HUNCH_DATABASE": f"{scheme}://me:ses%40me@db:5433/hunch?a=b"})
    assert str(settings.database) == "postgresql://db:5433/hunch"
    assert (set(settings.secrets), "ses%40me" in repr(settings)) == ({"ses%40me", "ses@me"}, False)


def test_the_variables_that_kubernetes_adds_for_a_service_change_nothing(tmp_path):
    services = ("HUNCH", "HUNCH_MONITOR", "HUNCH_DATABASE", "HUNCH_BACKUP")
    endings = ("PORT", "SERVICE_HOST", "SERVICE_PORT", "PORT_80_TCP")
    added = {
        f"{service}_{ending}": "tcp://10.0.0.1:80" for service in services for ending in endings
    }
    assert load(tmp_path, added) == load(tmp_path, {})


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
        (b"HUNCH_DATABASE=host=127.0.0.1 user=me password=sesame dbname=a", "a URL such as"),
        (b"HUNCH_DATABASE=sslmode=require password = 'open sesame'", "a URL such as"),
        (b"HUNCH_DATABASE=Server=db;User Id=me;Password=sesame", "a URL such as"),
        (b"HUNCH_DATABASE=me:sesame@db/hunch", "a URL such as"),
        (b"HUNCH_DATABASE=postgres:/me:sesame@db/hunch", "a URL such as"),
        ("DISCORD_TOKEN=sesame".encode("utf-16-le"), "save it as UTF-8"),
        (b"HUNCH_API_URL=sesame", "HUNCH_API_URL is not valid"),
        (b"A=1\n" + "DISCORD_TOKEN=sesame".encode("utf-16"), "save it as UTF-8"),
        (b"HUNCH_DATABASE=postgresql://me:open/sesame@db/hunch", "%2F"),
        (b"HUNCH_LOG_FORMAT=sesame", "'text' or 'json'"),
        (b"HUNCH_BACKUP_HOURS=sesame", "a number of hours"),
        (b"HUNCH_BACKUP_HOURS=1,000", "a number of hours"),
        (b"HUNCH_RETENTION_DAYS=6", "from 7 to 3650"),
        (b"HUNCH_RETENTION_DAYS=12 months", "a whole number of days"),
        (b"HUNCH_RETENTION_DAYS=30.5", "a whole number of days"),
        (b"HUNCH_BACKUP_HOURS=1m", "from 0.1 to 720"),
        (b"HUNCH_BACKUP_KEEP=sesame", "a whole number"),
        (b"HUNCH_BACKUP_KEEP=0", "greater than or equal to 1"),
        (b"HUNCH_BACKUP_FOLDER=s3://sesame", "a folder on this machine"),
        (b"HUNCH_MONITOR=70000", "from 1 to 65535"),
        (b"HUNCH_MONITOR=tcp://sesame:80", "a host and port"),
        (b"HUNCH_MONITOR_PORT=80", "Did you mean HUNCH_MONITOR"),
        (b"HUNCH_SHARD_COUNT=4097", "4096"),
        (b"HUNCH_SHARDS=0", "needs HUNCH_SHARD_COUNT"),
        (b"HUNCH_SHARD_COUNT=4\nHUNCH_SHARDS=2-4", "from 0 up to 3"),
        (b"HUNCH_SHARD_COUNT=4\nHUNCH_SHARDS=sesame", "numbers and ranges"),
        (b"HUNCH_DATABASE=${DATA_DIR}/sesame.db", "HUNCH_DATABASE uses the variable DATA_DIR"),
        (b"HUNCH_DATABASE=$DATA_DIR/sesame.db", "NAME:-default"),
        (rb"HUNCH_BACKUP_FOLDER=%APPDATA%\sesame", "NAME:-default"),
        (b"DATA_DIR=\nHUNCH_DATABASE=${DATA_DIR}/sesame.db", "DATA_DIR, which is not set"),
        (b"A=${B}\nB=${A}\nHUNCH_DATABASE=${A}/sesame.db", "in a circle"),
        (b"HUNCH_DATABASE=${A-sesame}.db", "NAME:-default"),
        (b"HUNCH_DATABASE=${A:?sesame}.db", "NAME:-default"),
        (b"HUNCH_DATABASE=${A:-${B}}/sesame.db", "NAME:-default"),
        (b"HUNCH_DATABASE=${A/sesame.db", "NAME:-default"),
        (b"DEV_DISCORD_TOKEN=sesame", "Did you mean DISCORD_TOKEN"),
        (b"HUCNH_DATABASE=sesame", "Did you mean HUNCH_DATABASE"),
        (b"HUNCH_MONITOR=80\nHUNCH_MONITOR_HOST=sesame", "unknown setting, HUNCH_MONITOR_HOST"),
        (b"HUNCH_LOG_LEVEL=sesame", "'WARNING' or 'ERROR'"),
        (b"HUNCH_TYPED_GUESSES=sesame", "'mentions' or 'all'"),
        (b"HUNCH_TYPED_GUESSES=on", "'mentions' or 'all'"),
        (b"HUNCH_PRIVACY_URL=example.com/sesame", "starts with https://"),
        (b"HUNCH_PRIVACY_URL=ftp://example.com/sesame", "starts with https://"),
        (b"HUNCH_PRIVACY_URL=https://me:sesame@example.com", "no user name or password"),
        (b"HUNCH_PRIVACY_URL=https://example.com/" + b"a" * 493, "513 characters"),
        (("HUNCH_PRIVACY_URL=https://example.com/" + "é" * 100).encode(), "620 characters"),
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


def test_a_json_line_hides_even_a_password_that_json_would_escape():
    error = RuntimeError('sé"same failed at\n/interactions/12/aW50ZXJhY3Rpb24/callback')
    record = logging.makeLogRecord({"msg": 'a\nsé"same', "exc_info": (RuntimeError, error, None)})
    (line,) = _RedactingJson(("sé", 'sé"same')).format(record).splitlines()
    entry = json.loads(line)
    assert list(entry) == ["time", "level", "logger", "message", "trace"]
    assert (entry["message"], entry["trace"].count("[hidden]")) == ("a\n[hidden]", 2)


@pytest.mark.parametrize("arguments", [["dance"], ["run", "--loud"], ["demo", "--port", "0"]])
def test_bad_usage_is_one_line_and_status_two(arguments, capsys):
    assert main(arguments) == 2
    assert capsys.readouterr().err.count("\n") == 1


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
@pytest.mark.parametrize("name", ["€", "Павел", "李", "Уннн", "é" * 100])
def test_a_short_file_in_any_script_is_read_as_it_was_written(tmp_path, name, encoding):
    (tmp_path / ".env").write_text(f"HUNCH_DATABASE={name}.db", encoding=encoding)
    assert load(tmp_path, {}).database == Path(f"{name}.db")


@pytest.mark.skipif(sys.platform != "linux", reason="Elsewhere file names are always Unicode.")
@pytest.mark.parametrize("name", ["HUNCH_DATABASE", "HUNCH_BACKUP_FOLDER"])
def test_a_path_that_the_locale_cannot_spell_is_refused(tmp_path, name):
    (tmp_path / ".env").write_text(f"{name}=größe", encoding="utf-8")
    ascii_only = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONPATH": os.pathsep.join(sys.path)}
    done = subprocess.run(
        [sys.executable, "-m", "hunch", "backup"],
        cwd=tmp_path,
        env=ascii_only,
        capture_output=True,
        text=True,
        check=False,
    )
    (said,) = done.stderr.splitlines()
    assert done.returncode and name in said and "set PYTHONUTF8=1" in said
