"""Removes what only readers and type checkers need."""

import ast

_FLAG = "TYPE_CHECKING"


class _Trimmer(ast.NodeTransformer):
    def visit_If(self, node: ast.If) -> ast.AST | None:
        return None if ast.unparse(node.test) == _FLAG else self.generic_visit(node)

    def visit_Assign(self, node: ast.Assign) -> ast.AST | None:
        return None if ast.unparse(node.targets[0]) == _FLAG else self.generic_visit(node)

    def visit_AnnAssign(self, node: ast.AnnAssign) -> ast.AST | None:
        if node.value is None:
            return None
        return self.visit_Assign(ast.copy_location(ast.Assign([node.target], node.value), node))

    def visit_Expr(self, node: ast.Expr) -> ast.AST | None:
        return None if isinstance(node.value, ast.Constant) else self.generic_visit(node)

    def visit_arg(self, node: ast.arg) -> ast.AST:
        node.annotation = None
        return node

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST | None:
        node.returns = None
        self.generic_visit(node)
        abstract = [ast.unparse(each) for each in node.body] == ["raise NotImplementedError"]
        return None if abstract else node

    def visit_ClassDef(self, node: ast.ClassDef) -> ast.AST:
        """Free two places in the class's table, if there is a spare line to say it on."""
        self.generic_visit(node)
        if node.body and node.body[0].lineno > node.lineno + 1:
            spare = ast.parse("del __module__, __qualname__").body[0]
            node.body.insert(0, ast.increment_lineno(spare, node.lineno))
        return node

    def visit_JoinedStr(self, node: ast.JoinedStr) -> ast.AST:
        """As MicroPython would, since CPython may print an f-string in a form that it refuses."""
        values: list[ast.expr] = []
        method = ast.Attribute(ast.Constant(self._template(node, values)), "format", ast.Load())
        return ast.Call(method, values, [])

    def _template(self, node: ast.expr, values: list[ast.expr]) -> str:
        if isinstance(node, ast.JoinedStr):
            return "".join(self._template(part, values) for part in node.values)
        if isinstance(node, ast.FormattedValue):
            values.append(self.visit(node.value))
            conversion = f"!{chr(node.conversion)}" if node.conversion > 0 else ""
            spec = ":" + self._template(node.format_spec, values) if node.format_spec else ""
            return "{" + conversion + spec + "}"
        return str(ast.literal_eval(node)).replace("{", "{{").replace("}", "}}")


def trim(tree: ast.Module) -> ast.Module:
    """Drop type-checking blocks, annotations, docstrings, abstract methods and classes' labels."""
    _Trimmer().visit(tree)
    return tree
