#!/usr/bin/env python3
"""Prints a hash of all that can change a measurement or a finding: source-digest.py PROJECT-FOLDER"""
import hashlib
import sys
from pathlib import Path

project = Path(sys.argv[1])
digest = hashlib.sha256()
for pattern in ("core/**/*.[ch]", "data/obstacles.json", "po/*.po"):
    for path in sorted(project.glob(pattern)):
        digest.update(path.read_bytes())
print(digest.hexdigest())
