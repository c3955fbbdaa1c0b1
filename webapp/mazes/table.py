"""From pasted text to a table of symbols. What the symbols mean is the legend's business."""

import csv
import re
from collections import Counter
from dataclasses import dataclass, field

from webapp.i18n import _, and_list
from webapp.inputs import BadInput, check_length, excerpt, plain
from webapp.mazes.literals import Row, literal_rows
from webapp.mazes.symbols import KNOWN, ROLES, Role
from webapp.search.maze import MAX_SIDE, Cell

BLANK = " "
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
    notes: list[str] = []
    rows = literal_rows("\n".join(lines)) or _grid_rows(lines, notes)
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
    _read_remarks(table, "\n".join(lines))
    return table


def _read_remarks(table: Table, text: str) -> None:
    for role in ROLES:
        table.roles |= dict.fromkeys(re.findall(rf"(?i)\b(\d) ?[=:] ?{role}\b", text), role)
    ends = {
        name.lower(): Cell(int(row), int(col))
        for name, row, col in re.findall(
            r"(?i)\b(start|goal|end) ?[=:] ?[(\[{] ?(\d{1,3}), ?(\d{1,3}) ?[)\]}]", text
        )
    }
    table.start, table.goal = ends.get("start"), ends.get("goal", ends.get("end"))
    if ends:
        table.notes.append(_("Start or goal is taken from the text, as (row, column) from 0."))


def check_size(rows: int, cols: int, margin: int = 8) -> None:
    """Refuse a grid past the limit. Until its labels and empty edges are off, it has a margin."""
    if max(rows, cols) > MAX_SIDE + margin:
        raise BadInput(
            _(
                "This is %(rows)s × %(cols)s. A maze has at most %(limit)s rows and columns.",
                rows=rows,
                cols=cols,
                limit=MAX_SIDE,
            )
        )


def _grid_rows(lines: list[str], notes: list[str]) -> list[Row]:
    filled = [(number, line) for number, line in enumerate(lines, 1) if line.strip()]
    if not filled:
        raise BadInput(_("There is no maze here: the text is empty."))
    if len(filled) > 2 * MAX_SIDE or max(map(len, lines)) > 10 * MAX_SIDE:
        check_size(len(filled), max(map(len, lines)))
    body = _without_titles(filled)
    if skipped := sorted({number for number, _line in filled} - {number for number, _line in body}):
        notes.append(
            _("Left out as a title, size or remark: line %(lines)s.", lines=and_list(skipped))
        )
    numbers = [number for number, _line in body]
    rows = [Row(*row) for row in zip(numbers, _split([line for _n, line in body]), strict=True)]
    return _one_block(rows, lines)


def _without_titles(lines: list[tuple[int, str]]) -> list[tuple[int, str]]:
    """The lines from the first to the last that holds neither prose nor the maze's size."""
    spread = Counter(letter for _number, line in lines for letter in set(line))

    def is_prose(line: str) -> bool:
        words = re.findall(r"[^\W\d_]{2,}", re.sub(r"(?i)true|false", "", line))
        strange = (c for word in words for c in word if c not in KNOWN)
        return any(spread[c] <= max(1, len(lines) / 2) for c in strange) or "```" in line

    grid = [at for at, (_number, line) in enumerate(lines) if not is_prose(line)]
    if not grid:
        raise _not_a_cell(*lines[0])
    first, last = grid[0], grid[-1]
    # A rule or an empty spreadsheet row may stand between the lines of a title.
    for at in range(first, min(last, first + 6)):
        if is_prose(lines[at][1]) and not any(_has_cells(line) for _n, line in lines[first:at]):
            first = at + 1
    body = lines[first : last + 1]
    size = re.fullmatch(r"\s*([1-9]\d{0,3})(?:[\s,;x×*]+([1-9]\d{0,3}))?[\s,;]*", body[0][1])
    if size and str(len(body) - 1) in size.groups() and set(size.groups()) - {"1", None}:
        rest = _split([line for _number, line in body[1:]])
        if not size[2] or {int(size[1]), int(size[2])} == {len(rest), max(map(len, rest))}:
            return body[1:]
    return body


def _has_cells(line: str) -> bool:
    return bool(line.strip(',;\t "='))


def _split(lines: list[str]) -> list[list[str]]:
    """Cut the lines into cells: at a separator, at spaces, or after every character."""
    for separator in "\t;,|":
        cut = [separator in line.strip(" " if separator == "\t" else None) for line in lines]
        if separator == "\t" and all("\t" not in line.strip() for line in lines):
            continue
        if separator == "|" and (not all(cut) or len({line.count("|") for line in lines}) > 1):
            continue
        if sum(cut) > len(lines) / 2:
            return [
                next(csv.reader([line], delimiter=separator, skipinitialspace=True))
                for line in lines
            ]
    words = [line.split() for line in lines]
    if _are_spaced(lines, words):
        return words
    lines = [line.expandtabs().rstrip() for line in lines]
    indent = min(len(line) - len(line.lstrip()) for line in lines)
    return _narrowed([line[indent:] for line in lines])


def _are_spaced(lines: list[str], words: list[list[str]]) -> bool:
    """Whether spaces separate the cells, rather than being floor."""
    if sum(len(row) > 1 for row in words) <= len(words) / 2:
        return False
    symbols = {word for row in words for word in row}
    if all(re.fullmatch(r"-?\d{1,3}(\.0*)?|(?i:true|false)", word) for word in symbols):
        return True
    even = len({len(row) for row in words}) == 1 or not any("  " in line.strip() for line in lines)
    return even and all(len(word) == 1 for word in symbols) and len(symbols) > 1


def _narrowed(lines: list[str]) -> list[list[str]]:
    """One symbol per cell, where cells are drawn wider to look square: `+---+` or `██`."""
    width = max(map(len, lines))
    if re.fullmatch(r"\+(?:[- ]{2,}\+)+", lines[0]) and "-" in lines[0]:
        edges = [at + side for at, char in enumerate(lines[0]) if char == "+" for side in (0, 1)]
    elif "██" in lines[0] and all(
        len(set(line[at : at + 2].ljust(2))) == 1 or "█" not in line[at : at + 2]
        for line in lines
        for at in range(0, width, 2)
    ):
        edges = list(range(0, width + 2, 2))
    else:
        return [list(line) for line in lines]
    spans = list(zip(edges, [*edges[1:-1], max(width, edges[-1])], strict=False))
    cut = [[line[left:right].strip() for left, right in spans] for line in lines]
    return [[cell[0] if len(set(cell)) == 1 else cell for cell in row] for row in cut]


def _one_block(rows: list[Row], lines: list[str]) -> list[Row]:
    """The rows, unless empty lines divide them into several mazes."""
    gaps = [at for at in range(1, len(rows)) if rows[at].line > rows[at - 1].line + 1]
    width = max(len(row.cells) for row in rows)
    if not gaps or len(gaps) == len(rows) - 1:  # A web page may double every line end.
        return rows
    spaces_are_cells = any(cell in ("", BLANK) for row in rows for cell in row.cells)
    between = [n for at in gaps for n in range(rows[at - 1].line + 1, rows[at].line)]
    if spaces_are_cells and all(len(lines[number - 1]) >= width - 1 for number in between):
        return sorted(rows + [Row(number, [BLANK] * width) for number in between])
    raise BadInput(
        _(
            "Line %(line)s is empty, so this looks like more than one maze. "
            "Give one maze at a time, with no empty line inside it.",
            line=between[0],
        )
    )


def _symbol(cell: str, line: int) -> str:
    if "\ufffd" in cell:
        raise BadInput(
            _("Line %(line)s is not UTF-8 text. Save it as plain text or CSV in UTF-8.", line=line)
        )
    if len(cell) == 1:
        return cell
    cell = re.sub(r"(?<=\d)[.,]0*$", "", cell.strip())
    cell = _SPELLINGS.get(cell.lower(), cell)
    if len(cell) > 1 and not re.fullmatch(r"-?\w{1,5}", cell):
        raise _not_a_cell(line, cell)
    return cell


def _not_a_cell(line: int, text: str) -> BadInput:
    return BadInput(
        _(
            "Line %(line)s: “%(text)s” is not part of a grid. "
            "A maze has one line for each row and one symbol for each cell.",
            line=line,
            text=excerpt(text),
        )
    )


def _without_margins(rows: list[Row], notes: list[str]) -> list[Row]:
    """Drop a spreadsheet's row and column numbers, and the empty cells around the maze."""
    if _counts(rows[0].cells) and len(rows) > 1:
        rows = rows[1:]
        notes.append(_("The first row numbers the columns and is left out."))
    if _counts([row.cells[0] for row in rows if row.cells]) and len(rows[0].cells) > 1:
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


def _counts(cells: list[str]) -> bool:
    labels = [cell for cell in cells if cell != BLANK]
    numbers = [str(n) for n in range(len(labels) + 1)]
    letters = [chr(ord("A") + n) for n in range(len(labels))]
    return len(labels) > 3 and labels in (numbers[:-1], numbers[1:], letters)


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
