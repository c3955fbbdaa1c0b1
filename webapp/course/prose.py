"""A lesson's words in one language: Markdown, with a line `::: id` wherever a block stands."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import count, pairwise
from pathlib import Path

from markdown_it import MarkdownIt
from markdown_it.rules_core import StateCore
from markupsafe import Markup
from pygments.util import ClassNotFound

from webapp.course.blocks import Block
from webapp.course.facts import quoted
from webapp.course.listings import highlighted
from webapp.inputs import BadInput


class LessonError(BadInput):
    def __init__(self, file: Path, line: int, cause: object) -> None:
        super().__init__(f"{file}, line {line}: {cause}")


@dataclass
class Words:
    """What a block says: a caption or a task, and a question's options with their explanations."""

    block: Block
    text: Markup
    options: list[tuple[Markup, Markup]]


@dataclass
class Prose:
    title: str
    lead: Markup
    parts: list[Markup | Words] = field(default_factory=list)
    sections: list[str] = field(default_factory=list)  # Their anchors are s1, s2 and so on.

    def words(self, block: Block) -> Words:
        return next(part for part in self.parts if isinstance(part, Words) and part.block is block)


def _highlight(text: str, code: str, _attributes: str) -> str:
    try:
        return highlighted(text, code)
    except ClassNotFound:
        return ""


_markdown = MarkdownIt("commonmark", {"html": False, "highlight": _highlight}).enable("table")


def _unbreakable_cells(state: StateCore) -> None:
    """Keep a cell or a frame, such as (1, 2), on one line."""
    for token in (child for block in state.tokens for child in block.children or ()):
        if token.type == "text":
            token.content = re.sub(
                r", (?=[−+]?\d\)|\d, [−+]?\d\))", ",\N{NO-BREAK SPACE}", token.content
            )


_markdown.core.ruler.push("unbreakable_cells", _unbreakable_cells)


def read_prose(file: Path, blocks: dict[str, Block]) -> Prose:
    lines = [
        _filled(line, blocks, file, number)
        for number, line in enumerate(file.read_text("utf-8-sig", "replace").splitlines(), 1)
    ]
    head = re.match(r"\s*# (.+)\n\s*((?!#|:::)(?:.+\n)+)", "\n".join(lines) + "\n")
    if not head:
        raise LessonError(
            file, 1, "A lesson begins with “# Title” and a paragraph that introduces it."
        )
    prose = Prose(head[1].strip(), _inline(head[2]))
    unplaced = dict(blocks)
    for number, block_id, text in _chunks(lines, first=head[0].count("\n")):
        if not block_id:
            prose.parts.append(_html(text, prose.sections))
        elif block_id in unplaced:
            prose.parts.append(_words(unplaced.pop(block_id), text, file, number))
        else:
            cause = "is placed twice" if block_id in blocks else "is not defined in lesson.toml"
            raise LessonError(file, number, f"The block “{block_id}” {cause}.")
    for block_id in unplaced:
        raise LessonError(file, len(lines), f"The line “::: {block_id}” is missing.")
    return prose


def _filled(line: str, blocks: dict[str, Block], file: Path, number: int) -> str:
    """The line with the figures that it quotes."""

    def value(match: re.Match[str]) -> str:
        if match[1] not in blocks:
            raise BadInput(f"The block “{match[1]}” is not defined in lesson.toml.")
        return quoted(blocks[match[1]], match[2])

    try:
        if "\ufffd" in line:
            raise BadInput("This is not UTF-8 text. Save the file as UTF-8.")
        if re.search(r"!\[.*\]\(", line):
            raise BadInput("A lesson cannot hold an image. Use a block to show a maze.")
        return re.sub(r"\{\{ *([a-z][\w-]*)\.([\w.@]+) *\}\}", value, line)
    except BadInput as error:
        raise LessonError(file, number, error) from None


def _chunks(lines: list[str], first: int) -> Iterator[tuple[int, str, str]]:
    """(line number, block id or "", text). A block's words reach to the next empty line."""
    fences = [token.map for token in _markdown.parse("\n".join(lines)) if token.type == "fence"]
    code = {at for span in fences if span for at in range(*span)}
    for at in range(first, len(lines)):
        if lines[at].startswith(":::") and at not in code:
            yield first + 1, "", "\n".join(lines[first:at])
            ends = (n for n in count(at + 1) if n == len(lines) or re.match(r":::|\s*$", lines[n]))
            first = next(ends)
            yield at + 1, lines[at][3:].strip() or ":::", "\n".join(lines[at + 1 : first])
    yield first + 1, "", "\n".join(lines[first:])


def _inline(text: str) -> Markup:
    return Markup(_markdown.renderInline(text.strip()))


def _html(text: str, sections: list[str]) -> Markup:
    tokens = _markdown.parse(text + "\n")
    for token, following in pairwise(tokens):
        token.attrs.pop("style", None)  # The Content-Security-Policy would refuse it.
        if token.type == "heading_open" and token.tag == "h2":
            sections.append(_inline(following.content).striptags())
            token.attrs["id"] = f"s{len(sections)}"
    html = _markdown.renderer.render(tokens, _markdown.options, {})
    # Whatever may scroll sideways must be reachable by keyboard.
    return Markup(re.sub("<(pre|table)>", r'<\1 tabindex="0">', html))


def _words(block: Block, text: str, file: Path, number: int) -> Words:
    if block.kind != "question":
        return Words(block, _inline(text), [])
    question, *items = re.split(r"(?m)^- ", text)
    options = [item.partition("\n")[::2] for item in items]
    if len(options) < max(2, block.answer) or not all(why.strip() for _option, why in options):
        raise LessonError(
            file,
            number,
            f"This question needs at least {max(2, block.answer)} options. "
            "Each is a line “- option”, with its explanation on the next line, "
            "and no empty line may stand between the question and its last option.",
        )
    return Words(
        block, _inline(question), [(_inline(option), _inline(why)) for option, why in options]
    )
