"""Opening a class file, which merges it with what this device has of that class."""

from collections.abc import Iterator

from tresteg.saves.formats import class_file
from tresteg.saves.formats.class_file import ClassFile, ClassFileError
from tresteg.saves.formats.facts import write_section
from tresteg.school import advice, fields, membership
from tresteg.school.facts import Decision
from tresteg.school.pupil import Pupil
from tresteg.school.school_class import SchoolClass
from tresteg.teacher.parts import opening_class
from tresteg.teacher.refusals import class_file_refusal
from tresteg.ui.effects import Effect, SaveBoards, SaveFacts
from tresteg.ui.world import World
from tresteg.value import Value
from tresteg.views.names import animal_name, pupil_name
from tresteg.words import Words


class OpenedFile(Value):
    effects: tuple[Effect, ...]  # There are none if it was refused.
    warnings: str


def read_class(content: bytes) -> ClassFile:
    """Raises ClassFileError."""
    version, class_id, text = class_file.heading_of(content)
    if version < class_file.FORMAT:
        from tresteg.saves.old.class_file import read_body

        return read_body(class_id, text)
    return class_file.read_body(class_id, text)


def open_class_file(content: bytes | None, world: World) -> OpenedFile:
    t = world.t
    if content is None:
        return OpenedFile((), t("The file could not be opened."))
    try:
        opened = read_class(content)
    except ClassFileError as error:
        return OpenedFile((), class_file_refusal(t, error))
    before = world.school_class(opened.class_id)
    merged = before.with_facts(*opened.facts)
    if len(write_section(merged.all_facts - before.all_facts)) > world.room:
        return OpenedFile((), t("There is no room for more answers. Erase an old class first."))
    merged = merged.with_facts(*membership.adopting(merged))
    moved = membership.displaced(merged)
    facts = [merged.deciding(fields.ANIMAL, pupil.animal, pupil.id) for pupil in moved]
    if before.sections and _choices(merged) != _choices(before):
        facts.append(merged.deciding(fields.PASSED, True))  # Past the links of both devices.
    # The file itself is a backup of the rounds in it.
    saved = SchoolClass(opened.class_id, {}).with_facts(*opened.facts)
    if saved.answers > (merged.decided(fields.SAVED_ANSWERS) or 0):
        facts += advice.noting_backup(merged, saved.last_played, saved.answers)
    boards = tuple(dict.fromkeys((*world.boards, *opened.boards)))
    effects = (
        SaveFacts(opened.class_id, (*merged.all_facts, *facts)),
        opening_class(world, opened.class_id),
        *([SaveBoards(boards)] if boards != world.boards else []),
    )
    return OpenedFile(effects, " ".join(_warnings(t, opened, merged, moved)))


def _choices(school_class: SchoolClass) -> set[Decision]:
    """All that a link can tell of."""
    return {d for d in school_class.register.decisions.values() if d.field not in fields.NOTES}


def _warnings(
    t: Words, opened: ClassFile, merged: SchoolClass, moved: list[Pupil]
) -> Iterator[str]:
    if opened.is_cut:
        yield t("The end of the file is missing. The rest was added.")
    if opened.damaged_lines:
        yield t.plural(
            "{number} line was damaged. The rest was added.",
            "{number} lines were damaged. The rest was added.",
            opened.damaged_lines,
        )
    if merged.is_listed and merged.decided(fields.SHOWS_MEDALS) is None:
        yield t(
            "The file does not say whether the link may show medals, so it does not. You can turn "
            "them on where you share the lesson."
        )
    if merged.register.waiting:
        yield t(
            "There are more pupils than animals. The newest keep their answers, and join the "
            "class when you remove a pupil."
        )
    for pupil in moved:
        yield t(
            "Two new pupils had got the same animal. {name} now has {animal}, and needs a new bib.",
            name=pupil_name(t, pupil),
            animal=animal_name(t, pupil.animal),
        )
