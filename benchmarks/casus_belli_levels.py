"""Casus Belli between bots: fairness, the levels, and whether games end.

Run `python benchmarks/casus_belli_levels.py [SERIES...] [--seed S] [--share 0.1]`.
"""

import statistics
import time
from typing import Annotated, NamedTuple

import typer

from fogtable import Chance, Match, Table, load_bot
from fogtable.lab.intervals import share_of


class Series(NamedTuple):
    bots: tuple[str, ...]
    """They move one seat along after each game. Every game has a map of its own, squares and hexes by turns."""
    size: str
    games: int


SERIES = {
    "seats": Series(("hard", "hard"), "small", 400),
    "hard": Series(("hard", "normal"), "small", 400),
    "normal": Series(("normal", "easy"), "small", 400),
    "easy": Series(("easy", "random"), "small", 400),
    "small": Series(("hard",) * 4, "small", 40),
    "medium": Series(("hard",) * 2, "medium", 40),
    "medium-four": Series(("hard",) * 4, "medium", 20),
    "large": Series(("hard",) * 4, "large", 40),
}


def percent(points: list[float]) -> str:
    share = share_of(points)
    return f"{share.mean:.1%} ({share.low:.1%} to {share.high:.1%})"


def play(name: str, games: int, seed: str) -> None:
    bots, size, _ = SERIES[name]
    first_bot, first_seat, ended, rounds = [], [], [], []
    start = time.process_time()
    for number in range(games):
        grid = ("square", "hex")[number // len(bots) % 2]
        match = Match("casus-belli", len(bots), options={"size": size, "grid": grid}, seed=f"{seed}/{name}/{number}")
        seated = {(index + number) % len(bots) + 1: load_bot(match.game, bot) for index, bot in enumerate(bots)}
        Table(match, seated, Chance(f"bots/{seed}/{name}/{number}")).play()
        first_bot.append(match.payoffs[number % len(bots)])
        first_seat.append(match.payoffs[0])
        ended.append(match.ending != "round limit")
        rounds.append(match.view().round)
    scorer, points = ("seat 1", first_seat) if len(set(bots)) == 1 else (bots[0], first_bot)
    print(f"{', '.join(bots)} on {games} {size} maps, {(time.process_time() - start) / games:.2f} CPU-seconds each:")
    print(f"  {scorer} scores {percent(points)}; {percent(ended)} end before the limit")
    print(f"  rounds: median {statistics.median(rounds):g}, most {max(rounds)}", flush=True)


def main(
    series: Annotated[list[str] | None, typer.Argument(help=f"Any of: {', '.join(SERIES)}.")] = None,
    seed: str = "levels",
    share: Annotated[float, typer.Option(help="Play this fraction of each series.")] = 1.0,
) -> None:
    if unknown := set(series or ()) - set(SERIES):
        raise typer.BadParameter(f"There is no series {min(unknown)}. Choose from: {', '.join(SERIES)}.")
    for name in series or SERIES:
        play(name, max(1, round(SERIES[name].games * share)), seed)


if __name__ == "__main__":
    typer.run(main)
