"""Each entry of the gallery does what its sentence says, on a fixed board.

The board is A1 to G7, filled so that nothing matches, and nothing drops in. Most tests match A7, B7 and C7 by the move
MATCH. Across a column of holes lie spare moves, WAIT, which touch nothing else.
"""


from harness import SOURCE, Case, main

GALLERY = SOURCE / "data/gallery"
COLUMNS, ROWS = "ABCDEFGHIJKL", range(1, 8)
CELLS = [f"{column}{row}" for row in ROWS for column in "ABCDEFG"]
MATCH = "C7-D7"
WAIT = [f"K{row}-L{row}" for row in ROWS]
RED = "A7,B7,D7=r"
ROW_LINE = "A7=r- B7,D7=r"


def spread(spec):
    """"A1:B2=x C3,D4=y" as a token for each cell."""
    tokens = {}
    for places, token in (part.split("=") for part in spec.split()):
        for first, _, last in (place.partition(":") for place in places.split(",")):
            for column in COLUMNS[COLUMNS.index(first[0]):COLUMNS.index((last or first)[0]) + 1]:
                tokens.update({f"{column}{row}": token for row in range(int(first[1]), int((last or first)[1]) + 1)})
    return tokens


def rows(tokens):
    return [" ".join(tokens.get(f"{column}{row}", ".") for column in COLUMNS) for row in ROWS]


def background():
    pieces = {cell: "oygbp"[(COLUMNS.index(cell[0]) + 2 * int(cell[1])) % 5] for cell in CELLS}
    for row in ROWS:
        pieces.update(zip((f"{column}{row}" for column in "IJKL"), "ccwc" if row % 2 else "wwcw"))
    return pieces


def collect(target, count=1):
    return {"type": "collect", "target": target, "count": count}


class State:
    """The board after a move, or at the start."""

    def __init__(self, state, beats=()):
        self.board, self.status, self.legal = state["board"], state["status"], state["legal_moves"]
        self.remaining = state["remaining"][1:]
        self.cleared = [set(beat["cleared"]) for beat in beats]

    def __call__(self, layer="pieces", symbol=""):
        """The tokens of a layer, or those with a symbol, by cell."""
        return {f"{COLUMNS[x]}{y + 1}": token for y, row in enumerate(self.board[layer])
                for x, token in enumerate(row.split()) if token not in ".-" and token.startswith(symbol)}


class Entry(Case):
    def play(self, entry, moves, pieces=RED, keys=None, wanted=(), **layers):
        """The opening, and the state after each move. `wanted` are objectives besides one that is never met."""
        self.write("gemwright.json", (GALLERY / entry / "gemwright.json").read_text())
        board = {"terrain": rows(spread("H1:H7=_")), "pieces": rows({**background(), **spread(pieces)}),
                 **{name: rows(spread(spec)) for name, spec in layers.items()}}
        self.write("a.json", {
            "format": 2, "id": "a", "seed": 1, "budget": {"moves": 30}, "expected": "normal", "board": board,
            "objectives": [{"type": "score", "count": 900000}, *wanted], "drops": {"red": 1, "cyan": 1, "white": 1},
            "auto_spawn": False, "options": {"diagonal": False, "on_stuck": "lose"}, **(keys or {})})
        game = self.json("play", "a.json", "--moves", " ".join(moves))
        return [State(game["opening"]), *(State(turn["state"], turn["beats"]) for turn in game["turns"])]

    def after(self, entry, *others, **layers):
        return self.play(entry, [MATCH], *others, **layers)[-1]

    def same(self, tokens, spec):
        self.assertEqual(tokens, spread(spec))


class OfTheManual(Entry):
    def test_pillar_is_hit_by_nothing(self):
        self.same(self.after("pillar", f"{ROW_LINE} A6,F7=Pi1")("pieces", "Pi"), "A6,F7=Pi1")

    def test_seal_is_hit_only_by_a_red_match_beside_it(self):
        self.same(self.after("seal", f"{ROW_LINE} A6,F7=Se1")("pieces", "Se"), "F7=Se1")
        self.same(self.after("seal", "A7,B7,D7=c A6=Se1")("pieces", "Se"), "A6=Se1")

    def test_cocoon_leaves_a_crate(self):
        end = self.after("cocoon", f"{RED} A6=Co1")
        self.same({**end("pieces", "Co"), **end("pieces", "K")}, "A7=K3")

    def test_clam_stays_and_gives_a_pearl_with_each_hit(self):
        end = self.after("clam", f"{ROW_LINE} A6,F7=Cl1", wanted=[collect("pearl", 5)])
        self.same(end("pieces", "Cl"), "A6,F7=Cl1")
        self.assertEqual(end.remaining, [3])

    def test_safe_shares_its_hits(self):
        self.same(self.after("safe", f"{RED} A5:B6=Sf6")("pieces", "Sf"), "A5:B6=Sf5")

    def test_fuse_counts_down_and_loses_and_one_hit_removes_it(self):
        _, first, second = self.play("fuse", WAIT[:2], f"{RED} A6=Fu2")
        self.same(first("pieces", "Fu"), "A6=Fu1")
        self.assertEqual((first.status, second.status), ("playing", "lost"))
        self.same(self.after("fuse", f"{RED} A6=Fu9")("pieces", "Fu"), "")


class Carpet(Entry):
    def test_it_floods_through_adjoining_cleared_cells_and_never_goes(self):
        self.same(self.after("carpet", under="A7=Cp1")("under"), "A7:C7=Cp1")

    def test_a_match_beside_it_does_not_spread_it(self):
        self.same(self.after("carpet", under="A6=Cp1")("under"), "A6=Cp1")

    def test_it_follows_a_blast_as_far_as_cells_are_cleared(self):
        self.same(self.after("carpet", f"{ROW_LINE} F7=S3", under="B7=Cp1")("under"), "A7:E7=Cp1")

    def test_the_goal_is_to_cover_the_floor(self):
        keys = {"objectives": [{"type": "cover", "target": "carpet"}]}
        start, end = self.play("carpet", [MATCH], keys=keys, under="A1:G6,A7,D7:G7,I1:L7=Cp1")
        self.assertEqual((start.status, end.status), ("playing", "won"))


class Treasure(Entry):
    def test_it_is_collected_in_the_beat_that_uncovers_its_last_cell(self):
        end = self.after("treasure", wanted=[collect("treasure")], buried="A6:B7=Tr1:2x2", under="A7:B7=J1")
        self.assertEqual((end("buried"), end.remaining, len(end.cleared)), ({}, [0], 1))

    def test_it_stays_while_anything_is_over_it(self):
        for under in ["A7=J1 B7=J2", "A7,B7,B6=J1"]:
            self.same(self.after("treasure", buried="A6:B7=Tr1:2x2", under=under)("buried"), "A6:B7=Tr1:2x2")

    def test_the_deal_can_hide_it_under_something_at_random(self):
        places = set()
        for seed in range(1, 7):
            [start] = self.play("treasure", [], keys={"seed": seed}, buried="A1:B1=Tr1:2x1:s2", under="A1:G2=J1")
            cells = sorted(start("buried"))
            self.assertEqual((len(cells), cells[0][1], ord(cells[0][0]) + 1), (2, cells[1][1], ord(cells[1][0])))
            self.assertLessEqual(set(cells), set(start("under")))
            places.add(cells[0])
        self.assertGreater(len(places), 2)


class Large(Entry):
    def test_cabinet_is_any_rectangle_and_takes_one_of_99_hits_a_beat(self):
        self.same(self.after("cabinet", f"{RED} A5:C6=Cb99:3x2")("pieces", "Cb"), "A5:C6=Cb98:3x2")
        self.same(self.after("cabinet", f"{RED} A3:A6=Cb1:1x4")("pieces", "Cb"), "")

    def test_cake_has_two_hits_for_each_cell(self):
        end = self.after("cake", f"{RED} A5:B6=Ck2")
        self.same(end("pieces", "Ck"), "A5:B5=Ck2 A6:B6=Ck1")

    def test_cake_blasts_the_board_when_all_its_hits_are_gone(self):
        _, first, second = self.play("cake", [MATCH, "C4-D4"], f"{RED} A4,B4=c D4=c A5:B6=Ck1 C1:C3,C5:C6=S3")
        self.same(first("pieces", "Ck"), "A5:B5=Ck1 A6:B6=Ck0")
        self.assertEqual((len(first.cleared), second("pieces", "Ck")), (1, {}))
        self.assertEqual(set(second().values()), {"S2"})

    def wheel(self, moves, pieces):
        return [set(state("pieces", "Wh").values()) for state in self.play("wheel", moves, pieces)]

    def test_wheel_needs_a_match_of_each_of_the_levels_colors(self):
        pieces = "C4:D5=Wh1 B3,C3,E3=r B6,C6,E6=r A1:G2=S3"
        self.assertEqual(self.wheel(["D3-E3", "D6-E6"], pieces), [{"Wh1:rcw"}, {"Wh1:cw"}, {"Wh1:cw"}])
        self.assertEqual(self.wheel([MATCH], f"{RED} A5:B6=Wh1:r"), [{"Wh1:r"}, set()])

    def test_wheel_takes_a_blast_for_a_missing_color(self):
        self.assertEqual(self.wheel([MATCH], f"{ROW_LINE} F6:G7=Wh1:cw"), [{"Wh1:cw"}, {"Wh1:w"}])


class Barriers(Entry):
    def test_shield_falls_and_can_be_swapped(self):
        end = self.after("shield", f"{RED} C7,A5=Sh1 D6=S3")
        self.assertEqual(end.cleared[0], {"A7", "B7", "C7"})
        self.same(end("pieces", "Sh"), "A6=Sh1")

    def test_shield_is_broken_by_a_line_and_stops_it(self):
        end = self.after("shield", f"{ROW_LINE} F7=Sh1")
        self.assertEqual((end.cleared[0], end("pieces", "Sh")), (set(spread("A7:E7=x")), {}))

    def test_gate_is_a_fence(self):
        [start] = self.play("gate", [], edges_right="C7=Gt1")
        self.assertNotIn(MATCH, start.legal)
        self.assertNotIn("A7", self.after("gate", edges_below="A6=Gt2")())

    def test_gate_loses_a_hit_to_a_clear_on_either_side(self):
        end = self.play("gate", ["C6-D6"], "A6,B6,D6=r", edges_below="A5=Gt3 B6=Gt2 C6,A4=Gt1")[-1]
        self.same(end("edges_below"), "A5=Gt2 B6,A4=Gt1")
        self.same(self.after("gate", ROW_LINE, edges_right="F7=Gt3")("edges_right"), "F7=Gt2")


class Marks(Entry):
    def test_timer_counts_down_and_loses_at_0(self):
        _, first, second = self.play("timer", WAIT[:2], marks="A7=Tm2")
        self.same(first("marks"), "A7=Tm1")
        self.assertEqual((first.status, second.status), ("playing", "lost"))

    def test_timer_rides_on_its_piece_and_goes_with_it(self):
        end = self.after("timer", marks="D7=Tm1 A6=Tm20")
        self.same(end("marks"), "A7=Tm19")
        self.assertEqual(end.status, "playing")

    def test_coat_and_frost_lose_a_layer_to_a_match_or_blast_and_leave_the_piece(self):
        for entry, mark in [("coat", "Ct"), ("frost", "Fr")]:
            pieces = f"{ROW_LINE} F7=c"
            end = self.after(entry, pieces, marks=f"B7={mark}3 F7={mark}1 A6={mark}2")
            self.same(end("marks"), f"B7,A7={mark}2")
            self.assertEqual((end()["B7"], end()["F7"]), ("r", "c"))

    def test_coat_can_be_swapped_and_frost_cannot(self):
        self.assertIn(MATCH, self.play("coat", [], marks="D7=Ct1")[0].legal)
        self.assertNotIn(MATCH, self.play("frost", [], marks="D7=Fr1")[0].legal)

    def test_dye_gives_five_other_plain_pieces_its_color(self):
        # Only seven pieces are plain, and too far apart to match.
        pieces = f"A1:G6,E7:G7,I1:L7=S3 {RED} A1,C1,E1,G1,A3,C3=g E3=g* G3=b"
        end = self.after("dye", pieces, marks="A7,G3=Dy1")
        self.assertEqual((list(end().values()).count("r"), end()["E3"], end()["G3"]), (5, "g*", "b"))


class Covers(Entry):
    def test_chest_hides_its_piece_from_matches(self):
        self.assertNotIn(MATCH, self.play("key", [], over="A7=Cs1")[0].legal)

    def test_each_key_takes_a_layer_off_every_chest(self):
        end = self.after("key", marks="A7,B7,G4=Ky1", over="G1=Cs5 F2=Cs3 E3=Cs2")
        self.same(end("over"), "G1=Cs3 F2=Cs1")

    def test_nothing_else_opens_a_chest(self):
        self.same(self.after("key", ROW_LINE, over="A6,F7=Cs1")("over"), "A6,F7=Cs1")

    def test_hay_hides_its_piece(self):
        self.assertNotIn(MATCH, self.play("hay", [], over="A7=Hy1")[0].legal)

    def test_hay_opens_to_a_match_beside_it_of_its_color(self):
        end = self.after("hay", ROW_LINE, over="A6,F7=Hy1 B6=Hy1:r C6=Hy1:c")
        self.same(end("over"), "F7=Hy1 C6=Hy1:c")

    def test_glass_forbids_swapping(self):
        self.assertNotIn(MATCH, self.play("glass", [], over="D7=Gl1")[0].legal)

    def test_glass_stays_while_things_fall_through_it_and_a_match_in_it_takes_a_layer(self):
        end = self.after("glass", f"{RED} A6=c A5=w", over="A7=Gl3 A6,B7=Gl1")
        self.same(end("over"), "A7=Gl2 A6=Gl1")
        self.assertEqual((end()["A7"], end()["A6"]), ("c", "w"))

    def test_curtain_hides_and_holds_all_under_it(self):
        self.assertNotIn(MATCH, self.play("curtain", [], over="A6:A7=Cu1:1x2:c:9")[0].legal)
        start, end = self.play("curtain", [MATCH], ROW_LINE, over="A5:B6,F6:G7=Cu1:2x2:c:9")
        self.assertEqual([end()[cell] for cell in start("over")], [start()[cell] for cell in start("over")])
        self.assertNotIn("A7", end())

    def test_curtain_opens_at_its_own_count_of_its_own_color(self):
        end = self.after("curtain", over="D1:E1=Cu1:2x1:r:3 F1:G2=Cu1:2x2:r:5 F4=Cu1:c:2")
        self.same(end("over"), "F1:G2=Cu1:2x2:r:2 F4=Cu1:c:2")


class Effects(Entry):
    def test_cannon_is_charged_by_each_cleared_piece_of_its_color(self):
        end = self.after("cannon", f"{RED} G7=Cn1:r:5 A6=Cn1:c:2")
        self.same(end("pieces", "Cn"), "G7=Cn1:r:2 A6=Cn1:c:2")
        self.assertEqual(len(end.cleared), 1)

    def test_cannon_blasts_the_board_at_its_count_and_goes(self):
        self.assertEqual(self.after("cannon", f"{RED} G7=Cn1:r:3")(), {})

    def test_popper_blasts_the_3x3_around_it_when_broken(self):
        self.assertEqual(len(self.after("popper", f"{RED} B6=Po2").cleared), 1)
        end = self.after("popper", f"{RED} B6=Po1")
        self.assertEqual(end.cleared[:2], [set(spread("A7:C7=x")), set(spread("A5:C5,A6,C6=x"))])

    def test_egg_is_hit_only_by_blasts_and_leaves_a_rainbow(self):
        end = self.after("egg", f"{ROW_LINE} A6,F7=Eg1 G7=Eg2")
        self.same({**end("pieces", "Eg"), **end("pieces", "@")}, "A6,G7=Eg1 F7=@")

    def test_bush_lays_jelly_within_two_cells_when_broken(self):
        self.same(self.after("bush", f"{RED} C6=Bu2")("under"), "")
        self.same(self.after("bush", f"{RED} C6=Bu1")("under"), "A4:E7=J1")

    def test_hive_stays_and_puts_a_bee_for_each_hit_until_there_are_enough(self):
        pieces = f"{RED} A6:C6=Hv1"
        for needed, bees in [(9, 3), (2, 2)]:
            end = self.after("hive", pieces, wanted=[collect("bee", needed)])
            self.same(end("pieces", "Hv"), "A6:C6=Hv1")
            self.assertEqual(len(end("pieces", "Be")), bees)

    def test_hive_puts_bees_only_on_plain_pieces_however_far(self):
        pieces = "A1:G7,I1:L7=S3 A7,B7,D7=r C7=g* G1=g* L1=b A6=Hv1"
        self.same(self.after("hive", pieces, wanted=[collect("bee", 9)])("pieces", "Be"), "L1=Be1")

    def test_bee_falls_and_is_collected_by_a_match_beside_it(self):
        end = self.after("hive", f"{RED} A6,B4=Be1 G1=Hv1", wanted=[collect("bee", 2)])
        self.same(end("pieces", "Be"), "B5=Be1")
        self.assertEqual(end.remaining, [1])

    def test_climber_rises_a_cell_for_each_balloon_and_clears_what_is_there(self):
        end = self.after("climber", f"{RED} G7=Cm1 G6,G5=c", wanted=[collect("cyan", 9)], marks="A7,B7=Bl1",
                         under="G1=Su1")
        self.assertEqual((list(end("pieces", "Cm")), end.remaining), (["G5"], [7]))

    def test_climber_is_collected_at_its_summit(self):
        for balloons, left in [("A7", 1), ("A7,B7", 0), ("A7,B7,D7", 0)]:
            end = self.after("climber", f"{RED} G7=Cm1", wanted=[collect("climber")], marks=f"{balloons},G1,F1=Bl1",
                             under="G5=Su1")
            self.assertEqual((len(end("pieces", "Cm")), end.remaining), (left, [left]))


class BetweenMoves(Entry):
    def test_mixer_puts_ice_on_a_plain_piece_beside_it_every_third_move(self):
        states = self.play("mixer", WAIT[:6], "F4=Mx3 F3=g* F5=S3")
        self.assertEqual([len(state("pieces", "I")) for state in states], [0, 0, 0, 1, 1, 1, 2])
        self.same(states[-1]("pieces", "I"), "E4,G4=I1")

    def test_mixer_rests_if_it_was_hit_since(self):
        for place in range(3):
            states = self.play("mixer", [*WAIT[:place], MATCH, *WAIT[place:5]], f"{RED} B6=Mx3")
            self.assertEqual([len(state("pieces", "I")) for state in states], [0, 0, 0, 0, 0, 0, 1])

    def test_shutter_opens_and_closes_in_turn_and_is_hit_only_while_open(self):
        states = self.play("shutter", [MATCH, WAIT[0]], f"{RED} A6=St3 B6=St3:s2")
        self.assertEqual([(state()["A6"], state()["B6"]) for state in states],
                         [("St3", "St3:s2"), ("St2:s2", "St3"), ("St2", "St3:s2")])

    def test_conveyor_advances_all_that_is_on_it_after_each_move(self):
        end = self.play("conveyor", WAIT[:1], "E7=K1 F7=c G7=w", keys={"conveyors": [{"path": "E7 F7 G7"}]})[-1]
        self.assertEqual([end()[cell] for cell in ["E7", "F7", "G7"]], ["w", "K1", "c"])

    def test_dispenser_drops_at_a_pace_or_keeps_a_number_on_the_board(self):
        spawners = [{"cell": cell, "queue": "g o b y p", "repeat": True} for cell in ["A1", "B1", "C1"]]
        for rule, crates in [({"every": 1}, 1), ({"every": 2}, 0), ({"least": 2}, 2)]:
            keys = {"spawners": spawners, "spawn_rules": [{"what": "K3", **rule}]}
            self.assertEqual(len(self.after("dispenser", keys=keys)("pieces", "K")), crates, rule)


if __name__ == "__main__":
    main()
