import io
from datetime import UTC, datetime, timedelta
from urllib.parse import quote

import geopandas
import pytest

from feederscan.state.manifest import Snapshot
from tests.reports.scenes import NO_POSITION, lon_lat
from tests.serving.outs import SPRING, SUMMER, Out

ODD = '../Ærø\'s/%20 "x"; DROP TABLE--'
POLES = {"A": (0, 0), "007": (200, 0, "F1", ODD), "C/1": (400, 0, ODD), "D": (600, 0, "unassigned")}


@pytest.fixture(scope="module")
def out(tmp_path_factory):
    out = Out(tmp_path_factory.mktemp("out"), POLES)
    out.film("A", {0: {"broken": 0.8}, 2: {"burned": 0.6}}).film("007", {1: {"missing_cap": 0.9}}, at=SUMMER)
    return out.film("C/1").film("A", {1: "burned"}, at=None, missing=NO_POSITION).scan()


def box(west, east):
    return ",".join(map(str, (*lon_lat(west, -9), *lon_lat(east, 9))))


CAP, BROKEN, BURNED, LOST = ("007", "missing_cap"), ("A", "broken"), ("A", "burned"), (None, "burned")


@pytest.mark.parametrize(
    ("query", "expected"),
    [
        ({}, [CAP, CAP, BROKEN, LOST, BURNED]),
        ({"feeder": "F1"}, [CAP, BROKEN, BURNED]),
        ({"feeder": ODD}, [CAP]),
        ({"feeder": "unassigned"}, [LOST]),
        ({"pole_id": "7"}, []),
        ({"pole_id": "A", "defect": ["burned", "missing_cap"]}, [BURNED]),
        ({"priority": ["low", "medium"]}, [LOST, BURNED]),
        ({"status": "confirmed"}, []),
        ({"since": SUMMER.date()}, [CAP, CAP]),
        ({"until": SPRING.date()}, [BROKEN, BURNED]),
        ({"bbox": box(-50, 50)}, [BROKEN, BURNED]),
        ({"bbox": box(50, -50)}, [CAP, CAP]),
        ({"offset": 2, "limit": 2}, [BROKEN, LOST]),
    ],
)
def test_filters(out, query, expected):
    assert [(row["pole_id"], row["defect"]) for row in out.get("defects", **query)["defects"]] == expected


def test_pages_and_geojson(out):
    first, last = out.get("defects", limit=3), out.get("defects", offset=3, format="geojson")
    assert (first["total"], first["findings"], first["next_offset"], last["next_offset"]) == (5, 4, 3, None)
    assert [feature["geometry"] for feature in last["features"]] == [None, {"type": "Point", "coordinates": [10, 50]}]
    poles = out.get("coverage", state=["clear", "not_seen"], format="geojson")["features"]
    assert sorted(pole["properties"]["pole_id"] for pole in poles) == ["C/1", "D"]


@pytest.mark.parametrize(
    ("query", "status"),
    [
        *((query, 422) for query in ("bbox=1,2,3", "bbox=0,nan,1,2", "bbox=0,91,1,92", "limit=0", "since=May")),
        *((query, 422) for query in ("priority=urgent", "pole=A")),
        ("feeder=f1", 404),
    ],
)
def test_a_mistaken_filter_is_refused(out, query, status):
    assert out.client.get(f"/v1/defects?{query}").status_code == status


def test_each_feeder_has_its_report_and_map(out):
    feeders = {feeder["feeder"]: feeder for feeder in out.get("feeders")["feeders"]}
    assert {name: feeder["open_findings"] for name, feeder in feeders.items()} == {
        "F1": 3,
        ODD: 1,
        "unassigned": 0,
        None: 1,
    }
    assert feeders["unassigned"]["verdict"] == "not inspected"
    for name, feeder in feeders.items():
        report = geopandas.read_parquet(
            io.BytesIO(out.client.get(f"/v1/feeders/{feeder['id']}/report.parquet").content)
        )
        assert len(report) == feeder["open_findings"]
        assert len(out.get(f"feeders/{feeder['id']}/map")["poles"]) == sum(feeder["poles"].values()), name
    assert out.client.get(f"/v1/feeders/{quote('../../_state', safe='')}/report.parquet").status_code == 404


def test_a_poles_views_come_best_first_and_have_pictures(out):
    views = out.get("pole", pole_id="C/1")["views"]
    assert [view["time_s"] for view in views[::3]] == [5, 4, 3, 2, 1, 0]
    for part in ("crop", "frame"):
        assert out.client.get(f"/v1/sightings/{views[0]['sighting_id']}/{part}.jpg").content[:2] == b"\xff\xd8"
    assert out.get("pole", pole_id="D")["views"] == []
    assert len(out.get(f"defects/{out.finding('A', defect='broken')['finding_id']}/sightings")) == 6


def test_a_new_scan_shows_at_once_and_an_old_one_is_overdue(tmp_path):
    out = Out(tmp_path)
    assert (out.get("feeders")["overdue"], out.get("defects")["scanned_at"], out.get("coverage")["total"]) == (
        True,
        None,
        0,
    )
    seen = []
    out.film("A", {0: "broken"}).scan(
        guard=lambda: seen.append((out.get("defects")["total"], out.get("coverage")["total"]))
    )
    assert set(seen) == {(0, 0), (1, 4)}
    for hours, overdue in ((35.9, False), (36.1, True)):
        snapshot = Snapshot(out.store)
        snapshot.commit(snapshot.manifest.model_copy(update={"scanned_at": datetime.now(UTC) - timedelta(hours=hours)}))
        assert out.get("feeders")["overdue"] is overdue


def test_openapi_describes_the_routes(out):
    spec = out.client.get("/openapi.json").json()
    assert {"bbox", "since", "status"} <= {one["name"] for one in spec["paths"]["/v1/defects"]["get"]["parameters"]}
    assert {"finding_id", "priority", "last_seen"} <= set(spec["components"]["schemas"]["Defect"]["properties"])
