import importlib.util

from tresteg.art import qr


def test_the_quick_multiplication_agrees_with_the_librarys_own():
    spec = importlib.util.find_spec("qrcodegen")
    untouched = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(untouched)
    own, ours = untouched.QrCode._reed_solomon_multiply, qr.QrCode._reed_solomon_multiply
    assert ours is not own
    assert all(ours(x, y) == own(x, y) for x in range(256) for y in range(256))
