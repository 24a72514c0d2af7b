"""Runs clang-tidy on all C++ in the build, or on the folders named.

Most of clang-tidy's time goes into Qt's and the standard library's headers, so each folder's files are checked
together as one translation unit.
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


def compiler_flags(command: str) -> list[str]:
    words = shlex.split(command)
    flags = [word for word in words if word.startswith(("-D", "-I", "-std="))]
    return flags + [f"-isystem{path}" for option, path in zip(words, words[1:]) if option == "-isystem"]


def units() -> dict[Path, tuple[list[Path], list[str]]]:
    """The files and flags of each unit. A file that defines an entry point is a unit of its own."""
    found: dict[Path, tuple[list[Path], list[str]]] = {}
    for entry in json.loads((BUILD / "compile_commands.json").read_text(encoding="utf-8")):
        file = Path(entry["file"])
        if BUILD not in file.parents:
            key = file.parent if file.relative_to(ROOT).parts[0] != "tests" else ROOT / "tests"
            files, flags = found.setdefault(file if file.name == "main.cpp" else key, ([], []))
            files.append(file)
            flags += [flag for flag in compiler_flags(entry["command"]) if flag not in flags]
    return found


def check(name: Path, files: list[Path], flags: list[str]) -> bool:
    unit = BUILD / "tidy" / ("_".join(name.relative_to(ROOT).parts) + ".cpp")
    unit.parent.mkdir(exist_ok=True)
    unit.write_text("".join(f'#include "{file}" // NOLINT\n' for file in sorted(set(files))), encoding="utf-8")
    command = ["clang-tidy-19", "--quiet", f"--config-file={ROOT / '.clang-tidy'}", str(unit), "--", "-fPIC", *flags]
    result = subprocess.run(command, capture_output=True, text=True, check=False)
    verdict = "ok" if result.returncode == 0 else f"FAILED\n{result.stdout}{result.stderr}"
    print(f"clang-tidy {name.relative_to(ROOT)}: {verdict}", flush=True)
    return result.returncode == 0


def main() -> int:
    named = [ROOT / argument for argument in sys.argv[1:]]
    wanted = {name: unit for name, unit in units().items() if not named or name in named}
    largest_first = sorted(wanted, key=lambda name: -len(wanted[name][0]))
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        results = list(pool.map(lambda name: check(name, *wanted[name]), largest_first))
    return 0 if results and all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
