"""Seeds, dailies and levels are the same in every release. Add lines to seeds.json; never change one."""

import json
from datetime import date
from hashlib import sha256
from pathlib import Path

import pytest

from pathpairs.cli import main
from pathpairs.numberlink.levels.challenge import packed_challenge
from pathpairs.trail.generating import daily_park

RELEASED = json.loads(Path(__file__).with_name("seeds.json").read_text())
FIELDS = ("width", "height", "pairs", "solution", "difficulty", "posts", "paths")


def fingerprint(items):
    kept = [{field: item[field] for field in FIELDS if field in item} for item in items]
    return sha256(json.dumps(kept).encode()).hexdigest()[:16]


@pytest.mark.parametrize("command", RELEASED["commands"])
def test_a_command_gives_its_released_puzzles(command, capsys):
    assert main([*command.split(), "--json"]) == 0
    printed = map(json.loads, capsys.readouterr().out.splitlines())
    assert fingerprint(printed) == RELEASED["commands"][command]


@pytest.mark.parametrize("day", RELEASED["daily parks"])
def test_a_date_gives_its_released_park(day):
    park = daily_park(date.fromisoformat(day))
    assert fingerprint([{"posts": park.posts, "paths": park.paths}]) == RELEASED["daily parks"][day]


def test_every_daily_challenge_is_as_released():
    assert sha256(json.dumps(packed_challenge()).encode()).hexdigest()[:16] == RELEASED["challenge data"]
