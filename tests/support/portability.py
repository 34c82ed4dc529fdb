"""Finds what CPython accepts in a source file and the PyBadge's firmware does not."""

import ast
import builtins
import functools
import pkgutil
import re

from handful_tools import payload
from handful_tools.sim import Badge, build

# Methods that some type has on CPython and none has on the badge.
MISSING_METHODS = {
    name
    for kind in build.METHODS
    for name in dir(pkgutil.resolve_name(kind))
    if not name.startswith("_") and callable(getattr(pkgutil.resolve_name(kind), name))
} - {name for names in build.METHODS.values() for name in names.split()}
MISSING_BUILTINS = {name for name in dir(builtins) if name[0] != "_"} - set(build.BUILTINS)


@functools.cache
def device_sources():
    """Every module that is installed, Adafruit's included, by its path on the drive."""
    files = payload.build(compiled=False)
    return {path: source.decode() for path, source in files.items() if path.endswith(".py")}


def module_name(path):
    name = path.removeprefix("lib/").removesuffix(".py").removesuffix("/__init__")
    return name.replace("/", ".")


def running_nodes(node):
    """The syntax that the badge runs: no annotations, and nothing meant for a type checker."""
    yield node
    for field, value in ast.iter_fields(node):
        if field in ("annotation", "returns") or (field == "body" and _is_for_typing(node)):
            continue
        for child in value if isinstance(value, list) else [value]:
            if isinstance(child, ast.AST):
                yield from running_nodes(child)


def _is_for_typing(node):
    if isinstance(node, ast.Try):  # Adafruit's way
        return getattr(node.body[0], "module", "") == "typing"
    return isinstance(node, ast.If) and ast.unparse(node.test) == "TYPE_CHECKING"


def imports(source):
    """The dotted name of everything imported when the source runs."""
    for node in running_nodes(ast.parse(source)):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and not node.level:  # not a game's own file
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


@functools.cache
def _firmware_module(name):
    for board in ("pybadge", "picosystem"):
        try:
            return Badge(code="", board=board).load(name)
        except ImportError:
            continue


def _pads_text(node):
    spec = ast.unparse(node.format_spec).rstrip("'\"") if node.format_spec else ""
    return any(letter.isdigit() for letter in spec) and spec[-1] not in "bdfx"


def faults(source):
    """A line for each use of something that the firmware lacks."""
    installed = {module_name(path) for path in device_sources()}
    firmware = {*build.MODULES, *build.STAND_INS}
    nodes = list(running_nodes(ast.parse(source)))
    used = list(imports(source))
    modules = firmware & set(used)
    defined = {node.name for node in nodes if isinstance(node, ast.FunctionDef | ast.ClassDef)}
    defined |= {node.arg for node in nodes if isinstance(node, ast.arg)}
    for node in nodes:
        if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
            defined.add(node.id)
        elif isinstance(node, ast.alias):
            defined.add(node.asname or node.name)
        elif isinstance(node, ast.Attribute) and ast.unparse(node.value) in modules:
            used.append(ast.unparse(node))

    for name in used:
        module, _, member = name.partition(".")
        if module not in firmware:
            if name not in installed and name.rpartition(".")[0] not in installed:
                yield f"no module {name}"
        elif member and module != "board" and not hasattr(_firmware_module(module), member):
            yield f"no {name}"  # the type check has each board's own pins

    for node in nodes:
        if isinstance(node, ast.Name) and node.id in MISSING_BUILTINS - defined:
            yield f"line {node.lineno}: no built-in {node.id}"
        elif isinstance(node, ast.FormattedValue) and _pads_text(node):
            yield f"line {node.lineno}: a width counts bytes, not letters; for a number, add d"
        elif isinstance(node, ast.Slice) and node.step:
            yield f"line {node.lineno}: only a list takes a slice with a step"
        elif isinstance(node, ast.Call):
            yield from (f"line {node.lineno}: {fault}" for fault in _call_faults(node))
        elif isinstance(node, ast.JoinedStr) and _has_two_f_strings(source, node):
            yield f"line {node.lineno}: firmware 9.1 cannot join one f-string to another"


def _has_two_f_strings(source, node):
    text = ast.get_source_segment(source if isinstance(source, str) else source.decode(), node)
    return re.search(r"""\bf(["'])(?:(?!\1).)*\1(\s|#.*)*f["']""", text or "")


@functools.cache
def _own_methods():
    trees = (ast.parse(source) for source in device_sources().values())
    nodes = (node for tree in trees for node in ast.walk(tree))
    return {node.name for node in nodes if isinstance(node, ast.FunctionDef)}


def _call_faults(call):
    if isinstance(call.func, ast.Name):
        if call.func.id == "next" and len(call.args) > 1:
            yield "next takes no default"
        if call.func.id in ("zip", "sum", "int", "round", "str", "bytes") and call.keywords:
            yield f"{call.func.id} takes no keywords"
    elif isinstance(call.func, ast.Attribute) and call.func.attr not in _own_methods():
        method = call.func.attr
        if method in MISSING_METHODS:
            yield f"no method {method}"
        if method in ("split", "rsplit", "encode", "decode") and call.keywords:
            yield f"{method} takes no keywords"
        if method in ("startswith", "endswith") and isinstance(call.args[0], ast.Tuple):
            yield f"{method} takes no tuple"
