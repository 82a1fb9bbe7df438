"""What holds for very many levels. A sanitizer's own memory would hide it."""

import os
import subprocess

from harness import TOOL, Case, level, main


class ManyLevels(Case):
    def megabytes(self, *words):
        child = subprocess.Popen([TOOL, *words, "--output", "result"], cwd=self.folder, env=self.env)
        _, status, usage = os.wait4(child.pid, 0)
        child.returncode = status
        self.assertEqual(status, 0)
        return usage.ru_maxrss // 1024

    def test_memory_stays_small_and_a_summary_fits_github(self):
        terrain = [". " * 16] * 16
        for folder, token in ("old", "."), ("new", "J1"):
            board = {"terrain": terrain, "under": [f"{token} " * 16] * 16}
            self.library(*[level(f"l{n}", board=board) for n in range(1000)], folder=folder)
        self.assertLess(self.megabytes("export", "new"), 80)
        for kind in "json", "markdown":
            self.assertLess(self.megabytes("diff", "old", "new", "--no-sim", "--format", kind), 80)
        self.assertLess(len(self.read("result").encode()), 2 ** 20)
        self.assertIn("no room", self.read("result"))


if __name__ == "__main__":
    main()
