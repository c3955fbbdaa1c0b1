"""From pasted text to a table of symbols. What the symbols mean is the legend's business."""

import re
from collections import Counter
from dataclasses import dataclass, field

from webapp.i18n import _
from webapp.inputs import BadInput, check_length
from webapp.mazes.importing.grids import grid_rows
from webapp.mazes.importing.literals import literal_rows
from webapp.mazes.importing.remarks import stated_ends, stated_roles
from webapp.mazes.importing.rows import BLANK, Row, check_size, not_a_cell
from webapp.mazes.importing.symbols import Role
from webapp.search.maze import Cell
from webapp.text import plain

MAX_SYMBOLS = 16
_SPELLINGS = {"": BLANK, "true": "1", "false": "0"}


@dataclass
class Table:
    rows: list[Row]
    notes: list[str] = field(default_factory=list)  # What had to be assumed.
    # What the text itself says, in remarks such as "1 = wall" or "start = (1, 1)".
    roles: dict[str, Role] = field(default_factory=dict)
    start: Cell | None = None
    goal: Cell | None = None

    def line_of(self, symbol: str) -> int:
        return next(row.line for row in self.rows if symbol in row.cells)


def read_table(text: str) -> Table:
    check_length(len(text.encode(errors="replace")))
    if "\0" in text:
        raise BadInput(_("This is not UTF-8 text. Save it as plain text or CSV in UTF-8."))
    lines = plain(text).splitlines()
    text = "\n".join(lines)
    notes: list[str] = []
    rows = literal_rows(text) or grid_rows(lines, notes)
    check_size(len(rows), max(len(row.cells) for row in rows))
    rows = [Row(row.line, [_symbol(cell, row.line) for cell in row.cells]) for row in rows]
    table = Table(_even(_without_margins(rows, notes), notes), notes)
    symbols = list(dict.fromkeys(cell for row in table.rows for cell in row.cells))
    if len(symbols) > MAX_SYMBOLS:
        raise BadInput(
            _(
                "Line %(line)s: this is not a maze. It uses more than %(limit)s different symbols.",
                line=table.line_of(symbols[MAX_SYMBOLS]),
                limit=MAX_SYMBOLS,
            )
        )
    table.roles, (table.start, table.goal) = stated_roles(text), stated_ends(text)
    if table.start or table.goal:
        notes.append(_("Start or goal is taken from the text, as (row, column) from 0."))
    return table


def _symbol(cell: str, line: int) -> str:
    if "\ufffd" in cell:
        raise BadInput(
            _("Line %(line)s is not UTF-8 text. Save it as plain text or CSV in UTF-8.", line=line)
        )
    if len(cell) == 1:
        return cell
    cell = re.sub(r"(?<=\d)[.,]0*(e\+00)?$", "", cell.strip())
    cell = _SPELLINGS.get(cell.lower(), cell)
    if len(cell) > 1 and not re.fullmatch(r"-?\w{1,5}", cell):
        raise not_a_cell(line, cell)
    return cell


def _without_margins(rows: list[Row], notes: list[str]) -> list[Row]:
    """Drop a spreadsheet's row and column numbers, and the empty cells around the maze."""
    # Two or three numbers in a row are labels only where rows and columns both have them.
    firsts = [row.cells[0] for row in rows if row.cells]
    least = 2 if firsts[:1] == [BLANK] and _counts(rows[0].cells, 2) and _counts(firsts, 2) else 4
    if (_counts(rows[0].cells, least) or rows[0].cells == ["0", "1", "2"]) and len(rows) > 1:
        rows = rows[1:]
        notes.append(_("The first row numbers the columns and is left out."))
    if _counts([row.cells[0] for row in rows if row.cells], least) and len(rows[0].cells) > 1:
        rows = [Row(row.line, row.cells[1:]) for row in rows]
        notes.append(_("The first column numbers the rows and is left out."))
    used = [
        (r, c) for r, row in enumerate(rows) for c, cell in enumerate(row.cells) if cell != BLANK
    ]
    if not used:
        raise BadInput(_("There is no maze here: the text is empty."))
    left, right = min(c for _r, c in used), max(c for _r, c in used) + 1
    inner = [Row(row.line, row.cells[left:right]) for row in rows[used[0][0] : used[-1][0] + 1]]
    # Where empty cells are floor and no wall runs round them, the empty edge belongs to the maze.
    edge = [*inner[0].cells, *inner[-1].cells]
    edge += [cell for row in inner for cell in row.cells[:1] + row.cells[-1:]]
    return inner if edge.count(BLANK) <= len(edge) / 4 else rows


def _counts(cells: list[str], least: int) -> bool:
    labels = [cell for cell in cells if cell != BLANK]
    numbers = [str(n) for n in range(len(labels) + 1)]
    letters = [chr(ord("A") + n) for n in range(len(labels))]
    return len(labels) >= least and labels in (numbers[:-1], numbers[1:], letters)


def _even(rows: list[Row], notes: list[str]) -> list[Row]:
    """Rows of one length. Short ones lost their trailing blanks, if blanks are cells at all."""
    lengths = Counter(len(row.cells) for row in rows)
    check_size(len(rows), max(lengths), margin=0)
    if len(lengths) == 1:
        return rows
    usual = lengths.most_common(1)[0][0]
    symbols = {cell for row in rows for cell in row.cells}
    blank_floor = sum(BLANK in row.cells for row in rows) > 1 or not symbols & set(".0")
    stray = lengths[max(lengths)] == 1 and lengths[usual] == len(rows) - 1 > 2
    if blank_floor and not stray:
        notes.append(_("Short rows are filled up with floor."))
        return [
            Row(row.line, row.cells + [BLANK] * (max(lengths) - len(row.cells))) for row in rows
        ]
    odd = next(row for row in rows if len(row.cells) != usual)
    raise BadInput(
        _(
            "Line %(line)s: this row’s length is %(length)s, but the others have %(usual)s cells.",
            line=odd.line,
            length=len(odd.cells),
            usual=usual,
        )
    )
