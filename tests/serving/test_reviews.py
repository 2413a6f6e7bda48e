import io
import json
import shutil
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta
from pathlib import Path

import cv2
import numpy as np
import pyarrow.parquet as pq
import pytest

from feederscan.errors import BadFileError
from feederscan.reports.exports import export
from feederscan.reports.publish import open_published
from feederscan.state import reviews
from feederscan.storage import Folder
from tests.reports.scenes import NO_POSITION, network
from tests.serving.outs import AUTUMN, POLES, SPRING, SUMMER, Out

WEAK = {0: {"broken": 0.55}}


@pytest.fixture
def out(tmp_path):
    """A has a weak finding, B is healthy, C has a finding and an insulator too blurred to assess, D was not flown."""
    return Out(tmp_path / "out").film("A", WEAK).film("B").film("C", {0: "burned", 2: "blurred"}).scan()


def add(out, pole, defect="missing_cap", **body):
    view = out.get("pole", pole_id=pole)["views"][0]
    return out.post("defects", sighting_id=view["sighting_id"], defect=defect, **body)


@pytest.mark.parametrize(
    ("status", "priority", "state"),
    [("confirmed", "high", "defect"), ("rejected", "medium", "clear"), ("repaired", "medium", "stale")],
)
def test_a_review_shows_everywhere(out, status, priority, state):
    before = out.public("defects", "pole_id", "status")
    out.review("A", status, reviewer="Zoë", note="<b>")
    assert (out.finding("A")["status"], out.finding("A")["priority"], out.state("A")) == (status, priority, state)
    [entry] = out.get(f"defects/{out.finding('A')['finding_id']}")["reviews"]
    assert (entry["reviewer"], entry["note"], entry["status"]) == ("Zoë", "<b>", status)
    [feeder] = out.get("feeders")["feeders"]
    assert (feeder["to_review"], feeder["open_findings"]) == (1, 1 + (status == "confirmed"))
    served = pq.read_table(io.BytesIO(out.client.get("/v1/feeders/F1/report.parquet").content))
    assert served.equals(open_published(out.location).defects)
    assert out.public("defects", "pole_id", "status") == before

    out.scan()
    assert served.equals(pq.read_table(f"{out.location}/defects/F1.parquet"), check_metadata=True)
    assert ("A", status) in out.public("defects", "pole_id", "status")
    assert ("A", state) in out.public("coverage", "pole_id", "state")
    assert out.public("feeders.parquet", "open_findings") == [(feeder["open_findings"],)]


def test_rejecting_clears_only_what_the_footage_supports(out):
    out.review("C", "rejected")
    assert out.state("C") == "unusable"
    out.film("D", WEAK, at=SPRING - timedelta(days=400)).scan().review("D", "rejected")
    assert out.state("D") == "stale"


def test_a_pole_stays_defective_until_its_last_finding_is_closed(out):
    out.film("D", {0: "broken", 2: "burned"}).scan()
    for defect, state in (("broken", "defect"), ("burned", "clear")):
        out.post(f"defects/{out.finding('D', defect=defect)['finding_id']}/reviews", status="rejected")
        assert out.state("D") == state


@pytest.mark.parametrize(
    ("status", "verdict", "at", "expected", "state"),
    [
        ("rejected", {0: {"broken": 0.7}}, SUMMER, "rejected", "clear"),
        ("rejected", {0: {"broken": 0.9}}, SUMMER, "open", "defect"),
        ("rejected", {0: {"broken": 0.9}}, SPRING, "rejected", "clear"),  # new models on the same footage
        ("rejected", {0: {"broken": 0.9}}, SPRING - timedelta(days=9), "rejected", "clear"),
        ("repaired", WEAK, SUMMER, "open", "defect"),
        ("repaired", WEAK, None, "repaired", "stale"),
        ("repaired", WEAK, SPRING - timedelta(days=9), "repaired", "stale"),
        ("repaired", None, SUMMER, "repaired", "clear"),
        ("repaired", {0: "dark"}, SUMMER, "repaired", "unusable"),
        ("confirmed", None, SUMMER, "confirmed", "defect"),
    ],
)
def test_more_footage_after_a_review(out, status, verdict, at, expected, state):
    out.review("A", status)
    out.film("A", verdict, at=at).scan()
    assert (out.finding("A")["status"], out.state("A")) == (expected, state)
    assert ("A", state) in out.public("coverage", "pole_id", "state")


@pytest.mark.parametrize(
    ("score", "later", "flown", "how"),
    [
        (0.97, 0.98, {}, None),
        (0.97, 0.995, {}, "markedly more strongly"),
        (1.0, 1.0, {"views": 12, "end": 12}, None),
        (1.0, 0.93, {"start": 15, "end": 6}, "from much closer"),
        (1.0, 0.6, {"start": 15, "end": 6, "views": 20}, None),
        (1.0, 0.93, {"views": 20}, "in many more views"),
    ],
)
def test_however_sure_a_rejected_finding_was_stronger_evidence_reopens_it(tmp_path, score, later, flown, how):
    out = Out(tmp_path / "out").film("A", {1: {"broken": score}}, path={"end": 16}).scan()
    out.review("A", "rejected")
    for days in range(3):  # flights that are each no stronger add up to nothing
        out.film("A", {1: {"broken": later}}, at=SUMMER + timedelta(days=days), path={"end": 16} | flown)
    case = out.scan().get(f"defects/{out.finding('A')['finding_id']}")
    assert (case["status"], out.state("A")) == (("open", "defect") if how else ("rejected", "clear"))
    assert case["reopened"] == (how and f"rejected, but a later flight shows it {how}")


def test_a_reopened_finding_shows_the_later_flight_and_can_be_closed_again(out):
    out.review("A", "repaired")
    stale = out.finding("A")
    out.film("A", {0: {"broken": 0.51}}, at=SUMMER).scan()
    case = out.get(f"defects/{stale['finding_id']}")
    assert "later flight" in case["reopened"]
    assert case["views"][0]["captured_at"].startswith(str(SUMMER.date()))
    unseen = {"status": "repaired", "last_seen": stale["last_seen"]}
    assert out.client.post(f"/v1/defects/{stale['finding_id']}/reviews", json=unseen).status_code == 409
    out.review("A", "repaired", last_seen=case["last_seen"])
    assert out.scan().finding("A")["status"] == "repaired"
    assert out.film("A", WEAK, at=AUTUMN).scan().finding("A")["status"] == "open"


def test_another_kind_of_defect_is_not_covered(out):
    out.review("A", "rejected")
    out.film("A", {0: "burned"}, at=SUMMER).scan()
    assert (out.finding("A", status="open")["defect"], out.state("A")) == ("burned", "defect")


def test_subtitles_that_come_late_reopen_nothing(tmp_path):
    out = Out(tmp_path / "out").film("A", WEAK, missing=("captured_at",)).scan()
    out.review("A", "repaired")
    assert out.film("A", WEAK).scan().finding("A")["status"] == "repaired"


@pytest.mark.parametrize(
    ("first", "second", "merged"),
    [("rejected", None, "open"), (None, "repaired", "open"), ("rejected", "confirmed", "confirmed")],
)
def test_after_a_merge_open_outranks_closed(tmp_path, first, second, merged):
    out = Out(tmp_path / "out").film("A", WEAK).scan().film("A", WEAK, at=SUMMER, missing=NO_POSITION).scan()
    ids = [row["finding_id"] for row in sorted(out.get("defects")["defects"], key=lambda row: row["last_seen"])]
    for finding_id, status in zip(ids, (first, second), strict=True):
        if status:
            out.post(f"defects/{finding_id}/reviews", status=status)
    out.film("A", WEAK, at=SUMMER).scan()
    case = out.get(f"defects/{ids[1]}")
    assert (case["finding_id"], case["aliases"], case["status"]) == (ids[0], [ids[1]], merged)
    out.post(f"defects/{ids[1]}/reviews", status="rejected")
    assert out.scan().finding("A")["status"] == "rejected"


def test_undoing_gives_back_what_stood_before(out):
    relabel, rejection = out.review("A", defect="burned"), out.review("A", "rejected")
    out.scan().review("A", undoes=rejection["review_id"])
    assert (out.finding("A")["status"], out.finding("A")["defect"], out.state("A")) == ("confirmed", "burned", "defect")
    out.review("A", undoes=relabel["review_id"])
    assert (out.finding("A")["status"], out.finding("A")["defect"]) == ("open", "broken")
    again = out.client.post(f"/v1/defects/{relabel['finding_id']}/reviews", json={"undoes": relabel["review_id"]})
    assert again.status_code == 409
    assert len(list(out.store.list(reviews.FOLDER))) == 4


def test_a_defects_name_is_read_in_any_spelling_and_a_slip_is_refused(out):
    finding_id = out.review("A", defect="Missing cap")["finding_id"]
    assert (out.finding("A")["defect"], out.finding("A")["priority"]) == ("missing_cap", "high")
    assert out.client.get("/v1/defects", params={"defect": "Missing-Cap"}).json()["total"] >= 1
    slips = (
        out.client.post(f"/v1/defects/{finding_id}/reviews", json={"defect": "brokn"}),
        out.client.get("/v1/defects?defect=brokn"),
    )
    assert all(reply.status_code == 422 and "did you mean broken" in reply.text for reply in slips)


@pytest.mark.parametrize("point", [None, (100, 2100)], ids=["on an insulator", "off the insulators"])
def test_an_added_defect_and_a_relabel_survive(out, tmp_path, point):
    out.review("A", defect="bird_nest")
    added = add(out, "B", point=point)

    def check(a, b):
        assert (out.finding(a)["defect"], out.finding(a)["status"]) == ("bird_nest", "confirmed")
        row = out.finding(b)
        assert (row["finding_id"], row["defect"], row["priority"]) == (added["finding_id"], "missing_cap", "high")
        assert (row["status"], row["feeder"], out.state(b)) == ("confirmed", "F1", "defect")
        assert out.client.get(f"/v1/defects/{row['finding_id']}/crop.jpg").content[:2] == b"\xff\xd8"
        published = open_published(out.location)
        assert cv2.imdecode(np.frombuffer(published.read_crop(row["crop"]), np.uint8), cv2.IMREAD_COLOR).size
        for format in ("csv", "geojson", "kml", "html"):
            written = export(published, format, f"{tmp_path}/{format}/")
            assert any(row["finding_id"] in Path(path).read_text() for path in written)

    check("A", "B")
    out.film("A", {0: "broken"}).film("B", gps=(0.3, 0)).film("B", at=SUMMER).scan()
    check("A", "B")
    assert out.store.stat(out.finding("B")["crop"])
    out.network = network({f"new-{name}": place for name, place in POLES.items()})
    out.scan()
    check("new-A", "new-B")


@pytest.mark.parametrize("scanned", [False, True])
def test_an_added_defect_can_be_undone(out, scanned):
    added = add(out, "B")
    if scanned:
        out.scan()
    out.review("B", undoes=added["review_id"])
    assert (out.get("defects", pole_id="B")["total"], out.state("B")) == (0, "clear")
    assert out.scan().public("defects", "pole_id") == [("A",), ("C",)]
    add(out, "B")
    assert out.state("B") == "defect"


def test_models_that_learn_an_added_defect_do_not_repeat_it(out):
    added = add(out, "B")
    add(out, "B")
    assert out.film("B", {0: "missing_cap"}).scan().finding("B")["finding_id"] == added["finding_id"]
    assert out.finding("B")["sightings"] == 6


@pytest.mark.parametrize(
    ("verdict", "rows"), [({0: "broken"}, 1), ({2: "broken"}, 2), ({0: "burned"}, 2), ({0: "broken", 1: "broken"}, 2)]
)
def test_a_later_flight_that_flags_an_added_defect_does_not_repeat_it(out, verdict, rows):
    leftmost = min(out.get("pole", pole_id="B")["views"], key=lambda view: view["x0"])
    added = out.post("defects", sighting_id=leftmost["sighting_id"], defect="broken")["finding_id"]
    out.film("B", verdict, at=SUMMER, gps=(2, -1))
    for again in ({}, {"report": {"feeder_pattern": "(x)"}}):
        assert out.scan(**again).get("defects", pole_id="B")["total"] == rows
        case = out.get(f"defects/{added}")
        assert (case["status"], case["first_seen"][:10]) == ("confirmed", str(SPRING.date()))
        merged = verdict.get(0) == "broken"
        assert (len(case["views"]), case["change"]) == ((7, "persisting") if merged else (1, "new"))


def test_an_added_defect_that_was_repaired_reopens_when_a_later_flight_flags_it(out):
    added = add(out, "B", "broken")
    out.review("B", "repaired")
    out.film("B", dict.fromkeys(range(3), "broken"), at=SUMMER).scan()
    assert "later flight" in out.get(f"defects/{added['finding_id']}")["reopened"]
    assert out.get("defects", pole_id="B")["total"] == 3


def test_a_review_made_during_a_scan_is_kept(out):
    made = []
    out.film("D").scan(guard=lambda: made or made.append(out.review("A", "rejected")))
    assert (out.finding("A")["status"], out.state("D")) == ("rejected", "clear")


def test_replicas_on_s3_see_each_other(s3_bucket):
    out = Out(f"{s3_bucket}/out").film("A", WEAK).scan()
    path, replicas = f"/v1/defects/{out.finding('A')['finding_id']}", [out.client, out.replica()]
    for turn, status in enumerate(["rejected", "repaired", "open", "confirmed"]):
        replicas[turn % 2].post(f"{path}/reviews", json={"status": status})
        assert replicas[1 - turn % 2].get(path).json()["status"] == status
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda n: replicas[n % 2].post(f"{path}/reviews", json={"status": "rejected"}), range(8)))
    assert [len(replica.get(path).json()["reviews"]) for replica in replicas] == [12, 12]


def test_a_replica_with_a_wrong_clock_is_heard_and_answered(out):
    entry = out.review("A", "rejected")
    out.get("feeders")
    [stored] = out.store.list(reviews.FOLDER)
    ahead = f"{int(entry['review_id'][:20]) + 10**14:020d}-00000000"
    fields = json.loads(out.store.read(stored.key)) | {"review_id": ahead, "status": "repaired"}
    out.store.write(f"{reviews.FOLDER}/2099-01-01/00/00/{ahead}.json", json.dumps(fields).encode())
    out.store.write(reviews.LATEST, ahead.encode())
    assert out.finding("A")["status"] == "repaired"
    out.review("A", "confirmed")
    assert out.finding("A")["status"] == "confirmed"


def test_reviews_that_a_scan_has_folded_are_not_fetched_again(out, monkeypatch):
    out.review("A", "rejected")
    last = out.scan().review("C", "confirmed")
    read, keys = Folder.read, []
    monkeypatch.setattr(Folder, "read", lambda self, key, *more: keys.append(key) or read(self, key, *more))
    assert open_published(out.location).defects["status"].to_pylist() == ["confirmed", "rejected"]
    assert [Path(key).stem for key in keys if key.startswith(f"{reviews.FOLDER}/")] == [last["review_id"]]


def test_a_stored_review_of_format_1_still_reads(out):
    out.review("A", "confirmed")
    shutil.rmtree(out.store.locate(reviews.FOLDER))
    finding_id, review_id = out.finding("A")["finding_id"], "01790000000000000000-0123abcd"
    text = (Path(__file__).parent / "review-1.json").read_text().replace("FINDING", finding_id)
    out.store.write(f"{reviews.FOLDER}/2026-09-21/14/13/{review_id}.json", text.encode())
    assert out.replica().get(f"/v1/defects/{finding_id}").json()["status"] == "repaired"


@pytest.mark.parametrize(("text", "cause"), [(b'{"format_v', "damaged"), (b'{"format_version": 2}', "newer")])
def test_an_unreadable_review_is_never_passed_over(out, text, cause):
    out.store.write(f"{reviews.FOLDER}/.DS_Store", b"\0")
    open_published(out.location)
    out.store.write(f"{reviews.FOLDER}/{'1' * 20}-00000000.json", text)
    with pytest.raises(BadFileError, match=f"00000000.json .*{cause}"):
        open_published(out.location)


@pytest.mark.parametrize(
    "body",
    [
        {},
        {"status": "fine"},
        {"status": "rejected", "undoes": "1"},
        {"defect": "<b>"},
        {"defect": "healthy"},
        {"state": "x"},
    ],
)
def test_a_review_that_makes_no_sense_is_refused(out, body):
    assert out.client.post(f"/v1/defects/{out.finding('A')['finding_id']}/reviews", json=body).status_code == 422
    assert out.client.post("/v1/defects/nothing/reviews", json={"status": "rejected"}).status_code == 404
    assert not list(out.store.list(reviews.FOLDER))
