"""What her page says of a child who is right only once the answer has been shown."""

import pytest

from tests.school.screens import DAY, Clocked, Hers, Tablet, Time


@pytest.mark.parametrize(
    ("misses_first", "standing", "medal"), [(True, "Not yet", "Bronze"), (False, "Knows", "Gold")]
)
def test_only_the_first_asking_in_a_lesson_can_be_known(misses_first, standing, medal):
    time = Time()
    her, met = Hers(Clocked(time)).make(["Alva"]), set()

    def misses(pair):
        is_new = pair not in met
        met.add(pair)
        return misses_first and is_new

    for lesson in range(6):
        tablet = Tablet(her.link(), Clocked(time), lesson)
        met.clear()
        for _ in range(3):
            tablet.run("fox", misses=misses)
        her.gather(tablet)
        time.now += 3 * DAY
    assert (her.column("Alva", "Standing"), her.column("Alva", "Medal")) == ({standing}, {medal})
    assert set(tablet.medals) == {medal.lower()}
    her.tap("ceiling 100")
    assert her.choices("fox")[0] == ("10" if misses_first else "sums10")
