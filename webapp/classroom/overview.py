"""What a teacher sees of a class, and a student of their own work."""

import csv
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from io import StringIO
from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, and_, func, select

from webapp.classroom.answers import Task
from webapp.classroom.assigning import Assignment
from webapp.classroom.people import Record
from webapp.classroom.tables import attempts, results, slips, students
from webapp.i18n import _, language

SHOWN_ATTEMPTS = 500


@dataclass
class Misconception:
    cause: str
    assignment: int  # Where most students showed it,
    block: str  # and the task there.
    showed: int = 0
    still: int = 0  # Students whose latest answer to some task shows it.


class Standing(NamedTuple):
    solved: int
    unverified: int


def _present(class_id: int) -> ColumnElement[bool]:
    return and_(students.c.class_id == class_id, ~students.c.is_removed)


@dataclass
class _Tally:
    showed: set[int] = field(default_factory=set)
    still: set[int] = field(default_factory=set)
    tasks: dict[tuple[int, str], int] = field(default_factory=lambda: defaultdict(int))


def misconceptions(connection: Connection, class_id: int) -> list[Misconception]:
    """Those that the most students still show come first, then those that the most have shown."""
    tallies: dict[str, _Tally] = defaultdict(_Tally)
    shown = select(slips.c.cause, *(slips.c[name] for name in Task._fields)).join(students)
    for cause, student, assignment, block in connection.execute(
        shown.where(_present(class_id))
    ).all():
        tally = tallies[cause]
        tally.showed.add(student)
        tally.tasks[assignment, block] += 1
    latest = select(results.c.last_cause, results.c.student_id).join(students).distinct()
    for cause, student in connection.execute(
        latest.where(_present(class_id), results.c.last_cause != "")
    ):
        tallies[cause].still.add(student)
    ranked = [
        Misconception(cause, *max(t.tasks, key=t.tasks.__getitem__), len(t.showed), len(t.still))
        for cause, t in tallies.items()
        if t.tasks
    ]
    return sorted(ranked, key=lambda found: (-found.still, -found.showed, found.cause))


def example(connection: Connection, class_id: int, **slip: object) -> str | None:
    query = select(slips.c.example).filter_by(**slip).join(students).where(_present(class_id))
    found: str | None = connection.scalar(query.order_by(func.length(slips.c.example)).limit(1))
    return found


def standings(
    connection: Connection, class_id: int, student: int | None = None
) -> dict[tuple[int, int], Standing]:
    """By student and assignment."""
    columns = results.c
    counts = func.count(columns.solved_at), func.count().filter(~columns.is_verified)
    query = select(columns.student_id, columns.assignment_id, *counts).join(students)
    query = query.where(students.c.class_id == class_id).group_by(
        columns.student_id, columns.assignment_id
    )
    rows = connection.execute(query if student is None else query.where(students.c.id == student))
    return {(row[0], row[1]): Standing(*row[2:]) for row in rows}


def results_of(connection: Connection, **wanted: int) -> dict[Task, Record]:
    rows = connection.execute(select(results).filter_by(**wanted))
    return {Task(row.student_id, row.assignment_id, row.block): row for row in rows}


def history(
    connection: Connection, student: int, limit: int | None = SHOWN_ATTEMPTS
) -> list[Record]:
    """The newest first."""
    query = select(attempts).filter_by(student_id=student).order_by(attempts.c.at.desc())
    return list(connection.execute(query.limit(limit)))


def _as_text(text: str) -> str:
    """A spreadsheet would read these beginnings as a formula, a number or a date."""
    return f"'{text}" if text[:1] in "=+-@.＝＋－＠" or text[:1].isdigit() else text


def _rows(
    connection: Connection, people: Sequence[Record], work: Sequence[Assignment]
) -> Iterator[list[object]]:
    yield [
        _("student"),
        _("assignment"),
        _("task"),
        _("attempts"),
        _("right at first"),
        _("solved"),
        _("late"),
        _("verified"),
        _("first cause"),
        _("last cause"),
    ]
    for assignment in work:
        found, title, due = (
            results_of(connection, assignment_id=assignment.id),
            assignment.title,
            assignment.due,
        )
        for student, block in ((s, b) for s in people for b in assignment.blocks):
            row: list[object] = [_as_text(student.name), _as_text(title), block or assignment.name]
            if not (result := found.get(Task(student.id, assignment.id, block))):
                yield [*row, 0, 0, 0, 0, "", "", ""]
                continue
            is_late = result.solved_at and due and result.solved_at.date() > due
            facts = (result.first_right, result.solved_at, is_late, result.is_verified)
            causes = (cause.rpartition("/")[2] for cause in (result.first_cause, result.last_cause))
            yield [*row, result.attempts, *(int(bool(fact)) for fact in facts), *causes]


def as_csv(connection: Connection, people: Sequence[Record], work: Sequence[Assignment]) -> str:
    """One row per student and task. Excel needs the mark for UTF-8, and in German semicolons."""
    text = StringIO()
    csv.writer(text, delimiter=";" if language.get() == "de" else ",").writerows(
        _rows(connection, people, work)
    )
    return f"\ufeff{text.getvalue()}"
