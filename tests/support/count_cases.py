"""Prints how many test cases passed, failed and were skipped, given meson's testlog.json."""

import collections
import json
import re
import sys

TAP_CASE = re.compile(r"^(not )?ok\b(.*)$", re.MULTILINE)


def count(program):
    """A program that prints TAP counts once for each case, and any other as one case."""
    totals = collections.Counter()
    for refused, rest in TAP_CASE.findall(program.get("stdout") or ""):
        left_out = re.search(r"# *(SKIP|TODO)", rest, re.IGNORECASE)
        totals["skipped" if left_out else "failed" if refused else "passed"] += 1

    if program["result"] not in ("OK", "SKIP", "EXPECTEDFAIL"):
        totals["failed"] = max(totals["failed"], 1)
    elif not totals:
        totals["passed" if program["result"] == "OK" else "skipped"] = 1
    return totals


def main():
    with open(sys.argv[1], encoding="utf-8") as log:
        totals = sum((count(json.loads(line)) for line in log), collections.Counter())
    if not totals:
        sys.exit("No test ran.")
    print(totals["passed"], totals["failed"], totals["skipped"])


if __name__ == "__main__":
    main()
