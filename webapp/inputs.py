"""Reading what users type, and the error that tells them what is wrong with it."""

import re
from collections.abc import Collection, Mapping
from textwrap import shorten
from typing import TypeVar

from webapp.i18n import _, number

Word = TypeVar("Word", bound=str)
Params = Mapping[str, str]

MAX_SEED = 999_999_999
MAX_TEXT = 1024 * 1024
MAX_BODY = MAX_TEXT + 64 * 1024  # Of a request: a text, and the rest of its form.
_WHOLE = re.compile(r"-?\d{1,12}")


class BadInput(ValueError):
    """Input that cannot be used. The message names the cause, in the user's language."""


class BadParam(BadInput):
    """One parameter is at fault. `beside` is the message for where its label can be seen."""

    def __init__(self, name: str, message: str, beside: str = "") -> None:
        super().__init__(message)
        self.name, self.beside = name, beside or message


def excerpt(text: str) -> str:
    """The beginning of a user's text, short enough to quote in a message."""
    return shorten(text[:24], 24) + ("…" if len(text) > 24 else "")


def integer(params: Params, name: str, low: int, high: int, default: int | None = None) -> int:
    """The named parameter as a whole number from `low` to `high`."""
    text = params.get(name, "").strip()
    if not text and default is not None:
        return default
    digits = text if text.isdecimal() else _ungrouped(text)
    if _WHOLE.fullmatch(digits) and low <= int(digits) <= high:
        return int(digits)
    limits = {"low": number(low), "high": number(high)}
    raise BadParam(
        name,
        _(
            "“%(name)s” must be a whole number from %(low)s to %(high)s, not “%(text)s”.",
            name=name,
            text=excerpt(text),
            **limits,
        ),
        _("This must be a whole number from %(low)s to %(high)s.", **limits),
    )


def _ungrouped(text: str) -> str:
    """2000 for 2,000, as the current language writes it, or for 2 000."""
    gap = rf"[\s{re.escape(number(1000)[1])}]"
    return re.sub(gap, "", text) if re.fullmatch(rf"\d{{1,3}}({gap}\d{{3}})+", text) else text


def one_of(params: Params, name: str, words: Collection[Word], default: Word | None = None) -> Word:
    """The named parameter, which must be one of `words`."""
    text = params.get(name) or default or ""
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
