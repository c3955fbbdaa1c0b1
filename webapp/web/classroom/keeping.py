"""A student's answer is kept if its task was set for their class. No other leaves a trace."""

from collections.abc import Callable
from urllib.parse import urlencode

from flask import g, request
from sqlalchemy import Connection

from webapp.classroom import answers, people
from webapp.classroom.answers import Attempt, Task
from webapp.classroom.assigning import assigned
from webapp.classroom.causes import of_option
from webapp.classroom.database import Away
from webapp.course.blocks import Block
from webapp.exercises.coding.report import Report
from webapp.exercises.exercise import Answer
from webapp.i18n import _
from webapp.stepper.session import Session
from webapp.verdict import Verdict
from webapp.web.classroom.access import STUDENT, course, database, is_from_here

MAX_SOURCE = 50_000


def _keep(
    kind: str, name: str, block: str, seed: int, write: Callable[[Connection, Task], object]
) -> None:
    """`g.kept` then tells the student, as (whether all is well, what to say)."""
    if not (secret := request.cookies.get(STUDENT)) or not is_from_here():
        return
    try:
        with database().writing() as connection:
            student = people.student_of(connection, secret)
            if not student or student.is_removed:
                g.kept = (
                    False,
                    _("Not handed in: you are no longer in the class. Ask your teacher."),
                )
                return
            work = assigned(connection, course(), student.class_id)
            work = [
                one for one in work if (one.kind, one.name) == (kind, name) and block in one.blocks
            ]
            own = [one for one in work if not one.has_rounds or one.seed(student.id) == seed]
            if own:
                write(connection, Task(student.id, own[0].id, block))
        if work:
            other = _("Not handed in: this is not your own round. Open it from “My class”.")
            g.kept = bool(own), _("Handed in.") if own else other
    except Away:
        g.kept = (
            False,
            _(
                "Not handed in: the class’s database is not answering. "
                "Give your answer again later."
            ),
        )


def keep_answer(slug: str, block: Block, seed: int, answer: Answer, verdict: Verdict) -> None:
    if verdict.state == "unsure":
        return
    address = {
        "only": block.id,
        "seed": seed,
        block.id: answer.text[:1000],
        f"{block.id}.do": answer.action,
    }
    example = "" if verdict.is_right else f"lessons/{slug}/slides?{urlencode(address)}"
    named = Verdict(verdict.state, cause=of_option(slug, block.id, verdict.cause))
    _keep(
        "lesson",
        slug,
        block.id,
        seed,
        lambda c, task: answers.keep(c, task, Attempt(named, answer.text, example)),
    )


def keep_guess(session: Session, params: dict[str, str], step: int) -> None:
    """The page only names the task. The run must be that task's, and the score is not asked."""
    slug, _slash, typed = params.get("lesson", "").partition("/")
    lesson, seed = course().get(slug), int(typed) if typed.isdecimal() and len(typed) < 10 else 0
    block = lesson.blocks.get(session.name) if lesson else None
    if STUDENT not in request.cookies or not block or not block.is_prediction:
        return
    if block.setup(seed) != session.setup:
        return

    def write(connection: Connection, task: Task) -> None:
        if verdict := session.verdict:
            guess = params["guess"][:20]
            address = {
                **session.setup.params(),
                "step": step,
                "views": session.view_list,
                "guess": guess,
            }
            example = "" if verdict.is_right else f"present?{urlencode(address)}"
            answers.keep(connection, task, Attempt(verdict, guess, example, step))
        if session.ended:
            answers.settle_prediction(connection, task, _needed(session))

    _keep("lesson", slug, block.id, seed, write)


def _needed(session: Session) -> int:
    """Half of the moves that "Skip corridors" would not skip."""
    fresh, asked = Session(session.setup, session.name), 0
    while not fresh.ended:
        asked += not fresh.scenes[0].is_dull()
        fresh.seek(fresh.step + 1)
    return (asked + 1) // 2


def keep_program(draft: str, seed: int, source: str, report: Report) -> None:
    slug, _slash, block = draft.partition("/")
    lesson = course().get(slug) if block else None
    set_task = (
        getattr(lesson.blocks[block].exercise(), "task", "")
        if lesson and block in lesson.blocks and lesson.blocks[block].is_code
        else slug
    )
    if source and set_task == report.task:
        program = source.replace("\r\n", "\n")[:MAX_SOURCE]
        _keep(
            "lesson" if block else "code",
            slug,
            block,
            seed,
            lambda c, task: answers.hand_in(c, task, report.task, program, report),
        )
