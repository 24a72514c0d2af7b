"""Runs clang-tidy on all C++, or on the files and folders named.

Most of clang-tidy's time goes into Qt's and the standard library's headers, so many files are checked together as one
translation unit. Names in unnamed namespaces must therefore differ within core, within tests, and within the rest.
"""

import json
import os
import shlex
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
BUILD = ROOT / "build"
# Their code compiles only inside an engine, or together with an export that a test makes.
LEFT_OUT = [ROOT / "tests" / "runtimes" / "stubs", *(ROOT / "tests" / "formats").glob("v*")]


def compiler_flags() -> list[str]:
    """The definitions and include folders of all targets together."""
    flags: list[str] = []
    for entry in json.loads((BUILD / "compile_commands.json").read_text(encoding="utf-8")):
        words = shlex.split(entry["command"])
        flags += [word for word in words if word.startswith(("-D", "-I", "-std="))]
        flags += [f"-isystem{path}" for option, path in zip(words, words[1:]) if option == "-isystem"]
    return list(dict.fromkeys(flags))


def units(places: list[Path]) -> dict[str, list[Path]]:
    """The files of each unit. A file that defines an entry point is a unit of its own."""
    found: dict[str, list[Path]] = {}
    for place in places:
        for file in sorted(place.rglob("*.cpp")) if place.is_dir() else [place]:
            parts = file.relative_to(ROOT).parts
            group = "app" if parts[0] == "viewport" else parts[0]
            if not any(folder in file.parents for folder in LEFT_OUT):
                found.setdefault("/".join(parts) if file.name == "main.cpp" else group, []).append(file)
    return found


def check(name: str, files: list[Path], flags: list[str]) -> bool:
    unit = BUILD / "tidy" / (name.replace("/", "_") + ".cpp")
    unit.parent.mkdir(exist_ok=True)
    unit.write_text("".join(f'#include "{file}" // NOLINT\n' for file in files), encoding="utf-8")
    command = ["clang-tidy-19", "--quiet", f"--config-file={ROOT / '.clang-tidy'}", str(unit), "--", "-fPIC", *flags]
    result = subprocess.run(command, capture_output=True, text=True, check=False)
    verdict = "ok" if result.returncode == 0 else f"FAILED\n{result.stdout}{result.stderr}"
    print(f"clang-tidy {name}: {verdict}", flush=True)
    return result.returncode == 0


def main() -> int:
    wanted = units([ROOT / name for name in sys.argv[1:] or ["core", "viewport", "app", "tests"]])
    flags = compiler_flags()
    largest_first = sorted(wanted, key=lambda name: -len(wanted[name]))
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        results = list(pool.map(lambda name: check(name, wanted[name], flags), largest_first))
    return 0 if results and all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
