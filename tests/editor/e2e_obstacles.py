"""The gallery, and rules that are built from pickers."""
import harness
from harness import plain_level


def open_gallery(editor):
    editor.write("one.json", plain_level("one"))
    editor.start()
    editor.click("New Obstacle")
    editor.focus(editor.find("Search the gallery"))


def back_to_the_board(editor):
    editor.wait(lambda: len(editor.windows()) == 1, "the window to close")
    editor.focus(editor.find("Board"))


def test_a_rule_is_built_from_pickers(editor):
    open_gallery(editor)
    editor.click("Add")
    editor.fill("Obstacle Name", "popper")
    editor.click(editor.find("Rules", under=editor.find("Edit Obstacle")))
    editor.click("Add Rule")
    editor.pick("When Broken")
    editor.click("Where: to each side")
    editor.pick("Around It")
    editor.find("When broken, blast the 3×3 around it")
    editor.key("Escape")
    back_to_the_board(editor)
    editor.drag("B2")
    editor.save()

    [popper] = editor.read("gemwright.json")["obstacles"]
    assert popper["name"] == "popper"
    assert popper["rules"] == [{"on": "broken", "do": [{"effect": "hit", "area": "around"}]}]
    assert editor.read("one.json")["board"]["pieces"][1].split()[1] == "Po1"


def test_an_obstacle_of_the_gallery_is_ready_to_paint_and_to_change(editor):
    open_gallery(editor)
    editor.type("bush")
    editor.key("Return")
    back_to_the_board(editor)
    editor.drag("B2")
    editor.click("Edit Obstacle…")
    editor.click("Where: around it")
    editor.pick("A Pattern")
    editor.click("Pattern: 4 cells")
    editor.pick("0 across, -2 down")
    editor.pick("Done")
    editor.find("When broken, put Jelly on a pattern of 5 cells")
    editor.key("Escape")
    back_to_the_board(editor)
    editor.save()

    [bush] = editor.read("gemwright.json")["obstacles"]
    assert bush["rules"][0]["do"] == [
        {"effect": "put", "what": "jelly", "area": "pattern", "pattern": ".x./x.x/.../x.x/..."}]
    assert (editor.library / bush["art"]).exists()
    assert editor.read("one.json")["board"]["pieces"][1].split()[1] == "Bu1"


def test_a_cover_objective_is_shown_by_its_name(editor):
    editor.write("gemwright.json", {"format": 1, "obstacles": [
        {"name": "moss", "symbol": "Mo", "layer": "under", "hit_by": []}]})
    editor.write("one.json", plain_level("one", format=2, objectives=[{"type": "cover", "target": "moss"}]))
    editor.start()

    def names(widget):
        """GTK's versions differ in which part of a drop-down has its text."""
        return [widget.name, *(name for part in widget if part is not None for name in names(part))]
    assert "Cover" in names(editor.find("Type of Objective 1"))
    assert "Moss" in names(editor.find("Target of Objective 1"))


def test_an_obstacle_can_be_tried_before_there_is_a_level(editor):
    editor.write("gemwright.json", {"format": 1, "obstacles": [
        {"name": "box", "symbol": "Bx", "layer": "pieces", "hit_by": ["beside"]}]})
    editor.start()
    editor.key("ctrl+comma")
    editor.click(editor.find("Obstacles", under=editor.find("Library Settings")))
    editor.click("box")
    editor.find("30 moves")
    editor.click("Game Board")
    editor.wait(lambda: editor.key("shift+Right", "Down", "shift+Left", "shift+Up") or not editor.lookup("30 moves"),
                "a move")
    editor.key("Escape")
    editor.wait(lambda: len(editor.windows()) == 2, "the window to close")
    editor.focus(editor.find("Library Settings"))
    editor.key("Escape")
    editor.focus(editor.wait(lambda: len(editor.windows()) == 1 and editor.windows(), "the settings to close")[0])


harness.main(globals())
