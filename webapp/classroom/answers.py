"""Keeping what students answer: every attempt, and for each task the first and the final result."""

from dataclasses import dataclass
from datetime import UTC, datetime
from typing import NamedTuple

from sqlalchemy import Connection, delete, func, select, update

from webapp.classroom.database import upsert
from webapp.classroom.people import Record, hashed
from webapp.classroom.tables import attempts, programs, results, slips, students
from webapp.verdict import Verdict

KEPT_ANSWER, KEPT_PROGRAM = 1000, 10_000  # Characters. The second is for an example.
MOST_ATTEMPTS = 2000  # At one task. Later ones still change its result.


class Task(NamedTuple):
    student_id: int
    assignment_id: int
    block: str


@dataclass
class Attempt:
    verdict: Verdict
    answer: str
    example: str = ""
    step: int = -1  # Of a prediction, where one right answer does not solve the task.


def _now() -> datetime:
    return datetime.now(UTC).replace(tzinfo=None)


def _digest(text: str) -> str:
    return hashed(text)[:24]


def _storable(text: str) -> str:
    return text.replace("\0", "").encode(errors="replace").decode()


def keep(connection: Connection, task: Task, attempt: Attempt, is_verified: bool = True) -> bool:
    """Keep an attempt, unless it is kept already, and say whether it was new."""
    key, verdict = task._asdict(), attempt.verdict
    row = {
        "digest": _digest(f"{attempt.step} {attempt.answer}"),
        "step": attempt.step,
        "is_right": verdict.is_right,
        "cause": verdict.cause,
        "answer": _storable(attempt.answer[:KEPT_ANSWER]),
        "example": attempt.example,
    }
    adding = upsert(connection, attempts).values(**key, **row, at=_now()).on_conflict_do_nothing()
    if not connection.execute(adding.returning(attempts.c.digest)).first():
        connection.execute(update(results).filter_by(**key).values(last_cause=verdict.cause))
        return False
    solved_at = _now() if verdict.is_right and attempt.step < 0 else None
    latest = {"last_cause": verdict.cause, "is_verified": is_verified}
    first = {"attempts": 1, "first_right": verdict.is_right, "first_cause": verdict.cause}
    # A program stands or falls with its latest version. Any other task stays solved.
    stays = func.coalesce(results.c.solved_at, solved_at) if is_verified else solved_at
    result = upsert(connection, results).values(**key, **first, **latest, solved_at=solved_at)
    changes = {**latest, "attempts": results.c.attempts + 1, "solved_at": stays}
    result = result.on_conflict_do_update(index_elements=list(key), set_=changes)
    if connection.scalar(result.returning(results.c.attempts)) > MOST_ATTEMPTS:
        connection.execute(delete(attempts).filter_by(**key, digest=row["digest"]))
    _note_slip(connection, task, verdict.cause, attempt.example)
    return True


def _note_slip(connection: Connection, task: Task, cause: str, example: str) -> None:
    if cause:
        slip = upsert(connection, slips).values(**task._asdict(), cause=cause, example=example)
        connection.execute(slip.on_conflict_do_nothing())


def settle_prediction(connection: Connection, task: Task, needed: int) -> bool:
    """A prediction is solved once the first guess was right at this many of its steps."""
    query = select(attempts.c.step, attempts.c.is_right).filter_by(**task._asdict())
    firsts = {
        row.step: row.is_right for row in connection.execute(query.order_by(attempts.c.at.desc()))
    }
    if is_solved := sum(firsts.values()) >= needed:
        unsolved = update(results).filter_by(**task._asdict(), solved_at=None)
        connection.execute(unsolved.values(solved_at=_now()))
    return is_solved


def hand_in(connection: Connection, task: Task, name: str, source: str, verdict: Verdict) -> None:
    """The latest program, with the verdict that the student's browser claims for it."""
    source, key = _storable(source), task._asdict()
    row = {"task": name, "source": source, "digest": _digest(source)}
    if connection.scalar(select(programs.c.digest).filter_by(**key)) == row["digest"]:
        return
    adding = upsert(connection, programs).values(**key, **row)
    connection.execute(adding.on_conflict_do_update(index_elements=list(key), set_=row))
    attempt = Attempt(verdict, source, source[:KEPT_PROGRAM] if verdict.cause else "")
    if not keep(connection, task, attempt, is_verified=False):
        _set_result(connection, task, verdict, is_verified=False)


def _set_result(connection: Connection, task: Task, verdict: Verdict, is_verified: bool) -> None:
    solved_at = func.coalesce(results.c.solved_at, _now()) if verdict.is_right else None
    changes = {"last_cause": verdict.cause, "solved_at": solved_at, "is_verified": is_verified}
    connection.execute(update(results).filter_by(**task._asdict()).values(changes))


def verify(connection: Connection, program: Record, verdict: Verdict) -> None:
    """The teacher's page has judged this program again."""
    task = Task(program.student_id, program.assignment_id, program.block)
    _set_result(connection, task, verdict, is_verified=True)
    _note_slip(connection, task, verdict.cause, program.source[:KEPT_PROGRAM])


def handed_in(connection: Connection, class_id: int, **wanted: object) -> list[Record]:
    """Programs, each with its result and its author's name."""
    same = (programs.c[name] == results.c[name] for name in Task._fields)
    columns = (results.c.is_verified, results.c.solved_at, results.c.last_cause, students.c.name)
    query = select(programs, *columns).select_from(programs.join(students)).where(*same)
    query = query.where(
        students.c.class_id == class_id, *(programs.c[k] == v for k, v in wanted.items())
    )
    return list(
        connection.execute(query.order_by(students.c.folded_name, programs.c.assignment_id))
    )
