"""How far one child has come, from that child's rounds."""

from functools import lru_cache

from tresteg.learn import thresholds
from tresteg.learn.animals import Animal
from tresteg.learn.lessons import DatedRound
from tresteg.learn.medals import Floor, Medal, Medals, Standing, medals_of, standings_of
from tresteg.rules.levels import AUTHORS, Level
from tresteg.value import Value

CACHED = 4 * len(Animal)


class Progress(Value):
    rounds: tuple[DatedRound, ...] = ()  # Those that count, oldest first.
    floors: tuple[Floor, ...] = ()

    @property
    def level_played(self) -> Level:
        """The one that the child has played most of lately. A link may have fixed it."""
        tries = dict.fromkeys(Level, 0)
        for played in reversed(self.rounds):
            tries[played.level] += len(played.tries)
            if tries[played.level] >= thresholds.TELLS_THE_LEVEL:
                break
        return max(tries, key=tries.__getitem__) if self.rounds else AUTHORS

    @property
    def last_seen(self) -> int | None:
        return self.rounds[-1].when if self.rounds else None

    @property
    def levels(self) -> list[Level]:
        """Those with any evidence."""
        met = {played.level for played in self.rounds}
        met |= {floor.level for floor in self.floors if any(floor.medals)}
        return [level for level in Level if level in met]

    def at(self, level: Level) -> list[DatedRound]:
        return [played for played in self.rounds if played.level is level]

    def medals(self, level: Level) -> Medals:
        return _medals(self, level)

    def standings(self, level: Level) -> tuple[Standing, ...]:
        return _standings(self, level)

    def next_level(self, level: Level) -> Level | None:
        """The level after this one, if the child is ready for it."""
        medals, higher = self.medals(level), list(Level)[list(Level).index(level) + 1 :]
        ready = medals.count(Medal.GOLD) >= thresholds.READY * len(medals)
        return higher[0] if ready and higher else None


@lru_cache(CACHED)
def _medals(progress: Progress, level: Level) -> Medals:
    floors = [floor for floor in progress.floors if floor.level is level]
    return medals_of(level, progress.at(level), floors)


@lru_cache(CACHED)
def _standings(progress: Progress, level: Level) -> tuple[Standing, ...]:
    return standings_of(level, progress.at(level))
