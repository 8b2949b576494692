import re
from pathlib import Path

from tresteg.rules import Record, decode

ROOT = Path(__file__).parent.parent


def example(language):
    page = (ROOT / "docs/interfaces.md").read_text("utf-8")
    return re.search(f"```{language}\n(.*?)```", page, re.DOTALL)[1]


def test_the_examples_of_the_interfaces_run(monkeypatch):
    monkeypatch.chdir(ROOT)
    exec(example("python"), {})
    *_, last = Record.from_json(decode(example("json"))).positions()
    assert last.yellow.squares == {"a1"}
