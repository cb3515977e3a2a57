"""usage: generated_configs.py BUILD [COUNT [FIRST_SEED]]

Turns meshcrypt on and off in random configs. Each is judged by what the generator meant it to say, and by what
config_report gets under it before and after.
"""

import os
import random
import re
import subprocess
import sys
import tempfile
from dataclasses import dataclass, field
from pathlib import Path

Sections = dict[str, dict[str, str]]


@dataclass
class Config:
    sections: Sections = field(default_factory=lambda: {"default": {}})
    expected: set[str] = field(default_factory=set)  # lines of config_report


def invent(rng: random.Random, mock: Path) -> Config:
    config = Config()
    sections = config.sections
    if rng.random() < 0.5:
        sections["default"]["config_diagnostics"] = "1"
    for index in range(rng.randrange(3)):
        sections[f"other_{index}"] = {"dir": "./ca", "default_properties": "?unused.section", "providers": "a # b"}
    if rng.random() < 0.1:
        return config

    modules = {}
    providers = rng.sample(["default", "legacy", "base", "tpm2"], rng.randrange(5))
    if providers:
        # A partial EC provider comes after default, or the system would be broken to begin with.
        providers = [name for name in providers if name != "tpm2"] + ["default"] * ("default" not in providers)
        providers += ["tpm2"] * (rng.random() < 0.7)
        active = rng.random() < 0.85
        modules["providers"] = listing = rng.choice(["provider_sect", "provs"])
        sections[listing] = {name: f"{name}_sect" for name in providers}
        for name in providers:
            sections[f"{name}_sect"] = {"activate": "1"} if active else {}
        if "tpm2" in providers:
            sections["tpm2_sect"]["module"] = str(mock)
        providers = providers if active else []
    config.expected |= {f"provider {name}" for name in providers or ["default"]}

    if rng.random() < 0.7:
        colour = rng.choice(["red", "blue"])
        query = [f"?mock.colour={colour}", *rng.sample(["-fips", "?a.b='x,y'", "?c.d!=3"], rng.randrange(3))]
        rng.shuffle(query)
        modules[rng.choice(["alg_section", "alg_section.1"])] = name = rng.choice(["algorithm_sect", "evp"])
        sections[name] = {"default_properties": rng.choice([",", ", "]).join(query)}
        config.expected.add(f"colour {colour if 'tpm2' in providers else 'none'}")
    if rng.random() < 0.7:
        floor = rng.choice(["TLSv1.2", "TLSv1.3"])
        modules["ssl_conf"] = "ssl"
        sections["ssl"] = {"system_default": "tls"}
        sections["tls"] = {"MinProtocol": floor, "CipherString": "ECDHE+AESGCM"}
        config.expected.add(f"floor {floor}")

    root = sections["default"]["openssl_conf"] = rng.choice(["openssl_init", "default_conf", "my.root"])
    sections[root] = dict(rng.sample(sorted(modules.items()), len(modules)))
    return config


def spell(rng: random.Random, key: str, value: str) -> list[str]:
    """The lines of one setting."""
    needs_quotes = "#" in value or "'" in value
    text = f'"{value}"' if needs_quotes or rng.random() < 0.2 else value
    lines = []
    if rng.random() < 0.15:
        lines.append(f"{rng.choice(['# ', ''])}{key} = overridden")
    if rng.random() < 0.2:
        variable = f"v{rng.getrandbits(32)}"
        lines.append(f"variables::{variable} = {text}")
        text = f"${{variables::{variable}}}"
    if rng.random() < 0.15:
        return [*lines, f"{key} = \\", f"  {text}"]
    equals = rng.choice(["=", " = ", "\t\t= "])
    return [*lines, f"{rng.choice(['', '  '])}{key}{equals}{text}{rng.choice(['', '', ' ', ' # note'])}"]


def write(rng: random.Random, sections: Sections, folder: Path) -> Path:
    def save(path: Path, lines: list[str], start: str = "") -> None:
        ending = rng.choice(["\n", "\n", "\r\n"])
        path.write_bytes((start + ending.join(lines) + rng.choice([ending, ending, ""])).encode())

    main = [".pragma dollarid:on"] * (rng.random() < 0.2)
    for name in rng.sample(sorted(sections), len(sections)):
        lines = [rng.choice([f"[{name}]", f"[ {name} ]"])]
        for key, value in sections[name].items():
            lines += spell(rng, rng.choice([key, key, f"{name}::{key}"]), value)
        place = rng.random()
        if place < 0.15:
            save(folder / f"{name}.inc", lines)
            lines = [f".include {folder}/{name}.inc", ""]
        elif place < 0.3:
            (folder / f"{name}.d").mkdir()
            save(folder / f"{name}.d" / "part.cnf", lines)
            lines = [f".include = {folder}/{name}.d", ""]
        main += lines
    save(folder / "openssl.cnf", main, rng.choice(["", "", "\ufeff"]))
    return folder / "openssl.cnf"


def others(report: list[str]) -> list[str]:
    """All that must stay as it was, with our clause taken out of any default properties."""
    lines = (re.sub(r"\?provider=meshcrypt, *", "", line) for line in report)
    return [line for line in lines if "meshcrypt" not in line and not line.startswith(("ec ", "p256 "))]


def check(build: Path, seed: int, folder: Path) -> None:
    rng = random.Random(seed)
    config = invent(rng, build / "tests/mock/tpm2.so")
    path = write(rng, config.sections, folder)
    environment = {**os.environ, "OPENSSL_CONF": str(path)}

    def run(program: str, *arguments: str) -> list[str]:
        return subprocess.check_output([build / program, *arguments], env=environment, text=True).splitlines()

    def files() -> dict[Path, bytes]:
        return {file: file.read_bytes() for file in folder.rglob("*") if file.is_file()}

    original = files()
    before = run("tests/config_report")
    meant = {f"setting {name}::{key}={value}" for name, keys in config.sections.items() for key, value in keys.items()}
    assert meant | config.expected <= set(before), f"the generator is wrong: {(meant | config.expected) - set(before)}"

    run("bin/meshcrypt", "enable")
    after = run("tests/config_report")
    assert {"ec meshcrypt", "p256 works"} <= set(after), after
    assert others(after) == others(before), (before, after)

    enabled = files()
    run("bin/meshcrypt", "enable")
    assert files() == enabled
    run("bin/meshcrypt", "disable")
    assert files() == original


def main(build: str, count: str = "50", first: str = "0") -> None:
    for seed in range(int(first), int(first) + int(count)):
        with tempfile.TemporaryDirectory() as folder:
            try:
                check(Path(build).resolve(), seed, Path(folder))
            except (AssertionError, subprocess.CalledProcessError):
                print(f"seed {seed}:", (Path(folder) / "openssl.cnf").read_text(encoding="utf-8"), sep="\n")
                raise


if __name__ == "__main__":
    main(*sys.argv[1:])
