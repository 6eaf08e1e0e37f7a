"""Whether one round of Smoke Screen is solved in time: `python benchmarks/smoke_screen_solver.py`.

It runs the real command, and exits with 1 if a target is missed. Arguments go to the command. Not for Windows.
"""

import json
import resource
import subprocess
import sys

KNOWN_LOWER, KNOWN_UPPER = -0.514, -0.453
"""From a separate program, written in C++."""


def main() -> None:
    command = [sys.executable, "-m", "fogtable", "solve", "smoke-screen", "--json", *sys.argv[1:]]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as solver:
        for line in solver.stdout:
            print(line, end="", flush=True)
    if solver.returncode:
        sys.exit(solver.returncode)
    result = json.loads(line)
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    minutes = (usage.ru_utime + usage.ru_stime) / 60
    gigabytes = usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024) / 1e9
    bounds = f"bounds {result['lower']:.3f} to {result['upper']:.3f} (to overlap {KNOWN_LOWER} to {KNOWN_UPPER})"
    checks = {
        f"exploitability {result['exploitability']:.4f} (at most 0.05)": result["exploitability"] <= 0.05,
        bounds: result["lower"] <= KNOWN_UPPER and result["upper"] >= KNOWN_LOWER,
        f"{minutes:.1f} CPU-minutes (at most 15)": minutes <= 15,
        f"{gigabytes:.1f} GB at the peak (at most 12)": gigabytes <= 12,
    }
    for words, met in checks.items():
        print(f"{words}: {'met' if met else 'MISSED'}")
    sys.exit(not all(checks.values()))


if __name__ == "__main__":
    main()
