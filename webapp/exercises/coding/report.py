"""The judge's report, in words. It comes from the browser, so nothing in it is trusted."""

import json
import re
from collections import defaultdict
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from webapp.exercises.coding.briefs import BRIEFS
from webapp.exercises.coding.causes import CAUSES, CLUES
from webapp.exercises.coding.faults import FAULTS, explanation
from webapp.i18n import _, and_list, gettext, number
from webapp.inputs import BadInput
from webapp.problems.cells import DIRECTIONS, Cell
from webapp.problems.maze import words
from webapp.problems.maze.grid import Maze
from webapp.problems.maze.importing.strict import strict_maze
from webapp.problems.maze.showing.board import Picture
from webapp.studio.tasks.kinds import SCRIPT, TASKS
from webapp.verdict import Verdict

MAX_REPORT = 20_000
_TEXTS = ("task", "fault", "cause", "clue", "error", "message", "maze", "watch")
_SHOWN = ("call", "earlier", "got", "right", "printed")
_CELL = re.compile(r"[\[(](-?\d{1,3}), (-?\d{1,3})[\])]")


@dataclass
class Report(Verdict):
    task: str = ""
    sentences: list[str] = field(default_factory=list)  # `Backticks` mark code.
    error: str = ""  # As Python words it.
    line: int = 0
    lesson: str = ""
    hints: list[str] = field(default_factory=list)
    shown: dict[str, str] = field(default_factory=dict)  # The input and both answers.
    picture: Picture | None = None
    watch: str = ""  # What the replay shows.


def read_report(text: str) -> Report:
    try:
        data = json.loads(text[:MAX_REPORT])
        texts = {name: _text(data.get(name, "")) for name in (*_TEXTS, *_SHOWN)}
        facts = {name: _text(value) for name, value in data.get("facts", {}).items()}
        line, tried = (max(0, min(int(data.get(name, 0)), 10**6)) for name in ("line", "tried"))
        if texts["task"] != SCRIPT:
            facts["function"] = TASKS[texts["task"]].function
    except (ValueError, TypeError, LookupError, AttributeError, OverflowError, RecursionError):
        raise BadInput(_("The result of the run did not arrive whole. Run it again.")) from None
    report = _failure(texts, facts) if texts["fault"] else _success(texts["task"], tried)
    report.task, report.line, report.watch = texts["task"], line, texts["watch"]
    return report


def _text(value: Any) -> str:
    return str(value)[:1000].encode(errors="replace").decode()


def _success(task: str, tried: int) -> Report:
    if task == SCRIPT:
        return Report(
            "unsure", _("This program brings its own maze, so it is replayed and not judged.")
        )
    return Report("right", _("Right on all %(count)s tests.", count=number(tried)))


def _failure(texts: dict[str, str], facts: dict[str, str]) -> Report:
    fault, cause = texts["fault"], CAUSES.get(texts["cause"])
    named = [words.name(name) for name in facts.get("directions", "").split() if name in DIRECTIONS]
    filled = defaultdict(lambda: "?", facts | {"directions": and_list(named)})
    is_error = fault in ("error", "syntax") or fault not in FAULTS
    messages = [explanation(texts["error"], texts["message"]) if is_error else FAULTS[fault]]
    messages += [cause.words] if cause else [CLUES[texts["clue"]]] if texts["clue"] in CLUES else []
    headline = _("Python cannot read the program") if fault == "syntax" else _("Not right yet")
    report = Report(
        "unsure" if fault in ("stalled", "crashed") else "wrong",
        gettext(cause.title) if cause else headline,
        cause=texts["cause"] if cause else "",
        sentences=[gettext(message) % filled for message in messages],
        error=": ".join(filter(None, (texts["error"], texts["message"]))) if is_error else "",
        lesson=cause.lesson if cause else "",
        hints=[gettext(hint) for hint in cause.hints] if cause else [],
        shown={name: texts[name] for name in _SHOWN if texts[name]},
    )
    if report.state == "unsure":
        report.headline = _("No verdict")
    if not cause and fault != "syntax" and texts["task"] in BRIEFS:
        report.lesson = BRIEFS[texts["task"]].lesson
    with suppress(ValueError, IndexError):
        report.picture = _picture(strict_maze(texts["maze"]), texts, facts)
    return report


def _picture(maze: Maze, texts: dict[str, str], facts: dict[str, str]) -> Picture:
    def cells(text: str) -> list[Cell]:
        found = [] if "…" in text else _CELL.findall(text)
        return [cell for row, col in found if (cell := Cell(int(row), int(col))) in maze]

    flagged = next(iter(cells(facts.get("cell", ""))), None)
    return Picture(maze, cells(texts["got"]), cells(texts["right"]), flagged=flagged)
