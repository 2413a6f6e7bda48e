from pathlib import Path

import pytest

from feederscan.grid.geodesy import METRES_PER_DEGREE
from feederscan.reports.exports import export
from tests.grid.network_files import read, write_geojson
from tests.reports.published import finding, pole, published, summary

HOSTILE = "</title></script><img src=probe.png onerror=\"document.title='run'\">{{7*7}}"


@pytest.fixture
def show(browser, tmp_path):
    """Opens the first file of an export. The test fails if a page logs an error or asks for anything but pages."""
    page, requests, errors = browser.new_page(), [], []
    page.on("request", lambda request: requests.append(request.url))
    page.on("console", lambda message: errors.append(message.text))
    page.on("pageerror", lambda error: errors.append(error))

    def show(report, to="report.html"):
        page.goto(Path(export(report, "html", str(tmp_path / to))[0]).as_uri())
        return page

    yield show
    page.close()
    assert [url for url in requests if not (url.startswith("file:") and url.endswith(".html"))] == []
    assert errors == []


def test_a_feeder_page(show):
    findings = [
        finding("b", priority="low", pole_id=None, candidates=["P2", "P10"]),
        finding("a"),
        finding("c", status="rejected"),
    ]
    poles = [pole("00123", "defect"), pole("P10", "not_seen"), pole("P2", "not_seen"), pole("P3", "clear")]
    page = show(published(findings, poles, note="Synthetic footage", failed_files=[("x.MP4", "cut short")]))
    assert page.inner_text(".verdict").startswith("2 open findings, 1 of high priority. 2 of 4 poles still need")
    assert page.locator("article h3").all_inner_texts() == [
        "1. Pole 00123: broken insulator",
        "2. Pole uncertain: P2 or P10: broken insulator",
        "3. Pole 00123: broken insulator",
    ]
    assert page.locator(".tiles b").all_inner_texts() == ["1", "1", "0", "0", "2"]
    assert page.locator(".alike li").all_inner_texts() == ["P2", "P10"]
    assert page.evaluate("[...document.images].map(image => image.naturalWidth)") == [48] * 3
    text = page.inner_text("body")
    for said in (
        "Synthetic footage",
        "DJI_0001.MP4 at 1:15",
        "missed 12.5%",
        "sound crossarm",
        "cut short",
        "why clear",
    ):
        assert said in text


def test_nothing_assessed_reads_as_not_inspected(show):
    page = show(published([], [pole("1", "not_seen"), pole("2", "clear", feeder="South")], miss_rate=None), "pages")
    assert page.locator(".feeders td:nth-child(2)").all_inner_texts() == ["Not inspected", "None in what was assessed"]
    page.click("text=North")
    assert page.inner_text(".verdict").startswith("Not inspected.")
    assert "has not been measured" in page.inner_text("#scope")


def test_with_no_network_and_no_positions(show):
    page = show(published([finding(feeder=None, pole_id=None, lat=None, lon=None, first_seen=None, last_seen=None)]))
    assert "how much of it was missed is unknown" in page.inner_text(".verdict")
    assert page.locator("#map").count() == 0
    assert "undated" in page.inner_text("article")


def test_the_map_is_north_up_and_true_to_its_scale_bar(show, tmp_path):
    step = 1000 / METRES_PER_DEGREE
    poles = [
        pole("O", "clear", lat=60, lon=10),
        pole("N", "clear", lat=60 + step, lon=10),
        pole("E", "clear", lat=60, lon=10 + 2 * step),
    ]
    network = read(write_geojson(tmp_path / "North.geojson", (f"LINESTRING (10 60, 10 {60 + step})", {})))
    page = show(published([], poles, network=network))

    def box(selector):
        return page.eval_on_selector(selector, "shape => shape.getBoundingClientRect().toJSON()")

    for _ in range(2):
        origin, north, east = (box(f".pole:has(text:text-is('{name}')) use") for name in "ONE")
        pixels_per_km = 1000 * box("#map .scale path")["width"] / float(page.text_content("#map .scale text")[:-2])
        assert origin["y"] - north["y"] == pytest.approx(pixels_per_km, rel=0.02)
        assert east["x"] - origin["x"] == pytest.approx(pixels_per_km, rel=0.02)
        assert box("#map .spans")["height"] == pytest.approx(pixels_per_km, rel=0.02)
        page.click("#in")
    page.fill("#find", "e")
    whole, found = box("#map"), box(".found use")
    assert found["x"] == pytest.approx(whole["x"] + whole["width"] / 2, abs=10)


def test_hostile_names_stay_text(show):
    findings = [finding(HOSTILE, feeder=HOSTILE, pole_id=HOSTILE, source=HOSTILE, defect=HOSTILE)]
    poles = [pole(HOSTILE, "defect", feeder=HOSTILE, reason=HOSTILE)]
    feeders = [summary(name, findings, poles) for name in (HOSTILE, "../b")]
    report = published(findings, poles, feeders=feeders, note=HOSTILE, failed_files=[(HOSTILE, HOSTILE)])
    page = show(report, "a #1.html")
    assert page.locator("img").count() == 0
    page.click(".feeders a")
    assert page.inner_text("h1") == page.inner_text(".banner") == page.inner_text("#failed td") == HOSTILE
    assert page.title().startswith(HOSTILE)
    assert page.locator("img").count() == 1
    page.click("text=All feeders")
    assert page.inner_text("h1") == "Inspection reports"


def test_the_policy_blocks_what_a_page_might_ask_for(browser, tmp_path):
    (tmp_path / "probe.js").write_text("document.title = 'run'")
    (path,) = map(Path, export(published([finding()]), "html", str(tmp_path / "a.html")))
    path.write_bytes(path.read_bytes() + b"<script src=probe.js></script><script>document.title = 'run'</script>")
    with browser.new_page() as page:
        page.goto(path.as_uri())
        assert page.title() == "North · inspection report"
