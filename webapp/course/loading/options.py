"""A question's options: each is a line `- option`, followed by its explanation."""

import re
from itertools import pairwise, takewhile
from typing import NamedTuple

from webapp.course.loading.mistakes import Place

OPTION = re.compile("- ")

_SENTENCE_END = re.compile(r"[.!?…。！？][*_`)）\"'“”’»«]*\s*$")
_FULL_LINE = 60  # In bytes, so 20 Chinese characters.


class Option(NamedTuple):
    place: Place
    text: list[str]
    why: list[str]


def read_options(place: Place, lines: list[str], answer: int) -> tuple[list[str], list[Option]]:
    """The lines of the question itself, and its options. `place` is that of the first line."""
    items = _items(lines)
    if len(items) < max(2, answer):
        wanted = f"lesson.toml says answer = {answer}" if len(items) > 1 else "it needs at least 2"
        raise (place + -1).error(
            f"This question has too few options, {len(items)}: {wanted}. Each option is a line "
            "that begins with “- ”, and has its explanation on the next line."
        )
    for at, line in enumerate(lines):
        if re.match(r"[*+–] |-[^\W\d]|\s+- ", line):
            (place + at).warn("This line is no option. An option’s line begins with “- ”.")
    stops = any(_SENTENCE_END.search(item[0]) for item in items.values())
    return lines[: min(items)], [_option(place + at, item, stops) for at, item in items.items()]


def amid_options(lines: list[str], at: int) -> bool:
    """Whether ending a paragraph at this line would cut off an option or its explanation."""
    nearby = [*lines[:at][-1:], *takewhile(str.strip, lines[at:])]
    return any(map(OPTION.match, nearby))


def explained(lines: list[str]) -> bool:
    """Whether the lines are options with explanations, and not a list whose items are wrapped."""
    items = _items(lines)
    return 0 in items and all(
        len(item) > 1 and (_SENTENCE_END.search(item[0]) or _explains(item))
        for item in items.values()
    )


def _explains(item: list[str]) -> bool:
    """Whether an item whose first line has no full stop still has an explanation."""
    length = _length(item, stops=False, capitals_tell=True)
    return length < len(item) and not item[length][0].islower()


def _items(lines: list[str]) -> dict[int, list[str]]:
    """By the index of its first line, the text of each list item."""
    starts = [at for at, line in enumerate(lines) if OPTION.match(line)]
    return {
        at: [lines[at][2:].strip(), *filter(None, map(str.strip, lines[at + 1 : end]))]
        for at, end in pairwise([*starts, len(lines)])
    }


def _option(place: Place, item: list[str], stops: bool) -> Option:
    if len(item) < 2:
        raise place.error("This option needs its explanation on the next line.")
    length = _length(item, stops, capitals_tell=place.file.stem == "en")
    if length > 1:
        place.warn(
            f"This option seems to run over {length} lines, and is read so. Write an option on "
            "one line, and its explanation on the next."
        )
    return Option(place, item[:length], item[length:])


def _length(item: list[str], stops: bool, capitals_tell: bool) -> int:
    """How many lines the option takes: one, unless its sentence evidently runs on.

    `stops` says that other options end in a full stop. `capitals_tell` is false in German, where
    a line may go on with a noun, and in Chinese.
    """
    if _SENTENCE_END.search(item[0]):
        return 1
    later = range(2, len(item))
    ends = [at for at in later if _SENTENCE_END.search(item[at - 1]) and not item[at][0].islower()]
    ends = ends or [at for at in later if item[at][0].isupper()]
    if item[0][-1:] in (",", "，", "、") or (item[1][0].islower() and " " in item[0]):
        return ends[0] if ends else len(item) if stops else 1
    if not ends or not _SENTENCE_END.search(item[ends[0] - 1]):
        return 1
    long = len(item[0].encode()) >= (_FULL_LINE // 4 if stops else _FULL_LINE)
    return ends[0] if long and not (capitals_tell and item[1][0].isupper()) else 1
