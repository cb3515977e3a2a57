"""Tests of the report. No test here depends on how fast anything is.

usage: BUILD=build-native PYTHONPATH=bench python3 tests/bench/speed_test.py
"""

import os
import subprocess
import sys
import unittest
from collections.abc import Sequence
from pathlib import Path
from xml.etree import ElementTree

from speed import chart, markdown, model
from speed.ciphers import COMPARED
from speed.machine import OURS, ROOT, BenchError, Costs, Job
from speed.native import Native
from speed.tables import TABLES, Report


class FixedCosts(Native):
    """A machine on which meshcrypt takes 10 µs for everything, and stock 200."""

    def measure(self, jobs: Sequence[Job]) -> Costs:
        return {job: 10 if job.provider == OURS else 200 for job in jobs}


def fixed_report(backend: str, curves: list[str]) -> Report:
    machine = FixedCosts("x86-64", Path(), keys=Path(), forced=backend)
    return Report(machine, [machine], curves, None)


def cells(text: str, label: str) -> list[str]:
    row = next(line for line in text.splitlines() if line.startswith(f"| {label} "))
    return [cell.strip().removeprefix("10.0/200 ") for cell in row.split("|")[2:-1]]


def bench(*arguments: str) -> subprocess.CompletedProcess[str]:
    command = [sys.executable, "-m", "speed", "--build", str(Path(os.environ["BUILD"]).resolve()), *arguments]
    return subprocess.run(command, cwd=ROOT / "bench", capture_output=True, text=True, check=False)


class Layout(unittest.TestCase):
    def test_each_operation_shows_how_many_times_faster_we_are(self) -> None:
        text = fixed_report("x86-vaes", ["sect283k1", "sect409r1"]).curves()
        self.assertEqual(cells(text, "sect409r1"), ["20.0×"] * 5)

    def test_a_curve_that_stock_lacks_shows_our_cost_alone(self) -> None:
        text = fixed_report("x86-vaes", ["sect283k1", "secp384r1", "opf256"]).primes()
        self.assertEqual(cells(text, "secp384r1"), ["20.0×"] * 5)
        self.assertEqual(cells(text, "opf256"), ["10.0"] * 5)
        self.assertNotIn("sect283k1", text)

    def test_gcm_shows_throughput(self) -> None:
        self.assertEqual(cells(fixed_report("x86-clmul", []).gcm(), "AES-128-GCM seal")[1], "140/7.00 20.0×")

    def test_the_ciphers_are_compared_by_throughput(self) -> None:
        text = fixed_report("x86-clmul", []).all_ciphers()
        self.assertEqual(cells(text, "AES-128-OCB"), ["1.60", "6.40", "140", "1638"])
        self.assertEqual(cells(text, "stock ChaCha20-Poly1305")[2], "7.00")

    def test_a_rival_shows_our_share_of_its_cost(self) -> None:
        self.assertEqual(cells(fixed_report("x86-vaes", ["sect283k1"]).rivals(), "x86-64"), ["P-256", *["0.05"] * 5])

    def test_the_chart_is_svg_with_the_ratios(self) -> None:
        report = fixed_report("x86-vaes", ["sect283k1"])
        report.curves()
        words = list(ElementTree.fromstring(chart.draw(report.curve_costs)).itertext())
        self.assertEqual(words.count("20.0×"), len(chart.BARS))

    def test_only_the_marked_section_is_replaced(self) -> None:
        page = "a <!-- bench:x -->old<!-- /bench --> b <!-- bench:y -->old<!-- /bench -->"
        self.assertEqual(markdown.replace_section(page, "x", r"\1"), page.replace("old", "\n\\1\n", 1))
        self.assertRaises(BenchError, markdown.replace_section, page, "z", "")

    def test_the_docs_have_a_place_for_every_table(self) -> None:
        page = (ROOT / "docs/performance.md").read_text("utf-8")
        for name in TABLES:
            self.assertIn("new text", markdown.replace_section(page, name, "new text"))


class Model(unittest.TestCase):
    def test_traced_instructions_stand_alone(self) -> None:
        for architecture, traced, expected in [
            ("armv7", "bne.w #0x1234", "b 0f\n0:"),
            ("armv7", "bic.w r0, r1, #3", "bic r0, r1, #3"),
            ("armv7", "pop {r4, pc}", "pop {r4, lr}"),
            ("arm64", "ldr q0, #0x5500", "ldr q0, [sp]"),
            ("arm64", "bsl v0.16b, v1.16b, v2.16b", "bsl v0.16b, v1.16b, v2.16b"),
        ]:
            self.assertEqual(model.standalone(traced, architecture), expected)


class Command(unittest.TestCase):
    def test_it_measures_a_row(self) -> None:
        done = bench("--table", "curves", "--curve", "sect113r1", "--operation", "sign")
        self.assertRegex(done.stdout, r"\| sect113r1 +\| [\d.]+/[\d.]+ [\d.]+×", done.stderr)

    def test_every_cipher_opens_what_it_sealed(self) -> None:
        jobs = [word for cipher in COMPARED for word in ("--job", "open:64", *cipher)]
        done = bench("--backend", "portable", *jobs)
        self.assertEqual(len(done.stdout.splitlines()), len(COMPARED), done.stderr)

    def test_it_refuses_to_credit_meshcrypt_with_stocks_work(self) -> None:
        done = bench("--job", "sign", "ed25519", "meshcrypt")
        self.assertEqual(done.returncode, 1)
        self.assertIn("came from the provider 'default', not from 'meshcrypt'", done.stderr)


if __name__ == "__main__":
    unittest.main()
