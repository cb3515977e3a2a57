"""The tables of the report: what each measures, and how it is laid out."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from tempfile import NamedTemporaryFile

from . import ciphers, pairings
from .machine import OURS, STOCK, BenchError, Costs, Job, Machine, run
from .markdown import Row, comparison, number, table
from .model import CORES, Modelled
from .native import Native

BINARY_CURVES = [
    *("sect113r1", "sect113r2", "sect131r1", "sect131r2", "sect163k1", "sect163r1", "sect163r2", "sect193r1"),
    *("sect193r2", "sect233k1", "sect233r1", "sect239k1", "sect283k1", "sect283r1", "sect409k1", "sect409r1"),
    *("sect571k1", "sect571r1", "curve2251"),
]
PRIME_CURVES = [
    *("secp160r1", "secp160k1", "prime256v1", "secp256k1", "secp384r1", "brainpoolP256r1", "brainpoolP384r1"),
    *("opf160", "opf192", "opf224", "opf256"),
]
CURVES = BINARY_CURVES + PRIME_CURVES
UNKNOWN_TO_STOCK = {"curve2251", "opf160", "opf192", "opf224", "opf256"}
HANDED_ON_CURVE = "P-521"
MAIN_CURVE = "sect283k1"
RIVAL_CURVE = "P-256"
PROFILED_CURVES = [MAIN_CURVE, "sect163k1", "sect233k1", "sect283r1", "sect571k1"]
PORTABLE_CURVES = [*PROFILED_CURVES, "secp160r1", "secp256k1", "secp384r1", "brainpoolP256r1"]
OPERATIONS = ["sign", "verify", "verify-new", "derive", "ecdh"]
MAIN_OPERATIONS = ["sign", "verify-new", "derive"]
SCHEMES = [
    *((name, OURS) for name in ["sect163k1", "sect283k1", "xtr170", "xtr512", "ntrusign127", "ntrusign439"]),
    *((name, STOCK) for name in [RIVAL_CURVE, "ed25519", "rsa2048", "rsa3072", "dsa1024", "dsa3072"]),
]
KERNEL_CASES = [
    *((name, operation) for name in ("ntrusign127", "ntrusign439") for operation in ("convolve", "convolve-two")),
    *((name, operation) for name in ("xtr170", "xtr512") for operation in ("comb", "double-power")),
]

# Kilocycles on sect283k1, as the KNV paper timed them on a Cortex-A9.
KNV_PAPER = {"sign": 602, "verify": 887, "verify-new": 887, "derive": 1148, "ecdh": 1148}


def both_sides(operation: str, algorithm: str) -> list[Job]:
    sides = [OURS] if algorithm in UNKNOWN_TO_STOCK else [OURS, STOCK]
    return [Job(operation, algorithm, side) for side in sides]


def pair(costs: Costs, operation: str, algorithm: str) -> tuple[float, float]:
    return costs[Job(operation, algorithm, OURS)], costs[Job(operation, algorithm, STOCK)]


def stripped_size(machine: Machine) -> int:
    strip = re.search(r"^CMAKE_STRIP:\w+=(.+)", (machine.build / "CMakeCache.txt").read_text(), re.MULTILINE)
    if strip is None:
        raise BenchError(f"{machine.build} names no strip program")
    with NamedTemporaryFile() as stripped:
        run([strip[1], "-o", stripped.name, machine.module])
        return Path(stripped.name).stat().st_size


@dataclass
class Report:
    """Each method that TABLES names measures one table, and returns its text."""

    host: Native
    machines: Sequence[Machine]
    chosen_curves: Sequence[str] | None
    chosen_operations: Sequence[str] | None
    curve_costs: dict[Machine, Costs] = field(default_factory=dict)

    def targets(self) -> str:
        rows = [[machine.name, machine.cpu(), machine.backend, machine.openssl_version] for machine in self.machines]
        return table(["Target", "CPU", "Back end", "OpenSSL"], rows)

    def _chosen_among(self, family: Sequence[str], default: Sequence[str]) -> Sequence[str]:
        return [curve for curve in self.chosen_curves or default if curve in family]

    def _one_machine_for_each_core(self) -> list[Machine]:
        """For what the crypto extensions do not change, where arm64-crypto would repeat arm64-neon."""
        first: dict[tuple[str, str], Machine] = {}
        for machine in self.machines:
            first.setdefault((machine.architecture, machine.unit), machine)
        return list(first.values())

    def curves(self) -> str:
        operations = self.chosen_operations or OPERATIONS
        rows: list[Row] = []
        for machine in self.machines:
            curves = self._chosen_among(BINARY_CURVES, BINARY_CURVES if machine is self.host else [MAIN_CURVE])
            reference = [Job(operation, RIVAL_CURVE, STOCK) for operation in operations]
            costs = self.curve_costs[machine] = machine.measure(self._curve_jobs(curves, operations) + reference)
            rows.append([f"**{machine.name}**, {machine.unit}", *("" for _ in operations)])
            rows += self._curve_rows(costs, curves, operations)
            rows.append([f"stock {RIVAL_CURVE}", *(number(costs[job]) for job in reference)])
        return table(["Curve", *operations], rows)

    def primes(self) -> str:
        curves, operations = self._chosen_among(PRIME_CURVES, PRIME_CURVES), self.chosen_operations or OPERATIONS
        rows: list[Row] = []
        for machine in self._one_machine_for_each_core():
            rows.append([f"**{machine.name}**, {machine.unit}", *("" for _ in operations)])
            rows += self._curve_rows(machine.measure(self._curve_jobs(curves, operations)), curves, operations)
        return table(["Curve", *operations], rows)

    def libsecp256k1(self) -> str:
        operations = [operation for operation in self.chosen_operations or OPERATIONS if operation in OPERATIONS]
        pairs = [[Job(operation, "secp256k1", side) for side in (OURS, "libsecp256k1")] for operation in operations]
        rows: list[Row] = []
        for machine in self._one_machine_for_each_core():
            costs = machine.with_probe("secp256k1_probe").measure([job for jobs in pairs for job in jobs])
            cells = [comparison(costs[ours], costs[theirs], costs[theirs] / costs[ours]) for ours, theirs in pairs]
            rows.append([f"{machine.name}, {machine.unit}", *cells])
        return table(["secp256k1", *operations], rows)

    def _measured_curves(self) -> dict[Machine, Costs]:
        if not self.curve_costs:
            self.curves()
        return self.curve_costs

    def rivals(self) -> str:
        operations = self.chosen_operations or OPERATIONS
        rows: list[Row] = []
        for machine, costs in self._measured_curves().items():
            if Job(operations[0], MAIN_CURVE, OURS) not in costs:
                continue
            rivals = {RIVAL_CURVE: [costs[Job(operation, RIVAL_CURVE, STOCK)] for operation in operations]}
            if machine.name == "armv7" and machine is not self.host:
                rivals["KNV paper"] = [KNV_PAPER.get(operation, 0) for operation in operations]
            ours = [costs[Job(operation, MAIN_CURVE, OURS)] for operation in operations]
            for rival, theirs in rivals.items():
                shares = [f"{a / b:.2f}" if b else "" for a, b in zip(ours, theirs, strict=True)]
                rows.append([machine.name, rival, *shares])
        return table([MAIN_CURVE, "Share of", *operations], rows)

    def limits(self) -> str:
        operations = [operation for operation in self.chosen_operations or OPERATIONS if operation in OPERATIONS]
        rows: list[Row] = []
        for machine, costs in self._measured_curves().items():
            for curve in PROFILED_CURVES:
                if not any(job.algorithm == curve for job in costs):
                    continue
                one, counts = machine.product_cost(curve), machine.product_counts(curve)
                cells = [f"{counts[op]}, {costs[Job(op, curve, OURS)] / (counts[op] * one):.1f}×" for op in operations]
                rows.append([machine.name, curve, f"{number(one)} {machine.unit}", *cells])
        return table(["Target", "Curve", "One product", *operations], rows)

    def portable(self) -> str:
        machine = replace(self.host, forced="portable")
        curves, operations = self.chosen_curves or PORTABLE_CURVES, self.chosen_operations or MAIN_OPERATIONS
        rows = self._curve_rows(machine.measure(self._curve_jobs(curves, operations)), curves, operations)
        return table([f"{machine.name}, {machine.unit}", *operations], rows)

    @staticmethod
    def _curve_jobs(curves: Sequence[str], operations: Sequence[str]) -> list[Job]:
        return [job for curve in curves for operation in operations for job in both_sides(operation, curve)]

    @staticmethod
    def _curve_rows(costs: Costs, curves: Sequence[str], operations: Sequence[str]) -> list[Row]:
        def cell(curve: str, operation: str) -> str:
            if curve in UNKNOWN_TO_STOCK:
                return number(costs[Job(operation, curve, OURS)])
            ours, stock = pair(costs, operation, curve)
            return comparison(ours, stock, stock / ours)

        return [[curve, *(cell(curve, operation) for operation in operations)] for curve in curves]

    def gcm(self) -> str:
        return ciphers.beside_stock(self.machines, "GCM")

    def ccm(self) -> str:
        return ciphers.beside_stock(self.machines, "CCM")

    def ocb(self) -> str:
        return ciphers.beside_stock(self.machines, "OCB")

    def all_ciphers(self) -> str:
        return ciphers.beside_each_other(self.machines)

    def signatures(self) -> str:
        # Asking for the sizes also makes the keys, which would take minutes under QEMU.
        rows = [[name, provider, *self.host.probe("sizes", name, provider).split()] for name, provider in SCHEMES]
        header = ["Scheme", "Provider", "Public key", "Private key", "Signature", "Security bits"]
        jobs = [Job(operation, *scheme) for scheme in SCHEMES for operation in ("sign", "verify")]
        for machine in self.machines:
            costs = machine.measure(jobs)
            header.append(f"{machine.name}, {machine.unit}")
            for row, scheme in zip(rows, SCHEMES, strict=True):
                row.append(f"{number(costs[Job('sign', *scheme)])}, {number(costs[Job('verify', *scheme)])}")
        keygen = Job("keygen", "ntrusign439", OURS)
        milliseconds = self.host.measure([keygen])[keygen] / 1000
        return "\n\n".join(
            [
                "Sizes are in bytes. A target's column has the cost of signing, and then of verifying.",
                table(header, rows),
                f"Making an ntrusign439 key takes {number(milliseconds)} ms on {self.host.name}.",
            ]
        )

    def blst(self) -> str:
        return pairings.beside_blst(self._one_machine_for_each_core())

    def tws(self) -> str:
        return pairings.in_secure_tws(self.host, self.machines)

    def kernels(self) -> str:
        modelled = {machine.architecture: machine for machine in self.machines if isinstance(machine, Modelled)}
        if not modelled:
            return "NEON is compared with the scalar multiplier on the modelled targets alone."
        rows: list[Row] = []
        for architecture, machine in modelled.items():
            for name, operation in KERNEL_CASES:
                scalar, neon = (machine.kernel_cost(operation, name, unit) for unit in ("scalar", "neon"))
                rows.append(
                    [CORES[architecture].name.title(), name, operation, *map(number, (scalar, neon, scalar / neon))]
                )
        return table(["Core", "Set", "Operation", "Scalar, kcycles", "NEON, kcycles", "Ratio"], rows)

    def overhead(self) -> str:
        def loss(ours: float, stock: float) -> str:
            return f"{number(ours)}/{number(stock)} {ours / stock - 1:+.1%}"

        operations = self.chosen_operations or OPERATIONS
        curve = HANDED_ON_CURVE
        costs = self.host.measure(self._curve_jobs([curve], operations))
        rows = [[f"{curve} {op}, handed on, µs", loss(*pair(costs, op, curve))] for op in operations]
        for curve in (MAIN_CURVE, RIVAL_CURVE):
            rows.append([f"One `openssl dgst -sign` on {curve}, ms", loss(*self.host.time_signing_command(curve))])
        for machine in self._one_machine_for_each_core():
            rows.append([f"Stripped module for {machine.architecture}, KiB", number(stripped_size(machine) / 1024)])
        return table([f"Cost of loading meshcrypt on {self.host.name}", "Result"], rows)


TABLES = {
    "targets": Report.targets,
    "curves": Report.curves,
    "rivals": Report.rivals,
    "limits": Report.limits,
    "primes": Report.primes,
    "libsecp256k1": Report.libsecp256k1,
    "portable": Report.portable,
    "ciphers": Report.all_ciphers,
    "gcm": Report.gcm,
    "ccm": Report.ccm,
    "ocb": Report.ocb,
    "signatures": Report.signatures,
    "kernels": Report.kernels,
    "pairings": Report.blst,
    "tws": Report.tws,
    "overhead": Report.overhead,
}
