# Sourced by start and test: make .venv, and install the project into it when pyproject.toml changes.

install_project() { # $1: a name for this set of packages; $2: the extras, such as [test]
    if [ ! -x "$root/.venv/bin/pip" ]; then
        python=$(find_python) || { echo "Maze Tutor needs Python 3.11 or newer." >&2; exit 1; }
        "$python" -m venv "$root/.venv" || {
            echo "Python cannot make an environment. On Debian or Ubuntu: sudo apt-get install python3-venv" >&2
            exit 1
        }
    fi
    if ! cmp -s "$root/pyproject.toml" "$root/.venv/installed-$1"; then
        echo "Installing into .venv ..."
        "$root/.venv/bin/python" -m pip install --quiet --disable-pip-version-check --editable "$root$2"
        cp "$root/pyproject.toml" "$root/.venv/installed-$1"
    fi
}

find_python() {
    for name in python3 python python3.14 python3.13 python3.12 python3.11; do
        if "$name" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; then
            echo "$name"
            return
        fi
    done
    return 1
}
