from typing import ClassVar

import pytest

from tresteg.value import Value, replace


class Point(Value):
    kind: ClassVar[str] = "point"
    x: int
    y: int = 0


class Twin(Point): ...


class Raised(Point):
    y: int = 1
    z: int = 2


def test_fields_are_given_in_order_by_name_or_by_default_and_are_inherited():
    assert Point(1) == Point(1, 0) == Point(y=0, x=1) != Point(1, 2)
    assert repr(Raised(5)) == "Raised(5, 1, 2)"


@pytest.mark.parametrize(
    "wrong",
    [
        Point,
        lambda: Point(1, 2, 3),
        lambda: Point(1, z=2),
        lambda: Point(xx=1),
        lambda: Point(1, x=2),
        lambda: replace(Point(1), kind=""),
    ],
)
def test_a_missing_or_unknown_field_is_refused(wrong):
    with pytest.raises(TypeError):
        wrong()


def test_values_of_two_types_differ_though_their_fields_agree():
    assert len({Point(1), Point(y=0, x=1), Twin(1)}) == 2
    assert Point(1) != (1, 0)


def test_a_value_cannot_be_changed_only_replaced():
    point = Point(1)
    hash(point)
    with pytest.raises(AttributeError):
        point.x = 2
    with pytest.raises(AttributeError):
        del point.x
    assert {replace(point, y=3), point} == {Point(1, 3), Point(1)}


def test_a_value_is_matched_by_its_fields_in_order():
    assert Raised.__match_args__ == ("x", "y", "z")


def test_a_class_first_used_after_its_parent_has_its_own_fields():
    Point(1)

    class Late(Point):
        z: int = 3

    assert repr(Late(1, z=4)) == "Late(1, 0, 4)"
