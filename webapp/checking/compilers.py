"""From a source file to the command that runs it, with the compiler on PATH."""

import re
from pathlib import Path
from shutil import which

from webapp.checking import processes
from webapp.inputs import BadInput

# By suffix: the language, its compilers, and their options.
_NATIVE = {
    ".c": ("C", ("cc", "gcc", "clang"), ["-lm"]),
    **dict.fromkeys((".cpp", ".cc", ".cxx"), ("C++", ("c++", "g++", "clang++"), ["-std=gnu++20"])),
}
_QUICK_JAVA = ["-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-XX:-UsePerfData", "-Xmx256m"]
SUFFIXES = (".py", *_NATIVE, ".java")


def _tool(language: str, *names: str) -> str:
    if tool := next(filter(None, map(which, names)), None):
        return tool
    raise BadInput(f"{language} needs {' or '.join(names)} on PATH. Install it, and try again.")


def _compile(*command: str) -> None:
    ended = processes.run(command, "", seconds=120)
    if ended.status:
        messages = "\n".join((ended.output + ended.errors).splitlines()[:30])
        raise BadInput(f"The program does not compile:\n{messages}")


def built(file: Path, source: str, folder: Path) -> list[str]:
    """Build in `folder`, from a copy in UTF-8, so that any editor's file will do."""
    if file.suffix.lower() == ".java":
        return _java(file, source, folder)
    language, compilers, options = _NATIVE[file.suffix.lower()]
    copy, program = folder / f"{file.stem}{file.suffix.lower()}", str(folder / "program.exe")
    copy.write_text(source, "utf-8")
    _compile(
        _tool(language, *compilers), str(copy), "-I", str(file.parent), "-o", program, *options
    )
    return [program]


def _java(file: Path, source: str, folder: Path) -> list[str]:
    """The file may have any name: it is copied to the one that its public class demands."""
    code = re.sub(r'(?s)/\*.*?\*/|//[^\n]*|"(?:\\.|[^"\\\n])*"', "", source)
    public = re.search(r"(?m)^public\s+(?:final\s+)?class\s+(\w+)", code)
    copy, classes = folder / f"{public[1] if public else 'Program'}.java", folder / "classes"
    copy.write_text(source, "utf-8")
    options = ["-encoding", "UTF-8", "-XDstringConcat=inline", "-sourcepath", str(file.parent)]
    _compile(_tool("Java", "javac"), *options, "-d", str(classes), str(copy))
    for compiled in sorted(classes.rglob("*.class"), key=lambda found: found.stem != copy.stem):
        if b"\0\4main" in compiled.read_bytes():
            name = ".".join(compiled.relative_to(classes).with_suffix("").parts)
            return [_tool("Java", "java"), *_QUICK_JAVA, "-cp", str(classes), name]
    raise BadInput("The program has no main method.")
