"""Loading lessons: one folder each, with lesson.toml and one Markdown file per language."""

import re
import tomllib
from contextvars import copy_context
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from webapp import ROOT
from webapp.course.blocks import Block, read_block
from webapp.course.facts import check_expectations
from webapp.course.prose import LessonError, Prose, read_prose
from webapp.i18n import LANGUAGES, language
from webapp.inputs import BadInput

_NAME = re.compile(r"[a-z][a-z0-9]*(-[a-z0-9]+)*")
# A block's id is also a name in the address and an id in the page, where these are taken.
_RESERVED = {"step", "seed", "code", "said", "top", "main", "notice", "away", "continue", "print"}


@dataclass(eq=False)
class Lesson:
    slug: str
    number: int | None
    blocks: dict[str, Block]
    proses: dict[str, Prose]
    added: bool  # By a teacher.

    @property
    def language(self) -> str:
        """The current language, or one that the lesson is written in."""
        return language.get() if language.get() in self.proses else next(iter(self.proses))

    @property
    def prose(self) -> Prose:
        return self.proses[self.language]

    @property
    def tasks(self) -> list[str]:
        """What must be done to finish the lesson, as the browser's progress names it."""
        tasks = [f"{self.slug}/{block.id}" for block in self.blocks.values() if block.is_exercise]
        return tasks or [self.slug]


def load_course(added: Path | None = None) -> dict[str, Lesson]:
    """The lessons by slug, in reading order: ours, then those in the folder `added`."""
    if not added:
        return _own_lessons()
    theirs = _load_folder(added, added=True)
    for slug in theirs.keys() & _own_lessons().keys():
        raise LessonError(added / slug / "lesson.toml", 1, "A built-in lesson has this name.")
    return _own_lessons() | theirs


@cache
def _own_lessons() -> dict[str, Lesson]:
    return _load_folder(ROOT / "lessons", added=False)


def _load_folder(folder: Path, added: bool) -> dict[str, Lesson]:
    names = ["lesson.toml", *(f"{code}.md" for code in LANGUAGES)]
    folders = sorted({file.parent for name in names for file in folder.glob(f"*/{name}")})
    if not folders:
        raise BadInput(
            f"There is no lesson in {folder}. Name the folder that holds the lessons’ folders."
        )
    lessons = [_load_lesson(path, added) for path in folders]
    lessons.sort(key=lambda lesson: (lesson.number is None, lesson.number))
    return {lesson.slug: lesson for lesson in lessons}


def _load_lesson(folder: Path, added: bool) -> Lesson:
    file = folder / "lesson.toml"
    if not _NAME.fullmatch(folder.name):
        raise LessonError(file, 1, "Name the folder with small letters, digits and hyphens.")
    text = file.read_text("utf-8-sig", "replace") if file.exists() else ""
    settings = _settings(file, text)
    blocks = {name: _block(name, table, file, text) for name, table in settings["blocks"].items()}
    proses = {
        code: copy_context().run(_prose, code, path, blocks)
        for code in LANGUAGES
        if (path := folder / f"{code}.md").exists()
    }
    if not proses:
        raise LessonError(file, 1, "The lesson has no words. Add en.md, zh.md or de.md.")
    return Lesson(folder.name, settings.get("number"), blocks, proses, added)


def _prose(code: str, file: Path, blocks: dict[str, Block]) -> Prose:
    language.set(code)  # Quoted numbers are written as that language writes them.
    return read_prose(file, blocks)


def _settings(file: Path, text: str) -> dict[str, Any]:
    try:
        settings: dict[str, Any] = {"blocks": {}} | tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        line = re.search(r"at line (\d+)", str(error))
        raise LessonError(file, int(line[1]) if line else len(text.splitlines()), error) from None
    for name, value in settings.items():
        if not isinstance(value, {"number": int, "blocks": dict}.get(name, ())):
            cause = (
                f"“{name}” does not belong here. A lesson has a whole “number” and “[blocks.id]”."
            )
            raise LessonError(file, _line_of(text, rf"\[*{re.escape(name)}\b"), cause)
    return settings


def _block(name: str, table: object, file: Path, text: str) -> Block:
    try:
        if not _NAME.fullmatch(name) or name in _RESERVED or re.fullmatch(r"s\d+", name):
            raise BadInput(
                f"A block cannot be called “{name}”. Use small letters, digits and hyphens, "
                f"and none of: {', '.join(sorted(_RESERVED))}, s1, s2, …"
            )
        if not isinstance(table, dict):
            raise BadInput(f"“{name}” must be a table: [blocks.{name}].")
        block = read_block(name, table, file.parent)
        check_expectations(block, table.get("expect", {}))
    except BadInput as error:
        # The line of the setting that the message names or quotes, else that of the block.
        header = _line_of(text, rf"\[blocks\.\"?{re.escape(name)}\"?\]")
        quote = re.search("“(.*?)”", str(error))
        pattern = rf"{re.escape(quote[1])}\b|.*=.*{re.escape(quote[1])}" if quote else r"\["
        raise LessonError(file, _line_of(text, pattern, header), error) from None
    return block


def _line_of(text: str, pattern: str, after: int = 0) -> int:
    """The first line to match; given a table's header line, only within that table."""
    for number, line in enumerate(text.splitlines()[after:], after + 1):
        if after and line.startswith("["):
            break
        if re.match(pattern, line.strip()):
            return number
    return after or 1
