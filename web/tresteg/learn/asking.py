"""A family in a form, before it has become a question."""

from tresteg.learn.family import Family, FirstTry, Form
from tresteg.value import Value


class Asking(Value):
    family: Family
    form: Form

    @classmethod
    def of(cls, tried: FirstTry) -> "Asking":
        return cls(tried.family, tried.form)

    def gives_away(self, following: "Asking") -> bool:
        """Whether the following answer has just been on the screen, as a part or as an answer."""
        on_screen = *self.family.parts, self.family.hidden(self.form)
        return following.family.hidden(following.form) in on_screen
