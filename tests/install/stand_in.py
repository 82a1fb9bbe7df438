"""Makes a Flatpak runtime and SDK of this system's Debian packages, under the names that the manifest asks for.

stand_in.py FOLDER prints the address of their .flatpakrepo.
"""
import hashlib
import json
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

MANIFEST = Path(__file__).resolve().parents[2] / "flatpak/io.github.gemwright.Gemwright.json"
# Like GNOME's, this runtime has no Git and no Lua.
PLATFORM = ["adwaita-icon-theme", "bash", "coreutils", "dash", "fonts-cantarell", "libadwaita-1-0", "libc-bin",
            "libjson-glib-1.0-0", "librsvg2-common", "shared-mime-info", "xkb-data"]
SDK = [*PLATFORM, "appstream-util", "gcc", "gettext", "libadwaita-1-dev", "libc6-dev", "libjson-glib-dev",
       "librsvg2-dev", "libxml2-utils", "meson", "pkg-config",
       "clang", "findutils", "lld", "make", "sed"]
# What packages make when they are installed, and so do not list.
GENERATED = ["lib/*/gdk-pixbuf-2.0/*/loaders.cache", "share/glib-2.0/schemas/gschemas.compiled",
             "share/mime/mime.cache", "bin/cc"]
NOT_NEEDED = ("share/doc/", "share/man/", "share/locale/", "share/gir-1.0/")


def output(*command):
    return subprocess.run(command, stdout=subprocess.PIPE, text=True, check=True).stdout


def with_dependencies(names):
    """Each installed package that these need, with its version."""
    installed = {}
    fields = "${db:Status-Status}\t${binary:Package}\t${Package},${Provides}\t${Version}\t${Pre-Depends},${Depends}\n"

    def names_in(text):
        return [part.split()[0].partition(":")[0] for part in text.replace("|", ",").split(",") if part.strip()]
    for line in output("dpkg-query", "--show", "--showformat", fields).splitlines():
        status, package, provides, version, needs = line.split("\t")
        for name in names_in(provides) if status == "installed" else []:
            installed.setdefault(name, []).append((package, version, needs))

    missing = [name for name in names if name not in installed]
    assert not missing, f"the stand-in needs these packages: {missing}"
    found, waiting = {}, list(names)
    while waiting:
        for package, version, needs in installed.get(waiting.pop(), [])[:1]:
            if package not in found:
                found[package] = version
                waiting += [next((name for name in names_in(choice) if name in installed), None)
                            for choice in needs.split(",")]
    return found


def copy_files(packages, files):
    """A runtime is mounted at /usr, and its etc/ shows in /etc."""
    listed = [Path(line) for line in output("dpkg-query", "--listfiles", *packages).splitlines() if line[:1] == "/"]
    generated = [path for pattern in GENERATED for path in Path("/usr").glob(pattern)]
    for path in [*listed, *generated, *Path("/etc/fonts").rglob("*")]:
        path = path.parent.resolve() / path.name
        name = str(path).removeprefix("/usr").lstrip("/")
        target = files / name
        wanted = str(path).startswith(("/usr/", "/etc/fonts/")) and not name.startswith(NOT_NEEDED)
        if not wanted or os.path.lexists(target):
            continue
        target.parent.mkdir(parents=True, exist_ok=True)
        if path.is_symlink():
            # Some lead through /etc/alternatives.
            target.symlink_to(os.path.realpath(path) if os.readlink(path).startswith("/etc/") else os.readlink(path))
        elif path.is_file():
            shutil.copyfile(path, target)
            target.chmod(path.stat().st_mode & 0o755)
    # Flatpak looks for it there.
    shutil.copy("/sbin/ldconfig", files / "bin")


def export(folder, manifest):
    """Returns the .flatpakrepo of a repository with both, which is kept until a package changes."""
    contents = {manifest["runtime"]: with_dependencies(PLATFORM), manifest["sdk"]: with_dependencies(SDK)}
    branch, arch = manifest["runtime-version"], output("flatpak", "--default-arch").strip()
    digest = hashlib.sha256(repr([folder, branch, contents]).encode() + Path(__file__).read_bytes()).hexdigest()
    description, repository = folder / "stand-in.flatpakrepo", folder / "repo"
    text = f"[Flatpak Repo]\nUrl={repository.as_uri()}\nComment={digest}\n"
    if description.exists() and description.read_text() == text:
        return description

    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    output("ostree", "init", "--mode=archive", f"--repo={repository}")
    output("ostree", "config", f"--repo={repository}", "set", "archive.zlib-level", "1")
    output("ostree", "config", f"--repo={repository}", "set", "core.fsync", "false")
    for name, packages in contents.items():
        with tempfile.TemporaryDirectory(dir=folder) as tree:
            copy_files(packages, Path(tree, "usr"))
            Path(tree, "files").mkdir()
            Path(tree, "metadata").write_text(f"[Runtime]\nname={name}\n" + "".join(
                f"{key}={manifest[key]}/{arch}/{branch}\n" for key in ("runtime", "sdk")))
            output("flatpak", "build-export", "--runtime", "--disable-fsync", repository, tree, branch)
    description.write_text(text)
    return description


print(export(Path(sys.argv[1]).resolve(), json.loads(MANIFEST.read_text())).as_uri())
