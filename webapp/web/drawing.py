"""Filters for what is drawn anew at every step, where a template's own loops are too slow."""

from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import Any

from markupsafe import Markup, escape

from webapp import i18n
from webapp.stepper.tree import Node


def often(macro: Callable[..., Markup]) -> Callable[..., Markup]:
    """For a macro that draws the same few things at step after step, in any language."""
    kept = lru_cache(maxsize=2048)(lambda _language, *arguments: macro(*arguments))
    return lambda *arguments: kept(i18n.language.get(), *arguments)


def each(rows: Iterable[Iterable[object]], macro: Callable[..., Markup]) -> Markup:
    return Markup("".join([macro(*row) for row in rows]))


def nested(root: Node, scene: Any, opening: Callable[..., Markup]) -> Markup:
    """A tree as lists in lists. A recursive loop in the template takes three times as long."""

    def item(node: Node | str) -> str:
        if isinstance(node, str):
            return f'<li class="pruned"><s>{escape(node)}</s></li>'
        names = scene.id, scene.node_step(node.step), scene.state_name(node.state), node.status
        facts = node.solution, node.is_here, node.folded, node.hidden, node.hidden_solutions
        below = "".join(map(item, node.branches))
        return f"{opening(*names, *facts)}{below and f'<ul>{below}</ul>'}</li>"

    return Markup(item(root))
