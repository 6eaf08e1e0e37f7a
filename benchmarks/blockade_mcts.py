"""Blockade's `hard` at 20 ms a move against OpenSpiel's MCTS at 200 ms, both in CPU time.

Run `python benchmarks/blockade_mcts.py [--games N] [--seed S] [--results FILE]`, with the `openspiel` extra installed.
Each opening is four random plies, and is played from both sides. It exits with 1 if the target is missed.
"""

import argparse
import json
import statistics
import sys
import time
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor, as_completed
from functools import cache
from pathlib import Path

import numpy as np
from open_spiel.python.algorithms import mcts

from fogtable.adapters.openspiel import SpielState, openspiel_game
from fogtable.bots.bot import Budget
from fogtable.bots.table import ask_bot
from fogtable.core.chance import Chance, new_seed
from fogtable.core.match import Match
from fogtable.games.blockade import Blockade, rules
from fogtable.games.blockade.bots import Hard
from fogtable.games.blockade.view import View
from fogtable.lab.intervals import share_of

TARGET_SCORE = 0.9
HARD_SECONDS = 0.02
OPENING_PLIES = 4
UCT_C = 1.0
"""OpenSpiel's example uses 2 for returns from -1 to 1. Ours run from 0 to 1."""


class LeanBlockade(Blockade):
    """The same rules, spared work that MCTS has no use for, so that it gets more simulations."""

    latest: View | None = None

    def view(self, state: rules.State, seat: int) -> View:
        # The adapter asks for each view three times, and never reads the board's preview of deaths.
        if self.latest is None or self.latest.position is not state or self.latest.seat != seat:
            self.latest = View(seat, state, tuple(rules.legal_moves(state)), {})
        return self.latest


class HardOnCpuTime(Hard):
    clock = staticmethod(time.process_time)


class TimeIsUp(Exception):
    def __init__(self, root: mcts.SearchNode) -> None:
        self.root = root


class TimedMcts(mcts.MCTSBot):
    """OpenSpiel's bot, solver included, stopped by a clock and not a count. A simulation once begun is finished."""

    def __init__(self, game, seconds: float, seed: int) -> None:
        random = np.random.RandomState(seed)
        super().__init__(game, UCT_C, sys.maxsize, mcts.RandomRolloutEvaluator(1, random), random_state=random)
        self.seconds = seconds
        self.simulations: list[int] = []

    def mcts_search(self, state: SpielState) -> mcts.SearchNode:
        self.deadline = time.process_time() + self.seconds
        try:
            root = super().mcts_search(state)
        except TimeIsUp as stop:
            root = stop.root
        self.simulations.append(root.explore_count)
        return root

    def _apply_tree_policy(self, root: mcts.SearchNode, state: SpielState):
        if root.children and time.process_time() >= self.deadline:
            raise TimeIsUp(root)
        return super()._apply_tree_policy(root, state)


@cache
def prepared_game():
    ask_bot(Match("blockade"), 1, "hard")  # Compiling is no part of a move's time.
    return openspiel_game(LeanBlockade())


def play(number: int, seed: str, mcts_seconds: float) -> dict:
    game, chance = prepared_game(), Chance(seed).fork("game", number)
    state, opening = game.new_initial_state(), Chance(seed).fork("opening", number // 2)
    for _ in range(OPENING_PLIES):
        state.apply_action(opening("move").choice(state.legal_actions()))

    hard, hard_player = HardOnCpuTime(Blockade()), number % 2
    rival = TimedMcts(game, mcts_seconds, chance("rival").choice(range(2**31)))
    times = {"hard": [], "mcts": []}
    while not state.is_terminal():
        began = time.process_time()
        if state.current_player() == hard_player:
            view = state.view(hard_player)
            move = hard.act(view, {}, chance, Budget(seconds=HARD_SECONDS)).moves[0]
            mover, action = "hard", view.moves.index(move)
        else:
            mover, action = "mcts", rival.step(state)
        times[mover].append(time.process_time() - began)
        state.apply_action(action)
    result = {"score": state.returns()[hard_player], "times": times, "simulations": rival.simulations}
    return {"seed": seed, "mcts_seconds": mcts_seconds, "number": number} | result


def earlier_results(arguments: argparse.Namespace) -> list[dict]:
    """The games of this same match that the results file already holds."""
    if arguments.results is None or not arguments.results.exists():
        return []
    results = map(json.loads, arguments.results.read_text().splitlines())
    match = (arguments.seed, arguments.mcts_seconds)
    return [r for r in results if (r["seed"], r["mcts_seconds"]) == match and r["number"] < arguments.games]


def new_results(numbers: list[int], arguments: argparse.Namespace) -> Iterator[dict]:
    with ProcessPoolExecutor(arguments.workers) as pool:
        games = [pool.submit(play, number, arguments.seed, arguments.mcts_seconds) for number in numbers]
        try:
            yield from (game.result() for game in as_completed(games))
        finally:
            pool.shutdown(cancel_futures=True)


def report(results: list[dict]) -> float:
    score = share_of([result["score"] for result in results])
    print(f"hard scores {score.mean:.1%} ({score.low:.1%} to {score.high:.1%}) over {len(results)} games")
    for mover in ("hard", "mcts"):
        times = [1000 * seconds for result in results for seconds in result["times"][mover]]
        print(f"{mover}: {statistics.mean(times):.1f} ms a move on average, {max(times):.0f} ms at most")
    simulations = [count for result in results for count in result["simulations"]]
    low, median, high = statistics.quantiles(simulations, n=4)
    print(f"MCTS's simulations a move: mean {statistics.mean(simulations):.0f}, median {median:.0f}", end="")
    print(f", quartiles {low:.0f} and {high:.0f}")
    return score.mean


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=400)
    parser.add_argument("--seed", default=new_seed())
    parser.add_argument("--mcts-seconds", type=float, default=0.2)
    parser.add_argument("--workers", type=int, default=2)
    parser.add_argument("--results", type=Path, help="add each game to this file; with the same seed, resume from it")
    arguments = parser.parse_args()
    print(f"Seed {arguments.seed}", flush=True)

    results = earlier_results(arguments)
    unplayed = sorted(set(range(arguments.games)) - {result["number"] for result in results})
    for result in new_results(unplayed, arguments):
        results.append(result)
        if arguments.results:
            with arguments.results.open("a") as file:
                print(json.dumps(result), file=file)
    return 0 if report(results) >= TARGET_SCORE else 1


if __name__ == "__main__":
    sys.exit(main())
