#!/usr/bin/env python3
"""Holds the product's folders in layers: a file may use its own folder and those below it, and no other.

Usage: layers.py [ROOT]

A file uses a folder if it includes one of its headers, or names a function or a table that is defined there. The
second catches a low header that declares what a higher folder implements.
"""

import collections
import os
import pathlib
import re
import sys
from collections.abc import Iterator

# Lowest first. A game ships the runtime, which uses nothing else but the C library.
RUNTIME = [
    "core/runtime/api/include",
    "core/runtime/base",
    "core/runtime/model",
    "core/runtime/keys",
    "core/runtime/board",
    "core/runtime/engine",
    "core/runtime/foresight",
    "core/runtime/rulesets",
    "core/runtime/resolved",
    "core/runtime/api",
]
CORE = [
    "core/finding",
    "core/io",
    "core/json",
    "core/csv",
    "core/format/values",
    "core/format/keys",
    "core/format/library",
    "core/format/level",
    "core/format/replay",
    "core/bots",
    "core/sim",
    "core/check",
    "core/diff",
    "core/picture",
    "core/lua",
    "core/games",
    "core/library",
    "core/design",
    "core/gallery",
    "core/merging",
    "core/players",
    "core/import",
    "core/report",
    "core/playtest",
]
# The two programs stand side by side on the core, and never use each other.
VALIDATOR = [
    "validator/cli",
    "validator/formats/findings",
    "validator/formats/figures",
    "validator/formats/levels",
    "validator/git",
    "validator/run",
    "validator/commands",
    "validator/manual",
    "validator",
]
EDITOR = [
    "editor/model/files",
    "editor/model/analysis",
    "editor/model/painting",
    "editor/model/state",
    "editor/model/forms",
    "editor/model/table",
    "editor/model/obstacles",
    "editor/model/specials",
    "editor/model/play",
    "editor/pch",
    "editor/widgets",
    "editor/board",
    "editor/canvas",
    "editor/forms",
    "editor/figures",
    "editor/inspector",
    "editor/table",
    "editor/library",
    "editor/play",
    "editor/look",
    "editor/obstacles",
    "editor/specials",
    "editor/dialogs",
    "editor/app/actions",
    "editor/app",
]

MOST_FILES = 40
SOURCES = (".c", ".h", ".ui")
INCLUDE_PATH = (".", "core", "core/runtime", "core/runtime/api/include", "validator")
C_LIBRARY = """assert ctype errno float inttypes limits math stdalign stdarg stdatomic stdbool stddef stdint stdio
    stdlib string""".split()
COMPILER = ["immintrin"]

INCLUDE = re.compile(r'^\s*#\s*include\s*[<"](.+?)[>"]', re.M)
COMMENT_OR_STRING = re.compile(r"""/\*.*?\*/|//[^\n]*|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'""", re.S)
# The project's style begins a line with the name of a function that is being defined.
DEFINITION = re.compile(r"^(gw_\w+) \(|^(?!static|extern)\w[\w *]*\b(gw_\w+)(?:\[\w*\])*\s+=", re.M)
TYPE = re.compile(r"^(?:typedef [^;{(]*|} |typedef [^;{(]*\(\*|G_DECLARE_\w+_TYPE \(|struct )(Gw\w+)(?:[;),]| {)",
                  re.M)


def usable_folders(folder: str) -> list[str]:
    for layers in (RUNTIME + CORE + VALIDATOR, RUNTIME + CORE + EDITOR):
        if folder in layers:
            return layers[: layers.index(folder) + 1]
    return []


def line_of(match: re.Match[str]) -> int:
    return match.string.count("\n", 0, match.end()) + 1


def code_of(text: str) -> str:
    """The text without its comments and strings, on the same lines."""
    return COMMENT_OR_STRING.sub(lambda match: "\n" * match[0].count("\n"), text)


def folder_faults(files: dict[str, str]) -> Iterator[str]:
    for folder, count in collections.Counter(map(os.path.dirname, files)).items():
        if not usable_folders(folder):
            yield f"{folder}: give this folder its place among the layers in tests/lint/layers.py"
        if count > MOST_FILES:
            yield f"{folder}: {count} source files are more than {MOST_FILES}; split it by subject"


def use_faults(files: dict[str, str]) -> Iterator[str]:
    code = {path: code_of(text) for path, text in files.items() if not path.endswith(".ui")}
    homes = {
        match[1] or match[2]: path for path in code if path.endswith(".c") for match in DEFINITION.finditer(code[path])
    }
    for path in code:
        folder = os.path.dirname(path)
        usable = usable_folders(folder)
        uses: dict[str, tuple[int, str]] = {}
        for match in INCLUDE.finditer(files[path]):
            places = (os.path.normpath(os.path.join(start, match[1])) for start in (folder, *INCLUDE_PATH))
            if header := next((place for place in places if place in files), None):
                uses[match[1]] = line_of(match), header
            elif folder in RUNTIME and match[1].removesuffix(".h") not in C_LIBRARY + COMPILER:
                yield f"{path}:{line_of(match)}: the runtime may use only the C library, and {match[1]} is not of it"
        # The installed header declares the whole library, for games and for the files that implement it.
        for match in re.finditer(r"\bgw_\w+", code[path] if folder != RUNTIME[0] else ""):
            if match[0] in homes and match[0] not in uses:
                uses[match[0]] = line_of(match), homes[match[0]]
        for name, (line, home) in uses.items():
            if usable and os.path.dirname(home) not in usable:
                yield f"{path}:{line}: {name} is in {os.path.dirname(home)}, which is not below {folder}"


def type_faults(files: dict[str, str]) -> Iterator[str]:
    homes: dict[str, str] = {}
    for path, text in files.items():
        # "typedef struct GwName GwName" only announces a type.
        for match in TYPE.finditer(re.sub(r"typedef struct _?(\w+) \1;", "", text)):
            if homes.setdefault(match[1], path) != path:
                yield f"{path}:{line_of(match)}: {match[1]} already names a type in {homes[match[1]]}"


def faults(root: pathlib.Path) -> list[str]:
    files = {
        path.relative_to(root).as_posix(): path.read_text(encoding="utf-8")
        for top in ("core", "validator", "editor")
        for path in sorted((root / top).rglob("*"))
        if path.suffix in SOURCES
    }
    return [*folder_faults(files), *use_faults(files), *type_faults(files)]


if __name__ == "__main__":
    found = faults(pathlib.Path(sys.argv[1]) if len(sys.argv) > 1 else pathlib.Path(__file__).resolve().parents[2])
    for fault in found:
        print(fault, file=sys.stderr)
    sys.exit(bool(found))
