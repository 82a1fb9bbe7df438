"""Painting and setting up a level."""
import subprocess

import harness
from harness import plain_level


def token(level, layer, cell):
    return level["board"][layer][int(cell[1:]) - 1].split()[ord(cell[0]) - ord("A")]


def test_walled_off_jelly_is_the_validators_problem_too(editor):
    # Without specials no blast can cross the walls.
    editor.write("one.json", plain_level("one", options={"specials": []}))
    editor.write("gemwright.json", {"checks": {"severity": {"rating-mismatch": "off"}}})
    editor.start()
    editor.click("Jelly")
    editor.drag("A7")
    editor.click("Add Objective")
    editor.find("Type of Objective 2")
    editor.find("No problems")

    editor.click("Wall")
    editor.drag("A6", "B6", "B7")
    message = editor.problem("target-unreachable").name
    assert message == "1 jelly cell can never be hit"
    editor.save()

    findings = [finding for finding in editor.check()["diagnostics"] if finding["code"] == "target-unreachable"]
    assert [(finding["message"], finding["cells"]) for finding in findings] == [(message, ["A7"])]

    editor.key("ctrl+z")
    editor.find("No problems")
    editor.save()
    assert editor.check()["diagnostics"] == []


def test_every_layer(editor):
    editor.write("one.json", plain_level("one"))
    editor.start()
    for swatch, cells in [("Hole", ["A1"]), ("Red", ["C2"]), ("Bomb", ["C2"]), ("Chain", ["D2"]), ("Venom", ["G7"]),
                          ("Gravity Left", ["G4"]), ("Portal", ["A7", "F3"]), ("Fence", [(2.5, 4.9)]),
                          ("Spawner", ["B3"]), ("Exit", ["D6"]), ("Ice", [])]:
        editor.click(swatch)
        if cells:
            editor.drag(*cells)
    editor.key("bracketright", "bracketright")
    editor.drag("B4", "D4")
    editor.key("e")
    editor.drag("C4")
    editor.key("2", "Up", "space")
    editor.save()

    level = editor.read("one.json")
    assert token(level, "terrain", "A1") == "_"
    assert [token(level, "pieces", cell) for cell in ["C2", "C3", "B4", "C4", "D4"]] == ["r*", "o", "I3", ".", "I3"]
    assert token(level, "over", "D2") == "C1"
    assert token(level, "gravity", "G4") == "<"
    assert level["portals"] == [{"from": "A7", "to": "F3"}]
    assert level["fences"] == ["C5-C6"]
    assert level["spawners"] == [{"cell": "B3"}]
    assert "D6" in level["exits"]
    assert level["spread"]["venom"]["cap"] == 11


def test_mechanics(editor):
    editor.write("one.json", plain_level("one"))
    subprocess.run([harness.BUILD / "validator/gemwright", "gallery", "curtain", "timer", "--output", editor.library],
                   check=True, capture_output=True)
    editor.start()
    editor.click("Timer")
    editor.drag("A1")
    editor.click("Curtain")
    editor.drag("B2", "D3")
    editor.fill("Curtain: Count", "25")
    editor.click(editor.find("Blue", editor.find("Selected Cell")))
    editor.key("g", "Down", "Down", "Return", "Left", "Return")
    for _ in range(3):
        editor.click("Curtain", button=5)  # the wheel, since the palette is now longer than the window
    editor.click("Conveyor")
    editor.drag("A7", "C7")
    editor.key("Return", "Up", "Return")
    editor.save()

    level = editor.read("one.json")
    assert token(level, "marks", "A1") == "Tm15"
    assert [token(level, "over", cell) for cell in ["B2", "C5"]] == ["Cu1:3x2:b:25", "Cu1:2x1:b:25"]
    assert level["conveyors"] == [{"path": "A7 B7 C7 C6"}]


def test_inspector(editor):
    editor.write("one.json", plain_level("one", mood="calm"))
    editor.start()
    editor.fill("Level Name", "Bee 12")
    editor.fill("Budget Amount", "31")
    editor.fill("Count of Objective 1", "45")
    editor.click("Also Drop: Orange")
    editor.save()

    level = editor.read("one.json")
    assert (level["name"], level["budget"], level["objectives"][0]["count"]) == ("Bee 12", {"moves": 31}, 45)
    assert level["drops"]["orange"] > 0
    assert level["mood"] == "calm"


harness.main(globals())
