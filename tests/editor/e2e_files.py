"""Making, saving and closing."""
import harness
from harness import plain_level


def test_new_level_in_an_empty_folder(editor):
    editor.start()
    editor.click("Make a Level")
    editor.fill("Name of the New Level", "Thin ice")
    editor.key("Return")
    editor.focus(editor.find("Board"))
    editor.save()
    assert editor.read("thin-ice.json")["name"] == "Thin ice"
    assert editor.check()["diagnostics"] == []


def test_closing_asks(editor):
    editor.write("one.json", plain_level("one"))
    editor.write("two.json", plain_level("two", size=8))
    editor.start()
    editor.click("two")
    editor.wait(lambda: editor.find("Board").description.startswith("8"), "the second level")
    editor.make_hole("A1")
    editor.key("ctrl+w")
    editor.focus(editor.find("Discard"))
    editor.key("alt+s")
    editor.wait_for_exit()
    assert editor.read("two.json")["board"]["terrain"][0].startswith("_")


def test_unsaved_work_survives_kill(editor):
    editor.write("one.json", plain_level("one"))
    editor.write("two.json", plain_level("two", size=8))
    editor.start(editor.library / "two.json")
    editor.make_hole("A1")
    editor.wait(lambda: list(editor.home.rglob("*.unsaved")), "the copy of the unsaved work")
    editor.kill()

    editor.start(None)
    editor.wait(lambda: editor.windows()[0].name == "• two", "the work to come back")
    editor.save()
    assert editor.read("two.json")["board"]["terrain"][0].startswith("_")
    editor.make_hole("B1")
    editor.key("ctrl+w")
    editor.click("Discard")
    editor.wait_for_exit()
    assert not list(editor.home.rglob("*.unsaved"))


def test_change_outside_reloads_or_asks(editor):
    editor.write("one.json", plain_level("one"))
    editor.write("two.json", plain_level("two", size=8))
    editor.start()
    editor.make_hole("A1")
    editor.wait(editor.is_unsaved, "the hole")
    editor.key("Page_Down")
    editor.write("two.json", plain_level("two", size=9))
    editor.write("one.json", plain_level("one", seed=2))
    editor.click("Decide Later")
    editor.wait(lambda: editor.find("Board").description.startswith("9"), "the clean level to reload")
    editor.wait(lambda: editor.lookup("Decide Later") is None, "the question to close")
    editor.focus(editor.find("Board"))
    editor.key("ctrl+s")
    assert editor.find("Keep Mine") and editor.read("one.json")["seed"] == 2
    editor.click("Keep Mine")
    editor.wait(lambda: editor.read("one.json")["board"]["terrain"][0].startswith("_"), "the save")
    editor.focus(editor.find("Board"))


def test_failed_save_says_why(editor):
    editor.write("one.json", plain_level("one"))
    editor.start()
    editor.make_hole("A1")
    path = editor.library / "one.json"
    path.chmod(0o444)
    editor.key("ctrl+s")
    alert = editor.find("Could Not Save")
    editor.wait(lambda: any("read-only" in widget.name for widget in editor.widgets()), "the reason")
    editor.focus(alert)
    editor.key("Escape")
    editor.wait(lambda: editor.lookup("Could Not Save") is None, "the alert to close")
    path.chmod(0o644)
    editor.focus(editor.find("Board"))
    editor.save()
    assert editor.read("one.json")["board"]["terrain"][0].startswith("_")


def test_unparsable_file_shows_its_error(editor):
    broken = '{"board": {"terrain": [\n<<<<<<< HEAD\n'
    editor.write("gemwright.json", {"format": 1})
    editor.write("a.json", plain_level("a"))
    editor.write("broken.json", broken)
    editor.start(editor.library / "broken.json")
    assert editor.problem("json-syntax").name.startswith("broken.json:2:1")
    editor.key("Page_Up")
    editor.make_hole("A1")
    editor.save()
    assert (editor.library / "broken.json").read_text() == broken


harness.main(globals())
