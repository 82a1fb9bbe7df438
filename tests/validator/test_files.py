"""The commands that write files: `fmt`, `init` and `new`."""

import json
import os

from harness import Case, codes, layer, level, main, sealed


class Format(Case):
    def test_check_tells_and_fmt_rewrites_once(self):
        self.library(level("a", properties={"music": 0.1}), sealed("b"))
        self.write("levels/package.json", '{"name":"theirs"}')
        before = self.snapshot()
        wanted = ["levels/gemwright.json", "levels/a.json", "levels/b.json"]
        self.assertEqual(self.json("fmt", "--check", status=1)["changed"], wanted)
        self.assertEqual(self.snapshot(), before)

        self.assertEqual(self.json("fmt")["changed"], wanted)
        self.assertEqual(json.loads(self.read("levels/a.json")), level("a", properties={"music": 0.1}))
        self.assertEqual(self.read("levels/package.json"), '{"name":"theirs"}')
        self.assertEqual(self.json("fmt", "--check")["changed"], [])

    def test_other_encodings_are_not_canonical(self):
        self.write("a.json", level("a"))
        self.tool("fmt")
        canonical = self.read("a.json")
        for saved in (canonical.encode("utf-8-sig"), canonical.encode("utf-16"), canonical.encode("utf-16-be")):
            path = self.write("a.json", saved)
            self.tool("fmt", "--check", status=1)
            self.tool("fmt")
            self.assertEqual(path.read_bytes(), canonical.encode())

    def test_only_the_named_file_is_touched(self):
        self.library(level("a"), level("b"))
        self.assertEqual(self.json("fmt", "levels/a.json")["changed"], ["levels/a.json"])
        self.assertEqual(self.json("fmt", "levels/gemwright.json")["changed"], ["levels/gemwright.json"])

    def test_a_file_with_an_error_is_reported_and_kept(self):
        self.write("cut.json", json.dumps(level("cut"))[:-9])
        self.write("token.json", level("token", board={"terrain": layer(A1="?")}))
        self.write("draft.json", level("draft", draft=True, budget={"moves": 0}))
        self.write("newer.json", level("newer", format=99))
        self.write("gemwright.json", '{"format":1,"chapters":7}')
        before = self.snapshot()
        said = self.tool("fmt", status=1).stderr
        self.assertEqual(self.snapshot(), before)
        self.assertIn("gemwright.json", said)

        (self.folder / "gemwright.json").unlink()
        said = self.tool("fmt", status=1).stderr
        for code in ("json-syntax", "token-unknown", "field-invalid", "format-newer"):
            self.assertIn(code, said)
        self.assertLess(self.snapshot().items(), before.items())


class Create(Case):
    def test_a_new_library_and_its_new_levels_pass_every_check(self):
        self.tool("init", "levels", "--name", "Meadow")
        self.assertEqual(self.json("new", "levels")["created"], ["levels/level-2.json"])
        self.tool("new", "levels")
        self.tool("new", "levels/more/Thin ice", "--shape", "diamond", "--size", "9x9", "--name", "Thin ice")
        self.assertEqual(codes(self.json("check", "levels")), [])
        self.tool("fmt", "--check")
        settings = json.loads(self.read("levels/gemwright.json"))
        self.assertEqual((settings["name"], settings["chapters"][0]["levels"]),
                         ("Meadow", ["level-1", "level-2", "level-3", "thin-ice"]))

    def test_a_new_level_repeats_no_other(self):
        self.tool("new", "a.json")
        self.write("b.json", self.read("a.json").replace('"a"', '"b"'))
        (self.folder / "a.json").unlink()
        self.tool("new", "a.json")
        self.assertEqual(codes(self.json("check")), [])

    def test_init_among_levels_adds_only_the_library_file(self):
        self.write("a.json", level("a"))
        self.assertEqual(self.json("init")["created"], ["gemwright.json"])
        self.assertEqual(codes(self.json("check", "--no-sim")), [])

    def test_new_in_a_named_chapter(self):
        self.write("gemwright.json", {"format": 1, "chapters": [{"name": "Sea", "levels": []},
                                                                {"name": "Sky", "levels": []}]})
        self.tool("new", "--id", "wave", "--chapter", "Sea", "--seed", "77")
        self.assertEqual([each["levels"] for each in json.loads(self.read("gemwright.json"))["chapters"]],
                         [["wave"], []])
        self.assertEqual(json.loads(self.read("wave.json"))["seed"], 77)

    def test_nothing_is_replaced_and_a_refusal_writes_nothing(self):
        self.library(level("a"))
        self.write(".gitlab-ci.yml", "ours: {}\n")
        os.symlink("nowhere", self.folder / "levels/link.json")
        before = self.snapshot()
        self.assertIn("gemwright merge", self.tool("init", "levels", "--ci", "gitlab").stdout)
        for words, said in [(["levels/a.json"], "taken"), (["levels/link.json"], "taken"),
                            (["levels/other/a.json"], "has the id"), (["levels", "--id", "../up"], "not an id"),
                            (["levels", "--size", "2x2"], "no playable level"), (["levels", "--size", "17x2"], "16"),
                            (["levels", "--chapter", "Two"], "no chapter")]:
            self.assertIn(said, self.refused("new", *words))
        self.assertEqual(self.snapshot(), before)

    def test_init_asks_on_a_terminal(self):
        keyboard, terminal = os.openpty()
        self.addCleanup(os.close, keyboard)
        self.addCleanup(os.close, terminal)
        os.write(keyboard, b"y\n\nYes\n")
        self.assertEqual(self.json("init", "levels", stdin=terminal, stderr=terminal)["created"][2:],
                         [".github/workflows/gemwright.yml", ".pre-commit-config.yaml"])


if __name__ == "__main__":
    main()
