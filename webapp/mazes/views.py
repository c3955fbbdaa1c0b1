"""The views that a stepper can show, as an address or a lesson names them."""

from collections.abc import Iterable

from webapp.i18n import N_, _
from webapp.inputs import BadInput, excerpt
from webapp.mazes.address import QueensSetup, Setup

VIEWS = {
    "stack": N_("Stack"),
    "calls": N_("Calls"),
    "compass": N_("Compass"),
    "code": N_("Code"),
    "tree": N_("Search tree"),
    "numbers": N_("Array numbers"),
    "text": N_("Board as text"),
    "overlay": N_("Both paths on one board"),
    "fog": N_("Walker’s view"),
    "fine": N_("One try at a time"),
    "predict": N_("Predict"),
}
READABLE_CELLS = 1000  # Views that show something on every cell stop at this size.


def offered(setup: Setup) -> list[str]:
    if isinstance(setup, QueensSetup):
        return ["stack", "calls", "code", "tree", "fine"]
    unfit = {"overlay"} if len(setup.rules) == 1 else {"code", "tree", "fine", "predict", "fog"}
    if setup.maze.rows * setup.maze.cols > READABLE_CELLS:
        unfit |= {"numbers", "text", "fog"}
    return [view for view in VIEWS if view not in unfit]


def read_views(lists: Iterable[str], setup: Setup) -> frozenset[str]:
    """Those of the named views that suit this setup. Names may be joined by commas."""
    names = [name for text in lists for name in text.split(",") if name]
    for name in names:
        if name not in VIEWS and name != "none":
            raise BadInput(_("There is no view called “%(name)s”.", name=excerpt(name)))
    return frozenset(names).intersection(offered(setup))


def view_list(views: Iterable[str]) -> str:
    return ",".join(view for view in VIEWS if view in views) or "none"
