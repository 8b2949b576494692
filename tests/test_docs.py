import re
from pathlib import Path

from tests.desk import Desk
from tresteg.rules import Record, decode
from tresteg.ui.screen import Show

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *ROOT.glob("docs/*.md")]


def example(page, language):
    text = (ROOT / "docs" / page).read_text("utf-8")
    return re.search(f"```{language}\n(.*?)```", text, re.DOTALL)[1]


def test_the_examples_of_the_interfaces_run(monkeypatch):
    monkeypatch.chdir(ROOT)
    exec(example("interfaces.md", "python"), {})
    *_, last = Record.from_json(decode(example("interfaces.md", "json"))).positions()
    assert last.yellow.squares == {"a1"}


def test_the_screen_in_full_works():
    exec(example("code.md", "python"), names := {})
    desk = Desk()
    desk.runtime.send(Show(names["Tally"]()))
    desk.tap("counton 1", "restart", "counton 1", "counton 1")
    assert (desk.notes.said[-1], desk.text("dialog-head")) == ("2", "We have 2")


def test_every_link_leads_to_a_file_and_a_heading():
    for page in PAGES:
        for path, heading in re.findall(
            r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")
        ):
            target = page.parent / path if path else page
            assert target.is_file(), (page.name, path)
            if heading:
                titles = re.findall(r"(?m)^#+ (.*)", target.read_text("utf-8").lower())
                assert heading in {"-".join(re.findall(r"\w+", title)) for title in titles}
