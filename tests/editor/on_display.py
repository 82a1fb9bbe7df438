"""Runs a test of widgets on a display of its own, with a German locale at hand: on_display.py PROGRAM [ARGUMENT...]."""
import os
import subprocess
import sys

import harness

with harness.desktop(size="2560x1440"):
    home = os.environ["HOME"]
    subprocess.run(["localedef", "-i", "de_DE", "-f", "ISO-8859-1", f"{home}/de_DE"], check=True)
    environment = {"GSETTINGS_SCHEMA_DIR": str(harness.BUILD / "editor"), "GTK_A11Y": "test",
                   "LOCPATH": home, "LANG": "C", **harness.toolkit_environment()}
    sys.exit(subprocess.run(sys.argv[1:], env=os.environ | environment, check=False).returncode)
