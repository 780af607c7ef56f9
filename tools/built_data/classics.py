"""Well-known figures as parks, in the order of a lesson."""

from dataclasses import dataclass

from pathpairs.trail.park import Park, Point


@dataclass(frozen=True)
class Classic:
    id: str
    """It appears in links and stored walks, so it never changes."""
    title: str
    shows: str
    """What it teaches. This gives the answer away."""
    park: Park


def _park(posts: list[Point], paths: str, names: tuple[str, ...] = ()) -> Park:
    """Each path is two letters, with A for the first post."""
    return Park(tuple(posts), tuple((ord(a) - 65, ord(b) - 65) for a, b in map(list, paths.split())), names)


_CITY: list[Point] = [(20, 50), (48, 12), (48, 88), (88, 50)]
_CITY_PARTS = ("Kneiphof", "North bank", "South bank", "Lomse")
_PENTAGON: list[Point] = [(50, 12), (90, 41), (75, 88), (25, 88), (10, 41)]

CLASSICS = (
    Classic(
        "koenigsberg",
        "The bridges of Königsberg",
        "All four parts of the city have an odd number of bridges, so, as Euler showed in 1736, "
        "no walk crosses each of the seven once.",
        _park(_CITY, "AB AB AC AC AD BD CD", _CITY_PARTS),
    ),
    Classic(
        "eighth-bridge",
        "Königsberg with an eighth bridge",
        "One more bridge makes both of its ends even, which leaves two odd posts and allows a walk.",
        _park(_CITY, "AB AB AC AC AD BD CD CD", _CITY_PARTS),
    ),
    Classic(
        "nikolaus",
        "The house of Nikolaus",
        "Only the two bottom corners are odd, so every walk starts at one and ends at the other.",
        _park([(50, 10), (24, 38), (76, 38), (24, 90), (76, 90)], "AB AC BC BD BE CD CE DE"),
    ),
    Classic(
        "envelope",
        "The sealed envelope",
        "Three paths meet at each of the four corners, and that is two odd posts too many.",
        _park([(10, 23), (90, 23), (50, 50), (10, 77), (90, 77)], "AB AC AD BC BE CD CE DE"),
    ),
    Classic(
        "open-envelope",
        "The open envelope",
        "The flap adds a path at each top corner, which makes both even and the walk possible.",
        _park([(50, 12), (12, 38), (88, 38), (50, 63), (12, 88), (88, 88)], "AB AC BC BD BE CD CF DE DF EF"),
    ),
    Classic(
        "star",
        "The five-pointed star",
        "Every post is even, so a walk can start anywhere, and it ends where it began.",
        _park(
            [*_PENTAGON, (59.5, 41), (65.5, 59), (50, 70), (34.5, 59), (40.5, 41)],
            "AF FB BG GC CH HD DI IE EJ JA FG GH HI IJ JF",
        ),
    ),
    Classic(
        "five-rooms",
        "The five rooms",
        "Each room is a post, as is the outside, drawn in the middle, and each of the 16 doors is a path: "
        "four posts are odd, so no tour uses each door once.",
        _park(
            [(12, 10), (88, 10), (10, 72), (50, 92), (90, 72), (50, 42)],
            "AB AC AD BD BE CD DE AF AF BF BF CF CF DF EF EF",
            ("Top left", "Top right", "Bottom left", "Bottom middle", "Bottom right", "Out"),
        ),
    ),
    Classic(
        "two-triangles",
        "Two triangles",
        "Every post is even and still there is no walk, because paths that only cross do not meet: "
        "the park is in two pieces.",
        _park([(50, 8), (86, 29), (86, 71), (50, 92), (14, 71), (14, 29)], "AC CE EA BD DF FB"),
    ),
    Classic(
        "spectacles",
        "The spectacles",
        "The path in the middle is the only way across, so one side must be finished before it is taken.",
        _park(
            [(10, 50), (24, 32), (24, 68), (38, 50), (62, 50), (76, 32), (76, 68), (90, 50)],
            "AB AC BD CD DE EF EG FH GH",
        ),
    ),
    Classic(
        "dominoes",
        "A ring of dominoes",
        "Each path is a domino and each loop a double; a loop counts twice, so every post is even "
        "and all 15 dominoes up to double four make one ring.",
        _park(
            [(50, 20), (81, 43), (69, 79), (31, 79), (19, 43)],
            "AA AB AC AD AE BB BC BD BE CC CD CE DD DE EE",
            ("Blank", "One", "Two", "Three", "Four"),
        ),
    ),
    Classic(
        "cube",
        "The cube",
        "All eight corners are odd, so its edges take four strokes of a pen, or three more paths.",
        _park(
            [(12, 12), (88, 12), (88, 88), (12, 88), (34, 34), (66, 34), (66, 66), (34, 66)],
            "AB BC CD DA EF FG GH HE AE BF CG DH",
        ),
    ),
    Classic(
        "three-squares",
        "Three squares",
        "Wherever two outlines cross, four paths meet, so any chain of overlapping shapes takes one stroke.",
        _park(
            [
                *[(10, 10), (46, 10), (10, 46), (46, 46), (32, 32), (68, 32), (32, 68), (68, 68)],
                *[(54, 54), (90, 54), (54, 90), (90, 90), (46, 32), (32, 46), (68, 54), (54, 68)],
            ],
            "AB BM MD DN NC CA EM MF FO OH HP PG GN NE IO OJ JL LK KP PI",
        ),
    ),
)
