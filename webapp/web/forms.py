"""Forms whose mistakes are shown beside them, so that nothing typed is lost."""

from collections.abc import Callable, Mapping
from secrets import randbelow
from typing import NamedTuple, TypeVar

from flask import g, redirect, request
from werkzeug import Response

from webapp.inputs import MAX_SEED, BadParam, Params, integer

T = TypeVar("T")


class Mistake(NamedTuple):
    typed: str
    message: str


def mistakes() -> dict[str, Mistake]:
    """This request's bad parameters, by name."""
    found: dict[str, Mistake] = g.setdefault("mistakes", {})
    return found


def note_mistake(error: BadParam) -> None:
    mistakes().setdefault(error.name, Mistake(request.values.get(error.name, ""), error.beside))


def read_form(read: Callable[[Params], T], typed: tuple[str, ...]) -> T:
    """Read the request's parameters. A `typed` one that is bad is noted, and counts as what it was.

    A form says what a parameter was, the last time that it was good, in `was.<name>`.
    """
    params = request.values.to_dict()
    while True:
        try:
            return read(params)
        except BadParam as error:
            if error.name not in typed or error.name not in params:
                raise
            note_mistake(error)
            del params[error.name]
            if f"was.{error.name}" in params:
                params[error.name] = params.pop(f"was.{error.name}")


def with_mistakes(good: Mapping[str, object]) -> dict[str, object]:
    """An address that shows these parameters, and again what was typed wrongly."""
    address = dict(good)
    for name, (typed, _message) in mistakes().items():
        address |= {name: typed[:400], f"was.{name}": good.get(name, "")}
    return address


def status() -> int:
    return 400 if mistakes() else 200


def go_to(address: str) -> Response:
    """Leave the page, whether htmx or a plain form is asking."""
    if "HX-Request" in request.headers:
        return Response(headers={"HX-Redirect": address})
    return redirect(address)


def new_seed() -> int:
    return randbelow(100_000)  # Short enough to read out to a class.


def read_seed(params: Params) -> int:
    """The seed that was typed, unless a new one is asked for."""
    return new_seed() if "new" in params else integer(params, "seed", 0, MAX_SEED, default=1)
