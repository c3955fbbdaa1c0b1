"""Figures that a lesson quotes, such as `{{ demo.moves }}`. The engine supplies every one."""

import re
from collections.abc import Callable
from functools import lru_cache
from typing import Any

from webapp.course.blocks import Block
from webapp.i18n import number
from webapp.inputs import BadInput
from webapp.search.record import MAX_MOVES
from webapp.search.trace import Trace
from webapp.stepper.session import Session
from webapp.stepper.setup import Setup

_OF_ANY_RUN: dict[str, Callable[[Trace[Any]], object]] = {
    "outcome": lambda run: run.outcome,
    "moves": lambda run: run.step,
    "pushes": lambda run: run.pushes,
    "nodes": lambda run: run.pushes + 1,
    "backtracks": lambda run: run.backtracks,
    "depth": lambda run: run.depth,
    "deepest": lambda run: run.deepest,
    "d": lambda run: run.top.d,
    "solutions": lambda run: run.solutions,
    "first": lambda run: run.record.finds[0] if run.solutions else None,
}


def fact(block: Block, expression: str) -> object:
    """The value of `name`, at the run's end or `@step`; in a comparison, of side `a.` or `b.`."""
    if not block.fixed:
        raise BadInput(f"The block “{block.id}” has no fixed run to quote.")
    session = _session(block.fixed)
    if expression == "difference" and session.comparison:
        return session.comparison.difference()[0]
    facts = {**_OF_ANY_RUN, **block.fixed.facts}
    parts = re.fullmatch(r"(?:(?P<side>[ab])\.)?(?P<name>\w+)(?:@(?P<step>\d{1,6}))?", expression)
    if not parts or parts["name"] not in facts:
        raise BadInput(
            f"“{expression}” is no figure of “{block.id}”. There are: {', '.join(facts)}, "
            "each also at a step, as in cell@4."
        )
    if parts["side"] and not session.comparison:
        raise BadInput(f"“{expression}” names a side, but “{block.id}” is no comparison.")
    if not parts["side"] and session.comparison:
        raise BadInput(
            f"“{expression}” needs a side, because “{block.id}” compares two runs: "
            f"write a.{expression} or b.{expression}."
        )
    run = session.runs[parts["side"] == "b"]
    run.seek(int(parts["step"] or MAX_MOVES))
    return facts[parts["name"]](run)


@lru_cache(maxsize=4)
def _session(setup: Setup) -> Session:
    return Session(setup, "quoted")


def quoted(block: Block, expression: str) -> str:
    value = fact(block, expression)
    if value is None:
        raise BadInput(f"The run of “{block.id}” has no “{expression}”.")
    return number(value) if isinstance(value, int) else str(value)


def check_expectations(block: Block, expected: object) -> None:
    """Hold a block to what the lesson's words say about it."""
    if not isinstance(expected, dict):
        raise BadInput('“expect” must be a table, such as { outcome = "found" }.')
    for expression, value in expected.items():
        if isinstance(value, dict):  # TOML reads the unquoted a.moves as a table in a table.
            check_expectations(block, {f"{expression}.{name}": value[name] for name in value})
            continue
        actual = str(fact(block, expression)).replace("\N{NO-BREAK SPACE}", " ")
        if actual != str(value):
            raise BadInput(f"“expect” says {expression} = {value}, but the run gives {actual}.")
