"""Replaces each use of a `const` by its value, across modules, as `const` does within one.

Private strings and tuples are written out in the same way, which spares each a global name.
"""

import ast
import functools
from collections import Counter
from collections.abc import Mapping, Set
from typing import Any


def _definition(node: ast.stmt) -> tuple[str, ast.expr] | None:
    match node:
        case ast.Assign([ast.Name(name)], ast.Call(ast.Name("const"), [value])):
            return name, value
        case ast.Assign([ast.Name(name)], ast.BinOp() as value) if name.isupper():
            return name, value  # `const` refuses a sum with another module's constant in it
    return None


def _reads(tree: ast.AST) -> set[str]:
    nodes = ast.walk(tree)
    return {n.id for n in nodes if isinstance(n, ast.Name) and isinstance(n.ctx, ast.Load)}


def _bindings(tree: ast.Module) -> Counter[str]:
    """How often each name is assigned or is a parameter, where that could hide a constant."""
    nodes = list(ast.walk(tree))
    harmless = set()  # class attributes that the class's own body never reads
    for node in nodes:
        if isinstance(node, ast.ClassDef):
            assignments = [each for each in node.body if isinstance(each, ast.Assign)]
            read = {name for each in assignments for name in _reads(each)}
            harmless |= {t for each in assignments for t in each.targets if _key(t) not in read}
    stored = [n for n in nodes if isinstance(n, ast.Name) and not isinstance(n.ctx, ast.Load)]
    parameters = [node.arg for node in nodes if isinstance(node, ast.arg)]
    return Counter([node.id for node in stored if node not in harmless] + parameters)


def _key(node: ast.expr) -> str:
    match node:
        case ast.Name(name):
            return name
        case ast.Attribute(ast.Name(module), name):
            return f"{module}.{name}"
    return ""


class _Inliner(ast.NodeTransformer):
    """`values` is keyed by how the module writes them: "PARK", or "terms.PARK"."""

    def __init__(self, values: Mapping[str, Any]) -> None:
        self._values = values

    def visit_Name(self, node: ast.Name | ast.Attribute) -> ast.AST:
        if _key(node) not in self._values or not isinstance(node.ctx, ast.Load):
            return self.generic_visit(node)
        return ast.parse(repr(self._values[_key(node)]), mode="eval").body

    visit_Attribute = visit_Name


def inline(program: Mapping[str, ast.Module], keep: Set[str]) -> None:
    """Also drops the imports and definitions that nothing then needs."""

    @functools.cache
    def values_in(module: str) -> dict[str, int]:
        values: dict[str, int] = {}
        tree = program.get(module, ast.Module([], []))
        bindings = _bindings(tree)
        for node in tree.body:
            if isinstance(node, ast.ImportFrom) and node.module:
                for alias in node.names:
                    local = alias.asname or alias.name
                    if bindings[local]:  # somewhere, the name means something else
                        continue
                    if (inner := f"{node.module}.{alias.name}") in program:
                        values |= {f"{local}.{k}": v for k, v in values_in(inner).items()}
                    elif alias.name in values_in(node.module):
                        values[local] = values_in(node.module)[alias.name]
            elif isinstance(node, ast.Assign) and (found := _definition(node)):
                name, expression = found
                node.value = _Inliner(values).visit(expression)
                if not _reads(node.value) and bindings[name] == 1:
                    value = eval(ast.unparse(node.value), {"__builtins__": {}})
                    values |= {name: value} if type(value) is int else {}
        return values

    read_before = {module: _reads(tree) for module, tree in program.items()}
    values = {module: values_in(module) for module in program}
    for module, tree in program.items():
        _Inliner(values[module]).visit(tree)
        _drop_imports(tree, read_before[module] - _reads(tree))
    nodes = [node for tree in program.values() for node in ast.walk(tree)]
    needed = {node.attr for node in nodes if isinstance(node, ast.Attribute)}
    needed |= {node.name for node in nodes if isinstance(node, ast.alias)} | set(keep)
    for module, tree in program.items():
        spent = values[module].keys() - needed
        tree.body = [
            node
            for node in tree.body
            if not (isinstance(node, ast.Assign) and _key(node.targets[0]) in spent)
        ]
        _inline_private_data(tree, needed)


def _inline_private_data(tree: ast.Module, needed: Set[str]) -> None:
    """A module keeps one copy of a string or tuple however often it is written out."""
    bindings = _bindings(tree)
    values: dict[str, Any] = {}
    for node in list(tree.body):
        match node:
            case ast.Assign([ast.Name(name)], value) if name[0] == "_" and name not in needed:
                parts = value.elts if isinstance(value, ast.Tuple) else [value]
                if bindings[name] == 1 and all(isinstance(each, ast.Constant) for each in parts):
                    values[name] = ast.literal_eval(value)
                    tree.body.remove(node)
    _Inliner(values).visit(tree)


def _drop_imports(tree: ast.Module, unused: set[str]) -> None:
    for node in tree.body:
        if isinstance(node, ast.ImportFrom):
            node.names = [each for each in node.names if (each.asname or each.name) not in unused]
    tree.body = [n for n in tree.body if not isinstance(n, ast.ImportFrom) or n.names]
