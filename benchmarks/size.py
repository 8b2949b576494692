"""Bytes that the host sends for a first visit, and for a release that changes only our code."""

from benchmarks.bench import new_profile, open_ready, row
from tests.e2e.harness import wait_for_offline
from tests.e2e.hosts import fetch_new_release, next_release


def run(playwright, host):
    def megabytes_sent():
        total = sum(size for _, size in host.sent)
        host.sent.clear()
        return total / 1e6

    with new_profile(playwright) as context:
        host.sent.clear()
        open_ready(context, host.url + "stock/").close()
        stock = megabytes_sent()

        page = open_ready(context, host.url + "game/")
        wait_for_offline(page, "ready")
        first = megabytes_sent()
        row("first visit, with the offline copy", first, stock, "MB")

        host.publish("game/", next_release())
        fetch_new_release(page)
        row("new release, against a first visit", megabytes_sent(), first, "MB")
    row("single file", (host.root / "game/tresteg.html").stat().st_size / 1e6, stock, "MB")
