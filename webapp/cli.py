"""The `maze-tutor` command."""

import argparse
import json
import re
import sys
from pathlib import Path
from urllib.parse import urlencode

from webapp.inputs import MAX_TEXT, BadInput, check_length
from webapp.mazes.address import MazeSetup, read_rules
from webapp.mazes.importing.legend import read_maze, symbol_name
from webapp.mazes.importing.symbols import ROLES, Role
from webapp.mazes.write import run_as_text
from webapp.search.maze import Cell
from webapp.search.rules import CORNERS, MEMORIES
from webapp.search.shortest import shortest_length
from webapp.search.walker import stack_cells, start_run, walk


def main(arguments: list[str] | None = None) -> int:
    options = _parser().parse_args(arguments)
    try:
        if options.command == "solve":
            _solve(options)
        else:
            from webapp.server import serve  # Only here: `solve` starts sooner without Flask.

            serve(options.host, options.port, options.browser, options.offline, options.lessons)
    except BadInput as error:
        print(f"maze-tutor: {error}", file=sys.stderr)
        return 2
    return 0


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="maze-tutor", description="Serve the backtracking course."
    )
    parser.add_argument("--host", default="127.0.0.1", help="0.0.0.0 lets a class connect")
    parser.add_argument("--port", type=int, default=8000, help="default 8000; 0 picks a free one")
    parser.add_argument(
        "--no-browser", dest="browser", action="store_false", help="open no browser"
    )
    parser.add_argument("--offline", action="store_true", help="never ask the CDN for htmx")
    parser.add_argument("--lessons", type=Path, metavar="DIR", help="a folder of your own lessons")
    solve = parser.add_subparsers(dest="command").add_parser("solve", help="solve a maze file")
    solve.add_argument("file", metavar="FILE", help="a maze as text; - for standard input")
    solve.add_argument("--order", default="E,S,W,N", help="the directions to try; default E,S,W,N")
    solve.add_argument("--memory", choices=MEMORIES, default="visited")
    solve.add_argument("--corners", choices=CORNERS, default="always")
    solve.add_argument("--json", action="store_true", help="print the result as JSON")
    for role in ROLES:
        solve.add_argument(
            f"--{role}",
            action="append",
            default=[],
            metavar="SYMBOL" if role in ("wall", "floor") else "SYMBOL|ROW,COL",
            help=f"what stands for {role}, instead of the guess",
        )
    return parser


def _read(file: str) -> str:
    try:
        with sys.stdin.buffer if file == "-" else Path(file).open("rb") as source:
            data = source.read(MAX_TEXT + 1)
    except OSError as error:
        raise BadInput(f"Cannot read {file}: {error.strerror}.") from None
    check_length(len(data))
    return data.decode("utf-8-sig", "replace")


def _solve(options: argparse.Namespace) -> None:
    rules = read_rules({name: getattr(options, name) for name in ("order", "memory", "corners")})
    chosen: dict[str, Role] = {}
    ends: dict[str, Cell] = {}
    for role in ROLES:
        for text in getattr(options, role):
            if cell := re.fullmatch(r"\(?(\d{1,3}), ?(\d{1,3})\)?", text):
                ends[role] = Cell(int(cell[1]), int(cell[2]))
            else:
                chosen[" " if text == "blank" else text] = role
    reading = read_maze(_read(options.file), chosen, ends.get("start"), ends.get("goal"))
    maze = reading.maze
    run = start_run(maze, rules)
    moves, shortest = list(walk(run)), shortest_length(maze, rules)
    path = stack_cells(run) if run.outcome == "found" else []
    link = "/en/lab?" + urlencode(MazeSetup(maze, (rules,)).fields(), safe=",")
    legend = ", ".join(f"{symbol_name(symbol)} = {role}" for symbol, role in reading.legend.items())
    for line in (f"Read as: {legend}.", *reading.notes):
        print(line, file=sys.stderr)
    if options.json:
        size = {"rows": maze.rows, "cols": maze.cols, "start": maze.start, "goal": maze.goal}
        result = {"outcome": run.outcome, "moves": moves, "path": path, "shortest": shortest}
        print(json.dumps({**size, **result, "link": link}))
        return
    print(run_as_text(run))
    for name, value in {
        "size": f"{maze.rows} rows, {maze.cols} columns",
        "start": tuple(maze.start),
        "goal": tuple(maze.goal),
        "outcome": run.outcome,
        "moves": run.step,
        "backtracks": run.backtracks,
        "path length": len(path) - 1 if path else "none",
        "shortest": "none" if shortest is None else shortest,
        "link": link,
    }.items():
        print(f"{name + ':':13}{value}")
