"""The command line itself: help, wrong calls, where output goes, the manual."""

import os
import re
import shutil

from harness import FEW, SOURCE, TOOL, Case, level, main, sealed


class Calls(Case):
    def commands(self):
        return re.findall(r"^  ([a-z]+)  +[A-Z]", self.tool("--help").stdout, re.MULTILINE)

    def test_help_and_docs_cover_every_command_and_option(self):
        manual = "".join(page.read_text() for page in (SOURCE / "docs").glob("*.md"))
        self.assertLessEqual({"check", "simulate", "play", "explain", "fmt", "init", "new"}, set(self.commands()))
        for command in self.commands():
            text = self.tool(command, "--help").stdout
            self.assertIn(f"  gemwright {command}", text.split("Examples:")[1])
            for option in re.findall(r"^  (?:-., )?(--[a-z-]+)", text, re.MULTILINE):
                self.assertTrue(option in manual, f"the docs lack {command} {option}")
        self.assertEqual(self.tool("help", "check").stdout, self.tool("check", "-h").stdout)

    def test_jobs_may_be_joined_to_their_option(self):
        self.write("a.json", level("a"))
        self.assertEqual(self.json("check", "--no-sim", "-j2")["levels"], 1)

    def test_version(self):
        self.assertRegex(self.tool("--version").stdout, r"^gemwright \d+\.\d+\.\d+\n$")
        self.assertEqual(self.tool("check", "--version").stdout, self.tool("--version").stdout)

    def test_mistyped_words_get_a_suggestion(self):
        for words, meant in [(["chekc"], "check"), (["explain", "never-win"], "never-won"),
                             (["check", "--ignore", "flow-lop"], "flow-loop"), (["check", "--nosim"], "--no-sim"),
                             (["simulate", "--bot", "gready"], "greedy"), (["check", "--format", "sarf"], "sarif")]:
            self.assertIn(f"did you mean “{meant}”?", self.refused(*words))

    def test_wrong_calls(self):
        self.write("a.json", level("a"))
        (self.folder / "empty").mkdir()
        for words, said in [([], "Usage"), (["a.json"], "gemwright check a.json"), (["check", "gone"], "gone"),
                            (["check", "empty"], "no level found"), (["fmt", "empty"], "no level found"),
                            (["check", "--games", "0"], "--games"), (["check", "--seed", "4294967296"], "--seed"),
                            (["check", "--jobs", "x"], "--jobs"), (["check", "--shard", "3/2"], "K/N"),
                            (["check", "--select", ""], "no check"), (["check", "--fail-on", "off"], "--fail-on"),
                            (["play"], "one level"), (["play", "a.json", "a.json"], "too many"),
                            (["play", "gone.json"], "does not exist"), (["diff", "a.json"], "two files"),
                            (["check", "--output", "gone/out"], "no folder"), (["merge"], "shards")]:
            self.assertIn(said, self.refused(*words))

    def test_output_file_holds_what_would_be_printed(self):
        self.write("a.json", sealed("a"))
        printed = self.tool("check", status=1).stdout
        self.assertEqual(self.tool("check", "--output", "out.txt", status=1).stdout, "")
        self.assertEqual(self.read("out.txt"), printed)

    def test_output_to_a_pipe_leaves_it_a_pipe(self):
        os.mkfifo(self.folder / "pipe")
        reader = os.open(self.folder / "pipe", os.O_RDONLY | os.O_NONBLOCK)
        self.addCleanup(os.close, reader)
        self.tool("explain", "flow-loop", "--output", "pipe")
        self.assertIn(b"flow-loop", os.read(reader, 4096))

    def test_a_full_disk_is_reported(self):
        with open("/dev/full", "wb") as full:
            self.assertIn("cannot write", self.tool("explain", stdout=full, status=2).stderr)

    def test_color(self):
        self.write("a.json", sealed("a"))
        plain = self.tool("check", status=1).stdout
        colored = self.tool("check", "--color", "always", status=1).stdout
        self.assertNotEqual(colored, plain)
        self.assertEqual(re.sub(r"\x1b\[[\d;]+m", "", colored), plain)

    def test_color_on_a_terminal_unless_no_color(self):
        for setting, colored in [("", True), ("1", False)]:
            screen, terminal = os.openpty()
            self.tool("explain", "flow-loop", stdout=terminal, env={"NO_COLOR": setting})
            self.assertEqual(b"\x1b[" in os.read(screen, 4096), colored)
            os.close(screen)
            os.close(terminal)

    def test_any_number_of_jobs_gives_the_same_bytes(self):
        self.library(sealed("s"), *(level(f"l{n}", seed=n, budget={"moves": 5 + n}) for n in range(6)))
        for words in [["check"], ["simulate", "--format", "json"], ["simulate", "levels/l3.json"], ["report"]]:
            outputs = {self.tool(*words, *FEW, "--jobs", jobs, status=None).stdout for jobs in ("1", "2", "7")}
            self.assertEqual(len(outputs), 1, words)

    def test_links_no_toolkit(self):
        self.assertNotRegex(self.command("ldd", TOOL).stdout, "gtk|adwaita|rsvg|cairo")

    def test_every_check_is_explained(self):
        checks = self.json("explain")["checks"]
        self.assertGreater(len(checks), 40)
        for check in checks:
            for part in ("title", "meaning", "why", "example", "mend"):
                self.assertTrue(check[part], f"{check['code']} lacks its {part}")
        said = " ".join(self.tool("explain", "FLOW-LOOP").stdout.split())
        self.assertIn(next(check["mend"] for check in checks if check["code"] == "flow-loop"), said)

    def test_man_page(self):
        done = self.command("groff", "-man", "-ww", "-Tutf8", "-P-cbou", TOOL.parent / "gemwright.1")
        self.assertEqual(done.stderr, "")
        for wanted in [f"gemwright {command} " for command in self.commands()] + ["--no-sim", "never-won"]:
            self.assertIn(wanted, done.stdout)

    def test_bash_completion(self):
        script = 'source "$0"; COMP_WORDS=("$@"); COMP_CWORD=$(($# - 1));' \
                 '_gemwright gemwright "${COMP_WORDS[-1]}" "${COMP_WORDS[-2]}"; echo "${COMPREPLY[@]}"'
        for typed, offered in [("ch", "check"), ("check --no-s", "--no-sim"),
                               ("check --format git", "github gitlab"),
                               ("play --bot = e", "expert"), ("explain flow", "flow-loop"), ("check lev", "")]:
            done = self.command("bash", "-c", script, TOOL.parent / "gemwright.bash", "gemwright", *typed.split())
            self.assertEqual(done.stdout.strip(), offered)

    def test_fish_completion(self):
        if not shutil.which("fish"):
            self.skipTest("fish is not installed")
        script = 'source $argv[1]; complete -C "gemwright check --format sa"'
        self.assertRegex(self.command("fish", "-Nc", script, TOOL.parent / "gemwright.fish").stdout, r"^sarif\b")

    def test_zsh_completion_parses(self):
        if not shutil.which("zsh"):
            self.skipTest("zsh is not installed")
        self.assertEqual(self.command("zsh", "-n", TOOL.parent / "_gemwright").stderr, "")


if __name__ == "__main__":
    main()
