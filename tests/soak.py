"""Cases that `./dev test` leaves to `./dev soak`."""

import pytest


def in_soak(*values):
    return pytest.param(*values, marks=pytest.mark.soak)
