"""The build's hook. Its npm is a port on loopback at which nothing listens."""

import shutil
import socket

from scripts.build_hook import build
from webapp import ROOT


def test_without_npm_the_build_goes_on_and_says_so(tmp_path, monkeypatch, capfd):
    shutil.copytree(ROOT / "static" / "studio", tmp_path / "static" / "studio")
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        for name in ("registry", "cache", "noproxy"):
            monkeypatch.delenv(f"NPM_CONFIG_{name.upper()}", raising=False)
        monkeypatch.setenv("npm_config_registry", f"http://127.0.0.1:{closed.getsockname()[1]}/")
        monkeypatch.setenv("npm_config_noproxy", "127.0.0.1")
        monkeypatch.setenv("npm_config_cache", str(tmp_path / "cache"))
        build(tmp_path)
    assert "npm could not be reached" in capfd.readouterr().err
    assert not (tmp_path / "static" / "built").exists()
