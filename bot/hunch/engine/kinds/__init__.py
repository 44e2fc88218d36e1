"""The kinds of hint. docs/architecture.md says how to add one."""

from hunch.engine.kinds.base import Kind
from hunch.engine.kinds.code import Code
from hunch.engine.kinds.higher_lower import HigherLower

__all__ = ["KINDS", "NUMBER", "Code", "HigherLower", "Kind"]

NUMBER = HigherLower()

KINDS: dict[str, Kind] = {kind.name: kind for kind in (NUMBER, Code(3), Code(4))}
