"""What a desktop reads about the editor passes its validators: test_metadata.py DESKTOP-FILE METAINFO VERSION."""
import configparser
import json
import shutil
import struct
import subprocess
import sys
import traceback
from pathlib import Path
from xml.etree import ElementTree

ID = "io.github.gemwright.Gemwright"
SOURCE = Path(__file__).resolve().parents[2]
DESKTOP_FILE, METAINFO, VERSION = sys.argv[1:]
COMPONENT = ElementTree.parse(METAINFO).getroot()
MANIFEST = json.loads((SOURCE / f"flatpak/{ID}.json").read_text())


def validate(program, *arguments):
    found = shutil.which(program) or shutil.which(program, path="/usr/libexec:/usr/lib")
    assert found, f"there is no {program}; ./dev test installs it"
    done = subprocess.run([found, *arguments], stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, check=False)
    assert done.returncode == 0, done.stdout
    return done.stdout


def validate_icon(name, size):
    path = SOURCE / "data/icons" / name
    assert "format=svg" in validate("flatpak-validate-icon", "512", "512", path)
    icon = ElementTree.parse(path).getroot()
    assert (icon.get("width"), icon.get("height")) == (str(size), str(size))
    return icon


def test_desktop_file():
    # Hints and warnings leave the status at 0.
    said = validate("desktop-file-validate", DESKTOP_FILE)
    assert said == "", said


def test_metainfo():
    validate("appstreamcli", "validate", "--no-net", "--explain", METAINFO)


def test_newest_release_is_this_version():
    assert COMPONENT.find("releases/release").get("version") == VERSION


def test_screenshots_are_pictures_of_the_manual():
    addresses = [image.text for image in COMPONENT.iterfind("screenshots/screenshot/image")]
    assert addresses
    for address in addresses:
        picture = (SOURCE / address.partition("/main/")[2]).read_bytes()
        width, height = struct.unpack_from(">II", picture, 16)
        assert picture.startswith(b"\x89PNG") and width >= 1000 and height >= 600, address


def test_icon():
    validate_icon(f"{ID}.svg", 128)


def test_symbolic_icon():
    # GTK recolors only the fill of these shapes.
    for part in validate_icon(f"{ID}-symbolic.svg", 16).iter():
        assert part.tag.partition("}")[2] in ("svg", "g", "path", "rect", "circle") and "stroke" not in part.attrib


def test_schema():
    said = validate("glib-compile-schemas", "--strict", "--dry-run", SOURCE / "data")
    assert said == "", said


def test_the_files_name_each_other():
    desktop = configparser.ConfigParser(interpolation=None)
    desktop.read(DESKTOP_FILE, encoding="utf-8")
    schema = ElementTree.parse(SOURCE / f"data/{ID}.gschema.xml").find("schema")
    assert {COMPONENT.findtext("id"), desktop["Desktop Entry"]["Icon"], schema.get("id"), MANIFEST["id"]} == {ID}
    assert COMPONENT.findtext("launchable") == Path(DESKTOP_FILE).name
    assert desktop["Desktop Entry"]["Exec"].split()[0] == MANIFEST["command"]


def test_flatpak_gets_a_display_and_sound_only():
    assert set(MANIFEST["finish-args"]) <= {"--device=dri", "--share=ipc", "--socket=fallback-x11",
                                            "--socket=pulseaudio", "--socket=wayland"}


def test_flatpak_builds_with_the_clang_that_it_fetches():
    [extension], module = MANIFEST["sdk-extensions"], MANIFEST["modules"][-1]
    assert f"{extension}//" in (SOURCE / "flatpak/build").read_text()
    assert module["build-options"]["append-path"] == f"/usr/lib/sdk/{extension.rpartition('.')[2]}/bin"
    assert "-Dweb=enabled" in module["config-opts"]


def test_bundle_keeps_its_translations():
    assert MANIFEST["separate-locales"] is False


def main():
    tests = [test for name, test in globals().items() if name.startswith("test_")]
    failed = False
    print(f"1..{len(tests)}")
    for number, test in enumerate(tests, 1):
        try:
            test()
            print(f"ok {number} {test.__name__}")
        except Exception:
            traceback.print_exc()
            print(f"not ok {number} {test.__name__}")
            failed = True
    sys.exit(failed)


main()
