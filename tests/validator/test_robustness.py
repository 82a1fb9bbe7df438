"""Bad files, hostile text, odd paths, other locales, Ctrl+C and closed pipes."""

import json
import os
import random
import resource
import select
import shutil
import signal
import subprocess
from xml.etree import ElementTree

from harness import FEW, SANITIZED, TIMEOUT, TOOL, Case, codes, layer, level, main, sealed
from readers import Page, annotations, markdown


def cap():
    """Half a gigabyte, which a sanitizer cannot start in, and enough processor time for anything but a hang."""
    if not SANITIZED:
        resource.setrlimit(resource.RLIMIT_AS, (512 << 20, 512 << 20))
        resource.setrlimit(resource.RLIMIT_CPU, (30, 30))


class BadFiles(Case):
    def assert_found(self, wanted, said, tool=TOOL, **options):
        """levels/bad.json gets one finding, whether named or found, and hides nothing."""
        self.write("levels/good.json", level("good", expected=None))
        for path, others in [("levels/bad.json", []), ("levels", ["rating-missing"])]:
            done = self.command(tool, "check", path, *FEW, "--format", "json", status=1, preexec_fn=cap, **options)
            report = json.loads(done.stdout)
            self.assertEqual(codes(report), [wanted, *others])
            self.assertIn(said, report["diagnostics"][0]["message"])
        for words in (["play"], ["fmt"], ["simulate"], ["report"], ["diff", "levels/good.json", *FEW]):
            done = self.command(tool, *words, "levels/bad.json", status=1, preexec_fn=cap, **options)
            self.assertIn(wanted, done.stdout + done.stderr, words)

    def test_two_gigabytes(self):
        os.truncate(self.write("levels/bad.json", "{"), 2 << 30)
        self.assert_found("file-unreadable", "1 MiB")

    def test_deep_nesting(self):
        self.write("levels/bad.json", "[" * 100000 + "]" * 100000)
        self.assert_found("file-unreadable", "64")

    def test_a_board_of_ten_thousand_squared(self):
        head, tail = json.dumps(level("bad", board={"terrain": ["ROWS"]})).split('"ROWS"')
        # All of it would be 200 MB; past the limit on size, a sparse file is the same to the reader.
        path = self.write("levels/bad.json", head + f'"{". " * 10000}",' * 100)
        os.truncate(path, len(head) + 10000 * 20003 + len(tail))
        self.assert_found("file-unreadable", "1 MiB")

    def test_a_wide_and_tall_board_in_a_small_file(self):
        self.write("levels/bad.json", level("bad", board={"terrain": [". " * 10000] + ["."] * 9999}))
        self.assert_found("file-unreadable", "16")

    def test_binary_data(self):
        self.write("levels/bad.json", random.Random(1).randbytes(100000))
        self.assert_found("json-syntax", "binary data")

    def test_a_named_pipe(self):
        (self.folder / "levels").mkdir()
        os.mkfifo(self.folder / "levels/bad.json")
        self.assert_found("file-unreadable", "file")

    def test_symlink_loops(self):
        (self.folder / "levels").mkdir()
        os.symlink("bad.json", self.folder / "levels/bad.json")
        os.symlink(".", self.folder / "levels/again")
        self.assert_found("file-unreadable", "link")

    def test_an_unreadable_file(self):
        self.write("levels/bad.json", level("bad")).chmod(0)
        self.folder.chmod(0o755)
        # Root reads anything, so the validator runs as nobody, from where nobody can reach it.
        as_nobody = {"user": 65534, "tool": shutil.copy(TOOL, self.folder)} if os.geteuid() == 0 else {}
        self.assert_found("file-unreadable", "ermission", **as_nobody)

    def test_the_longest_game_on_the_wildest_board_ends(self):
        self.write("a.json", level("a", board={"terrain": [". " * 16] * 16}, budget={"moves": 999},
                                   drops={"red": 1, "green": 1, "blue": 1},
                                   objectives=[{"type": "collect", "target": "red", "count": 2000000000}]))
        report = self.json("check", "--games", "4", status=1, preexec_fn=cap)
        self.assertIn(codes(report), [["cascade-runaway"], ["never-won"]])


class Signals(Case):
    def test_ctrl_c_wipes_the_progress_bar_and_leaves_the_old_output(self):
        self.write("a.json", level("a", budget={"moves": 999}, objectives=[{"type": "score", "count": 10 ** 9}]))
        self.write("out.html", "the last report")
        before = self.snapshot()
        screen, terminal = os.openpty()
        self.addCleanup(os.close, screen)
        self.addCleanup(os.close, terminal)

        def read_until(wanted):
            shown = b""
            while wanted not in shown:
                self.assertTrue(select.select([screen], [], [], TIMEOUT)[0], shown)
                shown += os.read(screen, 4096)

        with subprocess.Popen([TOOL, "report", "--games", "1000000", "--jobs", "1", "--output", "out.html"],
                              cwd=self.folder, env=self.env, stderr=terminal,
                              preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)) as run:
            try:
                read_until(b"Simulating")
                run.send_signal(signal.SIGINT)
                self.assertEqual(run.wait(TIMEOUT), -signal.SIGINT)
            finally:
                run.kill()
        read_until(b"\r\x1b[K")
        self.assertEqual(self.snapshot(), before)

    def test_a_write_that_fails_halfway_leaves_the_file_as_it_was(self):
        self.write("a.json", level("a"))
        before = self.snapshot()
        self.tool("fmt", status=2, preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100)))
        self.assertEqual(self.snapshot(), before)

    def test_a_closed_pipe_ends_it_quietly(self):
        reader, writer = os.pipe()
        os.close(reader)
        self.addCleanup(os.close, writer)
        # Python ignores SIGPIPE, as some CI runners do, and here its child inherits that.
        self.assertEqual(self.tool("explain", stdout=writer, status=-signal.SIGPIPE, restore_signals=False).stderr, "")


MARKUP = "<img src=x>\"'&amp;]]>[a](b)*c*`|@d"
HOSTILE = MARKUP + "\x1b[2J\x1f\x07\x9b\u202e\uffff\r\n::error file=x::y\n# z"


class HostileText(Case):
    def fill(self, folder, text, moves=10):
        self.write(f"{folder}/gemwright.json", {"format": 1, "name": text, "chapters": [
            {"name": text, "levels": ["a", text]}]})
        self.write(f"{folder}/{text}.json", level("a", name=text, notes=text, budget={"moves": moves}, **{text: text}))
        self.write(f"{folder}/b.json", level(text, board={"terrain": layer(), "pieces": layer(A1=text[:4])}))

    def outputs(self, text):
        self.fill("new", text)
        self.fill("old", "plain", moves=9)
        calls = {name: ["check", "new", *FEW, "--format", name]
                 for name in ("text", "json", "github", "sarif", "junit", "gitlab")}
        calls.update(html=["report", "new", *FEW], diff=["diff", "old", "new", *FEW], fmt=["fmt", "new", "--check"],
                     markdown=["diff", "old", "new", *FEW, "--format", "markdown"], simulate=["simulate", "new", *FEW],
                     play=["play", f"new/{text}.json"], play_json=["play", f"new/{text}.json", "--format", "json"])
        runs = {name: self.tool(*words, status=None) for name, words in calls.items()}
        shutil.rmtree(self.folder / "new")
        return {name: done.stdout for name, done in runs.items()}, "".join(done.stderr for done in runs.values())

    def test_text_stays_text(self):
        (tame, _), (wild, complaints) = self.outputs('tame "text"'), self.outputs(HOSTILE)
        complaints += self.refused("check", HOSTILE) + self.refused(HOSTILE)
        for name, text in {**wild, "complaints": complaints}.items():
            self.assertNotRegex(text, "[\x00-\x09\x0b-\x1f\x7f-\x9f]", name)
            self.assertNotRegex(text, "(?m)^(::error file=x|# z)", name)
            if name not in ("json", "gitlab", "play_json"):
                self.assertNotIn("\u202e", text, name)

        self.assertIn(f"new/{HOSTILE}.json", [found["file"] for found in json.loads(wild["json"])["diagnostics"]])
        self.assertEqual(len(annotations(wild["github"])), len(annotations(tame["github"])))
        self.assertEqual(*([node.tag for node in ElementTree.fromstring(run["junit"]).iter()] for run in (wild, tame)))
        for name, reader in [("html", Page), ("markdown", markdown)]:
            self.assertEqual(reader(wild[name]).tags(), reader(tame[name]).tags())
            self.assertIn(MARKUP, reader(wild[name]).text.replace("\u2060", ""))
        self.assertNotIn("@d", markdown(wild["markdown"]).text)


class Locales(Case):
    def test_paths_and_results_are_the_same_in_every_locale(self):
        folder = "İlk seviyeler/Größe 水"
        self.library(level("IRMAK", name="Işık", drops={"red": 1.5, "WHITE": 1, "green": 1, "blue": 1, "cyan": 1}),
                     sealed("i"), folder=folder)
        calls = [["check", folder, *FEW, "--format", "JUNIT"], ["simulate", folder, *FEW, "--format", "json"],
                 ["report", folder, *FEW], ["play", f"{folder}/IRMAK.json", "--bot", "random", "--format", "json"]]

        def results(locale):
            env = {"LC_ALL": locale, "LOCPATH": str(self.folder / ".home"), "LANGUAGE": "en"}
            return [self.tool(*words, status=None, env=env).stdout for words in calls]

        wanted = results("C")
        self.assertIn(folder, json.loads(wanted[1])["levels"][0]["file"])
        for name, charset in [("de_DE", "ISO-8859-1"), ("tr_TR", "UTF-8")]:
            self.command("localedef", "-i", name, "-f", charset, f".home/{name}.{charset}")
            env = {"LC_ALL": f"{name}.{charset}", "LOCPATH": str(self.folder / ".home")}
            self.assertEqual(self.command("locale", "decimal_point", env=env).stdout, ",\n")
            self.assertEqual(results(f"{name}.{charset}"), wanted)

    def test_any_text_can_be_passed_in_the_c_locale(self):
        self.tool("init", "Ebene ü", "--name", "Çayır", env={"LC_ALL": "C"})
        self.assertEqual(json.loads(self.read("Ebene ü/gemwright.json"))["name"], "Çayır")
        self.assertIn("[PATH…]", self.tool("check", "--help", env={"LC_ALL": "C"}).stdout)

    def test_a_path_that_is_not_utf_8(self):
        self.write(os.fsdecode(b"caf\xe9.json"), sealed("a"))
        self.assertEqual(self.json("check", status=1)["diagnostics"][0]["file"], "caf\ufffd.json")
        for name in ("text", "github", "sarif", "junit", "gitlab"):
            self.assertIn("caf", self.tool("check", "--format", name, status=1).stdout)


if __name__ == "__main__":
    main()
