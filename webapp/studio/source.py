"""A learner's source, compiled so that it can be stopped and watched."""

import ast
import builtins
from types import CodeType

FILE = "<program>"
MODULE = "program"
CHECK, READ = "__check__", "__read__"  # Functions that the compiled code expects among builtins.


class _Guards(ast.NodeTransformer):
    """`except` and `finally` can swallow the signal that stops a program, so they pass it on."""

    def visit_ExceptHandler(self, node: ast.ExceptHandler) -> ast.AST:
        self.generic_visit(node)
        _guard(node.body)
        return node

    def visit_While(self, node: ast.While) -> ast.AST:
        """`while True: pass` is one jump onto itself, which Python 3.11 shows to no tracer."""
        self.generic_visit(node)
        if isinstance(node.test, ast.Constant):
            _guard(node.body)
        return node

    def visit_Try(self, node: ast.Try) -> ast.AST:
        self.generic_visit(node)
        if node.finalbody:
            _guard(node.finalbody)
        return node


def _guard(body: list[ast.stmt]) -> None:
    check = ast.Expr(ast.Call(ast.Name(CHECK, ast.Load()), [], []))
    body.insert(0, ast.copy_location(check, body[0]))


class _Reads(_Guards):
    """`a[i][j]` becomes a call, so that reading a copy of the maze is seen too."""

    def visit_Subscript(self, node: ast.Subscript) -> ast.AST:
        self.generic_visit(node)
        row = node.value
        if not (isinstance(node.ctx, ast.Load) and isinstance(row, ast.Subscript)):
            return node
        if any(isinstance(part, ast.Slice) for at in (row, node) for part in ast.walk(at.slice)):
            return node
        call = ast.Call(ast.Name(READ, ast.Load()), [row.value, row.slice, node.slice], [])
        return ast.copy_location(call, node)


def compiled(source: str, with_reads: bool = False) -> CodeType:
    tree = (_Reads() if with_reads else _Guards()).visit(ast.parse(source, FILE))
    return compile(ast.fix_missing_locations(tree), FILE, "exec", dont_inherit=True)


def loop_lines(source: str) -> set[int]:
    return {n.lineno for n in ast.walk(ast.parse(source)) if isinstance(n, ast.For | ast.While)}


def changing_lines(source: str) -> set[int]:
    """The lines that may change an object or a global. After any other, none need be looked at."""
    nodes = list(ast.walk(ast.parse(source)))
    harmless = {*vars(builtins), *(n.name for n in nodes if isinstance(n, ast.FunctionDef))}
    harmless -= {"setattr", "next"}
    shared = {name for node in nodes if isinstance(node, ast.Global) for name in node.names}

    def changes(node: ast.expr | ast.stmt) -> bool:
        if isinstance(node, ast.Call):
            return not (isinstance(node.func, ast.Name) and node.func.id in harmless)
        if isinstance(node, ast.Name):
            return node.id in shared and isinstance(node.ctx, ast.Store)
        is_part = isinstance(node, ast.Subscript | ast.Attribute)
        return isinstance(node, ast.AugAssign) or (
            is_part and not isinstance(getattr(node, "ctx", None), ast.Load)
        )

    found = (node for node in nodes if isinstance(node, ast.expr | ast.stmt) and changes(node))
    return {line for n in found for line in range(n.lineno, (n.end_lineno or n.lineno) + 1)}
