"""The npm package, used from its tarball."""

import json
import os
import sys
from pathlib import Path

from harness import SOURCE, Case, main

HERE = Path(__file__).resolve().parent
LIBRARY = os.environ["GEMWRIGHT_LIBRARY"]
PACKAGE = Path(os.environ["GEMWRIGHT_PACKAGE"])


class Package(Case):
    def test_from_its_tarball_it_plays_the_native_games(self):
        self.assertLess((PACKAGE / "gemwright.wasm").stat().st_size, 500_000)
        npm = ("npm", "--offline", "--silent", "--no-audit", "--no-update-notifier")
        tarball = self.command(*npm, "pack", PACKAGE).stdout.strip()
        self.write("package.json", {"private": True, "type": "module"})
        self.command(*npm, "install", f"./{tarball}")
        installed = self.folder / "node_modules/gemwright"
        self.assertCountEqual([path.name for path in installed.iterdir()], [
            "LICENSE", "README.md", "gemwright.d.ts", "gemwright.js", "gemwright.wasm", "node.js", "package.json"])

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
