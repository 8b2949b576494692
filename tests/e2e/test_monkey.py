from tests.e2e.monkey import Monkey


def test_a_short_run_of_the_monkey_at_the_table_in_a_relay_in_a_lesson_and_on_her_page(
    open_page, site_url
):
    monkey = Monkey(open_page(has_touch=True), site_url, seed=1)
    for errand, events in [
        (monkey.begin_a_game, 130),
        (monkey.run_a_relay, 20),
        (monkey.have_a_lesson, 20),
        (monkey.see_the_class, 30),
    ]:
        monkey.do(errand)
        monkey.run(events)
    reached = monkey.reached()
    assert reached["actions"] > 15
    assert reached["questions answered"] > 0
    assert {"game", "relay", "teacher-class"} <= set(monkey.screens)
