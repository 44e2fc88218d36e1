"""The `hunch` command."""

import importlib
import io
import sys

import click

from hunch import __version__

COMMANDS = {
    "run": "serve.run",
    "demo": "demo.command",
    "solve": "solver.solve",
    "odds": "solver.odds",
    "simulate": "solver.simulate",
    "verify": "solver.verify",
    "audit": "data.audit",
    "backup": "data.backup",
    "restore": "data.restore",
    "doctor": "doctor.command",
    "migrate": "data.migrate",
}
"""Each command's module, which holds a function of the command's name."""


class _Commands(click.Group):
    """A command is imported only when it is used."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        command: click.Command = getattr(
            importlib.import_module(f"{__name__}.{COMMANDS[cmd_name]}"), cmd_name
        )
        return command


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(__version__, prog_name="hunch")
def hunch() -> None:
    """Hunch, the Discord number-guessing game with twists."""


def main(arguments: list[str] | None = None) -> int:
    """Run the command line and return its exit status: 2 for bad usage or settings."""
    # Each solver worker imports this module through the `hunch` script, and needs neither of these.
    from hunch.database.base import UnusableDatabase
    from hunch.settings import BadSettings

    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # Not every console can show a dash.
    try:
        return hunch.main(arguments, "hunch", standalone_mode=False) or 0
    except click.exceptions.NoArgsIsHelpError as error:
        click.echo(error.format_message())
        return 0
    except click.ClickException as error:
        return _fail(error.format_message(), error.exit_code)
    except (BadSettings, UnusableDatabase) as error:
        return _fail(str(error), 2)
    except click.Abort:
        return 130


def _fail(message: str, status: int) -> int:
    click.echo(f"hunch: {' '.join(message.split())}", err=True)
    return status
