"""Makes the static site from a checkout: see docs/platform.md."""

from pathlib import Path

# A site, or a part of one: each file's content by its path.
Files = dict[str, bytes]

WEB = Path(__file__).resolve().parents[3]
ROOT = WEB.parent
NODE_MODULES = ROOT / "node_modules"


class BuildError(Exception):
    """The site cannot be built or written. The message is for the user."""
