"""From New to a saved level: in few gestures, and without the pointer."""
import harness

MOST_GESTURES = 20


def count_gestures(editor):
    """Returns a list that gains an entry for each click, drag, key and typed field."""
    gestures = []

    def counted(method, each):
        def call(*arguments, **options):
            gestures.extend(arguments if each else [arguments])
            method(*arguments, **options)
        return call
    for name in ["click", "drag", "key", "type"]:
        setattr(editor, name, counted(getattr(editor, name), each=name == "key"))
    return gestures


def new_level(editor, name):
    editor.key("ctrl+n")
    editor.focus(editor.find("Name of the New Level"))
    editor.type(name)


def create(editor):
    editor.key("Return")
    editor.wait(lambda: editor.lookup("Name of the New Level") is None, "the form to close")
    editor.focus(editor.wait(lambda: len(editor.windows()) == 1 and editor.windows(), "one window")[0])


def rows(level, layer):
    return [row.split() for row in level["board"][layer]]


def test_twenty_gestures(editor):
    editor.start()
    gestures = count_gestures(editor)
    new_level(editor, "Glacier")
    editor.click("Diamond")
    create(editor)
    editor.key("m")
    editor.click("Jelly")
    editor.drag("C6", "D6", "D8")
    editor.click("Ice")
    editor.drag("C4", "D4")
    editor.click("Portal")
    editor.drag("A5", "D1")
    editor.click("Add Objective")
    editor.save()

    print(f"# {len(gestures)} gestures")
    assert len(gestures) <= MOST_GESTURES
    # As the first level of its library, it brings three mechanics at once.
    assert [found["code"] for found in editor.check()["diagnostics"]] == ["debut-crowded"]
    assert editor.read("gemwright.json")["chapters"][0]["levels"] == ["glacier"]
    level = editor.read("glacier.json")
    assert [len(row) for row in rows(level, "terrain")] == [9] * 9
    for layer, token in [("terrain", "_"), ("under", "J1"), ("pieces", "I1")]:
        assert any(token in row for row in rows(level, layer))
        assert all(row == row[::-1] for row in rows(level, layer))
    assert {portal["from"]: portal["to"] for portal in level["portals"]} == {"A5": "D1", "I5": "F1"}
    assert {"type": "clear", "target": "jelly"} in level["objectives"]


def test_keyboard_alone(editor):
    editor.start()
    new_level(editor, "Keys")
    create(editor)
    editor.key("g", "Left", "1", "space", "Right", "Right", "p", "2", "Return", "Down", "Return")
    # The keys of the tools must work again after a look at the other views.
    editor.key("ctrl+l")
    editor.find("Cards of Levels")
    editor.key("ctrl+e", "b", "3", "Right", "Right", "space")
    editor.wait(lambda: "yellow" in editor.find("Board").description.lower(), "the last piece")
    editor.save()
    pieces = rows(editor.read("keys.json"), "pieces")
    assert [token for row in pieces for token in row if token != "."] == ["r", "o", "o", "y"]
    assert not (found := editor.check()["diagnostics"]), found


harness.main(globals())
