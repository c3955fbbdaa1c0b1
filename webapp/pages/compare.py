"""Two runs side by side on one maze."""

from flask import Blueprint, redirect, render_template, request, url_for
from werkzeug import Response

from webapp.course.gallery import EXAMPLES
from webapp.inputs import Fields, integer, one_of
from webapp.mazes import generate
from webapp.mazes.address import MazeSetup, read_pair
from webapp.mazes.code import decode
from webapp.pages.forms import read_form, read_seed, status
from webapp.pages.steps import open_stepper
from webapp.templating import query

blueprint = Blueprint("compare", __name__)

DEFAULT_OBSTACLES = 150


def _read(fields: Fields) -> tuple[MazeSetup, dict[str, int]]:
    """The comparison; and, if its maze is a random field, that field's obstacles and seed."""
    examples = {example.name: example for example in EXAMPLES}
    setup = examples[one_of(fields, "example", examples, EXAMPLES[0].name)].setup
    rules = read_pair(fields, setup.rules)
    if "obstacles" not in fields:
        return MazeSetup(decode(fields["maze"]) if "maze" in fields else setup.maze, rules), {}
    obstacles = integer(fields, "obstacles", 0, generate.MAX_FIELD_OBSTACLES)
    seed = read_seed(fields)
    return MazeSetup(generate.field(obstacles, seed), rules), {"obstacles": obstacles, "seed": seed}


@blueprint.get("/compare")
def side_by_side() -> tuple[str, int] | Response:
    setup, field = read_form(_read, typed=("own_a", "own_b", "seed"))
    rule_fields = {name: value for name, value in setup.fields().items() if name != "maze"}
    address = {**field, **rule_fields} if field else setup.fields()
    if field and "new" in request.args:
        return redirect(f"{url_for('.side_by_side')}?{query(address)}")
    page = render_template(
        "compare.html",
        setup=setup,
        stepper=open_stepper(setup, ["stack"]),
        address=address,
        rule_fields=rule_fields,
        examples=EXAMPLES,
        example=next((example for example in EXAMPLES if example.setup == setup), None),
        field=field or {"obstacles": DEFAULT_OBSTACLES, "seed": 1},
        is_field=bool(field),
        max_obstacles=generate.MAX_FIELD_OBSTACLES,
    )
    return page, status()
