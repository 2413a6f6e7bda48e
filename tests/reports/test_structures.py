from datetime import timedelta

from tests.reports.scenes import MAY, Archive, approach, crossarm, network, states

POLES = network({"P1": (0, 0), "P2": (40, 0)})
ROTTEN = {"structure_score": 0.9, "structure_x": 1000, "structure_y": 500}


def test_a_defective_structure_is_one_finding_on_its_pole_from_flight_to_flight():
    archive = Archive().film(approach(), crossarm(), {0: "broken"}, **ROTTEN)
    archive.film(approach(40), crossarm(40), source="F1/b.MP4", structure_score=0.1)
    first = archive.report(POLES)
    rows = {row["defect"]: row for row in first.defects.to_pylist()}
    assert len(first.defects) == 2 and states(first) == {"P1": "defect", "P2": "clear"}
    assert [rows["structure"][name] for name in ("pole_id", "sightings", "defect_x")] == ["P1", 6, 1000]
    assert set(first.sightings["condition"].to_pylist()) == {"healthy", "broken"}

    archive.film(approach(heading=180), crossarm(), source="F1/c.MP4", at=MAY + timedelta(days=9), **ROTTEN)
    [again] = [row for row in archive.report(POLES, first).defects.to_pylist() if row["defect"] == "structure"]
    assert (again["finding_id"], again["change"]) == (rows["structure"]["finding_id"], "persisting")


def test_one_odd_frame_raises_no_structure_finding():
    archive = Archive().film(approach(), crossarm(), structure_score=0.1)
    archive.views[3] |= ROTTEN
    assert len(archive.report(POLES).defects) == 0


def test_a_normal_structure_clears_no_pole():
    report = Archive().film(approach(), crossarm(), lambda *_: "blurred", structure_score=0.01).report(POLES)
    assert states(report) == {"P1": "unusable", "P2": "not_seen"}


def test_unrelated_photos_of_structures_are_findings_of_their_own():
    missing = ("lat", "lon", "captured_at")
    report = Archive().film(approach(views=2), crossarm(), source="F1/a.jpg", missing=missing, **ROTTEN).report()
    assert report.defects["defect"].to_pylist() == ["structure"] * 2
