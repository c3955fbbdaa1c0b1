"""The paste form: the learner's choices, and what the text is with them."""

import re
from contextlib import suppress
from typing import NamedTuple
from urllib.parse import urlencode

from webapp.i18n import _
from webapp.inputs import BadInput, Params
from webapp.problems.cells import Cell
from webapp.problems.maze.grid import Maze
from webapp.problems.maze.importing.account import Account, MazeText
from webapp.problems.maze.importing.choices import Choices, Doubt
from webapp.problems.maze.importing.symbols import ENDS, ROLES, Role
from webapp.problems.maze.importing.table import Ends, Table
from webapp.problems.spelling import read_cells
from webapp.web.forms import Mistake, mistakes

_PICTURES = 12  # At most so many answers are drawn,
_PICTURED_CELLS = 130_000  # and with at most so many cells.
_SWAPPED: dict[Role | None, Role] = {"wall": "floor", "floor": "wall"}


class Alternative(NamedTuple):
    choices: Choices
    query: str  # What a click on it sets in the form.
    maze: Maze | None


class PasteForm:
    """A legend's radio button has no value while it shows a guess, so a guess is never a choice."""

    def __init__(self, text: str, params: Params) -> None:
        self.text, self.params = text, params
        self.seen = params.get("seen", "")[:4000]  # A sketch of the maze that the choices are for.
        self.typed: dict[str, str] = {end: params.get(end, "") for end in ENDS}
        self.roles = {n[3:]: r for n in params for r in ROLES if n[:3] == "is:" and params[n] == r}
        which = params.get("which", "")
        self.which = int(which) if re.fullmatch("[0-9]{1,4}", which) else 0
        self.source: MazeText | None = None
        self.account = Account()
        self.answers: list[Alternative] = []

    @property
    def doubt(self) -> Doubt | None:
        return self.account.problem if isinstance(self.account.problem, Doubt) else None

    def is_asked(self, symbol: str) -> bool:
        return any(symbol in answer.choices.roles for answer in self.answers)

    def read(self) -> None:
        """Read the text, and note its mistakes. While it holds no table, the choices wait."""
        try:
            source = self.source = MazeText(self.text)
        except BadInput as bad:
            mistakes()["text"] = Mistake("", str(bad))
            return
        self._forget_stale_choices(source.tables)
        ends = self._ends()
        if "swap" in self.params:
            legend = source.read(Choices(self.roles, ends, self.which)).legend
            self.roles |= {s: _SWAPPED[role] for s, role in legend.items() if role in _SWAPPED}
        choices = Choices(self.roles, ends, self.which)
        self.account = source.read(choices)
        for end, message in self.account.bad_ends.items():
            mistakes()[end] = Mistake(self.typed[end], message)
        if self.doubt:
            self.answers = _answers(source, choices, self.doubt)
        elif self.account.problem:
            mistakes()["text"] = Mistake("", str(self.account.problem))

    def _forget_stale_choices(self, tables: list[Table]) -> None:
        """Choices outlive an edit, but not another maze. An end that was just typed stays."""
        if not 1 < len(tables) >= self.which:
            self.which = 0
        sketches = [_sketch(table) for table in tables]
        if self.seen and not any(_is_same(self.seen.splitlines(), rows) for rows in sketches):
            self.roles, self.which = {}, 0
            self.typed |= {e: "" for e in ENDS if self.typed[e] == self.params.get(f"was.{e}")}
        self.seen = "\n".join(sketches[max(0, self.which - 1)])

    def _ends(self) -> Ends:
        ends = {}
        for end in ENDS:
            if cell := _one_cell(typed := self.typed[end]):
                ends[end] = cell
            elif typed.strip():
                mistakes()[end] = Mistake(typed, _("Give a row and a column, such as 1, 1."))
        return ends


def _one_cell(text: str) -> Cell | None:
    with suppress(BadInput):
        if len(cells := read_cells(text[:60])) == 1:
            return cells[0]
    return None


def _answers(source: MazeText, choices: Choices, doubt: Doubt) -> list[Alternative]:
    """The first answers, each with the maze that it most likely leads to."""
    largest = max(sum(len(row.cells) for row in table.rows) for table in source.tables)
    answers = []
    for answer in doubt.answers[: min(_PICTURES, max(2, _PICTURED_CELLS // (largest + 1)))]:
        params: dict[str, object] = {f"is:{s}": role for s, role in answer.roles.items()}
        params |= {end: f"{row}, {col}" for end, (row, col) in answer.ends.items()}
        params |= {"which": answer.maze} if answer.maze else {}
        account, _doubts = source.likeliest(choices | answer)
        answers.append(Alternative(answer, urlencode(params), account.maze))
    return answers


def _sketch(table: Table) -> list[str]:
    return ["".join(row.cells)[:80] for row in table.rows[:40]]


def _is_same(old: list[str], new: list[str]) -> bool:
    """Whether one cell has changed, or half the rows are still there, apart from their ends."""
    before, after = "".join(old), "".join(new)
    if len(before) == len(after) and sum(a != b for a, b in zip(before, after, strict=True)) < 2:
        return True
    telling = {row for row in old if len(set(row)) > 1} or set(old)
    kept = [any(abs(len(a) - len(b)) < 3 and (a in b or b in a) for b in new) for a in telling]
    return sum(kept) >= len(kept) / 2
