"""The results as a spreadsheet opens them."""

import csv
import io

from tests.support.tournaments import Cup

NAMES = ["a;=1+1;", 'b;"=1+1";', "c\t+1+1", "d|@SUM(1)", "e, -1+1", "f;\uff1d1+1", "=1;=2"]


async def test_no_name_is_a_formula_whichever_separator_is_used(world, alice):
    await Cup.started(world, "arena", [*NAMES, "Anne-Marie"])
    shown = await alice.press(await alice.do("tournament standings"), "CSV")
    (file,) = shown.response.attachments
    content = world.env.backend.cdn.get(file.url).decode("utf-8-sig")
    for separator in ",;\t| ":
        rows = list(csv.reader(io.StringIO(content), delimiter=separator))
        cells = [cell.strip(' "') for row in rows for cell in row]
        assert not [cell for cell in cells if cell.startswith(tuple("=+-@\uff1d"))], separator
    names = [row["name"] for row in csv.DictReader(io.StringIO(content))]
    assert sorted(name.replace("'", "") for name in names) == sorted([*NAMES, "Anne-Marie"])
    assert "Anne-Marie" in names
