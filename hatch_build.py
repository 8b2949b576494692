"""Builds the site into the wheel, so that an installed Tresteg needs neither Node nor a network."""

import sys
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class SiteHook(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        self.folder = tempfile.TemporaryDirectory()
        if version == "editable":
            return
        sys.path.insert(0, str(Path(self.root, "web")))
        from tresteg.cli.site import WEB, BuildError, folder, release

        try:
            folder.write_site(Path(self.folder.name), release.current_files())
        except BuildError as error:
            sys.exit(f"tresteg: {error}")
        build_data["force_include"][self.folder.name] = release.PACKAGED.relative_to(WEB).as_posix()

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        self.folder.cleanup()
