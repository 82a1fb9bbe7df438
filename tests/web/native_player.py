"""native_player.py LIBRARY EXPORT GAMES: the games of play.mjs, and its output, from the native library."""

import ctypes
import hashlib
import sys
from pathlib import Path

LAYERS = (b"buried", b"under", b"pieces", b"marks", b"over", b"edges_right", b"edges_below")
MOST_MOVES = 25


class Handle(ctypes.c_void_p):
    """As a result, it is not turned into a number."""


api = ctypes.CDLL(sys.argv[1])
api.gemwright_levels_read.restype = api.gemwright_game_new.restype = Handle
api.gemwright_game_score.restype = ctypes.c_int64
for name in ("levels_id", "game_status", "game_cell", "game_legal_moves"):
    getattr(api, f"gemwright_{name}").restype = ctypes.c_char_p


def describe(game):
    cells = range(api.gemwright_game_width(game) * api.gemwright_game_height(game))
    numbers = [api.gemwright_game_score(game), api.gemwright_game_budget_left(game),
               *(api.gemwright_game_objective_to_go(game, i) for i in range(api.gemwright_game_objective_count(game)))]
    return b" ".join([api.gemwright_game_status(game), *(b"%d" % number for number in numbers),
                      *(api.gemwright_game_cell(game, layer, cell) for layer in LAYERS for cell in cells)]) + b"\n"


def play(game, seed):
    text = describe(game)
    for made in range(MOST_MOVES):
        if api.gemwright_game_status(game) != b"playing":
            break
        moves = api.gemwright_game_legal_moves(game).split()
        api.gemwright_game_play(game, moves[(7 * seed + 13 * made) % len(moves)], -1)
        text += describe(game)
    api.gemwright_game_free(game)
    return hashlib.sha256(text).hexdigest()


levels = api.gemwright_levels_read(Path(sys.argv[2]).read_bytes())
for index in range(api.gemwright_levels_count(levels)):
    for seed in range(1, int(sys.argv[3]) + 1):
        print(api.gemwright_levels_id(levels, index).decode(), seed,
              play(api.gemwright_game_new(levels, index, seed), seed))
