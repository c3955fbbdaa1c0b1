"""Bring webapp/locale/*.po up to date with the messages in the source, and say what is missing."""

from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import read_po, write_po

from webapp import ROOT
from webapp.i18n import LANGUAGES, LOCALE

SOURCES = {
    "webapp": ("**.py", "python"),
    "templates": ("**.html", "jinja2"),
    "lessons": ("**.jinja", "jinja2"),
}
HEADER = "# Maze Tutor's messages. The translations are model-written."


def extracted() -> Catalog:
    catalogue = Catalog(project="Maze Tutor")
    for folder, method in SOURCES.items():
        found = extract_from_dir(ROOT / folder, [method], {"**": {"silent": "false"}})
        for file, line, message, _comments, context in found:
            catalogue.add(message, locations=[(f"{folder}/{file}", line)], context=context)
    return catalogue


def main() -> None:
    for code in LANGUAGES.keys() - {"en"}:
        file = LOCALE / f"{code}.po"
        catalogue = Catalog(code, header_comment=HEADER, project="Maze Tutor", fuzzy=False)
        if file.exists():
            with file.open("rb") as source:
                catalogue = read_po(source)
        catalogue.update(extracted(), no_fuzzy_matching=True, update_creation_date=False)
        with file.open("wb") as target:
            write_po(target, catalogue, width=100, ignore_obsolete=True, include_lineno=False)
        missing = [m for m in catalogue if not (all(m.string or "") and m.string)]
        print(f"{file.name}: {len(missing)} messages to translate")


if __name__ == "__main__":
    main()
