"""The lab's tab for a maze that is pasted or uploaded: its legend, and a preview."""

from zlib import crc32

from flask import Blueprint, render_template, request

from webapp.i18n import _
from webapp.inputs import BadInput, Fields, check_length, one_of
from webapp.mazes.address import MazeSetup
from webapp.mazes.cells import read_cells
from webapp.mazes.importing.legend import Legend, apply_legend, guess_legend, symbol_name
from webapp.mazes.importing.symbols import ROLES, Role
from webapp.mazes.importing.table import read_table
from webapp.pages.forms import status
from webapp.pages.lab import current_setup
from webapp.search.maze import Cell

blueprint = Blueprint("paste", __name__)

_SWAPPED: dict[Role, Role] = {"wall": "floor", "floor": "wall"}


@blueprint.route("/lab/paste", methods=["GET", "POST"])
def paste() -> tuple[str, int]:
    setup, _error = current_setup()
    text = _text()
    digest = str(crc32(" ".join(text.split()).encode(errors="replace")))
    # A legend and ends that were chosen for another text do not carry over to this one.
    choices: Fields = request.form if request.form.get("digest") == digest else {}
    legend: Legend = {}
    reading, mistake = None, ""
    if request.method == "POST":
        try:
            table = read_table(text)
            legend = guess_legend(table, _chosen(choices))
            reading = apply_legend(table, legend, _cell(choices, "start"), _cell(choices, "goal"))
        except BadInput as bad:
            mistake = str(bad)
    page = render_template(
        "lab/paste.html",
        setup=MazeSetup(reading.maze, setup.rules) if reading else setup,
        text=text,
        digest=digest,
        choices=choices,
        legend=[(symbol, symbol_name(symbol), role) for symbol, role in legend.items()],
        reading=reading,
        mistake=mistake,
    )
    return page, status(mistake)


def _text() -> str:
    if upload := request.files.get("file"):
        data: bytes = upload.read()
        check_length(len(data))
        return data.decode("utf-8-sig", "replace")
    return request.form.get("text", "")


def _chosen(choices: Fields) -> dict[str, Role]:
    chosen = {name[3:]: one_of(choices, name, ROLES) for name in choices if name.startswith("is:")}
    if "swap" in choices:
        return {symbol: _SWAPPED.get(role, role) for symbol, role in chosen.items()}
    return chosen


def _cell(choices: Fields, name: str) -> Cell | None:
    if not choices.get(name, "").strip():
        return None
    cells = read_cells(choices[name], Cell(0, 0))
    if len(cells) != 1:
        raise BadInput(_("Give start and goal as one cell each, such as 1, 1."))
    return cells[0]
