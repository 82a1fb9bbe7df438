"""What the command-line tests share: a scratch folder, levels to put in it, the validator, and TAP output."""

import copy
import json
import os
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

TOOL = Path(os.environ["GEMWRIGHT"]).resolve()
SOURCE = Path(__file__).resolve().parents[2]
FETCHED = SOURCE / "build-test" / "tools"  # by ./dev test
SANITIZED = os.environ.get("SANITIZED") == "true"
SAMPLED = SANITIZED and "GW_UNSAMPLED" not in os.environ  # the plain build runs them all, in a fifth of the time
TIMEOUT = 120
FEW = ("--games", "40")

FLOOR = [".  .  .  .  .  ."] * 6
PLAIN = {
    "format": 1,
    "seed": 1,
    "budget": {"moves": 10},
    "objectives": [{"type": "collect", "target": "red", "count": 14}],
    "drops": {"red": 1, "yellow": 1, "green": 1, "blue": 1, "purple": 1},
    "expected": "normal",
    "board": {"terrain": FLOOR},
}


def level(name, /, **changes):
    """A small sound level. A change to None removes the key."""
    merged = {**copy.deepcopy(PLAIN), "id": name, **changes}
    return {key: value for key, value in merged.items() if value is not None}


FUSE = {"name": "fuse", "symbol": "Fu", "layer": "pieces", "most_hits": 9, "hit_by": ["beside", "blast"],
        "falls": True, "countdown": True}


def layer(**tokens):
    """Six rows of six, as in layer(C4="I1")."""
    return ["  ".join(tokens.get(f"{column}{row}", ".") for column in "ABCDEF") for row in range(1, 7)]


def sealed(name, /, **changes):
    """Its one finding is the error target-unreachable, at A6."""
    board = {"terrain": layer(A5="#", B5="#", B6="#"), "under": layer(A6="J1", D3="J1")}
    return level(name, board=board, objectives=[{"type": "clear", "target": "jelly"}], options={"specials": []},
                 spawners=[{"cell": "A6"}], **changes)


def codes(report):
    return [found["code"] for found in report["diagnostics"]]


class Case(unittest.TestCase):
    maxDiff = None

    def setUp(self):
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.folder = Path(scratch.name).resolve()
        inherited = {key: value for key, value in os.environ.items()
                     if not key.startswith(("GIT_", "LC_", "LANG", "NO_COLOR", "XDG_"))}
        self.env = {**inherited, "LC_ALL": "C.UTF-8", "TERM": "xterm", "HOME": str(self.folder / ".home"),
                    "PATH": f"{TOOL.parent}:{os.environ['PATH']}", "GIT_CONFIG_NOSYSTEM": "1",
                    "GIT_CEILING_DIRECTORIES": str(self.folder.parent)}
        (self.folder / ".home").mkdir()

    def write(self, name, content):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        if isinstance(content, dict):
            content = json.dumps(content, indent=2, ensure_ascii=False) + "\n"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    def read(self, name):
        return (self.folder / name).read_text()

    def library(self, *levels, folder="levels", **settings):
        """Writes the levels, and a library file with one chapter of them."""
        for each in levels:
            self.write(f"{folder}/{each['id']}.json", each)
        chapters = [{"name": "One", "levels": [each["id"] for each in levels]}]
        self.write(f"{folder}/gemwright.json", json.dumps({"format": 1, "chapters": chapters, **settings}, indent=4))

    def snapshot(self):
        return {path: path.read_bytes() for path in self.folder.rglob("*") if path.is_file()}

    def command(self, *words, status=0, env=None, cwd="", **options):
        """Runs any program. A status of None accepts 0 and 1."""
        options = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE, **options}
        done = subprocess.run(words, cwd=self.folder / cwd, env={**self.env, **(env or {})}, encoding="utf-8",
                              timeout=TIMEOUT, check=False, **options)
        self.assertIn(done.returncode, (0, 1) if status is None else (status,),
                      f"{words}\n{(done.stdout or '')[-2000:]}{done.stderr}")
        return done

    def tool(self, *words, **options):
        return self.command(TOOL, *words, **options)

    def json(self, *words, **options):
        return json.loads(self.tool(*words, "--format", "json", **options).stdout)

    def refused(self, *words, **options):
        """What a wrong call prints."""
        done = self.tool(*words, status=2, **options)
        self.assertEqual(done.stdout, "")
        return done.stderr

    def git(self, *words, **options):
        return self.command("git", "-c", "user.name=Test", "-c", "user.email=test@example.invalid", *words, **options)

    def commit(self, **options):
        if not (self.folder / ".git").exists():
            self.git("init", "--initial-branch=main")
            self.write(".git/info/exclude", ".home\n")
        self.git("add", "--all")
        return self.git("commit", "--message", "Change", **options)


class Tap(unittest.TestResult):
    def stopTest(self, test):
        problems = [text for _, text in self.failures + self.errors]
        skip = f" # SKIP {self.skipped[0][1]}" if self.skipped else ""
        print(f"{'not ok' if problems else 'ok'} {self.testsRun} {test.id().removeprefix('__main__.')}{skip}")
        print("".join(problems), end="", file=sys.stderr)
        self.failed = getattr(self, "failed", False) or bool(problems)
        self.failures, self.errors, self.skipped = [], [], []


def main():
    """Runs the tests of the calling file, or those whose names hold the first argument."""
    loader = unittest.TestLoader()
    loader.testNamePatterns = [f"*{word}*" for word in sys.argv[1:]] or None
    suite = loader.loadTestsFromModule(sys.modules["__main__"])
    if SAMPLED and not sys.argv[1:]:
        suite = unittest.TestSuite([test for case in suite for test in case][::2])
    print(f"1..{suite.countTestCases()}")
    sys.exit(suite.run(Tap()).failed)
