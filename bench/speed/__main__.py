"""The command line of scripts/bench."""

import argparse
import subprocess
import sys
from pathlib import Path

from . import chart, markdown, mesh, model
from .machine import ROOT, BenchError, Job, Machine, run
from .native import Native, host_architecture
from .tables import CURVES, OPERATIONS, TABLES, Report

PAGE, CHART = ROOT / "docs/performance.md", ROOT / "docs/speed.svg"
TARGETS = ["native", *model.TARGETS]
EXAMPLES = """examples:
  scripts/bench                                    every table, timed on this machine
  scripts/bench --table curves --curve sect283k1   one row
  scripts/bench --table gcm --target all           also on the modelled ARM targets
  scripts/bench --target armv7 --job sign xtr512 meshcrypt
  scripts/bench --speed                            scpd beside its last release, WireGuard and Yggdrasil
  scripts/bench --radios                           scpd beside babeld on bad links, for 7 minutes"""


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        prog="scripts/bench",
        description="Builds meshcrypt and prints its speed beside that of OpenSSL's default provider.",
        epilog=EXAMPLES,
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )

    def add_selection(option: str, choices: list[str], default: str) -> None:
        parser.add_argument(
            option,
            nargs="+",
            action="extend",
            choices=[*choices, "all"],
            metavar="NAME",
            help=f"{', '.join(choices)}, or all (default: {default})",
        )

    add_selection("--table", list(TABLES), "all")
    add_selection("--target", TARGETS, "native; the others are modelled")
    add_selection("--curve", CURVES, "all, but of the binary curves only sect283k1 in the model")
    add_selection("--operation", [*OPERATIONS, "keygen"], "those of the table")
    parser.add_argument("--backend", metavar="NAME", help="force a back end, and hide from stock what it may not use")
    parser.add_argument(
        "--job", nargs=3, action="append", metavar=("OP", "ALG", "PROVIDER"), help="measure this, in place of tables"
    )
    parser.add_argument("--speed", action="store_true", help="time scpd and its rivals, in place of tables")
    parser.add_argument("--radios", action="store_true", help="run scpd and babeld on bad links, in place of tables")
    parser.add_argument("--build", type=Path, metavar="DIR", help="use this finished native build")
    parser.add_argument(
        "--update-docs", action="store_true", help="measure all targets; rewrite the tables and the chart in docs/"
    )
    arguments = parser.parse_args()
    given = {name for name, value in vars(arguments).items() if value} - {"build"}
    if given & {"speed", "radios"} and len(given) > 1:
        parser.error("--speed and --radios take no other option than --build")
    if arguments.update_docs:
        if arguments.target or arguments.curve or arguments.operation or arguments.backend or arguments.job:
            parser.error("--update-docs writes whole tables: only --table can narrow it")
        arguments.target = TARGETS
    everything = {"table": list(TABLES), "target": TARGETS, "curve": CURVES, "operation": [*OPERATIONS, "keygen"]}
    for option, choices in everything.items():
        if chosen := getattr(arguments, option):
            setattr(arguments, option, choices if "all" in chosen else list(dict.fromkeys(chosen)))
    return arguments


def install(*groups: str) -> None:
    if subprocess.run([ROOT / "scripts/install-packages", *groups]).returncode != 0:
        raise BenchError("packages are missing")


def build(preset: str, targets: list[str] | None = None) -> Path:
    print(f"Building the preset {preset}", file=sys.stderr)
    install("build" if preset == "native" else "model")
    folder = ROOT / f"build-{preset}"
    probes = ["evp_probe", *(["instruction_trace"] if preset == "native" else [])]
    run(["cmake", "--preset", preset])
    run(["cmake", "--build", folder, "--target", *(targets or probes)])
    return folder


def run_radios(finished: Path | None) -> None:
    install("radios")
    folder = finished or build("native", ["meshcrypt", "certgen", "scpd"])
    if subprocess.run([ROOT / "bench/mesh/radios", folder]).returncode != 0:
        raise BenchError("bench/mesh/radios has failed")


def run_speed(finished: Path | None) -> None:
    install("speed")
    run([ROOT / "scripts/provide", "release", "wireguard-go"])
    folder = (finished or build("native", ["meshcrypt", "certgen", "scpd", "instruction_trace"])).resolve()
    print(mesh.timed_table(folder), flush=True)
    architecture, backend = model.TARGETS["arm64-neon"]
    keys, plugin = folder / "bench/keys", folder / "bench/instruction_trace.so"
    machine = model.Modelled(architecture, build(architecture), keys=keys, forced=backend, plugin=plugin)
    print(f"\n{mesh.modelled_table(machine)}")


def set_up(arguments: argparse.Namespace) -> tuple[Native, list[Machine]]:
    """This machine, and the targets that were asked for."""
    native = arguments.build.resolve() if arguments.build else build("native")
    keys, plugin = native / "bench/keys", native / "bench/instruction_trace.so"
    host = Native(host_architecture(), native, keys=keys, forced=arguments.backend)
    if not host.probe_program.exists():
        raise BenchError(f"{host.probe_program} is not built")
    keys.mkdir(exist_ok=True)

    builds: dict[str, Path] = {}
    machines: list[Machine] = []
    for target in arguments.target or ["native"]:
        if target == "native":
            machines.append(host)
            continue
        architecture, backend = model.TARGETS[target]
        if architecture not in builds:
            builds[architecture] = build(architecture)
        forced = arguments.backend or backend
        machines.append(model.Modelled(architecture, builds[architecture], keys=keys, forced=forced, plugin=plugin))
    return host, machines


def print_jobs(machine: Machine, jobs: list[Job]) -> None:
    for job, cost in machine.measure(jobs).items():
        detail = f" ({machine.count(job)[0]} instructions)" if isinstance(machine, model.Modelled) else ""
        print(f"{machine.name} {' '.join(job)}: {markdown.number(cost)} {machine.unit}{detail}")


def print_report(report: Report, names: list[str], update_docs: bool) -> None:
    print(markdown.LEGEND, flush=True)
    for name in names:
        text = TABLES[name](report)
        print(f"\n{text}", flush=True)
        if update_docs:
            PAGE.write_text(markdown.replace_section(PAGE.read_text("utf-8"), name, text), "utf-8")
            if name == "curves":
                CHART.write_text(chart.draw(report.curve_costs), "utf-8")


def main() -> None:
    arguments = parse_arguments()
    try:
        if arguments.speed or arguments.radios:
            (run_speed if arguments.speed else run_radios)(arguments.build)
            return
        host, machines = set_up(arguments)
        if arguments.job:
            for machine in machines:
                print_jobs(machine, [Job(*words) for words in arguments.job])
        else:
            report = Report(host, machines, arguments.curve, arguments.operation)
            print_report(report, arguments.table or list(TABLES), arguments.update_docs)
    except BenchError as error:
        sys.exit(f"bench: {error}")


if __name__ == "__main__":
    main()
