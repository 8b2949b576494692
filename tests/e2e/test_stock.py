"""The package on a stock, self-hosted PyScript page, with none of our loader."""

import re
import shutil
import zipfile

from tests.e2e.harness import build_site
from tresteg.cli.site import NODE_MODULES, WEB, assets, bytecode

PAGE = """<!doctype html>
<meta charset="utf-8">
<title>Tresteg on stock PyScript</title>
<link rel="stylesheet" href="style.css">
<script type="module" src="pyscript/core.js"></script>
<div id="app"></div>
{faces}
{python}
"""


def publish_stock(root):
    """With the product's own script tag and configuration, and the package as source."""
    build_site()
    shutil.copytree(NODE_MODULES / "@pyscript/core/dist", root / "pyscript")
    shutil.copytree(NODE_MODULES / "pyodide", root / "pyodide")
    shutil.copytree(WEB / "styles", root / "styles")
    for name in ("pyscript.toml", "style.css"):
        shutil.copy(WEB / name, root)
    with zipfile.ZipFile(root / "tresteg.zip", "w") as archive:
        for name, content in bytecode.game_sources().items():
            archive.writestr(name, content)
    python = re.search(r'(?s)<script type="py".*?</script>', (WEB / "index.html").read_text())[0]
    (root / "index.html").write_text(PAGE.format(faces=assets.faces(), python=python))


def test_a_whole_game_is_played_and_saved(start_held, host):
    publish_stock(host.root)
    player = start_held(url=f"{host.url}#v=1&board=short&end", within=host.url)
    assert player.page.evaluate("window.trestegHost") is None
    player.begin("C", "fox", "owl")
    assert player.play_to_the_end().position.winner
    assert player.screen == "ending"
