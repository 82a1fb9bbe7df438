"""A library's own names and art."""
import subprocess
import sys

import harness
from harness import xdotool

sys.path.insert(0, str(harness.HERE.parent / "support"))
from png import png  # noqa: E402

FRUIT = {"strawberry": ("red", "e61f33"), "tangerine": ("orange", "ff8c0d"), "lemon": ("yellow", "fade26"),
         "apple": ("green", "66c726"), "blueberry": ("blue", "3361e6"), "plum": ("purple", "9933b3")}
HONEY = ["f2c23a", "d9961c", "a86408"]


def drop_files(editor, paths, target, done):
    editor.toolkit_leaks = True
    release = editor.moves(editor.find(target), [(0.5, 0.5)])[0]
    with subprocess.Popen([harness.BUILD / "tests/editor/drag-source", *paths, "copy"],
                          stdout=subprocess.DEVNULL) as source:
        try:
            window = xdotool("search", "--sync", "--onlyvisible", "--name", "Drag Source").split()[0]
            xdotool("windowmove", window, 1100, 600)
            editor.drop(["mousemove", "--window", window, 20, 50], release, done)
        finally:
            source.kill()


def close_by_escape(editor):
    editor.key("Escape")
    editor.wait(lambda: len(editor.windows()) == 1, "one window")
    editor.focus(editor.windows()[0])


def color_on_screen(editor, cell):
    editor.hover(cell)
    x, y = (part.split(":")[1] for part in xdotool("getmouselocation").split()[:2])
    editor.put_pointer_aside()
    return subprocess.run(["import", "-silent", "-window", "root", "-crop", f"1x1+{x}+{y}", "-depth", "8", "rgb:-"],
                          capture_output=True, check=True).stdout.hex()


def test_a_new_library_gets_six_pieces_and_an_obstacle_with_three_stages(editor):
    (editor.home / "honey").mkdir()
    for name, (_, color) in FRUIT.items():
        (editor.home / f"{name}.png").write_bytes(png(color))
    for hits, color in enumerate(HONEY, 1):
        (editor.home / f"honey/honey-{hits}.png").write_bytes(png(color))
    editor.start()
    editor.key("ctrl+n")
    editor.focus(editor.find("Name of the New Level"))
    editor.type("Orchard")
    editor.key("Return")
    editor.focus(editor.wait(lambda: len(editor.windows()) == 1 and editor.windows(), "one window")[0])

    drop_files(editor, [editor.home / f"{name}.png" for name in FRUIT], "Board",
               lambda: (editor.library / "art").exists())
    editor.find("Your Name for Orange")
    drop_files(editor, sorted((editor.home / "honey").iterdir()), "New Obstacle from Pictures",
               lambda: (editor.library / "art/honey-1.png").exists())
    editor.find("Choose a Picture: Honey, 3 Hits")
    editor.click("Lava")
    editor.find("Your Name for Lava")
    editor.key("Tab", "space")
    editor.click("Ice")
    editor.find("Your Name for Ice")
    editor.type("Frosting")
    editor.key("Return")
    editor.find("Frosting")
    close_by_escape(editor)

    assert editor.lookup("Frosting") and not editor.lookup("Lava")
    editor.click("Plum")
    editor.drag("C5")
    editor.click("Honey")
    editor.key("bracketright")
    editor.drag("E5")
    editor.save()
    editor.key("alt+1")
    editor.wait(lambda: [color_on_screen(editor, cell) for cell in ("C5", "E5")] == [FRUIT["plum"][1], HONEY[1]],
                "the pictures on the board")

    library = editor.read("gemwright.json")
    assert library["look"] == {
        **{word: {"title": name.title(), "art": f"art/{name}.png"} for name, (word, _) in FRUIT.items()},
        **{f"honey.{hits}": {"art": f"art/honey-{hits}.png"} for hits in (1, 2, 3)},
        "lava": {"hidden": True}, "ice": {"title": "Frosting"}}
    assert [(entry["name"], entry["most_hits"]) for entry in library["obstacles"]] == [("honey", 3)]
    assert (editor.library / "art/plum.png").read_bytes() == png(FRUIT["plum"][1])
    assert editor.check()["diagnostics"] == []


def test_a_picture_is_chosen_by_keyboard_and_follows_its_file(editor):
    import pyatspi
    editor.write("one.json", harness.plain_level("one", board={"terrain": [". . . . ."] * 5,
                                                               "pieces": [". . r . ."] + [". . . . ."] * 4}))
    (editor.home / "cherry.png").write_bytes(png("aa0022"))
    editor.start()
    editor.key("alt+1")
    editor.click("Names and Art")
    editor.focus(editor.find("Add Pictures…"))
    editor.key("Return")
    editor.wait(lambda: editor.find("Your Name for Red").getState().contains(pyatspi.STATE_FOCUSED), "the card")
    editor.key("shift+Tab", "Return")
    editor.choose("Choose Pictures", editor.home / "cherry.png", windows_left=2)
    editor.find("Cherry")
    editor.focus(editor.find("Add Pictures…"))
    editor.key("ctrl+s")
    close_by_escape(editor)
    editor.wait(lambda: color_on_screen(editor, "C1") == "aa0022", "the picture")
    (editor.library / "art/cherry.png").write_bytes(png("dd1144"))
    editor.wait(lambda: color_on_screen(editor, "C1") == "dd1144", "the new picture")
    (editor.library / "art/cherry.png").write_bytes(png("dd1144")[:-20])
    editor.problem("art-unusable")


harness.main(globals())
