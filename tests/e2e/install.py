"""Installs what the browser tests need and the machine lacks. `./dev test` runs it."""

import os
import shutil
import subprocess
import sys

from playwright.sync_api import sync_playwright

from tests.e2e.harness import find_chromium, find_firefox


def has_arabic_font():
    return shutil.which("fc-list") and subprocess.check_output(["fc-list", ":lang=ar"])


def has_chromium():
    with sync_playwright() as playwright:
        return find_chromium(playwright)


def apt_install(packages):
    apt = ["apt-get", "-qq"] if os.geteuid() == 0 else ["sudo", "apt-get", "-qq"]
    if shutil.which(apt[0]) and shutil.which("apt-get"):
        print(f"Installing {' '.join(packages)}", flush=True)
        subprocess.run([*apt, "update"])
        # One at a time, since not every distribution has them all.
        for package in packages:
            install = [*apt, "install", "-y", "--no-install-recommends", package]
            subprocess.run(install, stdout=subprocess.DEVNULL)


def main():
    present = {
        "chromium": has_chromium(),
        "firefox-esr": find_firefox(),
        "poppler-utils": shutil.which("pdftoppm"),
        "zbar-tools": shutil.which("zbarimg"),
        "fonts-noto-core": has_arabic_font(),
    }
    if missing := [package for package, found in present.items() if not found]:
        apt_install(missing)
    if not (present["chromium"] or has_chromium()):
        subprocess.run([sys.executable, "-m", "playwright", "install", "chromium"])
        if not has_chromium():
            sys.exit("No Chromium could be installed: install one, or name one in $CHROMIUM")


if __name__ == "__main__":
    main()
