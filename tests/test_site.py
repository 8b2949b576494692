"""`tresteg build` and `tresteg serve`, from the checkout and from a wheel."""

import gzip
import io
import socket
import subprocess
import sys
import urllib.request
import venv
import zipfile
from importlib.metadata import version

import pytest

from tests.e2e.harness import build_site
from tresteg.cli.main import main
from tresteg.cli.site import ROOT, BuildError, bytecode, release, tools
from tresteg.cli.site.folder import LISTING, read_site, write_site


@pytest.fixture(scope="module")
def site():
    build_site()
    return release.current_files()


def test_the_first_visit_and_the_single_file_keep_to_their_budgets(site):
    assert len(site["tresteg.html"]) <= 10_000_000
    assert sum(len(data) for name, data in site.items() if name != "tresteg.html") <= 5_700_000


@pytest.mark.parametrize("script", ["pyodide-mjs", "pyodide-asm-mjs"])
def test_the_shipped_pyodide_keeps_its_guard_against_a_crash_on_ipads(site, script):
    (packed,) = (data for name, data in site.items() if name.startswith(f"assets/{script}-"))
    assert b"/iPad|iPhone|iPod/.test(navigator.userAgent)" in gzip.decompress(packed)


def test_a_new_build_removes_its_own_old_files_and_no_others(tmp_path):
    write_site(tmp_path, {"index.html": b"1", "assets/old.bin": b"1"})
    (tmp_path / "assets/notes.bin").write_bytes(b"mine")
    write_site(tmp_path, {"index.html": b"2", "assets/new.bin": b"2"})
    assert read_site(tmp_path) == {"index.html": b"2", "assets/new.bin": b"2"}
    assert not (tmp_path / "assets/old.bin").exists()
    assert (tmp_path / "assets/notes.bin").read_bytes() == b"mine"


def test_a_damaged_listing_cannot_reach_outside_the_folder(tmp_path):
    (tmp_path / "mine.txt").write_text("mine")
    write_site(tmp_path / "site", {})
    (tmp_path / "site" / LISTING).write_text("../mine.txt\n\nassets\n")
    write_site(tmp_path / "site", {"index.html": b""})
    assert (tmp_path / "mine.txt").exists()


def test_build_refuses_to_overwrite_a_strangers_file(site, tmp_path, capsys):
    (tmp_path / "index.html").write_text("the school's own page")
    assert main(["build", str(tmp_path)]) == 1
    assert "index.html is not from a Tresteg build" in capsys.readouterr().err
    assert [path.read_text() for path in tmp_path.iterdir()] == ["the school's own page"]


def test_a_busy_port_gets_one_line(site, capsys):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        assert main(["serve", "--port", str(busy.getsockname()[1])]) == 1
    (line,) = capsys.readouterr().err.splitlines()
    assert "--port" in line


def test_the_command_tells_its_version(capsys):
    with pytest.raises(SystemExit) as ended:
        main(["--version"])
    assert (ended.value.code, capsys.readouterr().out) == (0, f"tresteg {version('tresteg')}\n")


def test_no_command_writes_tables_into_the_installed_package(capsys):
    with pytest.raises(SystemExit):
        main(["tables"])
    assert "invalid choice" in capsys.readouterr().err


def test_missing_node_gets_one_line(monkeypatch, tmp_path, capsys):
    monkeypatch.setenv("PATH", "")
    monkeypatch.setattr(tools, "CACHE", tmp_path)
    assert main(["build"]) == 1
    (line,) = capsys.readouterr().err.splitlines()
    assert "Node.js" in line


@pytest.fixture
def pack_game(site, monkeypatch, tmp_path):
    """Packs a game of one module, and returns the archive's names."""
    library = bytecode.runtime_library()
    monkeypatch.setattr(bytecode, "WEB", tmp_path)
    monkeypatch.setattr(tools, "CACHE", tmp_path / "cache")
    (tmp_path / "tresteg").mkdir()

    def pack_game(source):
        (tmp_path / "tresteg/game.py").write_text(source)
        return set(zipfile.ZipFile(io.BytesIO(bytecode.game(library))).namelist())

    return pack_game


def test_a_new_import_travels_with_the_game_and_not_in_the_runtime(pack_game):
    names = pack_game("import json\ndef later():\n    import tomllib")
    assert {"tresteg/game.pyc", "tomllib/_parser.pyc"} <= names
    assert "json/__init__.pyc" not in names


def test_a_syntax_error_is_named(pack_game):
    with pytest.raises(BuildError, match=r'game\.py", line 2'):
        pack_game("\ndef (")


def test_an_installed_wheel_builds_and_serves_with_no_tools(site, tmp_path):
    pip = [sys.executable, "-m", "pip", "--quiet"]
    subprocess.run([*pip, "wheel", "--no-deps", "--wheel-dir", tmp_path, ROOT], check=True)
    (wheel,) = tmp_path.glob("*.whl")
    venv.create(tmp_path / "venv")
    python = ["--python", tmp_path / "venv/bin/python"]
    subprocess.run([*pip, *python, "install", "--no-deps", "--no-index", wheel], check=True)
    command = tmp_path / "venv/bin/tresteg"
    bare = {"cwd": tmp_path, "env": {"PATH": ""}}

    subprocess.run([command, "build", "out"], check=True, **bare)
    assert read_site(tmp_path / "out") == site

    serve = [command, "serve", "--port", "0"]
    with subprocess.Popen(serve, stdout=subprocess.PIPE, text=True, **bare) as server:
        try:
            url = server.stdout.readline().split()[2]
            assert url.startswith("http://127.0.0.1:")
            assert urllib.request.urlopen(url + "boot.js").read() == site["boot.js"]
        finally:
            server.terminate()
