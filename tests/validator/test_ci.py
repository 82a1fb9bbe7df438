"""The ready-to-copy files: linted, and their commands run on a real repository."""

import json
import shutil

import yaml

from harness import FETCHED, SOURCE, TOOL, Case, level, main, sealed
from readers import annotations

LEVELS = "game data/levels"


class Setups(Case):
    def setUp(self):
        super().setUp()
        self.library(level("a"), level("b", budget={"moves": 11}), folder=LEVELS, simulation={"games": 40})
        self.tool("fmt")
        self.commit()
        self.tool("init", "--ci", "github,gitlab,pre-commit", cwd=LEVELS)

    def release(self):
        """The settings for a tarball that is packed as a release is; the runner itself has no validator."""
        prefix = self.folder / ".home/prefix"
        (prefix / "bin").mkdir(parents=True)
        (prefix / "bin/gemwright").symlink_to(TOOL)
        digest, name = self.command(SOURCE / ".github/pack-validator", prefix, ".home/release").stdout.split()
        self.env["PATH"] = self.env["PATH"].split(":", 1)[1]
        return {"GEMWRIGHT_URL": (self.folder / ".home/release" / name).as_uri(), "GEMWRIGHT_SHA256": digest}

    def break_a_level(self):
        self.commit()
        self.write(f"{LEVELS}/a.json", sealed("a"))
        self.commit()

    def test_workflows_pass_actionlint(self):
        actionlint = shutil.which("actionlint", path=f"{FETCHED / 'actionlint/bin'}:{self.env['PATH']}")
        if not actionlint:
            self.skipTest("./dev test installs actionlint where there is micromamba")
        workflows = [".github/workflows/gemwright.yml", *(SOURCE / ".github/workflows").glob("*.yml")]
        self.assertEqual(self.command(actionlint, *workflows).stdout, "")

    def test_github_steps(self):
        workflow = yaml.safe_load(self.read(".github/workflows/gemwright.yml"))
        steps = workflow["jobs"]["check"]["steps"]
        install, check, up_to_date, describe = (["bash", "-ec", step["run"]] for step in steps if "run" in step)
        home, release = self.folder / ".home", self.release()
        env = {**workflow["env"], "RUNNER_TEMP": str(home), "GITHUB_PATH": str(home / "path"),
               "GITHUB_STEP_SUMMARY": str(home / "summary"), "PULL_REQUEST": "7"}
        self.assertIn("GEMWRIGHT_URL: set it", self.command(*install, env=env, status=1).stderr)
        self.command(*install, env={**env, **release, "GEMWRIGHT_SHA256": "0" * 64}, status=1)
        self.command(*install, env={**env, **release})
        env["PATH"] = f"{self.read('.home/path').strip()}:{self.env['PATH']}"

        self.assertIn("Checked 2 levels: ", self.command(*check, env={**env, "PULL_REQUEST": ""}).stdout)
        env["GAME_LEVELS"] = ".home/game"
        self.assertIn("name their format", self.command(*up_to_date, env=env, status=2).stderr)
        self.break_a_level()
        (command, place, _), = annotations(self.command(*check, env=env, status=1).stdout)
        self.assertEqual((command, place["file"]), ("error", f"{LEVELS}/a.json"))
        self.command(*describe, env=env)
        self.assertIn("jelly added at D3, A6", self.read(".home/summary"))

    def test_gitlab_job(self):
        job = yaml.safe_load(self.read(".gitlab-ci.yml"))["gemwright"]
        script = ["sh", "-ec", "\n".join(job["script"])]
        env = {**job["variables"], **self.release(), "TMPDIR": str(self.folder / ".home")}
        self.assertIn("Checked 2 levels: ", self.command(*script, env=env).stdout)
        self.break_a_level()
        log = self.command(*script, env={**env, "CI_MERGE_REQUEST_DIFF_BASE_SHA": "HEAD^"}, status=1).stdout
        self.assertIn("jelly added", log)
        issue, = json.loads(self.read(job["artifacts"]["reports"]["codequality"]))
        self.assertEqual((issue["check_name"], issue["location"]["path"]), ("target-unreachable", f"{LEVELS}/a.json"))

    def test_pre_commit_sees_the_whole_library(self):
        self.command("pre-commit", "install")
        self.commit()

        self.write(f"{LEVELS}/copy.json", self.read(f"{LEVELS}/a.json"))
        self.assertIn("id-duplicate", self.commit(status=1).stderr)
        self.git("reset", "--hard")
        self.git("rm", f"{LEVELS}/b.json")
        self.assertIn("reference-unknown", self.commit(status=1).stderr)
        self.git("reset", "--hard")
        self.write(f"{LEVELS}/a.json", level("a", seed=5))
        self.assertIn("Would reformat", self.commit(status=1).stderr)
        self.tool("fmt")
        self.commit()

    def test_pre_commit_takes_the_hooks_from_this_repository(self):
        hooks = self.write(".home/hooks/.pre-commit-hooks.yaml", (SOURCE / ".pre-commit-hooks.yaml").read_text()).parent
        for words in (["init"], ["add", "."], ["commit", "--message", "Hooks"]):
            self.git(*words, cwd=hooks)
        self.git("rm", f"{LEVELS}/b.json")
        said = self.command("pre-commit", "try-repo", hooks, status=1).stdout
        self.assertRegex(said, r"(?s)gemwright check\.+Failed.*reference-unknown.*gemwright fmt\.+Passed")


if __name__ == "__main__":
    main()
