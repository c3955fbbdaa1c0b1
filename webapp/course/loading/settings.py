"""Reading lesson.toml: a lesson's number and its blocks."""

import re
import tomllib
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

from webapp.course.blocks import Block, read_block
from webapp.course.facts import check_expectations
from webapp.course.loading.doubts import doubts
from webapp.course.loading.mistakes import Place, read_lines
from webapp.inputs import BadInput
from webapp.problems.maze.grid import Maze
from webapp.problems.maze.importing.lesson_files import lesson_maze
from webapp.problems.maze.importing.strict import strict_maze
from webapp.text import decoded

_ID = re.compile(r"[a-z][a-z0-9]*(-[a-z0-9]+)*")
# A block's id is also a name in the address and an id in the page, where these are taken.
_RESERVED = {"step", "seed", "code", "said", "top", "main", "notice", "away", "continue", "print"}


@dataclass
class _Table:
    """The lines of one table of the file, in which to find what a message is about."""

    header: Place
    lines: list[str]

    def find(self, pattern: str) -> Place:
        matches = (at for at, line in enumerate(self.lines, 1) if re.match(pattern, line.strip()))
        return self.header + next(matches, 0)

    def setting(self, name: str) -> Place:
        return self.find(rf"\[*[\"']?{re.escape(name)}\b")

    def blamed(self, error: BadInput) -> Place:
        """The setting that the message names, or whose value it quotes."""
        for quote in re.findall("“(.+?)”", str(error))[:1]:
            named = self.setting(quote)
            holding = self.find(rf"(?i)[^#]*=.*(?<![a-z]){re.escape(quote.rstrip('…'))}")
            return named if named != self.header else holding
        return self.header

    def block(self, name: str) -> "_Table":
        header = self.find(rf"(\[ *)?(blocks *\. *)?[\"']?{re.escape(name)}[\"']? *(\]|\.|= *\{{)")
        rest = self.lines[header.line :]
        end = next((at for at, line in enumerate(rest) if line.lstrip().startswith("[")), None)
        return _Table(header, rest[:end])


def read_settings(file: Path, added: bool) -> tuple[int | None, int, dict[str, Block]]:
    """The number, the course's part, and the blocks by id. Without blocks there need be no file."""
    whole = _Table(Place(file), read_lines(file) if file.exists() else [])
    settings = _parsed(whole)
    tables = settings.get("blocks", {}).items()
    blocks = {name: _block(name, table, whole.block(name), added) for name, table in tables}
    return settings.get("number"), settings.get("part", 1), blocks


def _parsed(whole: _Table) -> dict[str, Any]:
    try:
        settings = tomllib.loads("\n".join(whole.lines))
    except tomllib.TOMLDecodeError as error:
        found = re.search(r"at line (\d+)", str(error))
        place = whole.header + (int(found[1]) if found else len(whole.lines))
        hint = 'Each line is [blocks.id] or name = value, with words in straight quotes: "word".'
        raise place.error(f"{error}. {hint}") from None
    for name, value in settings.items():
        if not isinstance(value, {"number": int, "part": int, "blocks": dict}.get(name, ())):
            raise whole.setting(name).error(
                f"“{name}” does not belong here. A lesson has a whole “number”, a whole “part” "
                "and “[blocks.id]”."
            )
    return settings


def _block(name: str, settings: object, table: _Table, added: bool) -> Block:
    if not _ID.fullmatch(name) or name in _RESERVED or re.fullmatch(r"s\d+", name):
        raise table.header.error(
            f"A block cannot be called “{name}”. Use small letters, digits and hyphens, begin "
            f"with a letter, and avoid: {', '.join(sorted(_RESERVED))}, s1, s2, …"
        )
    if not isinstance(settings, dict):
        raise table.header.error(f"“{name}” must be a table: [blocks.{name}].")
    try:
        maze_in = partial(_maze, table.setting("maze"), added)
        block = read_block(name, settings, maze_in, partial(_program, table.header.file.parent))
        check_expectations(block, settings.get("expect", {}))
    except BadInput as error:
        raise table.blamed(error).error(error) from None
    for setting, cause in doubts(block, settings):
        table.setting(setting).warn(cause)
    return block


def _maze(setting: Place, added: bool, name: str) -> Maze:
    file = setting.file.parent / name
    try:
        if not added:
            return strict_maze(file.read_text("utf-8"))
        maze, warnings = lesson_maze(file.read_bytes())
    except (OSError, ValueError) as error:
        cause = error.strerror if isinstance(error, OSError) else error
        raise BadInput(f"“maze” {name} cannot be read. {cause}") from None
    for warning in warnings:
        setting.warn(f"In {name}: {warning}")
    return maze


def _program(folder: Path, name: str) -> str:
    try:
        return "\n".join(decoded((folder / name).read_bytes()).lstrip("\ufeff").splitlines())
    except (OSError, ValueError) as error:
        cause = error.strerror if isinstance(error, OSError) else error
        raise BadInput(f"“program” {name} cannot be read. {cause}") from None
