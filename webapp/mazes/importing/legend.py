"""From a table of symbols to a maze: guess the legend, then find start and goal."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass

from webapp.i18n import _
from webapp.inputs import BadInput
from webapp.mazes.importing import symbols
from webapp.mazes.importing.rows import BLANK
from webapp.mazes.importing.symbols import ROLES, Role
from webapp.mazes.importing.table import Table, read_table
from webapp.search.maze import Cell, Maze, border
from webapp.search.rules import Rules
from webapp.search.shortest import shortest_path

Legend = dict[str, Role | None]  # None: no guess is safe.


@dataclass(frozen=True)
class Reading:
    maze: Maze
    legend: Legend
    notes: list[str]  # What was assumed.


def read_maze(
    text: str,
    chosen: Mapping[str, Role] | None = None,
    start: Cell | None = None,
    goal: Cell | None = None,
) -> Reading:
    table = read_table(text)
    return apply_legend(table, guess_legend(table, chosen or {}), start, goal)


def symbol_name(symbol: str) -> str:
    return _("blank") if symbol == BLANK else symbol


def guess_legend(table: Table, chosen: Mapping[str, Role]) -> Legend:
    """A role for each symbol: the one chosen for it, else the usual one."""
    counts = Counter(cell for row in table.rows for cell in row.cells)
    chosen = {**table.roles, **chosen}
    legend: Legend = {symbol: chosen.get(symbol) for symbol in counts}

    def assign(role: Role, candidates: list[str]) -> None:
        legend.update({symbol: role for symbol in candidates if not legend[symbol]})

    def fill(role: Role, candidates: list[str]) -> None:
        """Give a role that nothing has yet to the first candidate that is free."""
        if role not in legend.values():
            assign(
                role,
                [symbol for symbol in candidates if symbol in counts and not legend[symbol]][:1],
            )

    single = {symbol for symbol, count in counts.items() if count == 1}
    if counts["0"] > 1:
        single -= {"O", "o"}  # Among noughts, that is more likely a slip than a mark.
    fill("start", [symbol for symbol in symbols.STARTS if symbol in single])
    fill("goal", [symbol for symbol in "GgEe" if symbol in single])
    if any(symbols.is_wall(symbol) and symbol not in "XT" for symbol in counts):
        fill("goal", [symbol for symbol in "XT" if symbol in single])  # Beside other walls.
    fill("goal", [symbol for symbol in symbols.GOALS if symbol in single])
    fill("start", [symbol for symbol in "Oo" if symbol in single])
    fill("start", ["S", symbols.BOTH])
    fill("goal", ["G", "E"])
    if counts["."] == 1 and counts[BLANK] > 1 and legend.get("P") == "start":
        fill("goal", ["."])  # Pacman's one piece of food.
    drawn = "+" in counts or "|" in counts
    assign("wall", [s for s in counts if symbols.is_wall(s) or (s == "-" and drawn)])
    digits = sorted(symbol for symbol in counts if symbol.isdecimal())
    if "wall" not in legend.values():
        if chosen.get("1") == "floor" or (not chosen.keys() & {"0", "1"} and _one_is_floor(table)):
            fill("wall", ["0"])
        fill("wall", ["-1", *(digit for digit in digits if digit != "0")])
    once = [digit for digit in digits if counts[digit] == 1 and digit not in "01"]
    if len(once) == 2 and "0" in counts:
        fill("start", once)
    if len(once) in (1, 2) and "0" in counts:
        fill("goal", once)
    assign("floor", [s for s in counts if s in symbols.FLOORS or s in digits])
    unknown = [symbol for symbol, _count in counts.most_common() if not legend[symbol]]
    if len(counts) <= 4:
        edge = Counter(table.rows[r].cells[c] for r, c in _border(table))
        fill("wall", sorted((s for s in unknown if counts[s] > 1), key=lambda s: -edge[s]))
        fill("floor", [symbol for symbol in unknown if counts[symbol] > 1])
    return legend


def _border(table: Table) -> list[Cell]:
    return border(len(table.rows), len(table.rows[0].cells))


def _one_is_floor(table: Table) -> bool:
    """Whether 1 stands in both corners but forms no border, or joins two gaps in a border of 0."""
    cells = [cell for row in table.rows for cell in row.cells]
    edge = [table.rows[r].cells[c] for r, c in _border(table)]
    side = min(len(table.rows), len(table.rows[0].cells))
    if set(cells) != {"0", "1"}:
        return False
    if cells[0] == cells[-1] == "1":
        return side < 3 or edge.count("0") > max(2, len(edge) / 4)
    gaps = [cell for cell, symbol in zip(_border(table), edge, strict=True) if symbol == "1"]
    if len(gaps) != 2 or side < 5 or cells.count("1") - 2 < 0.4 * (len(cells) - len(edge)):
        return False
    walls = bytes(cell == "0" for cell in cells)
    return bool(
        shortest_path(
            Maze(len(table.rows), len(table.rows[0].cells), walls, gaps[0], gaps[1]), Rules()
        )
    )


def apply_legend(
    table: Table, legend: Legend, start: Cell | None = None, goal: Cell | None = None
) -> Reading:
    """The maze that the legend makes of the table. A given start or goal wins over its mark."""
    cells: dict[Role, list[Cell]] = {role: [] for role in ROLES}
    for r, row in enumerate(table.rows):
        for c, symbol in enumerate(row.cells):
            role = legend[symbol]
            if role is None:
                raise BadInput(
                    _(
                        "Line %(line)s: is “%(symbol)s” wall, floor, start or goal? "
                        "Correct it, or say which it is.",
                        line=row.line,
                        symbol=symbol,
                    )
                )
            cells[role].append(Cell(r, c))
    notes = list(table.notes)
    start, goal = start or table.start, goal or table.goal
    if legend.get(symbols.BOTH) == "start" and not cells["goal"]:
        cells["goal"] = cells["start"]
    if len(cells["start"]) > 1 and not start:
        line = table.rows[cells["start"][1].row].line
        raise BadInput(_("Line %(line)s holds a second start. A maze has only one.", line=line))
    if len(cells["goal"]) > 1 and not goal:
        notes.append(
            _("Several goals are marked. The first, %(cell)s, is used.", cell=cells["goal"][0])
        )
    start, goal = start or next(iter(cells["start"]), None), goal or next(iter(cells["goal"]), None)
    walls = set(cells["wall"])
    if not (start and goal):
        start, goal, note = _assume_ends(table, walls, start, goal)
        if guess := next((cell for cell in (start, goal) if cell in walls), None):
            raise BadInput(
                _(
                    "Start or goal is not marked, and the usual guess, %(cell)s, is a wall. "
                    "Check the legend, or say where start and goal are.",
                    cell=guess,
                )
            )
        notes.append(note)
    rows, cols = len(table.rows), len(table.rows[0].cells)
    for cell in (start, goal):
        if cell in walls or not (0 <= cell.row < rows and 0 <= cell.col < cols):
            raise BadInput(
                _(
                    "Start and goal must be floor, but %(cell)s is a wall or outside the maze. "
                    "Check the legend, or say where start and goal are.",
                    cell=cell,
                )
            )
    return Reading(Maze.with_walls(rows, cols, walls, start, goal), legend, notes)


def _assume_ends(
    table: Table, walls: set[Cell], start: Cell | None, goal: Cell | None
) -> tuple[Cell, Cell, str]:
    rows, cols = len(table.rows), len(table.rows[0].cells)
    gaps = [cell for cell in _border(table) if cell not in walls and cell not in (start, goal)]
    if min(rows, cols) > 2 and len(gaps) == (start, goal).count(None):
        first, last = gaps[0], gaps[-1]
        note = _("Where start or goal is not marked, a gap in the border is taken.")
    elif min(rows, cols) > 2 and not gaps:
        first, last = Cell(1, 1), Cell(rows - 2, cols - 2)
        note = _("Where start or goal is not marked, a corner inside the border is taken.")
    else:
        first, last = Cell(0, 0), Cell(rows - 1, cols - 1)
        note = _("Where start or goal is not marked, a corner of the grid is taken.")
    return start or first, goal or last, note
