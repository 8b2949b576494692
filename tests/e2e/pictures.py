"""Reading what the page drew, with other people's tools: ZBar and Poppler."""

import re
import subprocess

import numpy as np

DOTS_PER_MM = 4


def _run(command, given):
    return subprocess.run(command, input=given, capture_output=True, check=True).stdout


def read_qr_code(png):
    return _run(["zbarimg", "--quiet", "--raw", "png:-"], png).decode().strip()


def pdf_texts(pdf, order="-layout"):
    return _run(["pdftotext", order, "-", "-"], pdf).decode().split("\f")[:-1]


def sums_in(text):
    """Poppler guesses at the spaces."""
    return [(int(a), int(b)) for a, b in re.findall(r"(\d+) ?\+ ?(\d+)", text)]


def pdf_bitmaps(pdf):
    return _run(["pdfimages", "-list", "-"], pdf).decode().splitlines()[2:]


def _page(pdf, number, dots_per_mm, *options):
    pages = ["-f", str(number), "-l", str(number)]
    return _run(["pdftoppm", *options, "-r", str(dots_per_mm * 25.4), *pages, "-"], pdf)


def page_dots(pdf, number):
    """Rows of red, green and blue."""
    _, size, _, dots = _page(pdf, number, DOTS_PER_MM).split(b"\n", 3)
    return np.frombuffer(dots, np.uint8).reshape(-1, int(size.split()[0]), 3)


def printed_qr_codes(pdf, number=1):
    return read_qr_code(_page(pdf, number, 6, "-png")).splitlines()
