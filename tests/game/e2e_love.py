"""The editor and the example game, side by side."""
import contextlib
import os
import subprocess

import harness
from harness import plain_level, xdotool

GAME = harness.HERE.parents[1] / "data/examples/love"


@contextlib.contextmanager
def running_game(folder, output):
    environment = {"GEMWRIGHT_LIBRARY": str(harness.BUILD / "core/api/libgemwright.so"), "LP_NUM_THREADS": "1"}
    with open(output, "w") as said:
        game = subprocess.Popen(["love", GAME, folder], stdout=said, env=os.environ | environment)
    try:
        yield game
    finally:
        game.kill()
        game.wait()


def test_a_painted_cell_reaches_the_running_game(editor):
    editor.write("one.json", plain_level("one"))
    folder, output = editor.home / "game", editor.home / "said"
    folder.mkdir()

    def boards():
        assert game.poll() is None, output.read_text()
        return [[row.split() for row in line.split(": ")[1].split(" / ")]
                for line in output.read_text().split("\n")[:-1] if line.startswith("began one: ")]

    def window():
        return subprocess.run(["xdotool", "search", "--onlyvisible", "--pid", str(game.pid)], capture_output=True,
                              text=True, check=False).stdout.strip()

    with running_game(folder, output) as game:
        # The editor comes second, so that its window is on top.
        game_window = harness.wait_for(window, "the game's window")
        editor.start()
        editor.key("ctrl+r")
        editor.choose("Choose the Folder That the Game Watches", folder)
        first, = editor.wait(boards, "the game to begin")
        assert {token for row in first for token in row} <= set("rygbp")

        editor.click("Crate")
        editor.drag("C4")
        editor.wait(editor.is_unsaved, "the stroke")
        editor.key("ctrl+r")
        second, = editor.wait(lambda: boards()[1:], "the game to begin again")
        painted = [(column, row) for row in range(7) for column in range(7) if second[row][column][0].isupper()]
        assert painted == [(2, 3)]
        editor.save()

        # The game logs an attempt that is given up.
        xdotool("windowfocus", "--sync", game_window)
        editor.key("h")
        editor.wait(lambda: "played " in output.read_text(), "a move")
        editor.key("Escape")
        assert game.wait(harness.PATIENCE) == 0
    header, row = (folder / "attempts.csv").read_text().splitlines()
    logged = dict(zip(header.split(","), row.split(",")))
    assert (logged["level"], logged["result"], logged["moves"], logged["moves_left"]) == ("one", "quit", "1", "19")
    editor.focus(editor.windows()[0])


harness.main(globals())
