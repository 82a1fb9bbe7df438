"""The gallery's example levels are sound and tuned, and each shows what its entry is good for."""

import json
import re
import shutil
import unittest

from harness import FEW, SANITIZED, SOURCE, Case, codes, main

GALLERY = SOURCE / "data/gallery"
ENTRIES = sorted(path for path in GALLERY.iterdir() if path.is_dir())
EXAMPLES = [path for path in GALLERY.glob("*/*.json") if path.name != "gemwright.json"]
# What an entry without obstacles is about, as keys that undo it.
UNDONE = {"conveyor": {"conveyors": []}, "dispenser": {"spawn_rules": []}, "tap": {"rules": "swap"},
          "classic-specials": {"options": {"specials": []}}, "double-bombs": {"options": {}},
          "power-ups": {"options": {}}}


def without(example, entry, kinds):
    if not kinds:
        return {**example, **UNDONE[entry]}
    token = re.compile(rf"\b({'|'.join(kind['symbol'] for kind in kinds)})\d\S*")
    board = {name: [token.sub(".", row) for row in rows] for name, rows in example["board"].items()}
    return {**example, "board": board}


class Examples(Case):
    def pass_rates(self, path, bot="greedy"):
        return {each["id"]: each["pass_rate"]
                for each in self.json("simulate", path, "--games", "200", "--bot", bot)["levels"]}

    def test_each_entry_has_one_without_findings(self):
        # A sanitizer finds as much in a few games; the ratings need all of them.
        report = self.json("check", GALLERY, *((*FEW, "--ignore", "simulation") if SANITIZED else ()))
        self.assertEqual((report["levels"], codes(report)), (len(EXAMPLES), []))
        self.tool("fmt", "--check", *ENTRIES)

    @unittest.skipIf(SANITIZED, "it needs many games")
    def test_greedy_is_twenty_points_above_random(self):
        greedy, random = self.pass_rates(GALLERY), self.pass_rates(GALLERY, "random")
        self.assertEqual(sorted(greedy), sorted(path.stem for path in EXAMPLES))
        self.assertEqual([name for name in greedy if greedy[name] - random[name] < 0.2], [])

    @unittest.skipIf(SANITIZED, "it needs many games")
    def test_each_turns_on_its_mechanic(self):
        for entry in ENTRIES:
            settings, example = (json.loads((entry / f"{name}.json").read_text()) for name in ["gemwright", entry.name])
            kinds = settings.get("obstacles", []) + settings.get("collectibles", [])
            if {kind["name"] for kind in kinds} & {objective.get("target") for objective in example["objectives"]}:
                continue
            shutil.copytree(entry, self.folder / entry.name)
            self.write(f"{entry.name}/{entry.name}.json", without(example, entry.name, kinds))
            change = self.pass_rates(entry.name)[entry.name] - self.pass_rates(entry)[entry.name]
            self.assertGreaterEqual(abs(change), 0.1, entry.name)


if __name__ == "__main__":
    main()
