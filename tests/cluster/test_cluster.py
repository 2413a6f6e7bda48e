"""Submitted jobs on a head and two workers that share nothing but SeaweedFS."""

import io
import itertools
import json
from collections import Counter
from dataclasses import replace

import av
import httpx2 as httpx
import pyarrow as pa
import pyarrow.parquet as pq
import pytest
import yaml

from feederscan.models.folder import load_models, save_model
from feederscan.models.inspector import Inspector
from feederscan.models.runtime import converted
from feederscan.storage import open_store
from tests import toys
from tests.cluster.nodes import ROOT, SERVE_TOKEN, Cluster, ended, until
from tests.jobs.nights import Nights
from tests.servers import free_port, seaweedfs
from tests.training.tiny import LIGHT, SIDE, bar, plan_of, run_of, settings, untrained, write_bars

BUCKET = "utility"
VIDEO_S = 120
ON_PROCESSORS = {"network": None, "workers": 2, "gpus": 0, "wait": 4}
COMPARED = {
    "files": ("source", "status", "frames"),
    "frames": ("source", "time_s"),
    "sightings": ("source", "time_s", "condition", "model_id"),
    "defects": ("finding_id", "defect", "sightings"),
}


class Bucket:
    def __init__(self, client):
        self.client = client

    def put(self, key, data):
        self.client.put_object(Bucket=BUCKET, Key=key, Body=data)

    def upload(self, folder):
        for path in folder.rglob("*.*"):
            self.put(str(path.relative_to(folder)), path.read_bytes())

    def get(self, key):
        return self.client.get_object(Bucket=BUCKET, Key=key)["Body"].read()

    def keys(self, prefix):
        return [item["Key"] for item in self.client.list_objects_v2(Bucket=BUCKET, Prefix=prefix).get("Contents", ())]

    def rows(self, out, table, *columns):
        whole = pa.concat_tables(pq.read_table(io.BytesIO(self.get(key))) for key in self.keys(f"{out}/{table}/"))
        return sorted((tuple(row.values()) for row in whole.select(columns).to_pylist()), key=repr)

    def results(self, out):
        return {table: self.rows(out, table, *columns) for table, columns in COMPARED.items()}


def s3(key):
    return f"s3://{BUCKET}/{key}"


@pytest.fixture(scope="module")
def bucket(tmp_path_factory):
    with seaweedfs(tmp_path_factory.mktemp("s3") / "weed", BUCKET) as client:
        yield Bucket(client)


@pytest.fixture(scope="module")
def cluster(bucket):
    with Cluster({"AWS_ENDPOINT_URL": bucket.client.meta.endpoint_url}) as cluster:
        cluster.start_head()
        cluster.await_nodes("head")
        cluster.add("east")
        cluster.add("west")
        cluster.await_nodes("east", "west")
        yield cluster


@pytest.fixture(scope="module")
def footage(bucket):
    """A keyframe a second, of the bars that the tiny segmenter learns."""
    file = io.BytesIO()
    with av.open(file, "w", format="mp4") as container:
        stream = container.add_stream("libx264", rate=1, options={"g": "1", "preset": "ultrafast"})
        stream.cctx.width = stream.cctx.height = SIDE
        for second in range(VIDEO_S):
            container.mux(
                stream.encode(av.VideoFrame.from_ndarray(bar(second // 20, "broken" if second < 20 else None)[0]))
            )
        container.mux(stream.encode())
    bucket.put("footage/North/long.mp4", file.getvalue())
    return s3("footage")


def job_of(cluster, output):
    [job] = [job for job in cluster.get("/api/jobs/").json() if f"job {job['submission_id']}:" in output]
    return job


def by_node(cluster, job, kind, keep):
    """How many of the job's actors or tasks ran on each node."""
    names = {node["node_id"]: node["node_name"] for node in cluster.listed("nodes")}
    own = [one for one in cluster.listed(kind) if one["job_id"] == job["job_id"] and one["node_id"] and keep(one)]
    return Counter(names[one["node_id"]] for one in own)


def chunks_by_node(cluster, job):
    return by_node(cluster, job, "tasks", lambda task: task["state"] == "FINISHED" and task["name"].endswith(".submit"))


@pytest.fixture(scope="module")
def labels(bucket, tmp_path_factory):
    folder = tmp_path_factory.mktemp("inputs")
    write_bars(folder / "labels")
    bucket.upload(folder)
    return str(folder / "labels")


@pytest.fixture(scope="module")
def tiny(bucket, cluster, labels, tmp_path_factory):
    """Two folders of tiny models. Each node is given them converted, which spares it importing torch."""
    folder = tmp_path_factory.mktemp("models")
    segmenter = run_of(plan_of("segmenter", LIGHT, labels, steps=80, holdout=0.1)).finish()
    plan = replace(plan_of("classifier", LIGHT, labels, steps=50), segmenter=segmenter)
    for name, classifier in (("tiny", run_of(plan).finish()), ("other", untrained(plan))):
        for model in (segmenter, classifier):
            save_model(open_store(folder / name), model)
            graph = converted(model)
            for node, path in itertools.product(cluster.processes, graph.parent.glob(f"{graph.stem}.*")):
                open_store(cluster.folder / node).write(f"cache/feederscan/{path.name}", path.read_bytes())
    bucket.upload(folder)
    return folder


@pytest.fixture(scope="module")
def undisturbed(bucket, footage, tiny):
    """The results of the same scan in this process, without Ray or S3."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(toys, "inspector", lambda: Inspector.open(load_models(str(tiny / "tiny"))))
        nights = Nights(tiny / "alone", patch)
        nights.add(**{"North/long.mp4": bucket.get("footage/North/long.mp4")})
        nights.scan(models=str(tiny / "tiny"))
    results = {table: nights.rows(table, *columns) for table, columns in COMPARED.items()}
    assert len(results["frames"]) == VIDEO_S and len(results["sightings"]) > VIDEO_S / 2
    return results


@pytest.fixture(scope="module")
def scan(footage, tiny, cluster):
    def start(out, *options, shipped="nightly-scan.yaml", **changes):
        places = {"archive": footage, "out": s3(out), "models": s3("tiny")}
        return cluster.submit(shipped, *options, **ON_PROCESSORS | places | changes)

    return start


@pytest.fixture(scope="module")
def night(scan):
    """The same night, submitted twice at once."""
    return [ended(process) for process in [scan("night"), scan("night")]]


def test_one_long_video_is_split_between_the_nodes(night, cluster, bucket, undisturbed):
    assert bucket.results("night") == undisturbed
    assert set(until(lambda: chunks_by_node(cluster, job_of(cluster, night[0])))) == {"east", "west"}


def test_a_night_runs_once_and_keeps_no_secret(cluster, scan, night):
    later = ended(scan("night"))
    assert "has already run" in later
    [job_id] = {job_of(cluster, output)["submission_id"] for output in (*night, later)}
    assert all(output.count(f"Reports are in {s3('night')}") == 1 for output in (*night, later))
    assert len([job for job in cluster.get("/api/jobs/").json() if s3("night") in job["entrypoint"]]) == 1
    kept = cluster.get(f"/api/jobs/{job_id}").text + later
    assert not [secret for secret in ("test-secret", cluster.token, SERVE_TOKEN) if secret in kept]


def test_a_failed_night_is_tried_again_and_one_with_failed_files_is_not(bucket, scan):
    places = {"archive": s3("late"), "config": s3("late.yaml")}
    assert "late" in ended(scan("second", **places), 1).splitlines()[-1]
    bucket.put("late/North/empty.mp4", b"")
    bucket.put("late.yaml", b"every: 2")
    assert "-2. It goes on" in ended(scan("second", **places), 3)
    assert "has already run" in ended(scan("second", **places), 3)


def test_a_plain_ray_job_that_can_never_get_its_gpus_says_why(cluster, bucket, footage):
    words = ("feederscan", "scan", footage, "--out", s3("plain"), "--gpus", "2")
    output = ended(cluster.command("ray", "job", "submit", "--", *words), 1)
    assert "needs 2 GPUs with 1 processor each, but the cluster has 0 GPUs and 2 processors, and no auto" in output
    assert not bucket.keys("plain/frames")


@pytest.mark.long
def test_a_plain_ray_job_scans(tiny, cluster, bucket):
    bucket.put("photos/North/a.jpg", toys.photo())
    words = ("feederscan", "scan", s3("photos"), "--out", s3("plainly"), "--models", s3("tiny"))
    ended(cluster.command("ray", "job", "submit", "--", *words))
    assert bucket.results("plainly")["files"] == [("North/a.jpg", "scanned", 1)]


@pytest.mark.long
def test_training_spreads_over_the_workers_and_writes_a_dated_folder(labels, cluster, bucket, tmp_path):
    (tmp_path / "light.yaml").write_text(yaml.safe_dump(settings("segmenter", LIGHT, "none")))
    (tmp_path / "recipe.yaml").write_text("recipes: [light.yaml]")
    changes = {"recipe": str(tmp_path / "recipe.yaml"), "data": [s3("labels")], "out": s3("models/{date}")}
    refused = ended(cluster.submit("train-all.yaml", **changes), 1)
    assert "needs 2 GPUs with 1 processor each, but the cluster has 0 GPUs" in refused

    output = ended(cluster.submit("train-all.yaml", **changes, gpus=0))
    assert "step 4 of 4" in output
    workers = by_node(cluster, job_of(cluster, output), "actors", lambda one: one["class_name"] == "RayTrainWorker")
    assert workers == {"east": 1, "west": 1}
    assert json.loads(bucket.get("models/2026-05-04/segmenter.json"))["data"][0]["photos"] == 18
    assert json.loads(bucket.get("models/2026-05-04/held-out.json")) == {"data": [s3("labels")]}


@pytest.mark.long
def test_the_shipped_chain_scans_to_the_same_rows_and_follows_a_promotion(cluster, bucket, scan, tiny, undisturbed):
    bucket.put("no-footage/notes.txt", b"")
    ended(cluster.command("feederscan", "scan", s3("no-footage"), "--out", s3("served"), "--models", s3("tiny")))
    first, second = (load_models(str(tiny / name)).id for name in ("tiny", "other"))
    config, port = yaml.safe_load((ROOT / "serving/config.yaml").read_text()), free_port()
    config["http_options"]["port"] = port
    [application] = config["applications"]
    application["args"] = {"out": s3("served")}
    for deployment in application["deployments"]:
        deployment["ray_actor_options"] = {"num_cpus": 0}
    application["deployments"][0]["num_replicas"] = 1
    for deployment in application["deployments"][1:]:
        deployment["autoscaling_config"]["max_replicas"] = 1
    (cluster.folder / "serve.yaml").write_text(yaml.safe_dump(config))

    def status():
        served = cluster.get("/api/serve/applications/").json()["applications"].get("feederscan", {})
        assert served.get("status") != "DEPLOY_FAILED", served
        return served.get("status")

    def model_id():
        headers = {"Authorization": f"Bearer {SERVE_TOKEN}"}
        reply = httpx.post(f"http://127.0.0.1:{port}/v1/inspect", content=toys.photo(), headers=headers, timeout=60)
        return reply.raise_for_status().json()["model_id"]

    ended(cluster.command("serve", "deploy", cluster.folder / "serve.yaml", "--address", cluster.url))
    try:
        until(lambda: status() == "RUNNING")
        ended(scan("chained", shipped="chain-scan.yaml"))
        assert bucket.results("chained") == undisturbed

        assert model_id() == first
        ended(cluster.command("feederscan", "promote", s3("other"), s3("served"), "--data", s3("labels"), "--force"))
        until(lambda: model_id() == second)
        ended(cluster.command("feederscan", "promote", "previous", s3("served")))
        until(lambda: model_id() == first)
    finally:
        ended(cluster.command("serve", "shutdown", "--yes", "--address", cluster.url))


@pytest.mark.long
def test_a_node_leaves_during_a_scan(cluster, bucket, scan, undisturbed):
    """Last, since the cluster stays a node short."""
    job = scan("left")
    until(lambda: any(title.endswith(".submit") for title in cluster.titles("west")))  # It is inside a chunk.
    cluster.remove("west")
    ended(job)
    assert bucket.results("left") == undisturbed
