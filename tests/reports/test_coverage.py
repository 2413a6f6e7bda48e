"""A pole is clear only when it was examined and found healthy."""

from datetime import timedelta

import pytest

from tests.reports.scenes import MAY, NOW, Archive, approach, crossarm, network, rows, sighting, states

POLES = network({"it": (0, 0), "after": (0, 40)})
JUNE = MAY + timedelta(days=30)


def row_of(report, pole_id="it"):
    (row,) = [row for row in report.coverage.to_pylist() if row["pole_id"] == pole_id]
    return row


def flown(verdict=None, **how):
    return Archive().film(approach(), crossarm(), verdict, **how)


def test_a_healthy_pole_is_clear_and_says_what_was_looked_for():
    report = flown().report(POLES)
    seen, unseen = row_of(report), row_of(report, "after")
    assert (seen["state"], seen["insulators_found"], seen["insulators_assessed"]) == ("clear", 3, 3)
    assert (seen["checked_for"], seen["last_seen"]) == (["broken", "burned", "missing_cap"], MAY + timedelta(seconds=5))
    assert [unseen[name] for name in ("state", "insulators_found", "last_seen", "checked_for")] == [
        "not_seen",
        None,
        None,
        [],
    ]


def test_one_good_view_of_each_insulator_is_enough():
    assert states(flown(lambda view, at: "healthy" if view == at + 3 else "blurred").report(POLES))["it"] == "clear"


@pytest.mark.parametrize(("reason", "words"), [("blurred", "blurred"), ("small", "too distant"), ("dark", "too dark")])
def test_one_insulator_that_was_never_assessed_makes_the_pole_unusable(reason, words):
    row = row_of(flown({1: reason}).report(POLES))
    assert (row["state"], row["reason"]) == ("unusable", f"1 of 3 insulators not assessed: {words}")


@pytest.mark.parametrize("missed", range(1, 5))
def test_missed_boxes_do_not_pass_an_unassessed_insulator_off_as_its_neighbour(missed):
    def verdict(view, at):
        return None if (view, at) in {(missed, 0), (missed + 1, 2)} else "blurred" if at == 0 else "healthy"

    level = [(east, 0, 10) for east in (-0.7, 0, 0.7)]
    assert states(Archive().film(approach(), level, verdict).report(POLES))["it"] == "unusable"


@pytest.mark.parametrize("verdict", ["blurred", "broken", "healthy"])
def test_a_false_box_in_one_frame_changes_nothing(verdict):
    archive = Archive().film(approach(views=12), crossarm())
    for view, x in ((4, 2200), (8, 300)):
        archive.sightings.append(sighting(archive.views[view]["frame_id"], [x, 1000, x + 20, 1040], 20, verdict))
    report = archive.report(POLES)
    assert states(report) == {"it": "clear", "after": "not_seen"}
    assert row_of(report)["insulators_found"] == 3


def test_a_pole_seen_small_in_the_background_is_unusable_but_does_not_undo_its_inspection():
    both = crossarm() + crossarm(north=40)
    archive = Archive().film(approach(), both, lambda _, at: "small" if at > 2 else "healthy", at=JUNE)
    assert states(archive.report(POLES)) == {"it": "clear", "after": "unusable"}
    archive.film(approach(north=40), crossarm(north=40), source="F1/b.MP4")
    assert states(archive.report(POLES)) == {"it": "clear", "after": "clear"}


@pytest.mark.parametrize("reason", ["blurred", "small"])
def test_the_latest_flight_decides(reason):
    bad = dict.fromkeys(range(3), reason)
    assert states(flown().film(approach(), crossarm(), bad, at=JUNE).report(POLES))["it"] == "unusable"
    assert states(flown(bad).film(approach(), crossarm(), at=JUNE).report(POLES))["it"] == "clear"


def test_clear_turns_stale_after_the_inspection_interval():
    assert states(flown().report(POLES, now=MAY + timedelta(days=364)))["it"] == "clear"
    assert states(flown().report(POLES, now=MAY + timedelta(days=366)))["it"] == "stale"
    assert states(flown().report(POLES, inspection_interval_days=90))["it"] == "stale"


@pytest.mark.parametrize("at", [None, NOW + timedelta(days=900)])
def test_footage_without_a_credible_date_raises_findings_but_refreshes_nothing(at):
    assert states(flown(at=at).report(POLES))["it"] == "unusable"
    assert states(flown({0: "broken"}, at=at).report(POLES))["it"] == "defect"
    old = flown(at=MAY - timedelta(days=800)).film(approach(), crossarm(), at=at, source="F1/b.MP4")
    assert states(old.report(POLES))["it"] == "stale"


def test_a_video_that_breaks_off_clears_only_the_poles_it_had_finished():
    archive = Archive().film(
        approach() + approach(north=40),
        crossarm() + crossarm(north=40),
        lambda view, at: view // 6 == at // 3 and "healthy",
    )
    assert states(archive.report(POLES)) == {"it": "clear", "after": "clear"}
    broken_off = archive.report(POLES, incomplete={archive.views[0]["content_key"]})
    assert states(broken_off) == {"it": "clear", "after": "unusable"}
    for view in archive.views[4:]:
        view["time_s"] += 60  # a chunk in the middle was not scanned
    assert "breaks off" in row_of(archive.report(POLES, incomplete={archive.views[0]["content_key"]}))["reason"]


@pytest.mark.parametrize(("exposure", "state"), [(0.5, "not_seen"), (0.03, "unusable")])
def test_frames_without_insulators_clear_nothing(exposure, state):
    report = Archive().film(approach(), [], exposure=exposure).report(POLES)
    assert states(report) == {"it": state, "after": "not_seen"}
    assert [(one.feeder, one.frames, one.verdict) for one in report.feeders] == [("F1", 6, "not inspected")]


def test_summaries_cover_every_feeder_of_the_network():
    poles = network({"it": (0, 0, "A"), "b": (0, 300, "B"), "c": (0, 600, "C")})
    archive = flown({0: "broken", 1: "blurred"}).film(approach(north=300), crossarm(north=300), source="x/b.MP4")
    summaries = [
        (one.feeder, one.frames, one.insulators_found, one.insulators_assessed, one.verdict, one.poles["not_seen"])
        for one in archive.report(poles).feeders
    ]
    assert summaries == [
        ("A", 6, 3, 2, "1 open finding", 0),
        ("B", 6, 3, 3, "no defects found", 0),
        ("C", 0, 0, 0, "not inspected", 1),
    ]


def test_without_a_network_summaries_follow_the_folders():
    archive = (
        flown(source="North/a.MP4").film(approach(), [], source="South/a.MP4").film(approach(), [], source="a.MP4")
    )
    report = archive.report()
    verdicts = [(one.feeder, one.verdict) for one in report.feeders]
    assert verdicts == [("North", "no defects found"), ("South", "not inspected"), (None, "not inspected")]
    assert rows(report.coverage, "pole_id") == []


def test_a_pole_is_not_clear_while_an_insulator_was_only_ever_cut_by_the_frame():
    def coverage(heading):
        cameras = [(0, -far, 10, heading, 0) for far in (10.1, 10.05, 10)]
        [row] = Archive().film(cameras, crossarm()).report(network({"P1": (0, 0)})).coverage.to_pylist()
        return row["state"], row["insulators_found"], row["reason"]

    assert coverage(-25)[:2] == ("clear", 3)
    assert coverage(-31.5) == ("unusable", 3, "an insulator was never wholly in the frame")


def test_a_feeder_with_gaps_is_never_called_free_of_defects():
    assert [one.verdict for one in flown().report(POLES).feeders] == ["partly inspected"]
    assert [one.verdict for one in flown({1: "blurred"}).report().feeders] == ["partly inspected"]
