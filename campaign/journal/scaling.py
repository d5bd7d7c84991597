"""Opening a picture and scaling it down, within bounds on memory and time."""

from io import BytesIO
from itertools import product
from math import ceil, floor

from PIL import ExifTags, Image, ImageMath, ImageOps

from rules.refusal import Refusal

FORMATS = ("JPEG", "PNG", "WEBP", "GIF", "AVIF")
LONGEST_SIDE = 65_535
# These are held whole while they are decoded, some several times over. An ordinary JPEG is not.
MOST_MEGAPIXELS = {"PNG": 25, "GIF": 25, "progressive JPEG": 12, "WEBP": 8, "AVIF": 8}
MOST_SCANS = 50  # of a progressive JPEG. Each is a pass over the whole picture, and cameras make ten.
START_OF_SCAN = b"\xff\xda"
TILE = 128
DAMAGED = "That file is damaged, or isn’t a JPEG, PNG, WebP, GIF or AVIF picture."


def scaled_down(original: bytes, longest_side: int, most_pixels: int) -> Image.Image:
    """Upright, in RGB or RGBA, and with none of the file's own notes."""
    too_large = Refusal(f"A picture is at most {most_pixels // 10**6} megapixels. Scale it down first.")
    try:
        with Image.open(BytesIO(original), formats=FORMATS) as opened:
            if opened.width * opened.height > most_pixels:
                raise too_large
            _check_cost(opened, original)
            scale = min(longest_side / max(opened.size), 1)
            size = max(round(opened.width * scale), 1), max(round(opened.height * scale), 1)
            opened.draft(None, size)
            image = _resized(opened, size)
            orientation = opened.getexif().get(ExifTags.Base.Orientation, 1)
            opened.close()
    except Image.DecompressionBombError as error:
        raise too_large from error
    except (OSError, ValueError, SyntaxError, RuntimeError) as error:
        raise Refusal(DAMAGED) from error
    image.getexif()[ExifTags.Base.Orientation] = orientation
    ImageOps.exif_transpose(image, in_place=True)
    return image


def _check_cost(image: Image.Image, original: bytes) -> None:
    if max(image.size) > LONGEST_SIDE:
        raise Refusal(f"A picture is at most {LONGEST_SIDE:,} pixels on a side. Scale it down first.")
    kind = "progressive JPEG" if image.info.get("progressive") else str(image.format)
    if kind in MOST_MEGAPIXELS and image.width * image.height > MOST_MEGAPIXELS[kind] * 1024**2:
        raise Refusal(
            f"That {kind} is over {MOST_MEGAPIXELS[kind]} megapixels. "
            "Scale it down first, or save it as an ordinary JPEG."
        )
    if kind == "progressive JPEG" and original.count(START_OF_SCAN) > MOST_SCANS:
        raise Refusal("That progressive JPEG has too many passes. Save it as an ordinary JPEG.")


def _resized(image: Image.Image, size: tuple[int, int]) -> Image.Image:
    """A tile at a time: converting or resizing all of it would make copies as large as itself."""
    image.load()
    resized = Image.new("RGBA" if image.has_transparency_data else "RGB", size)
    across, down = image.width / size[0], image.height / size[1]
    margin = ceil(2 * max(across, down))  # as far as the filter reaches, so that no seams show
    for x, y in product(range(0, size[0], TILE), range(0, size[1], TILE)):
        width, height = min(TILE, size[0] - x), min(TILE, size[1] - y)
        left, top = x * across, y * down
        right, bottom = min((x + width) * across, image.width), min((y + height) * down, image.height)
        x0, y0 = max(floor(left) - margin, 0), max(floor(top) - margin, 0)
        x1, y1 = min(ceil(right) + margin, image.width), min(ceil(bottom) + margin, image.height)
        tile = _in_eight_bits(image.crop((x0, y0, x1, y1))).convert(resized.mode)
        resized.paste(
            tile.resize((width, height), box=(left - x0, top - y0, right - x0, bottom - y0)), (x, y)
        )
    return resized


def _in_eight_bits(tile: Image.Image) -> Image.Image:
    """Pillow would turn every 16-bit grey above 255 to white."""
    if not tile.mode.startswith("I"):
        return tile
    deep = tile.convert("I")
    clear = deep.info.pop("transparency", None)
    grey = deep.point(lambda level: level / 257).convert("L")
    if clear is not None:
        grey.putalpha(
            ImageMath.lambda_eval(lambda images: (images["deep"] != clear) * 255, deep=deep).convert("L")
        )
    return grey
