import ast
import re
import shutil
from gettext import GNUTranslations
from io import BytesIO

import pytest

from tresteg import words
from tresteg.cli.site import BuildError, catalogues
from tresteg.learn.animals import Animal
from tresteg.learn.path import Level
from tresteg.rules import RuleSet
from tresteg.views.names import animal_name, rules_name
from tresteg.words import words_for, written_sum

CATALOGUES = {path.stem: path for path in sorted(catalogues.LOCALES.glob("*.po"))}
each_catalogue = pytest.mark.parametrize("path", CATALOGUES.values(), ids=list(CATALOGUES))


@pytest.fixture(scope="module")
def asked():
    return {line.id for line in catalogues.extract() if line.id}


def lines(path):
    return [line for line in catalogues.read(path) if line.id]


@each_catalogue
def test_no_line_is_missing(path, asked):
    assert asked - {line.id for line in lines(path) if catalogues.is_translated(line)} == set()


@each_catalogue
def test_no_line_is_stale(path, asked):
    assert {line.id for line in lines(path)} - asked == set()


def test_every_call_is_found_by_the_extractor_and_gives_its_slots(asked):
    """A text that is put together, or asked for inside an f-string, would never be translated."""
    texts = {text for line in asked for text in ([line] if isinstance(line, str) else line)}
    calls = [
        (path.name, node)
        for path in catalogues.PACKAGE.rglob("*.py")
        for node in ast.walk(ast.parse(path.read_text("utf-8")))
        if isinstance(node, ast.Call)
        and getattr(node.func, "id", getattr(node.func, "attr", "")) in catalogues.KEYWORDS
    ]
    assert len(calls) > len(asked) / 2
    for file, call in calls:
        text = call.args[0]
        assert not isinstance(text, ast.JoinedStr | ast.BinOp | ast.IfExp), (file, call.lineno)
        if isinstance(text, ast.Constant):
            assert text.value in texts, (file, text.value)
        if isinstance(text, ast.Constant) and getattr(call.func, "id", "") != "N_":
            given = {keyword.arg for keyword in call.keywords}
            given |= {"number"} if len(call.args) > 1 else set()
            given |= words.TARGET_SLOTS if "target" in given else set()
            assert words.slots(text.value) <= given, (file, text.value)


def edited(tmp_path, old, new):
    path = shutil.copy(CATALOGUES["sv"], tmp_path)
    text = CATALOGUES["sv"].read_text("utf-8")
    assert old in text
    with open(path, "w", encoding="utf-8") as file:  # noqa: PTH123
        file.write(text.replace(old, new))
    return tmp_path


@pytest.mark.parametrize("wrong", ["Nivå {nivå}", "Nivå", "Nivå {level", "Nivå {level} {}"])
def test_the_build_names_a_line_with_a_wrong_slot(tmp_path, wrong):
    with pytest.raises(BuildError, match=re.escape(repr(wrong))):
        catalogues.compiled(edited(tmp_path, '"Nivå {level}"', f'"{wrong}"'))


def test_a_line_that_is_not_translated_falls_back_to_english(tmp_path):
    compiled = catalogues.compiled(edited(tmp_path, '"Nivå {level}"', '""'))["sv.mo"]
    t = words.Words("sv", GNUTranslations(BytesIO(compiled)))
    assert (t("Level {level}", level=5), t("Undo")) == ("Level 5", "Ångra")


def test_a_new_language_needs_only_its_catalogue(tmp_path):
    catalogues.update(tmp_path / "fa.po", catalogues.extract())
    assert b'"direction": "rtl"' in catalogues.compiled(tmp_path)["languages.json"]


def test_plurals_follow_the_language():
    def rolls(language):
        t = words_for(language)
        return [t.plural("Roll the die", "Roll {number} dice", count) for count in (1, 2, 3)]

    assert rolls("en") == ["Roll the die", "Roll 2 dice", "Roll 3 dice"]
    assert rolls("sv") == ["Slå tärningen", "Slå 2 tärningar", "Slå 3 tärningar"]
    assert rolls("ar")[1] == "ارمِ النردين"


@pytest.mark.parametrize("language", words.languages())
def test_each_animal_has_a_name_of_its_own(language):
    assert len({animal_name(words_for(language), animal) for animal in Animal}) == len(Animal)


@pytest.mark.parametrize(
    ("level", "name"), [("5", "Fem"), ("10", "Tio"), ("20", "Tjugo"), ("tens", "Hundra")]
)
def test_the_friends_are_named_after_the_level(level, name):
    assert rules_name(words_for("sv"), RuleSet.A, Level(level).pile.target) == f"{name}kompisar"


@each_catalogue
def test_no_caption_speaks_of_ten_at_another_level(path):
    ten = re.compile(r"\b10\b|\bten\b|\btio|عشر", re.IGNORECASE)
    captions = [line for line in lines(path) if "captions/" in str(line.locations)]
    assert len(captions) > 50
    assert [line.id for line in captions if ten.search(f"{line.id} {line.string}")] == []


def test_the_first_supported_language_is_chosen_and_else_swedish():
    assert words.choose([None, "fi-FI", "EN-gb", "sv"]) == "en"
    assert words.choose(["fi-FI"]) == "sv"


def test_an_equation_keeps_its_direction_and_is_spoken_in_words():
    sentence = words_for("ar")("[{terms} = {number}].", terms=written_sum((5, -3, 1)), number=3)
    assert sentence == "\u20665 − 3 + 1 = 3\u2069."
    assert words_for("sv").spoken(sentence) == "5 minus 3 plus 1 är 3."
    assert all("[" in line.string for line in lines(CATALOGUES["ar"]) if "{terms}" in line.id)


def test_a_users_text_is_not_taken_for_a_template():
    assert words_for("en")("Level {level}", level="{row} [x]") == "Level {row} [x]"
