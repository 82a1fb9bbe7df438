"""The gallery's sets of specials and the tap rules do what the manual says, on a fixed board.

The board is A1 to K9, filled so that nothing matches and no two neighbors have one color. Nothing drops in.
"""

import string

from harness import SOURCE, Case, main

COLUMNS, ROWS = string.ascii_uppercase[:11], range(1, 10)
BACKGROUND = {f"{column}{row}": "oygbp"[(x + 2 * row) % 5] for x, column in enumerate(COLUMNS) for row in ROWS}


def cells(places):
    """"A1:B2,D4" as a set of cells."""
    found = set()
    for first, _, last in (place.partition(":") for place in places.split(",")):
        last = last or first
        found |= {cell for cell in BACKGROUND if first[0] <= cell[0] <= last[0] and first[1] <= cell[1] <= last[1]}
    return found


def spread(spec):
    return {cell: token for places, token in (part.split("=") for part in spec.split()) for cell in cells(places)}


def rows(tokens):
    return [" ".join(tokens.get(f"{column}{row}", ".") for column in COLUMNS) for row in ROWS]


def tokens_of(board, layer="pieces"):
    return {f"{COLUMNS[x]}{y + 1}": token for y, row in enumerate(board[layer]) for x, token in enumerate(row.split())}


def colored(letter):
    return {cell for cell, token in BACKGROUND.items() if token == letter}


class Board(Case):
    entry, keys = "", {}

    def lay(self, pieces, options=None, wanted=(), **layers):
        """`wanted` are objectives besides one that is never met."""
        self.write("gemwright.json", (SOURCE / "data/gallery" / self.entry / "gemwright.json").read_text())
        chosen = {} if self.keys else {"special_set": self.entry}
        board = {"terrain": rows({}), "pieces": rows({**BACKGROUND, **spread(pieces)}),
                 **{name: rows(spread(spec)) for name, spec in layers.items()}}
        self.write("a.json", {
            "format": 2, "id": "a", "seed": 1, "budget": {"moves": 30}, "expected": "normal", "board": board,
            "objectives": [{"type": "score", "count": 900000}, *wanted], "drops": {"red": 1, "cyan": 1, "white": 1},
            "auto_spawn": False, "options": {"diagonal": False, **chosen, **(options or {})}, **self.keys})

    def turn(self, pieces, move, **others):
        self.lay(pieces, **others)
        return self.json("play", "a.json", "--moves", move)["turns"][-1]

    def beat(self, pieces, move, **others):
        return self.turn(pieces, move, **others)["beats"][0]

    def legal(self, pieces, **others):
        self.lay(pieces, **others)
        return self.json("play", "a.json", "--moves", "")["opening"]["legal_moves"]

    def clears(self, beat, wanted):
        self.assertEqual(set(beat["cleared"]), cells(wanted) if isinstance(wanted, str) else wanted)

    def flights(self, pieces, move, count, **others):
        """So many flights find jelly that nothing else reaches."""
        beat = self.beat(pieces, move, under="A1:K1=J1", wanted=[{"type": "clear", "target": "jelly"}], **others)
        self.assertEqual(list(tokens_of(beat["board"], "under").values()).count("J1"), len(COLUMNS) - count)


class ClassicSpecials(Board):
    entry = "classic-specials"

    def test_specials_keep_their_color_and_only_a_match_fires_them(self):
        self.assertEqual(self.beat("A9,B9,C8,D9=r", "C8-C9")["made"], {"C9": "r|"})
        self.assertEqual(self.legal("F5=c* A9,B9,C8=r"), ["C8-C9"])

    def test_a_bomb_blasts_once(self):
        beats = self.turn("E5=r* F5,G4=r", "G4-G5")["beats"]
        self.clears(beats[0], "D4:F6,G5")
        self.assertEqual([beat for beat in beats[1:] if beat["fired"]], [])


class DoubleBombs(Board):
    entry = "double-bombs"

    def test_a_bomb_blasts_falls_and_blasts_again(self):
        beats = self.turn("E5=r* F5,G4=r", "G4-G5")["beats"]
        self.clears(beats[0], "D4:F6,G5")
        self.assertEqual(tokens_of(beats[0]["board"])["E6"], "n*!")
        self.assertLessEqual(cells("D5:F7"), set(beats[1]["cleared"]))
        self.assertNotIn("n*!", tokens_of(beats[1]["board"]).values())

    def test_a_bomb_blasts_again_in_every_combination(self):
        for other, lit in [("c*", 2), ("c-", 2), ("@", 1), ("c+", 4), ("n:roller", 4)]:
            beats = self.turn(f"E5={other} F5=r*", "E5-F5")["beats"]
            left = [token for token in tokens_of(beats[0]["board"]).values() if token.endswith("!")]
            self.assertTrue(left and beats[1]["fired"], other)
            self.assertLessEqual(len(left), lit, other)

    def test_two_bombs_blast_five_by_five_around_each(self):
        self.clears(self.beat("E5=c* F5=r*", "E5-F5"), "C3:H7")

    def test_a_placed_fish_starts_three_flights(self):
        self.flights("E5=r+ F5,G4=r", "G4-G5", 3)
        self.flights("E5=r+ F5=c+", "E5-F5", 6)

    def test_no_square_earns_a_fish_unless_the_level_asks(self):
        square = "A8,A9,B9,C8=r I9,J9,K8=c"
        self.assertNotIn("B8-C8", self.legal(square))
        self.assertEqual(list(self.beat(square, "C8-B8", options={"specials": ["homing"]})["made"].values()), ["r+"])

    def test_a_roller_turns_three_pieces_in_its_way_into_lines(self):
        # A line takes its row where column and row add up to an even number.
        self.clears(self.beat("B5=n:roller", "B5-C5"), "A5:K5,D1:D9,F1:F9")
        self.clears(self.beat("B5=n:roller", "B5-B4"), "B1:B9,A2:K2")


class PowerUps(Board):
    entry = "power-ups"

    def test_each_pattern_earns_its_own_with_no_color(self):
        for pieces, move, made in [("A9,B9,D9,C8", "C8-C9", "n|"), ("A9,B9,D9,E9,C8", "C8-C9", "@"),
                                   ("A9,B9,C7,C8,D9", "D9-C9", "n*"), ("B7,D7,C8,C9,C6", "C6-C7", "n*"),
                                   ("A8,A9,B9,C8", "C8-B8", "n+")]:
            self.assertEqual(self.beat(f"{pieces}=r", move)["made"], {move[-2:]: made})

    def test_none_has_a_color_whatever_the_level_writes(self):
        self.lay("A9,B9=r C9=r* D9=r-")
        pieces = tokens_of(self.json("play", "a.json", "--moves", "")["opening"]["board"])
        self.assertEqual([pieces[cell] for cell in ["A9", "B9", "C9", "D9"]], ["r", "r", "n*", "n-"])

    def test_a_tap_fires_each_for_a_move(self):
        for token, area in [("n-", "A5:K5"), ("n|", "F1:F9"), ("n*", "D3:H7")]:
            self.assertIn("F5", self.legal(f"F5={token}"))
            self.clears(self.beat(f"F5={token}", "F5"), area)
        self.flights("F5=n+", "F5", 1)
        self.lay("F5=n-")
        self.write("a.json", self.read("a.json").replace('"moves": 30', '"moves": 1'))
        self.assertEqual(self.json("play", "a.json", "--moves", "F5")["turns"][0]["state"]["status"], "lost")

    def test_a_swap_with_anything_movable_fires_it_where_it_lands(self):
        self.clears(self.beat("F5=n|", "F5-G5"), "G1:G9")
        self.clears(self.beat("F5=n| G5=K1", "F5-G5"), "G1:G9")
        self.assertNotIn("F5-G5", self.legal("F5=n| G5=I1"))

    def test_a_blast_fires_it(self):
        self.clears(self.beat("F5=n- B5=n|", "F5"), "A5:K5,B1:B9")

    def test_a_rainbow_takes_the_most_common_color_on_a_tap_and_its_partner_s_on_a_swap(self):
        board = "F5=@ A1,K9,A9,K1=g"
        self.clears(self.beat(board, "F5"), colored("g") | cells("F5,A1,K9,A9,K1"))
        self.clears(self.beat("F5=@ G5,A1=c", "F5-G5"), "F5,G5,A1")

    def test_two_bombs_blast_nine_by_nine(self):
        self.clears(self.beat("E5,F5=n*", "E5-F5"), "B1:J9")

    def test_every_pair_combines(self):
        names = {"n-": "line", "n*": "bomb", "n+": "homing", "@": "rainbow"}
        for one in names:
            for other in names:
                wanted = [{"type": "combine", "first": names[one], "second": names[other], "count": 2}]
                turn = self.turn(f"E5={one} F5={other}", "E5-F5", wanted=wanted)
                self.assertEqual(turn["state"]["remaining"][1], 1, (one, other))

    def test_a_tap_beside_another_combines_nothing(self):
        turn = self.turn("E5,F5=n|", "F5", wanted=[{"type": "combine", "count": 2}])
        self.assertEqual(turn["state"]["remaining"][1], 2)
        self.clears(turn["beats"][0], "F1:F9")


class Tap(Board):
    entry, keys = "tap", {"rules": "tap"}

    def test_a_move_is_a_cell_and_clears_its_group_of_two_or_more(self):
        board = "A9,B9,B8,C7=r J9,K9=c"
        self.assertEqual(self.legal(board), ["B8", "J9"])
        self.clears(self.beat(board, "A9"), "A9,B9,B8")
        self.clears(self.beat(board, "K9"), "J9,K9")
        self.assertIn("C7", self.tool("play", "a.json", "--moves", "C7", status=None).stderr)
        self.assertEqual(self.legal(board, options={"groups": {"smallest": 3}}), ["B8"])

    def test_a_group_is_a_match_for_what_is_in_it_and_beside_it(self):
        beat = self.beat("A9,B9=r C9=K2", "A9", under="A9,A8=J2")
        under = tokens_of(beat["board"], "under")
        self.assertEqual((under["A9"], under["A8"], tokens_of(beat["board"])["C9"]), ("J1", "J2", "K1"))

    def test_nothing_clears_by_itself(self):
        turn = self.turn("A9:E9=c J9,K9=r H1:H3=w", "J9")
        self.assertEqual([set(beat["cleared"]) for beat in turn["beats"]], [cells("J9,K9")])

    def test_five_seven_and_nine_earn_specials_in_the_tapped_cell(self):
        for last, made in [("D9", None), ("E9", "n|"), ("F9", "n|"), ("G9", "n*"), ("H9", "n*"), ("I9", "r@")]:
            self.assertEqual(self.beat(f"A9:{last}=r", "C9")["made"], {"C9": made} if made else {}, last)

    def test_the_sizes_are_options(self):
        options = {"specials": ["line", "bomb", "homing", "rainbow"],
                   "groups": {"line": 0, "bomb": 3, "rainbow": 6, "homing": 4}}
        for last, made in [("C9", "n*"), ("D9", "n+"), ("E9", "n+"), ("F9", "r@")]:
            self.assertEqual(self.beat(f"A9:{last}=r", "C9", options=options)["made"], {"C9": made}, last)

    def test_a_tap_fires_a_special_and_a_rainbow_takes_its_own_color(self):
        self.clears(self.beat("F5=n-", "F5"), "A5:K5")
        self.clears(self.beat("F5=n*", "F5"), "E4:G6")
        self.clears(self.beat("F5=c@ A1,K9=c", "F5"), "F5,A1,K9")

    def test_a_tap_combines_specials_that_adjoin(self):
        turn = self.turn("E5,F5=n-", "F5", wanted=[{"type": "combine", "count": 2}])
        self.clears(turn["beats"][0], "A5:K5,F1:F9")
        self.assertEqual(turn["state"]["remaining"][1], 1)
        self.clears(self.beat("E4,F5=n-", "F5"), "A5:K5")

    def test_a_board_with_no_group_and_no_special_is_shuffled(self):
        # The two go from the top row, so nothing falls.
        turn = self.turn("A1,B1=r", "A1")
        self.assertTrue(turn["shuffled"])
        self.assertTrue(turn["state"]["legal_moves"])
        self.assertFalse(self.turn("A1,B1=r K9=n*", "A1")["shuffled"])


if __name__ == "__main__":
    main()
