"""A run of the queens problem, as its views see it."""

from collections.abc import Sequence
from string import digits

from webapp.course.listings import Program
from webapp.i18n import N_, _, and_list, sentences
from webapp.mazes import drawing
from webapp.mazes.words import capitalised
from webapp.search.backtracker import POP, Move
from webapp.search.maze import Cell
from webapp.search.queens import Queens, attacker
from webapp.stepper.scene import TRYING, Scene, last_tried


class QueensScene(Scene[Queens]):
    board = "stepper/queens.html"
    function = "place"
    has_corridors = False
    frame_fields = N_("(row, d)")
    counter_names = (N_("placements"), N_("backtracks"), N_("solutions"))

    def counters(self) -> tuple[int, ...]:
        return self.run.pushes, self.run.backtracks, len(self.run.finds)

    @property
    def size(self) -> int:
        return self.run.problem.choices

    def square(self, place: int) -> Cell:
        return Cell(*divmod(place - 1, self.size))

    def arguments(self, place: int) -> str:
        return str(self.run.problem.next_row(place))

    def place_name(self, place: int) -> str:
        return str(self.square(place)) if place else _("empty")

    def choice_names(self) -> Sequence[str]:
        return digits[: self.size]

    def events(self) -> list[str]:
        """A queen is lifted by the call that placed it, after the next row's call has returned."""
        if self.turn().choice != POP:
            return super().events()
        return [e for e in super().events() if e != "pop"] if self.run.exhausted else ["pop"]

    def variables(self) -> dict[str, int]:
        call = self.call()
        values = {"row": self.run.problem.next_row(call.place)}
        if call.choice == POP and call.place:
            values = self.square(call.place)._asdict()
        elif call.choice != POP and last_tried(call) >= 0:
            values["col"] = last_tried(call)
        return values | {"solutions": len(self.run.finds)}

    def program(self) -> Program:
        return Program("queens", size=self.size)

    def queens(self) -> list[Cell]:
        return [Cell(*square) for square in enumerate(self.run.problem.columns)]

    def attacked(self) -> list[Cell]:
        """The squares of the empty rows on which no queen may stand."""
        columns = self.run.problem.columns
        rows, cols = range(len(columns), self.size), range(self.size)
        return [Cell(row, col) for row in rows for col in cols if attacker(columns, row, col)]

    def lifted(self) -> list[Cell]:
        turn = self.turn()
        return [self.square(turn.place)] if turn.choice == POP and turn.place else []

    def refused_lines(self) -> tuple[str, str]:
        """A cross on each square just refused, and a line to it from its attacker."""
        refused = self.refused(self.turn())
        crosses = drawing.stamped([square for square, _queen in refused], drawing.CROSS)
        return crosses, "".join(map(drawing.line, refused))

    def refused(self, move: Move) -> list[tuple[Cell, Cell]]:
        """Each square that the move refused, with the queen that attacks it."""
        row = self.run.problem.next_row(move.place)
        columns = [*self.run.problem.columns[: row - 1], self.square(move.place).col]
        cols = range(move.first, move.first + len(move.refusals))
        return [(Cell(row, col), queen) for col in cols if (queen := attacker(columns, row, col))]

    def narration(self) -> str:
        parts = [part for move in self.news() for part in (self._why(move), self._what(move))]
        count = len(self.run.finds)
        if self.run.at_find:
            parts.append(_("Every row has its queen: solution number %(count)s.", count=count))
        if self.run.exhausted:
            parts.append(_("The search is complete, with %(count)s solutions.", count=count))
        return sentences(*parts)

    def _why(self, move: Move) -> str:
        refused = list(zip(move.refusals, self.refused(move), strict=True))
        reasons = []
        for reason in dict.fromkeys(move.refusals):
            pairs = [pair for other, pair in refused if other == reason]
            (square, queen), cols = pairs[0], and_list(square.col for square, _queen in pairs)
            if len(pairs) > 1 and reason == "column":
                reasons.append(_("columns %(cols)s are taken", cols=cols))
            elif len(pairs) > 1:
                reasons.append(_("columns %(cols)s are attacked diagonally", cols=cols))
            elif reason == "column":
                reasons.append(
                    _("%(square)s shares a column with %(queen)s", square=square, queen=queen)
                )
            else:
                reasons.append(
                    _("%(square)s shares a diagonal with %(queen)s", square=square, queen=queen)
                )
        return capitalised(_("%(why)s.", why=_(", ").join(reasons))) if reasons else ""

    def _what(self, move: Move) -> str:
        row = self.run.problem.next_row(move.place)
        if move.choice >= 0:
            return _("%(square)s is safe, so a queen goes there.", square=self.square(move.target))
        if move.choice == TRYING:
            return "" if move.refusals else _("The board is empty. Each row needs one queen.")
        if not move.place:
            return _("Row 0 has no column left, so the stack is empty.")
        queen = self.square(move.place)
        if row == self.size:
            return _("To look for more solutions, lift the queen from %(queen)s.", queen=queen)
        return _(
            "Row %(row)s has no column left, so backtrack: lift the queen from %(queen)s.",
            row=row,
            queen=queen,
        )
