"""scripts/summarise_tests.py gives the verdict of CI, so it must be able to fail."""

import os
import subprocess
import sys
import unittest
from pathlib import Path
from tempfile import TemporaryDirectory

SCRIPT = Path(__file__).resolve().parents[2] / "scripts/summarise_tests.py"


def program(output, status="run", inside=""):
    return f'<testcase name="t" status="{status}">{inside}<system-out>{output}</system-out></testcase>'


def summarise(case, ci, steps="0 1.0 0.5\n0 1.0 0.5\n"):
    """The exit status and the last line."""
    with TemporaryDirectory() as folder:
        Path(folder, "stage.steps").write_text(steps)
        if case:
            Path(folder, "stage.xml").write_text(f"<testsuite>{case}</testsuite>")
        environment = os.environ | {"CI": "true" if ci else ""}
        done = subprocess.run(
            [sys.executable, SCRIPT, folder, "stage"], env=environment, capture_output=True, text=True
        )
    return done.returncode, done.stdout.splitlines()[-1]


def googletest_skip(*reasons):
    lines = "".join(f"a_test.cpp:1: Skipped\n{reason}\n" for reason in reasons)
    return program(f"{lines}[  PASSED  ] 2 tests.\n[  SKIPPED ] {len(reasons)} tests.\n")


class Summary(unittest.TestCase):
    def test_each_kind_of_skip_fails_in_ci_alone(self):
        for case, passed in [
            (googletest_skip("no vectors"), 2),
            (googletest_skip(""), 2),
            (googletest_skip("this CPU cannot run x86-vaes", "no vectors"), 2),
            (program("ok 1 a\nok 2 b # skip no strace\n"), 1),
            (program("ok 1 a\nok 2 b # skip\n"), 1),
            (program("skipped: no bats\n", "notrun", '<skipped message="SKIP_REGULAR_EXPRESSION_MATCHED"/>'), 0),
            (program("", "notrun", '<skipped message="SKIP_RETURN_CODE=77"/>'), 0),
        ]:
            with self.subTest(case):
                self.assertEqual(summarise(case, ci=False), (0, f"{passed} passed, 0 failed"))
                self.assertEqual(summarise(case, ci=True), (1, f"{passed} passed, 1 failed"))

    def test_a_skipped_stage_fails_in_ci_alone(self):
        self.assertEqual(summarise("", ci=False, steps="77 0 0\n"), (0, "0 passed, 0 failed"))
        self.assertEqual(summarise("", ci=True, steps="77 0 0\n"), (1, "0 passed, 1 failed"))

    def test_a_back_end_that_the_cpu_lacks_is_no_failure(self):
        self.assertEqual(summarise(googletest_skip("this CPU cannot run x86-vaes"), ci=True), (0, "2 passed, 0 failed"))

    def test_failures_count(self):
        self.assertEqual(summarise(program("ok 1 a\nnot ok 2 b\n", "fail"), ci=False), (1, "1 passed, 1 failed"))
        self.assertEqual(summarise(program("[  PASSED  ] 2 tests.\n", "fail"), ci=False), (1, "2 passed, 1 failed"))
        self.assertEqual(summarise("", ci=False, steps="1 0 0\n"), (1, "0 passed, 1 failed"))


if __name__ == "__main__":
    unittest.main()
