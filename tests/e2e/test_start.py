from tests.e2e.harness import wait_until_ready


def test_python_starts_and_the_loading_screen_goes(open_page, site_url):
    page = open_page()
    page.goto(site_url)
    wait_until_ready(page)
    assert page.locator("#loader").is_hidden()
    assert page.locator("#app *").count() > 0
