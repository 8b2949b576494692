"""Reading what the page drew, with other people's tools: ZBar and Poppler."""

import subprocess

import numpy as np

DOTS_PER_MM = 4


def _run(command, given):
    return subprocess.run(command, input=given, capture_output=True, check=True).stdout


def read_qr_code(png):
    return _run(["zbarimg", "--quiet", "--raw", "png:-"], png).decode().strip()


def pdf_texts(pdf):
    return _run(["pdftotext", "-", "-"], pdf).decode().split("\f")[:-1]


def pdf_bitmaps(pdf):
    return _run(["pdfimages", "-list", "-"], pdf).decode().splitlines()[2:]


def grey_page(pdf, number):
    pages = ["-f", str(number), "-l", str(number)]
    picture = _run(["pdftoppm", "-gray", "-r", str(DOTS_PER_MM * 25.4), *pages, "-"], pdf)
    _, size, _, dots = picture.split(b"\n", 3)
    return np.frombuffer(dots, np.uint8).reshape(-1, int(size.split()[0]))
