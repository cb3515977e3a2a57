"""The tables of BLS12-381: beside blst, and beside the other schemes in Secure-TWS."""

from collections.abc import Sequence

from .machine import OURS, ROOT, STOCK, Job, Machine, run
from .markdown import Row, comparison, number, table

RIVAL = "blst"
SHARED_OPERATIONS = [
    ("pairing", "bls12381"),
    *(
        (operation, f"bls12381-{variant}")
        for variant in ("minsig", "minpk")
        for operation in ("sign", "verify", "verify-new", "aggregate")
    ),
]
OWN_OPERATIONS = [("sign", "zss-bls12381"), ("verify", "zss-bls12381"), ("derive", "sok-bls12381")]

RECORD_HEADER_SIZE = 27
RECORD_SCHEMES = [
    *((name, OURS) for name in ("sect283k1", "sect283k1/ecsdsa", "P-256", "P-256/ecsdsa", "secp256k1/bip340")),
    *((name, OURS) for name in ("xtr512", "bls12381-minsig", "bls12381-minpk", "zss-bls12381")),
    ("ed25519", STOCK),
    ("rsa3072", STOCK),
]


def beside_blst(machines: Sequence[Machine]) -> str:
    run([ROOT / "scripts/provide", RIVAL])
    jobs = [Job(*each, side) for each in SHARED_OPERATIONS for side in (OURS, RIVAL)]
    jobs += [Job(*each, OURS) for each in OWN_OPERATIONS]
    rows: list[list[str]] = [[name, operation] for operation, name in SHARED_OPERATIONS + OWN_OPERATIONS]
    for machine in machines:
        costs = machine.with_probe("blst_probe").measure(jobs)
        for row, each in zip(rows, SHARED_OPERATIONS + OWN_OPERATIONS, strict=True):
            ours, theirs = costs[Job(*each, OURS)], costs.get(Job(*each, RIVAL))
            row.append(comparison(ours, theirs, theirs / ours) if theirs else number(ours))
    return table(["Algorithm", "Operation", *(f"{machine.name}, {machine.unit}" for machine in machines)], rows)


def in_secure_tws(host: Machine, machines: Sequence[Machine]) -> str:
    # Asking for the sizes also makes the keys, which would take minutes under QEMU.
    sizes = [host.probe("sizes", *scheme).split() for scheme in RECORD_SCHEMES]
    jobs = [Job(operation, *scheme) for scheme in RECORD_SCHEMES for operation in ("sign-record", "verify-record")]
    costs = [machine.measure(jobs) for machine in machines]
    rows: list[Row] = [
        [
            scheme[0],
            public_key,
            str(RECORD_HEADER_SIZE + int(signature)),
            *(f"{number(c[Job('sign-record', *scheme)])}, {number(c[Job('verify-record', *scheme)])}" for c in costs),
        ]
        for scheme, (public_key, _, signature, _) in zip(RECORD_SCHEMES, sizes, strict=True)
    ]
    return table(["Scheme", "Public key", "Record", *(f"{machine.name}, {machine.unit}" for machine in machines)], rows)
