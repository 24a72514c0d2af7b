"""The entry in the Tools menu, which imports every export of the project again."""

import runpy
from pathlib import Path
from typing import Any

import unreal

from .content import EXPORTS, Content, editor_assets, project_folder
from .instances import DATA_FOLDER

SCRIPT = "BonelessScript"


def remember_script(data_instance: Any, script: Path) -> None:
    """A script within the project is remembered from there, so that it is found on every machine."""
    project = project_folder().resolve()
    place = script.relative_to(project) if script.is_relative_to(project) else script
    editor_assets().set_metadata_tag(data_instance, SCRIPT, place.as_posix())


def import_all_again() -> None:
    assets = editor_assets()
    paths = [path for path in Content(EXPORTS).asset_paths() if f"/{DATA_FOLDER}/MI_" in path]
    places: list[str] = [assets.get_metadata_tag(assets.load_asset(path), SCRIPT) for path in paths]
    for place in filter(None, places):
        script = project_folder() / place
        if not script.is_file():
            unreal.log_error(f"Boneless: {script} is gone. Run it from its new place, and it is remembered there.")
            continue
        try:
            # The script comes first, since it may bring a newer plugin.
            runpy.run_path(str(script), run_name="__main__")
        except RuntimeError as error:
            unreal.log_error(str(error))


def add_menu_entry() -> None:
    entry = unreal.ToolMenuEntry(name="BonelessImportAgain", type=unreal.MultiBlockType.MENU_ENTRY)
    entry.set_label("Import Boneless Exports Again")
    entry.set_string_command(unreal.ToolMenuStringCommandType.PYTHON, "",
                             "import boneless_import.menu; boneless_import.menu.import_all_again()")
    menus = unreal.ToolMenus.get()
    menus.extend_menu("LevelEditor.MainMenu.Tools").add_menu_entry("Boneless", entry)
    menus.refresh_all_widgets()
