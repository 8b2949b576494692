"""What one page of a code gives, whichever release wrote it."""

from collections.abc import Iterable
from typing import Protocol

from tresteg.learn.rounds import Round
from tresteg.school.facts import ClassId, Fact, SealedRound
from tresteg.school.roster import Version
from tresteg.value import Value


class AllPages(Protocol):
    """What the device holds on all its pages. Two pages of one code have equal ones."""

    def are_among(self, rounds: Iterable[Round | SealedRound]) -> bool: ...


class Results(Value):
    class_id: ClassId
    label: str
    facts: tuple[Fact, ...]
    page: int = 1
    pages: int = 1  # At least.
    all_pages: AllPages | None = None
    version: Version = (0, 0)  # Of the newest link that the device has seen.
    shown_at: int | None = None  # By the device's clock.

    @property
    def rounds(self) -> list[Round]:
        return [fact for fact in self.facts if isinstance(fact, Round)]

    def is_of_code(self, other: "Results") -> bool:
        """Whether the two are pages of one code."""
        return self.all_pages == other.all_pages and (
            self.all_pages is not None or self.facts == other.facts
        )

    def page_wanted(
        self, held: Iterable[Round | SealedRound], scanned: Iterable["Results"] = ()
    ) -> int | None:
        """The page to scan next, or None once nothing that the device holds is lacking."""
        same_code = [self, *filter(self.is_of_code, scanned)]
        seen, pages = {one.page for one in same_code}, max(one.pages for one in same_code)
        onward = [*range(self.page + 1, pages + 1), *range(2, self.page), 1]
        wanted = next((page for page in onward if page not in seen), None)
        return None if wanted and self.all_pages and self.all_pages.are_among(held) else wanted
