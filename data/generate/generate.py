"""Writes all that is derived from the tables of keys, the checks' explanations and gemwright.h, for ./dev generate.

Usage: generate.py DESCRIBE-KEYS GEMWRIGHT [--check]

A file that is only partly generated has each such part between a line with "BEGIN GENERATED what" and one with "END
GENERATED". With --check nothing is written, and the status says whether everything is up to date.
"""

import json
import pathlib
import re
import subprocess
import sys

import bindings
import loaders
import manual
import schemas
import tables

ROOT = pathlib.Path(__file__).resolve().parents[2]
PARTLY_GENERATED = ["docs/format.md", "docs/resolved.md", "data/examples/unity/GemwrightLevels.cs",
                    "data/examples/godot/gemwright_levels.gd"]
PART = re.compile(r"(BEGIN GENERATED ([\w.]+).*?\n).*?^(?=[^\n]*END GENERATED)", re.S | re.M)

# Keys whose table is that of another key.
SHARED = {"library.options", "library.items", "library.collectibles", "library.chains",
          "library.special_sets.combinations.do"}


def fill(text: str, described: tables.Tables) -> str:
    with_own_table = SHARED | {match[2] for match in PART.finditer(text)}

    def part(match: re.Match[str]) -> str:
        whole = {"resolved": manual.resolved, "classes": loaders.c_sharp, "defaults": loaders.gdscript}
        if match[2] in whole:
            body = whole[match[2]](described.level)
        else:
            file, _, path = match[2].partition(".")
            body = manual.keys(getattr(described, file).find(path), match[2], with_own_table)
        # Markdown needs an empty line between a comment and a table.
        return match[1] + (f"\n{body}\n" if body.startswith("|") else body)
    return PART.sub(part, text)


def gallery_sentences() -> str:
    libraries = sorted(ROOT.glob("data/gallery/*/gemwright.json"))
    sentences = [json.loads(library.read_text(encoding="utf-8"))["notes"] for library in libraries]
    return ("/* The gallery's sentences, for xgettext, which reads no JSON. ./dev generate writes this file. */\n"
            "/* clang-format off */\n" + "".join(f"N_({json.dumps(it, ensure_ascii=False)})\n" for it in sentences))


def main(describe_keys: str, gemwright: str, *options: str) -> int:
    def output(*command: str) -> str:
        return subprocess.check_output(command, encoding="utf-8", env={"LC_ALL": "C.UTF-8"})

    described = tables.parse(output(describe_keys))
    files = {name: fill((ROOT / name).read_text(encoding="utf-8"), described) for name in PARTLY_GENERATED}
    files["data/schema/level.schema.json"] = schemas.to_text(schemas.Schemas(described).level()) + "\n"
    files["data/schema/library.schema.json"] = schemas.to_text(schemas.Schemas(described).library()) + "\n"
    files["data/ports/extension/calls.h"] = bindings.c_table()
    files["data/ports/unity/Runtime/Functions.cs"] = bindings.c_sharp()
    files["po/gallery.h"] = gallery_sentences()
    files["docs/checks.md"] = output(gemwright, "explain", "--format", "markdown")

    stale = [name for name, text in files.items() if (ROOT / name).read_text(encoding="utf-8") != text]
    for name in stale:
        if "--check" in options:
            print(f"{name} is out of date; run ./dev generate", file=sys.stderr)
        else:
            (ROOT / name).write_text(files[name], encoding="utf-8")
            print(f"Wrote {name}")
    return bool(stale and "--check" in options)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
