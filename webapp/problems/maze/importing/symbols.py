"""What the symbols in people's mazes usually mean."""

from typing import Literal

Role = Literal["wall", "floor", "start", "goal"]
ROLES: tuple[Role, ...] = ("wall", "floor", "start", "goal")
ENDS = ROLES[2:]

BLANK = " "
EMPTY = ',; "'  # All that a spreadsheet's empty row holds.
WALLS = frozenset("#*%@+|=XxWwT█▓▒■◼⬛🧱墙")
FLOORS = frozenset(" ._-·░□◻⬜0c路")
STARTS = "SsCPA起入"  # In order of preference.
GOALS = "GgEeoOBFZz$终出"
BOTH = "&"  # Start and goal on one cell.
MARKS = frozenset(STARTS + GOALS)


def is_wall(symbol: str) -> bool:
    return symbol in WALLS or symbol.lower() == "wall" or "\u2500" <= symbol <= "\u257f"
