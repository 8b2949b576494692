"""Serve the game from this computer."""

import argparse
import contextlib
import sys
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from typing import Any

from tresteg.cli.site import release


class Handler(SimpleHTTPRequestHandler):
    """Static files, always checked for changes, and with no log."""

    def end_headers(self) -> None:
        self.send_header("Cache-Control", "no-cache")
        super().end_headers()

    def handle(self) -> None:
        # A tab that closes in mid-download is no error.
        with contextlib.suppress(ConnectionError):
            super().handle()

    def log_message(self, format: str, *args: Any) -> None:
        pass


class Server(ThreadingHTTPServer):
    # A browser asks for all the assets at once, and a class has many browsers.
    request_queue_size = 128


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--port", type=int, default=8000, help="default: %(default)s")
    parser.add_argument("--host", default="127.0.0.1", help="default: only this computer")


def run(args: argparse.Namespace) -> int:
    handler = partial(Handler, directory=str(release.current_folder()))
    try:
        server = Server((args.host, args.port), handler)
    except (OSError, OverflowError) as error:
        reason = getattr(error, "strerror", error)
        advice = "choose another with --port or --host"
        print(f"tresteg: cannot use {args.host}:{args.port} ({reason}): {advice}", file=sys.stderr)
        return 1
    with server, contextlib.suppress(KeyboardInterrupt):
        print(f"Play at http://{args.host}:{server.server_port}/ (Ctrl+C stops)", flush=True)
        server.serve_forever()
    return 0
