"""Unreal runs this when the editor starts."""

from boneless_import.menu import add_menu_entry

add_menu_entry()
