"""OUT folders made from hand-written flights, with no Ray and no models, and a client of their routes."""

from collections import defaultdict
from datetime import datetime, timedelta

import numpy as np
import pyarrow as pa
import pyarrow.parquet as pq
from fastapi import FastAPI
from fastapi.testclient import TestClient

from feederscan.footage.pose import TRACK
from feederscan.jobs.config import Config
from feederscan.jobs.reporting import commit_report
from feederscan.models.folder import Model, Models
from feederscan.reports.ids import short_hash
from feederscan.serving.reports_api import reports_router
from feederscan.serving.review_page import page_router
from feederscan.state.catalogue import Catalogue, Recording
from feederscan.state.manifest import Choices, Snapshot
from feederscan.state.pictures import Pack
from feederscan.state.results import FRAMES, SIGHTINGS
from feederscan.storage import open_store
from tests import toys
from tests.reports.scenes import HEIGHT, WIDTH, Archive, approach, crossarm, network

SPRING = datetime.now().replace(hour=10, minute=0, second=0, microsecond=0) - timedelta(days=200)
SUMMER, AUTUMN = SPRING + timedelta(days=60), SPRING + timedelta(days=120)
POLES = {"A": (0, 0), "B": (200, 0), "C": (400, 0), "D": (600, 0)}
MODELS = Models(Model.of(toys.SEGMENTER, b""), Model.of(toys.CLASSIFIER, b""))


def application(location):
    app = FastAPI()
    app.include_router(reports_router(open_store(location)))
    app.include_router(page_router())
    return app


class Out:
    def __init__(self, location, poles=POLES):
        self.location, self.store, self.poles = str(location), open_store(location), poles
        self.network = network(poles)
        self.client = self.replica()
        self._filmed = Archive()

    def replica(self):
        return TestClient(application(self.location))

    def film(self, pole, verdict=None, at=SPRING, path=None, **options):
        """One video of a pole's three insulators. Filming it again at the same time stands for new models."""
        east, north, *_ = self.poles[pole]
        options = {"source": f"{at and at.date()}/{pole}/clip.MP4", "at": at, **options}
        self._filmed.film(approach(east, north, **path or {}), crossarm(east, north), verdict, **options)
        return self

    def scan(self, guard=lambda: None, **config):
        snapshot, pack = Snapshot(self.store), Pack()
        catalogue, recordings, seen = Catalogue(snapshot), defaultdict(list), defaultdict(list)
        whole = pack.add(toys.picture(), (0, 0, WIDTH, HEIGHT), 75)
        for view in self._filmed.views:
            recordings[view["content_key"]].append(view | {"picture": str(whole), "model_id": "m1"})
        for row in self._filmed.sightings:
            box = tuple(int(row[edge]) + room for edge, room in (("x0", -9), ("y0", -9), ("x1", 9), ("y1", 9)))
            picture = pack.add(np.full((40, 24, 3), 128, np.uint8), box, 75)
            name = short_hash(row["sighting_id"], 20)
            seen[row["frame_id"]].append(row | {"picture": str(picture), "sighting_id": name})
        pack.save(self.store)
        for key, views in recordings.items():
            recording = Recording(key, views[0]["source"], "m1", 1.0, len(views), True, key)
            sightings = [row for view in views for row in seen[view["frame_id"]]]
            catalogue.put(recording, pa.Table.from_pylist(views, FRAMES), pa.Table.from_pylist(sightings, SIGHTINGS))
            catalogue.put_track(recording, pa.Table.from_pylist(views, TRACK))
        self._filmed = Archive()
        choices = Choices(archive=f"{self.location}-archive", config=config)
        commit_report(snapshot, catalogue, choices, Config(**config), self.network, MODELS, None, guard)
        return self

    def get(self, path, **query):
        reply = self.client.get(f"/v1/{path}", params=query)
        assert reply.status_code == 200, reply.text
        return reply.json()

    def post(self, path, **body):
        reply = self.client.post(f"/v1/{path}", json=body)
        assert reply.status_code == 201, reply.text
        return reply.json()

    def finding(self, pole, **query):
        [row] = self.get("defects", pole_id=pole, **query)["defects"]
        return row

    def review(self, pole, status=None, **body):
        return self.post(f"defects/{self.finding(pole)['finding_id']}/reviews", status=status, **body)

    def state(self, pole):
        return self.get("coverage", pole_id=pole)["coverage"][0]["state"]

    def public(self, table, *columns):
        rows = pq.read_table(f"{self.location}/{table}").to_pylist()
        return sorted((tuple(row[name] for name in columns) for row in rows), key=repr)
