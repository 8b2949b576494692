"""The gettext catalogues in web/locales/: extracting the lines, checking and compiling them."""

import json
from collections.abc import Iterator
from io import BytesIO
from pathlib import Path
from typing import TYPE_CHECKING

from tresteg import words
from tresteg.cli.site import WEB, BuildError, Files
from tresteg.cli.site.folder import write_file
from tresteg.words import DEFAULT, N_, SOURCE, TARGET_SLOTS

# Babel is imported where it is used, since an installed Tresteg builds nothing and lacks it.
if TYPE_CHECKING:
    from babel.messages import Catalog, Message

LOCALES, PACKAGE = WEB / "locales", WEB / "tresteg"
KEYWORDS = {"t": None, "N_": None, "plural": (1, 2)}
# What the loader says before Python runs.
LOADER_LINES = {
    "licences": N_("Licences"),
    "loading": N_("Loading the game …"),
    "failed": N_("The game could not be fetched. Check the network or the school's web filter."),
    "crashed": N_("The game could not start."),
    "too_old": N_("This browser is too old for the game. Update it, or try another."),
    "retry": N_("Try again"),
}


def extract() -> "Catalog":
    """Every line that the code asks for."""
    from babel.messages import Catalog
    from babel.messages.extract import extract_from_dir

    template = Catalog(project="Tresteg", fuzzy=False)
    found = extract_from_dir(PACKAGE, keywords=KEYWORDS, comment_tags=["Translators:"])
    for file, _line, text, comments, _context in found:
        template.add(text, locations=[(file, 0)], auto_comments=comments)
    return template


def read(path: Path) -> "Catalog":
    """The file's name is its language."""
    from babel.core import UnknownLocaleError
    from babel.messages.pofile import PoFileError, read_po

    try:
        with path.open("rb") as file:
            return read_po(file, locale=path.stem, abort_invalid=True)
    except (PoFileError, UnknownLocaleError, ValueError) as error:
        raise BuildError(f"{path} cannot be read: {error}") from error


def update(path: Path, template: "Catalog") -> None:
    """Add the code's new lines to a catalogue, which may be new, and drop those that are gone."""
    from babel.messages import Catalog
    from babel.messages.pofile import write_po

    header = "# Tresteg. docs/code.md says how to translate."
    new = Catalog(path.stem, header_comment=header, project="Tresteg", fuzzy=False)
    catalogue = read(path) if path.exists() else new
    catalogue.update(template, no_fuzzy_matching=True, update_creation_date=False)
    text = BytesIO()
    write_po(text, catalogue, width=100, ignore_obsolete=True, include_lineno=False)
    write_file(path, text.getvalue())


def _forms(text: object) -> list[str]:
    """A line has one text, or one for each plural form."""
    return list(text) if isinstance(text, list | tuple) else [str(text or "")]


def is_translated(line: "Message") -> bool:
    return all(_forms(line.string)) and not line.fuzzy


def _slots(text: str) -> set[str]:
    return {"target" if slot in TARGET_SLOTS else slot for slot in words.slots(text)}


def wrong_slots(catalogue: "Catalog") -> Iterator[str]:
    """The translations whose slots differ from the English. A plural may leave out its number."""
    for line in catalogue:
        if not (line.id and is_translated(line)):
            continue
        optional = {"number"} if line.pluralizable else set()
        wanted = _slots(_forms(line.id)[-1]) | optional
        for text in _forms(line.string):
            try:
                fits = _slots(text) | optional == wanted
            except ValueError:  # A brace that is not closed.
                fits = False
            if not fits:
                yield text


def compiled(folder: Path = LOCALES) -> Files:
    """What `tresteg.words` reads. A line that is not translated is left out."""
    from babel import Locale
    from babel.messages.mofile import write_mo

    files, codes = {}, [SOURCE]
    for path in sorted(folder.glob("*.po")):
        catalogue, content = read(path), BytesIO()
        if wrong := next(wrong_slots(catalogue), None):
            raise BuildError(f"{path}: the {{slots}} of {wrong!r} differ from the English line's")
        for line in [line for line in catalogue if line.id and not is_translated(line)]:
            catalogue.delete(line.id)
        write_mo(content, catalogue)
        files[f"{path.stem}.mo"] = content.getvalue()
        codes.append(path.stem)
    locales = {code: Locale.parse(code) for code in sorted(codes, key=lambda c: c != DEFAULT)}
    listed = {
        code: {"name": str(locale.display_name).capitalize(), "direction": locale.text_direction}
        for code, locale in locales.items()
    }
    return files | {"languages.json": json.dumps(listed).encode()}


def compile_into_package() -> None:
    folder, files = PACKAGE / "words" / "compiled", compiled()
    for name, content in files.items():
        write_file(folder / name, content)
    for path in folder.glob("*.mo"):
        if path.name not in files:
            path.unlink()


def loader_words() -> dict[str, dict[str, str]]:
    return {
        code: {"direction": language.direction}
        | {key: words.words_for(code)(line) for key, line in LOADER_LINES.items()}
        for code, language in words.languages().items()
    }
