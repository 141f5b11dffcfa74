"""Turns a finished picture into a file."""

from io import BytesIO

from PIL import Image, features

EXTENSION = "webp" if features.check("webp") else "png"
QUICK_EXTENSION = "jpg" if features.check("jpg") else EXTENSION


def encode(image: Image.Image) -> bytes:
    """Lossy WebP is as quick as PNG at a third of the size, and keeps the gradients that a palette bands."""
    file = BytesIO()
    if EXTENSION == "webp":
        image.save(file, "WEBP", quality=90, method=0)
    else:
        image.convert("RGB").save(file, "PNG", compress_level=3)
    return file.getvalue()


def encode_quickly(image: Image.Image) -> bytes:
    """What the bot sends: as sharp as `encode` in an eighth of the time, but twice the size."""
    if QUICK_EXTENSION != "jpg":
        return encode(image)
    file = BytesIO()
    image.save(file, "JPEG", quality=87, subsampling="4:2:0")
    return file.getvalue()
