"""Cuts the stand-ins down to what the device code names.

On the badge they are C in flash. On a VM they share the heap whose cap is being tested, so the
less of them there is, the truer the test.
"""

import ast
from collections.abc import Iterable, Iterator, Mapping

_Scope = ast.Module | ast.ClassDef


def names_in(tree: ast.AST) -> set[str]:
    """Every identifier that some code uses or imports."""
    found: set[str] = set()
    for node in ast.walk(tree):
        if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Load):
            found.add(node.id)
        elif isinstance(node, ast.Attribute):
            found.add(node.attr)
        elif isinstance(node, ast.alias):
            found.add(node.name)
        elif isinstance(node, ast.ImportFrom) and node.module:
            found.add(node.module)
    return found


class _DropChecks(ast.NodeTransformer):
    def visit_If(self, node: ast.If) -> ast.AST | list[ast.stmt]:
        self.generic_visit(node)
        if isinstance(node.test, ast.Name) and node.test.id in ("__debug__", "TYPE_CHECKING"):
            return node.orelse or ast.Pass()
        return node


class _BareTuples(ast.NodeTransformer):
    """`ast.unparse` writes `a, b = (c, d)`, and MicroPython then builds the tuple."""

    def visit_Assign(self, node: ast.Assign) -> ast.Assign:
        if isinstance(node.targets[0], ast.Tuple) and isinstance(node.value, ast.Tuple):
            node.value = ast.Name(ast.unparse(node.value)[1:-1])
        return node


def _defined(statement: ast.stmt) -> list[str]:
    if isinstance(statement, ast.FunctionDef | ast.ClassDef):
        return [statement.name]
    if isinstance(statement, ast.Assign):
        return [target.id for target in statement.targets if isinstance(target, ast.Name)]
    return []


def _scopes(module: ast.Module) -> Iterator[_Scope]:
    yield module
    yield from (each for each in module.body if isinstance(each, ast.ClassDef))


def prune(sources: Mapping[str, str], used: Iterable[str]) -> dict[str, str]:
    """These modules without their checks, and without whatever nothing names."""
    modules = {name: _DropChecks().visit(ast.parse(text)) for name, text in sources.items()}
    outside = set(used)
    pruned = None
    while pruned != (pruned := {name: ast.unparse(tree) for name, tree in modules.items()}):
        wanted = outside.union(*map(names_in, modules.values()))
        modules = {name: tree for name, tree in modules.items() if _is_wanted([name], wanted)}
        for tree in modules.values():
            for scope in _scopes(tree):
                kept = [each for each in scope.body if _is_wanted(_defined(each), wanted)]
                scope.body = kept or [ast.Pass()]
    return {name: ast.unparse(_BareTuples().visit(tree)) for name, tree in modules.items()}


def _is_wanted(names: list[str], wanted: set[str]) -> bool:
    return not names or any(name in wanted or name.startswith("__") for name in names)
