"""The programs that are installed under $GW_PREFIX do their main jobs."""
import json
import os
import subprocess
import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "editor"))
import harness  # noqa: E402

PREFIX = Path(os.environ["GW_PREFIX"])
STARTER = PREFIX / "share/gemwright/starter"


def check(library):
    done = subprocess.run([PREFIX / "bin/gemwright", "check", library], cwd="/", stdout=subprocess.PIPE, text=True,
                          check=False)
    return done.returncode, done.stdout


def test_validator_checks_a_library(editor):
    status, said = check(STARTER)
    levels = [path for path in STARTER.glob("*.json") if path.name != "gemwright.json"]
    assert status == 0 and f"Checked {len(levels)} levels" in said, said
    editor.write("one.json", harness.plain_level("one", budget={"moves": 0}))
    status, said = check(editor.library)
    assert status == 1 and "one.json" in said, said


def test_editor_opens_the_starter_library(editor):
    first = min(STARTER.glob("*.json"))
    original = json.loads(first.read_text())
    editor.command = [PREFIX / "bin/gemwright-editor"]
    editor.start(None)
    editor.click("Try the Starter Library")
    editor.wait(lambda: editor.windows()[0].name == original["name"], "the first level")
    editor.make_hole("D4")
    editor.save()
    assert json.loads(next(editor.home.rglob(first.name)).read_text())["board"] != original["board"]


harness.main(globals())
