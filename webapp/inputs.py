"""Reading what users type, and the error that tells them what is wrong with it."""

import re
from collections.abc import Collection, Mapping
from textwrap import shorten
from typing import TypeVar

from webapp.i18n import _, number

Word = TypeVar("Word", bound=str)
Fields = Mapping[str, str]

MAX_SEED = 999_999_999
MAX_TEXT = 1024 * 1024


class BadInput(ValueError):
    """Input that cannot be used. The message names the cause, in the user's language."""


def excerpt(text: str) -> str:
    """The beginning of a user's text, short enough to quote in a message."""
    return shorten(text[:24], 24) + ("…" if len(text) > 24 else "")


def integer(fields: Fields, name: str, low: int, high: int, default: int | None = None) -> int:
    """The named field as a whole number from `low` to `high`."""
    text = fields.get(name, "").strip()
    if not text and default is not None:
        return default
    if re.fullmatch(r"-?\d{1,12}", text) and low <= int(text) <= high:
        return int(text)
    raise BadInput(
        _(
            "“%(name)s” must be a whole number from %(low)s to %(high)s, not “%(text)s”.",
            name=name,
            low=number(low),
            high=number(high),
            text=excerpt(text),
        )
    )


def one_of(fields: Fields, name: str, words: Collection[Word], default: Word | None = None) -> Word:
    """The named field, which must be one of `words`."""
    text = fields.get(name) or default or ""
    for word in words:
        if word == text:
            return word
    raise BadInput(
        _(
            "“%(name)s” must be one of %(words)s, not “%(text)s”.",
            name=name,
            words=", ".join(words),
            text=excerpt(text),
        )
    )


def check_length(size: int) -> None:
    if size > MAX_TEXT:
        raise BadInput(_("That is too much text: the limit is 1 MB."))
