"""The npm package, used from its tarball."""

import json
import os
import re
import shutil
import sys
from pathlib import Path

from harness import SOURCE, Case, level, main

HERE = Path(__file__).resolve().parent
LIBRARY = os.environ["GEMWRIGHT_LIBRARY"]
PACKAGE = Path(os.environ["GEMWRIGHT_PACKAGE"])


class Package(Case):
    def test_it_is_small_and_binds_the_whole_header(self):
        self.assertLess((PACKAGE / "gemwright.wasm").stat().st_size, 500_000)
        header = (SOURCE / "core/runtime/api/include/gemwright.h").read_text()
        declared = set(re.findall(r"^\w.*\bgemwright_(\w+) \(", header, re.MULTILINE))
        bound = set(re.findall(r"'(\w+)'", (PACKAGE / "gemwright.js").read_text()))
        # Each of those gives one member of what "game_event" gives whole.
        self.assertEqual({name for name in declared - bound if not name.startswith("game_event_")}, set())

    def test_from_its_tarball_it_verifies_replays_and_plays_the_native_games(self):
        npm = ("npm", "--offline", "--silent", "--no-audit", "--no-update-notifier")
        tarball = self.command(*npm, "pack", PACKAGE).stdout.strip()
        self.write("package.json", {"private": True, "type": "module"})
        self.command(*npm, "install", f"./{tarball}")
        installed = self.folder / "node_modules/gemwright"
        self.assertCountEqual([path.name for path in installed.iterdir()], [
            "LICENSE", "README.md", "gemwright.d.ts", "gemwright.js", "gemwright.wasm", "node.js", "package.json"])

        self.write("plain.json", level("plain", name="Größe 寶石 💎", properties={"coins": 5}))
        self.tool("export", "plain.json", "--output", "levels.json")
        used = self.command("node", shutil.copy(HERE / "package.mjs", self.folder), "levels.json")
        self.assertEqual(f"gemwright {used.stdout}", self.tool("--version").stdout)
        self.assertNotIn("level_changed", self.json("play", "plain.json", "--verify", "replay.json"))
        self.write("changed.json", level("plain", options={"scoring": {"item": 1}}))
        self.assertTrue(self.json("play", "changed.json", "--verify", "replay.json")["level_changed"])
        self.assertIn("another version", self.tool("play", "changed.json", "--verify", "replay.json").stdout)

        names = [entry["name"] for entry in self.json("gallery")["entries"]]
        self.tool("gallery", *names, "--output", "gallery", "--examples")
        self.tool("export", "gallery", "--output", "levels.json")
        exported = json.loads(self.read("levels.json"))
        others = json.loads(self.tool("export", SOURCE / "data/starter").stdout)["levels"]
        exported["levels"] += [each for each in others if each["rules"] != "swap"]
        self.write("levels.json", exported)
        native = self.command(sys.executable, HERE / "native_player.py", LIBRARY, "levels.json", "1").stdout
        self.assertEqual(self.command("node", HERE / "play.mjs", installed, "levels.json", "1").stdout, native)
        self.assertEqual(len({line.split()[2] for line in native.splitlines()}), len(exported["levels"]))


main()
