"""The package on a stock, self-hosted PyScript page, with none of our loader."""

import re
import shutil
import zipfile

import pytest

from tests.e2e.harness import build_site
from tests.e2e.scenes import all_but_won
from tests.soak import in_soak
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


@pytest.mark.parametrize("whole", [False, in_soak(True)], ids=["first and last turns", "whole"])
def test_a_game_is_played_and_saved(start_held, host, whole):
    publish_stock(host.root)
    player = start_held(url=f"{host.url}#v=1&board=short&end", within=host.url)
    assert player.page.evaluate("window.trestegHost") is None
    player.begin("C", "fox", "owl")
    while not player.game.replies:
        player.play_action()
    if not whole:
        player.load(all_but_won())
    assert player.play_to_the_end().position.winner
    assert player.screen == "ending"
