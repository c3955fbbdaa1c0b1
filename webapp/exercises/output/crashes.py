"""Recognising a crash, and naming its likely cause where there is evidence for one."""

import re
from functools import lru_cache

from webapp.exercises.output.legality import Referee, paced
from webapp.exercises.output.verdict import OutputVerdict
from webapp.i18n import N_, _
from webapp.problems.maze.grid import Maze

_TOO_DEEP = (
    r"recursionerror|maximum recursion|stack ?-?overflow|c00000fd|1073741571|3221225725|栈溢出"
    r"|stapel(?:ü|ue)berlauf"
)
_BAD_INDEX = r"indexerror|outofbounds|out_of_range|buffer-(?:ov|und)erflow|out of bounds for"
_EMPTY = r"pop from (?:an )?empty|emptystack|nosuchelement"
_BAD_ACCESS = (
    r"segmentation fault|segv|bus error|access violation|c0000005|1073741819|3221225477"
    r"|code:? 139|stack smashing|段错误|speicherzugriffsfehler|zugriffsverletzung|访问冲突"
)
_STOPPED = r"memoryerror|bad_alloc|keyboardinterrupt|time limit exceeded|killed\b|\^c|已杀死"
_EXPLANATIONS = {  # The first that is found counts.
    _TOO_DEEP: N_(
        "The calls went too deep. Either marks are missing, or this maze is too large for "
        "recursion: try a small one."
    ),
    _EMPTY: N_("It used an empty stack. When the stack is empty, the search is over."),
    _BAD_INDEX: N_(
        "An index lay outside its array: a cell beyond the edge of the maze, or a stack that is "
        "full or empty."
    ),
    _BAD_ACCESS: N_(
        "The message does not say why. The usual causes are a cell beyond the edge of the maze, "
        "and calls without end. Print each cell as you enter it, and check again."
    ),
    "'nonetype'": N_(
        "It used None as a value. Does every branch of your function return a result?"
    ),
    _STOPPED: N_("It was stopped, or ran out of memory. A search without marks may never end."),
}
_CRASH = re.compile(
    "|".join(_EXPLANATIONS) + r"|traceback \(most|file \".{1,200}\", line|exception in thread"
    r"|[a-z]error:|[a-z]exception|sanitizer|runtime error|: error|core dumped|terminate called"
)


def crash_lines(lines: list[str]) -> list[int]:
    """The lines that name an error, and the indented ones that follow them."""
    found: list[int] = []
    inside = to_the_end = False
    names_error = lru_cache(1000)(_CRASH.search)
    for at, line in paced(enumerate(lines)):
        if line.strip():
            continued = to_the_end or (inside and line[0] in " \t")
            inside = continued or bool(names_error(line[-300:].lower()))
            to_the_end = to_the_end or "Sanitizer" in line
            if inside:
                found.append(at)
    return found


def _lacks_marks(maze: Maze, text: str) -> bool:
    """Python allows about 1,000 calls, and C and Java several thousand."""
    limit = 900 if "recursion" in text else 2500
    return bool(re.search(_TOO_DEEP, text)) and maze.walls.count(0) <= limit


def _reads_outside(maze: Maze, text: str) -> bool:
    """The array is the maze if it has the maze's size, or is indexed twice."""
    if length := re.search(
        r"(?:for length |for type '\w+ ?\[|size\(\) \(which is )(\d{1,9})", text
    ):
        return int(length[1]) in (maze.rows, maze.cols)
    return bool(re.search(r"\] ?\[.*\n(?:[ ~^]*\n)?indexerror", text[-2000:]))


def judge_crash(referee: Referee, message: list[str]) -> OutputVerdict:
    text = "\n".join(message[:200] + message[200:][-200:])[-50_000:].lower()
    headline = _("Your program crashed.")
    if _lacks_marks(referee.maze, text):
        hint = _(
            "The calls went deeper than this maze allows. Mark each cell before the next call."
        )
        return OutputVerdict("wrong", headline, [hint], cause="no-marks")
    if _reads_outside(referee.maze, text):
        hint = _("Most likely it read beyond the edge of the maze. Test row and column first.")
        return OutputVerdict("wrong", headline, [hint], cause="outside")
    for pattern, explanation in _EXPLANATIONS.items():
        if re.search(pattern, text):
            return OutputVerdict("wrong", headline, [_(explanation)])
    hint = _(
        "The message does not point to a fault in the search. Read it for the line that failed."
    )
    return OutputVerdict("wrong", headline, [hint])
