"""What is typed is taken, or refused in plain sight."""
import harness
from harness import plain_level


def shows(editor, words):
    editor.wait(lambda: any(words in widget.name for widget in editor.widgets()), f"“{words}”")


def answer(editor, button):
    editor.click(button)
    editor.wait(lambda: editor.lookup(button) is None, "the question to close")
    editor.focus(editor.find("Board"))


def test_a_typed_id_is_saved_and_recovered(editor):
    # The errors lead to the fields.
    editor.write("one.json", plain_level("no spaces"))
    editor.write("two.json", plain_level("two"))
    editor.start()
    editor.click(editor.problem("field-invalid"))
    editor.find("Id")
    editor.key("ctrl+a")
    editor.type("first")
    editor.save()
    assert editor.read("one.json")["id"] == "first"

    editor.type("-level")
    editor.wait(lambda: any("first-level" in copy.read_text() for copy in editor.home.rglob("*.unsaved")), "the copy")
    editor.kill()
    editor.start()
    editor.wait(lambda: editor.windows()[0].name == "• first-level", "the id to be taken")
    editor.type("s")
    editor.key("Page_Down")
    editor.wait(lambda: editor.windows()[0].name == "two", "the next level")
    editor.key("ctrl+s")
    editor.wait(lambda: editor.read("one.json")["id"] == "first-levels", "the save")


def test_numbers_are_meant_or_refused(editor):
    editor.write("one.json", plain_level("one", objectives=[{"type": "score", "count": 5000}]))
    editor.start()
    editor.fill("Count of Objective 1", "15,000")
    editor.fill("Budget Amount", "2500")
    editor.key("ctrl+s")
    shows(editor, "in place of “2500”: use a whole number from 1 to 999")
    editor.wait(lambda: editor.read("one.json")["objectives"][0]["count"] == 15000, "the rest to be saved")
    assert editor.read("one.json")["budget"] == {"moves": 20}
    answer(editor, "Keep Typing")
    editor.key("End", "BackSpace", "BackSpace", "Up")
    editor.save()
    assert editor.read("one.json")["budget"] == {"moves": 26}

    editor.fill("Budget Amount", "2500")
    editor.key("ctrl+q")
    editor.click("Discard Text")
    editor.wait_for_exit()
    assert editor.read("one.json")["budget"] == {"moves": 26}


def test_the_wheel_scrolls_the_list_of_targets(editor):
    editor.write("one.json", plain_level("one"))
    editor.start()

    def windows():
        return set(map(int, harness.xdotool("search", "--onlyvisible", "--name", "").split()))

    def height(window):
        return int(harness.xdotool("getwindowgeometry", window).rsplit("x", 1)[1])
    before = windows()
    editor.click("Target of Objective 1")
    editor.find("Orange", under=editor.find("Target of Objective 1"))
    # The list opens upward or downward, as the toolkit likes. A tooltip may follow, but is shorter.
    popup = editor.wait(lambda: [new for new in windows() - before if height(new) > 200], "the list’s window")[0]
    harness.xdotool("mousemove", "--window", popup, 60, 120, "click", "--repeat", 30, "--delay", 30, 5)
    # A click that comes while the list still glides only stops it.
    harness.xdotool("sleep", 1, "click", 1)
    editor.save()
    colors = ["red", "orange", "yellow", "green", "blue", "purple", "cyan", "white"]
    assert editor.read("one.json")["objectives"][0]["target"] not in colors + ["line", "bomb", "homing", "rainbow"]


harness.main(globals())
