"""The command, beside a Python that does nothing."""

import subprocess
import sys

from tests.benchmarks.measuring import SIZES, heading, milliseconds, row, typical
from tests.servers import Server
from webapp.problems.maze.writing import as_text


def python(*arguments, text=""):
    subprocess.run(
        [sys.executable, *arguments], input=text, text=True, capture_output=True, check=True
    )


def run(_server):
    bare = typical(lambda: python("-c", ""))
    heading("the command", "ms", "x bare Python")
    for name, maze in SIZES.items():
        taken = typical(
            lambda maze=maze: python("-m", "webapp", "solve", "-", "--json", text=as_text(maze))
        )
        row(f"solve, {name}", taken, taken / bare)
    server = Server()
    taken = milliseconds(server.start)
    server.kill()
    row("start serving", taken, taken / bare)
