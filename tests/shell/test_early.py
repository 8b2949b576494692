"""The first screen that is kept for the next start."""

from tests.desk import Desk, Device

ONE_A, ONE_B = (f"v=1&class={label}&label={label}&end" for label in ("1a", "1b"))


def kept(desk):
    desk.runtime.host_changed()
    return desk.notes.first_screen


def test_it_is_the_links_own_while_the_link_is_in_force():
    html, of_link = kept(Desk(link=ONE_A))
    assert of_link
    assert ">1a<" in html
    assert 'data-tap="animal fox"' in html


def test_it_is_not_kept_for_a_link_that_is_refused_and_stays_the_tabs_own_class():
    device = Device()
    first = Desk(link=ONE_A, device=device)
    assert kept(Desk(link=ONE_B[:-6], device=device))[1] is False
    Desk(link=ONE_B, device=device)
    first.hear_of_another_tab()
    html, of_link = kept(first)
    assert (">1a<" in html, of_link) == (True, True)


def test_it_follows_a_change_of_language_and_never_shows_a_game():
    desk = Desk()
    desk.begin("A", "fox", "panda")
    desk.tap("pause", "settings", "language sv")
    html, _ = kept(desk)
    assert "Vem är" in html
    assert "resume" not in html
