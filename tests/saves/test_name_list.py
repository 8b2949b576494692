"""Lists of names, as they come from a keyboard, a spreadsheet or a school register."""

import pytest

from tests.classroom import a_class
from tests.saves.devices import pupil, teacher
from tresteg.school.facts import MAX_NAME

FIRST, WHOLE = ["Alva", "Bo", "Åsa"], ["Alva Ek", "Bo Lind", "Åsa Al"]
LISTS = {
    "lines": ("Alva\nBo\nÅsa", FIRST),
    "untidy lines": ("\ufeff Alva\xa0\r\n\r\nBo \r\n\t\r\nÅsa\r\n", FIRST),
    "commas": ("Alva, Bo, Åsa", FIRST),
    "commas over two lines": ("Alva, Bo, Åsa,\nCleo, Dani, Elis", [*FIRST, "Cleo", "Dani", "Elis"]),
    "one row of cells": ("Alva\tBo\tÅsa\r\n", FIRST),
    "numbered": ("1. Alva\n2) Bo\n10 Åsa", FIRST),
    "bullets": ("• Alva\n- Bo\n* Åsa", FIRST),
    "bullets from a word processor": ("•\tAlva\n•\tBo\n•\tÅsa", FIRST),
    "a column with its heading": ("Namn\nAlva\nBo\nÅsa", FIRST),
    "numbers in a column": ("1\tAlva\n2\tBo\n3\tÅsa", FIRST),
    "two columns": ("Alva\tEk\nBo\tLind\nÅsa\tAl", WHOLE),
    "surnames first": ("Ek, Alva\nLind, Bo\nAl, Åsa", WHOLE),
    "quoted": ('"Ek, Alva"\n"Lind, Bo"\n"Al, Åsa"', WHOLE),
    "register": (
        "Nr\tEfternamn\tFörnamn\tKlass\n1\tEk\tAlva\t1A\n2\tLind\tBo\t1A\n3\tAl\tÅsa\t1A",
        FIRST,
    ),
    "register with a title": (
        "Klasslista 1A\nElev;Personnummer;E-post\nEk, Alva;190101-0000;a@skola.example\n"
        "Lind, Bo;190202-0000;b@skola.example\nAl, Åsa;190303-0000;c@skola.example",
        WHOLE,
    ),
    "register with no heading": (
        "Ek, Alva\t190101-0000\tBjörken\ta@skola.example\nLind, Bo\t190202-0000\tBjörken\t"
        "b@skola.example\nAl, Åsa\t190303-0000\tBjörken\tc@skola.example",
        WHOLE,
    ),
    "one heading for both names": ("Efternamn, Förnamn\nEk, Alva\nLind, Bo\nAl, Åsa", FIRST),
    "English csv": ("Last Name,First Name,Email\nEk,Alva,a@b.example\nLind,Bo,\nAl,Åsa,", FIRST),
    "Arabic": ("الاسم\nنور\nعبد الله", ["نور", "عبد الله"]),
    "namesakes": ("Alva\nAlva\nAlva", ["Alva"] * 3),
    "signs": ("Anna-Li\nO'Neil\n=1+1\n<b>Bo</b>", ["Anna-Li", "O'Neil", "=1+1", "<b>Bo</b>"]),
    "a stray quotation mark": ('Alva\n"Bo\nÅsa\nCleo', ["Alva", "Bo", "Åsa", "Cleo"]),
    "too long": ("A" * 99, ["A" * MAX_NAME]),
    "nothing": (" \n\t\n;;", []),
}


@pytest.mark.parametrize(("text", "names"), LISTS.values(), ids=list(LISTS))
def test_a_list_works_as_it_comes(text, names):
    assert read_names(text) == names


def test_pasted_names_are_stored_beside_the_animals_in_order():
    her = teacher(a_class(2, 0))
    her.tap("members")
    her.type("names", "Nr\tFörnamn\n1\tÅsa\n2\t=1+1\n3\tنور")
    her.tap("names")
    her.reload()
    names = [pupil(her, animal, "abc").name for animal in ("fox", "panda", "lion")]
    assert names == ["Åsa", "=1+1", "نور"]


@pytest.mark.parametrize(
    "text", ["```\nAlva\nBo\n---\nCleo\n```", "Förnamn,Klass\nAlva\t,1A\nBo,1A\nCleo,1A"]
)
def test_a_rule_or_a_stray_tab_changes_nothing(text):
    assert read_names(text) == ["Alva", "Bo", "Cleo"]
