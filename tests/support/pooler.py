"""A private PgBouncer on loopback, in front of a private PostgreSQL."""

import os
import shutil
import socket
import subprocess
import time
from contextlib import contextmanager

_CONFIGURATION = """\
[databases]
* = host=127.0.0.1 port={server_port}
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = {port}
unix_socket_dir =
auth_type = trust
auth_file = pooler-users
pool_mode = {mode}
; Enough for several bots on one database.
default_pool_size = 50
; Each test has its own database, whose idle connections would soon fill the server.
server_idle_timeout = 1
; A restarted server is noticed at once, and not after 15 s.
server_login_retry = 0
"""


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as free:
        return free.getsockname()[1]


@contextmanager
def running(folder, user, server_port, mode):
    """Yields its port. It accepts only the startup parameters that PgBouncer does by default."""
    program = shutil.which("pgbouncer", path=f"{os.environ['PATH']}{os.pathsep}/usr/sbin")
    assert program, "PgBouncer is not installed"
    port, log = free_port(), folder / "pooler-log"
    files = {
        "pooler.ini": _CONFIGURATION.format(server_port=server_port, port=port, mode=mode),
        "pooler-users": '"hunch" ""\n',
    }
    for name, text in files.items():
        (folder / name).write_text(text)
        (folder / name).chmod(0o644)
    with (
        log.open("w") as output,
        subprocess.Popen([program, "pooler.ini"], cwd=folder, user=user, stderr=output) as pooler,
    ):
        try:
            while "process up" not in log.read_text():
                assert pooler.poll() is None, log.read_text()
                time.sleep(0.01)
            yield port
        finally:
            pooler.kill()
