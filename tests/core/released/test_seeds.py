"""Seeds, dailies, levels and sheets are the same in every release. Add lines to seeds.json; never change one.

`commands` give their puzzles on the command line. `sheets` are the requests that a worksheet's code makes.
"""

import json
from datetime import date
from hashlib import sha256
from pathlib import Path

import pytest

from pathpairs import worker
from pathpairs.cli import main
from pathpairs.numberlink.levels.challenge import packed_challenge
from pathpairs.trail.generating import daily_park

RELEASED = json.loads(Path(__file__).with_name("seeds.json").read_text())
FIELDS = ("width", "height", "pairs", "solution", "difficulty", "posts", "paths", "walls", "warps", "bridges")
FIELDS += ("one_way", "lengths")


def fingerprint(items):
    kept = [{field: item[field] for field in FIELDS if field in item} for item in items]
    return sha256(json.dumps(kept).encode()).hexdigest()[:16]


@pytest.mark.parametrize("command", RELEASED["commands"])
def test_a_command_gives_its_released_puzzles(command, capsys):
    assert main([*command.split(), "--json"]) == 0
    printed = map(json.loads, capsys.readouterr().out.splitlines())
    assert fingerprint(printed) == RELEASED["commands"][command]


@pytest.mark.parametrize("kind", RELEASED["sheets"])
def test_a_sheet_gets_its_released_puzzle(kind):
    op, params, expected = RELEASED["sheets"][kind]
    *_, reply = worker.run(json.dumps({"op": op, "params": params}))
    made = json.loads(reply)["result"]
    assert fingerprint([made.get("park", made)]) == expected


@pytest.mark.parametrize("day", RELEASED["daily parks"])
def test_a_date_gives_its_released_park(day):
    park = daily_park(date.fromisoformat(day))
    assert fingerprint([{"posts": park.posts, "paths": park.paths}]) == RELEASED["daily parks"][day]


def test_every_daily_challenge_is_as_released():
    released = {key: packed_challenge()[key] for key in ("first", "boards")}
    assert sha256(json.dumps(released).encode()).hexdigest()[:16] == RELEASED["challenge data"]
