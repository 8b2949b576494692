"""The `tresteg` command. Each subcommand is a module with `add_arguments` and `run`."""

import argparse
import sys
from collections.abc import Sequence
from importlib.metadata import version

from tresteg.cli import build, replay, serve, solve
from tresteg.cli.site import BuildError

COMMANDS = [serve, build, replay, solve]


def main(argv: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="tresteg", description="Tresteg's commands.")
    parser.add_argument("--version", action="version", version=f"tresteg {version('tresteg')}")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    for module in COMMANDS:
        text = module.__doc__ or ""
        name = module.__name__.rpartition(".")[2]
        command = commands.add_parser(name, help=text.partition("\n")[0], description=text)
        module.add_arguments(command)
        command.set_defaults(run=module.run)
    args = parser.parse_args(argv)
    try:
        return int(args.run(args))
    except (BuildError, OSError) as error:
        print(f"tresteg: {error}", file=sys.stderr)
        return 1


if __name__ == "__main__":
    sys.exit(main())
