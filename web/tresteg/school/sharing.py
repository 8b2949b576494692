"""The class on its way out in a link."""

import zlib
from collections.abc import Iterator

from tresteg.learn.cups import Cup
from tresteg.learn.progress import Told
from tresteg.learn.rounds import RoundId
from tresteg.learn.thresholds import EARLIEST_CLOCK
from tresteg.school import fields
from tresteg.school.facts import Decision
from tresteg.school.pupil import Pupil
from tresteg.school.roster import Entry, Roster
from tresteg.school.school_class import SchoolClass


def roster_of(school_class: SchoolClass, now: int) -> Roster | None:
    """None where there is no list. A device that is not hers passes on the link that it has."""
    register = school_class.register
    if register.roster or not register.is_listed:
        return register.roster
    moved = {played for played, owner in register.owners.items() if owner != played.pupil}
    losers = {played.pupil for played in moved | register.struck}
    rulings = (d.counter for d in register.decisions.values() if isinstance(d.subject, RoundId))
    shows_medals = bool(school_class.decided(fields.SHOWS_MEDALS))
    entries = tuple(entry_of(p, shows_medals, p.id in losers) for p in school_class.pupils)
    made, earned_by = now * (now >= EARLIEST_CLOCK), school_class.last_played * shows_medals
    last_ruling = max([1, *rulings])
    return Roster(
        school_class.version,
        register.label,
        entries,
        made,
        earned_by,
        last_ruling,
        register.ceiling,
    )


def entry_of(pupil: Pupil, shows_medals: bool, lost_a_round: bool = False) -> Entry:
    return Entry(
        pupil.id,
        pupil.animal,
        pupil.level,
        pupil.help,
        pupil.double_wait,
        tuple(pupil.progress.medals(pupil.level).values()) if shows_medals else (),
        lost_a_round,
        pupil.held,
        _told(pupil, shows_medals),
        pupil.locker,
    )


def _told(pupil: Pupil, shows_medals: bool) -> Told:
    """Without the medals it says only which levels have been met, which review needs."""
    progress = pupil.progress
    if not shows_medals:
        return Told(progress.lessons, tuple((level, Cup.NONE) for level in progress.levels))
    cups = tuple((level, progress.cup(level)) for level in progress.levels)
    return Told(progress.lessons, cups, progress.new_cup, progress.to_review(pupil.level))


def passing(
    school_class: SchoolClass, counter: int, answers: int | None = None
) -> Iterator[Decision]:
    """Her next link must be newer than any that a device has seen, also after an old backup.

    Without `answers` only the counters are compared, and no round is read.
    """
    own = school_class.register.counter
    has_more = counter == own and answers is not None and answers > school_class.answers
    if school_class.is_owned and (counter > own or has_more):
        yield fields.PASSED.to(True, counter + 1)


def _membership(school_class: SchoolClass) -> int:
    listed = (f"{p.animal} {p.id}{''.join(map(str, p.locker))}" for p in school_class.pupils)
    return zlib.crc32(" ".join(listed).encode())


def noting_shared(school_class: SchoolClass) -> Decision:
    return school_class.deciding(fields.SHARED, _membership(school_class))


def link_is_outdated(school_class: SchoolClass) -> bool:
    """Whether someone has joined, left or got other secret pictures since she last shared it.

    She may have copied it by hand, so answers show that it was shared as the class was made.
    """
    register, shared = school_class.register, school_class.decided(fields.SHARED)
    if shared is None and school_class.has_answers:
        telling = {f.name for f in (fields.ANIMAL, fields.REMOVED, fields.LOCKERS, fields.SECRET)}
        return register.is_owned and any(
            made.counter > 1 and made.field in telling for made in register.decisions.values()
        )
    return register.is_owned and shared not in (None, _membership(school_class))


def lacks_lockers(school_class: SchoolClass) -> bool:
    """Her link shows medals to whoever taps an animal, and she has not chosen that."""
    shows = (
        school_class.is_owned
        and school_class.is_listed
        and school_class.decided(fields.SHOWS_MEDALS)
    )
    return bool(shows) and school_class.decided(fields.LOCKERS) is None
