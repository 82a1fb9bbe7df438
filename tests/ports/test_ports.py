"""The packages of a release, unpacked outside the checkout and used as a studio would. ./dev test-ports runs this."""

import functools
import json
import os
import queue
import re
import shutil
import subprocess
import tempfile
import threading
import time
from pathlib import Path

import bindings
import calls
from harness import SOURCE, TIMEOUT, TOOL, Case, layer, level, main
from png import png

HERE = Path(__file__).resolve().parent
PACKAGES = Path(os.environ["GEMWRIGHT_PACKAGES"]).resolve()
GODOT = os.environ["GODOT"]
SHARED = tempfile.TemporaryDirectory()
WORK = Path(SHARED.name)
GAMES = {"gallery": 3, "starter": 1, "words": 3}
PREFIXES = {"linux-x86_64": "", "linux-arm64": "aarch64-linux-gnu-", "windows-x86_64": "x86_64-w64-mingw32-"}
# They are part of the system.
SYSTEM_LIBRARIES = {"libc.so.6", "libm.so.6", "ld-linux-aarch64.so.1", "KERNEL32.dll", "msvcrt.dll"}
# What neither the gallery nor the starter library has.
WORDS = level("words", name="Größe 💎 \"水\"", properties={"music": "Für Elise 🎹"}, format=2,
              objectives=[{"type": "combine", "first": "bomb", "count": 1}],
              board={"terrain": layer(), "pieces": layer(C6="Ml1")},
              cell_properties=[{"cell": f"{column}{row}", "properties": {"tile": "groß"}}
                               for column in "ABCDEF" for row in range(1, 7)])


@functools.cache
def unpacked(pattern):
    archive, = PACKAGES.glob(pattern)
    folder = Path(tempfile.mkdtemp(prefix="with space ", dir=WORK))
    shutil.unpack_archive(archive, folder)
    top, = folder.iterdir()
    return top


def c_library(platform):
    return unpacked(f"libgemwright-*-{platform}.*[zp]")


def unity_package():
    return unpacked("gemwright-unity-*.tgz")


@functools.cache
def exported(name):
    def tool(*words):
        return subprocess.run([TOOL, *words], cwd=WORK, stdout=subprocess.PIPE, check=True).stdout

    if name == "gallery":
        entries = json.loads(tool("gallery", "--format", "json"))["entries"]
        tool("gallery", *(entry["name"] for entry in entries), "--output", name, "--examples")
    elif name == "words":
        (WORK / name).mkdir()
        (WORK / name / "words.json").write_text(json.dumps(WORDS))
        (WORK / name / "gemwright.json").write_text(json.dumps({
            "format": 2, "level_properties": [{"type": "text", "name": "music"}],
            "cell_properties": [{"type": "text", "name": "tile"}], "collectibles": [{"name": "flour"}],
            "obstacles": [{"name": "mill", "symbol": "Ml", "layer": "pieces", "hit_by": ["blast"], "permanent": True,
                           "rules": [{"on": "move", "do": [{"effect": "collect", "what": "flour", "amount": 2}]}]}]}))
    (WORK / f"{name}.json").write_bytes(tool("export", SOURCE / "data/starter" if name == "starter" else name))
    return WORK / f"{name}.json"


@functools.cache
def recording():
    made = calls.Recording(c_library("linux-x86_64") / "lib/libgemwright.so")
    for name, games in GAMES.items():
        made.play_file(exported(name).read_text(), games)
    (WORK / "calls").write_text(made.text())
    return made


class Port(Case):
    def agrees(self, name, *player, **options):
        expected = recording()
        self.command(*player, WORK / "calls", self.folder / "answers", **options)
        *answers, _ = (self.folder / "answers").read_bytes().decode().split(calls.RECORD)
        print(f"# {calls.digest(answers)} {name}")
        wanted, found = expected.hashes(expected.answers), expected.hashes(answers)
        for call, right, answer in zip(expected.calls, expected.answers, answers):
            if answer != right:
                self.fail(f"{name} differs on {[each for each in wanted if wanted[each] != found[each]]}, first in "
                          f"{call[:200].split(calls.FIELD)}: {answer!r} is not {right!r}")
        self.assertEqual(found, wanted)


class C(Port):
    def build(self, platform):
        library = c_library(platform)
        self.command(PREFIXES[platform] + "gcc", "-O1", "-Wall", "-Werror", HERE / "player.c", "-o", "player.exe",
                     f"-I{SOURCE}/data/ports/extension", f"-I{library}/include", f"-L{library}/lib", "-lgemwright")
        return library / "lib"

    def test_the_games_cover_the_gallery_and_every_function(self):
        made = recording()
        examples = {json.loads(path.read_text())["id"] for path in SOURCE.glob("data/gallery/*/*.json")
                    if path.name != "gemwright.json"}
        self.assertEqual(examples - set(made.starts), set())
        self.assertEqual(set(made.methods) - made.telling, set())
        self.assertGreater(min(made.endings["won"], made.endings["lost"]), 10)
        print(f"# {calls.digest(made.answers)} is the hash of {len(made.calls)} calls, in {made.endings.total()} "
              f"games of {len(made.starts)} levels")

    def test_natively(self):
        self.agrees("natively", "./player.exe", env={"LD_LIBRARY_PATH": str(self.build("linux-x86_64"))})

    def test_on_arm_under_qemu(self):
        self.agrees("on ARM under QEMU", "qemu-aarch64", "-L", "/usr/aarch64-linux-gnu",
                    "-E", f"LD_LIBRARY_PATH={self.build('linux-arm64')}", "player.exe")

    def test_on_windows_under_wine(self):
        shutil.copy(self.build("windows-x86_64") / "gemwright.dll", self.folder)
        # Making a prefix is slow, so it is kept. It needs neither Wine's Mono nor its browser.
        self.env |= {"WINEPREFIX": os.environ["WINEPREFIX"], "WINEDEBUG": "-all", "DISPLAY": "",
                     "WINEDLLOVERRIDES": "mscoree,mshtml="}
        self.agrees("on Windows under Wine", "wine", "player.exe")

    def test_each_library_exports_only_its_interface_and_needs_no_other_file(self):
        api = [function.name for function in bindings.functions()]
        checked = 0
        for package in *map(c_library, PREFIXES), unity_package(), unpacked("gemwright-godot-*.zip"):
            for path in package.rglob("*"):
                if re.search(r"\.(dll|so|so\.\d+)$", path.name):
                    exports, needs = self.inspect(path)
                    self.assertCountEqual(exports, ["gemwright_godot_init"] if "godot" in path.name else api, path)
                    self.assertEqual(set(needs) - SYSTEM_LIBRARIES, set(), path)
                    self.assertTrue(needs, path)
                    checked += 1
        self.assertEqual(checked, 10)

    def inspect(self, path):
        if path.suffix == ".dll":
            tables = self.command("x86_64-w64-mingw32-objdump", "--private-headers", path).stdout
            names = tables.partition("[Ordinal/Name Pointer] Table")[2].partition("\n\n")[0]
            return re.findall(r"\] .*?(\S+)$", names, re.M), re.findall(r"DLL Name: (\S+)", tables)
        return (self.command("nm", "--dynamic", "--defined-only", "--just-symbols", path).stdout.split(),
                re.findall(r"NEEDED.*\[(.*)\]", self.command("readelf", "--dynamic", path).stdout))


class Node(Port):
    def test_in_node(self):
        self.write("package.json", {"private": True})
        self.command("npm", "install", "--offline", "--no-audit", "--no-fund", *PACKAGES.glob("gemwright-[0-9]*.tgz"))
        shutil.copy(HERE / "player.mjs", self.folder)
        self.write("functions.json", {f"{it.owner}.{it.method}": {"name": it.name.removeprefix("gemwright_"),
                                                                  "receiver": it.receiver, "gives": it.gives}
                                      for it in bindings.methods()})
        self.agrees("in Node", "node", "player.mjs", "functions.json")


class CSharp(Port):
    def build(self):
        self.command("mcs", "-warn:4", "-warnaserror", "-target:library", "-out:Gemwright.Runtime.dll",
                     "-doc:reference.xml", "-nowarn:1591", *unity_package().glob("Runtime/*.cs"))
        self.command("mcs", "-warnaserror", "-reference:Gemwright.Runtime.dll", "-out:Player.exe", HERE / "Player.cs")
        shutil.copy(unity_package() / "Plugins/Linux/libgemwright.so", self.folder)

    def test_through_c_sharp(self):
        self.build()
        self.agrees("through C#", "mono", "Player.exe")

    def test_handles_are_safe(self):
        self.build()
        with exported("words").open() as levels:
            self.assertEqual(self.command("mono", "Player.exe", stdin=levels).stdout.splitlines(), [
                "no such level: True", "a game outlives its levels: True", "null is no move: True",
                "disposed: Gemwright.Levels"])

    def test_the_package_has_unitys_layout(self):
        package = unity_package()
        manifest = json.loads((package / "package.json").read_text())
        self.assertEqual(package.name, "package")
        self.assertEqual(f"gemwright {manifest['version']}\n", self.tool("--version").stdout)
        assets = [path for path in package.rglob("*") if path.suffix != ".meta" and "~/" not in f"{path}/"]
        self.assertCountEqual([Path(f"{path}.meta") for path in assets], package.rglob("*.meta"))
        ids = {re.search(r"^guid: ([0-9a-f]{32})$", path.read_text(), re.M)[1] for path in package.rglob("*.meta")}
        self.assertEqual(len(ids), len(assets))


class Godot(Port):
    project = None

    def setUp(self):
        super().setUp()
        if Godot.project is None:
            project = unpacked("gemwright-godot-*.zip")
            for script in HERE.glob("*.gd"):
                shutil.copy(script, project)
            # As when it is first opened. This is where Godot finds the addon. With --import, 4.6 aborts as it ends.
            self.clean(self.command(GODOT, "--headless", "--path", project, "--editor", "--quit-after", "100"))
            Godot.project = project

    def clean(self, done):
        self.assertNotRegex(done.stdout + done.stderr, "ERROR|WARNING")
        return done.stdout

    def script(self, name, *options):
        return GODOT, *options, "--no-header", "--path", self.project, "--script", name, "--"

    def test_in_godot(self):
        self.agrees("in Godot 4", *self.script("player.gd", "--headless"))

    def test_objects_are_safe_and_the_animation_ends_on_the_rules_board(self):
        for name in "gallery", "starter":
            said = self.clean(self.command(*self.script("addon.gd", "--headless"), exported(name))).splitlines()
            self.assertEqual([line.rpartition(": ")[2] for line in said[:6]], ["true"] * 6, said[:6])
            self.assertEqual(said[6:], [f"{each['id']}: shown rightly"
                                        for each in json.loads(exported(name).read_text())["levels"]])

    def start(self, *words, **options):
        process = self.enterContext(subprocess.Popen(words, env=self.env, encoding="utf-8", **options))
        self.addCleanup(process.terminate)
        return process

    def test_the_scene_is_played_with_the_mouse_and_reloads(self):
        screen = self.start("Xvfb", "-displayfd", "1", "-screen", "0", "600x760x24", stdout=subprocess.PIPE,
                            stderr=subprocess.DEVNULL)
        self.env["DISPLAY"] = ":" + screen.stdout.readline().strip()
        game = self.start(*self.script("scene.gd", "--audio-driver", "Dummy", "--position", "0,0", "--max-fps", "20"),
                          self.folder, WORK / "gallery", stdout=subprocess.DEVNULL, stderr=subprocess.PIPE)
        lines = queue.Queue()
        threading.Thread(target=lambda: [lines.put(line) for line in game.stderr], daemon=True).start()

        def until(message="", **wanted):
            while True:
                line = lines.get(timeout=TIMEOUT)
                self.assertNotIn("SCRIPT ERROR", line)
                state = json.loads(line) if line.startswith("{") else None
                if state and re.match(message or "$", state["message"]) and wanted.items() <= state.items():
                    return state

        def picture(name):
            if folder := os.environ.get("SCREENSHOTS"):
                time.sleep(1)
                self.command("import", "-window", "root", Path(folder).resolve() / f"godot-{name}.png")

        def send(path):
            """As Send to Game does."""
            self.tool("export", path, "--output", "sending.json")
            (self.folder / "sending.json").replace(self.folder / "current.json")

        def move(state):
            (x, y), (to_x, to_y) = state["hint"][0], state["hint"][-1]
            self.command("xdotool", *f"mousemove {x} {y} mousedown 1 mousemove {to_x} {to_y} mouseup 1".split())

        until("Waiting for a level")
        picture("waiting")
        exported("gallery")
        paths = [SOURCE / "data/starter/10-frozen-pond.json", SOURCE / "data/starter/51-jewelers-bench.json",
                 *(next(WORK.glob(f"gallery/**/{name}.json")) for name in ("tap", "cake"))]
        for path in paths:
            name = json.loads(path.read_text())["id"]
            send(path)
            move(until(id=name, moves=0))
            until(id=name, moves=1)
            picture(name)

        # The look is read anew with each level.
        self.write(WORK / "gallery/red.png", png("12ab34", 1024))
        self.write(WORK / "gallery/tile.png", png("563412"))
        self.write(WORK / "gallery/gemwright.json", {"format": 2, "look": {
            "red": {"art": "red.png"}, "board.floor": {"art": "tile.png"}, "blue": {"art": "missing.png"}}})
        send(paths[0])
        until(id="frozen-pond", moves=0)
        time.sleep(1)
        self.command("import", "-window", "root", "-depth", "8", "screen.rgb")
        screen = (self.folder / "screen.rgb").read_bytes()
        self.assertEqual([color for color in ("12ab34", "563412") if bytes.fromhex(color) * 20 not in screen], [])

        self.write("current.json", "{ cut short")
        until("Cannot play")
        send(self.write("easy.json", level("easy", objectives=[{"type": "score", "count": 1}])))
        move(until(id="easy", moves=0))
        until("Well done", moves=1)
        picture("won")
        self.command("xdotool", "click", "1")
        until(id="easy", moves=0)


if __name__ == "__main__":
    with SHARED:
        main()
