"""Whom the networks play: themselves, an exploiter, `hard`, and the best scripts that a search finds against them."""

from collections.abc import Mapping
from typing import NamedTuple, Protocol

import numpy as np

from fogtable.games.hundred.bots.master.records import Rows
from fogtable.games.hundred.bots.training import scripts
from fogtable.games.hundred.bots.training.tables import EXPLOITER, HARD, LEARNER, SCRIPT, Tables
from fogtable.games.hundred.options import Options

SELF_PLAY, EXPLOITED, CANDIDATE, MEMBER, HARDS, MIXED = COMPANIES = range(6)
"""A learner's company. In all but the first and the last, the first seat is the odd one out."""

OTHER_OPTIONS = 0.2
"""The share of games with an ending and a round limit drawn at random."""
LONGEST_GAME = 40
SEARCHED_SIZES = 2, 4, 6


class Focus(NamedTuple):
    """How far the games against the league go to its most dangerous members."""

    keenness: float = 20
    """A member that has lately scored 1/keenness more than another plays e times as often."""
    retrials: float = 0.2
    """The share that goes to any of them, since a weakness that was mended may come back."""


class Dealer(Protocol):
    def deal(self, tables: Tables, free: Rows) -> None:
        """Set the game, players and script of these tables."""

    def score(self, tables: Tables, finished: Rows) -> None: ...


def set_games(tables: Tables, free: Rows, seats: Rows | int) -> None:
    """Games under the usual options."""
    games = tables.games
    games["seats"][free], games["round_limit"][free] = seats, Options().round_limit
    games["winners"][free] = np.where(np.asarray(seats) > 5, 2, 1)
    games["first_out"][free] = games["over"][free] = False


class Search:
    """Evolves scripts by their share of the points in games against networks."""

    SIZE, KEPT = 24, 8

    def __init__(self, games_each: int, dice: np.random.Generator) -> None:
        self.games_each, self._dice = games_each, dice
        strangers = [scripts.invented(dice) for _ in range(self.SIZE - len(scripts.WRITTEN))]
        self.scripts = np.array([*scripts.WRITTEN.values(), *strangers])
        self.won, self.played = np.zeros(self.SIZE), np.zeros(self.SIZE)
        self.generation = 0
        self._since_bred = 0

    def enter(self, count: int) -> Rows:
        """Which script plays each of so many games, as a ticket that is good for this generation."""
        return self.generation * self.SIZE + self._dice.integers(self.SIZE, size=count)

    def score(self, tickets: Rows, shares: Rows) -> Rows | None:
        """Count results. If that ends a generation, return its best script."""
        generations, entrants = np.divmod(tickets, self.SIZE)
        # A game dealt before the scripts changed says nothing of those that are here.
        current = generations == self.generation
        np.add.at(self.won, entrants[current], shares[current])
        np.add.at(self.played, entrants[current], 1)
        self._since_bred += int(current.sum())
        return self._breed() if self._since_bred >= self.SIZE * self.games_each else None

    def _breed(self) -> Rows:
        order = np.argsort(-self.won / (self.played + 1))
        # The networks may be changing, so old results fade.
        self.scripts, self.won, self.played = self.scripts[order], self.won[order] * 0.6, self.played[order] * 0.6
        for place in range(self.KEPT, self.SIZE):
            parent = self.scripts[self._dice.integers(self.KEPT)]
            self.scripts[place] = scripts.varied(parent, self._dice) if place % 4 else scripts.invented(self._dice)
        self.won[self.KEPT :] = self.played[self.KEPT :] = 0
        self.generation += 1
        self._since_bred = 0
        return np.array(self.scripts[0])


class League:
    """Deals the games of training. The best script of each generation of its searches joins it for good.

    A member's threat is its recent score, at the nearest of the searched sizes. The greatest threats play most.
    """

    def __init__(
        self, sizes: Mapping[int, float], companies: tuple[float, ...], focus: Focus, dice: np.random.Generator
    ) -> None:
        self.members, self._threats = np.zeros((0, scripts.GENES)), np.zeros((0, len(SEARCHED_SIZES)))
        self.admit(np.array(list(scripts.WRITTEN.values())))
        self._sizes, self._companies, self._focus, self._dice = sizes, companies, focus, dice
        self._searches = {seats: Search(100 if seats == 2 else 40, dice) for seats in SEARCHED_SIZES if seats in sizes}
        self._won, self._played = np.zeros((2, len(COMPANIES), max(sizes) + 1))

    def admit(self, newcomers: Rows, feared_at: int = 0) -> None:
        """They start with a little under an even share, but with more at the size for which they were found."""
        threats = [1 / size + (0.1 if size == feared_at else -0.05) for size in SEARCHED_SIZES]
        self.members = np.vstack([self.members, newcomers])
        self._threats = np.vstack([self._threats, np.tile(threats, (len(newcomers), 1))])

    def deal(self, tables: Tables, free: Rows) -> None:
        dice, count = self._dice, len(free)
        seats = dice.choice(list(self._sizes), count, p=list(self._sizes.values()))
        company = dice.choice(COMPANIES, count, p=self._companies)
        set_games(tables, free, seats)
        self._vary_options(tables, free[(dice.random(count) < OTHER_OPTIONS) & (company != CANDIDATE)])
        tables.players[free] = self._players(company, tables.players.shape[1])
        members = self._pick_members(seats)
        tables.scripts[free] = self.members[members]
        tables.games["company"][free], tables.games["entrant"][free] = company, members
        for size, search in self._searches.items():
            trials = free[(company == CANDIDATE) & (seats == size)]
            tables.games["entrant"][trials] = tickets = search.enter(len(trials))
            tables.scripts[trials] = search.scripts[tickets % search.SIZE]

    def score(self, tables: Tables, finished: Rows) -> None:
        games, shares = tables.games[finished], tables.shares[finished, 0]
        np.add.at(self._won, (games["company"], games["seats"]), shares)
        np.add.at(self._played, (games["company"], games["seats"]), 1)
        members = (games["company"] == MEMBER) & np.isin(games["seats"], SEARCHED_SIZES)
        places = games["entrant"][members], _nearest_size(games["seats"][members])
        np.add.at(self._threats, places, 0.02 * (shares[members] - self._threats[places]))
        for size, search in self._searches.items():
            trials = (games["company"] == CANDIDATE) & (games["seats"] == size)
            if (best := search.score(games["entrant"][trials], shares[trials])) is not None:
                self.admit(best[None], size)

    def most_feared(self, seats: int, count: int) -> Rows:
        return self.members[np.argsort(-self._threats[:, SEARCHED_SIZES.index(seats)])[:count]]

    def standings(self) -> str:
        """Scores since this was last asked."""
        means = self._won / np.maximum(self._played, 1)
        self._won[:] = self._played[:] = 0
        labels = {HARDS: "against hard", MEMBER: "to the league", EXPLOITED: "to the exploiter"}
        shown = [company for company in labels if self._companies[company]]
        return "; ".join(
            f"{seats} seats: " + ", ".join(f"{means[company, seats]:.0%} {labels[company]}" for company in shown)
            for seats in self._searches
        )

    def _pick_members(self, seats: Rows) -> Rows:
        keenness, retrials = self._focus
        odds = np.exp(keenness * self._threats)
        running = ((1 - retrials) * odds / odds.sum(axis=0) + retrials / len(odds)).cumsum(axis=0)
        picked: Rows = (running[:-1, _nearest_size(seats)] < self._dice.random(len(seats))).sum(axis=0)
        return picked

    def _vary_options(self, tables: Tables, varied: Rows) -> None:
        games, dice = tables.games, self._dice
        ending = dice.integers(3, size=len(varied))
        games["round_limit"][varied] = np.ceil(LONGEST_GAME * (1 - dice.random(len(varied))) ** 2)
        games["winners"][varied] = np.where((ending == 1) & (games["seats"][varied] > 2), 2, 1)
        games["first_out"][varied] = ending == 2

    def _players(self, company: Rows, most_seats: int) -> Rows:
        players = np.full((len(company), most_seats), LEARNER)
        players[(company == CANDIDATE) | (company == MEMBER), 0] = SCRIPT
        players[company == EXPLOITED, 0] = EXPLOITER
        players[company == HARDS, 1:] = HARD
        # Each mixed table has proportions of its own, so that some are nearly all of one kind.
        mixed = np.flatnonzero(company == MIXED)
        bounds = np.sort(self._dice.uniform(-0.2, 1.2, (len(mixed), 2)))
        luck = self._dice.random((len(mixed), most_seats - 1))
        players[mixed, 1:] = np.where(luck < bounds[:, :1], SCRIPT, np.where(luck < bounds[:, 1:], LEARNER, HARD))
        return players


def _nearest_size(seats: Rows) -> Rows:
    """As a place among the searched sizes. Five seats have one winner, as four do."""
    return np.digitize(seats, (3, 6))
