#!/usr/bin/env python3
"""Measures the engine against a release's: release.py GEMWRIGHT RELEASED-GEMWRIGHT LIBRARY

The two run at once on one core, so that whatever slows the machine slows both.
"""
import json
import os
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from engine import PLAIN, level_files, show_ratio, simulate


def million_moves_a_second(tool: str, path: Path, bot: str, games: int) -> float:
    done = simulate(tool, path, bot, games, 1)
    moves: int = sum(level["moves_played"] for level in json.loads(done.output)["levels"])
    return moves / done.cpu / 1e6


def at_once(ours: str, theirs: str, path: Path, bot: str, games: int) -> tuple[float, float]:
    with ThreadPoolExecutor(2) as pool:
        one, other = pool.map(lambda tool: million_moves_a_second(tool, path, bot, games), (ours, theirs))
    return one, other


def main(ours: str, theirs: str, library: Path) -> None:
    os.sched_setaffinity(0, {max(os.sched_getaffinity(0))})
    games = max(1, 16000 // len(level_files(library)))
    print(f"Library: {library}. This build's speed over the release's; above 1 is faster.\n")
    unit = "million moves a CPU second"
    show_ratio("plain-9x9, random bot", lambda: at_once(ours, theirs, PLAIN, "random", 700), unit)
    show_ratio("the library, greedy bot", lambda: at_once(ours, theirs, library, "greedy", games), unit)


if __name__ == "__main__":
    if len(sys.argv) != 4:
        sys.exit(__doc__)
    main(sys.argv[1], sys.argv[2], Path(sys.argv[3]))
