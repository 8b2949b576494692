"""File by file, where the linter's contracts look at packages. Imports for types count too."""

from graphlib import TopologicalSorter

import grimp
import pytest


@pytest.fixture(scope="module")
def graph():
    return grimp.build_graph("tresteg", include_external_packages=True, cache_dir=None)


def test_no_files_import_each_other_in_a_circle(graph):
    imports = {name: graph.find_modules_directly_imported_by(name) for name in graph.modules}
    order = list(TopologicalSorter(imports).static_order())  # A circle raises, with its files.
    assert order.index("tresteg.play.table") < order.index("tresteg.screens.table")


def test_only_one_package_touches_the_browser(graph):
    touching = {
        importer.rpartition(".")[0]
        for name in graph.modules & {"js", "pyodide", "pyodide_js", "pyscript"}
        for importer in graph.find_modules_that_directly_import(name)
    }
    assert touching == {"tresteg.shell.browser"}
