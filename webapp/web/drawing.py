"""For what is drawn anew at every step, where Jinja's own loops and calls are too slow."""

from collections.abc import Callable, Iterable
from functools import lru_cache
from itertools import starmap
from typing import Any

from markupsafe import Markup, escape

from webapp.i18n import language
from webapp.stepper.tree import Node
from webapp.web.compiling import Macro

MOST = 2048  # Drawings that are remembered for one macro. Ask for fewer where they can be large.


@lru_cache(maxsize=128)
def _remembering(macro: Macro, _language: str, most: int = MOST) -> Callable[..., str]:
    return lru_cache(maxsize=most)(macro.draw)


def each(rows: Iterable[Iterable[object]], macro: Macro, most: int = MOST) -> Markup:
    """What a macro draws of each row of arguments. It must depend on nothing but the language."""
    return Markup("".join(starmap(_remembering(macro, language.get(), most), rows)))


def nested(root: Node, scene: Any, macro: Macro) -> Markup:
    """A tree as lists in lists. A recursive loop in the template takes three times as long."""
    return Markup(_item(root, scene, _remembering(macro, language.get())))


def _item(node: Node | str, scene: Any, opening: Callable[..., str]) -> str:
    if isinstance(node, str):
        return f'<li class="pruned"><s>{escape(node)}</s></li>'
    names = scene.id, scene.node_step(node.step), scene.state_name(node.state), node.status
    facts = node.solution, node.is_here, node.folded, node.hidden, node.hidden_solutions
    below = "".join([_item(branch, scene, opening) for branch in node.branches])
    return f"{opening(*names, *facts)}{below and f'<ul>{below}</ul>'}</li>"
