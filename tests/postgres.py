"""A real PostgreSQL of the tests' own, on loopback."""

import os
import socket
import subprocess
from contextlib import contextmanager
from itertools import count
from pathlib import Path
from shutil import chown
from tempfile import TemporaryDirectory

import psycopg

from scripts.tools import postgres


class Postgres:
    def __init__(self, folder):
        assert postgres(), "The tests need PostgreSQL. scripts/test installs it."
        self._tools, self._data, self._names = (
            Path(postgres()).parent,
            Path(folder, "data"),
            count(),
        )
        self._user = "nobody" if os.geteuid() == 0 else None  # It refuses to run as root.
        if self._user:
            chown(folder, self._user)
        with socket.create_server(("127.0.0.1", 0)) as probe:
            self.port = probe.getsockname()[1]
        self._run("initdb", "-U", "tests", "-A", "trust", "-E", "UTF8", "--no-locale", "--no-sync")

    def _run(self, tool, *options):
        command = [self._tools / tool, "-D", self._data, *options]
        quiet = {"stdout": subprocess.DEVNULL, "cwd": self._data.parent}
        subprocess.run(command, check=True, user=self._user, **quiet)

    def start(self):
        self._run("pg_ctl", "start", "-o", f"-h 127.0.0.1 -p {self.port} -k '' -F")

    def stop(self):
        self._run("pg_ctl", "stop", "-m", "immediate")

    def new_database(self):
        server, name = f"postgresql://tests@127.0.0.1:{self.port}", f"test{next(self._names)}"
        with psycopg.connect(f"{server}/postgres", autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name}")
        return f"{server}/{name}"


@contextmanager
def running():
    with TemporaryDirectory() as folder:
        server = Postgres(folder)
        server.start()
        try:
            yield server
        finally:
            server.stop()
