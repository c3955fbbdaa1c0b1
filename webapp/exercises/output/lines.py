"""What one line of an output is, judged by itself."""

import re
from typing import Literal, NamedTuple

from webapp.exercises.output import phrases
from webapp.i18n import N_
from webapp.pacing import give_way
from webapp.problems.spelling import CELL_SIGN, move_words

Role = Literal[
    "cells", "moves", "refused", "ends", "echo", "grid", "other-grid",
    "no-path", "crash", "number", "remark", "unread",
]  # fmt: skip
ROLES: dict[Role, str] = {
    "cells": N_("cells"),
    "moves": N_("moves"),
    "refused": N_("cells that the program refused"),
    "ends": N_("size, start or goal"),
    "echo": N_("the maze, printed again"),
    "grid": N_("the maze with marks"),
    "other-grid": N_("a grid that does not fit this maze"),
    "no-path": N_("says that there is no path"),
    "crash": N_("error message"),
    "number": N_("length, count or other number"),
    "remark": N_("heading or remark"),
    "unread": N_("not understood"),
}


class Wording(NamedTuple):
    """What a line says around its cells."""

    role: Role
    moves: list[str]
    tag: str  # What the program did at the cell: see phrases.TAGS.
    title: str  # "path", "extra" or "trace", if the line begins such a list.
    names_end: bool  # It has a word such as "start" or "goal".
    found: bool  # It says that there is a path.
    prose: bool  # It cannot be a row of a grid.


def read_wording(rest: str) -> Wording:
    """Read a lower-case line that has signs for its cells, and 0 for every other number."""
    give_way()
    count, words = rest.count(CELL_SIGN), rest[:300]
    moves = [] if count else move_words(rest)
    tag = next((tag for tag, pattern in phrases.TAGS.items() if pattern.search(words)), "")
    return Wording(
        role=_role(words, count, bool(moves), tag),
        moves=moves,
        tag=tag if count <= 2 else "",
        title=_title(words.partition(CELL_SIGN)[0], count, tag),
        names_end=bool(phrases.END.search(words)) and tag != "back",
        found=bool(phrases.FOUND.search(words)) and not phrases.NOT.search(words),
        prose=bool(phrases.PROSE.search(words)),
    )


def _role(words: str, count: int, moves: bool, tag: str) -> Role:
    """The first of these that applies to a line with so many cells."""
    denies = phrases.NO_PATH.search(words) or phrases.NO_VALUE.fullmatch(words[:80].strip())
    if denies and tag != "back" and count <= 2 and not phrases.OFF_TOPIC.search(words):
        return "no-path"
    if re.search(f"0([-/:]){CELL_SIGN}\\1", words):  # In "1-1 1-2", the wrong numbers pair up.
        return "unread"
    if count == 1 and phrases.SIZE.search(words):
        return "ends"
    if count:
        return "refused" if tag == "refused" and count == 1 else "cells"
    if moves:
        return "moves"
    if words.count("0") > 1 and not re.search(r"[^\W\d_]", words):
        return "unread"
    return "number" if "0" in words else "remark"


def _title(lead: str, count: int, tag: str) -> str:
    """Which list the words before the first cell begin. A remark on one step begins none."""
    announces = re.search(r"[^\W\d] ?0? ?:\W*$|如下", lead)
    if count == 1 and (tag or not announces):
        return ""
    if phrases.PATH.search(lead) and (announces or tag not in ("back", "refused")):
        return "extra" if phrases.EXTRA.search(lead) else "path"
    return "trace" if announces and phrases.TRACE.search(lead) else ""
