"""Pictures the editor: screenshot.py LEVEL_FILE OUTPUT.png [dark]. The level's library is opened as a copy."""
import shutil
import sys
from pathlib import Path

import harness

level = Path(sys.argv[1]).resolve()
library = next((folder for folder in level.parents if (folder / "gemwright.json").exists()), level.parent)

with harness.desktop(), harness.editor() as editor:
    shutil.copytree(library, editor.library, dirs_exist_ok=True)
    editor.start(editor.library / level.relative_to(library),
                 ADW_DEBUG_COLOR_SCHEME="prefer-dark" if "dark" in sys.argv[3:] else "prefer-light")
    editor.click("Jelly")
    editor.click("Board", at=(-0.06, 0.5))
    editor.screenshot(sys.argv[2])
