"""Outside test data, which lives beside the checkout and is no part of the project."""

import gzip
import json
from pathlib import Path

import pytest

DATA = Path(__file__).parents[2] / "shared" / "data"


def data_file(name):
    if not (DATA / name).exists():
        pytest.skip(f"the outside test data ../shared/data/{name} is not there")
    return DATA / name


def json_lines(name):
    with gzip.open(data_file(name), "rt") as lines:
        return [json.loads(line) for line in lines]
