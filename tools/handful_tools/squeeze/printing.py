"""Writes a tree as source, with each statement on the line where it began.

A line costs a byte of heap, so inside a function a *plain* statement, which calls, indexes and
divides nothing, shares the line of a neighbour.
"""

import ast
import re

_MARK = re.compile(r"\s*__line_(\d+)__")
_JOIN = "__join__"  # starts a block that goes on the line of its heading
_SIMPLE = (ast.Assign, ast.AugAssign, ast.Expr, ast.Return, ast.Break, ast.Continue, ast.Pass)
_MAY_FAIL = (ast.Call, ast.Subscript, ast.YieldFrom, ast.Div, ast.FloorDiv, ast.Mod)


def _is_plain(node: ast.stmt) -> bool:
    return isinstance(node, _SIMPLE) and not any(isinstance(n, _MAY_FAIL) for n in ast.walk(node))


def _runs(body: list[ast.stmt]) -> list[list[ast.stmt]]:
    """The statements of each line. All but one of them are plain."""
    runs: list[list[ast.stmt]] = []
    for node in body:
        last = runs[-1] if runs else []
        joins = last and isinstance(last[-1], _SIMPLE) and isinstance(node, _SIMPLE)
        if joins and (_is_plain(node) or all(map(_is_plain, last))):
            last.append(node)
        else:
            runs.append([node])
    return runs


def _printed(node: ast.stmt) -> str:
    match node:
        case ast.Assign([ast.Tuple()], ast.Tuple([_, _, *_])):
            # With the brackets that `unparse` adds, a swap would build a tuple on the heap.
            node.value = ast.Name(ast.unparse(node.value)[1:-1])
    return ast.unparse(node)


def _marked(body: list[ast.stmt], in_function: bool) -> list[ast.stmt]:
    """Each line's statements after a mark with its number, or all after a mark to join up."""
    if in_function and body and all(map(_is_plain, body)):
        return [ast.Expr(ast.Name(_JOIN + "; ".join(map(_printed, body))))]
    marked: list[ast.stmt] = []
    for run in _runs(body) if in_function else [[node] for node in body]:
        leader = next((node for node in run if not _is_plain(node)), run[0])
        marked.append(ast.Expr(ast.Name(f"__line_{leader.lineno}__")))
        simple = isinstance(run[0], _SIMPLE)
        marked.append(ast.Expr(ast.Name("; ".join(map(_printed, run)))) if simple else run[0])
    return marked


def source_of(tree: ast.Module) -> str:
    """The tree is used up."""
    nodes = list(ast.walk(ast.fix_missing_locations(tree)))
    inside = {n for each in nodes if isinstance(each, ast.FunctionDef) for n in ast.walk(each)}
    for node in nodes:
        for field in ("body", "orelse", "finalbody"):
            body = getattr(node, field, None)
            if not isinstance(body, list):
                continue
            if field == "body" and not body and node is not tree:
                body.append(ast.Expr(ast.Name(_JOIN + "pass")))
            elif field == "orelse" and len(body) == 1 and isinstance(body[0], ast.If):
                continue  # a mark would turn `elif` into two lines
            else:
                setattr(node, field, _marked(body, node in inside))
    lines: list[str] = []
    for line in ast.unparse(ast.fix_missing_locations(tree)).splitlines():
        if mark := _MARK.fullmatch(line):
            lines += [""] * (int(mark[1]) - 1 - len(lines))
        elif line.lstrip().startswith(_JOIN):
            lines[-1] += " " + line.lstrip().removeprefix(_JOIN)
        elif line:
            lines.append(line)
    return "\n".join(lines) + "\n"
