"""Makes device source cheaper in heap before it is compiled, so that the source can stay plain.

MicroPython keeps every identifier that it has ever loaded, and looks up a constant of another
module by name at each use. Four passes over the whole program remove most of that cost:
`trimming`, `constants`, `renaming` and `folding`. Then each module gets `strings` or `tables`.
`printing` keeps the line numbers, so a traceback from a badge still points into the source.
"""

import ast
import re
from collections.abc import Mapping, Set

from handful_tools.squeeze import constants, folding, renaming, strings, tables, trimming
from handful_tools.squeeze.printing import source_of

STUB = "(stub)"  # the name given to what a folded module of the console leaves behind
# In memory only at times when there is room to spare.
_PASSING = re.compile(
    r"handful\.(lobby\..*|options|saving\.owner|play\.(lesson|result))"
    r"|games\.\w+\.(about|notation)"
)


def squeeze(sources: Mapping[str, bytes], keep: Set[str]) -> dict[str, tuple[str, bytes]]:
    """Rewrite modules, given by dotted name. Outside code may use the names in `keep`.

    Returns for each module that remains the name that tracebacks should give it, and its source.
    """
    program = {name: trimming.trim(ast.parse(text, name)) for name, text in sources.items()}
    constants.inline(program, keep)
    folds = folding.plan(program)
    neighbours = [
        {name for part in parts for name in folding.globals_of(part, program[part])}
        for parts in folds.values()
    ]
    renaming.rename(program, keep, neighbours)
    folding.fold(program, folds, keep)
    for name, tree in program.items():
        if tree.body and tree.body[0].lineno > 1:  # the docstring has left a line free
            passing = _PASSING.fullmatch(name)
            first = strings.gather(tree) if passing else tables.arrangement(tree, program.keys())
            tree.body.insert(0, ast.Expr(ast.Name(first), lineno=1))  # printed as it stands
    called = dict.fromkeys((part for parts in folds.values() for part in parts), STUB)
    called |= {host: "+".join(map(_short, parts)) for host, parts in folds.items()}
    return {
        name: (called.get(name, _short(name)), source_of(tree).encode())
        for name, tree in program.items()
    }


def _short(module: str) -> str:
    return module.rpartition(".")[2]
