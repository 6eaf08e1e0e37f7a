"""10,000 random games of Smoke Screen through `fogtable arena` on two workers, start-up included."""

import json
import os
import subprocess
import sys
import time

GAMES = 10_000
WORKERS = 2


def main():
    arguments = f"arena smoke-screen --bots random,random --games {GAMES} --workers {WORKERS} --json".split()
    began = time.perf_counter()
    result = subprocess.run([sys.executable, "-m", "fogtable", *arguments], check=True, stdout=subprocess.PIPE)
    wall = time.perf_counter() - began
    cpu = os.times().children_user + os.times().children_system
    print(f"{json.loads(result.stdout)['games']:,} games: {wall:.1f} s by the clock, {cpu:.1f} s of CPU time in all")


if __name__ == "__main__":
    main()
