"""The lint of the layers passes a sound tree, and finds each kind of fault."""

import pathlib
import tempfile
import unittest

import layers

SOUND = {
    "core/runtime/base/cells.h": "#include <stdint.h>\ntypedef struct GwGame GwGame;\n",
    "core/runtime/engine/game.h": '#include "base/cells.h"\n',
    "core/json/json.h": "#include <glib.h>\n/* See gw_check. */\ntypedef struct {\n} GwJson;\n",
    "core/check/check.c": '#include "json/json.h"\nconst int gw_limits[] = { 1 };\nvoid\ngw_check (void)\n{\n}\n',
    "validator/cli/output.h": "void gw_output (void);\n",
    "editor/app/main.c": '#include "engine/game.h"\nint\nmain (void)\n{\n  gw_check ();\n}\n',
}


def faults(files):
    with tempfile.TemporaryDirectory() as folder:
        for name, text in (SOUND | files).items():
            path = pathlib.Path(folder, name)
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(text)
        return layers.faults(pathlib.Path(folder))


class Layers(unittest.TestCase):
    def test_a_sound_tree_passes(self):
        self.assertEqual(faults({f"core/sim/{number}.c": "" for number in range(40)}), [])

    def test_each_fault_is_found(self):
        for files, said in [
            ({"core/io/a.c": '\n#include "json/json.h"'}, "core/io/a.c:2: json/json.h is in core/json, which is not"),
            ({"core/io/a.c": '#include "../json/json.h"'}, "is not below core/io"),
            ({"core/io/a.h": "void gw_check (void);"}, "gw_check is in core/check"),
            ({"core/io/a.h": "extern const int gw_limits[];"}, "gw_limits is in core/check"),
            ({"editor/app/a.c": '#include "validator/cli/output.h"'}, "is not below editor/app"),
            ({"core/runtime/api/a.c": "#include <glib.h>"}, "only the C library"),
            ({"core/runtime/api/a.c": '#include "json/json.h"'}, "is not below core/runtime/api"),
            ({"core/misc/a.c": ""}, "core/misc: give this folder its place"),
            ({f"core/sim/{number}.c": "" for number in range(41)}, "41 source files"),
            ({"editor/app/a.h": "typedef enum {\n} GwJson;"}, "GwJson already names a type"),
        ]:
            found = faults(files)
            self.assertEqual(len(found), 1, (said, found))
            self.assertIn(said, found[0])


if __name__ == "__main__":
    unittest.main()
