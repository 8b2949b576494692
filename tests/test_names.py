"""Habits that keep the code plain to read."""

import ast
import re
from collections import Counter
from pathlib import Path

import tresteg

PACKAGE = Path(tresteg.__file__).parent
FILES = {
    path.relative_to(PACKAGE).as_posix(): ast.parse(path.read_text("utf-8"))
    for path in PACKAGE.rglob("*.py")
}
CLASSES = [
    (file, node)
    for file, tree in FILES.items()
    for node in ast.walk(tree)
    if isinstance(node, ast.ClassDef)
]
ALIASES = [
    node.id
    for tree in FILES.values()
    for statement in tree.body
    if isinstance(statement, ast.Assign | ast.AnnAssign)
    for node in ast.walk(statement)
    if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store)
    if re.fullmatch(r"_?[A-Z]\w*[a-z]\w*", node.id)
]


def test_no_two_classes_or_aliases_have_one_name():
    names = Counter([*(node.name for _, node in CLASSES), *ALIASES])
    assert {"Screen", "Step"} <= names.keys()
    assert [name for name, count in names.items() if count > 1] == []


def test_a_plain_value_is_a_value():
    """The rules' types are released as they are. The others are tuples for speed."""
    others = {
        node.name
        for file, node in CLASSES
        for kind in map(ast.unparse, [*node.bases, *node.decorator_list])
        if kind.startswith(("NamedTuple", "dataclass(")) and not file.startswith("rules/")
    }
    assert others == {"Node", "Purse", "RoundId"}
