import argparse
import importlib

from playwright.sync_api import sync_playwright

from benchmarks.bench import host_with_both

NAMES = ["start", "size", "tap", "length", "motion", "tasks", "memory", "history"]

parser = argparse.ArgumentParser(prog="./dev bench")
parser.add_argument("names", nargs="*", metavar="NAME", help=f"of {', '.join(NAMES)}; default: all")
names = parser.parse_args().names or NAMES
if unknown := set(names) - set(NAMES):
    parser.error(f"no benchmark is called {', '.join(unknown)}")

print("| figure | Tresteg | baseline | ratio |\n|---|---|---|---|")
with sync_playwright() as playwright, host_with_both() as host:
    for name in names:
        importlib.import_module(f"benchmarks.{name}").run(playwright, host)
