"""A list of cells, as a student types it or a program prints it."""

import re
from itertools import pairwise

from webapp.i18n import _, number
from webapp.inputs import BadInput, check_length, excerpt
from webapp.search.backtracker import MAX_MOVES
from webapp.search.maze import Cell
from webapp.text import plain

_NUMBER = r"(?<!\d)-?\d{1,9}(?!\d)"
_MARKED = re.compile(
    rf"[(\[{{<] *(?:\w{{1,6}} ?[=:] ?)?({_NUMBER})(?:[,; ]+|\]\[)(?:\w{{1,6}} ?[=:] ?)?({_NUMBER})"
    rf"(?:[,; ]+{_NUMBER})? *[)\]}}>]|\br({_NUMBER}) ?c({_NUMBER})",
    re.IGNORECASE,
)
_SPELLINGS = {
    "N": "N U UP NORTH ↑ ^ 上 北 OBEN NORD",
    "E": "E R O RIGHT EAST → > 右 东 RECHTS OST",
    "S": "S D DOWN SOUTH ↓ V 下 南 UNTEN SÜD",
    "W": "W L LEFT WEST ← < 左 西 LINKS",
    "NE": "NE NO UR NORTHEAST ↗ 右上 东北",
    "SE": "SE SO DR SOUTHEAST ↘ 右下 东南",
    "SW": "SW DL SOUTHWEST ↙ 左下 西南",
    "NW": "NW UL NORTHWEST ↖ 左上 西北",
}
_DIRECTIONS = {word: name for name, words in _SPELLINGS.items() for word in words.split()}


def read_cells(text: str, start: Cell, diagonal: bool = False) -> list[Cell]:
    """The cells named by pairs of numbers, or reached from `start` by a row of directions."""
    check_length(len(text.encode(errors="replace")))
    _check_moves(text.count("\n") - 3)  # At once, if the lines alone show that it is too long.
    text = plain(text)
    cells = _marked(text) or _columns(text) or _bare(text) or _walked(text, start, diagonal)
    _check_moves(len(cells) - 1)
    return cells


def _check_moves(count: int) -> None:
    if count > MAX_MOVES:
        raise BadInput(
            _("That is more than the limit of %(count)s moves.", count=number(MAX_MOVES))
        )


def _marked(text: str) -> list[Cell]:
    """Pairs that show themselves, as (1, 2) and r1c2 do. Other numbers then do not count."""
    return [Cell(int(a or c), int(b or d)) for a, b, c, d in _MARKED.findall(text)]


def _columns(text: str) -> list[Cell]:
    """CSV whose heading names a row and a column, as the lab's own trace does."""
    heading, *lines = (
        re.split("[,;\t]", line) for line in text.strip().lower().splitlines() or [""]
    )
    names = [{"column": "col"}.get(name.strip(), name.strip()) for name in heading]
    if not {"row", "col"} <= set(names):
        return []
    rows = (dict(zip(names, line, strict=False)) for line in lines)
    return _bare("\n" + "\n".join(f"{row.get('row', '')} {row.get('col', '')}" for row in rows))


def _bare(text: str) -> list[Cell]:
    lines = [
        (line_number, line, [int(found) for found in re.findall(_NUMBER, line)])
        for line_number, line in enumerate(text.splitlines(), 1)
        if line
    ]
    lines = [line for line in lines if line[2]]
    # A number alone on the first or last line is a length, and so is one that has words with it.
    lines = [
        (line_number, line, numbers)
        for at, (line_number, line, numbers) in enumerate(lines)
        if len(numbers) > 1 or not (at in (0, len(lines) - 1) or re.search(r"[^\W\d]{2}", line))
    ]
    if len(lines) > 1 and all(len(numbers) == 3 for _n, _line, numbers in lines):
        counted = all(b[2][0] == a[2][0] + 1 for a, b in pairwise(lines))  # Else (row, column, d).
        return [Cell(*(numbers[1:] if counted else numbers[:2])) for _n, _line, numbers in lines]
    cells: list[Cell] = []
    for line_number, line, numbers in lines:
        if len(numbers) % 2:
            raise BadInput(
                _(
                    "Line %(line)s, “%(text)s”: a number is left over. "
                    "Each cell needs a row and a column.",
                    line=line_number,
                    text=excerpt(line),
                )
            )
        cells += map(Cell, numbers[::2], numbers[1::2])
    return cells


def _walked(text: str, start: Cell, diagonal: bool) -> list[Cell]:
    """Words for directions; or letters run together, where SE is two moves and not a diagonal."""
    moves = re.sub(r"(?m)^.*:|^.*\d.*$|[-=]{1,4}>", " ", text).upper()
    words = re.findall(r"[^\s,;.'\"\[\]-]+", moves)
    if any(word.isalpha() for word in words):
        words = [word for word in words if word not in ("→", ">")]
    if not words:
        raise BadInput(
            _("No cells are given. Write them like (1, 1) (1, 2), or as moves like DDRR.")
        )
    cells = [start]
    for word in words[: MAX_MOVES + 1]:  # One more than the limit is enough to be refused.
        whole = word in _DIRECTIONS and (diagonal or len(_DIRECTIONS[word]) == 1 or len(word) > 2)
        for part in [word] if whole else word[: MAX_MOVES + 2 - len(cells)]:
            if part not in _DIRECTIONS:
                raise BadInput(
                    _("“%(text)s” is neither a direction nor a cell.", text=excerpt(word))
                )
            cells.append(cells[-1].neighbour(_DIRECTIONS[part]))
    return cells
