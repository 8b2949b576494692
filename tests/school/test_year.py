"""Whatever happens in a year, her pages agree with the test's own account."""

import pytest

from tests.school.year import Year
from tests.soak import in_soak

WHOLE_YEAR = 76


@pytest.mark.parametrize(
    ("seed", "lessons"), [(3, 10), *(in_soak(seed, WHOLE_YEAR) for seed in range(1, 5))]
)
def test_her_pages_agree_with_who_answered_what(seed, lessons):
    year = Year(seed)
    year.live(lessons)
    assert all(year.happened[what] for what in ("asked", "leave", "move", "paste", "strike"))
