"""Bring the catalogues up to date with the code, or begin a new one: ./dev words [LANGUAGE]"""

import sys

from tresteg.cli.site import catalogues


def main(new_languages: list[str]) -> None:
    template = catalogues.extract()
    new = (catalogues.LOCALES / f"{code}.po" for code in new_languages)
    for path in sorted({*catalogues.LOCALES.glob("*.po"), *new}):
        catalogues.update(path, template)
        lacking = sum(not catalogues.is_translated(line) for line in catalogues.read(path))
        print(f"{path.name}: {lacking} to translate")


if __name__ == "__main__":
    main(sys.argv[1:])
