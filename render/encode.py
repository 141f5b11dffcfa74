"""Turns a finished picture into the file that Discord gets."""

import os
from contextlib import suppress
from io import BytesIO
from typing import BinaryIO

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
    """For when the bot is busy: as sharp as `encode` in a sixth of the time, but twice the size."""
    if QUICK_EXTENSION != "jpg":
        return encode(image)
    if hasattr(os, "memfd_create"):
        # Pillow lets go of the GIL only for a file with a descriptor, but the system may refuse one.
        with suppress(OSError), open(os.memfd_create("picture"), "w+b") as file:
            return _jpeg(image, file)
    return _jpeg(image, BytesIO())


def _jpeg(image: Image.Image, file: BinaryIO) -> bytes:
    image.save(file, "JPEG", quality=85, subsampling="4:4:4")
    file.seek(0)
    return file.read()
