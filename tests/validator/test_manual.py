"""The manual: its commands run, its examples are sound, and its links lead somewhere."""

import json
import re
import shutil
import unittest

from harness import SANITIZED, SOURCE, Case, codes, layer, level, main

PAGES = [SOURCE / "README.md", *sorted((SOURCE / "docs").glob("*.md"))]
KIT = "Assets/JellyGarden/Resources/Levels"


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", page.read_text(), re.MULTILINE | re.DOTALL)


def anchors(page):
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-")
            for heading in re.findall(r"^#+ (.*)", page.read_text(), re.MULTILINE)}


class Manual(Case):
    def lay_out_a_studio(self):
        """What the commands in the manual take for granted."""
        shutil.rmtree(self.folder / "levels", ignore_errors=True)
        self.library(level("07"), level("08", seed=2, budget={"moves": 11}), simulation={"games": 40},
                     ratings={"normal": [0.05, 0.95]})
        self.write("attempts.csv", "level,result\n07,won\n07,lost\n")
        self.write("play-test-Ann.csv", "level,result\n07,won\n")
        self.write("export.csv", "stage,tries,passes\n07,10,4\n")
        self.write(f"{KIT}/1.txt", "MODE 0\nSIZE 5/5\nLIMIT 0/20\nCOLOR LIMIT 5\nSTARS 100/200/300\n"
                   + "10 10 10 10 10\n" * 5)
        self.commit()

    @unittest.skipIf(SANITIZED, "that build has no WebAssembly")
    def test_every_call_of_the_validator_runs(self):
        count = 0
        for page in PAGES:
            calls = [line for block in blocks(page, "sh") for line in block.splitlines()
                     if re.match(r"(parallel )?gemwright ", line)]
            if calls:
                shutil.rmtree(self.folder / ".git", ignore_errors=True)
                self.lay_out_a_studio()
            for call in calls:
                self.command("bash", "-c", call)
                count += 1
        self.assertGreater(count, 20)

    def test_the_example_files_are_sound(self):
        for name in ["format.md", "obstacles.md"]:
            for text in blocks(SOURCE / "docs" / name, "json"):
                self.write(f"{name}/{'level' if 'board' in text else 'gemwright'}.json", text)
            report = self.json("check", name, "--no-sim", "--ignore", "level-overloaded")
            self.assertEqual((report["levels"], codes(report)), (1, []), name)
            self.assertGreater(self.json("simulate", name, "--games", "40")["levels"][0]["wins"], 0)

    def test_the_cookbook_plays(self):
        for text in blocks(SOURCE / "docs" / "cookbook.md", "json"):
            obstacle = json.loads(text)
            board = {"terrain": layer(), obstacle["layer"]: layer(B5=obstacle["symbol"], C5=obstacle["symbol"])}
            self.library(level("with", board=board), level("without"), obstacles=[obstacle])
            self.assertEqual(codes(self.json("check", "levels", "--no-sim")), [], obstacle["name"])
            games = self.json("simulate", "levels", "--games", "100")["levels"]
            self.assertNotEqual(games[0]["moves_played"], games[1]["moves_played"], obstacle["name"])

    def test_links(self):
        for page in PAGES:
            for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text()):
                target = page.parent / path if path else page
                self.assertTrue(target.exists(), f"{page.name}: {path}")
                self.assertTrue(not anchor or anchor in anchors(target), f"{page.name}: {path}#{anchor}")


if __name__ == "__main__":
    main()
