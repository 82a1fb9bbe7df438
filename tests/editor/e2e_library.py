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


def test_ordering(editor):
    write_library(editor)
    editor.start()
    editor.key("ctrl+l")
    cards = editor.find("Cards of Levels")
    editor.drop(editor.moves(editor.find("Birch", cards), [(0.5, 0.5)])[0],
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


def last_named(editor, name):
    """As Editor.find, from the end of the newest window and past its lists: far quicker for what lies there."""
    def search(widget):
        if widget is None or widget.name == name:
            return None if widget is None else [widget]
        children = [] if widget.getRoleName() in harness.CONTROLS | {"list"} else reversed(list(widget))
        return next(filter(None, map(search, children)), None)
    return editor.wait(lambda: search(editor.windows()[-1]), f"“{name}”")[0]


def pick_from_list(editor, name, depth):
    """Two clicks. GTK does not tell where the open list is, but it is a window of its own."""
    def on_screen():
        return set(xdotool("search", "--onlyvisible", "--name", "").split())
    editor.put_pointer_aside()
    before = on_screen()
    editor.click(next(widget for widget in editor.widgets() if widget.name == name and widget.getRoleName() != "label"))

    def opened():
        sizes = {window: xdotool("getwindowgeometry", window).split()[-1].split("x") for window in on_screen() - before}
        return [(window, *size) for window, size in sizes.items() if int(size[1]) > 1]
    window, width, height = editor.wait(opened, "the list to open")[0]
    xdotool("mousemove", "--window", window, int(width) // 2, round(int(height) * depth), "sleep", 0.1, "click", 1)


def test_many_levels(editor):
    names = [f"l{number:02}" for number in range(20)]
    for number, name in enumerate(names):
        editor.write(f"{name}.json", plain_level(name, size=6, seed=number, budget={"moves": 30},
                                                 objectives=[{"type": "collect", "target": "red", "count": 32}]))
    editor.write("gemwright.json", {"format": 1, "simulation": {"games": 50}})
    before = [(editor.library / f"{name}.json").read_text() for name in names]
    editor.start()

    # Six gestures rate and tune them all.
    editor.key("ctrl+l")
    cards = last_named(editor, "Cards of Levels")
    editor.key("ctrl+a")
    bar = last_named(editor, "Actions on the Selected Levels")
    editor.click(editor.find("Tune…", bar))
    editor.wait(lambda: len(editor.windows()) == 2, "the dialog")
    pick_from_list(editor, "Aim", 0.71)
    last_named(editor, "20 levels will change. 20 of 20 will be on their aims.")
    editor.click("Apply")
    editor.focus(editor.wait(lambda: len(editor.windows()) == 1 and editor.windows(), "one window")[0])
    editor.save()
    for level in (editor.read(f"{name}.json") for name in names):
        assert level["expected"] == "hard" and level["budget"]["moves"] < 30, level
    editor.key("ctrl+z")
    editor.save()
    assert [(editor.library / f"{name}.json").read_text() for name in names] == before

    editor.key("Escape", "shift+Right", "ctrl+Right", "ctrl+Right", "ctrl+space")
    editor.find("3 levels selected", bar)
    xdotool(*editor.moves(editor.find("l01", cards), [(0.5, 0.5)])[0], "keydown", "ctrl", "click", 1, "keyup", "ctrl")
    editor.find("2 levels selected", bar)

    curve = last_named(editor, "Difficulty Curve")
    editor.click(editor.find("Draw the Aims", curve.parent))
    editor.wait(lambda: editor.extents(curve).height > 250, "the curve to grow")
    first, last = editor.moves(curve, [(0.06, 0.2), (0.26, 0.7)])
    xdotool(*first, "mousedown", 1, *last, "sleep", 0.1, "mouseup", 1)
    editor.find("5 levels selected", bar)
    editor.key("Right", "Down", "shift+Up")
    editor.save()
    aims = [editor.read(f"{name}.json").get("expected_pass_rate") for name in names[:7]]
    assert aims[0] > aims[1] > aims[2] > aims[3] > aims[4] and aims[5:] == [0.56, None], aims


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
            editor.drop(["mousemove", "--window", window, 20, 50], release,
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
    editor.key("ctrl+a", "ctrl+t")
    editor.focus(editor.find("Change “Acorn”"))
    assert not (found := nameless(editor)), found
    editor.key("Escape")
    editor.focus(editor.find("Cards of Levels"))
    editor.key("ctrl+question")
    editor.wait(lambda: editor.lookup("Go to a level by name"), "the shortcuts")
    editor.kill()


harness.main(globals())
