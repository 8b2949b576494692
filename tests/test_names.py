"""Habits that keep the code plain to read."""

import ast
from collections import Counter
from pathlib import Path

import tresteg

PACKAGE = Path(tresteg.__file__).parent
CLASSES = [
    (path.relative_to(PACKAGE).as_posix(), node)
    for path in PACKAGE.rglob("*.py")
    for node in ast.walk(ast.parse(path.read_text("utf-8")))
    if isinstance(node, ast.ClassDef)
]


def test_no_two_classes_have_one_name():
    names = Counter(node.name for _, node in CLASSES)
    assert [name for name, count in names.items() if count > 1] == []


def test_a_plain_value_is_a_value():
    """The rules' types are released as they are. The other two are tuples for speed."""
    others = {
        node.name
        for file, node in CLASSES
        for kind in map(ast.unparse, [*node.bases, *node.decorator_list])
        if kind.startswith(("NamedTuple", "dataclass(")) and not file.startswith("rules/")
    }
    assert others == {"Node", "Purse"}
