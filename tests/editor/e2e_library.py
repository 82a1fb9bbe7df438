"""The library view, the welcome page, and what holds for the whole application."""
import subprocess

import harness
from harness import plain_level, xdotool

OPERATED = {"push button", "button", "toggle button", "check box", "radio button", "slider", "spin button", "switch",
            "combo box", "text", "entry", "page tab", "list", "table", "tree table", "progress bar"}


def write_library(editor):
    for number, name in enumerate(["Acorn", "Birch", "Cedar"]):
        editor.write(f"{name.lower()}.json", plain_level(name.lower(), size=7 + number, name=name))
    editor.write("gemwright.json", {"format": 1, "simulation": {"games": 100}, "chapters": [
        {"name": "Wood", "levels": ["acorn", "birch"]}, {"name": "Hill", "levels": ["cedar"]}]})


def chapters(editor):
    return {chapter["name"]: chapter["levels"] for chapter in editor.read("gemwright.json")["chapters"]}


def save_until(editor, expected):
    editor.key("ctrl+s")
    editor.wait(lambda: chapters(editor) == expected, f"the chapters {expected}")


def wait_for_title(editor, title):
    editor.wait(lambda: any(window.name == title for window in editor.windows()), f"the title “{title}”")


def give_name(editor, name):
    editor.focus(editor.find("New Name"))
    editor.type(name)
    editor.key("Return")
    editor.wait(lambda: editor.lookup("New Name") is None, "the question to close")
    editor.focus(editor.windows()[0])


def drop(editor, press, release, done):
    """A drop needs the two ends to have talked, which nothing shows; one that came too early is made again."""
    def attempt():
        xdotool(*press, "mousedown", 1, *["sleep", 0.05, "mousemove_relative", 12, 0] * 3, "sleep", 0.1, *release,
                *["sleep", 0.1, "mousemove_relative", 1, 0] * 2, "sleep", 0.1, "mouseup", 1, "sleep", 0.1)
        return done()
    editor.wait(attempt, "the drop")


def test_ordering(editor):
    write_library(editor)
    editor.start()
    editor.key("ctrl+l")
    cards = editor.find("Cards of Levels")
    drop(editor, editor.moves(editor.find("Birch", cards), [(0.5, 0.5)])[0],
         editor.moves(editor.find("Cedar", cards), [(0.9, 0.5)])[0], lambda: editor.windows()[0].name == "Birch")
    save_until(editor, {"Wood": ["acorn"], "Hill": ["cedar", "birch"]})

    editor.key("alt+Up", "alt+Up", "ctrl+d", "F2")
    give_name(editor, "Dogwood")
    wait_for_title(editor, "• Dogwood")
    editor.key("Home", "Delete", "alt+c")
    give_name(editor, "Lake")
    save_until(editor, {"Wood": ["birch", "birch-2"], "Hill": ["cedar"], "Lake": []})
    editor.wait(lambda: not (editor.library / "acorn.json").exists(), "the deleted level to go")

    editor.key(*["ctrl+z"] * 7)
    save_until(editor, {"Wood": ["acorn", "birch"], "Hill": ["cedar"]})
    assert editor.read("acorn.json")["name"] == "Acorn"


def test_ways_to_a_level(editor):
    write_library(editor)
    editor.write("cedar.json", plain_level("cedar", size=9, name="Cedar", budget={"moves": 0}))
    editor.start()
    editor.key("ctrl+p")
    editor.type("bir")
    editor.key("Return")
    wait_for_title(editor, "Birch")

    editor.key("ctrl+l")
    editor.find("3 levels, all checked")
    editor.click(editor.find("Difficulty Curve"), at=(0.08, 0.5))
    wait_for_title(editor, "Acorn")
    editor.key("ctrl+l")
    editor.click(editor.find("Review Queue"), at=(0.5, 0.05))
    wait_for_title(editor, "Cedar")

    editor.key("ctrl+l")
    editor.click("Table")
    table = editor.find("Table of Levels")
    editor.key("Page_Up")
    editor.click(table, at=(0.5, 0.14))
    wait_for_title(editor, "Acorn")
    editor.click(editor.find("Problems", table))
    editor.click(table, at=(0.5, 0.14))
    wait_for_title(editor, "Cedar")


def test_undo_spares_other_levels(editor):
    write_library(editor)
    editor.start()
    editor.make_hole("A1")
    editor.key("ctrl+d")
    wait_for_title(editor, "• Acorn (copy)")
    editor.key("Page_Up", "ctrl+z", "ctrl+z")
    wait_for_title(editor, "Acorn")
    save_until(editor, {"Wood": ["acorn", "acorn-2", "birch"], "Hill": ["cedar"]})


def test_starter_is_copied_and_remembered(editor):
    editor.start(None, GSETTINGS_BACKEND="keyfile")
    assert not (found := nameless(editor)), found
    editor.click("Try the Starter Library")
    wait_for_title(editor, "First light")
    copy = editor.home / ".local/share/gemwright/my-starter"
    original = harness.HERE.parents[1] / "data/starter"
    assert {path.relative_to(copy): path.read_bytes() for path in copy.rglob("*.*")} \
        == {path.relative_to(original): path.read_bytes() for path in original.rglob("*.*")}
    editor.key("Page_Down", "F9", "ctrl+q")
    editor.wait_for_exit()

    editor.start(None, GSETTINGS_BACKEND="keyfile")
    editor.click("Starter")
    wait_for_title(editor, "Tulip")
    assert editor.extents(editor.find("Jelly")).x < 200, "the level list is folded"


def drop_folder(editor, action):
    editor.toolkit_leaks = True
    write_library(editor)
    editor.start(None)
    release = editor.moves(editor.find("Welcome to Gemwright"), [(0.5, 0.5)])[0]
    with subprocess.Popen([harness.BUILD / "tests/editor/drag-source", editor.library, action],
                          stdout=subprocess.PIPE, text=True) as source:
        try:
            window = xdotool("search", "--sync", "--onlyvisible", "--name", "Drag Source").split()[0]
            drop(editor, ["mousemove", "--window", window, 20, 50], release,
                 lambda: editor.windows()[0].name == "Acorn")
            told = source.stdout.readline()
        finally:
            source.kill()
        assert set((told + source.stdout.read()).split()) == {"keep"}
    editor.focus(editor.windows()[0])


def test_dropped_folder_opens(editor):
    drop_folder(editor, "copy")


def test_moved_folder_opens_and_stays(editor):
    drop_folder(editor, "move")


def nameless(editor):
    """The controls that a screen reader cannot name, each with the names of what it is in."""
    found = []

    def visit(widget, path):
        role, name = widget.getRoleName(), widget.name
        # Where there is no name, some versions of GTK give that of the widget's class.
        named = name and not name.startswith(("Gtk", "Adw", "Gw"))
        if role in OPERATED and not named:
            found.append(" > ".join([*path, role]))
        for child in [] if role in harness.CONTROLS or role.endswith("button") else widget:
            if child is not None:
                visit(child, [*path, name] if named else path)
    for window in editor.windows():
        visit(window, [])
    return found


def test_every_control_has_a_name(editor):
    write_library(editor)
    editor.start()
    editor.find("Board")
    assert not (found := nameless(editor)), found
    editor.key("ctrl+l", "ctrl+n")
    editor.focus(editor.find("Name of the New Level"))
    assert not (found := nameless(editor)), found
    editor.key("Escape")
    editor.focus(editor.find("Cards of Levels"))
    editor.key("ctrl+question")
    editor.wait(lambda: editor.lookup("Go to a level by name"), "the shortcuts")
    editor.kill()


harness.main(globals())
