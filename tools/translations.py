#!/usr/bin/python3
"""Checks that every message in the code is translated. With --update, first adds new messages to translations/*.ts."""

import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from xml.etree import ElementTree

ROOT = Path(__file__).resolve().parent.parent
# What a translation must keep: places for values, flags, file patterns, and the quotes around names.
FIXED = re.compile(r'"%\d"|%\d|--[a-z][a-z-]*[a-z]|\*\.\w+|;;')


def scan(files: list[Path]) -> None:
    lupdate = shutil.which("lupdate", path="/usr/lib/qt6/bin") or "lupdate"
    options = ["-silent", "-locations", "none", "-no-obsolete", "-extensions", "cpp,h", "-I", str(ROOT)]
    # It warns of every library namespace that it has not seen, so it is heard only when it fails.
    command = [lupdate, *options, "core", "viewport", "app", "-ts", *map(str, files)]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=False)
    if done.returncode != 0:
        sys.exit(done.stderr)


def faults_in(file: Path) -> Iterator[str]:
    for message in ElementTree.parse(file).iter("message"):
        source, translation = message.findtext("source", ""), message.find("translation")
        if translation is None or not translation.text or translation.get("type") == "unfinished":
            yield f"{file.name}: no translation of: {source}"
        elif sorted(FIXED.findall(source)) != sorted(FIXED.findall(translation.text)):
            yield f"{file.name}: values, flags or quotes differ in: {source}"


def main() -> int:
    files = sorted((ROOT / "translations").glob("*.ts"))
    with tempfile.TemporaryDirectory() as scratch:
        if "--update" not in sys.argv:
            files = [Path(shutil.copy(file, scratch)) for file in files]
        scan(files)
        faults = [fault for file in files for fault in faults_in(file)]
    print(*faults, sep="\n", end="\n" if faults else "")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
