"""The machine that we run on, timed."""

import os
import platform
import re
import shutil
import sys
from collections.abc import Sequence
from itertools import chain
from pathlib import Path
from tempfile import TemporaryDirectory

from .machine import OURS, STOCK, BenchError, Costs, Job, Machine, run

JOBS_IN_ONE_RUN = 32  # even, so that the two sides of a comparison stay together
COMMAND_ROUNDS = 150


def host_architecture() -> str:
    kernel = platform.machine()
    if kernel.startswith(("arm", "aarch64")):
        return "arm64" if sys.maxsize > 2**32 else "armv7"
    return kernel.replace("_", "-")


class Native(Machine):
    unit = "µs"
    bulk_unit = "MB/s"

    def measure(self, jobs: Sequence[Job]) -> Costs:
        costs = {}
        for start in range(0, len(jobs), JOBS_IN_ONE_RUN):
            for line in self.probe("time", *chain(*jobs[start : start + JOBS_IN_ONE_RUN])).splitlines():
                *job, microseconds = line.split()
                costs[Job(*job)] = float(microseconds)
        return costs

    def product_cost(self, curve: str) -> float:
        return float(self.field_probe("time", curve))

    def bulk_figure(self, cost: float, size: int) -> float:
        return size / cost

    def cpu(self) -> str:
        model = re.search(r"^(?:model name|Model)\s*: (.+)", Path("/proc/cpuinfo").read_text(), re.MULTILINE)
        return f"{model[1] if model else platform.machine()}, timed"

    def time_signing_command(self, curve: str) -> tuple[float, float]:
        """Milliseconds of CPU for one whole `openssl dgst -sign`, with meshcrypt and without."""
        with TemporaryDirectory() as folder:
            key = f"{folder}/key.pem"
            run(["openssl", "genpkey", "-algorithm", "EC", "-pkeyopt", f"group:{curve}", "-out", key])
            signing = ["-sha256", "-sign", key, "-out", f"{folder}/signature", key]
            loading = ["-provider", OURS, "-provider", STOCK, "-propquery", f"?provider={OURS}"]
            rounds = [
                (self._time_openssl(["dgst", *loading, *signing]), self._time_openssl(["dgst", *signing]))
                for _ in range(COMMAND_ROUNDS)
            ]
        return min(ours for ours, _ in rounds), min(stock for _, stock in rounds)

    def _time_openssl(self, arguments: list[str]) -> float:
        command = [shutil.which("openssl") or "openssl", *arguments]
        _, status, usage = os.wait4(os.posix_spawn(command[0], command, self.environment()), 0)
        if status != 0:
            raise BenchError(f"{' '.join(command)} failed")
        return (usage.ru_utime + usage.ru_stime) * 1000
