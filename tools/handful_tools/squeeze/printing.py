"""Writes a tree as source, with each statement on the line where it began."""

import ast
import re

_MARK = re.compile(r"\s*__line_(\d+)__")


def _marked(body: list[ast.stmt]) -> list[ast.stmt]:
    marks = [ast.Expr(ast.Name(f"__line_{each.lineno}__")) for each in body]
    return [statement for pair in zip(marks, body) for statement in pair]


def source_of(tree: ast.Module) -> str:
    """The tree is used up."""
    for node in list(ast.walk(tree)):
        match node:
            case ast.Assign([ast.Tuple()], ast.Tuple([_, _, *_])):
                # With the brackets that `unparse` adds, a swap would build a tuple on the heap.
                node.value = ast.Name(ast.unparse(node.value)[1:-1])
        for field in ("body", "orelse", "finalbody"):
            body = getattr(node, field, None)
            if not isinstance(body, list):
                continue
            if field == "body" and not body and node is not tree:
                body.append(ast.Pass())
            elif field == "orelse" and len(body) == 1 and isinstance(body[0], ast.If):
                continue  # a mark would turn `elif` into two lines
            else:
                setattr(node, field, _marked(body))
    lines: list[str] = []
    for line in ast.unparse(ast.fix_missing_locations(tree)).splitlines():
        if mark := _MARK.fullmatch(line):
            lines += [""] * (int(mark[1]) - 1 - len(lines))
        elif line:
            lines.append(line)
    return "\n".join(lines) + "\n"
