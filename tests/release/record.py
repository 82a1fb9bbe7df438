#!/usr/bin/env python3
"""Has the build of a release write what the tests hold it to. docs/testing.md says how a release is added."""

import argparse
import json
import os
import re
import shutil
import subprocess
import tempfile
from pathlib import Path
from typing import Any

# Words that a JSON object has as keys because the level has them, and not because the format does.
CELL = re.compile(r"[A-P][0-9]+")


def run(tool: Path, *words: str | Path) -> str:
    return subprocess.run([tool, *words], check=True, stdout=subprocess.PIPE, encoding="utf-8",
                          env={**os.environ, "LC_ALL": "C.UTF-8", "LANGUAGE": ""}).stdout


def keys(value: Any, path: str = "") -> set[str]:
    """Every key in a JSON value, as in "levels[].id", and again with its type unless that is null."""
    if isinstance(value, dict):
        return {path}.union(*(keys(inner, f"{path}.{'CELL' if CELL.fullmatch(key) else key}")
                              for key, inner in value.items()))
    if isinstance(value, list):
        return {path}.union(*(keys(inner, f"{path}[]") for inner in value))
    kinds = {bool: "boolean", int: "number", float: "number", str: "string"}
    return {path} if value is None else {path, f"{path}:{kinds[type(value)]}"}


def calls(release: Path) -> list[str]:
    return [line for line in (release / "calls.txt").read_text().splitlines() if not line.startswith("#")]


def answer(tool: Path, release: Path, call: str) -> tuple[int, set[str], str]:
    """A call's exit status, the keys of the JSON that it prints, and its complaints."""
    with tempfile.TemporaryDirectory() as scratch:
        copy = shutil.copytree(release, Path(scratch, "copy"))
        env = {key: value for key, value in os.environ.items() if not key.startswith("GIT_")}
        env |= {"PATH": f"{tool.parent}:{env['PATH']}", "HOME": scratch}
        done = subprocess.run(call, shell=True, cwd=copy, env=env, stdin=subprocess.DEVNULL, capture_output=True,
                              encoding="utf-8", check=False)
    return done.returncode, keys(json.loads(done.stdout)) if done.stdout.startswith(("{", "[")) else set(), done.stderr


def interface(tool: Path) -> dict[str, Any]:
    """Each command's options and formats, and each check's group."""
    commands = {}
    for command in re.findall(r"^  ([a-z-]+)  ", run(tool, "--help"), re.MULTILINE):
        text = run(tool, command, "--help")
        options = re.findall(r"^  (?:(-\w), )?(--[a-z-]+=?)", text, re.MULTILINE)
        formats = re.findall(r"^Formats, the default first: (.*)", text, re.MULTILINE)
        commands[command] = [word for pair in options for word in pair if word] + ", ".join(formats).split(", ")
    checks = json.loads(run(tool, "explain", "--format", "json"))["checks"]
    return {"commands": commands, "checks": {check["code"]: check["group"] for check in checks}}


def write_rows(path: Path, rows: dict[str, Any]) -> None:
    """One line for each key, which keeps the file short."""
    lines = (f"  {json.dumps(key)}: {json.dumps(value)}" for key, value in rows.items())
    path.write_text("{\n" + ",\n".join(lines) + "\n}\n")


def record(build: Path, release: Path) -> None:
    tool, library = build / "validator/gemwright", release / "library"
    run(tool, "fmt", library)
    run(tool, "calibrate", release / "attempts.csv", library)
    run(tool, "table", library, "--write")
    run(tool, "export", library, "--output", release / "export.json")
    (release / "replays").mkdir(exist_ok=True)
    for level in json.loads((release / "export.json").read_text())["levels"]:
        run(tool, "play", library / f"{level['id']}.json", "--bot", "greedy", "--game", "7",
            "--save-replay", release / "replays" / f"{level['id']}.json")

    with tempfile.TemporaryDirectory() as scratch:
        game, api = Path(scratch, "game"), build / "core/api"
        run(Path("cc"), release / "game.c", "-o", game, f"-L{api}", f"-Wl,-rpath,{api}", "-lgemwright")
        (release / "game.txt").write_text(run(game, release / "export.json"))

    for name, rows in interface(tool).items():
        write_rows(release / f"{name}.json", rows)
    answers = {}
    for call in calls(release):
        status, found, _ = answer(tool, release, call)
        # A key that leads to another goes without saying.
        last = [key for key in sorted(found) if not any(re.match(re.escape(key) + r"[.:\[]", other) for other in found)]
        answers[call] = {"status": status, "keys": last}
    write_rows(release / "answers.json", answers)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("build", type=Path, help="the release's build folder")
    parser.add_argument("release", type=Path, help="its folder in tests/release")
    arguments = parser.parse_args()
    record(arguments.build.resolve(), arguments.release.resolve())
