import os
import subprocess
import sys
from importlib.resources import files

WINTER_OFFSET = """
from datetime import datetime
from hunch.services.core.zones import zone
print(f"{datetime(2027, 1, 15, tzinfo=zone('Europe/Berlin')):%z}")
"""


def test_the_systems_rules_are_not_used(tmp_path):
    (tmp_path / "Europe").mkdir()
    (tmp_path / "Europe/Berlin").write_bytes((files("tzdata.zoneinfo") / "UTC").read_bytes())
    system = os.environ | {"PYTHONTZPATH": str(tmp_path), "PYTHONPATH": os.pathsep.join(sys.path)}
    printed = subprocess.check_output([sys.executable, "-c", WINTER_OFFSET], env=system, text=True)
    assert printed.strip() == "+0100"
