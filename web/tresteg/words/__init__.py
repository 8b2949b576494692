"""The game's words. The code has them in English, and `web/locales/` has the translations.

The build compiles those into `compiled/` here. Only the language in use is loaded.
"""

import json
import pkgutil
from collections.abc import Iterable
from functools import cache, reduce
from gettext import GNUTranslations, NullTranslations
from io import BytesIO
from string import Formatter
from typing import Any

from tresteg.value import Value

DEFAULT, SOURCE = "sv", "en"
# A translation may use any of these where the English has one of them.
TARGET_SLOTS = frozenset({"target", "friend", "friends", "Friend", "Friends"})


def N_(text: str) -> str:
    """Marks a text in a table for the translators. It is translated where it is used."""
    return text


_FRIENDS = {
    5: (N_("five-friend"), N_("five-friends")),
    6: (N_("six-friend"), N_("six-friends")),
    7: (N_("seven-friend"), N_("seven-friends")),
    8: (N_("eight-friend"), N_("eight-friends")),
    9: (N_("nine-friend"), N_("nine-friends")),
    10: (N_("ten-friend"), N_("ten-friends")),
    20: (N_("twenty-friend"), N_("twenty-friends")),
    100: (N_("hundred-friend"), N_("hundred-friends")),
}
_OTHER_FRIENDS = N_("{target}-friend"), N_("{target}-friends")
# Translators: how a voice reads the signs, as in "7 plus what is 10".
_SIGNS = {"+": N_("plus"), "−": N_("minus"), "=": N_("is"), " ?": N_("what")}


class Language(Value):
    name: str  # In the language itself.
    direction: str


def _compiled(name: str) -> bytes:
    return pkgutil.get_data(__name__, f"compiled/{name}") or b""


@cache
def languages() -> dict[str, Language]:
    """By their codes, the default first."""
    listed = json.loads(_compiled("languages.json"))
    return {code: Language(**language) for code, language in listed.items()}


def choose(wanted: Iterable[str | None]) -> str:
    """The first of some tags, such as "en-GB", that has a catalogue."""
    codes = (tag.partition("-")[0].lower() for tag in wanted if tag)
    return next((code for code in codes if code in languages()), DEFAULT)


def written_sum(terms: Iterable[int]) -> str:
    signed = (f"{'−' if term < 0 else '+'} {abs(term)}" for term in terms)
    return " ".join(signed).removeprefix("+ ")


class Words:
    """One language, called as t("Roll {number} dice", number=2).

    The slots `friend` and `friends` name the pairs of the value `target`, and a tuple is written
    as a list. An equation stands in [brackets], and then keeps its direction in any script.
    """

    def __init__(self, language: str, catalogue: NullTranslations) -> None:
        self.language, self.direction = language, languages()[language].direction
        self._catalogue = catalogue

    def __call__(self, text: str, /, **values: Any) -> str:
        return self._filled(self._catalogue.gettext(text), values)

    def plural(self, text: str, many: str, number: int, /, **values: Any) -> str:
        """The form that the language uses for this number, which fills the slot `number`."""
        template = self._catalogue.ngettext(text, many, number)
        return self._filled(template, values | {"number": number})

    def _filled(self, template: str, values: dict[str, Any]) -> str:
        if "[" in template:
            template = template.replace("[", "\u2066").replace("]", "\u2069")
        if not values:
            return template
        return template.format_map({slot: self._value(slot, values) for slot in slots(template)})

    def _value(self, slot: str, values: dict[str, Any]) -> Any:
        t = self
        if slot in TARGET_SLOTS and slot != "target":
            target = values["target"]
            word = t(_FRIENDS.get(target, _OTHER_FRIENDS)[slot.endswith("s")], target=target)
            return word if slot.islower() else word.capitalize()
        if isinstance(value := values[slot], tuple):
            # Translators: joins the things of a list.
            return reduce(lambda first, then: t("{first}, {then}", first=first, then=then), value)
        return value

    def spoken(self, text: str) -> str:
        """Voices read signs in many ways, or not at all, so they get words."""
        for sign, word in _SIGNS.items():
            text = text.replace(sign, f" {self(word)} ")
        return " ".join(text.replace("\u2066", "").replace("\u2069", "").split())


@cache
def slots(template: str) -> frozenset[str]:
    return frozenset(name for _, name, _, _ in Formatter().parse(template) if name is not None)


@cache
def words_for(language: str) -> Words:
    """A line that the language lacks stays in English."""
    if language == SOURCE:
        return Words(language, NullTranslations())
    return Words(language, GNUTranslations(BytesIO(_compiled(f"{language}.mo"))))
