"""Playing a level, and sending it to a game."""
import json
import subprocess

import harness
from harness import plain_level, xdotool

SIZE = 7


def engine(editor, moves):
    """The state in which the validator's own game of the saved level is after these moves."""
    command = [harness.BUILD / "validator/gemwright", "play", "--format", "json", editor.library / "one.json"]
    game = json.loads(subprocess.run(command + ["--moves", " ".join(moves)] * bool(moves), capture_output=True).stdout)
    return game["turns"][-1]["state"] if moves else game["opening"]


def place(cell):
    return ord(cell[0]) - ord("A"), int(cell[1:]) - 1


def pointer(editor, move):
    places = [place(cell) for cell in move.split("-")]
    return editor.moves(editor.find("Game Board"), [((x + 0.5) / SIZE, (y + 0.5) / SIZE) for x, y in places])


def wait_for_status(editor, words):
    editor.wait(lambda: any(words in widget.name for widget in editor.widgets()), f"“{words}”")


def test_a_game_by_pointer_and_keys(editor):
    editor.write("one.json", plain_level("one", budget={"moves": 3}))
    settings = editor.home / ".config/gtk-4.0/settings.ini"
    settings.write_text(settings.read_text().replace("animations=false", "animations=true"))
    moves = []
    for _ in range(3):
        moves.append(engine(editor, moves)["legal_moves"][0])
    editor.start()
    editor.key("F5")

    # A drag, two taps and the keys, each without waiting for the last to be shown.
    drag, taps = pointer(editor, moves[0]), pointer(editor, moves[1])
    (x, y), (from_x, from_y) = place(moves[1].split("-")[1]), place(moves[2].split("-")[0])
    walk = ["Left"] * (x - from_x) + ["Right"] * (from_x - x) + ["Up"] * (y - from_y) + ["Down"] * (from_y - y)
    push = "Right" if place(moves[2].split("-")[1])[0] > from_x else "Down"
    xdotool(*drag[0], "mousedown", 1, *drag[1], "mouseup", 1, *taps[0], "click", 1, *taps[1], "click", 1)
    editor.key(*walk, "space", push)
    end = engine(editor, moves)
    editor.find("Out of Moves")
    editor.find(f"{end['remaining'][0]} more red to collect")
    editor.find(str(end["score"]))

    editor.key("z")
    wait_for_status(editor, f"Move 2: {moves[1]}")
    editor.key("Escape")
    editor.make_hole("A1")
    editor.save()
    log, = (editor.home / ".local/share/gemwright/attempts").iterdir()
    assert [row.split(",")[1:7] for row in log.read_text().splitlines()[1:]] == [
        ["one", "1", "lost", "3", "0", str(end["remaining"][0])]]


def test_a_tap_a_booster_and_continuing(editor):
    editor.write("one.json", plain_level("one", format=2, rules="tap", budget={"moves": 1}))
    tap = engine(editor, ["hammer:C3"])["legal_moves"][0]
    editor.start()
    editor.key("F5")
    editor.click("Row Blast")
    wait_for_status(editor, "Choose a row")
    editor.key("Escape")
    editor.click("Hammer")
    wait_for_status(editor, "Choose a cell")
    xdotool(*pointer(editor, "C3")[0], "click", 1)
    wait_for_status(editor, "Booster: hammer:C3")
    xdotool(*pointer(editor, tap)[0], "click", 1)
    editor.click("5 More Moves")
    wait_for_status(editor, "Booster: more:5")
    editor.find(str(engine(editor, ["hammer:C3", tap, "more:5"])["score"]))
    editor.key("z")
    editor.find("Out of Moves")
    assert not (editor.home / ".local/share/gemwright/attempts").exists()


def test_proof_and_replay(editor):
    editor.write("one.json", plain_level("one", objectives=[{"type": "collect", "target": "red", "count": 3}]))
    editor.start()
    editor.key("F5")
    editor.find("Game Board")
    editor.key("b")
    editor.click("Store as Proof")
    editor.save()
    assert editor.read("one.json")["proof"]["seed"] == 1

    editor.key("ctrl+shift+s")
    editor.choose("Save the Replay", editor.home / "won.json")
    editor.wait((editor.home / "won.json").exists, "the replay")
    editor.key("n")
    editor.wait(lambda: editor.lookup("Level Complete") is None, "a new game")
    editor.key("ctrl+shift+o")
    editor.choose("Open a Replay", editor.home / "won.json")
    editor.find("Level Complete")
    wait_for_status(editor, "Replay · Seed 1 ·")

    # The same game as a play-test page logs it.
    replay = (editor.home / "won.json").read_text().replace('"', '""')
    (editor.home / "log.csv").write_text(f'level,result,moves,player,replay\none,won,2,<b>Ann,"{replay}"\n')
    editor.key("n")
    editor.wait(lambda: editor.lookup("Level Complete") is None, "a new game")
    editor.key("ctrl+shift+o")
    editor.choose("Open a Replay", editor.home / "log.csv", windows_left=None)
    editor.focus(editor.find("Choose a Game to Watch"))
    editor.find("Won in 2 moves · <b>Ann")
    editor.key("alt+w")
    editor.find("Level Complete")
    editor.focus(editor.windows()[0])


def test_solving_shows_and_plays_the_validators_win(editor):
    editor.write("one.json", plain_level("one", budget={"moves": 3},
                                         objectives=[{"type": "collect", "target": "red", "count": 9}]))
    command = [harness.BUILD / "validator/gemwright", "solve", "--format", "json", editor.library / "one.json"]
    moves = json.loads(subprocess.run(command, capture_output=True, check=True).stdout)["moves"]
    editor.start()
    editor.key("F10", "s")
    editor.find(" ".join(moves))
    # The dialog is still growing around the answer, so a click might miss.
    editor.focus(editor.find("Solve This Level"))
    editor.key("alt+p")
    editor.find("Level Complete")
    wait_for_status(editor, f"Move {len(moves)}: {moves[-1]}")


def test_send_to_game(editor):
    editor.write("one.json", plain_level("one"))
    game = editor.home / "game"
    game.mkdir()
    editor.start()
    editor.key("ctrl+r")
    editor.choose("Choose the Folder That the Game Watches", game)
    editor.wait((game / "current.json").exists, "the level to be sent")
    plain = (game / "current.json").read_text()
    assert (game / "one.json").read_text() == plain

    editor.click("Sending Options")
    # Newer GTK tells no name for the items of a menu.
    automatic, = editor.wait(lambda: [item for item in editor.widgets() if item.getRoleName() == "check menu item"],
                             "the menu")
    automatic.queryAction().doAction(0)
    editor.click("Wall")
    editor.drag("A7")
    editor.wait(lambda: (game / "current.json").read_text() != plain, "the change to be sent")
    walled = (game / "current.json").read_text()

    editor.click("Red")
    editor.drag("A1", "C1")
    editor.find("Not Sent")
    assert (game / "current.json").read_text() == walled
    editor.key("ctrl+z", "ctrl+z")
    editor.wait(lambda: (game / "current.json").read_text() == plain, "the undoing to be sent")
    assert [path.name for path in editor.library.iterdir()] == ["one.json"]


harness.main(globals())
