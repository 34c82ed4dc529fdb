"""Keeps the short strings of a passing module from staying in memory after it.

The compiler interns any string of up to ten letters, for ever, unless it is in a tuple of
constants. There it is an ordinary object: dearer while the module is loaded, and then freed.
"""

import ast

_INTERNED_LENGTHS = range(1, 11)
_TUPLE = "__strings__"


class _Gatherer(ast.NodeTransformer):
    def __init__(self) -> None:
        self.places: dict[str, int] = {}

    def visit_Tuple(self, node: ast.Tuple) -> ast.AST:
        constant = all(isinstance(each, ast.Constant) for each in node.elts)
        return node if constant else self.generic_visit(node)

    def visit_Constant(self, node: ast.Constant) -> ast.AST:
        text = node.value
        if not isinstance(text, str) or len(text.encode()) not in _INTERNED_LENGTHS:
            return node
        place = self.places.setdefault(text, len(self.places))
        return ast.Subscript(ast.Name(_TUPLE, ast.Load()), ast.Constant(place), ast.Load())


def gather(tree: ast.Module) -> str:
    """Take the short strings from a tuple. Returns the statement that must make it first, or ""."""
    gatherer = _Gatherer()
    gatherer.visit(tree)
    return f"{_TUPLE} = {tuple(gatherer.places)!r}" if gatherer.places else ""
