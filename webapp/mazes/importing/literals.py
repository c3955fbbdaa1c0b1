"""The rows of an array literal in C, Java or Python source."""

import re
from dataclasses import dataclass, field
from itertools import groupby

from webapp.i18n import _
from webapp.inputs import BadInput
from webapp.mazes.importing.rows import Row

_TOKENS = re.compile(
    r"""(?P<string>"[^"\n]*"|'[^'\n]*')
      | (?P<comment>//.*|/\*[\s\S]*?(?:\*/|\Z)|\#.*)
      | (?P<index>(?<=[\w\]])\[[\w +*-]{0,20}\])
      | (?P<open>[\[{(]) | (?P<close>[\]})]) | (?P<word>-?\w[\w.]*) | (?P<newline>\n)""",
    re.VERBOSE,
)
_OPENING = re.compile(r"""[\[{(]\s*+(?:["'/\#]|-?\w++\.?[,\s\]}])""")
_MAX_TOKENS = 100_000


@dataclass
class _Brackets:
    line: int
    declared: list[str]  # The sizes in front, as in maze[5][5].
    items: list[tuple[int, str]] = field(default_factory=list)  # Each with its line.
    inner: "list[_Brackets]" = field(default_factory=list)
    quoted: bool = False
    closed: bool = False


def literal_rows(text: str) -> list[Row]:
    """The rows of the one two-dimensional array in `text`; none if there is no such array."""
    if block := re.search(r"(\"{3}|'{3})\\?\n(.*?)(?:\1|\Z)", text, re.DOTALL):
        first = text.count("\n", 0, block.start(2)) + 1
        lines = block[2].rstrip().split("\n")
        return [Row(first + at, list(line.rstrip())) for at, line in enumerate(lines)]
    if not _OPENING.search(text):
        return []
    groups = _parse(text)
    grids = [(group, rows) for group in groups if (rows := _rows(group))]
    # A program's table of directions is no maze, and neither is its start cell.
    grids = [(group, rows) for group, rows in grids if not _is_direction_table(rows)]
    if len(grids) > 1:
        raise BadInput(
            _(
                "Line %(line)s: a second array begins. Give one maze at a time.",
                line=grids[1][0].line,
            )
        )
    if not grids:  # Perhaps a list on each line, as a loop prints them.
        lists = [group for group in groups if group.items and not group.inner]
        filled = sum(bool(line.strip()) for line in text.split("\n"))
        return [_row(group) for group in lists] if len(lists) > filled / 2 else []
    group, rows = grids[0]
    if not group.closed:
        raise BadInput(
            _("Line %(line)s: this bracket is never closed. Is the end missing?", line=group.line)
        )
    return rows


def _parse(text: str) -> list[_Brackets]:
    """Every pair of brackets in the text."""
    groups: list[_Brackets] = []
    nest = [_Brackets(0, [])]
    line, declared = 1, []
    for count, token in enumerate(_TOKENS.finditer(text)):
        if count > _MAX_TOKENS:
            raise BadInput(_("This is too large. A maze has at most 201 rows and columns."))
        kind = token.lastgroup
        if kind == "index":
            declared.append(token[0][1:-1].strip())
        elif kind == "open":
            groups.append(_Brackets(line, declared))
            nest[-1].inner.append(groups[-1])
            nest.append(groups[-1])
            declared = []
        elif kind == "close" and len(nest) > 1:
            nest.pop().closed = True
        elif kind in ("word", "string"):
            nest[-1].quoted |= kind == "string"
            nest[-1].items.append((line, token[0][1:-1] if kind == "string" else token[0]))
        line += token[0].count("\n")
    # A row that runs over several lines is not an array of its own.
    rows = {
        id(row) for group in groups if len(group.inner) > 1 and _rows(group) for row in group.inner
    }
    return [group for group in groups if id(group) not in rows]


def _rows(group: _Brackets) -> list[Row]:
    """The group as rows: inner brackets, strings, or a flat list cut to its declared width."""
    if group.inner:
        nested = all(row.items and not row.inner for row in group.inner)
        bare = all(word in ("new", "int", "char", "list") for _line, word in group.items)
        return [_row(row) for row in group.inner] if nested and bare else []
    words = [word for _line, word in group.items]
    if group.quoted and len(words) > 1 and all(len(word) > 1 for word in words):
        return [Row(line, list(word)) for line, word in group.items]
    lines = [
        Row(line, [word for _l, word in items])
        for line, items in groupby(group.items, lambda item: item[0])
    ]
    if len(lines) > 1 and len({len(row.cells) for row in lines}) == 1 and len(group.declared) != 2:
        return lines if len(lines[0].cells) > 1 else []
    if len(group.declared) == 2 and len(words) > 1:
        size = [int(side) for side in group.declared if re.fullmatch("[0-9]{1,4}", side)]
        if len(size) == 2 and size[0] * size[1] == len(words):
            starts = range(0, len(words), size[1])
            return [Row(group.items[at][0], words[at : at + size[1]]) for at in starts]
        return lines
    return []


def _row(group: _Brackets) -> Row:
    words = [word for _line, word in group.items]
    return Row(group.line, list(words[0]) if group.quoted and len(words) == 1 else words)


def _is_direction_table(rows: list[Row]) -> bool:
    return all(len(row.cells) == 2 for row in rows) and any("-1" in row.cells for row in rows)
