"""Serving on waitress, for one learner or a class."""

import errno
import logging
import socket
import sys
import webbrowser
from contextlib import suppress
from ipaddress import ip_address
from pathlib import Path
from threading import Thread

import ifaddr
import waitress
from flask import Flask

from webapp import create_app
from webapp.inputs import BadInput

CONNECTIONS = 2000


def serve(host: str, port: int, browser: bool, offline: bool, lessons: Path | None) -> None:
    listener = listen(host, port)
    try:
        app = create_app(offline, lessons)
    except BadInput:
        listener.close()
        raise
    everywhere = ip_address(listener.getsockname()[0]).is_unspecified
    port = listener.getsockname()[1]
    address = _url("127.0.0.1" if host == "0.0.0.0" else "::1" if everywhere else host, port)
    print(f"Maze Tutor is running at {address} (Ctrl+C stops it).", flush=True)
    for own in _own_addresses() if everywhere else ():
        print(f"Your class can open {_url(own, port)}", flush=True)
    if browser:
        Thread(target=webbrowser.open, args=[address], daemon=True).start()
    run(app, listener)


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        return socket.create_server((host, port), family=family)
    except (OSError, OverflowError) as error:
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            raise BadInput(
                f"Port {port} is in use, perhaps by another Maze Tutor. "
                f"Stop that, or choose another port: --port {port + 1}"
            ) from None
        raise BadInput(f"Cannot listen on {host}, port {port}: {error}") from None


def run(app: Flask, listener: socket.socket) -> None:
    # A long computation hands over after 0.2 ms, not 5, so that it holds up nobody's step.
    sys.setswitchinterval(0.0002)
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)  # A short queue is healthy.
    waitress.serve(
        app,
        sockets=[listener],
        threads=16,
        connection_limit=_connection_limit(),
        asyncore_use_poll=True,
        max_request_body_size=32 * 1024 * 1024,
    )


def _connection_limit() -> int:
    """As many connections as the system has descriptors for, up to CONNECTIONS."""
    if sys.platform == "win32":
        return 500  # Its select() takes 512 sockets.
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    with suppress(ValueError, OSError):
        wanted = (
            CONNECTIONS + 100 if hard == resource.RLIM_INFINITY else min(CONNECTIONS + 100, hard)
        )
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))
    return min(CONNECTIONS, resource.getrlimit(resource.RLIMIT_NOFILE)[0] - 100)


def _own_addresses() -> list[str]:
    ips = (ip.ip for adapter in ifaddr.get_adapters() for ip in adapter.ips)
    v4 = [ip_address(ip) for ip in ips if isinstance(ip, str)]
    return [str(ip) for ip in v4 if not (ip.is_loopback or ip.is_link_local)]


def _url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"
