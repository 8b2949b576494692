from tests.e2e.monkey import Monkey


def test_a_short_run_of_the_monkey_at_the_table_in_a_relay_in_a_lesson_and_on_her_page(
    open_page, site_url
):
    monkey = Monkey(open_page(has_touch=True), site_url, seed=1)
    for errand, events in [
        (monkey.begin_a_game, 70),
        (monkey.run_a_relay, 10),
        (monkey.have_a_lesson, 10),
        (monkey.see_the_class, 20),
    ]:
        monkey.do(errand)
        monkey.run(events)
    reached = monkey.reached()
    assert reached["actions"] > 15
    assert reached["questions answered"] > 0
    assert {"game", "relay", "teacher-class"} <= set(monkey.screens)
