"""The play-test page in Chromium, with a finger on a phone and a mouse on a desktop. ./dev test-browser runs this.

With GW_SHOTS set to a folder, it leaves its screenshots there.
"""

import csv
import ctypes
import io
import json
import os
import re
import shutil
import sys
import time

from selenium import webdriver
from selenium.webdriver.chrome.service import Service
from selenium.webdriver.common.by import By
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.support.wait import WebDriverWait

from harness import SOURCE, Case, level, main

sys.path.append(str(SOURCE / "tests/support"))
import png  # noqa: E402

STARTER = SOURCE / "data/starter"
TILTS = {"down": (0, 1), "left": (-1, 0), "up": (0, -1), "right": (1, 0)}
MARKUP = '<img src=x onerror="document.title=1"> </script> &amp;'

api = ctypes.CDLL(os.environ["GEMWRIGHT_LIBRARY"])
api.gemwright_levels_read.restype = api.gemwright_game_restore.restype = ctypes.c_void_p
api.gemwright_game_hint.restype = ctypes.c_char_p


class Tester:
    """What both kinds of screen do. It gets its moves from the native library, for the game that the page has saved."""

    def setUp(self):
        super().setUp()
        options = webdriver.ChromeOptions()
        # Chromium has no sandbox for root, which CI is.
        for flag in ("--headless", "--disable-dev-shm-usage", "--disable-background-networking",
                     *["--no-sandbox"] * (os.getuid() == 0)):
            options.add_argument(flag)
        options.set_capability("goog:loggingPrefs", {"browser": "ALL"})
        self.browser = webdriver.Chrome(service=Service(shutil.which("chromedriver")), options=options)
        self.addCleanup(self.browser.quit)
        self.devtools("Emulation.setDeviceMetricsOverride", **self.screen)
        self.devtools("Emulation.setTouchEmulationEnabled", enabled=self.screen["mobile"])
        self.devtools("Network.enable")
        self.devtools("Network.emulateNetworkConditions", offline=True, latency=0, downloadThroughput=0,
                      uploadThroughput=0)
        self.devtools("Browser.setDownloadBehavior", behavior="allow", downloadPath=str(self.folder))

    def tearDown(self):
        self.assertEqual(self.browser.get_log("browser"), [])

    def devtools(self, command, **values):
        return self.browser.execute_cdp_cmd(command, values)

    def wait(self, condition):
        return WebDriverWait(self.browser, 60, 0.05).until(lambda _: condition())

    def find(self, selector):
        return self.browser.find_element(By.CSS_SELECTOR, selector)

    def shoot(self, name):
        if "GW_SHOTS" in os.environ:
            # A touch that still waits for its frame would be scaled along with the screenshot.
            self.browser.execute_async_script("requestAnimationFrame(() => requestAnimationFrame(arguments[0]))")
            self.browser.save_screenshot(f"{os.environ['GW_SHOTS']}/{type(self).__name__.lower()}-{name}.png")

    def open(self, library, *paths):
        self.tool("export", *(paths or [library]), "--output", "page.html")
        self.exported = self.tool("export", library).stdout
        self.browser.get((self.folder / "page.html").as_uri())
        self.wait(self.find("#home").is_displayed)

    def stroke(self, start, end, halfway=None):
        steps = [{"x": start[0] + (end[0] - start[0]) * share, "y": start[1] + (end[1] - start[1]) * share}
                 for share in ((0, 0.3, 0.6, 1) if start != end else (0,))]
        self.pointer("down", steps[0])
        for step in steps[1:]:
            self.pointer("move", step)
            if halfway and step is steps[2]:
                self.shoot(halfway)
        self.pointer("up", steps[-1])

    def press(self, label):
        def middle():
            return self.browser.execute_script("""
                const found = [...(document.querySelector('[open]') ?? document).querySelectorAll('button')]
                    .find(it => it.offsetWidth && (it.ariaLabel ?? it.textContent).includes(arguments[0]));
                found?.scrollIntoView({ block: 'center' });
                const box = found?.getBoundingClientRect();
                return box && !document.getAnimations().length && [box.x + box.width / 2, box.y + box.height / 2];
            """, label)
        point = self.wait(middle)
        self.stroke(point, point)

    def saved(self):
        return json.loads(self.browser.execute_script("return localStorage.getItem(localStorage.key(0))"))

    def hint(self):
        levels = ctypes.c_void_p(api.gemwright_levels_read(self.exported.encode()))
        game = ctypes.c_void_p(api.gemwright_game_restore(levels, self.saved()["current"]["replay"].encode()))
        return api.gemwright_game_hint(game).decode(), api.gemwright_game_width(game), api.gemwright_game_height(game)

    def move(self, picture=None):
        move, columns, rows = self.hint()
        before, box = self.saved()["current"]["replay"], self.find("#board").rect
        side = box["width"] / (columns + 0.36)
        cells = [(ord(letter) - ord("A"), int(row) - 1) for letter, row in re.findall(r"([A-P])(\d+)", move)]
        cells = cells or [(2, 2), (2 + TILTS[move][0], 2 + TILTS[move][1])]
        points = [(box["x"] + box["width"] / 2 + (x - (columns - 1) / 2) * side,
                   box["y"] + box["height"] / 2 + (y - (rows - 1) / 2) * side) for x, y in cells]
        self.stroke(points[0], points[-1], picture)
        self.wait(lambda: (self.saved()["current"] or {}).get("replay") != before)
        self.wait(lambda: self.find("#board").get_attribute("aria-busy") == "false"
                  or self.find("dialog").is_displayed())

    def verdict(self):
        while self.saved()["current"]:
            self.move()
        self.wait(lambda: self.find("dialog").is_displayed() and self.browser.execute_script(
            "return document.getAnimations().length === 0"))
        return self.find("dialog").text

    def replayed(self, row):
        self.write("replay.json", row["replay"])
        self.tool("play", "levels", "--verify", "replay.json")
        game = self.json("play", f"levels/{row['level']}.json", "--replay", "replay.json", status=None)
        return game["turns"][-1]["state"]["status"]

    def test_win_lose_and_save_the_log(self):
        def collect(count):
            return [{"type": "collect", "target": "red", "count": count}]
        self.library(level("easy", name=MARKUP, budget={"moves": 40}, objectives=collect(4),
                           stars={"by": "score", "at": [10, 20, 90000]}),
                     level("hard", budget={"moves": 3}, objectives=collect(90)), name=MARKUP)
        self.open("levels")
        self.assertEqual([self.browser.title, self.find("#title").text], [MARKUP, MARKUP])
        self.press(MARKUP)
        self.press("Play")
        self.assertIn("Level Complete", self.verdict())
        self.shoot("won")

        self.press("Next Level")
        self.press("Play")
        self.move()
        self.browser.refresh()
        self.press("Go On")
        self.assertEqual(self.find("#budget").text, "2")
        verdict = self.verdict()
        self.shoot("lost")
        self.press("Levels")
        self.browser.refresh()
        self.wait(self.find("#home").is_displayed)
        self.assertEqual(self.find(".won .stars").get_attribute("aria-label"), "Stars: 2 of 3")
        self.find("#name").send_keys("Zoë")
        self.press("Save the Log")
        self.wait((self.folder / "play-test-Zoë.csv").exists)

        won, lost = csv.DictReader(io.StringIO(self.read("play-test-Zoë.csv")))
        self.assertEqual([(row["level"], row["result"], row["player"]) for row in (won, lost)],
                         [("easy", "won", "Zoë"), ("hard", "lost", "Zoë")])
        self.assertRegex(verdict, f"(?s)Out of Moves.*collect 90 red.{lost['missing']} short")
        for row in (won, lost):
            self.assertEqual(self.replayed(row), row["result"])
        report = self.json("calibrate", "play-test-Zoë.csv", "levels", "--dry-run", status=None)
        self.assertEqual([(each["id"], each["attempts"], each["wins"]) for each in report["levels"]],
                         [("easy", 1, 1), ("hard", 1, 0)])

    def test_every_rule_set(self):
        self.open(STARTER)
        self.shoot("levels")
        levels = json.loads(self.exported)["levels"]
        firsts = {each["rules"]: each for each in reversed(levels)}
        self.assertEqual(len(firsts), 5)
        for each in [*firsts.values(), next(each for each in levels if each["id"] == "masterpiece")]:
            self.press(f"{levels.index(each) + 1}{each['name']}")
            self.press("Play")
            self.assertEqual(self.find("#notice").is_displayed(), bool(each["tutorial"]))
            self.shoot(f"{each['id']}-opening")
            self.move(f"{each['id']}-moving")
            self.move()
            self.shoot(each["id"])
            self.press("Pause")
            self.press("Give Up")
        self.assertEqual([(each["result"], each["moves"]) for each in self.saved()["attempts"]], [("quit", 2)] * 6)

    def test_time_runs_out_and_a_library_has_its_own_art(self):
        self.write("levels/berry.png", png.png("c80078"))
        self.library(level("timed", budget={"seconds": 10},
                           objectives=[{"type": "collect", "target": "red", "count": 99}]),
                     format=2, look={"red": {"title": "berry", "art": "berry.png"}})
        self.open("levels")
        self.press("timed")
        time.sleep(1.2)
        self.assertEqual(self.find("#budget").text, "0:10")
        self.assertIn("collect 99 berry", self.find("dialog").text)
        self.press("Play")
        self.assertTrue(self.browser.execute_script("""
            const { width, height } = board, pixels = board.getContext('2d').getImageData(0, 0, width, height).data;
            return pixels.some((red, i) => red === 200 && pixels[i + 1] === 0 && pixels[i + 2] === 120);"""))
        self.wait(lambda: "Out of Time" in self.find("dialog").text)
        self.assertIn('"timed_out":true', self.saved()["attempts"][0]["replay"])
        self.assertEqual(self.saved()["attempts"][0]["result"], "lost")


class Phone(Tester, Case):
    screen = {"width": 390, "height": 780, "deviceScaleFactor": 2, "mobile": True}

    def pointer(self, what, point):
        self.devtools("Input.dispatchTouchEvent", touchPoints=[] if what == "up" else [point],
                      type={"down": "touchStart", "move": "touchMove", "up": "touchEnd"}[what])

    def test_a_tap_right_after_a_long_swipe_counts(self):
        self.open(STARTER, STARTER / "49-seedlings.json")
        self.press("Seedlings")
        self.press("Play")
        self.move()
        self.press("Pause")
        self.wait(self.find("dialog").is_displayed)

    def test_a_crowded_panel_shows_its_title_and_its_buttons(self):
        self.library(level("a", name="שלב!", budget={"moves": 1}, objectives=[
            {"type": "collect", "target": color, "count": 900} for color in ("red", "green", "blue", "yellow")]))
        self.devtools("Emulation.setDeviceMetricsOverride", **{**self.screen, "width": 320, "height": 440})
        self.open("levels")
        self.browser.execute_script("document.querySelector('.tile').click()")
        self.press("Play")
        self.verdict()
        for part in (self.find("dialog h2"), self.find(".choices")):
            self.assertTrue(0 <= part.rect["y"] <= 440 - part.rect["height"], part.rect)


class Desktop(Tester, Case):
    screen = {"width": 1280, "height": 760, "deviceScaleFactor": 1, "mobile": False}

    def pointer(self, what, point):
        self.devtools("Input.dispatchMouseEvent", **point, button="left", clickCount=1,
                      type={"down": "mousePressed", "move": "mouseMoved", "up": "mouseReleased"}[what])

    def test_by_keyboard(self):
        self.open(STARTER, STARTER / "01-first-light.json")
        self.find(".tile").send_keys(Keys.ENTER)
        self.browser.switch_to.active_element.send_keys(Keys.ENTER)
        # The cursor starts in the middle, and the tutorial asks for D3-D4.
        for key in (Keys.UP, *[Keys.UP, Keys.LEFT] * 4, *[Keys.RIGHT] * 3, *[Keys.DOWN] * 2, Keys.SPACE, Keys.DOWN):
            self.browser.switch_to.active_element.send_keys(key)
        self.assertEqual([turn["move"] for turn in json.loads(self.saved()["current"]["replay"])["turns"]], ["D3-D4"])


main()
