"""Turns a finished picture into the file that Discord gets."""

from io import BytesIO

from PIL import Image, features

EXTENSION = "webp" if features.check("webp") else "png"


def encode(image: Image.Image) -> bytes:
    """Lossy WebP is as quick as PNG at a third of the size, and keeps the gradients that a palette bands."""
    file = BytesIO()
    if EXTENSION == "webp":
        image.save(file, "WEBP", quality=90, method=0)
    else:
        image.convert("RGB").save(file, "PNG", compress_level=3)
    return file.getvalue()
