"""What every measurement shares: the jobs of evp_probe, and a machine that runs them."""

import os
import subprocess
from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import ClassVar, NamedTuple, Self

ROOT = Path(__file__).resolve().parents[2]
OURS, LEGACY, STOCK = "meshcrypt", "meshcrypt-legacy", "default"
EXIT_OTHER_PROVIDER = 3

# Hides from OpenSSL the instructions that a back end may not use, so that both sides run on the same kind of CPU.
CAPABILITY_MASKS = {
    "portable": {"OPENSSL_ia32cap": "0", "OPENSSL_armcap": "0"},
    "neon": {"OPENSSL_armcap": "1"},
}


class BenchError(Exception):
    """A measurement could not be made."""


class NotOffered(BenchError):
    """Another provider answered in meshcrypt's place."""


class Job(NamedTuple):
    operation: str
    algorithm: str
    provider: str


Costs = Mapping[Job, float]


def run(command: Sequence[str | Path], environment: Mapping[str, str] | None = None, text: str | None = None) -> str:
    """Returns the output of a command that reads `text`."""
    try:
        done = subprocess.run(command, env=environment, input=text, cwd=ROOT, capture_output=True, text=True)
    except OSError as error:
        raise BenchError(f"cannot run {command[0]}: {error.strerror}") from error
    if done.returncode != 0:
        kind = NotOffered if done.returncode == EXIT_OTHER_PROVIDER else BenchError
        raise kind(f"{' '.join(map(str, command))} failed:\n{done.stdout[-2000:]}{done.stderr}")
    return done.stdout


@dataclass(frozen=True)
class Machine(ABC):
    """A CPU, real or modelled, and a build for it."""

    architecture: str  # x86-64, armv7 or arm64
    build: Path
    keys: Path = field(kw_only=True)  # where the probe keeps the keys that are slow to make
    forced: str | None = field(kw_only=True)  # a back end
    probe_name: str = field(default="evp_probe", kw_only=True)

    unit: ClassVar[str]
    bulk_unit: ClassVar[str]

    @abstractmethod
    def measure(self, jobs: Sequence[Job]) -> Costs:
        """The cost of one operation of each job, in `unit`."""

    @abstractmethod
    def product_cost(self, curve: str) -> float:
        """The cost of one product in the curve's field, in `unit`."""

    @abstractmethod
    def bulk_figure(self, cost: float, size: int) -> float:
        """The cost of a packet, in `bulk_unit`."""

    @abstractmethod
    def cpu(self) -> str: ...

    def emulator(self) -> list[str]:
        return []

    @property
    def module(self) -> Path:
        return self.build / "ossl-modules/meshcrypt.so"

    @property
    def probe_program(self) -> Path:
        return self.build / "bin" / self.probe_name

    @property
    def backend(self) -> str:
        return self.forced or self.probe("about").split()[0]

    @property
    def openssl_version(self) -> str:
        return self.probe("about").split()[1]

    @property
    def name(self) -> str:
        """The name that the tables go by."""
        if self.forced == "portable":
            return f"{self.architecture} portable"
        if self.architecture == "arm64":
            return "arm64-crypto" if self.backend == "armv8-crypto" else "arm64-neon"
        return self.architecture

    def environment(self) -> dict[str, str]:
        return {
            **os.environ,
            **CAPABILITY_MASKS.get(self.forced or "", {}),
            "MESHCRYPT_BACKEND": self.forced or "",
            "OPENSSL_CONF": os.devnull,
            "OPENSSL_MODULES": str(self.module.parent),
            "EVP_PROBE_KEYS": str(self.keys),
        }

    def with_probe(self, name: str) -> Self:
        """This machine with another build of evp_probe."""
        run(["cmake", "--build", self.build, "--target", name])
        return replace(self, probe_name=name)

    def run_kernel_probe(self, name: str, *arguments: str, emulator_options: Sequence[str | Path] = ()) -> str:
        """Builds and runs a program of bench/kernels."""
        run(["cmake", "--build", self.build, "--target", name])
        return run([*self.emulator(), *emulator_options, self.build / "bin" / name, *arguments])

    def field_probe(self, *arguments: str, emulator_options: Sequence[str | Path] = ()) -> str:
        return self.run_kernel_probe(f"field_probe-{self.backend}", *arguments, emulator_options=emulator_options)

    def product_counts(self, curve: str) -> dict[str, int]:
        """The field products in each operation."""
        return {name: int(count) for name, count in map(str.split, self.field_probe("count", curve).splitlines())}

    def probe(self, *arguments: str, emulator_options: Sequence[str | Path] = ()) -> str:
        return run([*self.emulator(), *emulator_options, self.probe_program, *arguments], self.environment())
