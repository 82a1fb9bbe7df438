"""Takes the manual's pictures of the editor anew: /usr/bin/python3 tests/editor/pictures.py"""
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
    editor.key("alt+5", "Page_Up", "Page_Down")
    picture(editor, "editor")
    editor.key("alt+1", "alt+5", "F5")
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


def test_first_level(editor):
    editor.start()
    editor.key("ctrl+n")
    editor.focus(editor.find("Name of the New Level"))
    editor.type("Glacier")
    editor.click("Diamond")
    picture(editor, "first-level-1", "-crop", "352x436+0+0")
    editor.key("Return")
    editor.focus(editor.wait(lambda: len(editor.windows()) == 1 and editor.windows(), "one window")[0])
    editor.key("m")
    editor.click("Jelly")
    editor.drag("C6", "D6", "D8", "E8")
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
