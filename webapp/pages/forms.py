"""Forms whose mistakes are shown beside them, so that nothing typed is lost."""

from collections.abc import Callable
from secrets import randbelow
from typing import TypeVar

from flask import request

from webapp.inputs import MAX_SEED, BadInput, Fields, integer

T = TypeVar("T")


def read_forgivingly(read: Callable[[Fields], T], typed: tuple[str, ...]) -> tuple[T, str]:
    """Read the request's fields. If the `typed` ones are at fault, do without them and say why."""
    fields = request.values.to_dict()
    try:
        return read(fields), ""
    except BadInput as error:
        return read({name: text for name, text in fields.items() if name not in typed}), str(error)


def new_seed() -> int:
    return randbelow(100_000)  # Short enough to read out to a class.


def read_seed(fields: Fields) -> int:
    """The seed that was typed, unless a new one is asked for."""
    return new_seed() if "new" in fields else integer(fields, "seed", 0, MAX_SEED, default=1)


def status(error: str) -> int:
    return 400 if error else 200
