#!/usr/bin/env python3
"""Packs the engine for C, Godot and Unity. ./dev packages builds it first, and runs this.

Usage: pack.py VERSION BUILDS OUTPUT

BUILDS has a build folder for each platform. The same files always give the same archives.
"""

import gzip
import hashlib
import io
import json
import pathlib
import sys
import tarfile
import zipfile

Files = dict[str, bytes]

HERE = pathlib.Path(__file__).resolve().parent
ROOT = HERE.parents[1]
HEADER = ROOT / "core/runtime/api/include/gemwright.h"
LICENSE = ROOT / "LICENSE"
PLATFORMS = {"linux-x86_64": "so", "linux-arm64": "so", "windows-x86_64": "dll"}
# Each with its platform, Unity's name for that, and Unity's name for its editor's system.
UNITY_PLUGINS = {"Plugins/Linux/libgemwright.so": ("linux-x86_64", "Linux64", "Linux"),
                 "Plugins/Windows/gemwright.dll": ("windows-x86_64", "Win64", "Windows")}
UNITY_PLUGIN = """\
PluginImporter:
  serializedVersion: 2
  platformData:
  - first:
      Any:
    second:
      enabled: 0
  - first:
      Editor: Editor
    second:
      enabled: 1
      settings:
        CPU: x86_64
        DefaultValueInitialized: true
        OS: {2}
  - first:
      Standalone: {1}
    second:
      enabled: 1
      settings:
        CPU: x86_64
"""


def files_in(folder: pathlib.Path, under: str = "") -> Files:
    """Without what an editor keeps there."""
    names = (path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file())
    return {under + name: (folder / name).read_bytes() for name in names if "/." not in "/" + name}


def c_library(build: pathlib.Path, version: str) -> Files:
    built = build / "core/api"
    if PLATFORMS[build.name] == "dll":
        libraries = {name: built / name for name in ("gemwright.dll", "gemwright.dll.a")}
    else:
        # A linker looks for the first name, and the program that it makes for the second.
        libraries = dict.fromkeys(("libgemwright.so", f"libgemwright.so.{version.split('.')[0]}"),
                                  built / "libgemwright.so")
    return {"LICENSE": LICENSE.read_bytes(), "include/gemwright.h": HEADER.read_bytes(),
            **{f"lib/{name}": path.read_bytes() for name, path in libraries.items()}}


def godot_project(builds: pathlib.Path) -> Files:
    files = files_in(HERE / "godot") | files_in(ROOT / "data/art", "example/art/")
    files |= {f"addons/gemwright/{path.name}": path.read_bytes() for path in (HEADER, LICENSE)}
    # The example reads its pictures as text, so Godot must not turn them into textures.
    files |= {f"{name}.import": b'[remap]\n\nimporter="keep"\n' for name in files if name.endswith(".svg")}
    for platform, ending in PLATFORMS.items():
        name = f"gemwright-godot.{ending}"
        files[f"addons/gemwright/bin/{platform}/{name}"] = (builds / platform / "data/ports" / name).read_bytes()
    return files


def unity_meta(name: str, is_folder: bool) -> bytes:
    """Unity ignores whatever has no such file in a package. The id is the same in each release."""
    guid = hashlib.sha256(f"gemwright/{name}".encode()).hexdigest()[:32]
    rest = UNITY_PLUGIN.format(*UNITY_PLUGINS[name]) if name in UNITY_PLUGINS else ""
    return (f"fileFormatVersion: 2\nguid: {guid}\n" + "folderAsset: yes\n" * is_folder + rest).encode()


def unity_package(builds: pathlib.Path, version: str) -> Files:
    files = files_in(HERE / "unity") | {"LICENSE.md": LICENSE.read_bytes()}
    manifest = json.loads(files["package.json"]) | {"version": version}
    files["package.json"] = (json.dumps(manifest, indent=2) + "\n").encode()
    for name, (platform, _, _) in UNITY_PLUGINS.items():
        files[name] = (builds / platform / "core/api" / name.rpartition("/")[2]).read_bytes()
    folders = {str(folder) for name in files for folder in pathlib.PurePosixPath(name).parents[:-1]}
    files |= {f"{name}.meta": unity_meta(name, name in folders) for name in {*files, *folders}}
    return files | {"Documentation~/gemwright.h": HEADER.read_bytes()}


def write(archive: pathlib.Path, top: str, files: Files) -> None:
    entries = sorted((f"{top}/{name}", content) for name, content in files.items())
    if archive.suffix == ".zip":
        with zipfile.ZipFile(archive, "w") as zipped:
            for name, content in entries:
                info = zipfile.ZipInfo(name)
                info.external_attr = 0o100644 << 16
                zipped.writestr(info, content, zipfile.ZIP_DEFLATED)
        return
    plain = io.BytesIO()
    with tarfile.open(fileobj=plain, mode="w") as tar:
        for name, content in entries:
            entry = tarfile.TarInfo(name)
            entry.size = len(content)
            tar.addfile(entry, io.BytesIO(content))
    archive.write_bytes(gzip.compress(plain.getvalue(), mtime=0))


def main(version: str, builds: pathlib.Path, output: pathlib.Path) -> None:
    for platform, ending in PLATFORMS.items():
        name = f"libgemwright-{version}-{platform}"
        write(output / (name + (".zip" if ending == "dll" else ".tar.gz")), name, c_library(builds / platform, version))
    write(output / f"gemwright-godot-{version}.zip", "gemwright-godot", godot_project(builds))
    write(output / f"gemwright-unity-{version}.tgz", "package", unity_package(builds, version))


if __name__ == "__main__":
    if len(sys.argv) != 4:
        sys.exit(__doc__)
    main(sys.argv[1], pathlib.Path(sys.argv[2]), pathlib.Path(sys.argv[3]))
