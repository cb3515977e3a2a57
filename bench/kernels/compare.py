"""Models NEON against the scalar multiplier, for NTRUSign's convolution and for XTR's powers.

PYTHONPATH=bench python3 bench/kernels/compare.py [armv7|arm64]...
"""

import sys

from speed.machine import ROOT, BenchError, run
from speed.model import CORES, cycles_per_instruction

JOBS = [
    *((operation, name) for name in ("ntrusign127", "ntrusign439") for operation in ("convolve", "convolve-two")),
    *((operation, name) for name in ("xtr170", "xtr512") for operation in ("comb", "double-power")),
]


def build(preset: str, target: str) -> None:
    run(["cmake", "--preset", preset])
    run(["cmake", "--build", f"build-{preset}", "--target", target])


def kilocycles(architecture: str, *arguments: str) -> float:
    core = CORES[architecture]
    plugin, probe = ROOT / "build-native/bench/instruction_trace.so", ROOT / f"build-{architecture}/bin/kernel_probe"
    total, *trace = run([core.emulator, "-cpu", core.name, "-plugin", plugin, probe, *arguments]).splitlines()
    return int(total) * cycles_per_instruction(trace, architecture) / 1000


def main() -> None:
    architectures = sys.argv[1:] or list(CORES)
    if not set(architectures) <= set(CORES):
        sys.exit(__doc__)
    build("native", "instruction_trace")
    print("| Core | Set | Operation | Scalar, kcycles | NEON, kcycles | Ratio |\n|---|---|---|--:|--:|--:|")
    for architecture in architectures:
        build(architecture, "kernel_probe")
        for operation, name in JOBS:
            scalar, neon = (kilocycles(architecture, operation, name, unit) for unit in ("scalar", "neon"))
            core = CORES[architecture].name.title()
            print(f"| {core} | {name} | {operation} | {scalar:.1f} | {neon:.1f} | {scalar / neon:.2f} |", flush=True)


if __name__ == "__main__":
    try:
        main()
    except BenchError as error:
        sys.exit(f"compare: {error}")
