"""The rules of a run, as an address names them."""

from webapp.i18n import _
from webapp.inputs import BadInput, BadParam, Params, integer, one_of
from webapp.problems.maze.rules import (
    CLOCKWISE_4,
    CLOCKWISE_8,
    CORNERS,
    MEMORIES,
    SEARCHES,
    Order,
    Rules,
)
from webapp.problems.spelling import read_directions

SIDES = ("_a", "_b")
FOUR_AND_EIGHT = (Rules(CLOCKWISE_4), Rules(CLOCKWISE_8))


def rule_params(rules: Rules, side: str = "") -> dict[str, str]:
    params = {"order": ",".join(rules.order), "memory": rules.memory, "corners": rules.corners}
    if rules.find_all:
        params["all"] = "1"
    if rules.search != "depth":
        params["search"] = rules.search
    return {name + side: value for name, value in params.items()}


def read_order(text: str) -> Order:
    order: list[str] = []
    for word, direction in read_directions(text):
        if direction in order:
            raise BadInput(_("The order names the direction “%(word)s” twice.", word=word))
        order.append(direction)
    return tuple(order)


def read_rules(params: Params, side: str = "", default: Rules = FOUR_AND_EIGHT[0]) -> Rules:
    """An order typed into `own` wins over the one chosen from the list."""
    name = "own" + side if params.get("own" + side, "").strip() else "order" + side
    try:
        order = read_order(params[name]) if params.get(name) else default.order
    except BadInput as error:
        raise BadParam(name, str(error)) from None
    memory = one_of(params, "memory" + side, MEMORIES, default.memory)
    search = one_of(params, "search" + side, SEARCHES, default.search)
    memory = memory if search == "depth" else "visited"
    find_all = integer(params, "all", 0, 1, default=0) and memory == "path" and not side
    corners = one_of(params, "corners" + side, CORNERS, default.corners)
    return Rules(order, memory, corners, bool(find_all), search)


def read_pair(params: Params, defaults: tuple[Rules, ...] = FOUR_AND_EIGHT) -> tuple[Rules, ...]:
    return tuple(read_rules(params, *side) for side in zip(SIDES, defaults, strict=True))
