"""The few strings that are needed before Python runs, taken from the game's catalogues."""

import runpy

from tresteg.desk.site import WEB, BuildError

KEYS = ["language.direction", "licences.title"]
KEYS += ["loader.loading", "loader.failed", "loader.crashed", "loader.retry", "loader.too_old"]


def loader_words() -> dict[str, dict[str, str]]:
    """Those strings by language. A language is a module in words/ that defines WORDS."""
    languages = {}
    for path in sorted((WEB / "tresteg" / "words").glob("[a-z]*.py")):
        if words := runpy.run_path(str(path)).get("WORDS"):
            if missing := [key for key in KEYS if key not in words]:
                raise BuildError(f"{path} lacks {', '.join(missing)}")
            languages[path.stem] = {key: words[key] for key in KEYS}
    return languages
