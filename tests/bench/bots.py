#!/usr/bin/env python3
"""Measures how well the bots play: bots.py GEMWRIGHT LIBRARY...

Weights are fitted on the levels in even places only, so the odd ones show what that is worth.
"""
import json
import statistics
import subprocess
import sys
from typing import Any

GAMES = {"random": 200, "novice": 200, "casual": 200, "greedy": 400, "expert": 30}
SHOWN = 5


def measure(tool: str, libraries: list[str], bot: str) -> list[dict[str, Any]]:
    command = [tool, "simulate", *libraries, "--bot", bot, "--games", str(GAMES[bot]), "--no-cache", "--format", "json"]
    levels = json.loads(subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout)["levels"]
    return [level for level in levels if level["moves_needed"] is not None]


def main(tool: str, libraries: list[str]) -> None:
    by_bot = {bot: measure(tool, libraries, bot) for bot in GAMES}
    for name, first in ("even", 0), ("odd", 1):
        half = {bot: levels[first::2] for bot, levels in by_bot.items()}
        print(f"The {len(half['greedy'])} levels in {name} places")
        print("  mean pass rate:", ", ".join(f"{bot} {statistics.mean(level['pass_rate'] for level in levels):.1%}"
                                             for bot, levels in half.items()))
        ratios = sorted(((greedy["moves_needed"] / expert["moves_needed"], greedy["id"])
                         for greedy, expert in zip(half["greedy"], half["expert"])), reverse=True)
        print(f"  greedy's moves over expert's: median {statistics.median(ratio for ratio, _ in ratios):.2f}; most",
              ", ".join(f"{ratio:.2f} on {level}" for ratio, level in ratios[:SHOWN]))


if __name__ == "__main__":
    if len(sys.argv) < 3:
        sys.exit(__doc__)
    main(sys.argv[1], sys.argv[2:])
