"""Printing what a benchmark measured."""


def show(head, *rows):
    lines = ("| " + " | ".join(map(str, row)) + " |" for row in (head, ["---"] * len(head), *rows))
    print("\n".join(lines), end="\n\n", flush=True)


class Targets:
    def __init__(self):
        self._missed = []

    def check(self, met, name):
        if not met:
            self._missed.append(name)

    def status(self):
        """For `sys.exit`."""
        return f"missed: {'; '.join(self._missed)}" if self._missed else 0
