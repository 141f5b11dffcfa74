from dataclasses import replace

import pytest

import rules
from render import painters


@pytest.fixture
def scene():
    """Makes a plain two-seat scene with some fields changed."""
    plain = painters.scene_of(rules.new("martian-chess", 2, seed=1), None, ("Ada", "Борис"))
    return lambda **changes: replace(plain, **changes)
