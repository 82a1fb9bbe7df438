"""The question that a new library is asked, and the Specials window."""
import harness


def test_a_new_game_has_its_specials_changed(editor):
    editor.start()
    editor.click("Power-Ups")
    editor.click("Make a Level")
    editor.focus(editor.find("Name of the New Level"))
    editor.type("First")
    editor.key("Return")
    editor.click("Rocket, Row")
    editor.drag("B2")
    editor.key("F10", "c")
    editor.find("Add a Set")
    editor.click("Propeller")
    editor.click("Paint the Area of Effect 1")
    editor.pick("0 across, 0 down")
    editor.pick("Done")
    editor.find("blast 1 cell to each side, and start 1 flight")
    editor.key("Escape")
    editor.wait(lambda: len(editor.windows()) == 1, "the window to close")
    editor.focus(editor.find("Board"))
    editor.save()

    library = editor.read("gemwright.json")
    assert library["options"] == {"special_set": "power-ups"}
    [propeller] = [row for row in library["special_sets"][0]["specials"] if row["name"] == "homing"]
    assert propeller["do"][0] == {"effect": "hit", "area": "beside"}
    assert editor.read("first.json")["board"]["pieces"][1].split()[1] == ".-"
    assert editor.check()["diagnostics"] == []


harness.main(globals())
