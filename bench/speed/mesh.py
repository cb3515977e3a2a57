"""scpd over three hops, beside its last release and two tunnels that sign nothing."""

import json
import statistics
import sys
from collections import defaultdict
from pathlib import Path

from .machine import ROOT, run
from .model import Modelled

ROUNDS = 3
NOW, RELEASE = "scpd", "cbc0c1e"
CACHE = ROOT / ".cache"
RIVALS = {
    "wireguard-go, Debian's": ("wireguard", CACHE / "debian/wireguard-go/usr/bin/wireguard-go"),
    "wireguard-go, current": ("wireguard", CACHE / "wireguard-go/bin/wireguard"),
    "Yggdrasil": ("yggdrasil", CACHE / "debian/yggdrasil/usr/sbin/yggdrasil"),
}
# A title, the variant and the key of bench/mesh/trial, and the decimals.
ROWS = [
    ("TCP, Mbit/s", "plain", "tcp", 0),
    ("The same, with the links' offloads off", "no_offloads", "tcp", 0),
    ("The same, with `burst = 1`", "burst_1", "tcp", 0),
    ("64-byte UDP packets a second", "plain", "small", 0),
    ("Round trip of a ping on an idle mesh, ms", "plain", "ping", 3),
    ("Bytes on a link for each byte that TCP delivers", "no_offloads", "air", 3),
    ("Peak resident memory, MiB", "plain", "memory", 1),
]
# A relay sees the second where TCP hands over 64 KiB at a time.
BURSTS = [64, 47, 16, 4, 1]

Samples = dict[tuple[str, str, str], list[float]]  # by contender, variant and key


def take_turns(contenders: dict[str, tuple[str, Path]]) -> Samples:
    samples: Samples = defaultdict(list)
    for number in range(ROUNDS):
        print(f"Round {number + 1} of {ROUNDS}", file=sys.stderr)
        for variant in dict.fromkeys(row[1] for row in ROWS):
            for name, (kind, path) in contenders.items():
                if variant == "burst_1" and name != NOW:
                    continue
                for key, value in json.loads(run([ROOT / "bench/mesh/trial", kind, path, variant])).items():
                    samples[name, variant, key].append(value)
    samples[RELEASE, "burst_1", "tcp"] = samples[RELEASE, "plain", "tcp"]  # it signs every packet
    return samples


def timed_table(build: Path) -> str:
    samples = take_turns({NOW: ("scpd", build), RELEASE: ("scpd", CACHE / "release"), **RIVALS})
    lines = [f"| | {NOW} | {RELEASE} | Ratio | {' | '.join(RIVALS)} |", "|---" + "|--:" * (3 + len(RIVALS)) + "|"]
    for title, variant, key, decimals in ROWS:
        figures = [samples[name, variant, key] for name in (NOW, RELEASE, *RIVALS)]
        cells = [f"{statistics.median(each):,.{decimals}f}" if each else "" for each in figures]
        cells.insert(2, f"{statistics.median(figures[0]) / statistics.median(figures[1]):.2f}")
        lines.append(f"| {title} | {' | '.join(cells)} |")
    return "\n".join(lines)


def modelled_table(machine: Modelled) -> str:
    cycles = [f"{round(machine.relay_cycles(packets), -2):,.0f}" for packets in BURSTS]
    return "\n".join(
        [
            f"| Packets in a burst | {' | '.join(map(str, BURSTS))} |",
            "|---" + "|--:" * len(BURSTS) + "|",
            f"| A relay's cycles for each, on `{machine.name}` | {' | '.join(cycles)} |",
        ]
    )
