"""Find the Chromium and the C compiler that the tests need. Run as a program, install them."""

import os
import shlex
import subprocess
import sys
from shutil import which

from playwright.sync_api import Error, sync_playwright

# For each package manager: how to install, and its packages for Chromium and for a C compiler.
MANAGERS = {
    "apt-get": ("apt-get update && apt-get install -y", "chromium", "gcc libc6-dev"),
    "dnf": ("dnf install -y", "chromium", "gcc"),
    "pacman": ("pacman -S --noconfirm", "chromium", "gcc"),
    "zypper": ("zypper install -y", "chromium", "gcc"),
}


def chromium() -> str | None:
    """A Chromium on PATH. None leaves Playwright to use its own."""
    names = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")
    return next(filter(None, map(which, names)), None)


def compiler() -> str | None:
    return next(filter(None, map(which, ("cc", "gcc", "clang"))), None)


def _browser_starts() -> bool:
    with sync_playwright() as playwright:
        try:
            playwright.chromium.launch(executable_path=chromium()).close()
        except Error:
            return False
    return True


def _download_browser() -> bool:
    command = [sys.executable, "-m", "playwright", "install", "--only-shell", "chromium"]
    try:
        return subprocess.run(command, timeout=300).returncode == 0 and _browser_starts()
    except subprocess.TimeoutExpired:
        return False


def _install(what: str, column: int) -> None:
    manager = next((MANAGERS[name] for name in MANAGERS if which(name)), None)
    if not manager:
        hint = "Install it and put it on PATH. (On macOS, xcode-select --install gives a compiler.)"
        sys.exit(f"The tests need {what}. {hint}")
    command = ["sh", "-c", f"{manager[0]} {manager[column]}"]
    may_sudo = [] if os.geteuid() == 0 else ["sudo", "-n"]
    if (may_sudo and not which("sudo")) or subprocess.run([*may_sudo, *command]).returncode:
        sys.exit(f"The tests need {what}. Install it with: sudo {shlex.join(command)}")


def main() -> None:
    if not (chromium() or _browser_starts() or _download_browser()):
        _install("Chromium", column=1)
    if not compiler():
        _install("a C compiler", column=2)


if __name__ == "__main__":
    main()
