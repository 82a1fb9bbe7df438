#!/usr/bin/env python3
"""Measures the engine against a release's: release.py GEMWRIGHT RELEASED-GEMWRIGHT LIBRARY ITS-STARTER SLOW-LEVELS

The two run at once on one core, so that whatever slows the machine slows both.
"""
import json
import os
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from engine import PLAIN, level_files, run, show_ratio, simulate


def million_moves_a_second(tool: str, path: Path, bot: str, games: int) -> float:
    done = simulate(tool, path, bot, games, 1)
    moves: int = sum(level["moves_played"] for level in json.loads(done.output)["levels"])
    return moves / done.cpu / 1e6


def at_once(ours: str, theirs: str, path: Path, bot: str, games: int) -> tuple[float, float]:
    with ThreadPoolExecutor(2) as pool:
        one, other = pool.map(lambda tool: million_moves_a_second(tool, path, bot, games), (ours, theirs))
    return one, other


def seconds_at_once(ours: str, theirs: str, *words: object) -> tuple[float, float]:
    with ThreadPoolExecutor(2) as pool:
        one, other = pool.map(lambda tool: run(tool, *words, "--jobs", 1).cpu, (theirs, ours))
    return one, other


def main(ours: str, theirs: str, library: Path, starter: Path, slow: Path) -> None:
    os.sched_setaffinity(0, {max(os.sched_getaffinity(0))})
    games = max(1, 16000 // len(level_files(library)))
    print(f"Library: {library}. This build's speed over the release's; above 1 is faster.\n")
    unit = "million moves a CPU second"
    show_ratio("plain-9x9, random bot", lambda: at_once(ours, theirs, PLAIN, "random", 700), unit)
    show_ratio("the library, greedy bot", lambda: at_once(ours, theirs, library, "greedy", games), unit)
    show_ratio("the library, expert bot", lambda: at_once(ours, theirs, library, "expert", games // 25 + 1), unit)
    show_ratio("the release's starter library, greedy bot", lambda: at_once(ours, theirs, starter, "greedy", 400), unit)
    for path in (path for path in level_files(starter) if '"rules": "slide"' in path.read_text()):
        show_ratio(f"{path.stem}, greedy bot", lambda: at_once(ours, theirs, path, "greedy", 2000), unit)
    for command, name in ("check", "slow-slide.json"), ("tune", "slow-tune.json"):
        if (slow / name).exists():
            before, now = seconds_at_once(ours, theirs, command, slow / name)
            print(f"{f'{command} {name}, once':<58}{before / now:6.2f}×  {before:.1f} against {now:.1f} s", flush=True)


if __name__ == "__main__":
    if len(sys.argv) != 6:
        sys.exit(__doc__)
    main(sys.argv[1], sys.argv[2], *map(Path, sys.argv[3:]))
