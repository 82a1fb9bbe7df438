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


def measure(tool: str, paths: list[str], bot: str, times: int = 1) -> list[dict[str, Any]]:
    games = str(times * GAMES[bot])
    command = [tool, "simulate", *paths, "--bot", bot, "--games", games, "--no-cache", "--format", "json"]
    levels = json.loads(subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout)["levels"]
    return [level for level in levels if level["moves_needed"] is not None]


def compare(greedy: list[dict[str, Any]], expert: list[dict[str, Any]]) -> list[tuple[float, dict[str, Any]]]:
    ratios = [(one["moves_needed"] / other["moves_needed"], one) for one, other in zip(greedy, expert)]
    return sorted(ratios, key=lambda pair: -pair[0])


def main(tool: str, libraries: list[str]) -> None:
    by_bot = {bot: measure(tool, libraries, bot) for bot in GAMES}
    for name, first in ("even", 0), ("odd", 1):
        half = {bot: levels[first::2] for bot, levels in by_bot.items()}
        print(f"The {len(half['greedy'])} levels in {name} places")
        print("  mean pass rate:", ", ".join(f"{bot} {statistics.mean(level['pass_rate'] for level in levels):.1%}"
                                             for bot, levels in half.items()))
        ratios = compare(half["greedy"], half["expert"])
        # The highest of many rough figures are too high, so those levels are measured again.
        worst = [level["file"] for _, level in ratios[:SHOWN]]
        again = compare(measure(tool, worst, "greedy", 10), measure(tool, worst, "expert", 10))
        print(f"  greedy's moves over expert's: median {statistics.median(ratio for ratio, _ in ratios):.2f}; most",
              ", ".join(f"{ratio:.2f} on {level['id']}" for ratio, level in again))


if __name__ == "__main__":
    if len(sys.argv) < 3:
        sys.exit(__doc__)
    main(sys.argv[1], sys.argv[2:])
