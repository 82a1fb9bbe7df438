"""Importing a game's levels, and exporting."""
import json
import re
import subprocess
from pathlib import Path

import harness
from harness import plain_level

GARDEN = "MODE 0\nSIZE 6/6\nLIMIT 0/20\nCOLOR LIMIT 5\nSTARS 100/200/300\n" + "10 10 10 10 10 10\n" * 6


def test_import_previews_and_then_writes(editor):
    kit = editor.home / "kit"
    kit.mkdir()
    (kit / "1.txt").write_text(GARDEN)
    (kit / "notes.txt").write_text("Ideas for later")
    editor.write("one.json", plain_level("one"))
    editor.start()
    editor.key("F10", "i", "m")
    editor.focus(editor.find("Import Levels"))
    editor.key("alt+f")
    editor.choose("Folder to Import", kit, windows_left=2)
    editor.find("1 level will be imported.")
    editor.find("notes.txt")
    assert not (editor.library / "1.json").exists()
    editor.key("alt+i")
    editor.wait(lambda: editor.lookup("Import Levels") is None and editor.lookup("1"), "the level in the list")
    assert editor.read("1.json")["budget"] == {"moves": 20}
    editor.focus(editor.windows()[0])


def test_a_games_own_format_from_import_to_send(editor):
    manual = (Path(__file__).parents[2] / "docs/format-scripts.md").read_text()
    script, source = (re.search(rf"```{language}\n(.*?)```", manual, re.DOTALL)[1] for language in ("lua", "json"))
    game = editor.home / "game"
    game.mkdir()
    (game / "3.json").write_text(source.replace("x....x", "x?...x"))
    editor.write("pond.lua", script)
    editor.write("gemwright.json", {"format": 2, "game_format": "pond.lua"})
    editor.start()
    editor.key("F10", "i", "m")
    editor.focus(editor.find("Import Levels"))
    editor.key("alt+f")
    editor.choose("Folder to Import", game, windows_left=2)
    editor.key("alt+s")
    editor.choose("Script of the Format", editor.library / "pond.lua", windows_left=2)
    editor.find("1 level will be imported.")
    editor.key("alt+i")
    editor.focus(editor.find("Run the Library’s Script?"))
    editor.click("Run")
    editor.wait(lambda: editor.lookup("Run the Library’s Script?") is None, "the question to go")
    editor.focus(editor.windows()[0])

    editor.click("Stone")
    editor.drag("C3")
    assert "C3" in editor.problem("format-cannot-hold").name
    editor.key("ctrl+z", "ctrl+a", "x", "ctrl+r")
    editor.choose("Choose the Folder That the Game Watches", game)
    editor.wait(lambda: "x...?x" in (game / "3.json").read_text(), "the cell's own code to follow it")
    assert json.loads((game / "3.json").read_text()) == json.loads(source.replace("x....x", "x...?x"))
    assert [path.name for path in game.iterdir()] == ["3.json"]
    editor.save()


def test_export_has_unsaved_edits(editor):
    editor.write("one.json", plain_level("one"))
    editor.start()
    editor.click("Ice")
    editor.drag("B1")
    # Given time to move into the submenu, the focus must also come back from there.
    editor.key("F10", "e", "sleep", "0.5", "key", "x")
    editor.choose("Export the Library", editor.home / "shipped.json")
    editor.wait((editor.home / "shipped.json").exists, "the library")
    assert json.loads((editor.home / "shipped.json").read_text())["levels"][0]["pieces"][1] == "I1"
    editor.key("F10", "e", "p")
    editor.choose("Export the Level’s Picture", editor.home / "one.svg")
    editor.wait((editor.home / "one.svg").exists, "the picture")
    editor.save()
    drawn = subprocess.run([harness.BUILD / "validator/gemwright", "export", editor.library, "--format", "svg"],
                           capture_output=True, text=True, check=True).stdout
    assert (editor.home / "one.svg").read_text() == drawn

    page = subprocess.run([harness.BUILD / "validator/gemwright", "export", editor.library, "--format", "html"],
                          capture_output=True, text=True, check=False)
    editor.key("F10", "e", "h")
    if page.returncode != 0:
        assert "built without WebAssembly" in page.stderr
        editor.focus(editor.find("Could Not Export"))
        editor.key("Escape")
        editor.wait(lambda: editor.lookup("Could Not Export") is None, "the alert to go")
    else:
        editor.focus(editor.find("A Play-Test for Anyone"))
        editor.key("alt+a")
        editor.choose("Export the Play-Test", editor.home / "one.html")
        editor.wait((editor.home / "one.html").exists, "the page")
        assert (editor.home / "one.html").read_text() == page.stdout
    editor.focus(editor.windows()[0])


def run_command(editor, words):
    editor.key("ctrl+k")
    editor.find("Command or Level")
    editor.type(words)
    editor.key("Return")


def test_results_and_the_report_need_no_terminal(editor):
    editor.write("one.json", plain_level("one"))
    editor.write("gemwright.json", {"format": 1, "simulation": {"games": 50}})
    results = editor.home / "results.csv"
    results.write_text("Map;Outcome\none;won\none;lost\none;lost\none;quit\n")
    editor.start()
    run_command(editor, "players results")
    editor.choose("File of Players’ Results", results, windows_left=2)
    editor.find("Choose the columns that hold the level and its results")
    editor.click("Column: Level")
    editor.find("Map", under=editor.find("Column: Level"))
    editor.key("Home", "Down", "Return")
    editor.find("Results for 1 level of the library")
    editor.click("Import")
    editor.find("Imported the results of 1 level")
    editor.key("Escape")
    editor.focus(editor.find("Players win 25%"))
    stored = (editor.library / "gemwright-players.json").read_text()
    subprocess.run([harness.BUILD / "validator/gemwright", "calibrate", results, editor.library, "--columns",
                    "level=Map"], stdout=subprocess.DEVNULL, check=True)
    assert (editor.library / "gemwright-players.json").read_text() == stored

    run_command(editor, "report")
    editor.choose("Write the Report", editor.home / "report.html", windows_left=None)
    editor.wait((editor.home / "report.html").exists, "the report")
    assert "Players’ pass rate" in (editor.home / "report.html").read_text()
    editor.focus(editor.find("Report"))
    editor.key("Escape")
    editor.wait(lambda: editor.lookup("Report") is None, "the dialog to go")
    editor.focus(editor.windows()[0])


harness.main(globals())
