"""Set up an environment beside this file, then run Hunch or its tests.

python3 run.py           the bot if DISCORD_TOKEN is set, and otherwise the demo
python3 run.py test      the tests; further arguments go to pytest
python3 run.py COMMAND   any `hunch` command, such as `demo --port 8000`
"""

from __future__ import annotations

import contextlib
import hashlib
import os
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
ENVIRONMENT = ROOT / ".venv"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
INSTALLED = ENVIRONMENT / "hunch-installed"

USE_THE_DATABASE = ("run", "audit", "backup", "restore", "doctor", "migrate")

# Prints nothing if the settings are bad or the token is misplaced; the command explains those.
PROBE = """\
import pathlib, hunch.settings
settings = hunch.settings.load()
print("no-token" * (settings.token is None and not hunch.settings.near_miss()))
print("postgres" * (not isinstance(settings.database, pathlib.Path)))
"""

NO_TOKEN = """\
DISCORD_TOKEN is not set, so this is the demo. To run on Discord:
  1. Create an application at https://discord.com/developers/applications
  2. On its Bot page press Reset Token, and copy the token.
  3. Copy .env.example to .env, paste the token in, and run this again.
"""


def install(extra: str) -> None:
    """Install the project with `extra` at the pinned versions, unless that is done already."""
    pins = ROOT / "constraints.txt"
    recipe = (ROOT / "pyproject.toml").read_bytes() + pins.read_bytes()
    version = hashlib.sha256(recipe + f"{ROOT}{sys.version_info[:2]}".encode()).hexdigest()
    done = INSTALLED.read_text().split() if INSTALLED.exists() and PYTHON.exists() else []
    if done[:1] != [version]:
        create_environment()
        done = [version]
    if extra not in done:
        print(f"Installing Hunch ({extra}) into {ENVIRONMENT}; this happens once.", file=sys.stderr)
        project = "." if extra == "bot" else f".[{extra}]"
        pip = [str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
        if subprocess.call([*pip, "-c", pins.name, "-e", project], cwd=ROOT, stdout=sys.stderr):
            sys.exit("The install failed; pip's message is above.")
        INSTALLED.write_text(" ".join([*done, extra]))


def create_environment() -> None:
    try:
        venv.create(
            ENVIRONMENT, with_pip=True, symlinks=os.name != "nt", clear=not in_environment()
        )
    except (OSError, subprocess.CalledProcessError) as error:
        sys.exit(f"Cannot create {ENVIRONMENT}: {error}. On Debian, install python3-venv.")


def in_environment() -> bool:
    return Path(sys.prefix).resolve() == ENVIRONMENT


def probe_settings() -> list[str]:
    return subprocess.run([PYTHON, "-c", PROBE], capture_output=True, text=True).stdout.split()


def from_here(argument: str) -> str:
    """A path that still means the same once the working folder is the clone."""
    if argument.startswith("-") or "://" in argument:
        return argument
    return os.path.join(Path.cwd(), argument)  # noqa: PTH118 - a Path would drop a last slash.


def hand_over(*arguments: str) -> None:
    """Become the environment's Python, so that signals reach the bot itself."""
    command = [str(PYTHON), *arguments]
    sys.stdout.flush()
    if os.name != "nt":
        os.execv(PYTHON, command)
    with subprocess.Popen(command) as child:
        while child.poll() is None:
            with contextlib.suppress(KeyboardInterrupt):  # The child gets Ctrl-C too.
                child.wait()
    sys.exit(child.returncode)


def main(arguments: list[str]) -> None:
    if sys.version_info < (3, 11):  # noqa: UP036 - this file runs before anything checks.
        sys.exit(f"Hunch needs Python 3.11 or later, and this is {sys.version.split()[0]}.")
    if arguments[:1] in (["backup"], ["restore"], ["migrate"]):
        arguments = [arguments[0], *map(from_here, arguments[1:])]
    uses_settings = not arguments or arguments[0] in USE_THE_DATABASE
    if uses_settings or arguments[0] == "test":
        os.chdir(ROOT)  # Where .env and the tests are.
    if arguments[:1] == ["test"]:
        install("test")
        hand_over("-m", "pytest", "-n", "4", "--dist", "worksteal", *arguments[1:])
    install("bot")
    facts = probe_settings() if uses_settings else []
    if not arguments:
        arguments = ["demo" if "no-token" in facts else "run"]
        if "no-token" in facts:
            print(NO_TOKEN, flush=True)
    if arguments[0] == "demo":
        install("demo")
    elif arguments[0] == "migrate" or "postgres" in facts:
        install("postgres")
    hand_over("-m", "hunch", *arguments)


if __name__ == "__main__":
    main(sys.argv[1:])
