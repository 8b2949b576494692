"""A seeded year of a class, with its own account of who answered what and what she decided."""

from collections import Counter
from dataclasses import dataclass, field
from itertools import count, product
from random import Random

from tests.school.screens import CLOCKS, DAY, HOUR, MINUTE, START, WEEK, Clocked, Hers, Tablet, Time

ANIMALS = 30  # The class is nearly full, so that animals are soon used again.
LEVELS = "6", "8", "10"


@dataclass(eq=False)
class Visit:
    """A child's lesson at a device. Children are numbers."""

    child: int
    played_as: int
    animal: str
    lesson: int
    tablet: int
    off: int  # The device's clock.
    rounds: list = field(default_factory=list)
    is_datable: bool = True  # No longer, if the clocks left no way to tell when it was.


@dataclass(eq=False)
class Run:
    visit: Visit
    tries: list

    @property
    def whole(self):
        """Its level's. Any lower one is review."""
        return max(sum(pair) for pair, *_ in self.tries)

    @property
    def sums(self):
        return tuple(written for *_, written in self.tries)


@dataclass
class Link:
    text: str
    merges: int  # How many there had been. Links from between two merges may be in any order.
    maker: int
    wearers: dict
    off: int  # Her clock.


class Account:
    """What one of her devices has been told."""

    def __init__(self, desk):
        self.desk, self.decided, self.since_merging = desk, {}, set()
        self.held, self.erased, self.animals = set(), set(), {}

    def decide(self, what, about, value):
        self.decided[what, about] = value
        self.since_merging.add((what, about))

    @property
    def children(self):
        named = (child for what, child in self.decided if what == "name")
        return sorted(child for child in named if ("gone", child) not in self.decided)

    def owner(self, run):
        return self.decided.get(("owner", run), run.visit.played_as)

    def is_kept(self, run):
        return run in self.held and (run, self.owner(run)) not in self.erased

    def counts(self, run):
        return self.is_kept(run) and not self.decided.get(("struck", run))


class Year:
    def __init__(self, seed):
        self.rng, self.time, self.happened = Random(seed), Time(), Counter()
        self.hers = [Account(Hers(Clocked(self.time), seed=seed + n)) for n in (0, 1000)]
        self.devices = [Clocked(self.time) for _ in range(4)]
        self.tablets, self.seen = {}, [[] for _ in self.devices]
        self.runs, self.links, self.files, self.bibs = [], [], [], {}
        self.merges, self.numbers, self.visits = 0, count(), Counter()
        names = ["".join(parts) for parts in product("BDHKLMNRST", "aeiou", "klmnrs", "aio")]
        self.names = iter(self.rng.sample(names, len(names)))
        laptop = self.hers[0]
        children = [self._new_child(laptop) for _ in range(ANIMALS - 1)]
        laptop.decide("label", None, "1A")
        laptop.desk.make([laptop.decided["name", child] for child in children])
        self.active = children[:4]  # The few to whom things happen.
        self.hers[1].desk.open_file(laptop.desk.file())
        self.merge()
        self.share(laptop)

    def live(self, lessons):
        rng = self.rng
        deeds = [self.join, self.leave, self.replace, self.rename, self.paste, self.relabel]
        deeds += [self.set_level, self.set_wait, self.move, self.move, self.strike, self.reopen]
        for lesson in range(lessons):
            self.time.now = START + (7 * (lesson // 2) + 3 * (lesson % 2) + 1) * DAY
            self.upset_clocks()
            if rng.random() < 0.7:
                self.share(rng.choice(self.hers))
            self.play(lesson)
            for her in self.hers:
                if rng.random() < 0.55:
                    self.gather(her, rng.sample(sorted(self.tablets), len(self.tablets)))
            for deed in rng.sample(deeds, 4):
                self.time.now += MINUTE
                her = rng.choice(self.hers)
                clock, usual = her.desk.device, her.desk.device.off
                clock.off = rng.choice([*CLOCKS.values()])  # No decision may rest on it.
                self.happened[deed.__name__] += deed(her) is not False
                clock.off = usual
                self.read_animals(her)
            if rng.random() < 0.4:
                self.merge()
            self.check(rng.choice(self.hers))
        self.finish()

    def upset_clocks(self):
        """No two are wrong by just the same amount."""
        for place, device in enumerate([*self.devices, *(her.desk.device for her in self.hers)]):
            if self.rng.random() < (0.5 if device.off else 0.15):
                off = 0 if device.off else self.rng.choice([*filter(None, CLOCKS.values())])
                device.off = off and off + 3 * HOUR * place

    # The children.

    def share(self, her):
        wearers = {animal: child for child, animal in her.animals.items()}
        made = her.desk.link(), self.merges, self.hers.index(her), wearers, her.desk.device.off
        self.links.append(Link(*made))

    def play(self, lesson):
        rng = self.rng
        for place in rng.sample(range(len(self.devices)), len(self.devices)):
            device, began = self.devices[place], self.time.now
            link = self.links[-1] if rng.random() < 0.7 else rng.choice(self.links[-5:])
            self.tablets[place] = Tablet(link.text, device, rng.getrandbits(30))
            self.seen[place].append(self.links.index(link))
            wearers = self._wearers(place)
            # A newcomer's bib may show a leaver's animal, and a child may tap another's.
            able = [child for child in self.active if self.bibs[child] in wearers]
            started = {run.visit.played_as for run in self.runs}
            new = [c for c in able[4:] if wearers[self.bibs[c]] == c and c not in started]
            child = rng.choice(new or able[-6:] or [*wearers.values()])
            is_own = able and rng.random() < 0.85
            animal = self.bibs[child] if is_own else rng.choice([*wearers][:6])
            if new and rng.random() < 0.5:  # So that it seems to be from the leaver's time.
                device.off = CLOCKS[rng.choice(["1970", "2015"])] + 3 * HOUR * place
            self._visit(Visit(child, wearers[animal], animal, lesson, place, device.off))
            self.time.now = began + 14 * MINUTE

    def _newest_links(self, place):
        """That the device has seen, from each of hers. Either may hold."""
        seen = [self.links[number] for number in sorted(self.seen[place])]
        return [*{link.maker: link for link in seen if link.merges == seen[-1].merges}.values()]

    def _wearers(self, place):
        """Of the animals that those links agree on."""
        links, taps = self._newest_links(place), self.tablets[place].taps()
        offered = {tap.removeprefix("animal ") for tap in taps if tap.startswith("animal ")}
        assert offered in (link.wearers.keys() for link in links)
        return {
            animal: child
            for animal, child in links[0].wearers.items()
            if links[-1].wearers.get(animal) == child
        }

    def _visit(self, visit):
        """An animal's visits differ in length, by which she knows them when she is asked."""
        self.visits[visit.animal] += 1
        total, rng = 6 + self.visits[visit.animal] % 12, self.rng
        for size in [total] if total < 12 else [6, total - 6]:
            tries = self.tablets[visit.tablet].run(visit.animal, size, lambda _: rng.random() < 0.2)
            visit.rounds.append(Run(visit, tries))
        self.runs += visit.rounds
        # A round from before its link's date may as well be from a device that is a week behind.
        links = self._newest_links(visit.tablet)
        visit.is_datable = not any(0 < link.off < 2 * WEEK for link in links)

    def gather(self, her, places):
        her.desk.gather(*(self.tablets[place] for place in places))
        for run in self.runs:
            if run.visit.tablet in places and run not in her.held:
                her.held.add(run)
                self._dating(run.visit, her.desk.device.off)
        self.settle(her)

    def _dating(self, visit, her_off):
        """It takes a clock that was right, and no other that is only a little wrong."""
        off = self.devices[visit.tablet].off
        if visit.off:
            visit.is_datable &= off == visit.off and not her_off
        else:
            visit.is_datable &= not any(0 < abs(wrong) < 2 * WEEK for wrong in (off, her_off))

    def settle(self, her):
        """She is asked of just the rounds whose pupil she does not have, and tells the truth."""
        self.read_animals(her)
        place = 0
        while True:
            open_ = {}
            for run in filter(her.counts, self.runs):
                if her.owner(run) not in her.animals:
                    open_.setdefault((run.visit, her.owner(run)), []).append(run)
            asked = her.desk.questions()
            assert len(asked) == min(len(open_), 3), (asked, open_)
            if place >= len(asked):
                return
            animal, answers = asked[place]
            if not animal:  # She is told to open her other device's file.
                place += 1
                continue
            fitting = [
                runs
                for (_, owner), runs in open_.items()
                if ("gone", owner) in her.decided and self.bibs[owner] == animal
                if sum(len(run.tries) for run in runs) == answers
            ]
            assert fitting, (asked, open_)
            child = fitting[0][0].visit.child
            knows_child = ("name", child) in her.decided
            if not knows_child or not all(self._is_free(her, run) for run in fitting[0]):
                place += 1
            else:
                self._tell(her, place, child, fitting[0])

    def _tell(self, her, place, child, runs):
        self.happened["asked"] += 1
        if child in her.animals:
            her.desk.tap(f"whose {place}", f"animal {her.animals[child]}")
            for run in runs:
                her.decide("owner", run, child)
        else:
            her.desk.tap(f"nobody {place}", "yes")
            her.erased |= {(run, her.owner(run)) for run in runs}

    def _is_free(self, her, run):
        """Of two rulings on one round either may hold, which the account could not follow."""
        others = (other for other in self.hers if other is not her)
        return not any(
            (what, run) in other.since_merging for other in others for what in ("owner", "struck")
        )

    # What she does.

    def _new_child(self, her):
        child = next(self.numbers)
        her.decide("name", child, next(self.names))
        return child

    def _someone(self, her):
        present = [child for child in self.active if child in her.animals]
        return self.rng.choice(present[-6:] or her.children)

    def join(self, her):
        if not self._may_join(her):
            return False
        self.active.append(child := self._new_child(her))
        her.desk.add(her.decided["name", child])
        return True

    def _may_join(self, her):
        """There must be an animal for everyone once the two devices have met."""
        everyone = {child for one in self.hers for child in one.children}
        staying = (c for c in everyone if not any(("gone", c) in one.decided for one in self.hers))
        return max(len(her.children), len(list(staying))) < ANIMALS

    def _leaving(self, her):
        """Often one from whom a round was moved."""
        moved = [r.visit.played_as for r in self.runs if her.owner(r) != r.visit.played_as]
        moved = [child for child in moved if child in her.animals]
        child = moved[-1] if moved and self.rng.random() < 0.6 else self._someone(her)
        her.erased |= {(r, child) for r in self.runs if r in her.held and her.owner(r) == child}
        her.decide("gone", child, True)
        return her.animals[child]

    def leave(self, her):
        if len(her.children) < ANIMALS - 2:
            return False
        her.desk.remove(self._leaving(her))
        return True

    def replace(self, her):
        self.leave(her)
        return self.join(her)

    def paste(self, her):
        """In a new order, with a heading, a leaver and a newcomer, and one who is forgotten."""
        leaving = [self._leaving(her)] if len(her.children) > ANIMALS - 2 else []
        listed = self.rng.sample(her.children, len(her.children) - 1)
        if self._may_join(her):
            self.active.append(child := self._new_child(her))
            listed.insert(0, child)
        her.desk.paste(["Klass 1A", *(her.decided["name", c] for c in listed)], leaving)

    def rename(self, her):
        child, name = self._someone(her), next(self.names)
        her.desk.write(f"name {her.animals[child]}", name)
        her.decide("name", child, name)

    def relabel(self, her):
        label = next(self.names)
        her.desk.write("label", label)
        her.decide("label", None, label)

    def set_level(self, her):
        child, level = self._someone(her), self.rng.choice(LEVELS)
        her.desk.choose(her.animals[child], f"level {level}")
        her.decide("level", child, level)

    def set_wait(self, her):
        child = self._someone(her)
        her.desk.choose(her.animals[child], "wait-longer")
        her.decide("wait", child, not her.decided.get(("wait", child)))

    def _open_round(self, her, runs):
        """One of those that she can rule on, and its place on the page that is now open."""
        runs = [r for r in runs if her.owner(r) in her.animals and self._is_free(her, r)]
        if not runs:
            return None, None
        run = self.rng.choice(runs[-8:])
        listed = [sums for sums, _ in her.desk.open_rounds(her.animals[her.owner(run)])]
        assert run.sums in listed
        return run, listed.index(run.sums)

    def move(self, her):
        """To the child who played it, if there is such a round, and else by mistake."""
        runs = list(filter(her.counts, self.runs))
        astray = [r for r in runs if her.owner(r) != r.visit.child in her.animals]
        run, place = self._open_round(her, astray or runs)
        if not run:
            return False
        child = run.visit.child if astray else self._someone(her)
        her.desk.tap(f"move {place}", f"animal {her.animals[child]}", "close", "close")
        her.decide("owner", run, child)
        return True

    def strike(self, her):
        kept = list(filter(her.is_kept, self.runs))
        struck = [run for run in kept if not her.counts(run) and self.rng.random() < 0.4]
        run, place = self._open_round(her, struck or kept)
        if not run:
            return False
        her.desk.tap(f"{'strike' if her.counts(run) else 'restore'} {place}", "close", "close")
        her.decide("struck", run, her.counts(run))
        return True

    def reopen(self, her):
        """A file that both devices have got past changes nothing."""
        her.desk.open_file(self.rng.choice(self.files))

    def merge(self):
        """Each opens the other's file, which may have been saved before the other opened one."""
        first, second = self.rng.sample(self.hers, 2)
        self.files += first.desk.file(), second.desk.file()
        second.desk.open_file(self.files[-2])
        first.desk.open_file(self.files[-1] if self.rng.random() < 0.5 else second.desk.file())
        decided = first.decided | second.decided
        decided |= {key: first.decided[key] for key in first.since_merging}
        disputed = first.since_merging & second.since_merging
        for what, about in sorted(disputed, key=str):
            if what != "gone" and ("gone", about) not in decided:
                either = first.decided[what, about], second.decided[what, about]
                decided[what, about] = self._shown(first, what, about, either)
                assert decided[what, about] in either
        for her in self.hers:
            her.decided, her.since_merging = dict(decided), set()
            her.held, her.erased = first.held | second.held, first.erased | second.erased
        self.merges += 1
        newcomers = first.animals.keys() ^ second.animals.keys()
        for her in self.hers:
            self.read_animals(her, may_change=newcomers)
        assert first.animals == second.animals
        self.settle(first)

    def _shown(self, her, what, child, either):
        if what == "label":
            return her.desk.label()
        if what == "name":
            return next((name for name in her.desk.members().values() if name in either), None)
        return her.desk.choices(her.animals[child])[what == "wait"]

    def finish(self):
        """A new device gets all her files and all the codes, in any order, and agrees."""
        for her in self.hers:
            self.gather(her, sorted(self.tablets))
        for _ in range(2):
            self.merge()
        for her in self.hers:
            self.check(her)
        assert self.hers[0].desk.table() == self.hers[1].desk.table()
        assert not self.hers[0].desk.questions()
        self.merge()
        new = Account(Hers(Clocked(self.time)))
        vars(new).update(vars(self.hers[0]), desk=new.desk)
        files = [*self.files[-2:], *self.rng.sample(self.files, 3)]
        new.desk.open_file(files.pop())
        things = [*files, *self.tablets.values()]
        for thing in self.rng.sample(things, len(things)):
            (new.desk.open_file if isinstance(thing, bytes) else new.desk.gather)(thing)
        for run in self.runs:
            self._dating(run.visit, 0)
        self.check(new)
        assert not new.desk.questions()

    # Her pages against the account.

    def read_animals(self, her, may_change=()):
        """The class has just these names, and nobody has lost an animal."""
        shown = her.desk.members()
        children = {her.decided["name", child]: child for child in her.children}
        assert sorted(shown.values()) == sorted(children)
        animals = {children[name]: animal for animal, name in shown.items()}
        for child, animal in animals.items():
            assert her.animals.get(child, animal) == animal or child in may_change
        her.animals = animals
        self.bibs |= animals

    def check(self, her):
        self.read_animals(her)
        assert her.desk.label() == her.decided["label", None]
        table = her.desk.table()
        for child, animal in her.animals.items():
            runs = [run for run in self.runs if her.counts(run) and her.owner(run) == child]
            name = her.decided["name", child]
            rows = {pair: row for (named, pair), row in table.items() if named == name}
            # Review counts only for a level that one of the child's rounds was played at.
            met = {run.whole for run in runs}
            pairs = {pair for run in runs for pair, *_ in run.tries if sum(pair) in met}
            assert pairs <= rows.keys()
            for pair, row in rows.items():
                _check_row(row, pair, runs if sum(pair) in met else [])
            if runs or child in self.active:
                shown = her.desk.counted(animal)
                assert sorted(shown) == sorted(run.sums for run in runs), name
                datable = [run.sums for run in runs if _is_datable(run.visit, runs)]
                assert [sums for sums in shown if sums in datable] == datable, name
                chosen = her.decided.get(("level", child), "10"), her.decided.get(("wait", child))
                assert her.desk.choices(animal) == (chosen[0], bool(chosen[1])), name


def _is_datable(visit, runs):
    """A device's rounds stay in order, so a date that is a week off shifts its neighbours."""
    near = (run.visit for run in runs if abs(run.visit.lesson - visit.lesson) <= 2)
    return all(other.is_datable for other in near if other.tablet == visit.tablet)


def _check_row(row, pair, runs):
    asked = [(r.visit, card, right) for r in runs for of, card, right, _ in r.tries if of == pair]
    assert int(row["Latest answers"]) == min(len(asked), 6), row
    firsts = {visit: right for visit, _, right in reversed(asked)}  # The latest lesson first.
    latest = [right for visit, right in firsts.items() if _is_datable(visit, runs)][:1]
    latest += (right for visit, right in firsts.items() if not _is_datable(visit, runs))
    standings = {"Knows" if right else "Not yet" for right in latest} or {"Not asked"}
    assert row["Standing"] in standings, row
    known = [visit.lesson for visit, _, right in asked if right and firsts[visit]]
    assert row["Medal"] != "Gold" or (len(known) >= 4 and len(set(known)) >= 2), row
    assert row["Medal"] != "Silver" or len(known) >= 2, row
