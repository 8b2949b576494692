from tests.e2e.monkey import Monkey


def test_a_short_run_of_the_monkey(open_page, site_url):
    monkey = Monkey(open_page(has_touch=True), site_url, seed=1)
    monkey.run(250)
    assert len(monkey.reached) > 15
