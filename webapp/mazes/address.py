"""A setup is what a stepper runs. This module reads it from an address and writes it back."""

import re
from dataclasses import dataclass, replace

from webapp.i18n import _
from webapp.inputs import BadField, BadInput, Fields, excerpt, integer, one_of
from webapp.mazes.code import decode, encode
from webapp.search.backtracker import Run
from webapp.search.maze import Maze
from webapp.search.queens import MAX_QUEENS, MIN_QUEENS, Queens, start_queens
from webapp.search.rules import CLOCKWISE_4, CLOCKWISE_8, CORNERS, MEMORIES, Order, Rules
from webapp.search.walker import MazeRun, start_run
from webapp.text import plain

SIDES = ("_a", "_b")
FOUR_AND_EIGHT = (Rules(CLOCKWISE_4), Rules(CLOCKWISE_8))

# An order is read in any of the course's languages: abbreviated, or in words.
_SPELLINGS = {
    spelling: direction
    for direction, spellings in {
        "N": "N NORTH NORD NORDEN 北",
        "NE": "NE NO NORTHEAST NORDOST NORDOSTEN 东北",
        "E": "E O EAST OST OSTEN 东",
        "SE": "SE SO SOUTHEAST SÜDOST SÜDOSTEN 东南",
        "S": "S SOUTH SÜD SÜDEN 南",
        "SW": "SW SOUTHWEST SÜDWEST SÜDWESTEN 西南",
        "W": "W WEST WESTEN 西",
        "NW": "NW NORTHWEST NORDWEST NORDWESTEN 西北",
    }.items()
    for spelling in spellings.split()
}


@dataclass(frozen=True)
class MazeSetup:
    """One maze, with the rules of one run or of the two in a comparison."""

    maze: Maze
    rules: tuple[Rules, ...] = (Rules(),)

    @property
    def page(self) -> str:
        return "lab.run" if len(self.rules) == 1 else "compare.side_by_side"

    def four_and_eight(self) -> "MazeSetup":
        """This maze with 4 and with 8 directions, and otherwise under the rules of its run."""
        own = replace(self.rules[0], find_all=False)
        pair = (
            own if len(own.order) == len(order) else replace(own, order=order)
            for order in (CLOCKWISE_4, CLOCKWISE_8)
        )
        return MazeSetup(self.maze, tuple(pair))

    def runs(self) -> list[MazeRun]:
        return [start_run(self.maze, rules) for rules in self.rules]

    def fields(self) -> dict[str, str]:
        fields = {"maze": encode(self.maze)}
        for rules, side in zip(self.rules, SIDES if len(self.rules) > 1 else [""], strict=True):
            fields |= rule_fields(rules, side)
        return fields


@dataclass(frozen=True)
class QueensSetup:
    size: int
    page = "lab.queens"

    def runs(self) -> list[Run[Queens]]:
        return [start_queens(self.size)]

    def fields(self) -> dict[str, str]:
        return {"queens": str(self.size)}


Setup = MazeSetup | QueensSetup


def rule_fields(rules: Rules, side: str = "") -> dict[str, str]:
    fields = {"order": ",".join(rules.order), "memory": rules.memory, "corners": rules.corners}
    if rules.find_all:
        fields["all"] = "1"
    return {name + side: value for name, value in fields.items()}


def read_order(text: str) -> Order:
    order: list[str] = []
    text = re.sub(r"(NORTH|SOUTH|NORD|SÜD)-(?=[EWO])", r"\1", plain(text).upper().strip())
    run_together = len(text) > 2 and text.isalpha() and set(text) <= _SPELLINGS.keys()  # ESWN
    for word in list(text) if run_together else re.findall(r"[^\s,;>→-]+", text) or [""]:
        if word not in _SPELLINGS:
            raise BadInput(
                _(
                    "“%(word)s” is not a direction. Write an order such as E,S,W,N, "
                    "choosing from N, NE, E, SE, S, SW, W and NW.",
                    word=excerpt(word),
                )
            )
        if _SPELLINGS[word] in order:
            raise BadInput(_("The order names the direction “%(word)s” twice.", word=word))
        order.append(_SPELLINGS[word])
    return tuple(order)


def read_rules(fields: Fields, side: str = "", default: Rules = FOUR_AND_EIGHT[0]) -> Rules:
    """The rules in `fields`. An order typed into `own` wins over the one chosen from the list."""
    name = "own" + side if fields.get("own" + side, "").strip() else "order" + side
    try:
        order = read_order(fields[name]) if fields.get(name) else default.order
    except BadInput as error:
        raise BadField(name, str(error)) from None
    memory = one_of(fields, "memory" + side, MEMORIES, default.memory)
    find_all = integer(fields, "all", 0, 1, default=0) and memory == "path" and not side
    return Rules(
        order,
        memory,
        one_of(fields, "corners" + side, CORNERS, default.corners),
        bool(find_all),
    )


def read_pair(fields: Fields, defaults: tuple[Rules, ...] = FOUR_AND_EIGHT) -> tuple[Rules, ...]:
    return tuple(read_rules(fields, *side) for side in zip(SIDES, defaults, strict=True))


def read_queens(fields: Fields) -> QueensSetup:
    return QueensSetup(integer(fields, "queens", MIN_QUEENS, MAX_QUEENS, default=8))


def read_setup(fields: Fields) -> Setup:
    """Whichever setup the fields describe: queens, a comparison or a single run."""
    if "queens" in fields:
        return read_queens(fields)
    if not fields.get("maze"):
        raise BadInput(_("This address names no maze."))
    pair = any(name.endswith(SIDES) for name in fields)
    return MazeSetup(decode(fields["maze"]), read_pair(fields) if pair else (read_rules(fields),))
