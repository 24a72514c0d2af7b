"""Makes, imports and saves the assets of a folder of the project."""

from __future__ import annotations

from pathlib import Path
from typing import Any

import unreal

EXPORTS = "/Game/Boneless"
# Not the plugin's own content, which Unreal would only find at its next start.
SHARED = "/Game/BonelessShared"


def configure(target: Any, **properties: Any) -> Any:
    for name, value in properties.items():
        target.set_editor_property(name, value)
    return target


def project_folder() -> Path:
    return Path(unreal.Paths.convert_relative_path_to_full(unreal.Paths.project_dir()))


def editor_assets() -> Any:
    """Unlike EditorAssetLibrary, this needs no plugin."""
    return unreal.get_editor_subsystem(unreal.EditorAssetSubsystem)


class Content:
    def __init__(self, path: str) -> None:
        self.path = path

    @staticmethod
    def shared() -> Content:
        return Content(SHARED)

    def __truediv__(self, subfolder: str) -> Content:
        return Content(f"{self.path}/{subfolder}")

    def asset_paths(self) -> list[str]:
        return list(editor_assets().list_assets(self.path)) if editor_assets().does_directory_exist(self.path) else []

    def find(self, kind: Any) -> list[Any]:
        return [asset for asset in map(editor_assets().load_asset, self.asset_paths()) if isinstance(asset, kind)]

    def load(self, file: Path, kind: Any) -> list[Any]:
        """Imports the file into this folder, which must be its alone."""
        task = configure(unreal.AssetImportTask(), filename=str(file), destination_path=self.path, automated=True,
                         replace_existing=True)
        unreal.AssetToolsHelpers.get_asset_tools().import_asset_tasks([task])
        found = self.find(kind)
        if not found:
            raise RuntimeError(f"Boneless: Unreal imported nothing from {file.name}. The output log says why.")
        return found

    def asset(self, name: str, kind: Any, factory: Any) -> tuple[Any, bool]:
        """The asset of that name, and whether it is new."""
        path = f"{self.path}/{name}"
        if editor_assets().does_asset_exist(path):
            return editor_assets().load_asset(path), False
        return unreal.AssetToolsHelpers.get_asset_tools().create_asset(name, self.path, kind, factory), True

    def save(self) -> None:
        editor_assets().save_directory(self.path)
