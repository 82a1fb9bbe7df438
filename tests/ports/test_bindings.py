"""That no function of gemwright.h is missing from a binding. It needs no toolchain; test_ports.py runs them all."""

import re

import bindings
from harness import SOURCE, Case, main

PORTS = SOURCE / "data/ports"
NAME = r"\bgemwright_\w+(?= ?\()"
DECLARED = set(re.findall(NAME, re.sub(r"/\*.*?\*/", "", bindings.HEADER.read_text(), flags=re.S)))


class Bindings(Case):
    def test_godot_has_every_function(self):
        code = "".join((PORTS / "extension" / name).read_text() for name in ("call.h", "calls.h"))
        self.assertEqual(set(re.findall(NAME, code)), DECLARED, "run ./dev generate")

    def test_c_sharp_imports_and_calls_every_function(self):
        code = "".join(path.read_text() for path in PORTS.glob("unity/Runtime/*.cs"))
        for before in r"extern \w+ ", r"Native\.":
            self.assertEqual(set(re.findall(rf"{before}({NAME})", code)), DECLARED, "run ./dev generate")

    def test_a_function_is_a_method_of_its_first_handle(self):
        methods = {it.name: (it.owner, it.method, it.gives, it.arguments) for it in bindings.methods()}
        self.assertEqual(len({each[:2] for each in methods.values()}), len(methods))
        self.assertEqual(methods["gemwright_rules_version"], ("library", "rules_version", "int", []))
        self.assertEqual(methods["gemwright_levels_read"], ("levels", "read", "levels", [("text", "text")]))
        self.assertEqual(methods["gemwright_game_new"],
                         ("levels", "new_game", "game", [("index", "int"), ("seed", "uint32")]))
        self.assertEqual(methods["gemwright_game_play"],
                         ("game", "play", "flag", [("move", "text"), ("think_ms", "int")]))

    def test_no_method_takes_a_second_handle(self):
        """The Godot extension passes none."""
        self.assertEqual([it.name for it in bindings.methods() for _, kind in it.arguments if kind in bindings.HANDLES],
                         [])


if __name__ == "__main__":
    main()
