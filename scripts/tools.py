"""Find the browsers and the compilers that the tests need. Run as a program, install them."""

import os
import shlex
import subprocess
import sys
from pathlib import Path
from shutil import which

from playwright.sync_api import Error, sync_playwright

INSTALLERS = {
    "apt-get": "apt-get update && apt-get install -y",
    "dnf": "dnf install -y",
    "pacman": "pacman -S --noconfirm",
    "zypper": "zypper install -y",
}
# Where a package manager has its own name for a package.
PACKAGES = {
    ("dnf", "postgresql"): "postgresql-server",
    ("zypper", "postgresql"): "postgresql-server",
    ("apt-get", "gcc"): "gcc libc6-dev",
    ("apt-get", "firefox"): "firefox-esr || apt-get install -y firefox",  # Debian's, or Ubuntu's.
    ("apt-get", "jdk"): "openjdk-17-jdk-headless || apt-get install -y default-jdk-headless",
    ("dnf", "g++"): "gcc-c++",
    ("dnf", "jdk"): "java-latest-openjdk-devel",
    ("pacman", "g++"): "gcc",
    ("pacman", "jdk"): "jdk-openjdk",
    ("zypper", "g++"): "gcc-c++",
    ("zypper", "jdk"): "java-21-openjdk-devel",
    ("zypper", "firefox"): "MozillaFirefox",
}


def chromium() -> str | None:
    """A Chromium on PATH. None leaves Playwright to use its own."""
    return _first_of("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")


def firefox() -> str | None:
    """An ordinary Firefox, as learners have it."""
    return _first_of("firefox-esr", "firefox", "/Applications/Firefox.app/Contents/MacOS/firefox")


def compiler() -> str | None:
    return _first_of("cc", "gcc", "clang")


def cpp_compiler() -> str | None:
    return _first_of("c++", "g++", "clang++")


def _has_jdk() -> bool:
    """Of version 17 or later. macOS has a javac even without one."""
    if not (which("javac") and which("java")):
        return False
    command = ["javac", "--release", "17", "-version"]
    return subprocess.run(command, capture_output=True).returncode == 0


def postgres() -> str | None:
    """PostgreSQL's initdb, which Debian keeps off PATH."""
    return _first_of("initdb", *map(str, sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"))))


def _first_of(*programs: str) -> str | None:
    return next(filter(None, map(which, programs)), None)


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


def _install(what: str, package: str) -> None:
    manager = next(filter(which, INSTALLERS), None)
    if not manager:
        hint = "Install it and put it on PATH. (On macOS, xcode-select --install gives a compiler.)"
        sys.exit(f"The tests need {what}. {hint}")
    command = ["sh", "-c", f"{INSTALLERS[manager]} {PACKAGES.get((manager, package), package)}"]
    may_sudo = [] if os.geteuid() == 0 else ["sudo", "-n"]
    if (may_sudo and not which("sudo")) or subprocess.run([*may_sudo, *command]).returncode:
        sys.exit(f"The tests need {what}. Install it with: sudo {shlex.join(command)}")


def main() -> None:
    if not (chromium() or _browser_starts() or _download_browser()):
        _install("Chromium", "chromium")
    if not firefox():
        _install("Firefox", "firefox")
    if not compiler():
        _install("a C compiler", "gcc")
    if not cpp_compiler():
        _install("a C++ compiler", "g++")
    if not _has_jdk():
        _install("a JDK, 17 or later", "jdk")
        if not _has_jdk():
            sys.exit("The tests need a JDK, 17 or later. Put its javac and java first on PATH.")
    if not postgres():
        _install("PostgreSQL", "postgresql")


if __name__ == "__main__":
    main()
