"""The files that pictures become."""

import os
from io import BytesIO

import pytest
from PIL import Image

from render.encode import encode_quickly

PICTURE = Image.radial_gradient("L").convert("RGB")


def refused(name):
    raise OSError("Too many open files")


def full(name):
    return os.open("/dev/full", os.O_RDWR)


@pytest.mark.skipif(not hasattr(os, "memfd_create"), reason="only Linux has memory files")
@pytest.mark.parametrize("trouble", [refused, full])
def test_a_quick_picture_is_the_same_when_the_system_refuses_a_memory_file(monkeypatch, trouble):
    usual = encode_quickly(PICTURE)
    monkeypatch.setattr(os, "memfd_create", trouble)
    assert encode_quickly(PICTURE) == usual
    assert Image.open(BytesIO(usual)).size == (256, 256)
