"""The installed library and the examples, used as a studio would use them."""

import ctypes
import json
import os
import re
import shutil
from pathlib import Path

from harness import SOURCE, Case, layer, level, main

EXAMPLES = SOURCE / "data/examples"
LIBRARY = Path(os.environ["GEMWRIGHT_LIBRARY"])
DECLARATION = r"^\w.*\b(gemwright_\w+) \(.*\);$"
BUSY = level("busy", seed=2**32 - 1, board={"terrain": layer(), "pieces": layer(C4="I2")},
             portals=[{"from": "A6", "to": "F1"}])


def keys_of(value, name="file"):
    """Pairs of an object's own key and one of the keys in it."""
    if isinstance(value, list):
        return {pair for entry in value for pair in keys_of(entry, name)}
    members = value.items() if isinstance(value, dict) else ()
    return {pair for key, member in members for pair in {(name, key), *keys_of(member, key)}}


class Examples(Case):
    def setUp(self):
        super().setUp()
        self.write("busy.json", BUSY)
        self.tool("export", "busy.json", "--output", "shipped.json")

    def export_gallery(self):
        names = [entry["name"] for entry in self.json("gallery")["entries"]]
        self.tool("gallery", *names, "--output", "gallery", "--examples")
        self.tool("export", "gallery", "--output", "gallery.json")
        return json.loads(self.read("gallery.json"))

    def test_the_library_exports_the_header_and_needs_only_the_c_library(self):
        header = (SOURCE / "core/runtime/api/include/gemwright.h").read_text()
        exported = self.command("nm", "--dynamic", "--defined-only", "--just-symbols", LIBRARY).stdout.split()
        self.assertCountEqual(exported, re.findall(DECLARATION, header, re.MULTILINE))
        needed = re.findall(r"NEEDED +(\w+)", self.command("objdump", "-p", LIBRARY).stdout)
        self.assertEqual(set(needed) - {"libm"}, {"libc"})

        copied = list(re.finditer(DECLARATION, (EXAMPLES / "love/gemwright.lua").read_text(), re.MULTILINE))
        self.assertGreater(len(copied), 20)
        for declaration in copied:
            self.assertIn(declaration[0], header.splitlines())

    def test_a_null_handle_is_harmless_in_every_function(self):
        header = (SOURCE / "core/runtime/api/include/gemwright.h").read_text()
        library = ctypes.CDLL(str(LIBRARY))
        calls = re.findall(r"^(.*?)(gemwright_\w+) \(((?:const )?Gemwright.*)\);", header, re.MULTILINE)
        self.assertGreater(len(calls), 70)
        for result, name, parameters in calls:
            function = getattr(library, name)
            function.restype = ctypes.c_char_p if "*" in result else None if "void" in result else ctypes.c_int
            for text in (None, b"pieces"):
                rest = [text if "char" in parameter else 0 for parameter in parameters.split(",")[1:]]
                allowed = [b"there are no levels"] if name == "gemwright_levels_verify" else [None, b"", 0, -1]
                self.assertIn(function(None, *rest), allowed, name)

    def test_an_export_that_is_read_takes_at_most_twice_its_size(self):
        class Usage(ctypes.Structure):
            _fields_ = [(name, ctypes.c_size_t) for name in "arena a b c mapped d e used f g".split()]

        def allocated():
            usage = libc.mallinfo2()
            return usage.used + usage.mapped

        libc, library = ctypes.CDLL(None), ctypes.CDLL(str(LIBRARY))
        libc.mallinfo2.restype = Usage
        library.gemwright_levels_read.restype = ctypes.c_void_p
        export = json.loads(self.read("shipped.json"))
        text = json.dumps({**export, "levels": export["levels"] * 200}, separators=(",", ":")).encode()
        before = allocated()
        levels = ctypes.c_void_p(library.gemwright_levels_read(text))
        self.assertLess(allocated() - before, 2 * len(text))
        self.assertEqual(library.gemwright_levels_count(levels), 200)
        library.gemwright_levels_free(levels)

    def test_as_a_subproject_and_then_through_pkg_config(self):
        def run(program, **options):
            with open(self.folder / "shipped.json") as levels:
                self.assertRegex(self.command(program, stdin=levels, **options).stdout,
                                 r"^busy: (won|lost) after \d+ moves\n$")

        shutil.copytree(EXAMPLES / "c", self.folder / "game")
        (self.folder / "game/subprojects").mkdir()
        (self.folder / "game/subprojects/gemwright").symlink_to(SOURCE)
        prefix = self.folder / "prefix"
        self.command("meson", "setup", "build", "game", "--buildtype=plain", f"--prefix={prefix}", "--libdir=lib",
                     env={"PKG_CONFIG_LIBDIR": str(prefix), "CC": "cc"})
        self.command("meson", "install", "-C", "build")
        run(self.folder / "build/first-moves")

        flags = self.command("pkg-config", "--cflags", "--libs", "gemwright",
                             env={"PKG_CONFIG_LIBDIR": str(prefix / "lib/pkgconfig")}).stdout.split()
        self.command("cc", "-std=c99", "-pedantic", "-Wall", "-Werror", "game/first-moves.c", "-o", "linked", *flags)
        run(self.folder / "linked", env={"LD_LIBRARY_PATH": str(prefix / "lib")})

    def test_loves_animation_ends_on_the_rules_board(self):
        self.tool("export", SOURCE / "data/starter", "--output", "starter.json")
        self.export_gallery()
        for name in "starter.json", "gallery.json":
            said = self.command("love", SOURCE / "tests/game/love", EXAMPLES / "love", name,
                                env={"GEMWRIGHT_LIBRARY": str(LIBRARY)}).stdout
            self.assertEqual(re.findall(r"^(\S+)\t[1-9]\d*$", said, re.MULTILINE),
                             [each["id"] for each in json.loads(self.read(name))["levels"]
                              if each["rules"] == "swap"], said)

    def test_godot_loads_a_level(self):
        def load(name, status):
            return self.command("godot3-server", "--path", EXAMPLES / "godot", "--script", "print_levels.gd",
                                env={"GEMWRIGHT_LEVELS": str(self.folder / name)}, status=status)

        self.assertIn("busy: 6x6, 10 moves, seed 4294967295\n  ice with 2 hits at column 2, row 3\n",
                      load("shipped.json", 0).stdout)
        self.assertIn("not in version 1", load("busy.json", 1).stderr)

        # A collectible has no symbol, and an item's may begin with that of an obstacle.
        self.library(level("odd", board={"terrain": layer(), "pieces": layer(A1="Cl1", B1="Ch", C1="r*"),
                                         "over": layer(D1="C1")}),
                     collectibles=[{"name": "pearl"}], items=[{"name": "cherry", "symbol": "Ch"}],
                     obstacles=[{"name": "clam", "symbol": "Cl", "layer": "pieces", "hit_by": ["beside"],
                                 "yields": "pearl"}])
        shipped = json.loads(self.tool("export", "levels").stdout)
        del shipped["levels"][0]["budget_unit"]
        self.write("odd.json", shipped)
        self.assertRegex(load("odd.json", 0).stdout, r"odd: 6x6, 10 moves, seed \d+\n  clam with 1 hits [^\n]*\n\s*$")

        # Hits of two digits, and parameters after them.
        self.library(level("wide", format=2, board={"terrain": layer(), "pieces": layer(A6="Cb12:2x1", B6="Cb12:2x1")}),
                     folder="wide", format=2,
                     obstacles=[{"name": "cabinet", "symbol": "Cb", "layer": "pieces", "hit_by": ["beside"],
                                 "most_hits": 99, "parameters": ["size"]}])
        self.tool("export", "wide", "--output", "wide.json")
        self.assertIn("cabinet with 12 hits at column 1, row 5", load("wide.json", 0).stdout)
        self.assertEqual([each["id"] for each in self.export_gallery()["levels"]],
                         re.findall(r"^(\S+): \d+x", load("gallery.json", 0).stdout, re.MULTILINE))

    def test_unitys_fields_and_the_manual_have_every_key(self):
        classes = {"LevelFile": "file", "Options": "options", "Step": "tutorial", "SpawnRule": "spawn_rules",
                   "CellProperties": "cell_properties"}
        fields = {(classes.get(name, name.lower() + "s"), field)
                  for name, body in re.findall(r"public (?:partial )?class (\w+)(.*?)\n    }",
                                               (EXAMPLES / "unity/GemwrightLevels.cs").read_text(), re.DOTALL)
                  for names in re.findall(r"public \S+ ([\w, ]+?)(?: = .*)?;", body) for field in names.split(", ")}
        starter = self.tool("export", SOURCE / "data/starter").stdout
        keys = keys_of(json.loads(self.read("shipped.json"))) | keys_of(json.loads(starter))
        keys |= keys_of(self.export_gallery())
        manual = (SOURCE / "docs/resolved.md").read_text()
        # An export has a key that is younger than the first release only where a level uses it.
        younger = set(re.findall(r"^\| `(?:\w+\.)?(\w+)` .*It needs version", manual, re.MULTILINE))
        younger |= {"conditions", "effects", "specials", "combinations", "blasts", "cell_properties"}
        self.assertEqual({field for field in fields if not younger & set(field) or field in keys}, keys)
        self.assertEqual({key for _, key in keys if not re.search(rf"[`.]{key}`", manual)}, set())


if __name__ == "__main__":
    main()
