"""Takes the manual's pictures of the editor anew: /usr/bin/python3 tests/editor/pictures.py [TEST...]

It needs pngquant, which makes each a third of the size.
"""
import os
import shutil
import subprocess
import time

import harness

SOURCE = harness.HERE.parents[1]


def picture(editor, name, *cropping):
    path = SOURCE / f"docs/images/{name}.png"
    harness.xdotool("mousemove", 400, 8)
    editor.screenshot(path)
    subprocess.run(["mogrify", *cropping, "-strip", path], check=True)
    subprocess.run(["pngquant", "--speed", "1", "--strip", "--force", "--output", path, path], check=True)


def window_picture(editor, name, widget):
    """Of the window that holds the widget."""
    window, frame = editor.window_of(widget)
    box = {key: int(value) for key, value in
           (line.split("=") for line in harness.xdotool("getwindowgeometry", "--shell", window).split())}
    size = f"{box['WIDTH'] - 2 * frame}x{box['HEIGHT'] - 2 * frame}"
    picture(editor, name, "-crop", f"{size}+{box['X'] + frame}+{box['Y'] + frame}", "+repage")


def open_starter(editor, name):
    shutil.copytree(SOURCE / "data/starter", editor.library, dirs_exist_ok=True)
    editor.start(editor.library / name)
    editor.find("Board")


def test_views(editor):
    open_starter(editor, "30-crown.json")
    editor.key("ctrl+l")
    editor.click("Check All")
    editor.wait(lambda: editor.lookup("62 levels, all checked"), "the check")
    picture(editor, "library")
    editor.key("ctrl+e")
    editor.click("Jelly")
    editor.key("alt+1", "alt+5", "Page_Up", "Page_Down")
    picture(editor, "editor")
    editor.key("F5")
    editor.find("Game Board")
    picture(editor, "play")


def test_fit(editor):
    open_starter(editor, "30-crown.json")
    editor.key("ctrl+l")
    editor.click("Fit…")
    editor.find("Proposals")
    editor.wait(lambda: editor.lookup("Stop") is None, "the proposals")
    picture(editor, "fit", "-crop", "830x640+5+5", "+repage")
    editor.kill()


def test_studio(editor):
    shutil.copytree(SOURCE / "data/starter", editor.library, dirs_exist_ok=True)
    editor.write("gemwright.json", editor.read("gemwright.json") | {
        "level_properties": [{"type": "choice", "name": "music", "title": "Music", "choices": ["harbor", "forest"],
                              "default": "forest"}],
        "cell_properties": [{"type": "number", "name": "tile", "title": "Tile"},
                            {"type": "flag", "name": "glows", "title": "Glows"}]})
    tiles = {"B4": 1, "C4": 1, "D4": 2, "E4": 2, "F4": 2, "G4": 1, "H4": 1}
    crown = editor.read("30-crown.json") | {
        "cell_properties": [{"cell": cell, "properties": {"tile": tile}} for cell, tile in tiles.items()]}
    editor.write("30-crown.json", crown)
    editor.write("crown.b.json", crown | {"id": "crown.b", "variant": {"of": crown["id"], "name": "b"},
                                          "budget": {"moves": 18}, "objectives": crown["objectives"][:1]})
    editor.start(editor.library / "30-crown.json")
    editor.click("Compare Variants…")
    editor.wait(lambda: editor.lookup("New Variant") and not editor.lookup("…"), "the figures")
    picture(editor, "variants", "-crop", "600x610+5+5", "+repage")
    editor.focus(editor.find("New Variant"))
    editor.key("Escape")
    editor.focus(editor.wait(lambda: len(editor.windows()) == 1 and editor.windows(), "one window")[0])
    editor.drag("E4", button=3)
    editor.find("Glows")
    picture(editor, "properties", "-crop", "840x720+440+0", "+repage")
    editor.key("ctrl+l")
    editor.click("Check All")
    editor.wait(lambda: editor.lookup("62 levels, all checked"), "the check")
    editor.click("Show the Curve")
    editor.click("Show the Review Queue")
    editor.click("Chart of Mechanics")
    picture(editor, "mechanics")
    editor.click("Table")
    picture(editor, "table")


def test_drafts(editor):
    open_starter(editor, "30-crown.json")
    editor.key("ctrl+k")
    time.sleep(2)
    editor.type("Draft Levels")
    editor.key("Return")
    for mechanic in ["Jelly", "Ice"]:
        editor.click(mechanic)
    time.sleep(2)
    window_picture(editor, "drafts", editor.find("More Drafts"))
    editor.kill()


def test_mending(editor):
    shutil.copytree(SOURCE / "data/starter", editor.library, dirs_exist_ok=True)
    editor.write("10-frozen-pond.json", editor.read("10-frozen-pond.json") | {"expected": "normal"})
    editor.start(editor.library / "10-frozen-pond.json")
    editor.click("Tune…")
    editor.click("Keep the Budget, and Edit the Level")
    editor.wait(lambda: any("Click the edits" in widget.name for widget in editor.widgets()), "the edits")
    window_picture(editor, "mending", editor.find("Keep the Budget, and Edit the Level"))
    editor.kill()


def test_first_level(editor):
    open_starter(editor, "10-frozen-pond.json")
    editor.key("ctrl+n")
    editor.focus(editor.find("Name of the New Level"))
    editor.type("Glacier")
    editor.click("Diamond")
    window_picture(editor, "first-level-1", editor.find("Diamond"))
    editor.key("Return")
    editor.focus(editor.wait(lambda: len(editor.windows()) == 1 and editor.windows(), "one window")[0])
    editor.key("m")
    editor.click("Jelly")
    editor.drag("B6", "D6", "D7", "E7")
    editor.drag("E9")
    editor.click("Ice")
    editor.drag("C4", "D4")
    editor.click("Add Objective")
    picture(editor, "first-level-2")
    editor.click("Wall")
    editor.drag("D9", "D8", "E8")
    editor.click(editor.problem("cell-starved"), at=(0.3, 0.5))
    picture(editor, "first-level-3")
    editor.save()


def test_look(editor):
    open_starter(editor, "30-crown.json")
    editor.click("Names and Art")
    editor.focus(editor.find("Add Pictures…"))
    editor.click("Ice")
    editor.find("Your Name for Ice")
    picture(editor, "look", "-crop", "970x550+5+5", "+repage")
    editor.kill()


def test_obstacle(editor):
    editor.write("one.json", harness.plain_level("one"))
    editor.start()
    editor.click("New Obstacle")
    editor.focus(editor.find("Search the gallery"))
    editor.type("cannon")
    editor.key("Return")
    editor.wait(lambda: len(editor.windows()) == 1, "the gallery to close")
    editor.click("Edit Obstacle…")
    editor.focus(editor.find("Add Rule"))
    picture(editor, "obstacle", "-crop", "970x550+5+5", "+repage")
    editor.kill()


def test_specials(editor):
    editor.write("one.json", harness.plain_level("one"))
    editor.start()
    editor.key("ctrl+comma")
    editor.click(editor.find("Options", under=editor.find("Library Settings")))
    editor.click("Edit Specials")
    editor.click("Add a Set")
    editor.pick("power-ups")
    editor.find("Use in the Whole Library")
    editor.click("Combinations")
    editor.click("Big Bomb + Rocket")
    picture(editor, "specials", "-crop", "970x550+5+5", "+repage")
    editor.kill()


def test_game(editor):
    levels = editor.library / "levels.json"
    subprocess.run([harness.BUILD / "validator/gemwright", "export", SOURCE / "data/starter/17-fish-pens.json",
                    "--output", levels], check=True)
    library = {"GEMWRIGHT_LIBRARY": str(harness.BUILD / "core/api/libgemwright.so")}
    with subprocess.Popen(["love", SOURCE / "data/examples/love", levels], env=os.environ | library,
                          stdout=subprocess.PIPE) as game:
        game.stdout.readline()
        time.sleep(2)
        subprocess.run(["import", "-silent", "-window", "root", "-trim", "-strip", SOURCE / "docs/images/game.png"],
                       check=True)
        game.kill()


harness.main(globals())
