"""Write the site, and the whole game as tresteg.html, into a folder for any static host."""

import argparse
from pathlib import Path

from tresteg.cli.site import release
from tresteg.cli.site.folder import write_site


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "folder", type=Path, nargs="?", metavar="DIR", help="without it, only bring web/ up to date"
    )


def run(args: argparse.Namespace) -> int:
    if args.folder:
        write_site(args.folder, release.current_files())
    print(f"The site is in {args.folder or release.current_folder()}")
    return 0
