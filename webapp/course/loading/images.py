"""The images in a lesson's words. Each is a file in the lesson's own folder."""

import re
from collections.abc import Iterator
from pathlib import Path
from urllib.parse import quote, unquote

from markdown_it.token import Token

from webapp.course.loading.mistakes import Place
from webapp.inputs import BadInput

MEDIA_TYPES = {
    ".png": "image/png",
    ".jpg": "image/jpeg",
    ".jpeg": "image/jpeg",
    ".gif": "image/gif",
    ".webp": "image/webp",
    ".svg": "image/svg+xml",
}
Images = dict[str, Path]  # Files, by their path in the lesson's folder.


def link_images(place: Place, tokens: list[Token]) -> Images:
    """Check the images among the tokens, and give each its address from the lesson's page."""
    folder, images = place.file.parent, {}
    for at, token in _placed(place, tokens):
        if token.type == "text" and re.search(r"!\[.*\]\(", token.content):
            at.warn(
                "This image is shown as text. Write ![description](file.png), "
                "and put a name with spaces in angle brackets: (<my file.png>)."
            )
        if token.type != "image":
            continue
        try:
            file = _file(folder.resolve(), unquote(str(token.attrs["src"])))
        except BadInput as error:
            if "label" not in token.meta:  # Earlier releases let ![description][label] pass.
                raise at.error(error) from None
            at.warn(error)
            token.type = "text"
            continue
        name = file.relative_to(folder.resolve()).as_posix()
        if not token.content.strip():
            at.warn(f"Describe the image for readers who cannot see it: ![description]({name}).")
        images[name], token.attrs["src"] = file, quote(f"{folder.name}/{name}")
    return images


def _placed(place: Place, tokens: list[Token]) -> Iterator[tuple[Place, Token]]:
    """Each piece of running text, with its line."""
    for block in tokens:
        at = place + (block.map[0] if block.map else 0)
        for token in block.children or ():
            yield at, token
            at += token.type.endswith("break") + token.content.count("\n")


def _file(folder: Path, name: str) -> Path:
    if re.match(r"(?i)[a-z][a-z+.-]+:|//|www\.", name):
        raise BadInput(
            f"The image “{name[:60]}” is a web address. Save it in the lesson’s folder, "
            "and name that file."
        )
    try:
        file = (folder / name.replace("\\", "/")).resolve()
        if not file.is_relative_to(folder) or re.match(r"\w:", name):
            raise BadInput(f"The image “{name}” lies outside the lesson’s folder. Copy it there.")
        if file.suffix.lower() not in MEDIA_TYPES:
            raise BadInput(f"The image “{name}” must end in one of: {', '.join(MEDIA_TYPES)}.")
        file.open("rb").close()
    except (OSError, RuntimeError) as error:  # The latter is a link that leads to itself.
        cause = error.strerror if isinstance(error, OSError) else error
        raise BadInput(f"The image “{name}” cannot be read: {cause}.") from None
    return file
