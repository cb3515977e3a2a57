"""The tables of the authenticated ciphers."""

from collections.abc import Sequence
from dataclasses import replace

from .machine import LEGACY, OURS, STOCK, Job, Machine, NotOffered
from .markdown import Row, comparison, number, table

PACKET_SIZES = [64, 1400, 16384]
CASES = [(128, "seal"), (128, "open"), (128, "rekey"), (256, "seal")]

COMPARED_SIZES = [16, *PACKET_SIZES]
COMPARED = [
    *((f"AES-128-{mode}", OURS) for mode in ("GCM", "CCM", "OCB")),
    ("AES-128-SGCM-PROVISIONAL", LEGACY),
    ("HUMMINGBIRD-2", LEGACY),
    ("ChaCha20-Poly1305", STOCK),
]


def is_offered(machine: Machine, mode: str) -> bool:
    try:
        machine.measure([Job("seal:64", f"AES-128-{mode}", OURS)])
    except NotOffered:
        return False
    return True


def heading(text: str, machine: Machine, sizes: Sequence[int], note: str = "") -> Row:
    return [f"**{text}**, {machine.bulk_unit}{note}", *("" for _ in sizes)]


def rows_beside_stock(machine: Machine, mode: str) -> list[Row]:
    def pair(bits: int, way: str, size: int) -> list[Job]:
        return [Job(f"{way}:{size}", f"AES-{bits}-{mode}", side) for side in (OURS, STOCK)]

    costs = machine.measure([job for case in CASES for size in PACKET_SIZES for job in pair(*case, size)])

    def cell(bits: int, way: str, size: int) -> str:
        ours, stock = (costs[job] for job in pair(bits, way, size))
        return comparison(machine.bulk_figure(ours, size), machine.bulk_figure(stock, size), stock / ours)

    return [[f"AES-{bits}-{mode} {way}", *(cell(bits, way, size) for size in PACKET_SIZES)] for bits, way in CASES]


def beside_stock(machines: Sequence[Machine], mode: str) -> str:
    rows: list[Row] = []
    for machine in machines:
        note = "" if is_offered(machine, mode) else " (offered only when forced)"
        rows.append(heading(machine.name, machine, PACKET_SIZES, note))
        rows += rows_beside_stock(replace(machine, forced=machine.backend), mode)
        if machine.forced is None and machine.backend == "x86-vaes" and mode != "CCM":  # which has no use for VAES
            rows.append(heading(f"{machine.name} without VAES", machine, PACKET_SIZES))
            rows += rows_beside_stock(replace(machine, forced="x86-clmul"), mode)
    return table(["Cipher", *(f"{size} B" for size in PACKET_SIZES)], rows)


def beside_each_other(machines: Sequence[Machine]) -> str:
    jobs = {cipher: {size: Job(f"seal:{size}", *cipher) for size in COMPARED_SIZES} for cipher in COMPARED}
    rows: list[Row] = []
    for machine in machines:
        costs = replace(machine, forced=machine.backend).measure([job for row in jobs.values() for job in row.values()])
        rows.append(heading(machine.name, machine, COMPARED_SIZES))
        for (name, provider), row in jobs.items():
            figures = (number(machine.bulk_figure(costs[job], size)) for size, job in row.items())
            rows.append([f"stock {name}" if provider == STOCK else name, *figures])
    return table(["Sealing", *(f"{size} B" for size in COMPARED_SIZES)], rows)
