"""The rules by which players are paired, ranked and rated. Nothing here does I/O."""
