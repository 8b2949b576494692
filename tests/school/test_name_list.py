"""Lists of names, as they come from a keyboard, a spreadsheet or a school register."""

import pytest

from tests.teacher.pages import teacher_of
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
    "rules between": ("```\nAlva\nBo\n---\nÅsa\n```", FIRST),
    "a stray tab": ("Förnamn,Klass\nAlva\t,1A\nBo,1A\nÅsa,1A", FIRST),
    "a title and a count": ("Klass 1A\nAlva Ek\nBo Lind\nÅsa Al\nAntal elever: 3", WHOLE),
    "a title on the line": ("Klass 1A: Alva, Bo och Åsa", FIRST),
    "two with a semicolon": ("Alva; Bo", FIRST[:2]),
    "semicolons over two lines": ("Alva; Bo; Åsa;\nCleo; Dani", [*FIRST, "Cleo", "Dani"]),
    "even lines of commas": ("Alva, Bo, Åsa\nCleo, Dani, Elis", [*FIRST, "Cleo", "Dani", "Elis"]),
    "groups side by side": ("Grupp 1\tGrupp 2\nAlva\tÅsa\nBo\t", FIRST),
    "two tables side by side": ("Nr;Namn;Nr;Namn\n1;Alva;3;Åsa\n2;Bo;;", FIRST),
    "printed pages": ("Alva\nBo\nSida 1 av 2\nNamn\nÅsa\nSida 2 av 2\nUtskriven 2026-09-01", FIRST),
    "short headings": (
        "id\tlast\tfirst\tmail\tgroup\n1\tEk\tAlva\ta@x.example\t1A\n2\tLind\tBo\tb@x.example\t1A",
        FIRST[:2],
    ),
    "field names": ("student_id,first_name,last_name,grade\n1,Alva,Ek,1\n2,Bo,Lind,1", FIRST[:2]),
    "a heading with its field": ("Full name (FULL_NAME)\nAlva Ek\nBo Lind\nÅsa Al", WHOLE),
    "both names in Swedish": ("För- och efternamn\nAlva Ek\nBo Lind\nÅsa Al", WHOLE),
    "decomposed letters": ("Fo\u0308rnamn\nAlva\nBo\nA\u030asa", FIRST),
    "a surname like a heading": ("First,Last\nAlva,Ek\nBo,Last\nÅsa,Al", FIRST),
    "a role and no heading": ("Alva Ek\tElev\nBo Lind\tElev\nÅsa Al\tElev", WHOLE),
    "a column of two values": (
        "Alva,flicka\nBo,pojke\nÅsa,flicka\nCleo,flicka\nDani,pojke\nElis,pojke",
        [*FIRST, "Cleo", "Dani", "Elis"],
    ),
    "Canvas": ('Student,ID\nPoints Possible,\n"Ek, Alva",101', WHOLE[:1]),
    "Canvas in Swedish": (
        "Student;ID;Section\n    Möjliga poäng;;\nEk, Alva;101;1A\nLind, Bo;102;1A\n"
        "Teststudent;103;1A",
        WHOLE[:2],
    ),
    "Google Classroom's marks": (
        "Last Name,First Name,Email Address,Tiokompisar\nDate,,,12 Sep\nPoints,,,100\n"
        "Class average,,,80\nEk,Alva,a@x.example,90\nLind,Bo,b@x.example,70",
        FIRST[:2],
    ),
    "Google Classroom's people": (
        "Students\n3 students\nActions\nSort by last name\nAlva Ek\nBo Lind\nÅsa Al (invited)",
        WHOLE,
    ),
    "Google's users": (
        "First Name [Required],Last Name [Required],Email Address [Required]\n"
        "Alva,Ek,a@x.example\nBo,Lind,b@x.example",
        FIRST[:2],
    ),
    "SchoolSoft, with guardians": (
        "Björkskolan\nKlasslista 1A 2026/2027\nMentor: Karin Berg\nNr\tNamn\tVårdnadshavare\n"
        "1\tEk, Alva\tEva Ek\n\t\tPer Ek\n2\tLind, Bo\tIda Lind\n2\tLind, Bo\tUlf Lind\n"
        "Antal: 2\nSida 1 av 1\nUtskriven 2026-09-01\nSchoolSoft 26.9",
        WHOLE[:2],
    ),
    "Teams' attendance": (
        "1. Summary\nMeeting title\tMatte 1A\nAttended participants\t2\n\n2. Participants\n"
        "Name\tFirst Join\tRole\nAlva Ek\t9/7/26\tAttendee\nBo Lind\t9/7/26\tAttendee\n\n"
        "3. In-Meeting Activities\nName\tJoin Time\tRole\nAlva Ek\t9/7/26\tAttendee",
        WHOLE[:2],
    ),
    "Teams' members": ("Members and guests (3)\nAlva Ek\nBo Lind\nÅsa Al (Guest)", WHOLE),
    "a recipient": ("Åsa Ek <asa@example.org>", ["Åsa Ek"]),
    "recipients": ('"Ek, Alva" <a@x.example>, "Lind, Bo" <b@x.example>', WHOLE[:2]),
    "recipients over two lines": (
        "Till: Alva Ek <a@x.example>; Lind, Bo <b@x.example>;\nÅsa Al <c@x.example>",
        WHOLE,
    ),
}


@pytest.mark.parametrize(("text", "names"), LISTS.values(), ids=list(LISTS))
def test_a_list_works_as_it_comes(text, names):
    teacher = teacher_of(animals="fox")
    teacher.use_list(text)
    assert list(teacher.names.values()) == names


def test_the_preview_shows_each_line_that_it_leaves_out():
    teacher = teacher_of()
    teacher.preview("Klass 1A\nAlva Ek\nBo (1B)\ncleo@example.org\nAntal elever: 3")
    assert teacher.listed("new") == ["Alva Ek"]
    assert teacher.listed("left-out") == [
        "Klass 1A",
        "Bo (1B)",
        "cleo@example.org",
        "Antal elever: 3",
    ]


def test_pasted_names_are_stored_beside_the_nameless_animals_in_order():
    teacher = teacher_of(animals="fox panda")
    teacher.use_list("Nr\tFörnamn\n1\tÅsa\n2\t=1+1\n3\tنور")
    teacher.reload()
    assert teacher.names == {"fox": "Åsa", "panda": "=1+1", "lion": "نور"}
