import base64
import csv
import io
import json
import re
import zipfile
from pathlib import Path
from xml.etree import ElementTree

import geopandas
import pyarrow as pa
import pytest
from hypothesis import given
from hypothesis import strategies as st

from feederscan.errors import FeederscanError
from feederscan.reports.exports import FORMATS, earth, export
from feederscan.reports.exports.tables import as_csv
from tests.reports.published import finding, pole, published, read_crop

REPORT = published(
    [
        finding("low", priority="low", feeder="São", pole_id=None, candidates=["a", "b"], lat=None, lon=None),
        finding("closed", status="repaired", crop="gone.jpg"),
        finding("high"),
    ],
    [pole("00123", "defect"), pole("7", "not_seen")],
    note="Synthetic <footage>",
)


def rows_of(data, separator=","):
    return list(csv.reader(io.StringIO(data.decode("utf-8-sig"), newline=""), delimiter=separator))


@pytest.mark.parametrize(
    ("format", "to", "names"),
    [
        ("csv", "a/b.CSV", ["a/b.CSV", "a/b-coverage.CSV"]),
        ("csv", "v1.2", ["v1.2/defects.csv", "v1.2/coverage.csv"]),
        ("geojson", "a.json/", ["a.json/defects.geojson", "a.json/coverage.geojson"]),
        ("kml", "a.kmz", ["a.kmz", "a-coverage.kmz"]),
        ("html", "a", ["a/index.html", "a/Sao~.html", "a/North.html"]),
        ("html", "a.html", ["a.html", "a-feeders/Sao~.html", "a-feeders/North.html"]),
    ],
)
def test_what_is_written_where(tmp_path, format, to, names):
    written = export(REPORT, format, f"{tmp_path}/{to}")
    assert [re.sub(r"~\w+", "~", str(Path(path).relative_to(tmp_path))) for path in written] == names
    assert {str(path) for path in tmp_path.rglob("*") if path.is_file()} == set(written)


@pytest.mark.parametrize(("format", "to", "cause"), [("csv", "a.kml", "named like a kml"), ("pdf", "a", "choose one")])
def test_a_contradiction_is_refused(tmp_path, format, to, cause):
    with pytest.raises(FeederscanError, match=cause):
        export(REPORT, format, str(tmp_path / to))


@pytest.mark.parametrize("format", FORMATS)
def test_an_empty_report_is_still_written(tmp_path, format):
    first = Path(export(published(), format, str(tmp_path))[0]).read_text("utf-8")
    assert {"csv": "finding_id", "geojson": '"features"', "kml": "</kml>", "html": "Not inspected"}[format] in first


def test_csv_for_excel(tmp_path):
    data = Path(export(REPORT, "csv", str(tmp_path))[0]).read_bytes()
    assert data.startswith(b"\xef\xbb\xbf")
    header, *rows = rows_of(data)
    high, low, closed = (dict(zip(header, row, strict=True)) for row in rows)
    assert [row["finding_id"] for row in (high, low, closed)] == ["high", "low", "closed"]
    assert (high["pole_id"], high["lat"], high["confidence"]) == ("00123\t", "-28.5", "0.91")
    assert (high["last_seen"], high["note"]) == ("2026-05-04 10:30:00", "Synthetic <footage>")
    assert (low["feeder"], low["lat"], low["candidates"]) == ("São", "", "a | b")


def test_only_text_that_a_spreadsheet_would_change_is_marked():
    kept, marked = ["1108", "0", "HV-1", "1_TAP2_1", "May"], ["007", "1.10", "3-4", "12E3", "MAR-1", "1" * 16]
    cells = [row[0] for row in rows_of(as_csv(pa.table({"id": kept + marked}), None))[1:]]
    assert cells == kept + [f"{text}\t" for text in marked]


@given(st.text('=+-@;,"\t\r\n a1', min_size=1, max_size=8), st.sampled_from(",;"))
def test_no_cell_is_a_formula(text, separator):
    rows = rows_of(as_csv(pa.table({"first": [text], "second": [text]}), None), separator)
    assert not any(cell.lstrip().startswith(tuple("=+-@")) for row in rows for cell in row)


def test_geojson_opens_in_a_gis(tmp_path):
    defects, coverage = export(REPORT, "geojson", str(tmp_path))
    frame = geopandas.read_file(defects)
    assert [point and point.wkt for point in frame.geometry] == ["POINT (-52.25 -28.5)", None, "POINT (-52.25 -28.5)"]
    assert frame.pole_id[0] == "00123"
    unseen = json.loads(Path(coverage).read_bytes())["features"][1]["properties"]
    assert (unseen["state"], unseen["insulators_found"]) == ("not_seen", None)


def balloons(kml):
    marks = ElementTree.fromstring(kml).findall(".//{*}Placemark")
    return {mark.findtext("{*}name"): mark.findtext("{*}description") for mark in marks}


def test_kml_carries_the_crops(tmp_path):
    defects, coverage = (balloons(Path(path).read_bytes()) for path in export(REPORT, "kml", str(tmp_path)))
    picture = re.search('base64,([^"]+)', defects["Pole 00123: broken insulator (high)"])[1]
    assert base64.b64decode(picture) == read_crop("")
    assert "picture is missing" in defects["Pole 00123: broken insulator (repaired)"]
    assert "Pole uncertain: a or b: broken insulator (low)" in defects
    assert coverage["7: not seen"] == "why not_seen"
    points = geopandas.read_file(tmp_path / "defects.kml", layer="North").geometry
    assert (points[0].x, points[0].y) == (-52.25, -28.5)


def test_kml_has_pictures_of_only_the_most_urgent_findings(tmp_path, monkeypatch):
    monkeypatch.setattr(earth, "MOST_PICTURES", 1)
    report = published([finding("a", priority="low", crop="crops/a.jpg"), finding("b", crop="crops/b.jpg")])
    found = balloons(Path(export(report, "kml", str(tmp_path))[0]).read_bytes())
    assert "base64" in found["Pole 00123: broken insulator (high)"]
    assert "Its picture is crops/a.jpg" in found["Pole 00123: broken insulator (low)"]


def test_kmz_packs_the_crops(tmp_path):
    with zipfile.ZipFile(export(REPORT, "kml", str(tmp_path / "a.kmz"))[0]) as archive:
        balloon = balloons(archive.read("doc.kml"))["Pole 00123: broken insulator (high)"]
        assert archive.read(re.search('src="([^"]+)', balloon)[1]) == read_crop("")


def test_names_stay_text_in_kml(tmp_path):
    name = "]]></name><b>&\x01"
    report = published([finding(feeder=name, pole_id=name, source=name)], note=name)
    ((title, balloon),) = balloons(Path(export(report, "kml", str(tmp_path))[0]).read_bytes()).items()
    assert title.startswith("Pole ]]></name><b>&")
    assert "]]&gt;&lt;/name&gt;&lt;b&gt;&amp;" in balloon
    assert "</name>" not in balloon
