"""Forms whose mistakes are shown beside them, so that nothing typed is lost."""

from collections.abc import Callable
from typing import TypeVar

from flask import request

from webapp.inputs import BadInput, Fields

T = TypeVar("T")


def read_forgivingly(read: Callable[[Fields], T], typed: tuple[str, ...]) -> tuple[T, str]:
    """Read the request's fields. If the `typed` ones are at fault, do without them and say why."""
    fields = request.values.to_dict()
    try:
        return read(fields), ""
    except BadInput as error:
        return read({name: text for name, text in fields.items() if name not in typed}), str(error)


def status(error: str) -> int:
    return 400 if error else 200
