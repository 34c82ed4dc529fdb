"""Gives the program's own identifiers a few short names that all modules share.

An identifier gets one new name everywhere. Two may get the same one only if no module mentions
both, counting as a module's own all that the modules of its base classes mention.
"""

import ast
import builtins
import itertools
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Set

# The fields of each kind of node that hold an identifier.
_FIELDS: dict[type, tuple[str, ...]] = {
    ast.Name: ("id",),
    ast.Attribute: ("attr",),
    ast.arg: ("arg",),
    ast.keyword: ("arg",),
    ast.FunctionDef: ("name",),
    ast.ClassDef: ("name",),
    ast.ExceptHandler: ("name",),
    ast.alias: ("name", "asname"),
}


def identifiers(tree: ast.AST) -> set[str]:
    """Every identifier that is mentioned."""
    found = (getattr(n, field) for n in ast.walk(tree) for field in _FIELDS.get(type(n), ()))
    return set(filter(None, found))


def names_read(tree: ast.AST) -> set[str]:
    """Every variable that is read, attribute that is touched, and name that is imported."""
    nodes = list(ast.walk(tree))
    read = {n.id for n in nodes if isinstance(n, ast.Name) and isinstance(n.ctx, ast.Load)}
    read |= {node.name for node in nodes if isinstance(node, ast.alias)}
    return read | {node.attr for node in nodes if isinstance(node, ast.Attribute)}


def offered(tree: ast.Module) -> set[str]:
    """The names that a module defines and a VM would keep: all but its functions' variables."""
    return set(_defined(tree, in_function=False))


def _defined(node: ast.AST, in_function: bool) -> Iterator[str]:
    match node:
        case ast.FunctionDef(name) | ast.ClassDef(name) | ast.arg(name):
            yield name
        case ast.Attribute(ast.Name("self"), name, ast.Store()):
            yield name
        case ast.Name(name, ast.Store()) if not in_function:
            yield name
    for child in ast.iter_child_nodes(node):
        yield from _defined(child, in_function or isinstance(node, ast.FunctionDef))


def _fixed(program: Mapping[str, ast.Module]) -> Iterator[str]:
    """Names that are reached through a string, or that come from outside the program."""
    yield from dir(builtins)
    for module, tree in program.items():
        yield from module.split(".")
        for node in ast.walk(tree):
            match node:
                case ast.Constant(str(text)) if re.fullmatch(r"[\w.]+", text):
                    yield from text.split(".")
                case ast.ImportFrom(source, aliases) if source not in program:
                    yield from (alias.name for alias in aliases)
                case ast.Import(aliases):
                    yield from (part for alias in aliases for part in alias.name.split("."))


def _ancestry(program: Mapping[str, ast.Module], module: str) -> set[str]:
    """A module, and those that its classes' bases come from."""
    tree = program[module]
    classes = [node for node in ast.walk(tree) if isinstance(node, ast.ClassDef)]
    bases = {name for each in classes for base in each.bases for name in identifiers(base)}
    family = {module}
    for node in ast.walk(tree):
        if isinstance(node, ast.ImportFrom):
            for alias in node.names:
                inner = f"{node.module}.{alias.name}"
                source = inner if inner in program else str(node.module)
                if (alias.asname or alias.name) in bases and source in program:
                    family |= _ancestry(program, source)
    return family


def rename(
    program: Mapping[str, ast.Module], keep: Set[str], neighbours: Iterable[set[str]] = ()
) -> None:
    """`keep` must hold every attribute and keyword of the firmware that the program uses.

    The names of each set of `neighbours` will share a namespace, and so stay distinct.
    """
    own = set().union(*map(offered, program.values())) - set(keep) - set(_fixed(program))
    own = {name for name in own if not name.startswith("__")}
    mentioned = {module: identifiers(tree) for module, tree in program.items()}
    rivals: dict[str, set[str]] = defaultdict(set)
    families = [set().union(*(mentioned[m] for m in _ancestry(program, each))) for each in program]
    for together in (*families, *neighbours):
        for name in together & own:
            rivals[name] |= together
    short: dict[str, str] = {}
    for name in sorted(own, key=lambda name: (-len(rivals[name]), name)):
        taken = {short.get(rival, rival) for rival in rivals[name]}
        short[name] = next(f"_{n}" for n in itertools.count() if f"_{n}" not in taken)
    for tree in program.values():
        for node in ast.walk(tree):
            for field in _FIELDS.get(type(node), ()):
                setattr(node, field, short.get(getattr(node, field), getattr(node, field)))
            if isinstance(node, ast.Global | ast.Nonlocal):
                node.names = [short.get(name, name) for name in node.names]
