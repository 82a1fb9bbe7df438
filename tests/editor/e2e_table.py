"""A studio's own property from its declaration to the table, and a variant from its making to its promotion."""
import harness
from harness import plain_level


def write_library(editor):
    for number, name in enumerate(["Acorn", "Birch"]):
        editor.write(f"{name.lower()}.json", plain_level(name.lower(), size=7 + number, name=name))
    editor.write("gemwright.json", {"format": 1, "simulation": {"games": 20}})


def save_until(editor, name, key, expected):
    def saved():
        editor.key("ctrl+s")
        return (editor.library / name).exists() and editor.read(name).get(key) == expected
    editor.wait(saved, f"{key} to be {expected} in {name}")


def back_to_the_window(editor):
    editor.focus(editor.wait(lambda: len(editor.windows()) == 1 and editor.windows(), "one window")[0])


def test_a_property_is_declared_and_typed_into_the_table(editor):
    write_library(editor)
    editor.start()
    editor.key("ctrl+comma")
    editor.click(editor.find("Properties", under=editor.find("Library Settings")))
    editor.click("New Property of Levels")
    editor.find("Highest Value")
    editor.key("ctrl+a")
    editor.type("coins")
    editor.key("Return")
    editor.find("coins · Number")
    editor.key("Escape")
    back_to_the_window(editor)

    editor.key("ctrl+l")
    editor.click("Table")
    editor.click("Table of Levels", at=(0.1, 0.14))
    editor.key("Right")
    editor.key("x", "Return")
    editor.find("use a whole number from 1 to 999")
    editor.key("ctrl+a", "3", "1", "Tab", "Right", "5", "0", "Return", "7", "0", "Return")
    save_until(editor, "birch.json", "properties", {"coins": 70})
    acorn = editor.read("acorn.json")
    assert (acorn["budget"], acorn["properties"]) == ({"moves": 31}, {"coins": 50}), acorn
    editor.key("ctrl+z")
    save_until(editor, "birch.json", "properties", None)
    assert editor.read("acorn.json") == acorn

    # Tab leaves an untouched cell without giving its value to the other selected levels.
    editor.key("Up", "Left", "Left", "ctrl+a", "Return")
    editor.find("Budget of Acorn")
    editor.key("Tab", "Right", "9", "Return")
    save_until(editor, "birch.json", "properties", {"coins": 9})
    assert editor.read("birch.json")["budget"] == {"moves": 20}


def test_a_variant_is_promoted(editor):
    write_library(editor)
    editor.write("acorn.b.json", plain_level("acorn.b", format=2, variant={"of": "acorn", "name": "b"}, seed=5))
    editor.start(editor.library / "acorn.json")
    editor.click("Compare Variants…")
    editor.find("seed 1 → 5")
    editor.click("Promote acorn · b")
    back_to_the_window(editor)
    save_until(editor, "acorn.json", "seed", 5)
    assert (editor.read("acorn.json")["id"], editor.read("acorn.b.json")["seed"]) == ("acorn", 1)
    editor.key("ctrl+z")
    save_until(editor, "acorn.b.json", "seed", 5)
    assert editor.read("acorn.json")["seed"] == 1


harness.main(globals())
