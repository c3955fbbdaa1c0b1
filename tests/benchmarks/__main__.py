"""Time every feature through page, request and command. docs/speed.md explains the method."""

import os
import platform
import sys

from tests.benchmarks import commands, load, pages, requests, steps
from tests.servers import Server

GROUPS = {"steps": steps, "requests": requests, "commands": commands, "pages": pages, "load": load}

print(f"Python {platform.python_version()}, {platform.machine()}, {os.cpu_count()} cores")
for name in sys.argv[1:] or GROUPS:
    with Server("{port}", command=("-m", "tests.benchmarks.server")) as server:
        GROUPS[name].run(server)
