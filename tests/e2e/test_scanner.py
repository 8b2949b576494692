"""The teacher's scanner, with a film for its camera."""

import time

import pytest
from playwright.sync_api import expect

from tests.classroom import a_class, decided, id_of, played, school_class
from tests.e2e import harness
from tests.e2e.conftest import watched_pages
from tests.e2e.film import version_of, write_film
from tests.e2e.player import Player
from tests.e2e.stand_ins import SET_HIDDEN, with_voices
from tresteg.learn.rounds import FIRST_NUMBER
from tresteg.saves.formats.facts import read_section
from tresteg.saves.links.results import result_links
from tresteg.saves.storage.ledger import key_of
from tresteg.school import fields

WATCH_CAMERA = """{
    const ask = navigator.mediaDevices.getUserMedia.bind(navigator.mediaDevices);
    Object.assign(window, { asked: 0, tracks: [] });
    navigator.mediaDevices.getUserMedia = async (wanted) => {
        asked += 1;
        const stream = await ask(wanted);
        tracks.push(...stream.getTracks());
        return stream;
    };
}"""
TRACKS = "tracks.map((track) => `${track.kind} ${track.readyState}`).join()"


def rounds_of(*animals, device=1):
    """Of today, which is the day whose pupils she counts."""
    tries, now = [1, 2, (3, 6, 0), (4, 6, 1), 5, 9] * 2, int(time.time())
    return [
        played(animal, now, tries, device=device, number=FIRST_NUMBER + number)
        for number, animal in enumerate(animals)
    ]


def pages_of(address, rounds, class_id="abc", label="1A"):
    held = school_class(decided(fields.LABEL, label), *rounds, class_id=class_id)
    return list(result_links(address, held, int(time.time()), paged=True))


def camera_browser(playwright, *switches):
    return harness.launch_browser(playwright, "--use-fake-device-for-media-stream", *switches)


@pytest.fixture(scope="module")
def film(tmp_path_factory):
    file = tmp_path_factory.mktemp("camera") / "film.y4m"
    yield file
    file.unlink(missing_ok=True)


@pytest.fixture(scope="module")
def browser(playwright, film):
    switches = "--use-fake-ui-for-media-stream", f"--use-file-for-fake-video-capture={film}"
    with camera_browser(playwright, *switches) as browser:
        yield browser


def to_her_class(player, size):
    player.store_class(a_class(size, lessons=0))
    player.enter_teachers_page()
    return player


def gathered(player, rounds):
    texts = (player.stored(key_of("abc", pupil)) for pupil in {r.id.pupil for r in rounds})
    return set(rounds) <= {fact for text in texts for fact in read_section(text or "").facts}


def test_blurred_and_tilted_codes_are_read_one_after_another_with_no_tap_between(
    start, site_url, film
):
    # Each page has an animal that no other page has.
    held = [
        rounds_of("fox", *["panda"] * 19, "lion"),
        rounds_of("rabbit", *["frog"] * 19, "cat", device=2),
        rounds_of("dog", device=3),
    ]
    codes = [pages_of(site_url, rounds) for rounds in held]
    assert [(len(pages), version_of(pages[0])) for pages in codes[:2]] == [(2, 15)] * 2
    write_film(film, *(link for pages in codes for link in pages))

    teacher = to_her_class(start(script=with_voices(), viewport={"width": 390, "height": 664}), 8)
    page = teacher.page
    teacher.tap("scan")
    expect(page.locator(".gathered .count")).to_have_text("7 av 8")
    expect(page.locator(".missing li")).to_have_text(["Hawa"])
    assert gathered(teacher, [played for rounds in held for played in rounds])
    assert page.evaluate("tones") > 0

    teacher.tap("done")
    strangers = rounds_of("tiger", device=4)
    write_film(film, *pages_of(site_url, strangers, "xyz", "1B"))
    teacher.tap("scan")
    expect(page.locator(".gathered .notice")).to_contain_text("annan klass: 1B")
    assert (gathered(teacher, strangers), teacher.stored(key_of("xyz", id_of("tiger")))) == (
        False,
        None,
    )


def test_the_camera_runs_only_while_the_scanner_is_in_sight(start, site_url, film):
    write_film(film, *pages_of(site_url, rounds_of("fox")))
    teacher = to_her_class(start(script=WATCH_CAMERA), 2)
    page, ended = teacher.page, ""
    assert page.evaluate("asked") == 0
    ways_out = (
        lambda: teacher.tap("done"),
        lambda: page.keyboard.press("Escape"),
        page.go_back,
        lambda: page.evaluate(SET_HIDDEN, True),
    )
    for leave in ways_out:
        teacher.tap("scan")
        expect(page.locator(".gathered .outcome")).to_contain_text("Alva")
        assert page.evaluate(TRACKS) == ended + "video live"
        leave()
        teacher.wait_until(f"{TRACKS} === '{ended}video ended'")
        ended += "video ended,"
    page.evaluate(SET_HIDDEN, False)
    teacher.wait_until(f"{TRACKS} === '{ended}video live'")


def scans_a_code(teacher, site_url, film):
    write_film(film, *pages_of(site_url, rounds := rounds_of("fox", "panda")))
    to_her_class(teacher, 3).tap("scan")
    expect(teacher.page.locator(".gathered .count")).to_have_text("2 av 3")
    return gathered(teacher, rounds)


def test_the_first_scan_of_all_can_be_made_with_the_network_off(start, host, film):
    teacher = start(url=(url := host.publish("ak1/")), within=host.url, service_workers="allow")
    harness.wait_for_offline(teacher.page, "ready")
    host.down = True
    teacher.page.context.set_offline(True)
    teacher.reload()
    assert scans_a_code(teacher, url, film)


@pytest.mark.soak
def test_the_single_file_scans(start, site_url, film):
    file = (harness.build_site() / "tresteg.html").as_uri()
    assert scans_a_code(start(url=file, within=file, offline=True), site_url, film)


def test_a_denied_camera_is_named_and_pasting_still_works(playwright, site_url):
    with (
        camera_browser(playwright, "--use-fake-ui-for-media-stream=deny") as browser,
        watched_pages(browser, site_url) as open_page,
    ):
        teacher = to_her_class(Player(open_page()).open(site_url), 3)
        teacher.tap("scan")
        expect(teacher.page.locator(".scanning .notice")).to_contain_text("inte tillåten")
        teacher.type("results", *pages_of(site_url, rounds_of("fox", "panda")))
        teacher.tap("add")
        expect(teacher.page.locator(".gathered .count")).to_have_text("2 av 3")


def test_pages_that_turn_themselves_are_read_to_the_end_with_another_code_in_view(
    start, site_url, film
):
    rounds = rounds_of(*["fox", "panda"] * 28)
    pages = pages_of(site_url, rounds)
    assert len(pages) >= 3
    (neighbour,) = pages_of(site_url, rounds_of("lion", device=2))
    # She comes in the middle of a sweep.
    write_film(film, *pages[1:], pages[0], beside=neighbour)
    teacher = to_her_class(start(), 3)
    teacher.tap("scan")
    whole = teacher.page.locator(".gathered .outcome:not([data-partly])", has_text="Alva")
    expect(whole).to_be_visible()
    assert gathered(teacher, rounds)
    expect(teacher.page.locator(".gathered .notice")).to_have_count(0)


def test_a_camera_that_stops_says_so_and_reads_again_when_started_and_when_back_in_sight(
    start, site_url, film
):
    write_film(film, *pages_of(site_url, rounds_of("fox")))
    teacher = to_her_class(start(script=WATCH_CAMERA), 3)
    page, count = teacher.page, teacher.page.locator(".gathered .count")
    teacher.tap("scan")
    expect(count).to_have_text("1 av 3")

    page.evaluate("tracks[0].stop()")
    expect(page.locator(".scanning .notice")).to_contain_text("Kameran har")
    write_film(film, *pages_of(site_url, rounds_of("panda", device=2)))
    teacher.tap("camera 0")
    expect(count).to_have_text("2 av 3")

    page.evaluate(SET_HIDDEN, True)
    teacher.wait_until(f"{TRACKS} === 'video ended,video ended'")
    write_film(film, *pages_of(site_url, rounds_of("lion", device=3)))
    page.evaluate(SET_HIDDEN, False)
    expect(count).to_have_text("3 av 3")
    expect(page.locator(".scanning .notice")).to_have_count(0)

    page.evaluate("camera.pause()")  # As a phone does at a switch of apps.
    teacher.wait_until("!camera.paused")
