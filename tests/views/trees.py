"""The search tree may leave nodes out, but all that it says must be true of the oracle's calls."""

from copy import copy

from tests.forms import text_of
from tests.views.oracle import Call


def check_tree(panel, search, now):
    panel = copy(panel)
    for later in panel.select("li.later"):  # Branches that were seen before a rewind.
        call, parent = call_of(later, search), call_of(later.find_parent("li"), search)
        assert (call.step > now.step, call.path[:-1]) == (True, parent.path)
        later.decompose()
    root, above = panel.select_one("li"), panel.select_one(".above")
    levels_above = int(above.text.split()[-1]) if above else 0
    assert call_of(root, search).path == (now.path or now.turn)[: levels_above + 1]
    check_node(root, search, now)
    shown = [call_of(node, search) for node in panel.select("li:not(.pruned)")]
    assert not now.path or now.path in [call.path for call in shown]


def call_of(node, search):
    return search.calls[int(node.button["value"])]


def branches(call, now):
    return [branch for step, branch in call.branches if step <= now.step or not now.path]


def children(call, now):
    return [branch for branch in branches(call, now) if isinstance(branch, Call)]


def descendants(call, now):
    return [each for child in children(call, now) for each in (child, *descendants(child, now))]


def count(node, kind):
    """The number in one of the node's own small labels, such as +3."""
    label = node.find("small", class_=kind, recursive=False)
    return int(label.text[1:]) if label else 0


def state(call, now):
    if call.returned <= now.step:
        return "solved" if any(c.solved for c in (call, *descendants(call, now))) else "dead"
    return "current" if call.path == now.path and not call.solved else "open"


def check_node(node, search, now):
    call = call_of(node, search)
    assert text_of(node.button) == str(call.path[-1] or "empty")
    assert node["class"] == [state(call, now)] + ["solution"] * call.solved
    if count(node, "below"):
        hidden = descendants(call, now)
        assert count(node, "below") == len(hidden)
        return
    shown = node.ul.find_all("li", recursive=False) if node.ul else []
    unfolded = [branch for below in shown for branch in unfold(below, search, now)]
    assert unfolded == [getattr(branch, "step", branch) for branch in branches(call, now)]


def unfold(node, search, now):
    """The names of the choices that a node prunes, or the step at which its corridor begins."""
    if "pruned" in node["class"]:
        names, (first, dots, last) = search.problem.choices, node.text.partition("…")
        return names[names.index(first) : names.index(last) + 1] if dots else node.text.split()
    check_node(node, search, now)
    call = call_of(node, search)
    for _ in range(count(node, "folded")):
        parent = search.calls[call.step - 1]
        assert [child.step for child in children(parent, now)] == [call.step]
        call = parent
    return [call.step]
