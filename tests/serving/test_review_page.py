import socket
import threading
from datetime import UTC, datetime, timedelta

import pytest
import uvicorn
from fastapi.responses import JSONResponse
from playwright.sync_api import expect

from feederscan.serving.review_page import PAGE
from feederscan.state.manifest import Snapshot
from tests.serving.outs import SUMMER, Out, application

HOSTILE = "</title><img src=probe.png onerror=\"document.title='run'\">#?%"
POLES = {"A": (0, 0), "B": (200, 0), "C": (400, 0), HOSTILE: (600, 0, HOSTILE)}
expect.set_options(timeout=30_000)


@pytest.fixture
def out(tmp_path):
    out = Out(tmp_path, POLES).film("A", {0: {"broken": 0.99}}).film("B", {0: "broken"}).film("C")
    return out.film(HOSTILE, {1: "burned"}, source=f"{HOSTILE}.MP4").scan()


@pytest.fixture
def page(browser, out):
    """The test fails if the page raises, breaks its own policy, or asks for anything but its files and the API."""
    app = application(out.location)

    @app.middleware("http")
    async def guard(request, call_next):
        if request.url.path.startswith("/v1") and request.headers.get("Authorization") != "Bearer s3/cret":
            return JSONResponse({"detail": "No."}, 401)
        return await call_next(request)

    with socket.create_server(("127.0.0.1", 0)) as listener:
        server, address = (
            uvicorn.Server(uvicorn.Config(app, log_level="error")),
            "http://{}:{}/".format(*listener.getsockname()),
        )
        thread = threading.Thread(target=server.run, args=([listener],))
        thread.start()
        page, requests, errors = browser.new_page(base_url=address), [], []
        page.on("request", lambda request: requests.append(request.url))
        page.on("console", lambda message: "Content Security" in message.text and errors.append(message.text))
        page.on("pageerror", lambda error: errors.append(error))
        yield page
        page.close()
        server.should_exit = True
        thread.join()
    assert [
        url for url in requests if url != address and not url.startswith((f"{address}v1/", f"{address}page/"))
    ] == []
    assert errors == []


def showing(page, what):
    expect(page.locator("#stage")).to_have_attribute("data-shown", what)


def test_clearing_the_queue_by_keys(page, out):
    a, b, hostile = (out.finding(pole)["finding_id"] for pole in ("A", "B", HOSTILE))
    one_at_a_time = (PAGE / "queue.js").read_text().replace("PAGE = 200", "PAGE = 1").replace("LOW = 20", "LOW = 0")
    page.route("**/queue.js", lambda route: route.fulfill(body=one_at_a_time, content_type="text/javascript"))
    page.goto("/#token=s3%2Fcret")
    showing(page, a)
    assert "token" not in page.url
    page.fill("#reviewer", "Zoë")
    page.keyboard.press("Enter")
    page.keyboard.down("x")
    showing(page, b)
    page.keyboard.down("x")  # still held
    page.keyboard.up("x")
    page.keyboard.press("u")
    showing(page, a)
    page.keyboard.type("ncracked, x\n")
    page.keyboard.press("c")
    showing(page, b)
    page.keyboard.type("l3")
    showing(page, hostile)
    assert HOSTILE in page.inner_text("#subtitle") and HOSTILE in page.text_content("#source")
    expect(page.locator("#map-title")).to_have_text(HOSTILE)
    page.keyboard.press("r")
    expect(page.locator("#title")).to_have_text("All reviewed")
    expect(page.locator("#feeders")).not_to_contain_text("to review")
    expect(page.locator("#empty")).to_contain_text("1 pole still to fly")
    assert (page.inner_text("#tally"), page.title()) == ("3 of 3 reviewed", "feederscan review")

    def history(finding_id):
        reviews = out.get(f"defects/{finding_id}")["reviews"]
        assert {review["reviewer"] for review in reviews} == {"Zoë"}
        return [(review["status"], review["defect"], review["note"]) for review in reviews]

    assert history(a) == [
        ("rejected", "broken", None),
        ("undone", "broken", None),
        ("confirmed", "broken", "cracked, x"),
    ]
    assert history(b) == [("confirmed", "missing_cap", None)]
    assert history(hostile) == [("repaired", "burned", None)]


def test_signing_in_and_adding_a_missed_defect_from_the_map(page, out):
    snapshot = Snapshot(out.store)
    snapshot.commit(snapshot.manifest.model_copy(update={"scanned_at": datetime.now(UTC) - timedelta(hours=40)}))
    page.goto("/")
    page.fill("#token", "wrong")
    page.keyboard.press("Enter")
    expect(page.locator("#refused")).to_be_visible()
    page.fill("#token", "s3/cret")
    page.keyboard.press("Enter")
    expect(page.locator("#overdue")).to_contain_text("40 hours ago")
    expect(page.locator("#legend")).to_contain_text("Clear 1")

    size = page.locator("#map").bounding_box()
    page.click("#map", position={"x": size["width"] * 448 / 496, "y": size["height"] / 2})
    showing(page, "pole")
    assert (page.inner_text("#title"), page.locator("#views li").count()) == ("Pole C", 6)
    page.keyboard.press("a")
    page.click("#close")
    page.keyboard.press("2")
    expect(page.locator("#subtitle")).to_contain_text("added by a reviewer")
    expect(page.locator("#legend")).to_contain_text("Defect 3")
    added = out.finding("C")
    assert added["defect"] == "burned" and added["x0"] < 1920 < added["x1"]
    page.keyboard.press("u")
    showing(page, "pole")
    assert out.state("C") == "clear"


def test_a_review_that_is_refused_comes_back_aloud(page, out):
    finding_id = out.finding("A")["finding_id"]
    page.goto("/#token=s3%2Fcret")
    showing(page, finding_id)
    out.film("A", {0: {"broken": 0.99}}, at=SUMMER).scan()
    page.keyboard.press("x")
    expect(page.locator("#problem")).to_contain_text("Not saved (Broken, Pole A). A scan has added footage")
    assert (page.inner_text("#tally"), out.finding("A")["status"]) == ("0 of 3 reviewed", "open")
    page.click("#fresh button")
    showing(page, finding_id)
    expect(page.locator("#views li")).to_have_count(12)
    page.select_option("[name=defect]", "burned")
    expect(page.locator("#queue li")).to_have_count(1)
