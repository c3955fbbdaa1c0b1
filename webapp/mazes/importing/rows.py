"""A row of symbols as it stands in the user's text, and the complaints that all readers share."""

from typing import NamedTuple

from webapp.i18n import _
from webapp.inputs import BadInput, excerpt
from webapp.search.maze import MAX_SIDE

BLANK = " "


class Row(NamedTuple):
    line: int
    cells: list[str]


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


def not_a_cell(line: int, text: str) -> BadInput:
    return BadInput(
        _(
            "Line %(line)s: “%(text)s” is not part of a grid. "
            "A maze has one line for each row and one symbol for each cell.",
            line=line,
            text=excerpt(text),
        )
    )
