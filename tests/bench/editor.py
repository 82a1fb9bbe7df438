"""Runs the editor's benchmark on a display of its own: editor.py PROGRAM [CASE...]. SCREEN=1920x1080 sets its size."""
import os
import subprocess
import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "editor"))
import harness  # noqa: E402

program = Path(sys.argv[1]).resolve()
with harness.desktop(os.environ.get("SCREEN", "1280x720")):
    schemas = {"GSETTINGS_SCHEMA_DIR": str(program.parents[2] / "editor")}
    sys.exit(subprocess.run([program, *sys.argv[2:]], env=os.environ | schemas, check=False).returncode)
