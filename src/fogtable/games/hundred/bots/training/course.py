"""The stages of training, and the file that lets them go on after a stop."""

from collections.abc import Iterator, Mapping, Sequence
from copy import deepcopy
from dataclasses import dataclass, field, replace
from operator import mul
from pathlib import Path
from zipfile import BadZipFile

import numpy as np
from numpy.lib.npyio import NpzFile

from fogtable import FogtableError
from fogtable.games.hundred.bots.master.features import FEATURES
from fogtable.games.hundred.bots.master.network import LAYERS, Network
from fogtable.games.hundred.bots.master.plays import NAMINGS, PLAYS
from fogtable.games.hundred.bots.master.records import Rows
from fogtable.games.hundred.bots.training import hunting, scripts, tables
from fogtable.games.hundred.bots.training.choosing import SECRETS
from fogtable.games.hundred.bots.training.gradients import Pupil, new_network
from fogtable.games.hundred.bots.training.league import Focus, League, Search
from fogtable.games.hundred.bots.training.learning import EXPLOITERS, Hall, Pace

SHAPES = {
    "duel": (FEATURES, 96, len(PLAYS)),
    "duel_critic": (FEATURES + SECRETS, 64, 1),
    "allies": (FEATURES, 48, len(NAMINGS)),
    "table": (FEATURES, 64, len(PLAYS)),
    "table_critic": (FEATURES + SECRETS, 48, 1),
}
"""Each network's inputs, width and outputs."""
LESSONS_A_SAVE = 250
SEED = 0
LONERS = [
    scripts.written((defence, reach, 0.9), naming=scripts.NOBODY)
    for defence in (0.2, 0.35, 0.5, 0.65)
    for reach in (0.15, 0.4, 0.6)
]
"""Scripts that name nobody and rob in every round. Self-play never meets their like, so hunts start with them."""
FEINTERS = [
    scripts.written(*habits)
    for defence in (0.5, 0.58, 0.66)
    for habits in ([(defence, 0, 0.03)], [(defence, 0, 0.03), (defence, 0, 0)])
]
"""Scripts that guard and bank, but try a token theft, so that they seem to have banked little. No network does that."""


@dataclass(frozen=True)
class Stage:
    name: str
    networks: tuple[str, ...]
    lessons: int
    tables: int
    sizes: Mapping[int, float]
    """The share of games at each number of seats."""
    companies: tuple[float, ...]
    """The share of games in each of the league's companies."""
    rates: tuple[float, float]
    pulls: tuple[float, float]
    """These two fall from the first figure to the second, by the same factor in each lesson."""
    steadiness: float
    exploiting: tuple[float, float, float] = (2, 0.5, 1)
    """The exploiter's rate, pull and steadiness as multiples of the learners', of whom it must keep ahead."""
    follows: str = ""
    """The stage whose networks it starts from, and whose league too if that has the same sizes."""
    hunts: Mapping[int, int] = field(default_factory=dict)
    """By seats, the generations of a search that is made after each save against the networks as they stand."""
    leads: Sequence[Rows] = ()
    """Scripts that each of those searches starts with."""
    focus: Focus = field(default_factory=Focus)
    averaged_from: int | None = None
    """From this lesson on, what the stage hands on is the mean of its networks at each save."""


DUEL = Stage(
    "duel",
    ("duel", "duel_critic"),
    lessons=1_500,
    tables=192,
    sizes={2: 1},
    companies=(0.75, 0, 0.1, 0.09, 0.06, 0),
    rates=(0.003, 0.001),
    pulls=(0.015, 0.008),
    steadiness=0.025,
)
TABLE = Stage(
    "table",
    tuple(SHAPES),
    lessons=2_000,
    tables=96,
    sizes={3: 0.1, 4: 0.55, 5: 0.06, 6: 0.26, 8: 0.025, 12: 0.0045, 32: 0.0005},
    companies=(0.4, 0, 0.2, 0.2, 0.14, 0.06),
    rates=(0.003, 0.0012),
    pulls=(0.012, 0.005),
    steadiness=0.012,
    follows="duel",
)
HUNTED_TABLE = replace(
    TABLE,
    name="hunted-table",
    lessons=3_000,
    tables=144,
    sizes={**TABLE.sizes, 4: 0.45, 6: 0.36},
    companies=(0.17, 0, 0.08, 0.3, 0.4, 0.05),
    rates=(0.002, 0.0004),
    pulls=(0.005, 0.003),
    follows="table",
    hunts={4: 8, 6: 2},
    leads=LONERS,
)
HUNTED_DUEL = replace(
    DUEL,
    name="hunted-duel",
    networks=(*DUEL.networks, f"{EXPLOITERS}duel"),
    lessons=4_000,
    tables=256,
    companies=(0, 0.6, 0.05, 0.17, 0.18, 0),
    rates=(0.0012, 0.0002),
    pulls=(0.008, 0.004),
    follows="duel",
    hunts={2: 10},
)
# Beating weak scripts more heavily opens holes to other ones, and meeting none leaves holes that no network finds.
# So scripts get few of these games, and nearly all of those go to the ones that score best.
FINE_DUEL = replace(
    HUNTED_DUEL,
    name="fine-duel",
    lessons=6_000,
    tables=512,
    companies=(0.2, 0.53, 0, 0.14, 0.13, 0),
    rates=(0.002, 0.0007),
    pulls=(0.005, 0.004),
    steadiness=0.08,
    exploiting=(2, 0.5, 0.3),
    follows="hunted-duel",
    hunts={2: 60},
    leads=FEINTERS,
    focus=Focus(keenness=60, retrials=0.05),
    averaged_from=2_000,
)
STAGES = DUEL, TABLE, HUNTED_TABLE, HUNTED_DUEL, FINE_DUEL


class Schooling:
    """One stage under way. It starts from what it saved in `folder`, or failing that from the `earlier` one."""

    def __init__(self, stage: Stage, folder: Path, earlier: "Schooling | None" = None) -> None:
        self.stage, self._file = stage, folder / f"{stage.name}.npz"
        saved = self._load()
        self.lessons_done = int(saved.get("lessons", 0))
        self._dice = dice = np.random.default_rng([SEED, len(stage.networks), self.lessons_done])
        tables.seed(int(dice.integers(2**32)))
        known = earlier.networks if earlier else {}
        self._pupils = {name: Pupil(_first_weights(name, known, dice)) for name in stage.networks}
        self.networks: dict[str, Network] = {name: deepcopy(pupil.average) for name, pupil in self._pupils.items()}
        """As of the last save."""
        self.league: League = League(stage.sizes, stage.companies, stage.focus, dice)
        if earlier and earlier.stage.sizes.keys() == stage.sizes.keys():
            self.league.admit(earlier.league.members[len(self.league.members) :])
        if saved:
            self.league.admit(saved["league"][len(self.league.members) :])
            for key, weights in self._weights().items():
                weights[:] = saved[key]
        self._hall = Hall((stage.tables, max(stage.sizes)), self.league, self._pupils, {})

    def run(self) -> Iterator[int]:
        """Yield the lessons done, each time that they have been saved."""
        stage = self.stage
        rates, pulls = np.geomspace(*stage.rates, stage.lessons), np.geomspace(*stage.pulls, stage.lessons)
        while self.lessons_done < stage.lessons:
            if self.lessons_done % LESSONS_A_SAVE == 0:
                for seats, generations in stage.hunts.items():
                    self._hunt(seats, generations)
            pace = Pace(float(rates[self.lessons_done]), float(pulls[self.lessons_done]), stage.steadiness)
            self._hall.lesson(pace, Pace(*map(mul, pace, stage.exploiting)))
            self.lessons_done += 1
            if self.lessons_done % LESSONS_A_SAVE == 0 or self.lessons_done == stage.lessons:
                self._take_stock()
                self._save()
                yield self.lessons_done

    def _hunt(self, seats: int, generations: int) -> None:
        """A search that starts afresh may find a new kind of weakness; one that starts from the league digs deeper."""
        search = Search(60 if seats == 2 else 40, self._dice)
        if leads := self.stage.leads:
            search.scripts[-len(leads) :] = leads
        if self.lessons_done // LESSONS_A_SAVE % 2:
            search.scripts[: Search.KEPT] = self.league.most_feared(seats, Search.KEPT)
        standing = {name: pupil.average for name, pupil in self._pupils.items()}
        self.league.admit(hunting.best_scripts(standing, seats, search, generations)[:4], seats)

    def _take_stock(self) -> None:
        earlier_saves = max(0, self.lessons_done - (self.stage.averaged_from or self.lessons_done)) // LESSONS_A_SAVE
        share = 1 / (1 + earlier_saves)
        for name, pupil in self._pupils.items():
            for layer, weights in self.networks[name].items():
                weights[:] = (1 - share) * weights + share * pupil.average[layer]

    def _weights(self) -> dict[str, Rows]:
        return {
            f"{name}.{kind}.{layer}": weights[layer]
            for name, pupil in self._pupils.items()
            for kind, weights in (("latest", pupil.network), ("average", pupil.average), ("kept", self.networks[name]))
            for layer in LAYERS
        }

    def _load(self) -> dict[str, Rows]:
        if not self._file.exists():
            return {}
        try:
            with self._file.open("rb") as file, NpzFile(file) as stored:
                return {key: stored[key] for key in ("lessons", "league", *stored)}
        except (BadZipFile, KeyError, ValueError):
            raise FogtableError(f"{self._file} is not saved training. Delete it, or choose another folder.") from None

    def _save(self) -> None:
        # A stop in the middle of writing must leave the last save whole.
        unfinished = self._file.with_suffix(".part")
        with unfinished.open("wb") as file:
            np.savez(file, allow_pickle=False, lessons=self.lessons_done, league=self.league.members, **self._weights())
        unfinished.replace(self._file)


def schoolings(stages: Sequence[Stage], folder: Path) -> Iterator[Schooling]:
    """Each stage in turn. Run one before asking for the next, which may start from its networks."""
    earlier: dict[str, Schooling] = {}
    for stage in stages:
        earlier[stage.name] = Schooling(stage, folder, earlier.get(stage.follows))
        yield earlier[stage.name]


def _first_weights(name: str, known: Mapping[str, Network], dice: np.random.Generator) -> Network:
    """A new exploiter starts as a copy of the network that it is to beat."""
    plain = name.removeprefix(EXPLOITERS)
    return known.get(name) or known.get(plain) or new_network(*SHAPES[plain], dice)


def played_networks(by_stage: Mapping[str, Mapping[str, Network]]) -> dict[str, Network]:
    """The critics stay behind. A duel that ends a larger game starts from vaguer beliefs, so it has its own network."""
    duel, table = by_stage[FINE_DUEL.name], by_stage[HUNTED_TABLE.name]
    return {"duel": duel["duel"], "last_duel": table["duel"], "allies": table["allies"], "table": table["table"]}
