"""Counts the test cases of each stage of scripts/test, and lists those that failed or were skipped.

usage: summarise_tests.py FOLDER STAGE...

For each step of a stage the folder has a line in STAGE.steps: its exit status, and its seconds of user and system time.
If ctest ran, its report is STAGE.xml. With CI=true a skipped test is a failure.
"""

import os
import re
import sys
from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path
from xml.etree import ElementTree

STAGE_SKIPPED = 77

# The one lack that CI puts up with, since no script can install it.
LACKING_CPU = re.compile(r": this CPU cannot run [\w-]+$")


@dataclass
class Tally:
    passed: int = 0
    failed: list[str] = field(default_factory=list)
    skipped: Counter[str] = field(default_factory=Counter)
    cpu_seconds: float = 0

    def add_program(self, name: str, status: str, output: str) -> None:
        """Counts the cases of a GoogleTest or Bats program. Any other program is one case."""

        def find(pattern: str) -> list[str]:
            return re.findall(pattern, output, re.MULTILINE)

        passed = sum(map(int, find(r"^\[  PASSED  \] (\d+) test"))) + len(find(r"^ok \d+ (?!.* # skip)"))
        failed = find(r"^\[  FAILED  \] (\w[\w/]*\.[\w/]+)") + find(r"^not ok \d+ (.*)")
        reasons = find(r": Skipped\n(.+)") + find(r"^ok \d+ .* # skip ?(.*)") + find(r"^skipped: (.*)")
        unexplained = sum(map(int, find(r"^\[  SKIPPED \] (\d+) test"))) - len(find(r": Skipped\n."))
        skipped = Counter(f"{name}: {why or 'no reason given'}" for why in reasons + [""] * unexplained)

        self.failed += [f"{name}: {case}" for case in dict.fromkeys(failed)]
        if status == "fail" and not failed:
            self.failed.append(name)
        elif status == "run" and not (passed or skipped):
            passed = 1
        elif status not in ("run", "fail") and not skipped:
            skipped[f"{name}: {(output.strip() or 'not run').splitlines()[-1]}"] = 1
        self.passed += passed
        self.skipped += skipped

    def fail_skips(self) -> None:
        for what in [what for what in self.skipped if not LACKING_CPU.search(what)]:
            self.failed += [f"{what} (skipped)"] * self.skipped.pop(what)


def status_of(case: ElementTree.Element) -> str:
    """ctest reports a program that it could not start as it does one that asked to be skipped, but for the message."""
    not_run = case.find("skipped")
    if not_run is not None and not not_run.attrib["message"].startswith("SKIP_"):
        return "fail"
    return case.attrib["status"]


def read_stage(folder: Path, stage: str) -> Tally:
    tally = Tally()
    report = folder / f"{stage}.xml"
    if report.exists():
        for case in ElementTree.fromstring(report.read_text("utf-8", "replace")):
            tally.add_program(case.attrib["name"], status_of(case), case.findtext("system-out", ""))
    steps = [line.split() for line in (folder / f"{stage}.steps").read_text().replace(",", ".").splitlines()]
    tally.cpu_seconds = sum(float(user) + float(system) for _, user, system in steps)
    status = int(steps[-1][0])
    if status == STAGE_SKIPPED:
        tally.skipped["the stage itself; see its output above"] = 1
    elif status != 0:
        tally.failed = tally.failed or ["the stage itself; see its output above"]
    elif not report.exists():
        tally.passed = 1
    if os.environ.get("CI") == "true":
        tally.fail_skips()
    return tally


def main() -> None:
    folder = Path(sys.argv[1])
    tallies = {stage: read_stage(folder, stage) for stage in sys.argv[2:]}
    for stage, tally in tallies.items():
        counts = f"passed {tally.passed:5}   failed {len(tally.failed):3}   skipped {tally.skipped.total():3}"
        print(f"{stage:10}{counts}   {tally.cpu_seconds:4.0f} s of CPU")
    for stage, tally in tallies.items():
        for what, count in tally.skipped.items():
            print(f"skipped {count} in {stage}/{what}")
        for what in dict.fromkeys(tally.failed):
            print(f"FAILED {stage}/{what}")
    failures = sum(len(tally.failed) for tally in tallies.values())
    print(f"{sum(tally.passed for tally in tallies.values())} passed, {failures} failed")
    sys.exit(1 if failures else 0)


if __name__ == "__main__":
    main()
