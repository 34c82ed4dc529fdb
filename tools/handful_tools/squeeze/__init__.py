"""Makes device source cheaper in heap before it is compiled, so that the source can stay plain.

MicroPython keeps every identifier that it has ever loaded, and looks up a constant of another
module by name at each use. Three passes over the whole program remove most of that cost:
`trimming`, `constants` and `renaming`. Statements keep their line numbers, so a traceback from a
badge still points into the source.
"""

import ast
from collections.abc import Mapping, Set

from handful_tools.squeeze import constants, renaming, trimming
from handful_tools.squeeze.printing import source_of


def squeeze(sources: Mapping[str, bytes], keep: Set[str]) -> dict[str, bytes]:
    """Rewrite modules, given by dotted name. Outside code may use the names in `keep`."""
    program = {name: trimming.trim(ast.parse(text, name)) for name, text in sources.items()}
    constants.inline(program, keep)
    renaming.rename(program, keep)
    return {name: source_of(tree).encode() for name, tree in program.items()}
