"""What a maze's text says about itself: `1 = wall`, `start = (1, 1)`."""

import re

from webapp.mazes.importing.symbols import Role
from webapp.search.maze import Cell

_NAMES: dict[Role, str] = {
    "wall": r"walls?\b|blocked|obstacles?|wand\b|mauer|hindernis|墙|障碍|不可|不能",
    "floor": r"floor|open|path\b|free|passage|empty|weg\b|frei|boden|通路|通道|路|可以?[走通]",
    "start": r"start|entrance|entry|eingang|起点|入口",
    "goal": r"goal|end|exit|target|ziel|ausgang|终点|出口",
}
_MEANS = r" ?(?:[=:]|is|means|for|ist|表示|代表|为|是) ?(?:an? |the |eine? )?"
_CELL = r"[(\[{] ?(\d{1,3}), ?(\d{1,3}) ?[)\]}]"


def stated_roles(text: str) -> dict[str, Role]:
    """The digits whose meaning is given as in `1 = wall`, `WALL = 1` or `#define WALL 1`."""
    roles: dict[str, Role] = {}
    for role in ("wall", "floor"):
        defined = (
            rf"(?im)(?:#define +(?:{_NAMES[role]}) +|\b(?:{_NAMES[role]}) ?= ?)(\d)(?:[ ;].*)?$"
        )
        explained = rf"(?i)(?<![0-9a-z])(\d){_MEANS}(?:{_NAMES[role]})"
        roles |= dict.fromkeys(re.findall(defined, text) + re.findall(explained, text), role)
    return roles


def stated_ends(text: str) -> tuple[Cell | None, Cell | None]:
    start, goal = (
        rf"(?<![a-z])(?:{_NAMES[role]})(?:_?pos|_?cell|_?point)?" for role in ("start", "goal")
    )
    if both := re.search(rf"(?i){start}, ?{goal} ?= ?{_CELL}, ?{_CELL}", text):
        return Cell(int(both[1]), int(both[2])), Cell(int(both[3]), int(both[4]))
    first, last = (re.search(rf"(?i){name} ?[=:] ?{_CELL}", text) for name in (start, goal))
    return _cell(first), _cell(last)


def _cell(match: re.Match[str] | None) -> Cell | None:
    return Cell(int(match[1]), int(match[2])) if match else None
