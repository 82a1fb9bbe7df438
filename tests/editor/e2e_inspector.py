"""The inspector's answers, with real pointer and key events."""
import harness
from harness import plain_level


def test_from_problem_to_tuned_level(editor):
    editor.write("one.json", plain_level("one", options={"timing": {"think": -1}}))
    editor.start()
    editor.click(editor.problem("field-invalid"))
    editor.find("Seconds a Bot Thinks")
    editor.key("ctrl+a")
    editor.type("0,5")
    editor.problem("rating-mismatch")

    editor.click("Pass Rate by Budget", at=(0.3, 0.5))
    editor.save()
    level = editor.read("one.json")
    assert level["options"] == {"timing": {"think": 0.5}}
    assert level["budget"]["moves"] < 10

    editor.click("Tune…")
    editor.wait(lambda: any(widget.name.startswith("The bot now wins") for widget in editor.widgets()), "a proposal")
    editor.click("Apply")
    editor.click("No problems")
    editor.save()
    assert "stars" not in editor.read("one.json")

    editor.click("Tune…")
    editor.wait(lambda: any(widget.name.startswith("The bot now wins") for widget in editor.widgets()), "a proposal")
    editor.click("Add Star Tiers")
    editor.click("Apply")
    editor.click("No problems")
    editor.save()
    assert "stars" in editor.read("one.json")


def test_own_obstacle(editor):
    editor.write("one.json", plain_level("one", soundtrack="waltz"))
    editor.start()
    editor.click("Move to Properties")
    editor.key("ctrl+comma")
    editor.click(editor.find("Obstacles", under=editor.find("Library Settings")))
    editor.click("New Obstacle…")
    editor.click("Add")
    editor.fill("Obstacle Name", "honey")
    editor.key("Return", "Escape")
    editor.wait(lambda: len(editor.windows()) == 2, "the obstacle's window to close")
    editor.focus(editor.find("Library Settings"))
    editor.key("Escape")
    editor.wait(lambda: len(editor.windows()) == 1, "the settings to close")
    editor.click("Honey")
    editor.drag("B2")
    editor.save()

    assert editor.read("gemwright.json")["obstacles"][0]["name"] == "honey"
    level = editor.read("one.json")
    assert level["board"]["pieces"][1].split()[1] == "Ho1"
    assert level["properties"] == {"soundtrack": "waltz"}


def test_a_calibrated_library_predicts_players(editor):
    editor.write("one.json", harness.plain_level("one"))
    editor.write("gemwright.json", {"format": 1})
    # With no slope, these synthetic players win one game in four whatever the bot does.
    editor.write("gemwright-players.json", {"format": 1, "levels": [], "fit": {
        "bot": "greedy", "rules_version": 1, "levels": 20, "intercept": -1.0986, "slope": 0.000001,
        "held_out_error": 0.01, "error_of_guess": 0.2}})
    editor.start()
    editor.find("Predicted for players: 25% (23–27%)")


harness.main(globals())
