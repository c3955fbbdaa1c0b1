"""Jinja, with short cuts for its common cases. Templates draw exactly what they would without."""

from collections.abc import Callable
from types import MethodType
from typing import Any

import markupsafe
from jinja2 import Environment, nodes, runtime
from jinja2.compiler import CodeGenerator, Frame


def escape(value: object) -> str:
    """What needs no escaping is not copied into a `Markup`: it is only joined to the output."""
    if type(value) is str:
        if not ("&" in value or "<" in value or ">" in value or '"' in value or "'" in value):
            return value
    elif type(value) is int:
        return str(value)
    elif type(value) is markupsafe.Markup:
        return value
    return markupsafe.escape(value)


class Macro(runtime.Macro):
    """With all its arguments given in order, there is nothing to sort out.

    `draw` takes them so, and gives the HTML as a plain string.
    """

    def __init__(self, environment: Environment, draw: Callable[..., str], *more: Any) -> None:
        super().__init__(environment, draw, *more)
        _name, arguments, *takes_more, escapes = more
        self.draw, self._plain_count = draw, escapes and not any(takes_more) and len(arguments)

    def __call__(self, *arguments: Any, **named: Any) -> str:
        if arguments and len(arguments) == self._plain_count and not named:
            return str.__new__(markupsafe.Markup, self.draw(*arguments))
        return super().__call__(*arguments, **named)


class _Context(runtime.Context):
    """Jinja asks everything that a template calls whether it wants the context. These never do."""

    def call(self, callee: Callable[..., Any], /, *arguments: Any, **named: Any) -> Any:
        if type(callee) not in (Macro, MethodType):
            return super().call(callee, *arguments, **named)
        if named:
            named.pop("_loop_vars", None)
            named.pop("_block_vars", None)
        return callee(*arguments, **named)


class _Generator(CodeGenerator):
    def visit_Template(self, node: nodes.Template, frame: Frame | None = None) -> None:
        super().visit_Template(node, frame)
        self.writeline(f"from {__name__} import Macro, escape")


def quicken(environment: Environment) -> None:
    environment.context_class, environment.code_generator_class = _Context, _Generator
