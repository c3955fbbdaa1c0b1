"""The rows of a maze that is drawn line by line: characters, digits or spreadsheet cells."""

import csv
import re
from collections import Counter
from itertools import pairwise

from webapp.i18n import _, and_list
from webapp.inputs import BadInput
from webapp.mazes.importing.rows import BLANK, Row, check_size, not_a_cell
from webapp.mazes.importing.symbols import KNOWN, MARKS, WALLS
from webapp.search.maze import MAX_SIDE

_RULE = re.compile(r"\s*(?:([-=_~])\1{2,}|```\w*)\s*")  # An underline, or a code fence.


def grid_rows(lines: list[str], notes: list[str]) -> list[Row]:
    lines = _without_tabs(lines)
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


def _without_tabs(lines: list[str]) -> list[str]:
    """Tabs between a spreadsheet's cells become semicolons, so that empty cells stay visible."""
    filled = [line for line in lines if line.strip()]
    cut = sum("\t" in line.strip() or ("\t" in line and len(line.strip()) == 1) for line in filled)
    return [line.replace("\t", ";") for line in lines] if cut > len(filled) / 2 else lines


def _without_titles(lines: list[tuple[int, str]]) -> list[tuple[int, str]]:
    """The lines from the first to the last that holds neither prose nor the maze's size."""
    spread = Counter(letter for _number, line in lines for letter in set(line))

    ruled = Counter(line.strip()[0] for _number, line in lines if _RULE.fullmatch(line))

    def is_prose(line: str) -> bool:
        if _RULE.fullmatch(line):
            return spread[line.strip()[0]] == ruled[line.strip()[0]] and len(lines) > 1
        words = re.findall(r"[^\W\d_]{2,}", re.sub(r"(?i)true|false", "", line))
        # Letters that mazes use are no sign of prose, unless the line has nothing else of a maze.
        alone = len(lines) > 1 and all(spread[c] == 1 or c.isdigit() for c in line.replace(" ", ""))
        usual = MARKS if alone and len(set("".join(words))) > 1 else KNOWN
        strange = (c for word in words for c in word if c not in usual)
        return any(spread[c] <= max(1, len(lines) / 2) for c in strange)

    grid = [at for at, (_number, line) in enumerate(lines) if not is_prose(line)]
    if not grid:
        raise not_a_cell(*lines[0])
    first, last = grid[0], grid[-1]
    # An empty spreadsheet row may stand between the lines of a title.
    for at in range(first, min(last, first + 6)):
        if is_prose(lines[at][1]) and not any(_has_cells(line) for _n, line in lines[first:at]):
            first = at + 1
    body = lines[first : last + 1]
    size = re.fullmatch(r"\s*([1-9]\d{0,3})(?:[\s,;x×*]+([1-9]\d{0,3}))?[\s,;]*", body[0][1])
    if size and body[1:] and set(size.groups()) - {"1", None}:
        rest = _split([line for _number, line in body[1:]])
        rows, cols = len(rest), max(map(len, rest))
        if {int(size[1]), int(size[2] or cols)} == {rows, cols}:
            return body[1:]
        if size[2] and cols > 3 and not _has_blanks(rest):
            raise BadInput(
                _(
                    "Line %(line)s gives the size, but %(rows)s rows of up to %(cols)s cells "
                    "follow. Keep only the rows of the maze.",
                    line=body[0][0],
                    rows=rows,
                    cols=cols,
                )
            )
    return body


def _has_blanks(rows: list[list[str]]) -> bool:
    return any(not cell.strip() for row in rows for cell in row)


def _has_cells(line: str) -> bool:
    return bool(line.strip(',;\t "'))


def _split(lines: list[str]) -> list[list[str]]:
    """Cut the lines into cells: at a separator, at spaces, or after every character."""
    for separator in ";,|":
        cut = [separator in line for line in lines]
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
    indents = [len(line) - len(line.lstrip()) for line in lines]
    indent, rest = min(indents), min(indents[1:], default=0)
    if not indent and rest and {len(line) - rest for line in lines[1:]} == {len(lines[0])}:
        lines, indent = [" " * rest + lines[0], *lines[1:]], rest  # Copying began after the indent.
    return _narrowed([line[indent:] for line in lines])


def _are_spaced(lines: list[str], words: list[list[str]]) -> bool:
    """Whether spaces separate the cells, rather than being floor."""
    if sum(len(row) > 1 for row in words) <= len(words) / 2:
        return False
    symbols = {word for row in words for word in row}
    if all(re.fullmatch(r"-?\d{1,3}(\.0*(e\+00)?)?|(?i:true|false)", word) for word in symbols):
        return True
    if symbols <= WALLS | MARKS:  # Nothing else could be the floor.
        return False
    even = len({len(row) for row in words}) == 1 or not any("  " in line.strip() for line in lines)
    return even and all(len(word) == 1 for word in symbols) and len(symbols) > 1


def _narrowed(lines: list[str]) -> list[list[str]]:
    """One symbol per cell, where cells are drawn wider to look square: `+---+`, `██` or `# #`."""
    width = max(map(len, lines))
    if re.fullmatch(r"\+(?:[- ]{2,}\+)+", lines[0]) and "-" in lines[0]:
        edges = [at + side for at, char in enumerate(lines[0]) if char == "+" for side in (0, 1)]
    elif "██" in lines[0] and all(
        len(set(line[at : at + 2].ljust(2))) == 1 or "█" not in line[at : at + 2]
        for line in lines
        for at in range(0, width, 2)
    ):
        edges = list(range(0, width + 2, 2))
    elif width > 4 and not any(line[1::2].strip() for line in lines):
        return [list(line[::2]) for line in lines]
    else:
        return [list(line) for line in lines]
    spans = list(zip(edges, [*edges[1:-1], max(width, edges[-1])], strict=False))
    cut = [[line[left:right].strip() for left, right in spans] for line in lines]
    return [[cell[0] if len(set(cell)) == 1 else cell for cell in row] for row in cut]


def _one_block(rows: list[Row], lines: list[str]) -> list[Row]:
    """The rows, unless empty lines divide them into several mazes."""
    gaps = [at for at in range(1, len(rows)) if rows[at].line > rows[at - 1].line + 1]
    width = max(len(row.cells) for row in rows)
    filled = [row.line for row in rows if any(cell.strip() for cell in row.cells)]
    between = [n for at in gaps for n in range(rows[at - 1].line + 1, rows[at].line)]
    # Every line end may be doubled. But a line of spaces as long as the rows may be one of them.
    longest = max(len(lines[row.line - 1]) for row in rows)
    doubled = all(b - a > 1 for a, b in pairwise(filled))
    if not gaps or (doubled and all(len(lines[number - 1]) < longest for number in between)):
        return rows
    spaces_are_cells = _has_blanks([row.cells for row in rows])
    if spaces_are_cells and all(len(lines[number - 1]) >= width - 1 for number in between):
        return sorted(rows + [Row(number, [BLANK] * width) for number in between])
    raise BadInput(
        _(
            "Line %(line)s is empty, so this looks like more than one maze. "
            "Give one maze at a time, with no empty line inside it.",
            line=between[0],
        )
    )
