"""The project's speed targets. Unless it says otherwise, a figure is how many times faster than stock we must be."""

from .machine import OURS, STOCK, Job

CURVES = {
    ("armv7", "sect283k1"): {"sign": 20, "verify-new": 19, "derive": 10},
    ("arm64-neon", "sect283k1"): {"sign": 18, "verify-new": 18, "derive": 10},
    ("arm64-crypto", "sect283k1"): {"sign": 64, "verify-new": 60, "derive": 40},
    ("x86-64", "sect283k1"): {"sign": 25, "verify": 35, "verify-new": 20, "derive": 17, "ecdh": 25},
    ("x86-64", "sect163k1"): {"sign": 20, "verify-new": 13, "derive": 15},
    ("x86-64", "sect233k1"): {"derive": 20},
    ("x86-64", "sect283r1"): {"sign": 25, "verify-new": 12, "derive": 13},
    ("x86-64", "sect571k1"): {"sign": 25, "verify-new": 20, "derive": 15},
}
EVERY_CURVE_ON_X86 = 8
PORTABLE = 1

# The aim on sect283k1 is this share of a rival's cost: stock's P-256, or on ARMv7 the kilocycles that the KNV paper
# timed on a Cortex-A9.
AIM = 0.5
AIM_AGAINST_P256 = ["x86-64", "arm64-crypto"]
KNV_PAPER = {"sign": 602, "verify": 887, "verify-new": 887, "derive": 1148, "ecdh": 1148}

# Sealing with AES-128, by architecture, back end and packet size.
GCM = {
    ("armv7", "neon"): {64: 1.0, 1400: 1.3, 16384: 1.3},
    ("arm64", "neon"): {64: 1.3, 1400: 3, 16384: 3},
    ("arm64", "armv8-crypto"): {64: 1.3, 1400: 1.1, 16384: 1.0},
    ("x86-64", "x86-vaes"): {64: 1.3, 1400: 1.4, 16384: 1.6},
}

# On x86-64: our job, the job that it must beat, and by what factor.
SIGNATURES = [
    (Job(operation, ours, OURS), Job(operation, rival, STOCK), factor)
    for operation, ours, rival, factor in [
        ("sign", "xtr170", "dsa1024", 6),
        ("verify", "xtr170", "dsa1024", 2.5),
        ("sign", "xtr512", "dsa3072", 8),
        ("verify", "xtr512", "dsa3072", 4),
        ("sign", "ntrusign127", "P-256", 1),
        ("verify", "ntrusign127", "P-256", 1),
    ]
]

# Upper limits.
NTRUSIGN439_KEYGEN_MS = 2000
HANDED_ON_LOSS_PERCENT = 5
COMMAND_LOSS_PERCENT = 10
MODULE_KIB = 2048


def for_curve(target: str, curve: str, operation: str) -> float | None:
    if target.endswith("portable"):
        return PORTABLE
    return CURVES.get((target, curve), {}).get(operation, EVERY_CURVE_ON_X86 if target == "x86-64" else None)
