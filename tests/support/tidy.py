"""Runs clang-tidy on all cores: tidy.py BUILD-FOLDER FILE...

A file that has passed is left alone until the build compiles it again or the rules change.
"""

import concurrent.futures
import json
import os
import pathlib
import subprocess
import sys

# The analyzer's budget for one function. Its default, 225,000, takes most of the time of a whole run.
ANALYZER_NODES = 6000
CLEANUPS = pathlib.Path(__file__).resolve().with_name("tidy-cleanups.h")
# Without its vector code, which nothing here uses, GTK's headers are checked a fifth sooner.
PLAIN_GRAPHENE = ("-DGRAPHENE_SIMD_BENCHMARK", "-DGRAPHENE_HAS_SCALAR")


def tidy(build, source, output):
    """Returns the complaints about one file."""
    if output is None:
        return f"{source}: no target builds this file, so it cannot be checked\n"
    stamp = output.with_suffix(".tidy")
    inputs = (output, pathlib.Path(".clang-tidy"), pathlib.Path(__file__))
    if stamp.exists() and all(path.exists() and path.stat().st_mtime < stamp.stat().st_mtime for path in inputs):
        return ""

    extra = ("-Wno-unknown-warning-option", f"-include{CLEANUPS}", *PLAIN_GRAPHENE,
             "-Xclang", "-analyzer-config", "-Xclang", f"max-nodes={ANALYZER_NODES}")
    result = subprocess.run(["clang-tidy", "--quiet", "-p", build, *(f"--extra-arg={word}" for word in extra), source],
                            capture_output=True, text=True, check=False)
    if result.returncode != 0:
        return f"{result.stdout}{result.stderr}{source}: clang-tidy failed\n"
    stamp.touch()
    return ""


def main():
    build = pathlib.Path(sys.argv[1])
    commands = json.loads((build / "compile_commands.json").read_text(encoding="utf-8"))
    outputs = {(build / command["file"]).resolve(): build / command["output"] for command in commands}
    sources = sorted(map(pathlib.Path, sys.argv[2:]), key=lambda path: -path.stat().st_size)

    clean = 0
    with concurrent.futures.ThreadPoolExecutor(len(os.sched_getaffinity(0))) as pool:
        for complaints in pool.map(lambda source: tidy(build, source, outputs.get(source.resolve())), sources):
            print(complaints, end="", flush=True)
            clean += not complaints
    print(f"clang-tidy: {clean} of {len(sources)} files are clean")
    sys.exit(clean != len(sources))


if __name__ == "__main__":
    main()
