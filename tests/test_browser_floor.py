"""Every browser that the loader admits has what the game uses, according to MDN's data.

The runtime is too full of guarded uses to be searched: e2e/test_start.py runs it without them.
"""

import re
from collections import defaultdict

import pytest

from tests.floor import FLOOR, features, lacking, since
from tresteg.cli.site import WEB

# What the loader's probe asks, in its own words.
PROBED = {
    "window.WebAssembly": "webassembly.api",
    "WebAssembly.Tag": "webassembly.api.Tag",
    "window.DecompressionStream": "api.DecompressionStream",
    "HTMLScriptElement.supports": "api.HTMLScriptElement.supports_static",
    'HTMLScriptElement.supports("importmap")': "html.elements.script.type.importmap",
    "Array.prototype.toSorted": "javascript.builtins.Array.toSorted",
    'CSS.supports("animation-composition", "add")': "css.properties.animation-composition",
    'CSS.supports("selector(:has(a))")': "css.selectors.has",
    'CSS.supports("height", "1dvh")': "css.types.length.viewport_percentage_units_dynamic",
}
UNITS = {
    r"d(vh|vw|vmin|vmax)": "viewport_percentage_units_dynamic",
    r"s(vh|vw|vmin|vmax)": "viewport_percentage_units_small",
    r"l(vh|vw|vmin|vmax)": "viewport_percentage_units_large",
    r"cq\w+": "container_query_length_units",
}
# What no search for names finds.
UNNAMED = [
    "api.HTMLElement.inert",
    "api.PointerEvent",
    "css.at-rules.media.or_syntax",
    "css.properties.gap.flex_context",
    "css.selectors.not.selector_list",
    "http.headers.Content-Security-Policy.script-src.wasm-unsafe-eval",
    "http.headers.Content-Security-Policy.strict-dynamic",
    "javascript.operators.import",
]
# The game plays without these.
OPTIONAL = {
    "api.Navigator.share": "the button is there only where the browser has it",
    "api.Navigator.wakeLock": "the others' screens may dim while she scans",
    "css.at-rules.page": "a sheet shrinks to fit the paper",
    "css.at-rules.page.size": "the same",
    "css.properties.-webkit-tap-highlight-color": "the others draw no highlight",
    "css.properties.-webkit-touch-callout": "the others have no callout",
    "css.properties.content-visibility": "the others also lay out the sheets that are out of view",
    "css.properties.content-visibility.auto": "the same",
    "css.properties.cursor.default": "a finger has no cursor",
    "css.properties.cursor.pointer": "the same",
    "css.properties.forced-color-adjust": "Safari forces no colours",
    "css.properties.forced-color-adjust.none": "the same",
    "css.properties.print-color-adjust": "it has a prefixed twin",
    "css.properties.print-color-adjust.exact": "the same",
    "css.properties.user-select": "it has a prefixed twin",
    "javascript.builtins.Uint8Array.fromBase64": "the loader asks first",
}


def read(*patterns):
    return "\n".join(path.read_text("utf-8") for pattern in patterns for path in WEB.glob(pattern))


def known(*names):
    return [name for name in names if name in features()]


def css_features(sheet):
    sheet = re.sub(r'(?s)/\*.*?\*/|url\(.*?\)|"[^"]*"', "", sheet)
    sheet = re.sub(r"(?s)@supports.*?\n}", "", sheet)
    types = (name for name in features() if name.startswith("css.types."))
    functions = {name.rpartition(".")[2]: name for name in sorted(types, key=len, reverse=True)}
    for prelude in re.findall(r"([^{};]+){", sheet):
        if rule := re.match(r"\s*@([\w-]+)", prelude):
            asked = re.findall(r"\((?:min-|max-)?([\w-]+):", prelude)
            yield f"css.at-rules.{rule[1]}"
            yield from (f"css.at-rules.{rule[1]}.{name}" for name in asked)
        else:
            yield from (f"css.selectors.{name}" for name in re.findall(r":([a-z][\w-]*)", prelude))
            yield from ["css.selectors.nesting"] * ("&" in prelude)
    for name, value in re.findall(r"(?<=[{;])\s*([\w-]+):([^{};]+)(?=[;}])", sheet):
        yield from known(f"css.at-rules.page.{name}", f"css.properties.{name}")[:1]
        yield from known(
            *(f"css.properties.{name}.{word}" for word in re.findall("[a-z-]+", value))
        )
        yield from known(*map(functions.get, re.findall(r"([\w-]+)\(", value)))
        for unit in re.findall(r"\d([a-z]+)\b", value):
            kind = next(
                (UNITS[known_unit] for known_unit in UNITS if re.fullmatch(known_unit, unit)), unit
            )
            yield from known(f"css.types.length.{kind}")


def script_features(script):
    """A method of an unknown object counts only if the floor has none of that name."""
    script = re.sub(r"\b(js|window|WebAssembly)\.", " ", script)
    for name, member in set(re.findall(r"(?<![\w.])(\w+)(?:\.(\w+))?", script)):
        owner = name.title() if name in ("document", "navigator", "history") else name
        for root in ("api", "javascript.builtins", "webassembly.api"):
            ends = name, f"{owner}.{member}", f"{owner}.{member}_static"
            yield from known(*(f"{root}.{end}" for end in ends))
    methods = defaultdict(list)
    for feature in features():
        if found := re.fullmatch(r"(?:api|javascript\.builtins)\.\w+\.(\w+?)(_static)?", feature):
            methods[found[1]].append(feature)
    own = re.findall(r"(?:def|function) (\w+)", read("loader/*.js", "tresteg/shell/**/*.py"))
    for name in set(re.findall(r"\.(\w+)\(", script)).intersection(methods).difference(own):
        yield min(methods[name], key=lambda feature: len(lacking(feature)))


def too_new(found):
    return {feature for feature in found if lacking(feature)}


def test_the_probe_admits_the_floor_and_nothing_older():
    probe = re.search(r"(?s)Boolean\((.*?)\);", read("loader/main.js"))[1]
    asked = [PROBED[part.strip()] for part in probe.split("&&")]
    assert {
        browser: max(since(feature, browser) for feature in asked) for browser in FLOOR
    } == FLOOR


def test_the_floor_has_all_that_the_game_cannot_do_without():
    styles = read("styles/*.css", "loader/*.css")
    scripts = read("loader/*.js", "index.html", "tresteg/shell/browser/*.py")
    scripts = re.sub(r'(?m)(^| )(//|#) .*|(?s:""".*?""")', "", scripts)
    assert too_new([*UNNAMED, *css_features(styles), *script_features(scripts)]) == set(OPTIONAL)


@pytest.mark.parametrize(
    ("search", "source", "feature"),
    [
        (css_features, "a { text-wrap: balance }", "css.properties.text-wrap"),
        (css_features, "a { top: round(1%, 1px) }", "css.types.round"),
        (css_features, "a { top: 1rcap; }", "css.types.length.rcap"),
        (css_features, "a { display: math }", "css.properties.display.math"),
        (css_features, "a:popover-open { top: 0 }", "css.selectors.popover-open"),
        (css_features, "a { & b { top: 0 } }", "css.selectors.nesting"),
        (css_features, "@starting-style { a { top: 0 } }", "css.at-rules.starting-style"),
        (script_features, "js.Object.groupBy(a, b)", "javascript.builtins.Object.groupBy"),
        (script_features, "mine.union(yours)", "javascript.builtins.Set.union"),
        (script_features, "new CloseWatcher()", "api.CloseWatcher"),
    ],
)
def test_the_search_finds_what_is_too_new(search, source, feature):
    assert feature in too_new(search(source))
