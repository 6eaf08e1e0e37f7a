"""The evenest spread of the unseen faces that meets every clue on average.

Each face starts in some pool's stock and takes a route: from one mix to the next, until it lies under a thing of the
present. Newton's method tilts the odds of the routes until every group and every clue expects the right number of
faces. That is near the true odds, and has none of the noise of guessing.
"""

from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import Any

import numpy as np

from fogtable.kit.guessing import Pool, Puzzle

MOST_ROUTES = 200
MOST_TALLIES = 200_000
MOST_STEPS = 20
NEAR_ENOUGH = 0.02
"""Of a face, in any count."""
LONGEST_STEP = 4.0
"""In log odds."""
STIFFNESS = 0.002
"""The counts depend on each other, so without it a step would have no one solution."""


def spread_over(groups: Sequence[Sequence[int]], puzzle: Puzzle) -> list[dict[str, float]] | None:
    """The odds of each face in each group, or None if that is too much work. Groups are in their pools' order."""
    routes = _routes(groups, puzzle)
    stock = Counter([(pool, face) for pool in puzzle.pools for face in pool.stock])
    if routes is None or len(stock) * len(routes) * (len(groups) + len(puzzle.demands)) > MOST_TALLIES:
        return None
    visits = np.zeros((len(routes), len(groups)))
    for row, route in enumerate(routes):
        visits[row, route] = 1
    sizes, copies = np.array([len(group) for group in groups]), np.array(list(stock.values()))
    pools = [puzzle.pool_of[group[0]] for group in groups]
    even = visits @ np.log(sizes / [len(pool.outputs) for pool in pools])
    is_open = np.array([[pools[route[0]] is pool for route in routes] for pool, _ in stock])
    faces = [face for _, face in stock]
    if puzzle.demands:
        is_open &= (
            np.array([[face not in puzzle.reach[group[0]] for group in groups] for face in faces]) @ visits.T == 0
        )
    wanted = np.array([*sizes, *(demand.wanted for demand in puzzle.demands)])
    shares = _fitted(np.where(is_open, even, -np.inf), copies, _tallies(groups, faces, visits, puzzle), wanted)
    spreads: list[dict[str, float]] = [defaultdict(float) for _ in groups]
    for spread, expected in zip(spreads, (copies * (shares @ visits).T).tolist(), strict=True):
        total = sum(expected)
        for face, count in zip(faces, expected, strict=True):
            spread[face] += count / total
    return spreads


def _routes(groups: Sequence[Sequence[int]], puzzle: Puzzle) -> list[list[int]] | None:
    """Each is the groups that a face passes through."""
    starting: defaultdict[Pool, list[list[int]]] = defaultdict(list)
    for index, (thing, *_) in reversed(list(enumerate(groups))):
        routes = starting[puzzle.pool_of[thing]]
        routes += [[index, *rest] for rest in (starting[puzzle.feeds[thing]] if thing in puzzle.feeds else [[]])]
        if len(routes) > MOST_ROUTES:
            return None
    return [route for pool in puzzle.pools if pool.stock for route in starting[pool]]


def _tallies(groups: Sequence[Sequence[int]], faces: list[str], visits: Any, puzzle: Puzzle) -> Any:
    """By face and route: what taking it adds to the count of each group, and then of each demand."""
    tallies = np.empty((len(faces), len(visits), len(groups) + len(puzzle.demands)))
    tallies[:, :, : len(groups)] = visits
    if demands := puzzle.demands:
        is_asked = np.array([[group[0] in demand.things for demand in demands] for group in groups])
        counts = np.array([[face in demand.among for demand in demands] for face in faces])
        tallies[:, :, len(groups) :] = counts[:, None, :] * (visits @ is_asked)
    return tallies


def _fitted(log_odds: Any, copies: Any, tallies: Any, wanted: Any) -> Any:
    """By face, the share that takes each route."""
    flat, stiffness = tallies.reshape(-1, len(wanted)), STIFFNESS * np.eye(len(wanted))
    for _ in range(MOST_STEPS):
        shares = np.exp(log_odds - log_odds.max(axis=1, keepdims=True))
        shares /= shares.sum(axis=1, keepdims=True)
        means = (shares[:, None, :] @ tallies)[:, 0]
        missing = wanted - copies @ means
        if abs(missing).max() < NEAR_ENOUGH:
            break
        covariance = (flat.T * (copies[:, None] * shares).ravel()) @ flat - (means.T * copies) @ means
        step = np.linalg.solve(covariance + stiffness, missing)
        tilt = tallies @ step - (means @ step)[:, None]
        log_odds = log_odds + tilt * (LONGEST_STEP / max(LONGEST_STEP, tilt[log_odds > -np.inf].max()))
    return shares
