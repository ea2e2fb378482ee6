import json
from typing import NamedTuple

import pytest

from starbattle3d.cli import main


class Outcome(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def records(self):
        return [json.loads(line) for line in self.out.splitlines()]


@pytest.fixture
def run(capsys):
    return lambda *arguments: Outcome(main(list(map(str, arguments))), *capsys.readouterr())
