"""The formats for CI systems and the HTML report, each through a reader that is not ours."""

import base64
import json
import os
from urllib.parse import unquote

import jsonschema
import junitparser

from harness import FEW, FETCHED, Case, layer, level, main, sealed
from readers import Page, annotations

ODD = "levels/50%, b: 水.json"


class Formats(Case):
    def setUp(self):
        super().setUp()
        self.library(sealed("a"), level("b", expected=None), level("c", budget={"moves": 3}), colour=1)
        os.rename(self.folder / "levels/b.json", self.folder / ODD)
        self.found = self.json("check", "--no-sim", status=1)["diagnostics"]
        self.assertEqual([each["file"] for each in self.found], ["levels/gemwright.json", "levels/a.json", ODD])

    def output(self, name, *words):
        return self.tool("check", "./levels/", "--no-sim", "--format", name, *words, status=1).stdout

    def test_github(self):
        read = annotations(self.output("github"))
        self.assertEqual(len(read), 3)
        for (command, place, message), found in zip(read, [self.found[i] for i in (1, 0, 2)]):
            self.assertEqual((command, place["file"], int(place["line"]), int(place["col"])),
                             (found["severity"], found["file"], found["line"], found["column"]))
            self.assertIn(found["code"], place["title"])
            self.assertTrue(message.endswith(f"{found['message']}\nhelp: {found['help']}"))

    def test_sarif_meets_its_schema(self):
        schema = FETCHED / "sarif-schema.json"
        if not schema.exists():
            self.skipTest("./dev test fetches the SARIF schema")
        jsonschema.validate(json.loads(self.output("sarif")), json.loads(schema.read_text()))

    def test_sarif(self):
        run, = json.loads(self.output("sarif"))["runs"]
        self.assertEqual(len(run["results"]), 3)
        for result, found in zip(run["results"], self.found):
            rule = run["tool"]["driver"]["rules"][result["ruleIndex"]]
            place = result["locations"][0]["physicalLocation"]
            self.assertEqual((rule["id"], result["ruleId"], result["level"], place["region"]["startLine"]),
                             (found["code"], found["code"], found["severity"], found["line"]))
            self.assertRegex(place["artifactLocation"]["uri"], r"^[A-Za-z0-9%/.]+$")
            self.assertEqual(unquote(place["artifactLocation"]["uri"]), found["file"])
            self.assertIn("How to mend it", rule["help"]["markdown"])

    def test_fingerprints_outlive_moved_lines_and_renamed_files(self):
        def prints():
            results = json.loads(self.output("sarif"))["runs"][0]["results"]
            return ([each["partialFingerprints"]["gemwright/v1"] for each in results],
                    [each["fingerprint"] for each in json.loads(self.output("gitlab"))])

        before = prints()
        self.write("levels/moved.json", "\n\n" + self.read("levels/a.json"))
        (self.folder / "levels/a.json").unlink()
        self.assertEqual(prints(), before)

    def test_fingerprints_differ_within_a_report(self):
        self.write("levels/c.json", level("c", board={"terrain": layer(A1="?", B1="!", C1="%")}))
        prints = [each["fingerprint"] for each in json.loads(self.output("gitlab"))]
        self.assertGreater(len(prints), 4)
        self.assertEqual(len(set(prints)), len(prints))

    def test_gitlab(self):
        issues = json.loads(self.output("gitlab"))
        self.assertEqual([(each["check_name"], each["location"]) for each in issues],
                         [(d["code"], {"path": d["file"], "lines": {"begin": d["line"]}}) for d in self.found])
        self.assertEqual([each["severity"] for each in issues], ["minor", "critical", "minor"])
        self.assertIn(self.found[1]["message"], issues[1]["description"])

    def test_junit_has_a_case_for_each_level(self):
        for words, failed in [([], ["a"]), (["--fail-on", "warning"], ["levels/gemwright.json", "a", "b"])]:
            suite, = junitparser.JUnitXml.fromfile(str(self.write("out.xml", self.output("junit", *words))))
            self.assertEqual([case.name for case in suite], ["levels/gemwright.json", "a", "b", "c"])
            self.assertEqual([case.name for case in suite if case.result], failed)
            self.assertEqual((suite.tests, suite.failures), (4, len(failed)))
            self.assertEqual(list(suite)[1].result[0].message, self.found[1]["message"])


class Report(Case):
    def images(self, page):
        return [base64.b64decode(each.split(",")[1]).decode() for each in page.values("href", "image")]

    def test_the_page_stands_alone_and_ranks_the_queue(self):
        certain = {"objectives": [{"type": "score", "count": 10}]}
        self.library(level("fits", expected="tutorial", **certain), level("near", expected="easy", **certain),
                     level("far", expected="peak", **certain), sealed("broken"), name="Meadow")
        self.tool("report", "levels", *FEW, "--output", "out.html", status=1)
        html = self.read("out.html")
        page = Page(html)
        self.assertNotIn("script", page.tags())
        self.assertEqual(page.values("src"), [])
        for link in page.values("href"):
            self.assertTrue(link.startswith("data:") or link[1:] in page.values("id"), link)

        queue = Page(html[html.index('id="queue"'):html.index('id="levels"')])
        self.assertEqual(queue.values("href"), ["#level-3", "#level-2", "#level-1"])
        self.assertIn("70 points too easy", queue.text)
        self.assertEqual(page.values("class", "svg").count("board"), 4)
        self.assertEqual(page.text.count("won by the greedy bot in 40 games"), 3)
        self.assertIn(self.json("check", "levels/broken.json", status=1)["diagnostics"][0]["message"], page.text)

    def test_a_studios_art_is_used_only_from_inside_its_library(self):
        self.write("levels/art/box.svg", '<svg xmlns="http://www.w3.org/2000/svg" id="inside"/>')
        self.write("levels-private/box.svg", '<svg xmlns="http://www.w3.org/2000/svg" id="outside"/>')
        os.symlink("../../levels-private/box.svg", self.folder / "levels/art/link.svg")
        for art, wanted in [("art/box.svg", "inside"), ("art/link.svg", "#123456"), ("art/gone.svg", "#123456")]:
            box = {"name": "box", "symbol": "Bx", "class": "blocker", "layer": "pieces", "most_hits": 2,
                   "hit_by": ["beside"], "color": "#123456", "art": art}
            self.library(level("a", board={"terrain": layer(), "pieces": layer(A6="Bx2")}), obstacles=[box])
            images = "".join(self.images(Page(self.tool("report", "levels", "--no-sim").stdout)))
            self.assertIn(wanted, images)
            self.assertNotIn("outside", images)


if __name__ == "__main__":
    main()
