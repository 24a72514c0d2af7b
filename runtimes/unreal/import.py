"""Imports the Boneless export beside this file. Run it from Unreal's Tools > Execute Python Script.

It first puts the Boneless plugin into the project, unless one as new is there. Running it again keeps the material
instances' edits. Written by Boneless; exporting again replaces it.
"""

# Unreal has Python 3.9 up to version 5.3.
from __future__ import annotations

import importlib
import importlib.util
import json
import re
import shutil
import sys
from pathlib import Path
from typing import Any

import unreal

DESCRIPTOR = "Boneless.uplugin"
PACKAGE = "boneless_import"


def numbers_of(version: str) -> list[int]:
    return [int(number) for number in re.findall(r"\d+", version)]


def find_plugin(project: Path) -> Path | None:
    """In the project, or else wherever Unreal has loaded it from."""
    if own := sorted((project / "Plugins").rglob(DESCRIPTOR)):
        return own[0].parent
    loaded = importlib.util.find_spec(PACKAGE)
    return Path(loaded.origin).parents[3] if loaded and loaded.origin else None


def read_descriptor(plugin: Path | None) -> dict[str, Any]:
    if not plugin or not (plugin / DESCRIPTOR).exists():
        return {}
    try:
        return dict(json.loads((plugin / DESCRIPTOR).read_bytes()))
    except ValueError as error:
        raise RuntimeError(f"Boneless: {plugin / DESCRIPTOR} is not valid JSON. Mend it, or delete it.") from error


def write_plugin(plugin: Path, bundle: dict[str, Any], with_module: bool) -> None:
    files = {file["path"]: file["text"] for file in bundle["files"]
             if with_module or not file["path"].startswith("Source/")}
    descriptor = json.loads(files.pop(DESCRIPTOR)) | {"VersionName": bundle["version"]}
    if not with_module:
        del descriptor["Modules"]
    # The version comes last, so that an attempt that failed is made again.
    files[DESCRIPTOR] = json.dumps(descriptor, indent=4) + "\n"
    try:
        # Unreal would compile a source file that an older version left behind.
        for folder in (plugin / "Source" / "Boneless", plugin / "Content" / "Python" / PACKAGE):
            if folder.exists():
                shutil.rmtree(folder)
        for path, text in files.items():
            (plugin / path).parent.mkdir(parents=True, exist_ok=True)
            (plugin / path).write_bytes(text.encode())
    except OSError as error:
        raise RuntimeError(f"Boneless: the plugin cannot be written to {plugin}: {error.strerror}. Make that folder "
                           "writable, or check it out.") from error
    unreal.log_warning(f"Boneless: installed version {bundle['version']} of the plugin in {plugin}."
                       + (" Close the editor and build the project to get its component." if with_module else ""))


def install(bundle: dict[str, Any]) -> Path:
    """Returns the folder of the plugin to use. Only a project with C++ gets the C++ module."""
    project = Path(unreal.Paths.convert_relative_path_to_full(unreal.Paths.project_dir()))
    plugin, has_code = find_plugin(project), (project / "Source").is_dir()
    descriptor = read_descriptor(plugin)
    installed, offered = numbers_of(descriptor.get("VersionName", "")), numbers_of(bundle["version"])
    if plugin and (installed > offered or installed == offered and (descriptor.get("Modules") or not has_code)):
        return plugin
    if not plugin or not plugin.is_relative_to(project):
        plugin = project / "Plugins" / "Boneless"
    write_plugin(plugin, bundle, has_code)
    return plugin


def main(script: Path) -> None:
    bundle = script.with_name(script.name.removesuffix("_import.py") + "_plugin.json")
    plugin = install(json.loads(bundle.read_bytes()))
    # The editor may hold an older version's modules, or may not know the plugin yet.
    for name in [name for name in sys.modules if name.split(".")[0] == PACKAGE]:
        del sys.modules[name]
    folder = str(plugin / "Content" / "Python")
    sys.path[:] = [folder] + [entry for entry in sys.path if entry != folder]
    importlib.invalidate_caches()
    importlib.import_module(PACKAGE).import_export(script, read_descriptor(plugin)["VersionName"])


if __name__ == "__main__":
    main(Path(__file__).resolve())
