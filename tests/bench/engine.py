#!/usr/bin/env python3
"""Measures the engine through the real validator, against the baseline: engine.py GEMWRIGHT BASELINE LIBRARY

A machine's speed wanders, so each figure is the median of ratios whose two sides ran one after the other.
"""
import json
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

PLAIN = Path(__file__).resolve().parent / "plain-9x9.json"
ROUNDS = int(os.environ.get("GW_ROUNDS", 9))
CATALOG_KEYS = ("obstacles", "items", "collectibles")

# This turns the cache off, also for a release that has no option for that.
os.environ["XDG_CACHE_HOME"] = os.devnull


@dataclass
class Run:
    output: str
    cpu: float
    wall: float
    megabytes: float


def run(*command: object) -> Run:
    with tempfile.TemporaryFile("w+") as output:
        started = time.perf_counter()
        child = subprocess.Popen([str(word) for word in command], stdout=output)
        _, status, usage = os.wait4(child.pid, 0)
        wall = time.perf_counter() - started
        child.returncode = os.waitstatus_to_exitcode(status)
        if child.returncode not in ((0, 1) if "check" in command else (0,)):
            sys.exit(f"{' '.join(map(str, command))} ended with status {child.returncode}")
        output.seek(0)
        return Run(output.read(), usage.ru_utime + usage.ru_stime, wall, usage.ru_maxrss / 1024)


def simulate(tool: str, path: Path, bot: str, games: int, jobs: int, *more: str) -> Run:
    return run(tool, "simulate", path, "--bot", bot, "--games", games, "--jobs", jobs, "--format", "json", *more)


def show_ratio(work: str, measure: Callable[[], tuple[float, float]], unit: str) -> None:
    pairs = [measure() for _ in range(ROUNDS)]
    ratios = sorted(one / other for one, other in pairs)
    one, other = (statistics.median(side) for side in zip(*pairs))
    print(f"{work:<58}{statistics.median(ratios):6.2f}×  ({ratios[0]:.2f}–{ratios[-1]:.2f})"
          f"  {one:,.3f} against {other:,.3f} {unit}", flush=True)


def against_baseline(tool: str, baseline: str, path: Path, bot: str, games: int) -> tuple[float, float]:
    theirs = run(baseline, 9, 9, 6, 150000, 1, *(["greedy"] if bot == "greedy" else []))
    ours = simulate(tool, path, bot, games, 1, "--no-cache")
    moves = sum(level["moves_played"] for level in json.loads(ours.output)["levels"])
    return moves / ours.cpu / 1e6, float(theirs.output.split()[1]) / 1e6


def one_thread_and_two(tool: str, path: Path, bot: str, games: int) -> tuple[float, float]:
    return simulate(tool, path, bot, games, 1).wall, simulate(tool, path, bot, games, 2).wall


def level_files(library: Path) -> list[Path]:
    return sorted(path for path in library.rglob("*.json") if path.name != "gemwright.json")


def make_library(folder: Path, sources: list[Path], count: int) -> Path:
    """The swap levels over and over, each copy with an id, a seed and a budget of its own."""
    folder.mkdir()
    levels = [level for path in sources if "rules" not in (level := json.loads(path.read_text()))]
    for settings in sorted({path.with_name("gemwright.json") for path in sources}):
        if settings.exists():
            catalog = {key: value for key, value in json.loads(settings.read_text()).items() if key in CATALOG_KEYS}
            (folder / settings.name).write_text(json.dumps(catalog))
    for index in range(count):
        level = levels[index % len(levels)]
        copy = level | {"id": f"level-{index}", "seed": index, "budget": {"moves": 60 + index // len(levels)},
                        "expected": "normal"}
        (folder / f"{index}.json").write_text(json.dumps(copy, indent=2))
    return folder


def show_scaling(tool: str, library: Path, scratch: Path) -> None:
    small, large = (make_library(scratch / str(count), level_files(library), count) for count in (1000, 10000))
    peaks = []

    def measure() -> tuple[float, float]:
        many, few = run(tool, "check", "--no-sim", large), run(tool, "check", "--no-sim", small)
        peaks.append(many.megabytes)
        return many.cpu, few.cpu

    show_ratio("check --no-sim, 10,000 levels against 1,000", measure, "s")
    print(f"{'  its peak memory':<58}{max(peaks):6.0f} MB")
    show_ratio("one game of each as JSON, 10,000 levels against 1,000",
               lambda: (simulate(tool, large, "random", 1, 1).cpu, simulate(tool, small, "random", 1, 1).cpu), "s")


def show_sooner(tool: str, library: Path, scratch: Path) -> None:
    """Against all 1,000 games of each level, with every level rated normal."""
    rated = Path(shutil.copytree(library, scratch / "rated", copy_function=shutil.copyfile))
    for folder, _, _ in os.walk(rated):
        os.chmod(folder, 0o755)
    files = level_files(rated)
    for path in files:
        path.write_text(json.dumps(json.loads(path.read_text()) | {"expected": "normal"}, indent=2))

    def check(*words: object) -> Run:
        return run(tool, "check", rated, "--jobs", 1, "--format", "json", *words)

    def findings(done: Run) -> list[tuple[str, str]]:
        return [(found["file"], found["code"]) for found in json.loads(done.output)["diagnostics"]]

    same, seeds = [], iter(range(ROUNDS))

    def first_run() -> tuple[float, float]:
        seed = next(seeds)
        full, early = check("--no-cache", "--seed", seed, "--games", 1000), check("--no-cache", "--seed", seed)
        same.append(findings(full) == findings(early))
        return full.cpu, early.cpu

    show_ratio("check, against all of its games", first_run, "s")
    print(f"{'  seeds with the same findings':<58}{sum(same):6} of {ROUNDS}")
    all_games, changed = check("--no-cache", "--games", 1000).cpu, iter(files)
    check()

    def after_a_change() -> tuple[float, float]:
        path = next(changed)
        path.write_text(json.dumps(json.loads(path.read_text()) | {"seed": 12345}, indent=2))
        return all_games, check().cpu

    show_ratio("the same, from the cache after one level has changed", after_a_change, "s")


def main(tool: str, baseline: str, library: Path) -> None:
    count = len(level_files(library))
    games = max(1, 32000 // count)
    print(f"Library: {library}, {count} levels. Median of {ROUNDS} rounds, and their range.\n")
    show_ratio("plain-9x9, random bot, against the baseline",
               lambda: against_baseline(tool, baseline, PLAIN, "random", 700), "million moves a CPU second")
    show_ratio("the library, greedy bot, against the greedy baseline",
               lambda: against_baseline(tool, baseline, library, "greedy", 5 * games), "million moves a CPU second")
    show_ratio("the same with a fifth of the games",
               lambda: against_baseline(tool, baseline, library, "greedy", games), "million moves a CPU second")
    show_ratio("two threads against one, the library",
               lambda: one_thread_and_two(tool, library, "greedy", 2 * games), "s")
    show_ratio("two threads against one, plain-9x9", lambda: one_thread_and_two(tool, PLAIN, "random", 1500), "s")
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["XDG_CACHE_HOME"] = scratch
        show_scaling(tool, library, Path(scratch))
        show_sooner(tool, library, Path(scratch))


if __name__ == "__main__":
    if len(sys.argv) != 4:
        sys.exit(__doc__)
    main(sys.argv[1], sys.argv[2], Path(sys.argv[3]))
