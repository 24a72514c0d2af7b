"""An export's own component class derives from the plugin's, so a module that holds one must depend on the plugin."""

import re

import unreal

from .content import project_folder

DEPENDENCY = 'PublicDependencyModuleNames.Add("Boneless");'
CONSTRUCTOR = re.compile(rb":\s*base\s*\(\s*\w+\s*\)\s*\{")


def link_game_modules() -> None:
    for rules in sorted((project_folder() / "Source").rglob("*.[Bb]uild.cs")):
        text = rules.read_bytes()
        if b'"Boneless"' in text or not any(rules.parent.rglob("Boneless_*.h")):
            continue
        line = (b"\r\n" if b"\r\n" in text else b"\n") + b"\t\t" + DEPENDENCY.encode()
        if opening := CONSTRUCTOR.search(text):
            try:
                rules.write_bytes(text[:opening.end()] + line + text[opening.end():])
                unreal.log(f"Boneless: added {DEPENDENCY} to {rules}")
                continue
            except OSError:
                pass
        unreal.log_error(f"Boneless: {rules} could not be changed. Add {DEPENDENCY} to its constructor by hand.")
