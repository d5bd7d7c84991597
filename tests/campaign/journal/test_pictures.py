import random
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from io import BytesIO

import httpx
import pytest
from PIL import ExifTags, Image, ImageChops, ImageOps

from campaign.journal import pictures, scaling
from rules.refusal import Refusal
from tests import wire


def saved(image, kind="PNG", **options):
    image.save(file := BytesIO(), kind, **options)
    return file.getvalue()


def stored(original, side=pictures.HANDOUT_SIDE):
    return Image.open(BytesIO(pictures.redraw(original, side).webp)).convert("RGBA")


def noise(size):
    return Image.frombytes("RGB", size, random.Random(0).randbytes(3 * size[0] * size[1]))


GREY, RED = (100, 100, 100, 255), (200, 30, 30, 255)


@pytest.mark.parametrize(
    ("original", "looks"),
    [
        (saved(Image.new("I;16", (8, 8), 100 * 257)), GREY),
        (saved(Image.new("I;16", (8, 8), 100 * 257), transparency=7), GREY),
        (saved(Image.new("L", (8, 8), 100)), GREY),
        (saved(Image.new("1", (8, 8), 1)), (255, 255, 255, 255)),
        (saved(Image.new("LA", (8, 8), (100, 128))), (100, 100, 100, 128)),
        (saved(Image.new("RGB", (8, 8), RED[:3]).quantize()), RED),
        (saved(Image.new("RGB", (8, 8), RED[:3]).convert("CMYK"), "JPEG"), RED),
        *((saved(Image.new("RGB", (8, 8), RED[:3]), kind), RED) for kind in scaling.FORMATS),
    ],
    ids=lambda value: "file" if isinstance(value, bytes) else None,
)
def test_a_picture_of_any_mode_is_stored_as_it_looks(original, looks):
    assert stored(original).getpixel((4, 4)) == pytest.approx(looks, abs=4)


@pytest.mark.parametrize(("mode", "colour"), [("I;16", 9000), ("L", 9), ("P", 0), ("RGB", (1, 2, 3))])
def test_a_colour_that_stands_for_clear_stays_clear(mode, colour):
    assert stored(saved(Image.new(mode, (8, 8), colour), transparency=colour)).getpixel((4, 4))[3] == 0


@pytest.mark.parametrize(("size", "scaled"), [((1, 60_000), (1, 2000)), ((60_000, 1), (2000, 1))])
def test_a_thread_of_a_picture_is_stored(size, scaled):
    assert stored(saved(Image.new("RGB", size))).size == scaled


def test_scaling_by_tiles_leaves_no_seams():
    original = noise((1001, 703))
    scaled = scaling.scaled_down(saved(original), 300, pictures.MOST_PIXELS)
    difference = ImageChops.difference(scaled, original.resize(scaled.size))
    assert max(highest for _, highest in difference.getextrema()) <= 2


@pytest.mark.parametrize("orientation", range(1, 9))
def test_a_photo_is_turned_upright(orientation):
    (exif := Image.Exif())[ExifTags.Base.Orientation] = orientation
    original = saved(noise((6, 4)), exif=exif)
    upright = ImageOps.exif_transpose(Image.open(BytesIO(original)))
    assert scaling.scaled_down(original, 100, 100).tobytes() == upright.tobytes()


@pytest.mark.parametrize(
    ("size", "kind", "options", "cause"),
    [
        ((7000, 7000), "PNG", {}, "That PNG is over 25 megapixels"),
        ((1, 70_000), "PNG", {}, "65,535 pixels on a side"),
        ((5000, 4000), "JPEG", {"progressive": True}, "progressive JPEG is over 12 megapixels"),
    ],
)
def test_what_would_take_too_much_memory_is_refused_with_the_way_out(size, kind, options, cause):
    with pytest.raises(Refusal, match=cause):
        stored(saved(Image.new("L", size), kind, **options))


MEASURE = """
import sys, psutil
from campaign.journal import scaling
before = psutil.Process().memory_info().rss
scaling.scaled_down(open(sys.argv[1], "rb").read(), 2000, 50_000_000)
print(int(open("/proc/self/status").read().partition("VmHWM:")[2].split()[0]) * 1024 - before)
"""


@pytest.mark.parametrize(
    ("mode", "size", "kind"), [("RGBA", (5120, 5120), "PNG"), ("RGB", (7000, 7000), "JPEG")]
)
def test_the_largest_pictures_take_under_200_megabytes(tmp_path, mode, size, kind):
    (file := tmp_path / "large").write_bytes(saved(Image.new(mode, size), kind))
    assert int(subprocess.check_output([sys.executable, "-c", MEASURE, file])) < 200 * 10**6


def test_pictures_wait_for_each_other_and_hold_up_no_roll(site, table, monkeypatch):
    started, rolled, redraw, threads = threading.Event(), threading.Event(), pictures.redraw, set()

    def slowly(*arguments):
        threads.add(threading.get_ident())
        started.set()
        rolled.wait(60)
        return redraw(*arguments)

    monkeypatch.setattr(pictures, "redraw", slowly)
    url = site + table.ana.url("set-portrait", table.odile)
    headers = wire.visitor(site, table.ana).headers | {"X-CSRFToken": "c" * 32}
    options = {"files": {"file": saved(noise((4, 4)))}, "headers": headers, "trust_env": False, "timeout": 60}
    with ThreadPoolExecutor(4) as browsers:
        uploads = [browsers.submit(httpx.post, url, **options) for _ in range(4)]
        assert started.wait(60)
        reply = wire.visitor(site, table.kit).post(table.kit.url("say"), line="d6", to="everyone")
        rolled.set()
    assert reply.status == 204
    assert [upload.result().status_code for upload in uploads] == [204] * 4
    assert len(threads) == 1
