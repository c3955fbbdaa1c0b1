"""Filling in what a lesson's words quote, such as `{{ demo.moves }}`."""

import re
from contextlib import suppress

from webapp.course.blocks import Block
from webapp.course.facts import quoted
from webapp.course.loading.mistakes import Place
from webapp.course.loading.outline import code_lines, undefined
from webapp.inputs import BadInput
from webapp.text import plain

_QUOTE = re.compile(r"\{\{ *([a-z][\w-]*)\.([\w.@]+) *\}\}")
# Whatever may be meant as one: words in one or two braces, or a name with two on one side only.
_BRACED = re.compile(
    rf"{_QUOTE.pattern}|"
    r"[{｛]( ?[{｛])?[^{}｛｝]{0,60}[}｝]( ?[}｝])?|\{\{ *[\w.@-]*\w|[a-z][a-z0-9.@-]{0,60} *\}\}"
)
_CODE_SPAN = re.compile(r"(?<![`\\])(`+)(?!`)(?:.|\n(?!\s*\n))+?(?<!`)\1(?!`)")


def filled(place: Place, lines: list[str], blocks: dict[str, Block]) -> str:
    """The lines with the figures that they quote. In code, a misspelt quote is just code."""
    text, code = "\n".join(lines), code_lines(lines)
    spans = [range(*span.span()) for span in _CODE_SPAN.finditer(text)]

    def value(match: re.Match[str]) -> str:
        line = text.count("\n", 0, match.start())
        if quote := _QUOTE.fullmatch(match[0]):
            return _value(place + line, quote[1], quote[2], blocks)
        if line in code or any(match.start() in span for span in spans):
            return match[0]
        return _mended(place + line, match[0], blocks)

    return _BRACED.sub(value, text)


def _value(place: Place, name: str, expression: str, blocks: dict[str, Block]) -> str:
    if name not in blocks:
        raise place.error(undefined(name, place.file, blocks))
    try:
        return quoted(blocks[name], expression)
    except BadInput as error:
        raise place.error(error) from None


def _mended(place: Place, braced: str, blocks: dict[str, Block]) -> str:
    """The figure that a misspelt quote must mean, or else its words without the braces."""
    attempt = " ".join(plain(braced).split())
    words = attempt.strip("{} ")
    meanings = _meanings(words, blocks)
    if not _is_quote(attempt.replace(" ", ""), bool(meanings), blocks):
        return braced
    forms = " or ".join(f"“{{{{ {spelling} }}}}”" for spelling in meanings or ["id.name"])
    if len(meanings) == 1:
        place.warn(f"“{' '.join(braced.split())}” is read as {forms}. Write it so.")
        return next(iter(meanings.values()))
    place.warn(
        f"“{attempt}” names no one figure, and is shown as “[{words}]”. "
        f"Write {forms}, or put it in `backticks` to show the braces."
    )
    return f"\\[{words}\\]"


def _is_quote(attempt: str, has_meaning: bool, blocks: dict[str, Block]) -> bool:
    """False for a set or an array, such as {depth} or {{0, 1}, {1, 0}}."""
    name, dot, _figure = attempt.strip("{}").lower().partition(".")
    return bool(
        (dot and name in blocks)
        or (has_meaning and re.search(r"\{\{|\}\}", attempt))
        or re.fullmatch(r"\{\{(?!-?\d)[^,]*\}\}", attempt)
    )


def _meanings(words: str, blocks: dict[str, Block]) -> dict[str, str]:
    """The quotes that differ only in case, punctuation or a missing id, with their values."""
    spelling = re.sub(r"[\s.,:_。]+", ".", re.sub(r"\s*@\s*", "@", words.lower()))
    meanings = {}
    for name, block in blocks.items():
        expression = re.sub(rf"^{name}[.-]", "", spelling)
        with suppress(BadInput):
            meanings[f"{name}.{expression}"] = quoted(block, expression)
    return meanings
