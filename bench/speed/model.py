"""ARM without ARM hardware: QEMU counts the instructions, and llvm-mca models the cycles of a sample of them."""

import hashlib
import json
import os
import re
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from .machine import STOCK, BenchError, Costs, Job, Machine, run


class Core(NamedTuple):
    name: str
    emulator: str
    multiarch: str
    mca_options: tuple[str, ...]


# LLVM's Cortex-A53 model is two to three times off the published figures for OpenSSL's code, so it is not used.
CORES = {
    "armv7": Core("cortex-a9", "qemu-arm", "arm-linux-gnueabihf", ("-mtriple=armv7a", "-mattr=+neon")),
    "arm64": Core("cortex-a72", "qemu-aarch64", "aarch64-linux-gnu", ("-mtriple=aarch64", "-mattr=+crypto")),
}

# The architecture and forced back end of each modelled target.
TARGETS = {"armv7": ("armv7", "neon"), "arm64-neon": ("arm64", "neon"), "arm64-crypto": ("arm64", None)}

CONDITION = "(?:eq|ne|cs|hs|cc|lo|mi|pl|vs|vc|hi|ls|ge|lt|gt|le)"
BRANCH = re.compile(rf"(b|bl|blx|bx|br|blr|ret|cbn?z|tbn?z|tb[bh])(\.?{CONDITION})?(\.[wn])?( |$)")
MIN_MODELLED_SHARE = 0.9


def standalone(instruction: str, architecture: str) -> str:
    """Makes a traced instruction assemble on its own. Calls become branches: llvm-mca charges a call 100 cycles."""
    if BRANCH.match(instruction):
        return "b 0f\n0:"
    if re.match(r"it[te]* ", instruction):
        return "nop"
    if re.match(r"adrp? ", instruction):
        return f"mov {instruction.split()[1]} #0"
    if architecture == "arm64":
        return re.sub(r"^(ldr \w+), #0x\w+$", r"\1, [sp]", instruction)
    # Thumb is rewritten as A32, which has every conditional form that either instruction set uses.
    instruction = re.sub(r"\bpc}", "lr}", instruction).replace("lr, lr}", "lr}").replace(".w ", " ")
    return re.sub(r"^(add|sub|mov)w ", r"\1 ", instruction)


def cycles_per_instruction(trace: Sequence[str], architecture: str) -> float:
    core = CORES[architecture]
    rewritten = {line: standalone(line.strip(), architecture) for line in set(trace)}
    options = ["-iterations=1", "-all-views=false", "-summary-view", "-skip-unsupported-instructions=any"]
    source = "".join(f"{rewritten[line]}\n" for line in trace)
    report = run(["llvm-mca-19", *core.mca_options, f"-mcpu={core.name}", *options], text=source)
    summary = dict(re.findall(r"^(Instructions|Total Cycles):\s+(\d+)", report, re.MULTILINE))
    modelled = int(summary["Instructions"])
    if modelled < MIN_MODELLED_SHARE * len(trace):
        raise BenchError(f"only {modelled} of {len(trace)} traced instructions could be modelled")
    return int(summary["Total Cycles"]) / modelled


@dataclass(frozen=True)
class Modelled(Machine):
    plugin: Path = field(kw_only=True)

    unit = "kcycles"
    bulk_unit = "cycles/B"

    def measure(self, jobs: Sequence[Job]) -> Costs:
        with ThreadPoolExecutor(len(os.sched_getaffinity(0))) as pool:
            return {job: cycles / 1000 for job, (_, cycles) in zip(jobs, pool.map(self.count, jobs), strict=True)}

    def _model(self, report: str) -> tuple[int, float]:
        """Instructions and cycles, from what the plugin printed."""
        total, *trace = report.splitlines()
        return int(total), int(total) * cycles_per_instruction(trace, self.architecture)

    def product_cost(self, curve: str) -> float:
        return self._model(self.field_probe("trace", curve, emulator_options=["-plugin", self.plugin]))[1] / 1000

    def kernel_cost(self, *arguments: str) -> float:
        report = self.run_kernel_probe("kernel_probe", *arguments, emulator_options=["-plugin", self.plugin])
        return self._model(report)[1] / 1000

    def relay_cycles(self, packets_in_a_burst: int) -> float:
        run(["cmake", "--build", self.build, "--target", "relay_probe"])
        emulator: list[str | Path] = [*self.emulator(), "-plugin", self.plugin]
        report = run([*emulator, self.build / "bin/relay_probe", str(packets_in_a_burst)], self.environment())
        return self._model(report)[1]

    def product_counts(self, curve: str) -> dict[str, int]:
        counts = super().product_counts(curve)
        return counts | {"derive": counts["ecdh"]}  # it is traced before the peer has earned a table

    def bulk_figure(self, cost: float, size: int) -> float:
        return cost * 1000 / size

    def cpu(self) -> str:
        return f"{CORES[self.architecture].name.title()}, modelled"

    def emulator(self) -> list[str]:
        core = CORES[self.architecture]
        return [core.emulator, "-cpu", core.name]

    def count(self, job: Job) -> tuple[int, int]:
        """Instructions and cycles for one operation. They are kept until something that they depend on changes."""
        kept = self.build / "bench/model" / self._fingerprint(job)
        if not kept.exists():
            total, modelled = self._model(self.probe("trace", *job, emulator_options=["-plugin", self.plugin]))
            kept.parent.mkdir(exist_ok=True)
            kept.write_text(json.dumps([total, round(modelled)]))
        instructions, cycles = json.loads(kept.read_text())
        return instructions, cycles

    def _fingerprint(self, job: Job) -> str:
        libcrypto = Path("/usr/lib", CORES[self.architecture].multiarch, "libcrypto.so.3")
        files = [Path(__file__), self.plugin, self.probe_program, libcrypto]
        if job.provider != STOCK:
            files += sorted(self.module.parent.glob("*.so"))
        digest = hashlib.sha256(repr((job, self.forced)).encode())
        for file in files:
            digest.update(file.read_bytes())
        return digest.hexdigest()
