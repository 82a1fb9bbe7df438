"""Plays games through the C library, and notes each call and its answer, for the other ports to repeat.

In a file of calls, each ends with RECORD and has FIELD between its owner ("library", "levels" or "game"), its method
and its arguments. A number is written after "n", and a text after "t". A player keeps one handle of each kind, which
any call that gives another replaces. It writes each answer and then RECORD: a text as it is, a number in decimal, yes
and no, or a handle and none, as 1 and 0, and nothing as nothing.
"""

import collections
import ctypes
import hashlib
import random

import bindings

RECORD, FIELD = "\x1e", "\x1f"
TYPES = {"nothing": None, "flag": ctypes.c_int, "int": ctypes.c_int, "uint32": ctypes.c_uint32,
         "int64": ctypes.c_int64, "text": ctypes.c_char_p, "levels": ctypes.c_void_p, "game": ctypes.c_void_p}
LAYERS = ["terrain", "gravity", "buried", "under", "pieces", "marks", "over", "edges_right", "edges_below"]
WORDS = {
    "layer": LAYERS,
    "direction": ["left", "right", "up", "down"],
    "what": ["hits", "width", "count", "stage", "group", "colors", "color", "art", "piece", "other", "points"],
    "path": ["budget", "stars.0", "spawners.length", "obstacles", "name"],
    "name": ["music", "tile"],
}
BOOSTERS = ["hammer:C3", "row:B2", "column:D4", "swap:C3-C4", "shuffle", "load:bomb"]
ACTIONS = {"read", "new_game", "restore_game", "copy", "play", "time_out"}
MOST_MOVES, WATCHED_MOVES = 60, 5


class Recording:
    def __init__(self, library):
        self.library = ctypes.CDLL(str(library))
        self.methods = {(it.owner, it.method): it for it in bindings.methods()}
        for it in bindings.functions():
            getattr(self.library, it.name).restype = TYPES[it.gives]
            getattr(self.library, it.name).argtypes = [TYPES[kind] for kind in it.takes.values()]
        self.handles = {}
        self.calls, self.answers = [], []
        self.starts = {}  # the first call of each level
        self.telling = set()  # the methods that have given more than an empty answer
        self.endings = collections.Counter()
        self.random = random.Random(1)

    def call(self, owner, method, *arguments):
        it = self.methods[owner, method]
        own = [self.handles[owner]] if it.receiver else []
        result = getattr(self.library, it.name)(*own, *(a.encode() if isinstance(a, str) else a for a in arguments))
        if it.gives in bindings.HANDLES:
            if result:
                getattr(self.library, f"gemwright_{it.gives}_free")(self.handles.get(it.gives))
                self.handles[it.gives] = result
            result = int(bool(result))
        result = result.decode() if it.gives == "text" else "" if it.gives == "nothing" else result
        if result not in ("", 0, -1) or it.gives == "nothing":
            self.telling.add((owner, method))
        self.calls.append(FIELD.join([owner, method, *(f"{'nt'[isinstance(a, str)]}{a}" for a in arguments)]))
        self.answers.append(str(result))
        return result

    def game(self, method, *arguments):
        return self.call("game", method, *arguments)

    def play_file(self, text, games):
        self.call("levels", "read", text[:100])
        self.call("levels", "error")
        self.call("levels", "read", text)
        for index in range(self.call("levels", "count")):
            self.starts[self.call("levels", "id", index)] = len(self.calls)
            for number in range(games):
                self.play_game(index, self.random.getrandbits(32), watched=number == 0)

    def play_game(self, index, seed, watched):
        assert self.call("levels", "new_game", index, seed)
        if watched:
            # What few levels have is seldom met by chance.
            for cell in range(self.game("width") * self.game("height")):
                for method in "portal", "conveyor", "is_exit":
                    self.game(method, cell)
                self.game("has_fence", cell, cell + 1)
            self.game("objective_special", 0, 0)
            self.ask_everything(index)
        for turn in range(MOST_MOVES):
            if self.game("status") != "playing" and not (watched and turn < 30 and self.game("play", "more:3", -1)):
                break
            if self.random.random() < 0.05:
                self.game("play", self.random.choice(BOOSTERS), -1)
            move = self.game("hint") if seed % 3 == 0 else self.random.choice(self.game("legal_moves").split(" "))
            self.game("play", move, self.random.randrange(3000))
            self.game("score")
            if watched and turn < WATCHED_MOVES:
                for event in range(self.game("event_count")):
                    if '"collect"' in self.game("event", event):
                        self.game("event_amount", event)
                self.game("copy")
                self.ask_everything(index)
        self.game("time_out")
        self.ask_everything(index)
        self.endings[self.game("status")] += 1
        replay = self.game("replay")
        assert self.call("levels", "restore_game", replay), self.call("levels", "verify", replay)
        for cell in range(self.game("width") * self.game("height")):
            for layer in ["pieces", self.random.choice(LAYERS)] if watched else ["pieces"]:
                self.game("cell", layer, cell)

    def ask_everything(self, index):
        """Calls each method that only reads, with arguments that are drawn by their names."""
        cells = range(-1, self.game("width") * self.game("height") + 1)
        cell = self.random.choice(cells)
        pools = {**WORDS, "cell": [cell], "other": [cell, cell + 1, cell + 1], "id": [self.call("levels", "id", index)],
                 "token": [self.game("cell", self.random.choice(["pieces", "pieces", "under", "over"]), cell)],
                 "move": [*BOOSTERS, "more:5", "Ä1"], "replay": ["{}", self.game("replay")]}
        events = range(-1, self.game("event_count") + 1)
        for (owner, method), it in self.methods.items():
            pools["index"] = [index] if owner == "levels" else events if method.startswith("event") else range(-1, 3)
            if method not in ACTIONS:
                self.call(owner, method, *(
                    self.random.choice(pools.get(name, WORDS["what"] if kind == "text" else range(-1, 3)))
                    for name, kind in it.arguments))

    def text(self):
        return "".join(call + RECORD for call in self.calls)

    def hashes(self, answers):
        """Of each level's games, by its id."""
        ends = [*list(self.starts.values())[1:], len(answers)]
        return {name: digest(answers[start:end]) for (name, start), end in zip(self.starts.items(), ends)}


def digest(answers):
    return hashlib.sha256(RECORD.join(answers).encode()).hexdigest()[:16]
