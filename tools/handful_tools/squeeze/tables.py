"""Arranges the table of names that each compiled module carries.

The compiler lists names as it meets them, and bytecode spends a second byte on each use of a name
past the 128th. So a statement that never runs mentions the busiest names first. It also mentions
each string that could be a name, which then costs its letters and is no object of its own.
A module's top-level code is freed once it has run, so the statement itself costs nothing.
"""

import ast
import keyword
from collections import Counter
from collections.abc import Iterator, Set

_ONE_BYTE = 126  # 128, less the source's name and "<module>"


def _uses(function: ast.FunctionDef) -> Iterator[str]:
    """Each mention that goes through the table. Variables, and a loop's `range`, do not."""
    nodes = list(ast.walk(function))
    local = {node.arg for node in nodes if isinstance(node, ast.arg)} | {"range"}
    local |= {n.id for n in nodes if isinstance(n, ast.Name) and isinstance(n.ctx, ast.Store)}
    for node in nodes:
        match node:
            case ast.Name(name) if name not in local:
                yield name
            case ast.Attribute(_, name) | ast.FunctionDef(name) | ast.arg(name):
                yield name
            case ast.keyword(str(name)):
                yield name


def arrangement(tree: ast.Module, modules: Set[str]) -> str:
    """The statement to put first, or "". `modules` has the dotted names of the program."""
    nodes = list(ast.walk(tree))
    uses = Counter(name for n in nodes if isinstance(n, ast.FunctionDef) for name in _uses(n))
    values = (node.value for node in nodes if isinstance(node, ast.Constant))
    strings = sorted({value for value in values if isinstance(value, str) and value.isascii()})
    names = [name for name, _ in uses.most_common(_ONE_BYTE)]
    names += [text for text in strings if text.isidentifier() and not keyword.iskeyword(text)]
    never = [".".join(["__name__", *names])] if names else []
    never += [f"from {text} import __name__" for text in strings if text in modules]
    return "if not __name__: " + "; ".join(never) if never else ""
