"""Writing a benchmark's table into the manual, between its markers."""

import re
from pathlib import Path

DOCS = Path(__file__).parents[2] / "docs"


def publish(page, marker, head, *rows):
    lines = ("| " + " | ".join(map(str, row)) + " |" for row in (head, ["---"] * len(head), *rows))
    table = "\n".join(lines)
    print(table, end="\n\n", flush=True)
    between = re.compile(rf"(?<=<!-- {marker} -->\n).*?(?=<!-- /{marker} -->)", re.DOTALL)
    text, found = between.subn(lambda _: f"{table}\n", (DOCS / page).read_text("utf-8"))
    assert found == 1, f"{page} has no place for {marker}"
    (DOCS / page).write_text(text, "utf-8")


class Targets:
    def __init__(self):
        self._missed = []

    def check(self, met, name):
        if not met:
            self._missed.append(name)

    def status(self):
        """For `sys.exit`."""
        return f"missed: {'; '.join(self._missed)}" if self._missed else 0
