"""The deployment files, through the best validators that run with no account, and against each other."""

import json
import re
import shlex
import shutil
import subprocess
import tomllib
from datetime import date

import botocore.session
import kubernetes_validate
import pytest
import yaml
from botocore.validate import validate_parameters
from packaging.requirements import Requirement
from ray.autoscaler._private.util import prepare_config, validate_config
from ray.serve.schema import ServeDeploySchema

from feederscan.cli.submit import checked_job
from feederscan.jobs.capacity import slots
from feederscan.jobs.cluster import WORKER_ENVIRONMENT
from tests.cluster.nodes import BIN, ROOT

KUBERNETES = "1.34"
NIGHT = date(2026, 5, 4)
STACK_VALUES = {
    "AWS::Partition": "aws",
    "AWS::Region": "us-east-1",
    "AWS::AccountId": "111122223333",
    "ArchiveBucket": "your-footage",
    "ReportsBucket": "your-reports",
    "SecurityGroup": "sg-1",
    "Repository.Arn": "arn:aws:ecr:us-east-1:111122223333:repository/feederscan",
    "WorkerRole.Arn": "arn:aws:iam::111122223333:role/worker",
}


def read(name):
    return yaml.safe_load((ROOT / name).read_text())


def passes(*command):
    result = subprocess.run(command, cwd=ROOT, stdin=subprocess.DEVNULL, capture_output=True, text=True)
    assert (result.returncode, result.stdout + result.stderr) == (0, "")


def policy(name):
    document = read("infra/aws.yaml")["Resources"][name]["Properties"]["PolicyDocument"]
    text = re.sub(r'\{"Fn::Sub": ("[^"]*")\}', r"\1", json.dumps(document))
    return json.loads(re.sub(r"\$\{(.*?)\}", lambda found: STACK_VALUES[found[1]], text))


def pins():
    return dict(re.findall(r"^([\w-]+)==(.*)$", (ROOT / "infra/constraints.txt").read_text(), re.MULTILINE))


@pytest.fixture(scope="module")
def cluster():
    config = prepare_config(read("ray_cluster.yaml"))
    validate_config(config)
    return config


def test_ec2_would_take_each_node_type(cluster):
    shape = botocore.session.get_session().get_service_model("ec2").operation_model("RunInstances").input_shape
    for kind in cluster["available_node_types"].values():
        validate_parameters(kind["node_config"] | {"MinCount": 1, "MaxCount": 1}, shape)


def test_the_cluster_keeps_none_of_rays_open_defaults(cluster):
    resources = read("infra/aws.yaml")["Resources"]
    for name, kind in cluster["available_node_types"].items():
        head, node = name == cluster["head_node_type"], kind["node_config"]
        profile = resources["HeadProfile" if head else "WorkerProfile"]["Properties"]
        assert node["IamInstanceProfile"] == {"Name": profile["InstanceProfileName"]}
        assert node["SecurityGroupIds"] and node["ImageId"].startswith("ami-") and kind["min_workers"] == 0
        assert (kind["resources"]["CPU"] == 0) == head == ("InstanceMarketOptions" not in node)
    assert not cluster["head_setup_commands"] and not cluster["worker_setup_commands"]
    assert "--dashboard-host=127.0.0.1" in cluster["head_start_ray_commands"][-1]
    assert "0.0.0.0" not in json.dumps([cluster, resources])
    allowed = read("infra/aws.yaml")["Parameters"]["AdminCidr"]["AllowedPattern"]
    assert re.match(allowed, "203.0.113.7/32") and not re.match(allowed, "0.0.0.0/0")
    tags = re.findall(r'ray-cluster-name": "(.*?)"', json.dumps(policy("AutoscalerPolicy")))
    assert set(tags) == {cluster["cluster_name"]}


@pytest.mark.parametrize("name", ["nightly-scan", "chain-scan", "train-all"])
def test_a_shipped_job_fits_the_cluster_and_its_rights(cluster, name):
    job = checked_job(str(ROOT / f"jobs/{name}.yaml"), NIGHT)
    [settings] = read(f"jobs/{name}.yaml").values()
    kinds = cluster["available_node_types"].values()
    most = [kind["resources"] for kind in kinds for _ in range(kind["max_workers"])]
    workers, gpus = settings["workers"], settings["gpus"]
    assert slots(most, {"CPU": workers / gpus, "GPU": 1} if gpus else {"CPU": 1}) >= (gpus or workers)

    def may(action, uri):
        arn = f"arn:aws:s3:::{uri.removeprefix('s3://')}/x"
        granted = [one["Resource"] for one in policy("DataPolicy")["Statement"] if action in one["Action"]]
        return any(arn.startswith(where[:-1]) for some in granted for where in some if where.endswith("*"))

    for uri in (word for word in job.words if word.startswith("s3://")):
        written = uri == job.words[job.words.index("--out") + 1]
        assert may("s3:GetObject", uri) and may("s3:PutObject", uri) == may("s3:DeleteObject", uri) == written


def test_parliament_finds_nothing_in_the_policies():
    if not (parliament := shutil.which("parliament", path=ROOT / ".tools/parliament/bin")):
        pytest.skip("parliament is not installed; `make tools` installs it")
    statements = [one for name in ("Data", "Pull", "Autoscaler") for one in policy(f"{name}Policy")["Statement"]]
    passes(parliament, "--string", json.dumps({"Version": "2012-10-17", "Statement": statements}))


def test_cfn_lint_passes_the_stack():
    passes(BIN / "cfn-lint", "--include-checks", "I", "--template", "infra/aws.yaml")


def test_hadolint_passes_the_dockerfile():
    passes(BIN / "hadolint", "infra/Dockerfile")


def test_the_image_pins_what_the_package_accepts(cluster):
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    accepted = {one.name: one.specifier for one in map(Requirement, project["dependencies"])}
    assert all(version in accepted[name] for name, version in pins().items() if name != "cuda-toolkit")
    dockerfile = (ROOT / "infra/Dockerfile").read_text()
    assert f"cuda>={'.'.join(pins()['cuda-toolkit'].split('.')[:2])}" in dockerfile
    assert all(f"{name}={value}" in dockerfile for name, value in WORKER_ENVIRONMENT.items())
    assert cluster["docker"]["image"].endswith(f":{project['version']}")


def test_systemd_accepts_the_timer(tmp_path, cluster):
    if not shutil.which("systemd-analyze"):
        pytest.skip("needs systemd-analyze")
    for unit in (ROOT / "infra/systemd").iterdir():
        # It insists that the program is installed.
        (tmp_path / unit.name).write_text(unit.read_text().replace("ExecStart=docker ", "ExecStart=true "))
    passes("systemd-analyze", "verify", *tmp_path.iterdir())
    command = f"exec {cluster['docker']['container_name']} feederscan submit /home/ray/jobs/nightly-scan.yaml"
    assert command in (tmp_path / "feederscan-nightly.service").read_text()


def test_kubernetes_schemas_pass_the_schedule_and_the_pods(cluster):
    """No package has KubeRay's own schemas, so of its resources only the pods are checked."""
    manifests = list(yaml.safe_load_all((ROOT / "infra/kubernetes/nightly.yaml").read_text()))
    job, service = (read(f"infra/kubernetes/{name}.yaml")["spec"] for name in ("rayjob", "rayservice"))
    for spec in (job["rayClusterSpec"], service["rayClusterConfig"]):
        assert spec["rayVersion"] == pins()["ray"] and spec["headGroupSpec"]["rayStartParams"]["num-cpus"] == "0"
        for group in (spec["headGroupSpec"], *spec["workerGroupSpecs"]):
            assert group["template"]["spec"]["containers"][0]["image"] == cluster["docker"]["image"]
            manifests.append({"apiVersion": "v1", "kind": "Pod", "metadata": {"name": "ray"}} | group["template"])
    for manifest in manifests:
        kubernetes_validate.validate(manifest, KUBERNETES, strict=True)


def test_kuberay_runs_the_shipped_job_and_the_shipped_server():
    entrypoint = read("infra/kubernetes/rayjob.yaml")["spec"]["entrypoint"]
    assert shlex.split(entrypoint)[1:] == checked_job(str(ROOT / "jobs/nightly-scan.yaml"), NIGHT).words
    served = yaml.safe_load(read("infra/kubernetes/rayservice.yaml")["spec"]["serveConfigV2"])
    ServeDeploySchema.model_validate(served)
    shipped = read("serving/config.yaml") | {"proxy_location": "EveryNode"}
    shipped["http_options"]["host"] = "0.0.0.0"
    assert served == shipped
