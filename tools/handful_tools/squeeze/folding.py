"""Folds helper modules into the module that loads them, since each costs heap.

The result is compiled under a name such as "terms+piles+rules", with 500 lines for each part.
So line 1099 in a traceback is line 99 of the third part. Higher numbers would cost more heap.
"""

import ast
import builtins
from collections.abc import Iterator, Mapping, Set

from handful_tools.squeeze.renaming import names_read

_LINES_A_PART = 500
# Only these may take in a module that others import too. Each is in memory whenever one of those
# is, and the first that imports the module gets it. A game's modules go by their inner names.
_FIRST_CHOICES = (
    "handful.saving handful.console handful.play.start rules screen bots.normal".split()
)
_LOADED_BY_NAME = "about notation fingers bots.easy bots.hard bots.random".split()
# The menus need these without the rest of a game, so the very first choice takes them in.
_MENUS_NEED = ["handful.chance", "handful.table"]

Program = Mapping[str, ast.Module]


def _inner(module: str) -> str:
    """A game's module by its name within the game; any other by its whole name."""
    return ".".join(module.split(".")[2:]) if module.startswith("games.") else module


def _rank(module: str) -> int:
    choices = (*_FIRST_CHOICES, _inner(module))
    return choices.index(_inner(module))


def _imported(program: Program, nodes: "Iterator[ast.AST] | list[ast.stmt]") -> list[str]:
    found = []
    for node in nodes:
        if isinstance(node, ast.Import):
            found += [alias.name for alias in node.names]
        elif isinstance(node, ast.ImportFrom):
            inner = [f"{node.module}.{alias.name}" for alias in node.names]
            found += [name if name in program else str(node.module) for name in inner]
    return [name for name in found if name in program]


def globals_of(module: str, tree: ast.Module) -> dict[str, str]:
    """Each global of a module, and the dotted name of what it stands for."""
    found: dict[str, str] = {}
    for node in tree.body:
        if isinstance(node, ast.Import | ast.ImportFrom):
            source = getattr(node, "module", "")
            found |= {each.asname or each.name: f"{source}.{each.name}" for each in node.names}
        elif isinstance(node, ast.FunctionDef | ast.ClassDef):
            found[node.name] = f"{module}.{node.name}"
        else:
            names = (each for each in ast.walk(node) if isinstance(each, ast.Name))
            found |= {n.id: f"{module}.{n.id}" for n in names if isinstance(n.ctx, ast.Store)}
    return found


def _must_stay(program: Program) -> set[str]:
    named = (*_FIRST_CHOICES, *_LOADED_BY_NAME)
    stay = {name for name in program if _inner(name) in named}
    for name, tree in program.items():
        stay.add(name.rpartition(".")[0])
        plain = [node for node in tree.body if isinstance(node, ast.ImportFrom)]
        stay.update(_imported(program, (node for node in ast.walk(tree) if node not in plain)))
        stay.update(str(node.value) for node in ast.walk(tree) if isinstance(node, ast.Constant))
    imported = {each for tree in program.values() for each in _imported(program, tree.body)}
    return stay & set(program) | program.keys() - imported


def plan(program: Program) -> dict[str, list[str]]:
    """For each module that takes others in, all of its parts, with itself last."""
    needs = {name: _imported(program, tree.body) for name, tree in program.items()}
    needs.get(_FIRST_CHOICES[0], []).extend(_MENUS_NEED)
    stay = _must_stay(program)

    def reach(module: str, parts: list[str]) -> list[str]:
        for needed in needs[module]:
            if needed not in stay and needed not in parts:
                reach(needed, parts)
        parts.append(module)
        return parts

    while True:
        reached = {host: reach(host, []) for host in sorted(stay, key=lambda m: (_rank(m), m))}
        hosts: dict[str, list[str]] = {}
        for host, parts in reached.items():
            for part in parts:
                hosts.setdefault(part, []).append(host)
        folds = {h: [p for p in parts if hosts[p][0] == h] for h, parts in reached.items()}
        misfits = {
            part for each in folds.values() for part in _misfits(program, each, hosts, needs)
        }
        if not misfits:
            return {host: parts for host, parts in folds.items() if len(parts) > 1}
        stay |= misfits


def _misfits(
    program: Program,
    parts: list[str],
    hosts: Mapping[str, list[str]],
    needs: Mapping[str, list[str]],
) -> Iterator[str]:
    """The parts that would clash with another, make imports circular, or bring in too much."""
    host = parts[-1]
    below = set(needs[host])  # all that the host imports, none of which may then import it
    for _ in needs:
        below = below.union(*(needs[each] for each in below))
    taken = dict.fromkeys(dir(builtins), "") | globals_of(host, program[host])
    for part in parts[:-1]:
        own = globals_of(part, program[part])
        clashes = any(taken.get(name, origin) != origin for name, origin in own.items())
        homes = {hosts[needed][0] for needed in needs[part]} - {host, *needs[part]}
        shared = len(hosts[part]) > 1 and _rank(host) == len(_FIRST_CHOICES)
        upwards = any(_rank(home) >= _rank(host) for home in homes)
        if clashes or shared or upwards or not below.isdisjoint(hosts[part][1:]):
            yield part
        taken |= own


def fold(program: dict[str, ast.Module], folds: Mapping[str, list[str]], keep: Set[str]) -> None:
    """Carry out a plan.

    A console's module leaves a stub, through which outside code still finds the names in `keep`.
    """
    homes = {part: host for host, parts in folds.items() for part in parts}
    outside = [part for part in homes if homes[part] != part and not part.startswith("games.")]
    unread = set(keep).difference(*map(names_read, program.values()))
    stubs = {part: _stub(program[part], part, homes[part], keep, unread) for part in outside}
    for name, tree in program.items():
        tree.body = [new for old in tree.body for new in _redirected(old, homes, homes.get(name))]
    for host, parts in folds.items():
        trees = [program.pop(part) for part in parts]
        for index, tree in enumerate(trees):
            ast.increment_lineno(ast.fix_missing_locations(tree), index * _LINES_A_PART)
        program[host] = ast.Module([node for tree in trees for node in tree.body], [])
    program |= {part: stub for part, stub in stubs.items() if stub.body}


def _stub(tree: ast.Module, part: str, host: str, keep: Set[str], unread: Set[str]) -> ast.Module:
    """It takes with it the `unread` constants, which only outside code still needs."""
    spare = [node for node in tree.body if _is_constant(node, unread)]
    tree.body = [node for node in tree.body if node not in spare]
    own = globals_of(part, tree)
    names = [name for name in own if name in keep and own[name] == f"{part}.{name}"]
    imports = ast.parse(f"from {host} import {', '.join(names)}" if names else "").body
    return ast.Module(imports + spare, [])


def _is_constant(node: ast.stmt, names: Set[str]) -> bool:
    match node:
        case ast.Assign([ast.Name(name)], ast.Constant() | ast.UnaryOp(_, ast.Constant())):
            return name in names
    return False


def _redirected(node: ast.stmt, homes: Mapping[str, str], here: str | None) -> list[ast.stmt]:
    if not isinstance(node, ast.ImportFrom):
        return [node]
    lines = []
    for alias in node.names:
        local = alias.asname or alias.name
        if home := homes.get(f"{node.module}.{alias.name}"):  # a whole module
            package, _, name = home.rpartition(".")
            itself = f"{local} = __import__('sys').modules[__name__]"
            lines.append(itself if home == here else f"from {package} import {name} as {local}")
        elif (home := homes.get(str(node.module), str(node.module))) != here:
            lines.append(f"from {home} import {alias.name} as {local}")
        elif local != alias.name:
            lines.append(f"{local} = {alias.name}")
    joined = ast.Expr(ast.Name("; ".join(lines)))  # printed as it stands, on one line
    return [ast.copy_location(joined, node)] if lines else []
