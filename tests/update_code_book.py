"""Compute the opening book for codes: python -m tests.update_code_book

It takes a few minutes. Raise `ACCURACY_VERSION` if the book changes.
"""

import json
from pathlib import Path

import hunch_data
from hunch.engine.hints import Row
from hunch.engine.kinds import KINDS, Code
from hunch.solver.codes import book
from hunch.solver.codes.search import Search
from hunch.solver.codes.space import space_of

MIN_CODES = 12
"""With fewer codes left than this, the solver's own search is nearly as good as the book's."""


class WideSearch(Search):
    """With many codes left, it tries many guesses in a narrow search, and follows the best few."""

    def __init__(self, space):
        super().__init__(space, width=48)
        self._wide, self._narrow = Search(space, width=120), Search(space, width=3)

    def candidates(self, secrets, used, attempts):
        if len(secrets) < 70:
            return super().candidates(secrets, used, attempts)
        tried = self if len(secrets) > 400 else self._wide
        found = Search.candidates(tried, secrets, used, attempts)
        return sorted(found, key=lambda c: self._narrow.cost(secrets, used, attempts, c[0]))[
            : 2 if len(secrets) > 400 else 5
        ]


def lines(search, secrets, rows=(), used=0):
    """Yield each line of best play that leaves enough codes, with the guess that follows it."""
    if len(secrets) < MIN_CODES:
        return
    space, kind = search.space, search.space.kind
    guess = search.best(secrets, used, book.MAX_GUESSES - len(rows)).guess
    yield book.line(kind, rows), kind.text(space.codes[guess])
    answers = space.answers_to(guess, secrets)
    for index, pegs in enumerate(kind.misses):
        row = Row(space.codes[guess], pegs, kind.fixed_span)
        yield from lines(search, secrets[answers == index], (*rows, row), used | space.masks[guess])


def main():
    found = {}
    for kind in KINDS.values():
        if isinstance(kind, Code):
            space = space_of(kind)
            search = WideSearch(space)
            found[kind.name] = dict(lines(search, space.all))
            total = search.best(space.all, 0, book.MAX_GUESSES).cost
            print(
                f"{kind.name}: {total:,} guesses in all, mean {total / len(space.all):.4f}",
                flush=True,
            )
    Path(hunch_data.__file__).with_name(book.FILE).write_text(json.dumps(found, indent=0) + "\n")


if __name__ == "__main__":
    main()
