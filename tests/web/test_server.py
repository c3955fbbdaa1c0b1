import socket
from threading import Event

from webapp.web.server import listen, serve


def test_the_teachers_browser_opens_on_the_address_for_the_class(monkeypatch):
    class Listener:
        def getsockname(self):
            return "0.0.0.0", 8000

    opened, done = [], Event()
    monkeypatch.setattr("webapp.web.server.listen", lambda host, port: Listener())
    monkeypatch.setattr("webapp.web.server.run", lambda app, listener: done.wait(10))
    monkeypatch.setattr("webapp.web.server._own_addresses", lambda: ["192.0.2.7"])
    monkeypatch.setattr("webbrowser.open", lambda address: (opened.append(address), done.set()))
    serve("0.0.0.0", 8000, browser=True, offline=True, lessons=None)
    assert opened == ["http://192.0.2.7:8000/"]


def test_listening_on_all_of_ipv6_takes_ipv4_too(monkeypatch):
    monkeypatch.setattr(socket, "has_dualstack_ipv6", lambda: True)
    monkeypatch.setattr(socket, "create_server", lambda address, **options: options)
    assert listen("::", 8000)["dualstack_ipv6"]
    assert not listen("::1", 8000)["dualstack_ipv6"]
