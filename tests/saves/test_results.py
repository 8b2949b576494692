"""The result link: what it carries, how large it gets, and why one is refused."""

import re
from random import Random
from urllib.parse import quote

import pytest

from tests.classroom import (
    TERM_START,
    a_class,
    as_stored,
    decided,
    id_of,
    listed,
    played,
    school_class,
)
from tests.desk import ADDRESS, Desk, Device
from tests.saves.devices import (
    CLASS_RELAYS,
    answer,
    answers,
    lesson_link,
    paste,
    qr_version,
    read_pasted,
    result_link,
    teacher,
)
from tests.soak import in_soak
from tests.teacher.pages import NOW
from tresteg.learn.animals import Animal
from tresteg.learn.family import Form
from tresteg.learn.medals import Floor, Medal
from tresteg.learn.path import Level
from tresteg.learn.rounds import Round, RoundKind
from tresteg.saves.formats.packing import LEVELS
from tresteg.saves.formats.rounds import pack_round, unpack_round
from tresteg.saves.links.fragment import LinkError, LinkFault
from tresteg.saves.links.results import result_links
from tresteg.school import fields
from tresteg.school.facts import SealedRound
from tresteg.school.roster import Entry, Roster
from tresteg.value import replace

LONG_ADDRESS = f"https://{'kommun.' * 6}example/{'l%C3%A4rare/' * 4}tresteg/index.html"
LABEL = decided(fields.LABEL, "Åk 1 & 2")
FOX = played("fox", TERM_START, [3, 7, (4, 5, 0), (4, 6, 1), (1, 9, 2)] * 8)
OWL = played("owl", TERM_START + 1, [37, (37, 73, 0)], "100", RoundKind.CHECK, 2**24 - 1)


def whole_link(*facts, class_id="abc"):
    (link,) = result_links(ADDRESS, school_class(*facts, class_id=class_id), NOW, paged=False)
    return link


LINK, OTHER = whole_link(LABEL, FOX), whole_link(LABEL, OWL)


def facts_in(text):
    return [fact for results in read_pasted(text) for fact in results.facts]


def fault_of(text):
    with pytest.raises(LinkError) as refusal:
        read_pasted(text)
    return refusal.value.fault


def term(count, devices=1):
    """The rounds on one device, oldest first."""
    rng = Random(1)
    return [
        played(
            rng.choice(list(Animal)),
            TERM_START + 600 * number,
            [(card, rng.choice([10 - card, 1]), 0) for card in rng.choices(range(1, 10), k=12)],
            device=1 + number % devices,
        )
        for number in range(count)
    ]


def pages_of(*facts, address=ADDRESS):
    return list(result_links(address, school_class(*facts), NOW, paged=True))


@pytest.mark.parametrize("level", [*list(Level)[:-1], in_soak(Level.HUNDRED)])
def test_every_kind_of_try_and_of_round_comes_back(level):
    tries = [
        (card, answer, shown, form)
        for card in level.pile.cards
        for answer in (0, level.pile.target - card, level.pile.target, 100)
        for shown in range(3)
        for form in (Form.FRIEND, Form.MINUS, Form.SUM, Form.UNKNOWN)
    ]
    rounds = [played("turtle", 2**32 - 1 - kind, tries, level, kind, 7) for kind in RoundKind]
    (read,) = read_pasted(whole_link(LABEL, *rounds))
    assert (read.class_id, read.label, read.facts) == ("abc", "Åk 1 & 2", tuple(rounds))


@pytest.mark.parametrize("level", Level)
def test_every_family_of_a_level_comes_back_in_every_form_also_as_review(level):
    tries = [
        (family, answer, shown, form)
        for one in level.families
        for family in (one, one.swapped)
        for form in Form
        for answer, shown in ((None, 0), (None, 2), (family.whole - 1, 1))
    ]
    rounds = [played("fox", TERM_START + n, tries, at) for n, at in enumerate((level, "100"))]
    assert [unpack_round(pack_round(one)) for one in rounds] == rounds


def test_the_levels_keep_their_numbers():
    assert " ".join(LEVELS) == "5 6 7 8 9 10 20 tens 100 sums10 teens 11 12 13 14 15 sums20"
    assert [level.row.number for level in LEVELS] == [*range(len(Level))]


@pytest.mark.parametrize("level", Level)
def test_medals_of_the_old_format_come_back_and_those_of_a_class_link_are_not_sent(level):
    medals = tuple(Medal(3 - place % 4) for place in range(len(level.groups)))
    old = Floor(id_of("hen"), level, medals, TERM_START + 9)
    linked = Roster((1, 0), "1A", (Entry(id_of("cow"), Animal.COW, level, medals=medals),))
    assert facts_in(whole_link(old, linked)) == [old]


@pytest.mark.parametrize(
    ("label", "address"),
    [("1A", ADDRESS), ("الصف الأول ألف ب", ADDRESS), ("Åk 1", LONG_ADDRESS)],
    ids=["usual", "longest label", "long address"],
)
@pytest.mark.parametrize("devices", [1, 4, 13])
def test_the_pages_hold_everything_newest_first_in_codes_of_version_15_at_most(
    label, address, devices
):
    rounds = term(40, devices)
    pages = pages_of(decided(fields.LABEL, label), *rounds, address=address)
    numbers = [(read.page, read.pages) for read in read_pasted("\n".join(pages))]
    assert numbers == [(n, min(n + 1, len(pages))) for n in range(1, max(len(pages), 2) + 1)]
    assert facts_in("\n".join(pages)) == rounds[::-1] == facts_in(whole_link(*rounds))
    assert qr_version(max(pages, key=len)) <= 15


def test_where_old_medals_fill_the_first_page_the_next_is_asked_for():
    gold = (Medal.GOLD,) * 5
    floors = [Floor(id_of(animal), Level.TEN, gold, 2) for animal in list(Animal)[:26]]
    floors += [Floor(id_of(animal), Level.FIVE, gold[:4], 2) for animal in list(Animal)[:8]]
    first, second = read_pasted("\n".join(pages_of(*floors, FOX)))
    assert first.page_wanted(first.rounds) == 2
    assert {*first.facts, *second.facts} == {*floors, FOX}


@pytest.mark.parametrize("devices", [1, 3])
@pytest.mark.parametrize(
    ("change", "is_all_in"),
    [
        (lambda rounds: rounds, True),
        (lambda rounds: [*rounds, OWL], True),
        (lambda rounds: [SealedRound(rounds[0].id, 12), *rounds[1:]], True),
        (
            lambda rounds: [
                *rounds[:5],
                replace(rounds[5], id=rounds[5].id._replace(began=0)),
                *rounds[6:],
            ],
            False,
        ),
        (lambda rounds: rounds[1:], False),
        (lambda rounds: [*rounds[:5], *rounds[6:], OWL], False),
        (lambda rounds: [replace(rounds[0], tries=rounds[0].tries[:-1]), *rounds[1:]], False),
    ],
    ids=[
        "all",
        "more",
        "an erased round",
        "another round of the same size",
        "not the oldest",
        "a gap",
        "a round gathered midway",
    ],
)
def test_the_first_page_tells_whether_the_others_are_needed(change, is_all_in, devices):
    rounds = term(60, devices)
    (first,) = read_pasted(pages_of(*rounds)[0])
    assert first.page_wanted(change(rounds)) == (None if is_all_in else 2)


def test_a_code_that_cannot_tell_what_it_holds_asks_for_its_other_pages():
    rounds = term(60, devices=13)
    (first,) = read_pasted(pages_of(*rounds)[0])
    assert first.page_wanted(first.rounds) == 2


def test_the_scanner_asks_for_page_after_page_once_and_not_in_the_next_lesson():
    rounds, her = term(41), teacher(a_class(30, 0))
    her.tap("scan")
    pages = pages_of(*rounds[:-1])
    for number, page in enumerate(pages, 1):
        her.scan(page)
        assert (f"its page {number + 1}" in her.text("notice")) == (number < len(pages))
    her.scan(pages_of(*rounds)[0])
    assert (her.text("notice"), sum(answers(her, "abc").values())) == ("", 41 * 12)


def pages_scanned(her, device):
    """Each page that the scanner asks for, until it asks for no more."""
    pages = list(result_links(ADDRESS, Desk(device=device).world.classes["abc"], NOW, True))
    scanned = [1]
    her.tap("scan")
    for _ in pages:
        her.scan(pages[scanned[-1] - 1])
        scanned += map(int, re.findall(r"its page (\d+)", her.text("notice")))
    her.tap("done")
    return scanned


@pytest.mark.parametrize("clock", [in_soak(None), 0], ids=["right clock", "reset clock"])
def test_the_scanner_asks_for_just_the_pages_that_it_lacks_after_an_animal_is_reused(clock):
    leavers = [played("fox", TERM_START + 600 * n, range(1, 10), number=16 + n) for n in range(40)]
    her = teacher(school_class(*listed(Animal)))
    device = Device(as_stored(school_class(*leavers)) | {"facts-device": "1", "facts-rounds": "55"})
    assert len(pages_scanned(her, device)) > 1
    her.tap("members", "remove fox", "yes", "add", "done")
    assert pages_scanned(her, device) == [1]

    link = lesson_link(her)
    child = Desk(link=link, device=device)
    for number in range(45):
        device.time = device.time if clock is None else clock
        # At another level the paused relay does not go on, so each answer is a round.
        child.follow(link.replace("&end", f"&level={9 + number % 2}&end"))
        answer(child, "fox", 1)
    assert pages_scanned(her, device) == [1, 2]
    assert answers(her, "abc") == {"fox": 45}
    answer(child, "fox", 1)
    assert (pages_scanned(her, device), answers(her, "abc")) == ([1], {"fox": 46})


def test_a_copied_link_holds_all_pages_and_only_the_class_that_is_playing():
    rounds = term(200)
    stored = as_stored(school_class(*rounds)) | as_stored(school_class(OWL, class_id="def"))
    link = result_link(Desk(link=CLASS_RELAYS, device=Device(stored)))
    assert facts_in(link) == rounds[::-1]
    assert sum(answers(Desk(link=link), "abc").values()) == 200 * 12


def wrapped(text, width=72, quoting=""):
    return "\r\n".join(quoting + line for line in re.findall(f".{{1,{width}}}", text))


MAILED = {
    "bare": lambda link: link.partition("#")[2],
    "bare with its sign": lambda link: link[link.index("#") :],
    "capitals": str.upper,
    "bare in capitals": lambda link: link.partition("#")[2].upper(),
    "small letters": str.lower,
    "brackets": lambda link: f"<{link}>!\u200f",
    "in a letter": lambda link: f"Hej! Här är länken: {link}. {'Hälsningar ' * 300}",
    "query": lambda link: link.replace("#", "?authuser=2#"),
    "escaped": lambda link: link.replace("#", "%23").replace("&", "%26"),
    "html": lambda link: link.replace("&", "&amp;"),
    "redirected": lambda link: f"https://mail.example/?url={quote(link, safe='')}&data=05",
    "quoted": lambda link: f"> {link}",
    "wrapped": wrapped,
    "wrapped and quoted": lambda link: wrapped(link, quoting="> "),
    "quoted twice": lambda link: wrapped(link, quoting=">> "),
}


@pytest.mark.parametrize("mailed", MAILED.values(), ids=list(MAILED))
def test_links_are_found_in_what_mail_makes_of_them(mailed):
    assert facts_in("\n".join(map(mailed, [LINK, OTHER, LINK]))) == [FOX, OWL, FOX]


def test_links_with_nothing_between_them_are_both_read():
    assert facts_in(LINK + OTHER) == [FOX, OWL]


def test_a_link_is_found_wherever_its_line_is_broken():
    broken = {at: f"{OTHER}\n{LINK[:at]}\r\n> {LINK[at:]}" for at in range(len(LINK))}
    assert [LINK[:at][-9:] for at, text in broken.items() if facts_in(text) != [OWL, FOX]] == []


@pytest.mark.parametrize("then", ["", f" {LINK}"], ids=["alone", "before a whole one"])
def test_a_link_cut_anywhere_is_refused_as_cut(then):
    cuts = range(LINK.index("r=3&") + len("r=3"), len(LINK))
    assert {fault_of(LINK[:length] + then) for length in cuts} == {LinkFault.CUT}


def test_any_letter_that_is_changed_or_lost_is_noticed():
    # The last letter has some bits that mean nothing.
    places = range(LINK.index("data=") + len("data="), LINK.index("&end") - 1)
    damaged = (
        LINK[:at] + put + LINK[at + 1 :] for at in places for put in ("", "AB"[LINK[at] == "A"])
    )
    assert set(map(fault_of, damaged)) == {LinkFault.DAMAGED}


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        (LINK.replace("class=abc", "class=abd"), LinkFault.DAMAGED),
        (LINK.replace("&class=abc", ""), LinkFault.DAMAGED),
        (LINK.replace("r=3", "r=4"), LinkFault.NEWER),
        (ADDRESS, LinkFault.NOT_LINK),
        (LINK + " " * 2_000_000, LinkFault.PASTE_TOO_LONG),
    ],
    ids=["changed class", "lost class", "newer", "no link", "too long"],
)
def test_what_is_not_a_whole_result_link_is_refused_for_its_own_reason(text, fault):
    assert fault_of(text) is fault


def test_each_bad_link_in_a_paste_is_named_and_holds_up_no_other():
    her = teacher(a_class(30, 0))
    strangers = whole_link(
        decided(fields.LABEL, "1B"), played("hen", TERM_START, [3]), class_id="b"
    )
    links = [LINK, LINK[:-20], lesson_link(her), strangers, LINK[:-30] + LINK[-29:], OTHER]
    said = paste(her, "\n".join(f"> {link}" for link in links))
    assert re.findall(r"Link (\d) was not added: (\w+ \w+ \w+ \w+ \w+)", said) == [
        ("2", "The end of the link"),
        ("3", "That is a class link"),
        ("4", "The code is of another"),
        ("5", "The link was changed on"),
    ]
    assert (answers(her, "abc"), list(her.world.classes)) == ({"fox": 40, "owl": 2}, ["abc"])


def test_a_link_opened_twice_counts_once_and_leaves_the_address():
    desk = Desk(link=LINK)
    desk.follow(LINK)
    kept = [fact for fact in desk.world.classes["abc"].facts(id_of("fox")) if type(fact) is Round]
    assert (desk.screen, kept, desk.notes.where.fragment) == ("received", [FOX], "")
