"""The numbered SQL files that build the schema. A released one is never edited."""

from importlib.resources import files


def scripts(engine: str) -> list[str]:
    """The engine's migrations in order. The schema's version is how many have been applied."""
    folder = files("hunch_data").joinpath("migrations").joinpath(engine)
    found = sorted((f for f in folder.iterdir() if f.name.endswith(".sql")), key=lambda f: f.name)
    return [script.read_text(encoding="utf-8") for script in found]
