import re

from hypothesis import given
from hypothesis import strategies as st

from feederscan.reports.filenames import feeder_stems

AWKWARD = ["unassigned", "Unassigned", "index", "CON", "nul", "a/b", "a-b", "..", ".a", "_a", "é", "e\u0301", "", "a "]


def test_ordinary_names_stay():
    names = ["HV-1", "North", "feeder_12", "1_TAP2_1", "Mill Road"]
    assert feeder_stems([*names, None]) == {name: name for name in names} | {None: "unassigned"}


def test_other_names_stay_readable():
    stems = feeder_stems(["São João/2", "north", "North", "東"])
    assert [stem.partition("~")[0] for stem in stems.values()] == ["Sao-Joao-2", "north", "North", "feeder"]


@given(st.lists(st.text() | st.text("aA./ ", max_size=3) | st.text("ab", min_size=250)))
def test_every_feeder_has_a_safe_file_of_its_own(names):
    names = [*names, *AWKWARD, None]
    names += feeder_stems(names).values()
    stems = feeder_stems(names)
    assert len({stem.lower() for stem in stems.values()}) == len(set(names))
    assert all(re.fullmatch(r"[A-Za-z0-9][\w ~-]{0,99}(?<! )", stem, re.ASCII) for stem in stems.values())
    assert not {"con", "nul", "index"} & {stem.lower() for stem in stems.values()}
    assert feeder_stems(reversed(names)) == stems
