"""The two pages in Chromium, for the scenario `pages` of tests/scpd/village, which runs this beside each server."""

import base64
import json
import os
import re
import subprocess
import time
import unittest
import urllib.request
from pathlib import Path

PHONE, DESKTOP = 360, 1280
ODD_NAME = os.environ["ODD_NAME"]


def scpd(command, *arguments):
    line = [os.environ["SCPD"], command, "--config", os.environ["CONFIG"], "--json", *arguments]
    return json.loads(subprocess.check_output(line))


def balance(account):
    return next(each["balance"] for each in scpd("accounts") if each["account"] == account)


def shows_balance(text, account):
    shown = re.search(r"([\d,.]+) EUR", text)
    return shown and abs(float(shown[1].replace(",", "")) - balance(account) / 1e8) < 0.006


def eventually(condition):
    end = time.monotonic() + 60
    while not condition():
        if time.monotonic() > end:
            raise AssertionError("it never became true")
        time.sleep(0.2)


class Page(unittest.TestCase):
    """Drives one browser by WebDriver."""

    url = ""

    @classmethod
    def setUpClass(cls):
        driver = subprocess.Popen(["chromedriver", "--port=9515"], stdout=subprocess.PIPE, text=True)
        cls.addClassCleanup(driver.communicate)
        cls.addClassCleanup(driver.terminate)
        next(line for line in driver.stdout if "started successfully" in line)
        flags = ["--headless", "--no-sandbox", "--disable-gpu", "--disable-dev-shm-usage", "--disable-component-update"]
        wanted = {"goog:chromeOptions": {"args": flags}, "goog:loggingPrefs": {"browser": "ALL"}}
        cls.session = "/session"
        cls.session += "/" + cls.call("", {"capabilities": {"alwaysMatch": wanted}})["sessionId"]
        cls.addClassCleanup(cls.call, "", method="DELETE")

    @classmethod
    def call(cls, path, body=None, method="POST"):
        data = None if body is None else json.dumps(body).encode()
        request = urllib.request.Request(f"http://127.0.0.1:9515{cls.session}{path}", data, method=method)
        with urllib.request.urlopen(request, timeout=120) as answer:
            return json.load(answer)["value"]

    def devtools(self, command, **parameters):
        return self.call("/goog/cdp/execute", {"cmd": command, "params": parameters})

    def value(self, expression):
        return self.call("/execute/sync", {"script": f"return {expression}", "args": []})

    def each(self, selector, expression="e.innerText"):
        return self.value(f"[...document.querySelectorAll({json.dumps(selector)})].map(e => {expression})")

    def text(self, selector):
        return " ".join(" ".join(self.each(selector)).split())

    def open(self, width, url=None):
        metrics = {"width": width, "height": 400, "deviceScaleFactor": 1, "mobile": width == PHONE}
        self.devtools("Emulation.setDeviceMetricsOverride", **metrics)
        self.call("/url", {"url": url or self.url})
        self.assert_sound(width)

    def assert_sound(self, width):
        """It fits the screen, no text has become markup, and nothing was refused or fetched from elsewhere."""
        self.assertEqual(self.value("[innerWidth, document.documentElement.scrollWidth <= innerWidth]"), [width, True])
        self.assertEqual(self.each("body img, body script, body b:not(.spent, .earned)", "e.outerHTML"), [])
        self.assertEqual(self.call("/se/log", {"type": "browser"}), [])
        fetched = self.value("performance.getEntriesByType('resource').map(e => e.name)")
        self.assertEqual([url for url in fetched if not url.startswith(self.url)], [])

    def picture(self, name):
        if folder := os.environ["PICTURES"]:
            size = self.devtools("Page.getLayoutMetrics")["cssContentSize"]
            taken = self.devtools("Page.captureScreenshot", captureBeyondViewport=True, clip=size | {"scale": 1})
            Path(folder, f"{name}.png").write_bytes(base64.b64decode(taken["data"]))


class MemberPage(Page):
    url = "http://10.77.2.1:7780/"

    def test_it_answers_a_members_questions_at_both_widths(self):
        for width, columns in (PHONE, 1), (DESKTOP, 2):
            self.open(width)
            eventually(lambda: self.each(".chart"))
            eventually(lambda: "Connected Quality good Internet available" in self.text("#connection"))
            self.assertTrue(shows_balance(self.text("#balance"), "alice"))
            self.assertRegex(self.text("#balance"), r"it will last about \d+ days")
            self.assertIn("Sending 1 GiB 2.10 EUR Receiving 1 GiB 1.05 EUR", self.text("#prices"))
            self.assertIn("Pay Amina at the harbour office, or by bank transfer.", self.text("#top-up"))
            bars = self.each(".chart .spent", "e.getBoundingClientRect()")
            self.assertEqual(len(bars), 31)
            self.assertGreater(min(bar["width"] for bar in bars), 3)
            self.assertGreater(len({round(bar["height"]) for bar in bars}), 15)
            self.assertEqual(len(set(self.each("#connection, #balance", "e.offsetLeft"))), columns)
            self.assertNotIn("bob", self.value("document.body.innerHTML"))
            self.picture(f"member-{width}")

    def test_it_says_first_that_the_credit_has_run_out_and_follows_a_top_up(self):
        self.open(PHONE)
        self.each("details", "e.open = true")
        held = balance("alice")
        scpd("credit", "alice", "--", str(-held))
        eventually(lambda: self.text("main").startswith("Your credit has run out"))
        self.assertIn("Pay Amina", self.text("#notices"))
        self.assertEqual(self.each("details", "e.open"), [True])
        self.open(PHONE)
        self.picture("member-stopped")
        scpd("credit", "alice", str(held))
        eventually(lambda: self.text("main").startswith("Connection Connected"))


class OperatorPage(Page):
    url = "http://127.0.0.1:7781/"

    def tells_good_links_from_bad(self):
        links = dict(self.each(".link:not(.unknown)", "[e.textContent.split(':')[0], e.classList[1]]"))
        return len(links) == 6 and links["alice and mill"] == "good" and links["harbour and alice"] != "good"

    def test_it_shows_the_network_at_both_widths(self):
        for width in PHONE, DESKTOP:
            self.open(width)
            self.assertRegex(self.text("#attention"), "the certificate of bob .* Not closed")
            self.assertCountEqual(self.each(".node text", "e.textContent"), ["harbour", "alice", "mill", "bob", "shed"])
            places = self.each(".node", "e.getBoundingClientRect()")
            self.assertEqual(len({(place["x"], place["y"]) for place in places}), 5)
            self.assertTrue(all(place["left"] >= 0 and place["right"] <= width for place in places))
            eventually(self.tells_good_links_from_bad)
            self.assertEqual(self.each("#accounts tbody th"), sorted([ODD_NAME, "alice", "bob", "mill"]))
            self.assertIn("mill → harbour", self.text("#nodes"))
            self.picture(f"operator-{width}")

    def test_an_invoice_is_a_click_away_and_each_prints_on_a_page(self):
        self.open(DESKTOP)
        rows = self.each("#accounts tbody tr", "[e.cells[0].innerText, [...e.querySelectorAll('a')].map(a => a.href)]")
        alice, odd = dict(rows)["alice"][0], dict(rows)[ODD_NAME][1]
        months = self.each("#invoices a:first-child", "e.href")[:2]
        for width in PHONE, DESKTOP:
            self.open(width, odd)
            self.assertEqual(self.text("h1"), f"Invoice for {ODD_NAME}")
            self.assertIn("<script>document.title = 1</script> <b>", self.text("article"))
        self.open(800, alice)
        self.picture("invoice")
        for month in months:
            self.open(DESKTOP, month)
            printed = base64.b64decode(self.call("/print", {"page": {"width": 21.0, "height": 29.7}}))
            self.assertEqual(printed.count(b"/Type /Page\n"), 4)

    def test_it_is_live(self):
        self.open(DESKTOP)
        booking = scpd("credit", "bob", "1000EUR")["booking"]
        eventually(lambda: shows_balance(self.text("#accounts").split("bob")[1], "bob"))
        self.assert_sound(DESKTOP)
        scpd("credit", "bob", "--reverse", "--booking", str(booking))


if __name__ == "__main__":
    unittest.main()
