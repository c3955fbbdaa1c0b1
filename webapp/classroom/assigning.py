"""What a class has been set: lessons, rounds of practice, and tasks of the studio."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date
from zlib import crc32

from sqlalchemy import Connection, delete, insert, select, update

from webapp.classroom.tables import assignments
from webapp.course.lessons import Lesson
from webapp.exercises.coding.briefs import BRIEFS
from webapp.i18n import _, gettext
from webapp.inputs import MAX_SEED, BadParam

Course = Mapping[str, Lesson]
MAX_ASSIGNMENTS = 100


def _studio_title(task: str) -> str:
    return _("Studio") + _(": ") + gettext(BRIEFS[task].title)


@dataclass
class Assignment:
    id: int
    kind: str
    name: str
    due: date | None
    lesson: Lesson | None  # None also for a teacher's lesson that is not loaded now.
    round: int  # Counted among those of its name.

    @property
    def has_rounds(self) -> bool:
        return bool(self.lesson and any(block.fresh for block in self.lesson.blocks.values()))

    @property
    def title(self) -> str:
        if self.kind == "code":
            return _studio_title(self.name)
        title = self.lesson.prose.title if self.lesson else self.name
        return f"{title} {self.round}" if self.has_rounds else title

    @property
    def blocks(self) -> list[str]:
        if not self.lesson:
            return [""] * (self.kind == "code")
        return [task.partition("/")[2] for task in self.lesson.tasks if "/" in task]

    def seed(self, student: int) -> int:
        """Each student has generated tasks of their own. Stored results depend on this formula."""
        return crc32(f"{self.id} {student}".encode()) % MAX_SEED if self.has_rounds else 0

    def path(self, student: int) -> str:
        if self.kind == "code":
            return f"code?task={self.name}"
        return f"lessons/{self.name}" + f"?seed={self.seed(student)}" * self.has_rounds


def assigned(connection: Connection, course: Course, class_id: int) -> list[Assignment]:
    query = select(assignments).filter_by(class_id=class_id).order_by(assignments.c.id)
    found: list[Assignment] = []
    for row in connection.execute(query):
        lesson = course.get(row.name) if row.kind == "lesson" else None
        number = 1 + sum((other.kind, other.name) == (row.kind, row.name) for other in found)
        found.append(Assignment(row.id, row.kind, row.name, row.due, lesson, number))
    return found


def offered(course: Course) -> dict[str, str]:
    """All that can be set, as "kind/name", with its title."""
    lessons = {
        f"lesson/{slug}": f"{lesson.number}. " * bool(lesson.number) + lesson.prose.title
        for slug, lesson in course.items()
        if lesson.tasks != [slug]
    }
    tasks = (name for name, brief in BRIEFS.items() if brief.is_listed)
    return lessons | {f"code/{name}": _studio_title(name) for name in tasks}


def assign(connection: Connection, course: Course, class_id: int, what: str, due: str) -> None:
    """Setting the same thing again changes its date, but a round of practice is a new round."""
    if what not in offered(course):
        raise BadParam("what", _("Choose what to set."))
    try:
        day = date.fromisoformat(due.strip()) if due.strip() else None
    except ValueError:
        raise BadParam("due", _("Write the date as 2027-03-31, or leave it out.")) from None
    kind, name = what.split("/")
    before = assigned(connection, course, class_id)
    same = next((one for one in before if (one.kind, one.name) == (kind, name)), None)
    if same and not same.has_rounds:
        connection.execute(update(assignments).filter_by(id=same.id).values(due=day))
    elif len(before) >= MAX_ASSIGNMENTS:
        raise BadParam(
            "what", _("A class can have at most %(limit)s assignments.", limit=MAX_ASSIGNMENTS)
        )
    else:
        connection.execute(
            insert(assignments).values(class_id=class_id, kind=kind, name=name, due=day)
        )


def withdraw(connection: Connection, class_id: int, assignment: int) -> None:
    connection.execute(delete(assignments).filter_by(class_id=class_id, id=assignment))
