from functools import partial

import pytest

from tests.e2e.monkey import HER_WAYS, Monkey


def test_a_short_run_of_the_monkey_at_the_table_in_a_relay_in_a_lesson_and_on_her_page(
    open_page, site_url
):
    monkey = Monkey(open_page(has_touch=True), site_url, seed=1)
    for errand, events in [
        (monkey.begin_a_game, 70),
        (monkey.run_a_relay, 10),
        (monkey.have_a_lesson, 10),
        (monkey.see_the_map, 5),
        (monkey.go_her_way, 20),
    ]:
        monkey.do(errand)
        monkey.run(events)
    reached = monkey.reached()
    assert reached["actions"] > 15
    assert reached["questions answered"] > 0
    assert {"game", "relay", "map", "teacher-class"} <= set(monkey.screens)


@pytest.mark.soak
def test_the_monkey_reaches_the_rarer_screens_and_a_seed_plays_the_same_again(open_page, site_url):
    def run():
        page = open_page(has_touch=True)
        monkey = Monkey(page, site_url, seed=3)
        hers = [partial(monkey.go_her_way, way) for way in HER_WAYS]
        for errand in [monkey.open_a_locker, *hers, monkey.be_a_parent, monkey.begin_a_game]:
            monkey.do(errand)
            monkey.run(8)
        return monkey.trail, page.evaluate("({ ...localStorage })")

    trail, stored = run()
    assert {"locker", "pupils-at", "families", "beside", "pupil", "curtain"} <= set(trail)
    assert run() == (trail, stored)
