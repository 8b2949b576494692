"""The oldest browsers that may play, and what they lack according to MDN's data."""

import json
import re
from functools import cache

from tests.e2e.harness import build_site
from tresteg.cli.site import NODE_MODULES

FLOOR = {"chrome": (112,), "firefox": (121,), "safari": (16, 4), "safari_ios": (16, 4)}
NEVER = (9999,)


def _below(name, node):
    for key, child in node.items():
        if key == "__compat":
            yield name, child["support"]
        else:
            yield from _below(f"{name}.{key}", child)


@cache
def features():
    """Each one's support, by its dotted name."""
    build_site()
    data = json.loads((NODE_MODULES / "@mdn/browser-compat-data/data.json").read_bytes())
    kinds = "api", "css", "html", "http", "javascript", "webassembly"
    return dict(found for kind in kinds for found in _below(kind, data[kind]))


def since(feature, browser):
    """The first version that has the feature with no flag and under its own name."""
    support = features()[feature].get(browser, [])
    versions = [
        tuple(map(int, re.findall(r"\d+", entry["version_added"])))
        for entry in (support if isinstance(support, list) else [support])
        if entry["version_added"] not in (False, "preview")
        and not entry.keys() & {"flags", "prefix", "alternative_name"}
        and ("version_removed" not in entry or entry.get("partial_implementation"))
    ]
    return min(versions, default=NEVER)


def lacking(feature):
    """The browsers that do not yet have it at the floor."""
    return [browser for browser, floor in FLOOR.items() if since(feature, browser) > floor]
