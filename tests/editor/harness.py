"""Drives the real editor with real pointer and key events, on a display and a session bus of its own.

A test file defines functions named test_… that take an Editor, and ends in `harness.main(globals())`. Run one with
G_TEST_BUILDDIR=build/tests /usr/bin/python3 tests/editor/e2e_painting.py [TEST...]
"""
import contextlib
import faulthandler
import functools
import json
import os
import re
import signal
import subprocess
import sys
import tempfile
import time
import traceback
from pathlib import Path

HERE = Path(__file__).resolve().parent
BUILD = Path(os.environ.get("G_TEST_BUILDDIR", HERE.parents[1] / "build/tests")).resolve().parent
PATIENCE = float(os.environ.get("E2E_PATIENCE", 60))  # seconds; lower it while writing a test
CONTROLS = {"toggle button", "slider", "spin button", "combo box", "scroll bar", "label"}


def toolkit_environment():
    """What a program with widgets needs, so that the toolkit's own faults are not held against it."""
    mends = [BUILD / "tests/editor" / name for name in ("libmend-gtk.so", "libkeep-quarks.so")]
    return {"G_DEBUG": os.environ["EDITOR_G_DEBUG"],
            "LD_PRELOAD": ":".join(str(mend) for mend in mends if mend.exists()),
            "ASAN_OPTIONS": os.environ.get("ASAN_OPTIONS", "") + ":verify_asan_link_order=0",
            "LSAN_OPTIONS": f"suppressions={HERE / 'leaks.supp'}:print_suppressions=0"}


def wait_for(condition, what):
    """Returns the condition's first true value."""
    from gi.repository import GLib
    deadline = time.monotonic() + PATIENCE
    while time.monotonic() < deadline:
        while GLib.MainContext.default().iteration(False):
            pass
        # A widget may vanish while it is being asked.
        with contextlib.suppress(GLib.Error, ValueError):
            if value := condition():
                return value
        time.sleep(0.03)
    raise AssertionError(f"gave up waiting for {what}")


def children(widget):
    """Most of a test's time goes into calls on the bus, and iterating over a widget counts its children at each."""
    return [widget.getChildAtIndex(index) for index in range(widget.childCount)]


@functools.cache
def is_control(widget):
    return widget.getRoleName() in CONTROLS


def xdotool(*arguments):
    return subprocess.run(["xdotool", *map(str, arguments)], check=True, capture_output=True, text=True).stdout


def bare_bus(folder):
    """A bus that starts only accessibility. Where portals are installed, GTK would hand them its file choosers."""
    services = folder / "services"
    services.mkdir()
    (services / "org.a11y.Bus.service").write_text(Path("/usr/share/dbus-1/services/org.a11y.Bus.service").read_text())
    (folder / "bus.conf").write_text(
        f"<busconfig><type>session</type><listen>unix:dir={folder}</listen><servicedir>{services}</servicedir>"
        '<policy context="default"><allow send_destination="*"/><allow receive_sender="*"/><allow own="*"/></policy>'
        "</busconfig>")
    return folder / "bus.conf"


@contextlib.contextmanager
def desktop(size="1280x720", portals=False):
    """Points this process's environment at a new display and bus."""
    with tempfile.TemporaryDirectory(prefix="gemwright-", ignore_cleanup_errors=True) as runtime, \
            contextlib.ExitStack() as servers:
        def serve(*command):
            server = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True,
                                      start_new_session=True)
            servers.callback(server.wait)
            servers.callback(os.killpg, server.pid, signal.SIGTERM)
            return server.stdout.readline().strip()

        for name in [name for name in os.environ if re.match(r"XDG_.*_HOME|WAYLAND_|AT_SPI|GTK_|LANG|LC_", name)]:
            del os.environ[name]
        os.environ.pop("NO_AT_BRIDGE", None)
        debug = os.environ.pop("G_DEBUG", "fatal-criticals")
        os.environ.update(HOME=runtime, XDG_RUNTIME_DIR=runtime, LANG="C.UTF-8", GDK_BACKEND="x11",
                          GSK_RENDERER="cairo", GSETTINGS_BACKEND="memory", GIO_USE_VFS="local", GTK_MEDIA="none",
                          ADW_DISABLE_PORTAL="1", EDITOR_G_DEBUG=debug)
        # Newer GTK has this variable, and complains about the older way.
        if "GDK_DISABLE" not in os.environ:
            os.environ["GDK_DEBUG"] = "gl-disable"
        os.environ["DISPLAY"] = ":" + serve("Xvfb", "-displayfd", "1", "-screen", "0", size + "x24", "-noreset",
                                            "-nolisten", "tcp")
        bus = "--session" if portals else f"--config-file={bare_bus(Path(runtime))}"
        os.environ["DBUS_SESSION_BUS_ADDRESS"] = serve("dbus-daemon", bus, "--nofork", "--print-address")
        yield


def plain_level(level_id, size=7, **keys):
    return {
        "format": 1, "id": level_id, "seed": 1, "budget": {"moves": 20}, "expected": "normal",
        "objectives": [{"type": "collect", "target": "red", "count": 20}],
        "drops": dict.fromkeys(["red", "yellow", "green", "blue", "purple"], 10),
        "board": {"terrain": [" ".join("." * size)] * size},
    } | keys


class Editor:
    """One run of the editor, with an empty home and an empty folder for its library."""

    def __init__(self, folder):
        self.home = Path(folder) / "home"
        self.library = Path(folder) / "library"
        self.library.mkdir()
        settings = self.home / ".config/gtk-4.0/settings.ini"
        settings.parent.mkdir(parents=True)
        settings.write_text("[Settings]\ngtk-enable-animations=false\ngtk-cursor-blink=false\n"
                            "gtk-font-name=Cantarell 11\n")
        self.command = [BUILD / "editor/gemwright-editor"]
        self.process = None
        self.application = None
        self.board = None
        self.scale = 1
        self.toolkit_leaks = False  # GTK's file chooser and its drops on X11 do

    def write(self, name, level):
        (self.library / name).write_text(level if isinstance(level, str) else json.dumps(level, indent=1))

    def read(self, name):
        return json.loads((self.library / name).read_text())

    def check(self, *arguments):
        """The validator's JSON report on the library."""
        command = [BUILD / "validator/gemwright", "check", "--no-sim", "--format", "json", *arguments, self.library]
        return json.loads(subprocess.run(command, stdout=subprocess.PIPE, check=False).stdout)

    def start(self, *arguments, **environment):
        """Without arguments it opens the library; with None, nothing."""
        import pyatspi
        self.board = None
        self.scale = int(environment.get("GDK_SCALE", 1))
        self.process = subprocess.Popen(
            [*self.command, *filter(None, arguments or [self.library])], stdout=sys.stderr,
            env=os.environ | {"HOME": str(self.home), **toolkit_environment()} | environment)
        self.application = self.wait(lambda: next((app for app in pyatspi.Registry.getDesktop(0)
                                                   if app and self.owns(app)), None), "the editor to start")
        self.focus(self.wait(self.windows, "a window")[0])

    def owns(self, application):
        return application.get_process_id() == self.process.pid

    def window_search(self):
        """How xdotool tells the editor's windows."""
        return ["--pid", str(self.process.pid)]

    def wait(self, condition, what):
        def while_running():
            assert self.process.poll() is None, f"the editor ended with status {self.process.returncode}"
            return condition()
        return wait_for(while_running, what)

    def wait_for_exit(self):
        status = self.process.wait(PATIENCE)
        assert status == 0, f"the editor ended with status {status}"

    def kill(self):
        if self.process is not None:
            self.process.kill()
            self.process.wait()

    def windows(self):
        self.application.clear_cache()
        return [window for window in self.application if window is not None]

    def widgets(self, under=None):
        """Every widget that is not hidden, the newest window first. The parts of a control are left out."""
        for child in reversed(self.windows()) if under is None else children(under):
            if child is not None:
                yield child
                if not is_control(child):
                    yield from self.widgets(child)

    def lookup(self, name, under=None):
        return next((widget for widget in self.widgets(under) if widget.name == name), None)

    def find(self, name, under=None):
        """Waits for the widget with this accessible name to have a place on screen."""
        def placed():
            # The board lasts as long as its window, and a search takes a call for every widget.
            widget = self.board if name == "Board" and self.board is not None else self.lookup(name, under)
            if name == "Board":
                self.board = widget
            return [widget] if widget is not None and self.extents(widget).width > 0 else None
        return self.wait(placed, f"“{name}”")[0]

    @staticmethod
    def extents(widget):
        import pyatspi
        return widget.queryComponent().getExtents(pyatspi.WINDOW_COORDS)

    def window_of(self, widget):
        """The X window, and the width of its frame, which the widgets' coordinates leave out."""
        top = widget
        while top.parent.getRoleName() != "application":
            top = top.parent
        inner = self.extents(top)

        def matching():
            found = subprocess.run(["xdotool", "search", "--onlyvisible", *self.window_search()],
                                   capture_output=True, text=True, check=False).stdout.split()
            for window in found:
                geometry = re.search(r"Geometry: (\d+)x(\d+)", xdotool("getwindowgeometry", window))
                width, height = map(int, geometry.groups())
                frame = (width // self.scale - inner.width) // 2
                if 0 <= frame <= 12 and abs(height // self.scale - inner.height) <= 24:
                    return window, frame
            return None
        return self.wait(matching, "the widget's window")

    def focus(self, widget):
        """There is no window manager to do it."""
        xdotool("windowfocus", self.window_of(widget)[0])

    def moves(self, widget, places):
        """The xdotool commands that go to places in a widget, given as fractions of its size."""
        box = self.extents(widget)
        window, frame = self.window_of(widget)
        return [["mousemove", "--window", window, round((frame + box.x + box.width * x) * self.scale),
                 round((frame + box.y + box.height * y) * self.scale)] for x, y in places]

    @staticmethod
    def put_pointer_aside():
        """A pointer at rest opens a tooltip, which would take the click of a pointer that jumps onto it."""
        xdotool("mousemove", 0, 0)

    def click(self, target, at=(0.5, 0.5), button=1):
        self.put_pointer_aside()
        widget = self.find(target) if isinstance(target, str) else target
        self.focus(widget)
        xdotool(*self.moves(widget, [at])[0], "click", button)

    def pick(self, name):
        """Presses a button of a popover, whose place on screen GTK does not tell."""
        self.find(name).queryAction().doAction(0)

    def cell_moves(self, cells):
        """A cell is a name such as "C4", or a point (x, y) in cells from the board's top left corner."""
        board = self.find("Board")
        columns, rows = map(int, re.match(r"(\d+)\D+(\d+)", board.description).groups())
        points = [(ord(cell[0]) - ord("A") + 0.5, int(cell[1:]) - 0.5) if isinstance(cell, str) else cell
                  for cell in cells]
        return self.moves(board, [(x / columns, y / rows) for x, y in points])

    def hover(self, cell):
        xdotool(*self.cell_moves([cell])[0])

    def drag(self, *cells, button=1):
        """Presses on the first cell and lets go on the last; one cell is a click."""
        self.put_pointer_aside()
        first, *rest = self.cell_moves(cells)
        xdotool(*first, "mousedown", button)
        for cell, move in zip(cells[1:], rest):
            # GTK drops a motion that another follows within a frame, which would cut the stroke's corners.
            xdotool(*move)
            if isinstance(cell, str):
                self.wait(lambda: f" {cell}:" in self.find("Board").description, f"the stroke to reach {cell}")
        xdotool("mouseup", button)

    def drop(self, press, release, done):
        """A drop needs the two ends to have talked, which nothing shows; one that came too early is made again."""
        def attempt():
            xdotool(*press, "mousedown", 1, *["sleep", 0.05, "mousemove_relative", 12, 0] * 3, "sleep", 0.1, *release,
                    *["sleep", 0.1, "mousemove_relative", 1, 0] * 2, "sleep", 0.1, "mouseup", 1, "sleep", 0.1)
            return done()
        self.wait(attempt, "the drop")

    def make_hole(self, cell):
        self.click("Hole")
        self.drag(cell)

    def key(self, *keys):
        xdotool("key", *keys)

    def type(self, text):
        xdotool("type", "--", text)

    def fill(self, name, text):
        self.click(name, at=(0.15, 0.5))
        self.key("ctrl+a")
        self.type(text)

    def choose(self, title, path, windows_left=1):
        """Types a path into the file chooser with this title. `windows_left` is None if an alert follows."""
        self.toolkit_leaks = True

        def choosers():
            return subprocess.run(["xdotool", "search", "--onlyvisible", "--name", f"^{title}$"], capture_output=True,
                                  text=True, check=False).stdout.split()

        def accepted():
            # Return does nothing until the chooser has looked at the path, and one too many reaches the window below.
            self.key("Return")
            deadline = time.monotonic() + 2
            while choosers() and time.monotonic() < deadline:
                time.sleep(0.05)
            return not choosers()
        xdotool("windowfocus", "--sync", self.wait(choosers, f"“{title}”")[0])
        self.key("ctrl+l", "ctrl+a")
        self.type(str(path))
        # Completion may have left letters after the cursor.
        self.key("shift+End", "Delete")
        self.wait(accepted, f"“{title}” to close")
        if windows_left is not None:
            self.focus(self.wait(lambda: len(self.windows()) == windows_left and self.windows(), "it to go")[-1])

    def is_unsaved(self):
        """Whether the window's title marks the level on show."""
        return any(window.name.startswith("•") for window in self.windows())

    def save(self):
        self.wait(self.is_unsaved, "something to save")
        self.key("ctrl+s")
        self.wait(lambda: not self.is_unsaved(), "the save")

    def problems(self):
        """The rows of the problem list: a row's name is its message, and its description its code."""
        rows = self.lookup("Problems")
        return [row for row in (rows if rows is not None else []) if row is not None]

    def problem(self, code):
        return self.wait(lambda: [row for row in self.problems() if row.description == code], code)[0]

    def screenshot(self, path):
        """Of the whole screen, once it has stopped changing."""
        shots = [None]

        def settled():
            shots.append(subprocess.run(["import", "-silent", "-window", "root", "ppm:-"], capture_output=True,
                                        check=True).stdout)
            return shots[-3:] == [shots[-1]] * 3
        wait_for(settled, "the screen to settle")
        subprocess.run(["convert", "ppm:-", "-depth", "8", "-strip", path], input=shots[-1], check=True)


@contextlib.contextmanager
def editor(kind=Editor):
    with tempfile.TemporaryDirectory(prefix="gemwright-") as folder:
        instance = kind(folder)
        try:
            yield instance
        finally:
            instance.kill()


def run(test, kind):
    with editor(kind) as instance:
        try:
            test(instance)
            # Only an orderly end shows what the sanitizers found. A test must leave nothing unsaved.
            if instance.toolkit_leaks and os.environ.get("SANITIZED") == "true":
                assert instance.process.poll() in (None, 0), "the editor has crashed"
            elif instance.process is not None and instance.process.poll() is None:
                instance.key("ctrl+q")
                instance.wait_for_exit()
        except Exception:
            instance.screenshot(BUILD / "tests" / f"failed-{test.__name__}.png")
            raise


def run_apart(test, kind):
    """Runs a test in a process group of its own, so that a crash or a hang leaves nothing behind."""
    child = os.fork()
    if child == 0:
        os.setpgid(0, 0)
        faulthandler.enable()
        faulthandler.dump_traceback_later(4 * PATIENCE + 60, exit=True)
        status = 0
        try:
            run(test, kind)
        except BaseException:
            traceback.print_exc()
            status = 1
        sys.stdout.flush()
        os._exit(status)
    try:
        return os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
    finally:
        with contextlib.suppress(ProcessLookupError):
            os.killpg(child, signal.SIGKILL)


def main(namespace, kind=Editor, portals=False):
    """Runs the tests, or those named on the command line, and reports in TAP."""
    tests = [test for name, test in namespace.items() if name.startswith("test_") and name in (sys.argv[1:] or [name])]
    if os.environ.get("SANITIZED") == "true" and "GW_UNSAMPLED" not in os.environ and not sys.argv[1:]:
        tests = tests[::8]  # the plain build runs them all, in half the time each
    failed = False
    print(f"1..{len(tests)}", flush=True)
    with desktop(portals=portals):
        for number, test in enumerate(tests, 1):
            status = run_apart(test, kind)
            if status == -signal.SIGSEGV:
                # That is libatspi in the test's own process. A crash of the editor fails an assertion instead.
                print(f"# {test.__name__} crashed outside the editor, and runs once more", flush=True)
                status = run_apart(test, kind)
            print(f"{'not ok' if status else 'ok'} {number} {test.__name__}", flush=True)
            failed |= status != 0
    sys.exit(failed)
