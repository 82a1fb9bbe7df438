"""The installed Flatpak in its sandbox, with the real portals. in-flatpak prepares what this needs."""
import base64
import gzip
import json
import os
import re
import subprocess
import sys
from pathlib import Path

SOURCE = Path(__file__).resolve().parents[2]
sys.path.insert(0, str(SOURCE / "tests/editor"))
import harness  # noqa: E402
from harness import plain_level  # noqa: E402

ID = "io.github.gemwright.Gemwright"


class Sandboxed(harness.Editor):
    def __init__(self, folder):
        super().__init__(folder)
        self.command = ["flatpak", "run", "--die-with-parent", ID]
        self.data = self.home / ".var/app" / ID
        self.data.mkdir(parents=True)
        (self.home / ".config").rename(self.data / "config")
        session = {"XDG_RUNTIME_DIR": "/run/user/0", "XDG_CURRENT_DESKTOP": "GNOME"}
        os.environ.update(session)
        subprocess.run(["dbus-update-activation-environment", *session], check=True)
        # Settings have to outlast a run, in whatever way GLib chooses for a sandbox.
        os.environ.pop("GSETTINGS_BACKEND", None)

    # The sandbox has process ids of its own.
    def owns(self, application):
        return application.name == "gemwright-editor"

    def window_search(self):
        return ["--class", "gemwright-editor"]

    def inside(self, program, *arguments, options=(), status=0, cwd=None):
        """What a program prints in the sandbox."""
        done = subprocess.run(["flatpak", "run", f"--command={program}", *options, ID, *arguments], cwd=cwd, text=True,
                              env=os.environ | {"HOME": str(self.home)}, stdin=subprocess.DEVNULL,
                              stdout=subprocess.PIPE, stderr=subprocess.STDOUT, check=False)
        assert done.returncode == status, f"status {done.returncode}: {done.stdout}"
        return done.stdout

    def choose(self, title, path, windows_left=1):
        # The portal's chooser starts at Recent, where it accepts no typed folder.
        search = ["xdotool", "search", "--onlyvisible", "--name", f"^{title}$"]
        chooser = self.wait(lambda: subprocess.run(search, capture_output=True, text=True, check=False).stdout.split(),
                            f"“{title}”")[0]
        harness.xdotool("windowfocus", "--sync", chooser, "key", "alt+Home")
        super().choose(title, path, windows_left)

    def open_through_portal(self):
        self.start(None)
        self.key("ctrl+o")
        self.choose("Open a Library", self.library)

    def wait_for_size(self, size, what):
        self.wait(lambda: self.find("Board").description.startswith(str(size)), what)


def test_a_day_of_work(editor):
    editor.write("one.json", plain_level("one"))
    game = editor.home / "game"
    game.mkdir()
    editor.inside("test", "-e", editor.library, status=1)

    editor.open_through_portal()
    editor.make_hole("A1")
    editor.save()
    assert editor.read("one.json")["board"]["terrain"][0].startswith("_")

    editor.write("one.json", plain_level("one", size=9))
    editor.wait_for_size(9, "the change from outside")

    editor.key("ctrl+r")
    editor.choose("Choose the Folder That the Game Watches", game)
    editor.wait((game / "current.json").exists, "the level to be sent")
    sent = (game / "current.json").read_text()
    assert json.loads(sent)["levels"][0]["id"] == "one" and (game / "one.json").read_text() == sent
    editor.key("ctrl+q")
    editor.wait_for_exit()

    editor.start(None)
    editor.click("library")
    editor.wait_for_size(9, "the recent library")
    editor.make_hole("A1")
    editor.save()
    assert editor.read("one.json")["board"]["terrain"][0].startswith("_")
    editor.key("ctrl+r")
    editor.wait(lambda: (game / "current.json").read_text() != sent, "the game's folder to be remembered")

    # A write that the portal refuses leaves a hidden file.
    assert sorted(os.listdir(editor.library)) == ["one.json"]
    assert sorted(os.listdir(game)) == ["current.json", "one.json"]


def test_deleting_and_undoing(editor):
    for name in "one", "two":
        editor.write(f"{name}.json", plain_level(name))
    editor.open_through_portal()
    editor.find("Board")
    editor.key("ctrl+l")
    editor.click(editor.find("one", editor.find("Cards of Levels")))
    editor.key("Delete", "ctrl+s")
    editor.wait(lambda: not (editor.library / "one.json").exists(), "the level to go")
    editor.key("ctrl+z", "ctrl+s")
    editor.wait((editor.library / "one.json").exists, "the level to come back")
    assert editor.read("one.json") == plain_level("one")


def test_export_to_a_file_granted_alone(editor):
    editor.write("one.json", plain_level("one"))
    target = editor.home / "game/levels.json"
    target.parent.mkdir()
    editor.open_through_portal()
    editor.find("Board")
    editor.focus(editor.windows()[0])
    editor.key("F10", "e", "x")
    editor.choose("Export the Library", target)
    editor.wait(lambda: os.listdir(target.parent) == [target.name] and target.read_text(), "the file, and no other")
    assert json.loads(target.read_text())["levels"][0]["id"] == "one"


def test_sending_into_the_library_replaces_no_level(editor):
    """Each grant has a path of its own, so the editor cannot tell that one folder is inside another."""
    editor.write("one.json", plain_level("one"))
    editor.open_through_portal()
    editor.find("Board")
    (editor.library / "game").mkdir()
    editor.write("game/one.json", plain_level("other"))
    editor.key("ctrl+r")
    editor.choose("Choose the Folder That the Game Watches", editor.library / "game", windows_left=2)
    alert = editor.find("Could Not Send the Level")
    editor.focus(alert)
    editor.key("Escape")
    editor.wait(lambda: editor.lookup("Could Not Send the Level") is None, "the alert to close")
    editor.focus(editor.find("Board"))
    assert editor.read("game/one.json") == plain_level("other")


def test_starter_library(editor):
    editor.start(None)
    editor.click("Try the Starter Library")
    editor.find("Board")
    copy = editor.data / "data/gemwright/my-starter"
    assert sorted(os.listdir(copy)) == sorted(os.listdir(SOURCE / "data/starter"))


def test_validator(editor):
    editor.write("one.json", plain_level("one"))
    grant = [f"--filesystem={editor.library}"]
    assert "--filesystem" in editor.inside("gemwright", "check", editor.library, status=2)
    assert "--filesystem" in editor.inside("gemwright", "check", cwd=editor.library, status=2)
    assert "Checked 1 level" in editor.inside("gemwright", "check", options=grant, cwd=editor.library)
    for command in "check", "diff":
        assert "has no Git" in editor.inside("gemwright", command, "--since", "HEAD", editor.library, options=grant,
                                             status=2)


def test_the_play_test_page_has_an_engine_that_plays(editor):
    page = editor.inside("gemwright", "export", "/app/share/gemwright/starter", "--format", "html")
    for name, text in re.findall(r'<script type="text/plain" id="(\w+)">(.*?)</script>', page):
        (editor.home / name).write_bytes(gzip.decompress(base64.b64decode(text)))
    log = subprocess.check_output(["node", SOURCE / "tests/web/page.mjs", editor.home])
    assert len(log.splitlines()) > 50 and b",won," in log


def test_the_manuals_format_script(editor):
    manual = (SOURCE / "docs/format-scripts.md").read_text()
    original, script = re.findall(r"```(?:json|lua)\n(.*?)```", manual, re.S)[:2]
    (editor.library / "game").mkdir()
    (editor.library / "game/3.json").write_text(original)
    (editor.library / "pond.lua").write_text(script)
    for command in "import game --with pond.lua --output levels", "export levels --to pond.lua --output back":
        editor.inside("gemwright", *command.split(), options=[f"--filesystem={editor.library}"], cwd=editor.library)
    assert editor.read("back/3.json") == json.loads(original)


def test_nothing_is_written_where_it_would_be_lost(editor):
    assert "--filesystem" in editor.inside("gemwright", "init", "/home/designer/levels", status=2)
    editor.inside("gemwright", "init", editor.library, options=[f"--filesystem={editor.library}"])
    assert editor.read("gemwright.json")["format"] == 1


def test_no_network(editor):
    devices = [line.split(":")[0].strip() for line in editor.inside("cat", "/proc/net/dev").splitlines()[2:]]
    assert devices == ["lo"], devices


def test_translations_are_in_the_bundle(editor):
    installed = editor.inside("sh", "-c", "cd /app/share/locale && ls */LC_MESSAGES/gemwright.mo").split()
    assert installed and {path.split("/")[0] for path in installed} == {path.stem for path in SOURCE.glob("po/*.po")}


harness.main(globals(), Sandboxed, portals=True)
