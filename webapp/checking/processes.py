"""Running a process within limits on its time and its output."""

import os
import signal
import subprocess
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from threading import Event, Thread, Timer
from typing import IO, NamedTuple

from webapp.inputs import BadInput

MOST_OUTPUT = 1024 * 1024  # Bytes, of each stream.


class Ended(NamedTuple):
    status: int
    output: str
    errors: str
    limit: str  # "endless" or "flood", if it was stopped.


def _kill(process: "subprocess.Popen[bytes]") -> None:
    """With all that it has started."""
    with suppress(OSError):
        if sys.platform == "win32":
            process.kill()
        else:
            os.killpg(process.pid, signal.SIGKILL)


@contextmanager
def started(
    command: Sequence[str], text: str, seconds: float
) -> Iterator[tuple["subprocess.Popen[bytes]", Event]]:
    """The process, which has been given `text`; and an event that is set if its time runs out."""
    pipe = subprocess.PIPE
    try:
        process = subprocess.Popen(
            command, stdin=pipe, stdout=pipe, stderr=pipe, start_new_session=True
        )
    except OSError as error:
        raise BadInput(f"Cannot run {command[0]}: {error.strerror}.") from None
    late = Event()

    def stop() -> None:
        late.set()
        _kill(process)

    timer = Timer(seconds, stop)
    timer.start()
    with process:
        try:
            assert process.stdin
            with suppress(OSError), process.stdin:
                process.stdin.write(text.encode())
            yield process, late
        finally:
            timer.cancel()
            _kill(process)


def run(command: Sequence[str], text: str, seconds: float) -> Ended:
    streams: dict[IO[bytes] | None, bytes] = {}
    with started(command, text, seconds) as (process, late):

        def read(stream: IO[bytes]) -> None:
            streams[stream] = stream.read(MOST_OUTPUT + 1)
            if len(streams[stream]) > MOST_OUTPUT:
                _kill(process)

        assert process.stdout
        beside = Thread(target=read, args=[process.stderr])
        beside.start()
        read(process.stdout)
        beside.join()
        status = process.wait()
    output, errors = (streams[s].decode(errors="replace") for s in (process.stdout, process.stderr))
    is_flood = max(map(len, streams.values())) > MOST_OUTPUT
    return Ended(
        status, output, errors, "flood" if is_flood else "endless" if late.is_set() else ""
    )
