"""Evidence that a recursive program changes something on its way in, and never takes that back."""

import re
from itertools import groupby
from typing import TYPE_CHECKING, Any

from webapp.studio.recording import RETURN
from webapp.studio.task import Note

if TYPE_CHECKING:
    from webapp.studio.judge import Inquiry


def never_undone(failure: "Inquiry[Any]", shape: str) -> Note | None:
    """An object that calls at several depths change, and that never gets back to what it was.

    `shape` is a pattern for its text. It keeps out what may only grow, such as the results.
    """
    if not failure.watched:
        return None
    recording = failure.watched.recording
    table, steps, variables = recording.objects, recording.steps, recording.variables
    rows = zip(table.number, table.step, table.value, strict=True)
    for number, group in groupby(rows, key=lambda row: row[0]):
        history = [(step, text) for _number, step, text in group if step < len(steps)]
        depths = {recording.calls.depth[steps.call[step]] for step, _text in history[1:]}
        is_growing = len({text for _step, text in history}) == len(history)
        # A set that only one call fills is that call's note of what it has tried.
        last = recording.texts[history[-1][1]] if len(history) > 2 else ""
        is_shared = len(depths) > 1 or (last[:1] == "[" and min(depths) > 1)
        if is_shared and is_growing and re.fullmatch(shape, last):
            first = history[2][0]
            later = range(first, len(steps))
            left = (
                at
                for at in later
                if steps.kind[at] == RETURN and steps.call[at] == steps.call[first]
            )
            name = recording.texts[variables.name[variables.value.index(~number)]]
            return Note("missing-undo", {"name": name}, next(left, None))
    return None
